"""An editor's words in the player, and one chart in a frame of someone's article."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from chartwright.player import export_site
from support.player import ANSWERS, PHONE, PLAY_TO_THE_FINISH, small_packs
from support.serving import TINY_ANSWER, serving

pytestmark = pytest.mark.slow

AUTHOR = "<i>A guest</i>"
NOTE = "Start at\nthe <b>0</b>.\n\n</script>Then go north."
SHOWN_NOTE = "Start at the <b>0</b>.\n\n</script>Then go north."


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    isles, chains = small_packs()
    near, far = isles.shelves
    first = replace(near.entries[0], name="L’île", author=AUTHOR, note=NOTE)
    near = replace(near, entries=(first, *near.entries[1:]), introduction="<u>Small</u> ones.")
    folder = tmp_path_factory.mktemp("worded")
    export_site([replace(isles, shelves=(near, far), introduction="One.\n\nTwo &amp; three."), chains], folder)
    return folder / "index.html"


def article(tab, site, *frames, size=(400, 600), attributes=""):
    """Opens a page with a field that has the focus, and returns a frame for each id."""
    tag = f'width="{size[0]}" height="{size[1]}" style="border:0" {attributes}'
    page = site.with_name("article.html")
    iframes = "".join(f'<iframe src="index.html#/embed/{id_}" {tag}></iframe>' for id_ in frames)
    page.write_text(f'<!doctype html><input autofocus>{iframes}<div style="height:300vh"></div>', encoding="utf-8")
    tab.page.goto(page.as_uri())
    found = [handle.content_frame() for handle in tab.page.query_selector_all("iframe")]
    for frame in found:
        frame.wait_for_selector("main")
    return found


def test_words_are_shown_as_text(visit, site):
    tab = visit(site, **PHONE).open()
    assert tab.page.locator(".prose").all_inner_texts() == ["One.\n\nTwo &amp; three.", "<u>Small</u> ones."]
    tab.open("isle")
    expect(tab.message).to_contain_text("north")
    assert tab.message.inner_text() == f"By {AUTHOR}\n{SHOWN_NOTE}"
    assert tab.page.locator(".titles").inner_text().endswith(f"4×4 · By {AUTHOR}")
    tab.click("B1")
    expect(tab.message).not_to_contain_text("north")
    tab.keys("m")
    assert tab.dialog.locator(".prose").inner_text() == f"By {AUTHOR}\n{SHOWN_NOTE}"
    tab.keys("Escape z")
    tab.solve(ANSWERS["isle"])
    expect(tab.dialog).to_contain_text(f"By {AUTHOR}")


def test_an_embedded_chart_waits_to_be_touched_and_leaves_the_article_alone(visit, site):
    tab = visit(site)
    tab.page.clock.install()
    entries = tab.page.evaluate("history.length") + 1
    isle, chain, lost = article(tab, site, "isle", "chain", "gone")
    tab.page.clock.run_for(5000)
    assert tab.page.evaluate("[document.activeElement.tagName, history.length, localStorage.length]") == [
        "INPUT",
        entries,
        0,
    ]
    assert (isle.get_by_role("timer").inner_text(), lost.inner_text("h1")) == ("0:00", "Chart not found")
    isle.get_by_role("gridcell").nth(1).hover()
    tab.page.mouse.wheel(0, 40)
    tab.page.wait_for_function("scrollY > 0")

    isle.get_by_role("gridcell").nth(1).click()
    tab.page.clock.run_for(3000)
    assert isle.get_by_role("gridcell").nth(1).get_attribute("data-mark") != "blank"
    assert isle.get_by_role("timer").inner_text() != chain.get_by_role("timer").inner_text() == "0:00"
    tab.keys("m Escape Escape z")
    assert isle.evaluate(PLAY_TO_THE_FINISH, ANSWERS["isle"].replace("/", "")) == 0
    expect(isle.get_by_role("dialog")).to_contain_text("local only, because it was played in another page")
    assert (tab.page.evaluate("history.length"), len(tab.context.pages)) == (entries, 1)

    with tab.context.expect_page() as opened:
        isle.get_by_role("dialog").get_by_role("button", name="More charts").click()
    expect(opened.value.locator("[data-state=solved]")).to_contain_text("Local only")


def test_an_untouched_frame_follows_an_attempt_in_another_tab_without_taking_it(visit, site):
    tab = visit(site)
    (frame,) = article(tab, site, "isle")
    other = tab.another().open("isle")
    other.click("B1")
    expect(frame.get_by_role("gridcell").nth(1)).not_to_have_attribute("data-mark", "blank")
    other.click("C1")
    assert other.standing == ""


@pytest.mark.parametrize("size", [(300, 340), (600, 300)], ids=str)
def test_it_fits_a_small_frame_and_plays_without_storage(visit, site, size):
    tab = visit(site)
    tab.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    )
    (frame,) = article(tab, site, "chain", size=size)
    assert frame.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [*size]
    assert frame.evaluate(PLAY_TO_THE_FINISH, ANSWERS["chain"].replace("/", "")) == 0
    assert frame.inner_text("#notices") == ""


def test_the_server_is_framed_only_when_asked_and_then_hears_nothing(browser, tmp_path):
    with browser.new_context() as context:
        page, requests = context.new_page(), []
        context.on("request", lambda request: requests.append(request.url))

        def framed(server):
            html = f'<iframe sandbox="allow-scripts" src="{server.url}#/embed/tiny" height="600"></iframe>'
            (tmp_path / "article.html").write_text(html, encoding="utf-8")
            page.goto((tmp_path / "article.html").as_uri())
            return page.query_selector("iframe").content_frame()

        with serving(tmp_path) as server:
            assert framed(server).locator("#catalogue").count() == 0
        with serving(tmp_path, server.port, options=["--allow-framing"]) as server:
            frame = framed(server)
            frame.wait_for_selector("main")
            assert frame.evaluate(PLAY_TO_THE_FINISH, "".join(TINY_ANSWER)) is not None
        assert [address for address in requests if "/api/" in address] == []
