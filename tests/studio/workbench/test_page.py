"""The studio's page in a real browser, against a real server."""

import json

import pytest

from chartwright.packs import read_pack, verify
from chartwright.packs.curation import read_curations
from chartwright.reports.exports import penpa_link
from chartwright.validator import grade, read_chart
from chartwright.validator.chart import square_name
from chartwright.validator.notations import fingerprint
from support.player import visiting
from support.studio import NO_ANSWER, SEVERAL, SOUND, own_pack, running_studio, setting
from support.turning import mirror, turn

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    with running_studio(tmp_path_factory.mktemp("studio")) as running:
        yield running


@pytest.fixture
def setter(browser, studio):
    for draft in studio.out.glob("drafts/*"):
        draft.unlink()
    with setting(browser, studio) as opened:
        yield opened


@pytest.mark.parametrize(
    ("sound", "broken"), [(SOUND[0], NO_ANSWER), ("chainedb/6/6/g5h5i3u4q", "chainedb/6/6/j1n5s3h4j4")]
)
def test_from_an_empty_board_to_a_site_that_plays(browser, studio, setter, sound, broken):
    chart = read_chart(sound)
    setter.frame(chart.genre, 6, 6)
    setter.verdict("blank")
    for square, number in chart.clues:
        setter.click(square_name(square))
        setter.keys(str(number))
    assert f"effort {grade(chart).effort:g}" in setter.verdict("one")
    assert setter.link == sound

    setter.go("Pack")
    setter.press("Open or start…")
    setter.page.get_by_label("Title of a new pack").fill(f"My {chart.genre}")
    setter.press("Start")
    setter.sees("It has no charts yet")
    setter.go("Editor")
    setter.press("Add to pack…")
    setter.page.get_by_label("Name of the chart").fill("Typed")
    setter.press("Add")
    setter.sees("on the shelf", "#notice")

    setter.paste(broken)
    setter.verdict("none" if broken == NO_ANSWER else "several")
    assert setter.highlighted("conflict" if broken == NO_ANSWER else "differs")
    setter.keys("r")
    assert "change" in setter.offers()[0]
    changed = setter.highlighted("decided").split()
    setter.keys("Tab Enter")
    setter.verdict("one")
    repaired = read_chart(setter.link)
    assert set(changed) == {square_name(clue.square) for clue in set(repaired.clues) ^ set(read_chart(broken).clues)}
    setter.press("Add to pack…")
    setter.press("Add")
    setter.press("Show it")
    setter.press("Export site")
    setter.sees("Play the site")

    pack = read_pack(studio.out / "packs" / f"my-{chart.genre}.json")
    assert {entry.chart: entry.name for entry in pack.entries} == {chart: "Typed", repaired: None}
    assert verify([pack]).passed
    with visiting(browser, studio.out / "sites" / pack.name / "index.html") as tab:
        for entry in pack.entries:
            tab.open(entry.id).solve("/".join(entry.answer))
            tab.keys("Escape")


def test_painted_clues_count_themselves_and_survive_a_reload(setter):
    setter.frame("island", 4, 2)
    setter.keys("f Shift+Right Shift+Right Down Space Up Left Left =")
    assert setter.board == "3##-/--#-"
    setter.keys("Down # ! . Right Right Right 1 Left Delete")
    assert setter.board == "2##-/.--1"
    setter.keys("z z z")
    assert setter.board == "4##-/#-#-"
    setter.page.get_by_label("Draft name").fill("<i>Spit</i>")
    setter.page.wait_for_selector("#saved[data-state=Saved]")
    setter.page.reload()
    setter.cell("A1").wait_for()
    assert setter.board == "4##-/#-#-"
    assert [setter.cell(name).get_attribute("aria-description") for name in ("A1", "A2")] == ["counts itself", "pinned"]
    setter.go("Drafts")
    setter.press("Delete <i>Spit</i>")
    setter.sees("Whatever you set")
    setter.press("Undo")
    setter.sees("<i>Spit</i>")


def test_a_painted_picture_is_completed(setter, tmp_path):
    (tmp_path / "picture.txt").write_text("##????\n#.????\n??????\n??????\n????.#\n????##\n", encoding="utf-8")
    setter.page.get_by_text("Theme", exact=False).first.click()
    with setter.page.expect_file_chooser() as choosing:
        setter.press("Load a picture…")
    choosing.value.set_files(tmp_path / "picture.txt")
    setter.page.get_by_label("The answer must show my paint").wait_for()
    setter.page.get_by_label("Clue positions").select_option("half-turn")
    setter.press("Make a chart")
    assert "clues" in setter.offers()[0]
    setter.press("Apply")
    words = setter.verdict("one")
    assert "symmetry" not in words
    assert "differs from your paint" not in words
    assert grade(read_chart(setter.link)).answer[1][:2] == "#."


def test_pasting_turning_mirroring_steps_and_test_play(setter):
    chart = read_chart(SOUND[0])
    setter.paste("1\t\t\n\t\t12\n")
    assert setter.link == "island/3/2/1jc"
    setter.paste("https://puzz.link/p?island/2/2/123456")
    setter.sees("Was the size changed?")
    setter.paste(f"https://puzz.link/p?{SOUND[0]}")
    setter.keys("o m")
    assert setter.link == fingerprint(mirror(turn(chart)))
    setter.keys("Escape ControlOrMeta+z z")
    setter.verdict("one")
    setter.keys("] ]")
    second = grade(chart).steps[1]
    setter.sees(second.text, "#preview")
    assert setter.highlighted("decided") == " ".join(map(square_name, sorted(second.filled + second.empty)))
    with setter.context.expect_page() as opening:
        setter.keys("t")
    opening.value.wait_for_selector("[role=gridcell]")
    assert opening.value.locator("[role=gridcell][data-mark=blank]").count() == 36 - len(chart.clues)


def test_a_late_verdict_blocks_nothing_and_is_never_shown(setter):
    setter.paste(SOUND[0])
    setter.verdict("one")
    held = []
    setter.page.route("**/api/verdict", lambda route, _: held.append(route), times=1)
    with setter.page.expect_request("**/api/verdict"):
        setter.keys("9")
    assert setter.page.locator("#verdict-line").inner_text() == "Checking…"
    assert (setter.page.locator("#steps li").count(), setter.page.locator("#add").is_disabled()) == (0, True)
    setter.keys("Right 0")
    said = setter.verdict("none")
    held[0].fulfill(body=json.dumps({"answers": 1, "grade": "easy", "effort": 1, "steps": []}) + "\n")
    setter.page.wait_for_timeout(300)
    assert setter.verdict("none") == said


def test_edits_made_while_the_server_is_away_are_saved_when_it_is_back(studio, setter):
    setter.page.route("**/api/**", lambda route: route.abort())
    setter.keys("2")
    setter.sees("Not saved")
    setter.page.unroute("**/api/**")
    setter.page.wait_for_selector("#saved[data-state=Saved]")
    setter.verdict("several")
    assert studio.client.get("/api/drafts").json()["drafts"][0]["draft"]["clues"][0] == 2


def test_curating_by_keyboard_and_by_dragging(browser, tmp_path):
    a, b, c = SOUND[:3]
    with (
        running_studio(tmp_path / "out", own_pack(tmp_path / "own.json")) as studio,
        setting(browser, studio) as setter,
    ):
        cards = setter.page.locator("#shelf").get_by_role("option")

        def shows(*charts):
            script = "order => [...document.querySelectorAll('#shelf > *')].map(c => c.dataset.chart).join() === order"
            setter.page.wait_for_function(script, arg=",".join(charts))

        setter.go("Pack")
        shows(a, b, c)
        setter.keys("Shift+Right Shift+Right s")
        shows(b, c, a)
        setter.keys("n L a s t Enter")
        setter.sees("3. Last")
        setter.keys("w")
        setter.page.get_by_label("Author", exact=True).fill("<i>A guest</i>")
        setter.keys("Tab H i Enter Enter s")
        setter.press("Keep")
        setter.sees("By <i>A guest</i> · Hi")
        setter.press("Shelf’s title, introduction…")
        setter.page.get_by_role("textbox", name="Introduction").fill("Small ones.")
        setter.press("Keep")
        setter.sees("Small ones.")
        setter.press("Embed…")
        assert "#/embed/own-" in setter.page.get_by_label("HTML for your article").input_value()
        setter.keys("Escape")
        assert read_curations(studio.out / "curation.json")[0].notes == {a: "Hi\n\ns"}
        cards.nth(1).drag_to(cards.nth(0))
        shows(c, b, a)
        setter.keys("Escape")
        cards.nth(1).click()
        setter.keys("Delete")
        shows(c, a)
        setter.press("Save pack")
        setter.sees("Verified and saved")
        assert read_curations(studio.out / "curation.json")[0].starred == (a,)
        saved = studio.out / "packs" / "own.json"
        assert [(fingerprint(e.chart), e.name) for e in read_pack(saved).shelves[0].entries] == [(c, None), (a, "Last")]

        saved.write_bytes(saved.read_bytes().replace(b'"Own"', b'"Theirs"'))
        setter.keys("z")
        shows(c, b, a)
        setter.press("Save pack")
        setter.press("Reopen")
        setter.sees("Theirs", "#pack-title")


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (320, "dark")])
def test_every_page_is_accessible_and_fits(browser, studio, width, scheme):
    with setting(browser, studio, viewport={"width": width, "height": 720}, color_scheme=scheme) as setter:

        def check():
            assert setter.violations() == []
            assert setter.page.evaluate("document.documentElement.scrollWidth") <= width

        setter.paste(SEVERAL)
        setter.verdict("several")
        setter.page.locator("#theme > summary").click()
        setter.press("Repair")
        setter.offers()
        check()
        setter.press("Apply")
        setter.verdict("one")
        studio.post("pack/start", title=f"In {scheme}").raise_for_status()
        setter.press("Add to pack…")
        setter.sees("Add to", "#add-dialog")
        check()
        setter.press("Add")
        setter.press("Show it")
        setter.sees("1 chart")
        check()
        setter.go("Drafts")
        setter.page.wait_for_selector("#drafts li")
        check()


def test_shortcuts_work_on_a_keyboard_without_latin_letters(setter):
    def strike(key, code):
        setter.page.locator("#board").dispatch_event("keydown", {"key": key, "code": code})

    setter.paste(SOUND[0])
    setter.verdict("one")
    strike("ь", "KeyM")
    assert setter.link == fingerprint(mirror(read_chart(SOUND[0])))
    strike("я", "KeyZ")
    assert setter.link == SOUND[0]
    strike("з", "KeyP")
    assert setter.page.locator("#bench").get_attribute("data-tool") == "pin"


def test_a_sound_draft_gives_its_penpa_link_which_is_not_taken_back(setter):
    setter.paste(SEVERAL)
    setter.verdict("several")
    assert setter.page.get_by_role("button", name="Copy Penpa+ link").is_disabled()
    setter.paste(SOUND[0])
    setter.verdict("one")
    setter.page.get_by_label("Draft name").fill("Low Tide")
    setter.press("Copy Penpa+ link")
    setter.sees("The link is copied.", "body")
    chart, copied = read_chart(SOUND[0]), setter.page.evaluate("navigator.clipboard.readText()")
    assert copied == penpa_link(chart, grade(chart).answer, "Low Tide")
    setter.paste(copied)
    setter.sees("Penpa+ link is only a drawing", "body")
