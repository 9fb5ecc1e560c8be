from support.console import chartwright
from support.serving import Player


def test_the_list_gives_the_numbers_and_can_be_filtered(tmp_path, solver):
    solver(2500, "Gull"), solver(100, "SPAM here")
    rows = [line.split() for line in chartwright("moderate", "--data", tmp_path).out.splitlines()[1:]]
    assert rows == [["2", "tiny", "0.1", "2", "SPAM", "here"], ["1", "tiny", "2.5", "1", "Gull"]]
    assert "Gull" not in chartwright("moderate", "--data", tmp_path, "--name", "spam").out
    assert chartwright("moderate", "--data", tmp_path, "--chart", "blocks").out == ""


def test_a_removed_entry_leaves_the_running_servers_ranking_and_cannot_return(tmp_path, solver):
    honest, cheat = solver(2500), solver(100)
    assert chartwright("moderate", "--data", tmp_path, "--remove-entry", 2).code == 0
    assert cheat.finish(cheat.start()).json()["reason"] == "practice"
    ranking = honest.ranking()
    assert (ranking["own"]["place"], ranking["total"], len(ranking["entries"])) == (1, 1, 1)


def test_a_removed_name_cannot_be_set_again(tmp_path, solver):
    player = solver(100, "Rude")
    assert chartwright("moderate", "--data", tmp_path, "--remove-name", 1).code == 0
    assert player.ask("PUT", "players/me", name="Rude").status_code == 403
    assert player.ranking()["entries"][0]["name"] == "Anonymous"


def test_one_wrong_number_removes_nothing(tmp_path, solver):
    player = solver(100)
    run = chartwright("moderate", "--data", tmp_path, "--remove-entry", 1, "--remove-name", 9)
    assert (run.code, "no player 9" in run.err) == (2, True)
    assert player.ranking()["total"] == 1


def test_a_mistyped_folder_is_not_made(tmp_path):
    run = chartwright("moderate", "--data", tmp_path / "typo", "--remove-entry", 1)
    assert (run.code, "no database here" in run.err) == (2, True)
    assert list(tmp_path.iterdir()) == []


def test_a_name_is_found_with_no_entry_left_and_through_what_cannot_be_seen(tmp_path, client, solver):
    solver(100, "Spam"), Player(client, "S\u200bPAM too"), Player(client, "Gull")
    chartwright("moderate", "--data", tmp_path, "--remove-entry", 1)
    rows = [line.split() for line in chartwright("moderate", "--data", tmp_path, "--name", "spam").out.splitlines()[1:]]
    assert rows == [["-", "-", "-", "1", "Spam"], ["-", "-", "-", "2", "S\u200bPAM", "too"]]
