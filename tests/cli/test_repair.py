import pytest

from chartwright.generator.search import making
from chartwright.validator import link, prove, read_chart
from support.console import chartwright
from support.studio import NO_ANSWER, SEVERAL, SOUND


def numbers(text):
    return {square: "?" if number is None else number for square, number in read_chart(text).clues}


@pytest.mark.slow
def test_json_has_a_proved_chart_and_its_exact_difference_for_each_input():
    given = [SEVERAL, "chainedb/6/6/j1n5s3h4j4", NO_ANSWER]
    run = chartwright("repair", *given, "--json")
    assert run.code == 0
    assert [found["original"] for found in run.objects] == [link(read_chart(text)) for text in given]
    for found in run.objects:
        proof = prove(read_chart(found["link"]), time_limit=120)
        assert (found["answers"], proof.answers, found["answer"], found["other"]) == (1, 1, list(proof.answer), None)
        assert found["grade"] in ("easy", "medium", "hard", "expert")
        before, after = numbers(found["original"]), numbers(found["link"])
        assert found["changes"] == [
            {"square": list(square), "before": before.get(square), "after": after.get(square)}
            for square in sorted(before | after)
            if before.get(square) != after.get(square)
        ]


@pytest.mark.slow
def test_the_text_shows_differences_and_can_be_piped():
    run = chartwright("repair", SEVERAL, "--count", 2, "--grade", " Medium")
    assert run.out.count("Grade: medium") == 2
    assert " -> " in run.out
    graded = chartwright("grade", "-", "--json", stdin=run.out.encode())
    assert (graded.code, [found["grade"] for found in graded.objects]) == (0, ["medium", "medium"])


@pytest.mark.slow
def test_a_sound_chart_stays_as_it_is_and_its_missed_floors_are_reported():
    (found,) = chartwright("repair", SOUND[1], "--json").objects
    assert (found["link"], found["changes"]) == (found["original"], [])
    assert "dead_area" in [floor["key"] for floor in found["missed_floors"]]
    assert "no change needed" in chartwright("repair", SOUND[1]).out


@pytest.mark.slow
def test_pins_and_the_picture_stay(tmp_path):
    (free,) = chartwright("repair", SEVERAL, "--json").objects
    row, column = free["changes"][0]["square"]
    (tmp_path / "picture.txt").write_text("#?????\n" + "??????\n" * 5, encoding="utf-8")
    pin = f"{'abcdef'[column]}{row + 1}, c2"
    (found,) = chartwright("repair", SEVERAL, "--json", "--pin", pin, "--picture", tmp_path / "picture.txt").objects
    assert {(row, column), (1, 2)}.isdisjoint(tuple(change["square"]) for change in found["changes"])
    assert found["answer"][0][0] == "#"


@pytest.mark.slow
def test_a_chart_that_cannot_be_repaired_or_read_does_not_stop_the_others(monkeypatch):
    monkeypatch.setattr(making, "WORK_PER_SQUARE", 20)
    run = chartwright("repair", "island/2/2/1i", SOUND[2], "--grade", "medium", "--json")
    assert run.code == 1
    assert (run.objects[0]["width"], "no medium repair" in run.objects[0]["error"]) == (2, True)
    assert run.objects[1]["grade"] == "medium"
    run = chartwright("repair", "island/6/6/!", SOUND[0], "--json")
    assert (run.code, ["error" in found for found in run.objects]) == (2, [True, False])


@pytest.mark.slow
def test_impossible_pins_end_with_the_reason():
    run = chartwright("repair", "island/5/5/00zi", "--pin", "F9")
    assert run.code == 2
    assert "F9" in run.err
    everywhere = ",".join(f"{column}{row}" for column in "ABCDEF" for row in range(1, 7))
    run = chartwright("repair", NO_ANSWER, "--pin", everywhere)
    assert (run.code in (1, 2), run.out) == (True, "")
    assert "pin" in run.err.lower()


@pytest.mark.parametrize(
    ("option", "cause"),
    [(("--grade", "extreme"), "is expert"), (("--pin", "4C"), "as in C4"), (("--symmetry", "miror"), "mean mirror")],
)
def test_bad_options_are_refused_at_once(option, cause):
    run = chartwright("repair", SEVERAL, *option)
    assert (run.code, run.out) == (2, "")
    assert cause in run.err
