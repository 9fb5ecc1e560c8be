"""Tells a pack's 10×10 Islands from hand-made Kurotto, by the places of their clues alone.

    python scripts/likeness.py [PACK] [--sheet FOLDER] [--seed N]

It prints the cross-validated area under the curve of a logistic regression, where 0.5 is chance, and what each trait
gives away by itself. With --sheet it also draws 24 of each, shuffled, for someone to sort, and writes the key beside
the folder. The Kurotto are other people's: they are read from kurotto.tsv in the folder that CHARTWRIGHT_OUTSIDE_DATA
names, so keep a sheet out of the repository.
"""

import argparse
import csv
import math
import os
from collections import Counter
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from chartwright.packs import read_pack
from chartwright.packs.recipe import motif_of, symmetry_of
from chartwright.validator import Chart, read_chart

SIDE = 10
FOLDS, SHUFFLES = 5, 20
ON_A_SHEET, COLUMNS, ROWS, PIXELS = 24, 4, 3, 30
HALF_TURNS = ("half-turn", "both-mirrors", "quarter-turn")
Numbers = NDArray[np.float64]


def traits(chart: Chart) -> dict[str, float]:
    places, last = [clue.square for clue in chart.clues], SIDE - 1
    spacings = [min(math.dist(one, other) for other in places if other != one) for one in places]
    quarters = Counter((2 * y // SIDE, 2 * x // SIDE) for y, x in places)
    counts = [quarters[quarter] for quarter in product((0, 1), (0, 1))]
    symmetry = symmetry_of(chart)
    return {
        "mean spacing": sum(spacings) / len(places),
        "share at the commonest spacing": max(Counter(spacings).values()) / len(places),
        "motif": motif_of(chart) is not None,
        "half turn": symmetry in HALF_TURNS,
        "only a mirror or a diagonal": symmetry not in (*HALF_TURNS, None),
        "imbalance of the quarters": (max(counts) - min(counts)) / len(places),
        "rows and columns used": len({y for y, _ in places}) + len({x for _, x in places}),
        "corners": sum(y in (0, last) and x in (0, last) for y, x in places),
        "share on the border": sum(y in (0, last) or x in (0, last) for y, x in places) / len(places),
        "largest gap": max(min(math.dist(at, clue) for clue in places) for at in product(range(SIDE), repeat=2)),
    }


def trait_table(charts: Sequence[Chart]) -> Numbers:
    return np.array([list(traits(chart).values()) for chart in charts], dtype=float)


def area_under_curve(ours: Numbers, theirs: Numbers) -> float:
    """The chance that one of ours scores higher than one of theirs. A tie counts as half."""
    return float(np.sign(ours[:, None] - theirs).mean() + 1) / 2


def fitted_scores(known: Numbers, is_ours: NDArray[np.bool_], unseen: Numbers) -> Numbers:
    """By Newton's method, on standardised traits, with a ridge of 1."""
    mean, spread = known.mean(0), known.std(0) + 1e-9
    rows = np.column_stack([(known - mean) / spread, np.ones(len(known))])
    weights = np.zeros(rows.shape[1])
    for _ in range(20):
        chances = 1 / (1 + np.exp(-rows @ weights))
        curvature = rows.T * (chances * (1 - chances)) @ rows + np.eye(len(weights))
        weights -= np.linalg.solve(curvature, rows.T @ (chances - is_ours) + weights)
    return np.asarray((unseen - mean) / spread @ weights[:-1])


def told_apart(ours: Numbers, theirs: Numbers) -> float:
    """The mean area under the curve, each time on a fifth of both kinds that the fit has not seen."""
    table, is_ours = np.vstack([ours, theirs]), np.arange(len(ours) + len(theirs)) < len(ours)
    stream, areas = np.random.default_rng(1), []
    for _ in range(SHUFFLES):
        folds = np.concatenate([stream.permutation(len(kind)) % FOLDS for kind in (ours, theirs)])
        for held in (folds == fold for fold in range(FOLDS)):
            scores = fitted_scores(table[~held], is_ours[~held], table[held])
            areas.append(area_under_curve(scores[is_ours[held]], scores[~is_ours[held]]))
    return float(np.mean(areas))


def draw_page(numbered: Sequence[tuple[int, Chart]], path: Path) -> None:
    pitch = (SIDE + 2) * PIXELS
    page = Image.new("L", (COLUMNS * pitch, ROWS * pitch + PIXELS), "white")
    pen, font = ImageDraw.Draw(page), ImageFont.load_default(0.8 * PIXELS)
    for place, (number, chart) in enumerate(numbered):
        top, left = place // COLUMNS * pitch + 2 * PIXELS, place % COLUMNS * pitch + PIXELS
        pen.text((left, top - PIXELS), str(number), "black", font)
        places = {clue.square for clue in chart.clues}
        for row, column in product(range(SIDE), repeat=2):
            x, y = left + column * PIXELS, top + row * PIXELS
            pen.rectangle((x, y, x + PIXELS, y + PIXELS), outline="darkgray")
            if (row, column) in places:
                pen.circle((x + PIXELS / 2, y + PIXELS / 2), 0.36 * PIXELS, "black")
    page.save(path)


def draw_sheet(ours: Sequence[Chart], theirs: Sequence[Chart], folder: Path, seed: int) -> Path:
    """Returns the key's file."""
    stream, kinds = Random(seed), {"generated": ours, "hand-made": theirs}
    mixed = [(kind, chart) for kind, charts in kinds.items() for chart in stream.sample(charts, ON_A_SHEET)]
    stream.shuffle(mixed)
    numbered, on_a_page = list(enumerate((chart for _, chart in mixed), 1)), COLUMNS * ROWS
    folder.mkdir(parents=True, exist_ok=True)
    for page, start in enumerate(range(0, len(numbered), on_a_page), 1):
        draw_page(numbered[start : start + on_a_page], folder / f"sheet-{page}.png")
    key = folder.resolve().parent / f"{folder.resolve().name}-key.tsv"
    key.write_text("".join(f"{number}\t{kind}\n" for number, (kind, _) in enumerate(mixed, 1)), encoding="utf-8")
    return key


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pack", nargs="?", default="island")
    parser.add_argument("--sheet", type=Path, metavar="FOLDER")
    parser.add_argument("--seed", type=int, default=1, help="of the sheet")
    options = parser.parse_args()
    if not (source := Path(os.environ.get("CHARTWRIGHT_OUTSIDE_DATA", ""), "kurotto.tsv")).is_file():
        parser.error("set CHARTWRIGHT_OUTSIDE_DATA to the folder that holds kurotto.tsv")
    with source.open(encoding="utf-8-sig", newline="") as file:
        theirs = [read_chart(row["link"]) for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]
    charts = (entry.chart for entry in read_pack(options.pack, steps=False).entries)
    ours = [chart for chart in charts if (chart.genre, chart.width, chart.height) == ("island", SIDE, SIDE)]
    if len(ours) < ON_A_SHEET:
        parser.error(f"it takes {ON_A_SHEET} Islands of {SIDE}×{SIDE}, and {options.pack} has {len(ours)}")
    tables = trait_table(ours), trait_table(theirs)
    print(f"{len(ours)} Islands against {len(theirs)} Kurotto: area under the curve {told_apart(*tables):.3f}\n")
    print(f"{'Mean of':32}{'ours':>8}{'theirs':>8}{'alone':>8}")
    for name, own, other in zip(traits(ours[0]), tables[0].T, tables[1].T, strict=True):
        alone = area_under_curve(own, other)
        print(f"{name:32}{own.mean():8.2f}{other.mean():8.2f}{max(alone, 1 - alone):8.2f}")
    if options.sheet:
        print(f"\nSheet: {options.sheet}\nKey:   {draw_sheet(ours, theirs, options.sheet, options.seed)}")


if __name__ == "__main__":
    main()
