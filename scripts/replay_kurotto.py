"""Measures how much of people's solving the ladder explains, on Kurotto, which is Island without `connection`.

    python scripts/replay_kurotto.py TABLE

TABLE is tab-separated, with the columns `link` (an Island link), `answer` (rows joined by /) and `order` (the squares
as a solver marked them, such as "B1 C2"). Before each mark, `next_steps` is asked what is open. The exit code is 1 if
a share falls short of its target.
"""

import argparse
import csv
import math
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from chartwright.validator import Chart, Step, grade, next_steps, read_chart
from chartwright.validator.chart import GRADES, square_name
from chartwright.validator.judges import prepare_for

WITHOUT = ("connection",)


def steps_behind(chart: Chart, answer: list[str], order: list[str]) -> Iterator[Step | None]:
    """For each mark in turn, the open step that decides its square, if there is one."""
    squares = {square_name(square): square for square in product(range(chart.height), range(chart.width))}
    marks = [["_"] * chart.width for _ in range(chart.height)]
    for row, column in map(squares.__getitem__, order):
        steps = next_steps(chart, map("".join, marks), without=WITHOUT, time_limit=math.inf)
        mark = marks[row][column] = answer[row][column]
        yield next((step for step in steps if (row, column) in (step.filled if mark == "#" else step.empty)), None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("table", type=Path)
    with parser.parse_args().table.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    charts = [read_chart(row["link"]) for row in rows]
    prepare_for(charts, print)
    steps = [
        step
        for chart, row in zip(charts, rows, strict=True)
        for step in steps_behind(chart, row["answer"].split("/"), row["order"].split())
    ]
    explained = [step for step in steps if step]
    grades = Counter(grade(chart, without=WITHOUT, time_limit=math.inf).grade for chart in charts)
    shares = [
        ("Marks decided with no cases", sum(not step.cases for step in explained), len(steps), 0.96),
        ("Marks decided, cases allowed", len(explained), len(steps), 0.98),
        ("Puzzles that need no what-if", sum(grades[level] for level in ("easy", "medium", "hard")), len(charts), 0.9),
    ]
    for name, part, whole, target in shares:
        print(f"{name}: {part:,} of {whole:,}, {part / whole:.1%} (target {target:.0%})")
    for name, count in Counter(step.technique for step in explained).most_common():
        print(f"  {name}: {count / len(steps):.1%} of marks")
    print("Grades:", ", ".join(f"{grades[level]} {level or 'ungraded'}" for level in (*GRADES, None) if grades[level]))
    sys.exit(any(part < target * whole for _, part, whole, target in shares))


if __name__ == "__main__":
    main()
