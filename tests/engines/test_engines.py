import pytest

from chartwright.player import export_site
from chartwright.player.playtests import Rating, read_playtests
from chartwright.reports import write_report
from support.player import ANSWERS, small_packs
from support.reports import mixed_pack
from support.serving import BLOCKS_ANSWER, serving
from support.studio import running_studio

pytestmark = pytest.mark.slow


def solve(window, answer, tools):
    """Clicks each blank square, with the tool whose key `tools` gives for its mark."""
    cells, marks = window.all("[role=gridcell]"), window.marks()
    for mark, key in tools.items():
        window.one("[role=gridcell][tabindex='0']").send_keys(key)
        for cell, now, wanted in zip(cells, marks, answer, strict=True):
            if (now, wanted) == ("-", mark):
                cell.click()
    window.sees("Solved", "[role=dialog]")


@pytest.mark.parametrize(("chart", "tools"), [("isle", {".": "w", "#": "l"}), ("chain", {"#": "d"})])
def test_a_chart_of_each_genre_is_played_from_disk_with_a_hint_and_saved(window, tmp_path, chart, tools):
    export_site(small_packs(), tmp_path)
    site = (tmp_path / "index.html").as_uri()
    window.open(site)
    window.sees("Next unsolved")
    window.open(f"{site}#/chart/{chart}")
    square = window.one("[role=gridcell]").rect
    assert square["width"] == pytest.approx(square["height"], abs=1)
    assert square["width"] > 40
    window.press("Hint")
    window.sees("Why?")
    solve(window, ANSWERS[chart].replace("/", ""), tools)
    window.sees("aided by a hint")
    window.open(f"{site}#/chart/{chart}")
    window.sees("Practice")


def test_a_served_chart_is_ranked_named_and_rated(window, tmp_path):
    with serving(tmp_path) as server:
        window.open(f"{server.url}#/chart/blocks")
        solve(window, "".join(BLOCKS_ANSWER), {"#": "d"})
        window.sees("You hold the record")
        window.open(f"{server.url}#/chart/blocks")
        window.press("Ranking and rating")
        window.sees("You hold the record")
        window.one(".naming input").send_keys("Gull")
        window.sees("Gull", ".standings")
        window.one("textarea").send_keys("Neat")
        window.sees("Your rating has been sent")
    ((attempt,),) = read_playtests(tmp_path / "data").values()
    assert (attempt.solved, attempt.rating, len(attempt.moves)) == (True, Rating(comment="Neat"), 1)


def test_the_report_opens_replays_a_solve_and_remembers_a_rejection(window, tmp_path):
    write_report([mixed_pack()], tmp_path)
    report = (tmp_path / "index.html").as_uri()
    window.open(report)
    window.sees("10 charts")
    window.press("Charts")
    assert len(window.all("#sheet .card")) == 10
    assert window.one("#sheet .cw-board").rect["width"] > 100

    entry = next(mixed_pack().entries)
    window.open(f"{report}#/chart/{entry.id}")
    window.sees(entry.id, "#chart h1")
    # A step's frame shows the board before it, so the answer comes one press later.
    for _ in range(len(entry.steps) + 1):
        window.press("Next step")
    assert window.marks(".stage") == "".join(entry.answer)
    window.press("Reject")
    window.open(f"{report}#/curation")
    window.sees(entry.id, "#curation")


def test_the_studio_takes_a_clue(window, tmp_path):
    with running_studio(tmp_path) as studio:
        window.open(studio.url)
        square = window.one("#board [role=gridcell]")
        square.click()
        square.send_keys("3")
        window.one("#board [role=gridcell][aria-label^='A1'][aria-label*='3']")
        window.leave()
