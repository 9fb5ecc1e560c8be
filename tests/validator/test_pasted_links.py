"""One table of messy inputs, for Python's reader and the browser's.

A row is a text, and then its fingerprint, that after "warning: ", or "error: " and some words of the message.
"""

import json
import random
import subprocess
import warnings

import pytest

from chartwright.validator import InputError, read_chart
from chartwright.validator.notations import fingerprint, read_charts, read_link
from support.console import chartwright
from support.data import ROOT, outside_rows

ROWS = [json.loads(line) for line in (ROOT / "tests/data/pasted-links.jsonl").read_text().splitlines()]
LINK = "island/6/6/h4g5g425j5m3t"
BROWSER = """
import { readFileSync } from "node:fs";
import { LinkError, fingerprint, readLink } from "./player/web/charts/links.js";
const outcome = (text) => {
    try {
        const { chart, warning } = readLink(text);
        return (warning ? "warning: " : "") + fingerprint(chart);
    } catch (error) {
        if (error instanceof LinkError) return `error: ${error.message}`;
        throw error;
    }
};
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(outcome)));
"""


def in_python(text, read=read_link):
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always")
        try:
            chart = read(text)
        except InputError as error:
            return f"error: {error}"
    return ("warning: " if any("cut short" in str(note.message) for note in notes) else "") + fingerprint(chart)


def in_the_browser(texts):
    node = ["node", "--input-type=module", "--eval", BROWSER]
    return json.loads(
        subprocess.run(node, input=json.dumps(texts).encode(), cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    )


def fits(outcome, expected):
    if expected.startswith("error: "):
        return outcome.startswith("error: ") and expected.removeprefix("error: ") in outcome
    return outcome == expected


@pytest.mark.parametrize("read", [read_link, read_chart])
def test_python_reads_the_table(read):
    assert [(text, got) for text, expected in ROWS if not fits(got := in_python(text, read), expected)] == []


def test_the_command_line_reads_the_table():
    charts = [(text, expected.removeprefix("warning: ")) for text, expected in ROWS if "error" not in expected]
    run = chartwright("solve", "--json", "--time-limit", "0.001", "--", *(text for text, _ in charts))
    assert [found.get("link") for found in run.objects] == [f"https://puzz.link/p?{chart}" for _, chart in charts]


@pytest.mark.slow
def test_the_browser_reads_the_table():
    outcomes = in_the_browser([text for text, _ in ROWS])
    assert [(text, got) for (text, expected), got in zip(ROWS, outcomes, strict=True) if not fits(got, expected)] == []


@pytest.mark.slow
def test_both_readers_agree_on_damaged_rows():
    rng = random.Random(7)
    pieces = [*'./?&#%_-+ \n<>()|"0fgv:=\\é', "%2f", "&amp;", "island/", "pzprv3/", "v:/"]
    texts = [row["input"] for row in outside_rows("links.tsv") if isinstance(row, dict)]
    for text, _ in ROWS * 30:
        at = rng.randrange(len(text) + 1)
        texts.append(text[:at] + "".join(rng.choices(pieces, k=rng.randrange(3))) + text[at + rng.randrange(3) :])
    outcomes = zip(texts, map(in_python, texts), in_the_browser(texts), strict=True)
    assert [row for row in outcomes if row[1] != row[2] and not all(got.startswith("error") for got in row[1:])] == []


def test_wrapped_links_in_a_list_are_rejoined_and_keep_their_line_numbers():
    readings = read_charts(f"{LINK[:-6]}\n{LINK[-6:]}\nisland/2/2/3\ni\nisland/2/2/1i", "mail")
    assert [(reading.place, fingerprint(reading.chart)) for reading in readings] == [
        ("mail, line 1", LINK),
        ("mail, line 3", "island/2/2/3i"),
        ("mail, line 5", "island/2/2/1i"),
    ]


def test_a_piece_that_does_not_fill_the_chart_is_left_apart_with_a_warning():
    notes = []
    (reading,) = read_charts(f"{LINK[:-6]}\n{LINK[-5:]}", "mail", warn=notes.append)
    assert fingerprint(reading.chart) == "island/6/6/h4g5g42zn"
    assert ("may be cut short" in notes[0], notes[1]) == (
        True,
        "mail, line 2: 'j5m3t' holds no link, and is passed over.",
    )


def test_a_variant_among_joined_files_is_the_only_one_refused():
    file = "pzprv3\nisland\n1\n2\n1 .\n"
    assert [reading.chart is None for reading in read_charts(f"{file}v:\n{file}{file}", "f")] == [False, True, False]
