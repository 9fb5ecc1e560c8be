"""When a chart is too like another, or out of place. The report flags by these, and a first pass remakes by them."""

import numpy as np
from numpy.typing import NDArray

from chartwright.validator.chart import Answer, answer_images

ALIKE_ANYWHERE = 0.75
"""The correlation of two answers, square by square. Unlike a share of equal squares, it is 0 for chance."""
ALIKE_NEARBY = 0.64
NEARBY = 3
"""Places apart on one shelf, where a player still remembers the last answer."""

FEWEST_PEERS = 8
"""With fewer charts than this, a grade has no typical effort."""
FAR_FROM_TYPICAL = 1.75

Views = NDArray[np.float32]


def sides(answer: Answer) -> tuple[int, int]:
    """Only answers with the same can be compared."""
    return min(len(answer), len(answer[0])), max(len(answer), len(answer[0]))


def views_of(answer: Answer) -> Views:
    """A row of 0s and 1s for each way to turn or mirror the answer that leaves it no taller than wide."""
    images = ["".join(image) for image in answer_images(answer) if len(image) <= len(image[0])]
    filled = np.frombuffer("".join(images).encode(), np.uint8).reshape(len(images), -1) == ord("#")
    return np.asarray(filled, np.float32)


def likeness_to(views: Views, others: Views) -> NDArray[np.float64]:
    """One answer's correlation, in its closest view, with each of the others, which are one view each.

    The products are small whole numbers, so the result does not hang on the order in which they are summed.
    """
    area, own = views.shape[1], float(views[0].sum())
    shared = (views @ others.T).max(axis=0).astype(np.float64)
    theirs = (others @ np.ones(area, np.float32)).astype(np.float64)
    scale = np.sqrt(own * (area - own) * theirs * (area - theirs))
    return np.asarray((area * shared - own * theirs) / np.maximum(scale, 1))
