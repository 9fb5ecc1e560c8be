import json
import shutil
from unittest.mock import patch

import pytest

from chartwright.player.playtests import Attempt, Move, Rating, read_playtests
from chartwright.player.playtests.reading import file_records
from chartwright.storage import InputError
from support.console import chartwright
from support.serving import FORMATS, Player, pack_file

SAMPLE = (FORMATS / "playtest-1.json").read_text(encoding="utf-8")
RECORD = json.loads(SAMPLE)["attempts"][0]
TINY = RECORD["fingerprint"]


def file_of(*records, **fields):
    return json.dumps({"format": "chartwright-playtest", "version": 1, "attempts": records} | fields)


def test_the_stored_sample_opens(tmp_path):
    (tmp_path / "sent.json").write_text(SAMPLE, encoding="utf-8")
    found = read_playtests(tmp_path)
    (solved,), (left,) = found[TINY], found["chainedb/3/2/1i2g"]
    assert (solved.device, solved.milliseconds, solved.hints, solved.undos, solved.aided) == ("phone", 9000, 1, 1, True)
    assert solved.moves[3] == Move(8000, "mark", filled=((0, 1), (0, 2)))
    assert solved.rating == Rating("too-hard", True, "A scripted sample. <b>Not bold</b>, 難しい")
    assert (solved.abandoned, left.abandoned) == (False, True)


def test_an_attempt_counts_once_at_its_latest_revision_however_it_arrives(tmp_path, client):
    player = Player(client)
    player.finish(player.start(key=RECORD["key"]))
    assert player.ask("POST", "playtests", **RECORD).status_code == 204
    (tmp_path / "mail").mkdir()
    (tmp_path / "a.json").write_text(file_of(RECORD | {"revision": 9, "comment": "latest"}), encoding="utf-8")
    (tmp_path / "mail" / "a (1).json").write_text(file_of(RECORD), encoding="utf-8")
    assert [attempt.rating.comment for attempt in read_playtests(tmp_path)[TINY]] == ["latest"]


@pytest.mark.parametrize(("name", "encoding"), [("A.JSON", "utf-8-sig"), ("a.json.txt", "utf-16")])
def test_a_file_is_read_as_people_save_it(tmp_path, name, encoding):
    (tmp_path / name).write_text(SAMPLE, encoding=encoding, newline="\r\n")
    (tmp_path / "._a.json").write_bytes(b"\0\5")
    (tmp_path / "pack.json").write_text('{"format": "another"}', encoding="utf-8")
    assert len(read_playtests(tmp_path)) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SAMPLE[:300], "cut short"),
        (file_of(version=2), "version 2, newer"),
        (file_of(version=None), "version must be 1"),
        (file_of(RECORD | {"moves": [{"at": 0, "kind": "mark", "empty": [6]}]}), "attempts, item 1.*off the 3×2 board"),
        (file_of(RECORD | {"milliseconds": 10}), "times must rise"),
        (file_of(RECORD | {"fingerprint": "sudoku/9/9"}), "unknown genre"),
    ],
    ids=range(6),
)
def test_a_damaged_file_is_named(tmp_path, text, message):
    (tmp_path / "sent.json").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=f"sent.json.*{message}"):
        read_playtests(tmp_path)


def test_reading_writes_nothing_and_needs_a_folder(tmp_path):
    assert read_playtests(tmp_path) == {}
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(InputError, match="no such folder"):
        read_playtests(tmp_path / "missing")


def test_a_late_earlier_revision_does_not_replace_a_later_one(tmp_path, client):
    player = Player(client)
    for revision in (2, 5, 3):
        player.ask("POST", "playtests", **RECORD | {"revision": revision, "comment": str(revision)})
    assert read_playtests(tmp_path)[TINY][0].rating.comment == "5"


def test_the_server_keeps_only_records_of_its_own_charts(client):
    assert Player(client).ask("POST", "playtests", **RECORD | {"fingerprint": "island/3/2/3k"}).status_code == 404


def test_withdrawing_deletes_only_ones_own_records_and_keeps_the_ranking(tmp_path, client):
    leaver, stayer = Player(client), Player(client)
    leaver.finish(leaver.start(key=RECORD["key"]))
    leaver.ask("POST", "playtests", **RECORD)
    stayer.ask("POST", "playtests", **RECORD | {"key": "the-stayers"})
    assert leaver.ask("DELETE", "playtests").status_code == 204
    assert [attempt.id for attempt in read_playtests(tmp_path)[TINY]] == ["the-stayers"]
    assert leaver.ranking()["total"] == 1


def test_a_client_that_keeps_no_records_is_counted_by_the_servers_clock(tmp_path, solver):
    solver(1234)
    (found,) = read_playtests(tmp_path)[TINY]
    assert found == Attempt(found.id, "player-1", TINY, "unknown", 1234, solved=True, aided=False, practice=False)


def test_a_revision_that_only_adds_a_rating_keeps_the_moves(tmp_path, client):
    player = Player(client)
    player.ask("POST", "playtests", **RECORD)
    player.ask("POST", "playtests", **RECORD | {"revision": 20, "moves": [], "comment": "Sent"})
    (sent,) = read_playtests(tmp_path)[TINY]
    (tmp_path / "a.json").write_text(file_of(RECORD | {"revision": 21, "moves": [], "comment": "Saved"}), "utf-8")
    (saved,) = read_playtests(tmp_path)[TINY]
    assert [(each.rating.comment, len(each.moves)) for each in (sent, saved)] == [("Sent", 5), ("Saved", 5)]


def test_the_report_says_what_it_read_and_what_it_skipped(tmp_path, client, tmp_path_factory, monkeypatch):
    Player(client).ask("POST", "playtests", **RECORD)
    monkeypatch.chdir(tmp_path)
    shutil.copy(FORMATS / "playtest-1.json", "ann.json")
    shutil.copy(FORMATS / "playtest-1.json", "bob.txt")
    shutil.copy(FORMATS / "progress-1.json", "progress.json")
    shutil.make_archive("all.json", "zip", FORMATS)
    (tmp_path / "backup.sqlite3").touch()
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    (tmp_path / "linked").symlink_to(elsewhere)
    run = chartwright("report", pack_file(elsewhere), "--data", ".", "--out", elsewhere / "report")
    assert run.err.splitlines()[:-1] == [
        "Read 1 attempt from chartwright.sqlite3",
        "Read 2 attempts from ann.json",
        "Skipped all.json.zip: an archive is not opened. Unpack it into the folder.",
        "Skipped backup.sqlite3, bob.txt: only the database at the top of the folder, "
        "and visible files with .json in their names, are read.",
        "Skipped linked: it is a link that is not followed, or cannot be read.",
        "Skipped progress.json: a progress export holds no playtests. Ask the tester to use Save playtest file.",
        "That is 2 attempts, leaving out 1 repeat.",
    ]


def test_the_report_reads_each_file_once(tmp_path):
    (data := tmp_path / "data").mkdir()
    shutil.copy(FORMATS / "playtest-1.json", data / "ann.json")
    with patch("chartwright.player.playtests.reading.file_records", wraps=file_records) as reader:
        assert chartwright("report", pack_file(tmp_path), "--data", data, "--out", tmp_path / "report").code == 0
    reader.assert_called_once_with(data / "ann.json")


def test_the_report_says_when_there_are_no_playtests_or_no_folder(tmp_path):
    report = ["report", pack_file(tmp_path), "--out", tmp_path / "report", "--data"]
    assert "there are no playtests in" in chartwright(*report, tmp_path).err
    assert "this is a file, not a folder" in chartwright(*report, tmp_path / "trial.json").err
