from collections import Counter
from itertools import islice
from random import Random
from types import SimpleNamespace

from chartwright.generator.drafts import Draft, Search
from chartwright.generator.genres import PARTS
from chartwright.generator.search import annealing
from chartwright.generator.search.appraisal import Penalty
from chartwright.packs.floors import Floors
from chartwright.packs.theme import Theme
from chartwright.validator.reasoning.frame import Frame

COSTS = {Draft(1, 1): [1.0], Draft(2, 2): [1.5, 1.0], Draft(4, 4): [2.0, 50.0]}


def test_a_draft_is_weighed_whole_once_and_never_taken_at_part_of_its_cost(monkeypatch):
    drafter = SimpleNamespace(vary=lambda search, draft, near: search.stream.choice(list(COSTS)))
    monkeypatch.setitem(PARTS, "island", PARTS["island"]._replace(drafter=lambda: drafter))
    finished = Counter()

    def penalties(draft):
        yield from (Penalty("costly", cost) for cost in COSTS[draft])
        finished[draft] += 1

    search = Search("island", Frame(3, 3), Floors(), Theme(), Random(1))
    held = set(islice(annealing.anneal(search, Draft(1, 1), penalties), 500))
    assert held == {(Draft(1, 1), 1.0), (Draft(2, 2), 2.5)}
    assert finished == {Draft(1, 1): 1, Draft(2, 2): 1}
    assert search.tried["candidates"] < 20
