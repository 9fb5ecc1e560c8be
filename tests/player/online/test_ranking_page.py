import pytest

from chartwright.player.playtests import read_playtests
from support.serving import Player, serving

pytestmark = pytest.mark.slow


def ranked(server, chart="tiny"):
    with server.client() as client:
        return client.get(f"/api/rankings/{chart}").json()["total"]


def test_an_aided_or_reopened_attempt_says_why_it_does_not_rank(server, visit):
    visitor = visit(server.url)
    visitor.start("graded")
    visitor.page.keyboard.press("h")
    visitor.sees("Aided")
    visitor.solve("graded")
    visitor.sees("Not ranked, because it was aided")
    visitor.start("blocks")
    visitor.page.reload()
    visitor.solve("blocks")
    visitor.sees("Not ranked, because the page was reloaded")
    assert (ranked(server, "graded"), ranked(server, "blocks")) == (0, 0)


def test_ones_own_place_shows_below_the_leaders_and_again_after_practice(server, visit):
    visitor = visit(server.url, color_scheme="dark")
    visitor.start("tiny")
    with server.client() as client:
        for _ in range(6):
            rival = Player(client, "<b>Rival</b>")
            rival.finish(rival.start())
    visitor.solve("tiny")
    visitor.sees("Your place: 7 of 7")
    assert visitor.dialog.get_by_role("listitem").count() == 6
    assert visitor.accessibility_faults() == []
    visitor.page.reload()
    visitor.sees(r"Record 0:\d\d\.\d by <b>Rival</b>")
    visitor.solve("tiny")
    visitor.sees("Your place: 7 of 7")


def test_a_start_that_is_not_acknowledged_in_time_is_local_only(server, visit):
    visitor = visit(server.url)
    held = []
    visitor.page.route("**/api/attempts", lambda route: held.append(route.continue_))
    visitor.open("tiny")
    visitor.sees("Local only")
    held[0]()
    visitor.solve("tiny")
    visitor.sees("Not ranked, because the server did not answer")
    assert ranked(server) == 0


def test_play_and_saves_go_on_without_the_server_and_are_delivered_on_its_return(tmp_path, server, visit):
    visitor = visit(server.url)
    visitor.start("tiny")
    server.kill()
    visitor.solve("tiny")
    visitor.sees("The server cannot be reached")
    visitor.open("blocks")
    visitor.solve("blocks")
    visitor.sees("Not ranked, because the server did not answer")
    visitor.page.goto("about:blank")
    with serving(tmp_path, server.port) as server:
        with visitor.page.expect_response("**/finish") as finish:
            visitor.open("tiny")
        assert finish.value.json()["reason"] == "local-only"
        visitor.sees("Practice")
        visitor.waits_for(lambda: len(read_playtests(tmp_path / "data")) == 2)


def test_a_browser_that_a_new_data_folder_does_not_know_joins_again(tmp_path, server, visit):
    visitor = visit(server.url)
    visitor.start("blocks")
    server.kill()
    with serving(tmp_path / "anew", server.port):
        visitor.open("tiny")
        visitor.solve("tiny")
        visitor.sees("You hold the record")
