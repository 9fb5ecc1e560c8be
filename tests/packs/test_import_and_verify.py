from dataclasses import replace

import pytest

from chartwright.packs import Pack, Shelf, import_charts, verify
from chartwright.validator import Solution, link, read_chart
from chartwright.validator.judges import deduction
from support.data import VERDICTS
from support.pictures import drawn_chart
from support.turning import mirror, mirror_answer

ISLAND = "island/6/6/h4g5g425j5m3t"
CHAINED = "chainedb/6/6/i3g4n1l3g4r"
NONE, SEVERAL = (next(row["link"] for row in VERDICTS if row["answers"] == count) for count in "02")


@pytest.fixture(scope="module")
def entry():
    return next(import_charts([ISLAND], title="a").pack.entries)


def pack_of(*entries, name="a", **fields):
    return Pack(name, name, (Shelf("shelf", "Shelf", entries),), **fields)


def faults(*packs):
    return [(fault.id, fault.text) for fault in verify(packs).faults]


def test_import_lists_each_chart_left_out_with_its_line_and_reason(tmp_path):
    same_answer = ISLAND.replace("h4", "h.")
    lines = [ISLAND, NONE, SEVERAL, link(mirror(read_chart(ISLAND))), "island/4", CHAINED, same_answer]
    (tmp_path / "in.txt").write_text("\n".join(lines), encoding="utf-8")
    imported = import_charts([tmp_path / "in.txt"], title="Café guests!", time_limit=300)
    assert [(chart.place.split(", ")[-1], chart.reason) for chart in imported.left_out] == [
        ("line 2", "no answer"),
        ("line 3", "several answers"),
        ("line 4", "repeat"),
        ("line 5", "unreadable"),
        ("line 7", "repeat"),
    ]
    assert imported.pack.name == "cafe-guests"
    assert [entry.chart for entry in imported.pack.entries] == [read_chart(CHAINED), read_chart(ISLAND)]
    assert verify([imported.pack]).passed


def test_an_imported_id_hangs_on_the_chart_alone(entry):
    assert entry.id == "a-f91f0be5f1"


def test_import_leaves_out_what_it_cannot_prove_or_grade_in_time(monkeypatch):
    hard = next(row["link"] for row in VERDICTS if row["link"].startswith("island/12"))
    assert import_charts([hard], time_limit=1e-6).left_out[0].reason == "not proved in time"
    unfinished = replace(deduction.grade(read_chart(ISLAND)), grade=None, effort=None)
    monkeypatch.setattr("chartwright.packs.importing.charts.grade", lambda chart, time_limit: unfinished)
    assert import_charts([ISLAND]).left_out[0].reason == "not graded in time"


def test_a_shelf_rises_in_effort():
    tiny = drawn_chart("island", "1 .")
    (shelf,) = import_charts([ISLAND, tiny]).pack.shelves
    assert [entry.chart for entry in shelf.entries] == [tiny, read_chart(ISLAND)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda e: {"chart": read_chart(ISLAND.replace("3t", "2t"))}, "The 2 at D4 has a footprint of 3"),
        (lambda e: {"answer": (*e.answer[:-1], ".....#")}, "The land at F6 is not connected"),
        (lambda e: {"grade": "hard"}, "stored as hard, but grades as easy"),
        (lambda e: {"effort": e.effort + 0.1}, "its effort is stored as"),
        (lambda e: {"steps": e.steps[:2] + e.steps[3:]}, "at step 3"),
        (lambda e: {"steps": (*e.steps, e.steps[0])}, "steps differ"),
    ],
)
def test_verify_names_a_chart_that_was_changed(entry, change, cause):
    chart_id, text = faults(pack_of(replace(entry, **change(entry))))[0]
    assert chart_id == entry.id
    assert cause in text


def test_verify_fails_a_valid_answer_that_is_not_the_only_one(entry):
    chart = read_chart(SEVERAL)
    ambiguous = replace(entry, chart=chart, answer=deduction.solve(chart).answer)
    assert [text for _, text in faults(pack_of(ambiguous))] == [
        "deduction finds several answers.",
        "CP-SAT finds several answers.",
    ]


def test_verify_needs_the_proof_to_agree(entry, monkeypatch):
    monkeypatch.setattr("chartwright.packs.judging.verifying.prove", lambda chart, time_limit: Solution(None))
    assert "CP-SAT ran out of time" in faults(pack_of(entry))[0][1]


def test_verify_finds_repeats_across_packs(entry):
    mirrored = next(import_charts([mirror(entry.chart)], title="b").pack.entries)
    assert mirrored.answer == mirror_answer(entry.answer)
    assert faults(pack_of(entry), pack_of(mirrored, name="b")) == [
        (mirrored.id, f"it repeats {entry.id} in the pack a, perhaps turned or mirrored.")
    ]
    same_answer = next(import_charts([ISLAND.replace("h4", "h.")], title="b").pack.entries)
    assert "its answer repeats" in faults(pack_of(entry, same_answer))[0][1]
    same_id = replace(next(import_charts([CHAINED]).pack.entries), id=entry.id)
    assert faults(pack_of(entry), pack_of(same_id, name="b")) == [(entry.id, "its id is already used in the pack a.")]


def test_on_an_older_ladder_a_changed_grade_is_only_noted(entry):
    verification = verify([pack_of(replace(entry, grade="hard", effort=1.0, steps=entry.steps[1:]), ladder=0)])
    assert verification.passed
    assert [note.id for note in verification.notes] == [entry.id]
    misleading = replace(entry.steps[0], filled=((5, 5),))
    assert "contradicts the answer" in faults(pack_of(replace(entry, steps=(misleading,)), ladder=0))[0][1]
