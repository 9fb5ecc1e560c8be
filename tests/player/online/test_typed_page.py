"""A rating, a comment or a name is kept, or its writer is told."""

import pytest
from playwright.sync_api import expect

from chartwright.player.playtests import Rating, read_playtests
from support.console import chartwright
from support.presses import press
from support.serving import serving

pytestmark = pytest.mark.slow


@pytest.fixture
def solver(server, visit):
    visitor = visit(server.url)
    visitor.start("blocks")
    visitor.solve("blocks")
    visitor.sees("You hold the record")
    return visitor


def attempts(folder):
    return [attempt for found in read_playtests(folder / "data").values() for attempt in found if attempt.solved]


def ranked_name(server):
    with server.client() as client:
        return client.get("/api/rankings/blocks").json()["entries"][0]["name"]


def chosen(visitor):
    return visitor.dialog.get_by_role("button", pressed=True).all_inner_texts()


def test_a_rating_outlasts_a_second_tab_and_both_tabs_show_it(tmp_path, solver):
    solver.waits_for(lambda: attempts(tmp_path))
    other = solver.second_tab()
    solver.press("Too hard")
    solver.page.get_by_label("A comment").fill("First")
    solver.sees("Your rating has been sent")
    (attempt,) = attempts(tmp_path)
    assert (attempt.rating, len(attempt.moves)) == (Rating("too-hard", None, "First"), 1)

    other.open("blocks")
    other.press("Ranking and rating")
    other.page.get_by_label("A comment").fill("Second")
    expect(solver.page.get_by_label("A comment")).to_have_value("Second", timeout=60_000)
    other.page.keyboard.press("Escape")
    other.press("Settings")
    other.page.get_by_role("switch", name="Record my play").click()
    solver.sees("Recording has been turned off, so no rating is kept")


def test_the_ranking_and_the_rating_reopen_from_the_result_the_chart_and_the_atlas(tmp_path, solver):
    page, comment = solver.page, solver.page.get_by_label("A comment")
    solver.press("Dull")
    comment.fill("Earlier")
    page.keyboard.press("Escape")
    solver.press("More")
    page.get_by_role("button", name="Result").click()
    assert (chosen(solver), comment.input_value()) == (["Dull"], "Earlier")

    page.reload()
    solver.press("Ranking and rating")
    solver.sees("place 1 of 1")
    comment.press("End")
    comment.press_sequentially(" and later")
    solver.waits_for(lambda: attempts(tmp_path)[0].rating == Rating(None, False, "Earlier and later"))

    page.goto(solver.url)
    solver.press("Rankings and ratings")
    solver.sees("Dull · Commented.*Place 1 of 1")
    assert solver.accessibility_faults() == []
    solver.dialog.get_by_role("button", name="First shelf").click()
    solver.sees("You hold the record")
    assert (chosen(solver), comment.input_value()) == (["Dull"], "Earlier and later")
    assert solver.accessibility_faults() == []
    comment.fill("x" * 2000)
    solver.sees("It holds only 2,000 characters")


def test_a_name_is_kept_by_next_chart_and_once_removed_is_gone_for_good(tmp_path, server, solver):
    page, name = solver.page, solver.page.get_by_label("Your public name")
    name.press_sequentially("Gull")
    press(page, page.get_by_role("button", name="Next chart"))
    solver.waits_for(lambda: ranked_name(server) == "Gull")
    chartwright("moderate", "--data", tmp_path / "data", "--remove-name", 1)
    solver.press("Settings")
    solver.sees("has removed your name")
    assert name.input_value() == ""
    assert "Gull" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_name_is_not_carried_to_a_new_data_folder(tmp_path, server, solver):
    solver.page.get_by_label("Your public name").fill("Rude")
    solver.press("Save")
    solver.sees("Your name is saved")
    chartwright("moderate", "--data", tmp_path / "data", "--remove-name", 1)
    server.kill()
    with serving(tmp_path / "anew", server.port):
        solver.open("tiny")
        solver.solve("tiny")
        solver.sees("You hold the record")
        assert "Anonymous" in solver.dialog.get_by_role("listitem").inner_text()
        expect(solver.page.get_by_label("Your public name")).to_be_visible(timeout=60_000)


def test_without_the_server_a_name_a_rating_and_a_refusal_say_that_they_are_waiting(tmp_path, server, visit):
    visitor = visit(server.url)
    page = visitor.page
    visitor.start("blocks")
    visitor.solve("blocks")
    visitor.sees("You hold the record")
    page.context.set_offline(True)
    page.get_by_label("Your public name").fill("Gull")
    visitor.press("Fun")
    visitor.sees("Your name is waiting for the server.*Your rating is waiting for the server, which cannot be reached")
    page.context.set_offline(False)
    visitor.sees("Your name is saved.*Your rating has been sent")
    assert (ranked_name(server), attempts(tmp_path)[0].rating.fun) == ("Gull", True)

    page.context.set_offline(True)
    page.keyboard.press("Escape")
    visitor.press("Decline")
    visitor.sees("Waiting for the server to delete")
    visitor.press("Settings")
    visitor.sees("The deletion of your records is waiting for the server")
    page.context.set_offline(False)
    visitor.sees("Moves are not recorded")
    assert attempts(tmp_path) == []


def test_the_way_to_the_ranking_is_not_cut_short(solver):
    solver.page.set_viewport_size({"width": 1000, "height": 700})
    solver.page.keyboard.press("Escape")
    opener = solver.page.get_by_role("button", name="Ranking and rating")
    assert opener.evaluate("opener => opener.scrollWidth <= opener.clientWidth")
