import signal
import sqlite3
from contextlib import closing, contextmanager

import pytest

from chartwright.player.database import DATABASE_NAME
from chartwright.player.playtests import read_playtests
from support.serving import Player, serving

pytestmark = pytest.mark.slow


def ranked(server, chart="tiny"):
    with server.client() as client:
        return client.get(f"/api/rankings/{chart}").json()["total"]


def hold_up_finishes(data, milliseconds):
    """To the server, it is the same as a start that came so much earlier."""
    with closing(sqlite3.connect(data / DATABASE_NAME)) as database, database:
        database.execute("UPDATE attempts SET started = started - ?", (milliseconds,))


@contextmanager
def network_cut(visitor, server):
    visitor.page.context.set_offline(True)
    yield
    visitor.page.context.set_offline(False)


@contextmanager
def server_stopped(visitor, server):
    server.process.send_signal(signal.SIGSTOP)
    yield
    server.process.send_signal(signal.SIGCONT)


@pytest.mark.parametrize("outage", [network_cut, server_stopped])
def test_an_outage_at_the_last_move_does_not_lengthen_the_ranked_time(server, visit, outage):
    visitor = visit(server.url)
    visitor.start("blocks")
    with outage(visitor, server):
        visitor.solve("blocks")
        visitor.page.wait_for_timeout(1500)
    visitor.sees("You hold the record")
    played = visitor.page.evaluate("JSON.parse(localStorage['chartwright:chart:chainedb/3/2/1i2g']).milliseconds")
    with server.client() as client:
        assert client.get("/api/rankings/blocks").json()["entries"][0]["milliseconds"] == pytest.approx(played, abs=750)


def test_a_finish_that_arrives_too_late_says_why_it_does_not_rank(tmp_path, server, visit):
    visitor = visit(server.url)
    visitor.start("blocks")
    hold_up_finishes(tmp_path / "data", 21_000)
    visitor.solve("blocks")
    visitor.sees("Not ranked, because its finish did not reach the server within 15 seconds")
    assert ranked(server, "blocks") == 0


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
    visitor.page.goto("about:blank")
    visitor.open("tiny")
    visitor.sees(r"Record 0:\d\d\.\d by <b>Rival</b>")
    visitor.solve("tiny")
    visitor.sees("Your place: 7 of 7")


def test_an_open_dialog_gives_up_the_record_when_someone_is_faster(server, visit):
    visitor = visit(server.url)
    visitor.start("tiny")
    visitor.page.wait_for_timeout(1000)
    visitor.solve("tiny")
    visitor.sees("You hold the record")
    with server.client() as client:
        rival = Player(client, "Rival")
        rival.finish(rival.start(), clock={"acknowledged": 0, "solved": 1})
    visitor.sees("Your place: 2 of 2")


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
    hold_up_finishes(tmp_path / "data", 21_000)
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
