import pytest

from chartwright.player import export_html
from chartwright.player.playtests import Rating, read_playtests
from support.console import chartwright
from support.serving import GRADED_LINK, served_pack

pytestmark = pytest.mark.slow

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
MARKUP = "<img src=x onerror=injected()>"


def only_attempt(data, fingerprint="island/3/2/2k"):
    return next(iter(read_playtests(data).get(fingerprint, ())), None)


def test_from_the_first_visit_to_the_ranking_and_on_to_the_report(tmp_path, server, visit):
    data = tmp_path / "data"
    visitor = visit(server.url)
    page = visitor.page
    page.goto(server.url)
    page.locator('a[href="#/chart/graded"]').first.click()
    visitor.sees("Moves are recorded")
    assert visitor.dialog.count() == 0
    assert visitor.accessibility_faults() == []
    visitor.mark(35)
    page.keyboard.press("z")
    visitor.solve("graded")

    visitor.sees("You hold the record: place 1 of 1")
    page.get_by_label("Your public name").fill(MARKUP)
    visitor.press("Save")
    visitor.dialog.get_by_role("listitem").filter(has_text=MARKUP).wait_for()
    visitor.press("Rate this chart")
    assert page.evaluate("document.activeElement.textContent") == "Too easy"
    visitor.press("Too hard")
    visitor.press("Fun")
    page.get_by_label("A comment").fill(f"The corner was a surprise {MARKUP}")
    assert visitor.accessibility_faults() == []

    rating = Rating("too-hard", True, f"The corner was a surprise {MARKUP}")
    visitor.waits_for(lambda: only_attempt(data, GRADED_LINK).rating == rating)
    attempt = only_attempt(data, GRADED_LINK)
    assert (attempt.solved, attempt.aided, attempt.device, attempt.undos) == (True, False, "desktop", 1)
    assert (attempt.moves[0].filled, attempt.moves[1].cleared, len(attempt.moves)) == (((5, 5),), ((5, 5),), 31)

    run = chartwright("report", tmp_path / "trial.json", "--data", data, "--out", tmp_path / "report")
    assert run.code == 0, run.err
    page.goto((tmp_path / "report" / "index.html").as_uri() + "#/chart/graded")
    page.get_by_role("blockquote").filter(has_text=rating.comment).wait_for()
    page.get_by_text("Where they went wrong").first.wait_for()


def test_an_abandoned_attempt_arrives_without_the_time_spent_elsewhere(tmp_path, server, visit):
    visitor = visit(server.url, **PHONE)
    page = visitor.page
    page.clock.install()
    visitor.start("graded")
    page.clock.run_for(20_000)
    page.keyboard.press("h")
    page.get_by_role("button", name="Why?").click()
    visitor.press("Settings")
    page.clock.run_for(100_000)
    page.keyboard.press("Escape")
    visitor.mark(35)
    on_the_clock = page.evaluate("performance.now()")
    page.goto("about:blank")
    visitor.waits_for(lambda: len(only_attempt(tmp_path / "data", GRADED_LINK).moves) == 2)
    attempt = only_attempt(tmp_path / "data", GRADED_LINK)
    assert (attempt.abandoned, attempt.hints, attempt.aided, attempt.device) == (True, 1, True, "phone")
    assert 20_000 <= attempt.milliseconds <= on_the_clock - 99_000


def test_a_tester_who_declines_leaves_no_record_and_still_ranks(tmp_path, server, visit):
    visitor = visit(server.url)
    visitor.start("blocks")
    visitor.mark(1)
    visitor.start("tiny")
    visitor.waits_for(lambda: read_playtests(tmp_path / "data"))
    with visitor.page.expect_response(lambda response: response.request.method == "DELETE"):
        visitor.press("Decline")
    visitor.page.keyboard.press("ArrowRight")
    visitor.page.keyboard.press("Enter")
    assert visitor.page.get_by_role("gridcell").nth(1).get_attribute("data-mark") == "filled"
    visitor.solve("tiny")
    visitor.sees("You hold the record")
    assert visitor.page.get_by_text("How was it?").count() == 0
    visitor.page.reload()
    visitor.press("Settings")
    assert not visitor.page.get_by_role("switch", name="Record my play").is_checked()
    assert visitor.accessibility_faults() == []
    assert read_playtests(tmp_path / "data") == {}


def test_without_a_server_nothing_is_requested_and_the_tester_sends_a_file(tmp_path, visit):
    export_html([served_pack()], tmp_path / "game.html")
    visitor = visit((tmp_path / "game.html").as_uri(), **PHONE)
    requests = []
    visitor.page.on("request", lambda request: requests.append(request.url))
    visitor.open("tiny")
    visitor.sees("Moves are recorded")
    visitor.solve("tiny")
    for copy in ("before.json", "after.json"):
        with visitor.page.expect_download() as download:
            visitor.press("Save playtest file")
        download.value.save_as(tmp_path / "inbox" / copy)
        visitor.press("Dull")
    (attempt,) = read_playtests(tmp_path / "inbox")["island/3/2/2k"]
    assert (attempt.solved, attempt.rating, len(attempt.moves)) == (True, Rating(fun=False), 5)
    assert "Ranking" not in visitor.dialog.inner_text()
    assert [url for url in requests if not url.startswith((visitor.url, "blob:"))] == []
