"""Runs each command in docs/orders.md, and puts the chart that it gives, and its answer, under it.

A command's file is the text block just before it.
"""

import re
import shlex
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from chartwright.validator import Chart, chart_svg, grade, read_chart

DOCS = Path(__file__).parents[1] / "docs"
PICTURES = "images/orders"
EXAMPLE = re.compile(r"((?:```text.*\n(?P<file>[^`]*)```\n\n)?```sh\n(?P<command>.*)\n```\n)(?:\n!\[.*\n)?")


def made(command: str, file: str | None) -> Chart:
    _, *arguments = shlex.split(command)
    with TemporaryDirectory() as folder:
        if file:
            Path(folder, arguments[-1]).write_text(file, encoding="utf-8")
        program = [sys.executable, "-m", "chartwright.cli", *arguments]
        return read_chart(subprocess.check_output(program, cwd=folder, encoding="utf-8"))


def pictures(chart: Chart, number: int) -> str:
    links = []
    for name, answer in (("chart", None), ("answer", grade(chart).answer)):
        path = f"{PICTURES}/{number}-{name}.svg"
        (DOCS / path).write_text(chart_svg(chart, answer) + "\n", encoding="utf-8")
        links.append(f"![The {name}]({path})")
    return " ".join(links)


if __name__ == "__main__":
    page, numbers = DOCS / "orders.md", count(1)
    text = page.read_text(encoding="utf-8")
    charts = {example["command"]: made(example["command"], example["file"]) for example in EXAMPLE.finditer(text)}
    shutil.rmtree(DOCS / PICTURES, ignore_errors=True)
    (DOCS / PICTURES).mkdir(parents=True)
    text = EXAMPLE.sub(lambda example: f"{example[1]}\n{pictures(charts[example['command']], next(numbers))}\n", text)
    page.write_text(text, encoding="utf-8")
