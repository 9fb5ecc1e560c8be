"""A press acts once, on what the editor saw, and what was typed is kept or plainly cancelled."""

import json

import pytest
from playwright.sync_api import expect

from chartwright.packs import read_pack
from chartwright.validator import link, read_chart
from support.presses import centre, double_press, press
from support.studio import SEVERAL, SOUND, Setter, draft_of, running_studio, setting
from support.turning import turn

pytestmark = pytest.mark.slow

A, B, C, D = SOUND[:4]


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


@pytest.fixture
def curator(studio, setter, request):
    """On the page of a new pack, with three charts on the shelf Near and one on Far."""
    studio.post("pack/start", title=request.node.name[5:]).raise_for_status()
    for chart, shelf in ((A, "Near"), (B, "Near"), (C, "Near"), (D, "Far")):
        studio.decide("add", chart=chart, shelf=shelf)
    setter.go("Pack")
    setter.sees("4 charts")
    return setter


def settled(setter):
    """The first shelf's names, once every earlier request has had its turn."""
    with setter.page.expect_response("**/api/pack/save*") as saving:
        setter.press("Save pack")
    return [entry["name"] for entry in saving.value.json()["pack"]["shelves"][0]["charts"]]


def test_a_double_click_deletes_one_draft_and_every_deletion_can_be_undone(studio, setter):
    for name in ("One", "Two", "Three"):
        studio.post("drafts/save", draft=draft_of(SEVERAL, name=name)).raise_for_status()
    setter.go("Drafts")
    double_press(setter.page, setter.page.get_by_label("Delete Three"))
    setter.sees("The draft is deleted")
    assert len(list(studio.out.glob("drafts/*"))) == 2
    setter.press("Delete Two")
    setter.page.get_by_label("Delete Two").wait_for(state="detached")
    for name in ("Two", "Three"):
        press(setter.page, setter.page.get_by_role("button", name="Undo"))
        setter.sees(name, "#drafts")


def test_a_double_click_rejects_one_chart(curator):
    double_press(curator.page, curator.page.locator("#reject"))
    assert len(settled(curator)) == 2


def test_a_double_click_starts_a_repair_and_does_not_stop_it(setter):
    setter.paste(SEVERAL)
    setter.verdict("several")
    setter.page.route("**/api/offers", lambda _: None)
    double_press(setter.page, setter.page.locator("#search"))
    assert setter.page.locator("#search").inner_text() == "Stop"


def test_buttons_that_are_meant_to_be_repeated_are(setter):
    setter.paste(SOUND[0])
    setter.verdict("one")
    setter.keys("]")
    double_press(setter.page, setter.page.locator("#preview").get_by_label("Next step"))
    assert setter.page.locator("#preview").inner_text().startswith("3.")
    setter.keys("Escape")
    double_press(setter.page, setter.page.locator("#mirror"))
    assert setter.link == SOUND[0]


def test_the_click_that_ends_a_name_chooses_the_next_card(curator):
    for place, name in enumerate(("First", "Second")):
        curator.page.get_by_label("Chart name").fill(name)
        curator.page.mouse.move(*centre(curator.page.locator("#shelf > *").nth(place + 1)))
        with curator.page.expect_response("**/api/pack/words*"):
            curator.page.mouse.down()
        curator.page.wait_for_timeout(100)
        curator.page.mouse.up()
        curator.sees(name, "#shelf")
    assert settled(curator) == ["First", "Second", None]


def test_escape_cancels_whatever_was_being_typed(curator):
    curator.keys("n K e p t Enter")
    curator.sees("1. Kept")
    curator.keys("n x Escape")
    curator.page.get_by_label("Place").fill("3")
    curator.keys("Escape")
    assert settled(curator) == ["Kept", None, None]
    curator.go("Editor")
    for label in ("Draft name", "Width"):
        field = curator.page.get_by_label(label)
        before = field.input_value()
        field.fill("5")
        curator.keys("Escape 2")
        assert field.input_value() == before


def test_adding_a_chart_that_is_there_says_so_and_keeps_its_name(studio, curator):
    studio.decide("words", chart=D, name="Old")
    curator.go("Editor")
    curator.paste(D)
    curator.page.get_by_label("Draft name").fill("New")
    curator.press("Add to pack…")
    curator.press("Move")
    curator.sees("on the shelf Far", "#notice")
    assert studio.decide("resume")["pack"]["shelves"][1]["charts"][0]["name"] == "Old"


def test_each_tab_keeps_to_its_own_pack(studio, curator):
    title = curator.page.locator("#pack-title").inner_text()
    second = Setter(curator.context, studio.url)
    second.go("Pack")
    second.press("Open or start…")
    second.page.get_by_label("Title of a new pack").fill("Second tab")
    second.press("Start")
    second.sees("no charts yet")
    assert len(settled(curator)) == 3
    curator.page.reload()
    curator.sees(title, "#pack-title")


def test_shelves_and_packs_are_arranged_renamed_and_deleted(studio, curator):
    def rename(opener, title):
        curator.press(opener)
        curator.page.get_by_role("textbox", name="Title", exact=True).fill(title)
        curator.press("Keep")
        curator.sees(title)

    curator.press("Move…")
    assert curator.violations() == []
    curator.page.select_option("#add-shelf", "Far")
    curator.press("Move")
    curator.sees("on the shelf Far")
    rename("Shelf’s title, introduction…", "Inshore")
    curator.press("Shelf later")
    rename("Title, introduction…", "Coasts")
    curator.press("Delete pack")
    curator.sees("No pack is open")
    curator.press("Open or start…")
    curator.press("Bring back Coasts deleted")
    curator.sees("4 charts")
    settled(curator)
    saved = read_pack(studio.post("pack/resume").json()["pack"]["target"])
    assert (saved.title, [(s.title, len(s.entries)) for s in saved.shelves]) == ("Coasts", [("Far", 2), ("Inshore", 2)])


def test_a_version_of_a_chart_replaces_it_at_a_second_press(curator):
    curator.page.get_by_label("Chart name").fill("The Lighthouse")
    curator.go("Editor")
    curator.paste(link(turn(read_chart(A))))
    curator.verdict("one")
    curator.press("Add to pack…")
    curator.press("Add")
    curator.sees("“The Lighthouse”, chart 1 on the shelf Near", "#add-dialog")
    curator.press("Replace The Lighthouse")
    curator.sees("on the shelf Near", "#notice")
    curator.go("Pack")
    curator.sees("1 rejected")
    curator.sees("4 charts")


def test_a_note_that_another_tab_has_written_is_shown_before_it_is_replaced(studio, curator):
    curator.press("Author, note…")
    curator.page.get_by_label("Note", exact=True).fill("Mine.")
    other = curator.context.new_page()
    other.goto(f"{studio.url}#pack")
    other.get_by_role("button", name="Author, note…").click()
    other.get_by_label("Note", exact=True).fill("Theirs.")
    other.get_by_role("button", name="Keep").click()
    other.locator("#chart-excerpt").get_by_text("Theirs.").wait_for()
    curator.press("Keep")
    curator.page.locator("#words-dialog .fault").get_by_text("changed the note to “Theirs.”").wait_for(timeout=20_000)
    curator.press("Keep")
    curator.sees("Mine.", "#chart-excerpt")


def test_a_blank_board_gets_its_workers_ready_and_an_undone_edit_has_its_verdict_at_once(setter):
    with setter.page.expect_response("**/api/prepare") as preparing:
        setter.press("New")
    assert preparing.value.ok
    with setter.page.expect_request_finished(lambda request: request.url.endswith("/api/verdict")):
        setter.paste(A)
    known = setter.verdict("one")
    setter.page.route("**/api/verdict", lambda route: route.abort())
    setter.press("Turn")
    setter.sees("No verdict")
    setter.press("Undo")
    assert setter.page.locator("#verdict").inner_text() == known


def test_moving_a_chart_keeps_the_name_that_another_tab_has_given_it(studio, curator):
    studio.decide("words", chart=A, name="Old")
    curator.page.reload()
    curator.sees("Old")
    curator.press("Move…")
    studio.decide("words", chart=A, name="Theirs")
    curator.page.select_option("#add-shelf", "Far")
    curator.press("Move")
    curator.sees("on the shelf Far", "#notice")
    far = studio.decide("resume")["pack"]["shelves"][1]["charts"]
    assert [each["name"] for each in far if each["chart"] == A] == ["Theirs"]


def test_a_square_in_a_finding_takes_the_cursor_and_arrows_choose_among_offers(setter):
    setter.paste(SEVERAL)
    setter.verdict("several")
    square = setter.page.locator("#findings button.chip").last
    name = square.inner_text()
    square.press("Enter")
    expect(setter.cell(name)).to_be_focused()
    offer = {"answer": ["######"] * 6, "grade": "easy", "effort": 1, "missed": []}
    lines = "".join(json.dumps({"offer": offer | {"link": chart}}) + "\n" for chart in (A, B))
    setter.page.route("**/api/offers", lambda route: route.fulfill(body=lines))
    setter.keys("r")
    offers = setter.page.locator("#offers .offer")
    expect(offers).to_have_count(2)
    offers.first.press("ArrowDown")
    expect(offers.last).to_be_focused()
