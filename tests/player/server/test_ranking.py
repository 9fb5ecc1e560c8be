import time
from contextlib import closing

import pytest
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st

from chartwright.player.database import DATABASE_NAME, open_for_writing
from chartwright.player.server import attempts, create_app, players, rankings
from chartwright.player.server.bodies import Answered
from support.serving import BLOCKS_ANSWER, TINY_OTHER_ANSWER, TINY_WRONG_ANSWER, Player, served_pack


def listed(ranking):
    return [(entry["place"], entry["name"], entry["milliseconds"]) for entry in ranking["entries"]]


def test_a_first_finish_ranks_by_the_servers_clock_and_can_be_named_later(client, clock):
    player = Player(client)
    attempt = player.start()
    clock.now += 4200
    assert player.finish(attempt, milliseconds=1).json() == {"milliseconds": 4200, "ranked": True, "reason": None}
    assert listed(player.ranking()) == [(1, "Anonymous", 4200)]
    assert player.ask("PUT", "players/me", name="  Gull \t 7 ").json() == {"name": "Gull 7"}
    assert listed(client.get("/api/rankings/tiny").json()) == [(1, "Gull 7", 4200)]


def test_equal_times_share_a_place_and_ones_own_is_given_however_far_down(solver):
    last, *_ = solver(900, "D"), solver(500, "B"), solver(100, "A"), solver(500, "C")
    assert listed(last.ranking()) == [(1, "A", 100), (2, "B", 500), (2, "C", 500), (4, "D", 900)]
    assert last.ranking("tiny?limit=1") == {
        "entries": [{"place": 1, "name": "A", "milliseconds": 100, "own": False}],
        "total": 4,
        "own": {"place": 4, "name": "D", "milliseconds": 900, "own": True},
    }


def test_places_agree_with_a_plain_count(tmp_path):
    with closing(open_for_writing(tmp_path / DATABASE_NAME)) as database:

        @given(st.lists(st.integers(0, 300) | st.integers(65_000, 67_000) | st.integers(0, 10**9), max_size=30))
        def agree(times):
            database.execute("BEGIN")
            for player, milliseconds in enumerate(times, 1):
                players.register(database, None)
                attempt = attempts.start(database, player, "id", "chart", None, 0)
                attempts.finish(database, attempt, milliseconds, Answered(answer=[]))
            places = [rankings.ranking(database, "chart", 1, player + 1).own.place for player in range(len(times))]
            leaders = [leader.place for leader in rankings.ranking(database, "chart", 100, None).entries]
            database.execute("ROLLBACK")
            assert places == [1 + sum(other < own for other in times) for own in times]
            assert leaders == sorted(places)

        agree()


@pytest.mark.parametrize(("flag", "reason"), [("aided", "aided"), ("local_only", "local-only")])
def test_an_aided_or_local_attempt_does_not_rank_and_neither_does_the_next(client, flag, reason):
    player = Player(client)
    attempt = player.start()
    assert player.finish(attempt, **{flag: True}).json()["reason"] == reason
    assert player.finish(attempt).json()["reason"] == reason
    assert player.finish(player.start()).json() == {"milliseconds": 0, "ranked": False, "reason": "practice"}
    assert player.ranking() == {"entries": [], "total": 0, "own": None}


def test_repeating_a_request_changes_nothing(client, clock):
    player = Player(client)
    attempt = player.start(key="a-key-of-mine")
    clock.now += 1000
    assert player.start() == player.start(key="another-key") == attempt
    first = player.finish(attempt).json()
    clock.now += 1000
    assert player.start(key="a-key-of-mine") == attempt
    assert player.finish(attempt, aided=True).json() == first == {"milliseconds": 1000, "ranked": True, "reason": None}
    assert player.ranking()["total"] == 1


def test_boards_are_judged_by_the_rules_and_a_rejected_one_leaves_the_attempt_open(client):
    player = Player(client)
    attempt = player.start()
    wrong = player.finish(attempt, TINY_WRONG_ANSWER)
    assert wrong.status_code == 422
    assert "A1" in wrong.json()["detail"]
    for misshapen in ([], ["###"], ["#x#", "..."], ["####", "...."], "###/...", [1, 2]):
        assert player.finish(attempt, misshapen).status_code == 422
    assert player.finish(attempt, TINY_OTHER_ANSWER).json()["ranked"]
    assert player.finish(player.start("blocks"), BLOCKS_ANSWER).json()["ranked"]


def test_a_ranking_follows_its_chart_when_ids_change(tmp_path, solver):
    player = solver(700, "A")
    with TestClient(create_app([served_pack(swapped=True)], tmp_path)) as player.client:
        assert listed(player.ranking("blocks")) == [(1, "A", 700)]
        assert listed(player.ranking("tiny")) == []
        assert player.ask("POST", "attempts", chart="tiny", fingerprint="island/3/2/2k").status_code == 409
        assert player.ask("GET", "rankings/tiny?fingerprint=island/3/2/2k").status_code == 409


def test_a_finish_before_its_start_does_not_rank(client, clock):
    player = Player(client)
    attempt = player.start()
    clock.now -= 5000
    assert player.finish(attempt).json() == {"milliseconds": 0, "ranked": False, "reason": "local-only"}


def test_setting_the_system_clock_does_not_move_the_servers(monkeypatch):
    clock = attempts.steady_clock()
    before = clock()
    monkeypatch.setattr(time, "time_ns", lambda: 0)
    assert clock() >= before > 10**12


@pytest.mark.parametrize(
    ("gap", "acknowledged", "solved", "milliseconds", "reason"),
    [
        pytest.param(12_600, 30, 4000, 4000, None, id="the finish was held up"),
        pytest.param(19_000, 30, 4000, 4000, None, id="by all of the 15 s"),
        pytest.param(19_001, 30, 4000, 19_001, "local-only", id="by more"),
        pytest.param(24_600, 30, 3000, 24_600, "local-only", id="the server was stopped"),
        pytest.param(2000, 4020, 6000, 6000, None, id="the start was held up"),
        pytest.param(4000, 30, 3_604_000, 4030, None, id="the page's clock was put forward"),
    ],
)
def test_a_requests_delay_is_not_counted_as_play(client, clock, gap, acknowledged, solved, milliseconds, reason):
    player = Player(client)
    attempt = player.start()
    clock.now += gap
    finished = player.finish(attempt, clock={"acknowledged": acknowledged, "solved": solved}).json()
    assert finished == {"milliseconds": milliseconds, "ranked": reason is None, "reason": reason}
    assert listed(player.ranking()) == ([] if reason else [(1, "Anonymous", milliseconds)])


def test_a_player_can_read_all_their_places_at_once(solver):
    _, player = solver(100), solver(200)
    player.finish(player.start("blocks"), BLOCKS_ANSWER, aided=True)
    places = [{"fingerprint": "island/3/2/2k", "place": 2, "total": 2, "milliseconds": 200}]
    assert player.ask("GET", "players/me/places").json() == {"places": places}


@pytest.mark.parametrize(
    "name", ["\u200b", "\u3164", "\u2800 \u2800", "\ufe0f\u00ad", "\u200e\u2060\U000e0041"], ids=ascii
)
def test_a_name_that_cannot_be_seen_is_anonymous(tmp_path, solver, name):
    player = solver(100, name)
    assert player.ask("PUT", "players/me", name=name).json() == {"name": None}
    with closing(open_for_writing(tmp_path / DATABASE_NAME)) as database:
        players.rename(database, 1, name)
    assert listed(player.ranking()) == [(1, "Anonymous", 100)]
