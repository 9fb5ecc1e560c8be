"""The browser's rules and links against Python's."""

import json
import random
import subprocess
from collections import Counter

import pytest

from chartwright.validator import Chart, check, read_chart
from chartwright.validator.chart import answer_from, filled_squares
from chartwright.validator.chart.violations import groups, spread
from chartwright.validator.notations import fingerprint
from support.data import ROOT, VERDICTS

pytestmark = pytest.mark.slow

JUDGE = """
import { readFileSync } from "node:fs";
import { fingerprint, readLink } from "./player/web/charts/links.js";
import { genreOf } from "./player/web/genres/index.js";
const verdicts = JSON.parse(readFileSync(0, "utf8")).map(([link, marks, partial]) => {
    const { chart } = readLink(link);
    const { rules } = genreOf(chart);
    const broken = rules.violations(chart, marks).map(({ rule, squares }) => [rule, squares.sort((a, b) => a - b)]);
    return [fingerprint(chart), rules.isSolved(chart, marks), broken, rules.violations(chart, partial).length];
});
console.log(JSON.stringify(verdicts));
"""


def numbered_pattern(genre, rng):
    """A random pattern whose numbers are true of it, so that only the other rules can be broken."""
    width, height = rng.randint(1, 7), rng.randint(1, 7)
    density = 0.75 if genre == "island" else 0.45
    filled = {(y, x) for y in range(height) for x in range(width) if rng.random() < density} or {(0, 0)}
    if genre == "island":
        squares = set(rng.sample(sorted(filled), 1 + len(filled) // 4))
        clues = [(square, len(spread(square, filled - squares)) - 1) for square in sorted(squares)]
    else:
        clues = [(rng.choice(sorted(block)), len(block)) for block in groups(filled)]
    return Chart(genre, width, height, tuple((at, None if rng.random() < 0.1 else n) for at, n in clues)), filled


def boards(rng):
    """Real answers and numbered patterns, each followed by its near misses."""
    seeds = [(read_chart(row["link"]), filled_squares(row["answer"].split("/"))) for row in VERDICTS if row["answer"]]
    seeds += [numbered_pattern(genre, rng) for genre in ("island", "chained-block") for _ in range(900)]
    for chart, filled in seeds:
        blanks = sorted({(y, x) for y in range(chart.height) for x in range(chart.width)} - dict(chart.clues).keys())
        for flips in (0, 1, 2):
            changed = set(filled) ^ set(rng.sample(blanks, min(flips, len(blanks))))
            yield chart, answer_from(changed, chart.width, chart.height)


def test_both_checkers_name_the_same_rules_and_squares_on_seeded_boards():
    rng = random.Random(3)
    cases = list(boards(rng))
    questions = [
        (
            fingerprint(chart),
            marks,
            "".join(
                "-" if rng.random() < 0.4 and divmod(at, chart.width) not in dict(chart.clues) else mark
                for at, mark in enumerate(marks)
            ),
        )
        for chart, answer in cases
        for marks in ["".join(answer)]
    ]
    node = ["node", "--input-type=module", "--eval", JUDGE]
    replies = subprocess.run(node, input=json.dumps(questions), cwd=ROOT, capture_output=True, text=True, check=True)
    seen = Counter()
    for (chart, answer), (link, solved, broken, early) in zip(cases, json.loads(replies.stdout), strict=True):
        expected = [[fault.rule, [y * chart.width + x for y, x in fault.squares]] for fault in check(chart, answer)]
        assert (link, solved, sorted(broken)) == (fingerprint(chart), not expected, sorted(expected)), answer
        assert not (solved and early), "part of a right answer was marked as broken"
        seen.update([rule for rule, _ in expected] or [f"solved {chart.genre}"])
    assert len(cases) > 5000
    assert len(seen) == 9
    assert min(seen.values()) > 100
