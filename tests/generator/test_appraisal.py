from random import Random

from chartwright.generator.drafts import Draft, Search
from chartwright.generator.search.appraisal import Appraiser
from chartwright.generator.solving import QuickSolve
from chartwright.packs.floors import Floors
from chartwright.packs.theme import Theme
from chartwright.validator.reasoning.frame import Frame
from chartwright.validator.reasoning.ladder import EXPERT


def test_what_ifs_do_not_finish_a_draft_whose_answer_breaks_a_rule():
    frame = Frame(5, 5)
    appraiser = Appraiser(Search("chained-block", frame, Floors(), Theme(), Random(1)), QuickSolve(EXPERT, EXPERT))
    two_like_blocks = Draft(frame.mask([(0, 0), (0, 1), (1, 2), (1, 3)]), frame.mask([(0, 1), (1, 3)]))
    reasons = {penalty.reason for penalty in appraiser.penalties(appraiser.search.deducer.numbered(*two_like_blocks))}
    assert reasons == {"breaks a rule", "stalls", "too easy"}
