from collections import Counter
from itertools import islice
from random import Random
from types import SimpleNamespace

from chartwright.generator import annealing
from chartwright.generator.appraisal import Lack
from chartwright.generator.drafting import Draft, Plan
from chartwright.packs.floors import Floors, Theme
from chartwright.validator.reasoning.frame import Frame

COSTS = {Draft(1, 1): [1.0], Draft(2, 2): [1.5, 1.0], Draft(4, 4): [2.0, 50.0]}


def test_a_draft_is_weighed_whole_once_and_never_taken_at_part_of_its_cost(monkeypatch):
    drafter = SimpleNamespace(vary=lambda plan, draft, near: plan.stream.choice(list(COSTS)))
    monkeypatch.setattr(annealing, "drafter_of", lambda genre: drafter)
    finished = Counter()

    def lacks(draft):
        yield from (Lack("costly", cost) for cost in COSTS[draft])
        finished[draft] += 1

    plan = Plan("island", Frame(3, 3), Floors(), Theme(), Random(1))
    held = set(islice(annealing.anneal(plan, Draft(1, 1), lacks), 500))
    assert held == {(Draft(1, 1), 1.0), (Draft(2, 2), 2.5)}
    assert finished == {Draft(1, 1): 1, Draft(2, 2): 1}
    assert plan.tried["candidates"] < 20
