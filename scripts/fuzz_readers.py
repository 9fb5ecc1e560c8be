"""Feed damaged files to every reader, and fail on anything but a sound result or a clean refusal.

python scripts/fuzz_readers.py [--cases N] [--seed N]
"""

import argparse
import io
import random
import re
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from chartwright.packs.format import pack_from_text, pack_text
from chartwright.storage import read_stream
from chartwright.validator import InputError, chart_svg, chart_text, check, link, read_chart
from chartwright.validator.notations import chart_pzprv3, read_answer, read_charts, read_picture

ISLAND = read_chart("island/6/6/h4g5g425j5m3t")
ANSWER = ("######", "####.#", "###..#", "#.##..", "..#...", "......")
CHAINED = read_chart("chainedb/4/3/.h-10m+100")
PACK = Path(__file__).parents[1] / "tests" / "formats" / "pack-v1.json"
SLOW_SECONDS = 1.0

FRAGMENTS = [
    *"\n\r\t ,;/|#.?-+%&=\"'<>[]{}:_\\0179afgz\0\ufeff\u2028\u3000\uff15\u0663\u00b2\u0130\U0001f9e9",
    *("pzprv3", "island", "chainedb", "v:", "%2F", "%ff", "https://", "A B C", "3.0", "1e999", "NaN", "null", "true"),
    *("-1", "51", "4096", "9" * 5000, "[" * 2000, "z" * 200, ". " * 60, "\n." * 60, "\\ud800", "[]", "{}", '""'),
]


def charts(text: str) -> None:
    readings = list(read_charts(text, "file", genre=None if len(text) % 2 else "island", warn=lambda note: None))
    assert readings, "neither a chart nor an error"
    for reading in readings:
        if reading.chart:
            assert read_chart(link(reading.chart)) == reading.chart
            assert chart_svg(reading.chart)
    if reading.error:
        raise InputError(reading.error)


def answer(text: str) -> None:
    rows = read_answer(text, ISLAND)
    try:
        check(ISLAND, rows)
    except InputError as error:
        raise AssertionError("a misshapen answer was accepted") from error


def picture(text: str) -> None:
    rows = read_picture(text)
    assert len(set(map(len, rows))) == 1
    assert set("".join(rows)) <= set("#.?")


def pack(text: str) -> None:
    read = pack_from_text(text, "file")
    assert pack_from_text(pack_text(read), "file") == read


def samples() -> dict[Callable[[str], None], list[str]]:
    grids = [f"{chart.genre}\n{chart_text(chart)}\n" for chart in (ISLAND, CHAINED)]
    table = "\n".join(map(",".join, ANSWER))
    return {
        charts: [
            link(CHAINED),
            f"Week 3\n{link(ISLAND)} # first\n<{link(CHAINED)}&x=1>\n",
            chart_pzprv3(ISLAND, ANSWER),
            chart_pzprv3(CHAINED),
            "https://puzz.link/p?" + chart_pzprv3(CHAINED).replace("\n", "/").replace(" ", "%20"),
            *grids,
            *(grid.replace(" ", mark).replace(".", "") for grid in grids for mark in ",\t"),
            chart_text(ISLAND),
        ],
        answer: ["/".join(ANSWER), "\n".join(ANSWER), table, chart_text(ISLAND, ANSWER)],
        picture: ["#?./??#", table],
        pack: [PACK.read_text(encoding="utf-8")],
    }


def damaged(text: str, rng: random.Random) -> bytes:
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(text))
        end = start + rng.choice((0, 1, 1, 2, 10))
        # Replacing a whole word or value gets past a file's syntax, to the checks behind it.
        if rng.random() < 0.4 and (word := re.compile(r'"[^"\n]*"|[\w.]+').search(text, start)):
            start, end = word.span()
        text = text[:start] + rng.choice(("", text[start:end] * 2, *rng.sample(FRAGMENTS, 4))) + text[end:]
    data = text.encode(rng.choice(("utf-8",) * 6 + ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")), "replace")
    return data[: rng.randint(0, len(data))] if rng.random() < 0.05 else data


def fuzz(cases: int, seed: int) -> Counter[str]:
    rng = random.Random(seed)
    readers = list(samples().items())
    outcomes: Counter[str] = Counter()
    for reader, texts in rng.choices(readers, weights=(6, 2, 1, 2), k=cases):
        data = damaged(rng.choice(texts), rng)
        start = time.process_time()
        try:
            reader(read_stream(io.BytesIO(data), "file"))
            outcome = "read"
        except InputError:
            outcome = "refused"
        except Exception:
            outcome = "faults"
            print(f"{reader.__name__}: {data[:600]!r}\n{traceback.format_exc(limit=-2)}", file=sys.stderr)
        if time.process_time() - start > SLOW_SECONDS:
            outcome = "faults"
            print(f"{reader.__name__} is slow on {data[:600]!r}", file=sys.stderr)
        outcomes[outcome] += 1
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    outcomes = fuzz(options.cases, options.seed)
    print(", ".join(f"{outcomes[outcome]} {outcome}" for outcome in ("read", "refused", "faults")))
    sys.exit(1 if outcomes["faults"] else 0)


if __name__ == "__main__":
    main()
