"""The second edition's packs against each of its demands, measured here without the generator's code."""

from collections import Counter, defaultdict
from statistics import median

import pytest

from chartwright.packs import read_packs

SYMMETRIES = {
    "quarter-turn": lambda y, x, last: [(x, last - y)],
    "both-mirrors": lambda y, x, last: [(y, last - x), (last - y, x)],
    "half-turn": lambda y, x, last: [(last - y, last - x)],
    "mirror": lambda y, x, last: [(y, last - x)],
    "flip": lambda y, x, last: [(last - y, x)],
    "diagonal": lambda y, x, last: [(x, y)],
}


@pytest.fixture(scope="module")
def packs():
    return read_packs(["chained-block-2", "island-2"])


@pytest.fixture(scope="module", params=["-2", ""], ids=["second", "current"])
def since_the_second(request):
    return read_packs([f"chained-block{request.param}", f"island{request.param}"])


def design(chart):
    shown = dict(chart.clues)
    for name, images in SYMMETRIES.items():
        if all(image in shown for square in shown for image in images(*square, chart.width - 1)):
            return name
    return "few values" if len(set(shown.values())) <= (4 if chart.genre == "island" else 3) else None


def apart(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def medians(packs, measure, wanted):
    """By genre and grade."""
    groups = defaultdict(list)
    for entry in (entry for pack in packs for entry in pack.entries if wanted(entry)):
        groups[entry.chart.genre, entry.grade].append(measure(entry))
    return {group: median(values) for group, values in groups.items()}


def test_every_chart_has_a_design_and_every_shelf_is_varied(packs):
    for shelf in (shelf for pack in packs for shelf in pack.shelves):
        designs = Counter(design(entry.chart) for entry in shelf.entries)
        assert None not in designs
        assert len(designs) >= 3
        assert 2 * max(designs.values()) <= len(shelf.entries)
        assert all(number is not None for entry in shelf.entries for _, number in entry.chart.clues)


def test_islands_are_tidy(packs):
    for entry in packs[1].entries:
        shown = dict(entry.chart.clues)
        others = [one for one in shown if all(number or apart(one, other) > 1 for other, number in shown.items())]
        assert max(shown.values()) <= 9
        assert 3 * sum(any(apart(one, other) == 1 for other in shown) for one in others) <= len(others), entry.id


def test_the_idea_comes_early(since_the_second):
    def before_idea(entry):
        sizes, levels = [len(step.filled + step.empty) for step in entry.steps], [step.level for step in entry.steps]
        return sum(sizes[: levels.index(entry.grade)]) / sum(sizes)

    shares = medians(since_the_second, before_idea, lambda entry: entry.grade in ("hard", "expert"))
    assert len(shares) == 4
    assert max(shares.values()) < 0.5


def test_what_ifs_pay(since_the_second):
    for entry in (entry for pack in since_the_second for entry in pack.entries if entry.grade == "expert"):
        starts = [place for place, step in enumerate(entry.steps) if step.technique == "what-if"]
        assert 1 <= len(starts) <= 5
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            assert sum(len(step.filled + step.empty) for step in entry.steps[start:end]) >= 4, entry.id


def test_solves_flow(since_the_second):
    def jumps(entry):
        marks = []
        for step in entry.steps:
            waiting = sorted(step.filled + step.empty)
            while waiting:
                marks.append(min(waiting, key=lambda square: apart(square, marks[-1]) if marks else 0))
                waiting.remove(marks[-1])
        far = [all(apart(marks[n], mark) >= 4 for mark in marks[max(n - 3, 0) : n]) for n in range(1, len(marks))]
        return 100 * sum(far) / len(marks)

    rates = medians(since_the_second, jumps, lambda entry: entry.chart.width >= 9)
    assert len(rates) == 6
    assert max(rates.values()) <= 9
