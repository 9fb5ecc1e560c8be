"""Packs and scripted playtests for the report's and the exports' tests."""

import json
from dataclasses import replace
from functools import cache

from chartwright.packs import Entry, Pack, Shelf
from chartwright.packs.format import Work
from chartwright.reports.selection import select
from chartwright.validator import Chart, Step, grade, read_chart
from chartwright.validator.chart import GRADES
from chartwright.validator.notations import fingerprint

HOSTILE = '=1+1 <img src=x onerror="window.hacked=1"></script> & "q" \'s\' {{7*7}} Ελλάς'

SHELVES = {
    "coves": {
        "cove-1": "island/6/6/r5k79l877l7",
        "cove-2": "island/6/6/h4g5g425j5m3t",
        "cove-3": "island/6/6/l2g3j7g9m7l6g1i",
        "cove-4": "island/8/8/t5l58j3n6g7i6g33i3g6g0m2h",
        "cove-5": "island/8/8/h3o8l7l6k5h7g1j4h4h3h2j2h1j",
    },
    "links": {
        "link-1": "chainedb/6/6/i3g4n1l3g4r",
        "link-2": "chainedb/6/6/g5h5i3u4q",
        "link-3": "chainedb/6/6/g3g4q4i1m4n",
        "link-4": "chainedb/6/6/n4n1i4l3g4k",
        "link-5": "chainedb/6/6/g2h4n3h4x3",
    },
}


@cache
def graded(chart_id, link):
    chart = read_chart(link)
    grading = grade(chart, time_limit=600)
    return Entry(chart_id, chart, grading.answer, grading.grade, grading.effort, grading.steps)


def mixed_pack():
    """Ten really graded charts of both genres, with no recipe. Each shelf rises."""
    shelves = []
    for name, links in SHELVES.items():
        entries = [graded(*item) for item in links.items()]
        entries.sort(key=lambda entry: (GRADES.index(entry.grade), entry.effort))
        shelves.append(Shelf(name, name.title(), tuple(entries)))
    return Pack("mixed", "Mixed", tuple(shelves))


def recipe_pack(counts=None, **floors):
    """Two easy 6×6 Island charts, under a recipe that asks only for the floors given."""
    lenient = {"min_filled": 0.0, "max_filled": 1.0, "min_clues": 0.0, "max_clues": 1.0}
    recipe = {
        "name": "made",
        "genre": "island",
        "floors": lenient | {"touch_borders": False, "max_touching_clues": 1, "dead_area": False} | floors,
        "shelves": [{"name": "coves", "title": "Coves", "size": "6x6", "counts": counts or {"easy": 2}}],
    }
    entries = [graded(f"made-{number}", SHELVES["coves"][f"cove-{number}"]) for number in (1, 2)]
    work = Work({"layouts": 4, "candidates": 1000}, {"stalls": 748, "min_filled": 250})
    shelf = Shelf("coves", "Coves", tuple(sorted(entries, key=lambda entry: entry.effort)), work)
    return Pack("made", "Made", (shelf,), recipe=recipe)


def hostile_pack():
    shelf = mixed_pack().shelves[0]
    entries = (replace(shelf.entries[0], name=HOSTILE), *shelf.entries[1:])
    work = Work({HOSTILE: 3}, {HOSTILE: 2})
    recipe = {**recipe_pack().recipe, "title": HOSTILE}
    return Pack("hostile", HOSTILE, (Shelf("coves", HOSTILE, entries, work),), recipe=recipe)


def figure(effort, grade="easy", *, answer=("#" * 6,) * 6, levels=None):
    """An entry that is only figures, for the statistics. It is no sound puzzle."""
    steps = tuple(Step(f"{level}-technique", level, "", (), (), ()) for level in levels or (grade, grade))
    return Entry("", Chart("island", len(answer[0]), len(answer), (((0, 1), 1),)), answer, grade, effort, steps)


def pack_of(*shelves):
    """Numbers the entries c1, c2 and so on, and gives each a clue of its own."""
    made, number = [], 0
    for index, entries in enumerate(shelves):
        numbered = []
        for entry in entries:
            number += 1
            numbered.append(replace(entry, id=f"c{number}", chart=replace(entry.chart, clues=(((0, 1), number),))))
        made.append(Shelf(f"s{index}", f"Shelf {index}", tuple(numbered)))
    return Pack("figures", "Figures", tuple(made))


def placed(*shelves):
    return select([pack_of(*shelves)])


def scripted_record(entry, tester, seconds, **fields):
    """An attempt as a tester's file holds it."""
    return {
        "key": f"{entry.id}-by-{tester}",
        "revision": 1,
        "tester": f"tester-{tester}",
        "fingerprint": fingerprint(entry.chart),
        "device": "desktop",
        "milliseconds": round(1000 * seconds),
        "solved": True,
        "aided": False,
        "practice": False,
        "moves": [],
    } | fields


def write_playtest(path, records):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"format": "chartwright-playtest", "version": 1, "attempts": records}), encoding="utf-8")
