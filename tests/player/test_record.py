"""The record, the clock and the saves, in a real browser. attempt.test.js has the finer cases."""

import json

import pytest

from support.player import ANSWERS

pytestmark = pytest.mark.slow


@pytest.fixture
def timed(tab):
    """A tab whose time passes only when the test says."""
    tab.page.clock.install(time=1_800_000_000)
    tab.page.clock.pause_at(1_800_000_001)
    return tab


def test_the_clock_runs_through_dialogs_the_atlas_and_restart_and_the_first_finish_stands(timed):
    tab, clock = timed, timed.page.clock
    tab.open()
    clock.run_for(9000)
    tab.open("chain").button("Settings").click()
    clock.run_for(2000)
    tab.keys("Escape")
    tab.leave()
    clock.run_for(3000)
    tab.page.get_by_role("link", name="Continue").click()
    tab.click("C1")
    tab.keys("r Right Enter")
    clock.run_for(2000)
    assert tab.clock == 7
    tab.solve(ANSWERS["chain"])
    assert "0:07" in tab.dialog.inner_text()
    assert "First attempt, unaided" in tab.dialog.inner_text()
    tab.reload()
    assert tab.marks == ANSWERS["chain"].replace(".", "-")
    assert (tab.clock, tab.message.inner_text()) == (7, "Solved in 0:07. Every rule holds.")
    tab.leave()
    tab.open("chain")
    assert (tab.marks, tab.page.get_by_role("timer").count()) == ("----/#---/---#/--#-", 0)
    assert tab.standing == "Practice · first finish 0:07"
    clock.run_for(2000)
    tab.solve(ANSWERS["chain"])
    assert "0:07" in tab.dialog.inner_text()
    tab.button("Atlas").click()
    assert "0:07" in tab.page.locator("[data-state=solved]").inner_text()


def test_a_reload_keeps_marks_history_and_time_and_makes_the_attempt_local_only(timed):
    tab = timed.open("isle")
    tab.click("B1 C1")
    tab.page.clock.run_for(4000)
    tab.page.goto("about:blank")
    tab.page.clock.run_for(60_000)
    tab.open("isle").page.clock.run_for(1000)
    assert (tab.marks[:4], tab.clock, tab.standing) == ("###-", 5, "Local only")
    tab.keys("z")
    assert tab.marks[:4] == "##--"
    tab.solve(ANSWERS["isle"])
    assert "0:05" in tab.dialog.inner_text()
    assert "local only, because the page was reloaded" in tab.dialog.inner_text()


@pytest.mark.parametrize(
    ("upset", "seconds"),
    [
        pytest.param(lambda page: page.clock.set_system_time(1_800_003_600), 2, id="clock change"),
        pytest.param(lambda page: page.clock.fast_forward(30_000), 32, id="gap"),
        pytest.param(lambda page: page.evaluate("document.dispatchEvent(new Event('freeze'))"), 2, id="freeze"),
    ],
)
def test_an_upset_clock_makes_only_chained_block_local_only(timed, upset, seconds):
    tab = timed.open("chain").open("isle")
    upset(tab.page)
    tab.page.clock.run_for(2000)
    assert (tab.standing, tab.clock) == ("", seconds)
    assert tab.open("chain").standing == "Local only"


def test_a_hidden_tab_is_not_a_suspended_one(timed):
    tab = timed.open("chain")
    show = """hidden => { Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                          document.dispatchEvent(new Event("visibilitychange")); }"""
    tab.page.evaluate(show, True)
    tab.page.clock.fast_forward(60_000)
    tab.page.evaluate(show, False)
    tab.page.clock.run_for(2000)
    assert (tab.standing, tab.clock) == ("", 62)


@pytest.mark.parametrize("aid", ["Hint", "Check"])
def test_only_a_hint_or_a_check_is_aid(tab, aid):
    tab.open("isle").button("More").click()
    tab.button("Set a checkpoint").click()
    tab.click("B2 A1")
    assert (tab.highlighted("trial"), tab.standing) == ("B2", "Checkpoint set")
    tab.keys("m")
    tab.button("Back to the checkpoint").click()
    tab.keys("m")
    tab.button("Keep these marks").click()
    assert (tab.marks[6], tab.standing) == ("-", "")
    tab.button(aid).click()
    tab.page.wait_for_selector(".standing :text('Aided')", state="attached")
    tab.solve(ANSWERS["isle"])
    assert "cannot rank: it was aided" in tab.dialog.inner_text()


def test_a_second_tab_takes_a_chart_over_and_the_first_can_take_it_back(tab):
    tab.open("isle").click("B1")
    other = tab.another().open("isle")
    other.click("C1")
    tab.page.get_by_text("This chart is open elsewhere").wait_for()
    tab.button("Play it here").click()
    assert tab.marks[:4] == "###-"


def test_blocked_storage_warns_and_play_goes_on(tab):
    tab.context.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })")
    tab.open("isle")
    assert "blocked or full" in tab.page.locator("#notices").inner_text()
    tab.solve(ANSWERS["isle"])


def test_progress_moves_to_another_browser_as_a_file(visit, tmp_path):
    first = visit().open("isle")
    first.solve(ANSWERS["isle"])
    first.open("chain").click("A1")
    first.button("Settings").click()
    with first.page.expect_download() as download:
        first.button("Export progress").click()
    good, bad = tmp_path / "progress.json", tmp_path / "<b>notes.json"
    # As an editor on Windows would save it again.
    good.write_text(download.value.path().read_text(encoding="utf-8"), encoding="utf-8-sig")
    second = visit().open()
    second.button("Settings").click()
    wrong = {"name": bad.name, "mimeType": "application/json", "buffer": json.dumps({"charts": 1}).encode()}
    for file, outcome in [(wrong, "Nothing was imported from <b>notes.json"), (good, "Imported 2 charts")]:
        second.page.locator("input[type=file]").set_input_files(file)
        second.dialog.get_by_text(outcome).wait_for()
    assert second.page.locator("[data-state=solved]").count() == 1
    assert second.open("chain").marks[0] == "#"


def test_music_effects_and_reduced_motion_are_independent_and_saved(visit):
    tab = visit(reduced_motion="no-preference").open()
    expected = {"Music": True, "Effects": True, "Reduced motion": False}
    for name in list(expected):
        tab.button("Settings").click()
        tab.page.get_by_role("switch", name=name).click()
        expected[name] ^= True
        tab.reload()
        tab.button("Settings").click()
        assert {name: tab.page.get_by_role("switch", name=name).is_checked() for name in expected} == expected
        motion = tab.dialog.evaluate("dialog => getComputedStyle(dialog).animationName")
        assert (motion == "none") == expected["Reduced motion"]
        tab.keys("Escape")


def test_sound_waits_for_the_first_input_and_obeys_its_switches(timed):
    tab = timed
    tab.context.add_init_script(
        """window.notes = 0; const start = OscillatorNode.prototype.start;
           OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); }"""
    )

    def sounds(act):
        tab.page.evaluate("notes = 0")
        act()
        return tab.page.evaluate("notes") > 0

    def wait():
        tab.page.clock.run_for(7000)

    tab.open("isle")
    wait()
    assert tab.page.evaluate("notes") == 0
    tab.keys("Right")
    assert sounds(wait)
    for switch, square, effects in [("Music", "B1", True), ("Effects", "C1", False)]:
        tab.button("Settings").click()
        tab.page.get_by_role("switch", name=switch).click()
        tab.keys("Escape")
        assert (sounds(wait), sounds(lambda square=square: tab.click(square))) == (False, effects)


def test_the_clock_can_be_hidden_and_still_runs(timed):
    tab = timed.open("isle")
    tab.button("Settings").click()
    tab.page.get_by_role("switch", name="Show the clock").click()
    tab.keys("Escape")
    tab.page.clock.run_for(3000)
    assert tab.page.get_by_role("timer").count() == 0
    tab.solve(ANSWERS["isle"])
    assert "0:03" in tab.dialog.inner_text()


def test_the_screen_stays_awake_only_during_play(tab):
    tab.context.add_init_script(
        "window.locks = 0; WakeLock.prototype.request = async () => (locks++, { release: async () => locks-- })"
    )
    assert tab.open().page.evaluate("locks") == 0
    assert tab.open("isle").page.evaluate("locks") == 1
    tab.solve(ANSWERS["isle"])
    assert tab.page.evaluate("locks") == 0
