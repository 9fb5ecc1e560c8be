"""The report in Chromium, opened from disk."""

import io
import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from chartwright.packs.curation import read_curations
from chartwright.reports import write_report
from chartwright.reports.exports.penpa import penpa_link
from chartwright.validator import link
from chartwright.validator.notations import fingerprint
from support.data import ROOT
from support.reports import HOSTILE, hostile_pack, mixed_pack, scripted_record, write_playtest

pytestmark = pytest.mark.slow
expect.set_options(timeout=30_000)

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


def entry_named(chart_id):
    return next(entry for entry in mixed_pack().entries if entry.id == chart_id)


def sheet_ids(page):
    return page.locator("#sheet .card").evaluate_all("cards => cards.map(card => card.dataset.id)")


def marks(page, within=".stage"):
    found = page.locator(f"{within} [role=gridcell]").evaluate_all("cells => cells.map(cell => cell.dataset.mark)")
    return "".join({"filled": "#", "empty": ".", "blank": "-"}[mark] for mark in found)


def squares(page, selector, width=6):
    found = page.locator(".stage [role=gridcell]").evaluate_all(
        "(cells, selector) => cells.flatMap((cell, at) => cell.matches(selector) ? [at] : [])", selector
    )
    return {divmod(at, width) for at in found}


def printed(page):
    return " ".join(" ".join(sheet.extract_text().split()) for sheet in PdfReader(io.BytesIO(page.pdf())).pages)


@pytest.fixture(scope="module")
def playtested(tmp_path_factory):
    """A report with markup in every text, and scripted play in a file that arrived twice."""
    folder, pack = tmp_path_factory.mktemp("playtested"), hostile_pack()
    (shelf,) = pack.shelves
    worded = replace(shelf.entries[0], author=HOSTILE, note=f"One\nline.\n\n{HOSTILE}")
    shelf = replace(shelf, entries=(worded, *shelf.entries[1:]), introduction="Small ones.")
    pack = replace(pack, shelves=(shelf,), introduction=HOSTILE)
    entry = next(pack.entries)
    wrong = "".join(entry.answer).index(".")
    moves = [{"at": 50_000, "kind": "mark", "filled": [wrong]}]
    records = [
        scripted_record(entry, name, seconds, moves=moves, difficulty="too-hard", comment=HOSTILE * (name == "ann"))
        for name, seconds in (("ann", 60), ("bob", 95), ("cy", 200))
    ]
    for name in ("ann.json", "again/ann (1).json"):
        write_playtest(folder / "data" / name, records)
    write_report([pack], folder, data=folder / "data")
    return (folder / "index.html").as_uri(), entry, wrong


def test_the_verdict_leads_to_the_repeats_side_by_side(visit, report):
    page = visit(report)
    expect(page.locator(".headline").last).to_have_text("Not fit to publish: 1 check failed")
    page.get_by_role("link", name="2 charts are repeated.").click()
    pair = page.locator("[data-kind=repeat] .finding[data-id=made-1]")
    expect(pair.locator(".id")).to_have_text(["made-1", "cove-1"])
    expect(pair.locator(".cw-board")).to_have_count(2)


def test_a_dot_shows_its_chart_and_opens_it(visit, report):
    page = visit(report)
    dot, entry = page.locator(".scatter circle[data-chart='5']"), list(mixed_pack().entries)[4]
    dot.hover()
    expect(page.locator("#tip .id")).to_have_text(entry.id)
    dot.click()
    expect(page.locator("#chart h1")).to_have_text(entry.id)


def test_a_filtered_sheet_with_answers_can_be_sent_to_a_colleague(visit, report):
    page = visit(f"{report}#/charts")
    assert len(sheet_ids(page)) == 12
    expect(page.locator("#sheet .cw-board").first).to_be_visible()
    assert "." not in marks(page, "#sheet")
    for name, value in {"pack": "mixed", "size": "6x6", "grade": "easy", "sort": "id"}.items():
        page.locator(f"[name={name}]").select_option(value)
    page.get_by_label("Reverse").check()
    page.get_by_role("switch", name="Answers").check()
    assert sheet_ids(page) == ["link-1", "cove-2", "cove-1"]

    colleague = visit(page.url)
    assert sheet_ids(colleague) == ["link-1", "cove-2", "cove-1"]
    expect(colleague.locator("[name=size]")).to_have_value("6x6")
    expect(colleague.locator("#sheet .cw-board")).to_have_count(3)
    assert marks(colleague, "#sheet [data-id=cove-2]") == "".join(entry_named("cove-2").answer)

    colleague.locator("#sheet .preview").first.click()
    colleague.get_by_role("link", name="Next →").click()
    expect(colleague.locator("#chart h1")).to_have_text("cove-2")
    colleague.get_by_role("link", name="To the sheet").click()
    expect(colleague).to_have_url(page.url)


def test_a_long_sheet_fills_as_it_is_scrolled(visit, tmp_path):
    pack = mixed_pack()
    copies = tuple(replace(entry_named("cove-1"), id=f"copy-{number}") for number in range(70))
    write_report([replace(pack, shelves=(replace(pack.shelves[0], entries=copies),))], tmp_path, player="none")
    page = visit(f"{(tmp_path / 'index.html').as_uri()}#/charts")
    assert len(sheet_ids(page)) < 70
    page.locator("#sheet-end").scroll_into_view_if_needed()
    expect(page.locator("#sheet .card")).to_have_count(70)


def test_the_replay_shows_each_steps_sentence_and_squares_and_ends_at_the_answer(visit, report):
    entry = entry_named("cove-3")
    page = visit(f"{report}#/chart/cove-3")
    for number, step in enumerate(entry.steps, 1):
        page.locator(f".steps [data-frame='{number}']").click()
        assert page.locator(".sentence").inner_text() == step.text
        assert squares(page, "[data-highlight~=reason]") == set(step.because) - set(step.figure.fault)
        assert squares(page, "[data-highlight~=number]") == set(step.numbers)
        assert squares(page, "[data-highlight~=decided], [data-highlight~=supposed]") == {*step.filled, *step.empty}
    assert page.url.endswith(f"?step={len(entry.steps)}")
    page.keyboard.press("End")
    assert marks(page) == "".join(entry.answer)
    expect(page.locator(".bars > div")).to_have_count(len(entry.steps))
    expect(page.locator(".proved")).to_contain_text("CP-SAT proved")


def test_a_what_if_is_pencilled_in_and_rubbed_out(visit, report):
    entry = entry_named("link-5")
    number, step = next((number, step) for number, step in enumerate(entry.steps, 1) if step.refutation)
    supposed, inner = {*step.assume.filled, *step.assume.empty}, step.refutation[0]
    page = visit(f"{report}#/chart/link-5?step={number}.0")
    before = marks(page)
    expect(page.locator(".sentence")).to_contain_text("Suppose that")
    assert squares(page, "[data-highlight~=supposed]") == supposed

    page.get_by_role("button", name="Next step").click()
    expect(page.locator(".sentence")).to_have_text(inner.text)
    assert squares(page, "[data-tentative]") == supposed
    assert squares(page, "[data-highlight~=decided]") == {*inner.filled, *inner.empty}
    assert marks(page) == before

    page.locator(f".steps [data-frame='{number}.end']").click()
    expect(page.locator(".sentence")).to_have_text(step.text)
    assert squares(page, "[data-highlight~=conflict]") == set(step.figure.fault)

    page.locator(f".steps [data-frame='{number}']").click()
    assert squares(page, "[data-tentative]") == set()
    assert squares(page, "[data-highlight~=decided]") == supposed


def test_a_chart_links_to_the_player_to_puzz_link_and_to_penpa(visit, report):
    page, entry = visit(f"{report}#/chart/link-1"), entry_named("link-1")
    expect(page.get_by_role("link", name="Penpa+")).to_have_attribute("href", penpa_link(entry.chart, entry.answer))
    expect(page.get_by_role("link", name="puzz.link")).to_have_attribute("href", link(entry.chart))
    page.get_by_role("link", name="Play here").click()
    expect(page).to_have_url(re.compile(r"player/index\.html#/chart/link-1$"))
    expect(page.locator("[role=grid][aria-readonly=false] [role=gridcell]")).to_have_count(36)


def test_a_garbled_address_does_no_harm(visit, report):
    page = visit(f"{report}#/chart/%E0%A4<b>?step=x")
    expect(page.get_by_role("heading", name="No such chart")).to_be_visible()
    page.goto(f"{report}#/charts?sort=constructor&min=abc&grade=easy")
    expect(page.locator("#sheet-count")).to_have_text("7 of 12 charts")


def test_decisions_survive_a_reload_and_save_as_a_curation_file(visit, report, tmp_path):
    page = visit(f"{report}#/charts")
    for name in ("Star link-1", "Star link-2", "Reject link-2", "Reject link-3", "Reject link-3"):
        page.get_by_role("button", name=name).click()
    page.reload()
    expect(page.get_by_role("button", name="Reject link-2")).to_have_attribute("aria-pressed", "true")

    earlier = {"format": "chartwright-curation", "rejected": ["https://puzz.link/p?island/3/2/2k"]}
    (tmp_path / "earlier.json").write_text(json.dumps(earlier | {"names": {"island/3/2/2k": "灯台"}}), "utf-16")
    (tmp_path / "newer.json").write_text(json.dumps(earlier | {"version": 99}))
    page.get_by_role("link", name="Curation").first.click()
    for name, status in (("newer.json", "was not opened"), ("earlier.json", "0 starred, 1 rejected")):
        page.locator("#curation-file").set_input_files(tmp_path / name)
        expect(page.locator("#curation-status")).to_contain_text(status)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save curation file").click()

    saved = read_curations(download.value.path())[0]
    assert saved.starred == (fingerprint(entry_named("link-1").chart),)
    assert set(saved.rejected) == {fingerprint(entry_named("link-2").chart), "island/3/2/2k"}
    assert saved.names == {"island/3/2/2k": "灯台"}


def test_decisions_from_a_newer_report_are_left_untouched(visit, report):
    newer = '{"format":"chartwright-curation","version":99}'
    page, key = visit(f"{report}#/charts"), f"chartwright-report:curation:{mixed_pack().identity}"
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, newer])
    page.get_by_role("button", name="Star link-1").click()
    page.get_by_role("link", name="Curation").first.click()
    expect(page.locator("#not-kept")).to_be_visible()
    expect(page.locator("#starred .card")).to_have_count(1)
    assert page.evaluate("key => localStorage.getItem(key)", key) == newer


def test_playtests_show_figures_heat_maps_and_the_step_needed(visit, playtested):
    address, entry, wrong = playtested
    page = visit(f"{address}#/playtests")
    expect(page.locator("#playtests .lede")).to_contain_text("3 attempts by 3 testers")
    expect(page.locator(".conclusion")).to_contain_text("Too little data to draw a conclusion")
    expect(page.locator("#playtests .checks")).to_contain_text("3 of 3 testers rated it too hard")
    page.locator(".played-charts").get_by_role("link", name=entry.id).click()

    expect(page.locator(".played dd")).to_have_text(
        [
            "3",
            "100% 3 of 3",
            "1:35 median of 3, from 1:00 to 3:20",
            "0% 0 hints in all",
            "0 median",
            "3 too hard",
            "3 desktop",
        ]
    )
    expect(page.locator(".heat-maps figcaption")).to_contain_text(["reddest had 150 s.", "in 3 of the attempts."])
    page.locator(".heat-maps").scroll_into_view_if_needed()
    hot = page.locator(".heat-maps .cw-heat path")
    expect(hot).to_have_count(2)
    expect(hot.last).to_have_attribute("d", re.compile(f"^M{wrong % 6} {wrong // 6}h"))
    expect(page.locator(".heat-maps figure").last).to_contain_text("3 stalls here, 2:30 in all.")


def test_titles_names_and_comments_stay_text(visit, playtested):
    address, entry, _ = playtested
    page = visit(address)
    assert page.title() == f"{HOSTILE}: report"
    expect(page.locator("#overview h1")).to_have_text(HOSTILE)
    expect(page.locator("#overview .words p")).to_have_text([HOSTILE, "Small ones."])
    page.goto(f"{address}#/charts")
    expect(page.locator("#sheet .author")).to_have_text(f"By {HOSTILE}")
    expect(page.locator("#sheet .name")).to_have_text(HOSTILE)
    page.goto(f"{address}#/chart/{entry.id}")
    expect(page.locator("#chart h1")).to_have_text(HOSTILE)
    expect(page.locator("#chart .words p")).to_have_text([f"By {HOSTILE}", "One line.", HOSTILE])
    expect(page.locator("blockquote")).to_have_text(HOSTILE)
    assert page.evaluate("[document.images.length, 'hacked' in window]") == [0, False]


def test_the_snippet_embeds_the_chart_and_follows_the_address_typed(visit, playtested, tmp_path):
    address, entry, _ = playtested
    page = visit(f"{address}#/chart/{entry.id}")
    page.get_by_text("Embed this chart").click()
    code = page.get_by_label("HTML for your article")
    (tmp_path / "article.html").write_text(code.input_value(), encoding="utf-8")
    page.get_by_label("The address where").fill("")
    page.keyboard.type("example.net/p/#/chart/x")
    assert f'src="https://example.net/p/#/embed/{entry.id}"' in code.input_value()
    page.goto((tmp_path / "article.html").as_uri())
    assert page.get_attribute("iframe", "title") == f"Puzzle: {HOSTILE}"
    expect(page.frame_locator("iframe").locator("h1")).to_have_text(HOSTILE)


@pytest.mark.parametrize(("scheme", "device"), [("light", PHONE), ("dark", {})], ids=["light phone", "dark desktop"])
def test_every_view_fits_the_screen_and_passes_axe(visit, report, playtested, scheme, device):
    played, entry, _ = playtested
    axe = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
    page = visit(report, color_scheme=scheme, **device)
    addresses = [f"{report}#/{view}" for view in ("", "first", "charts", "chart/link-4?step=3", "curation")]
    for address in [*addresses, f"{played}#/playtests", f"{played}#/chart/{entry.id}"]:
        page.goto(address)
        expect(page.locator(f"#{address.split('#/')[1].split('/')[0] or 'overview'}")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        found = page.evaluate("axe.run({ resultTypes: ['violations'] }).then(result => result.violations)")
        assert [(fault["id"], fault["nodes"][0]["html"][:120]) for fault in found] == [], address


def test_printing_gives_the_written_report_or_a_whole_sheet_on_white(visit, report):
    page = visit(report, color_scheme="dark", **PHONE)
    text = printed(page)
    assert "Overlap between grades" in text
    assert "It has the same clues as cove-1" in text
    assert "Reject" not in text

    page.goto(f"{report}#/charts?pack=mixed")
    expect(page.locator("#sheet .card")).to_have_count(10)
    text = printed(page)
    assert "Pack: Mixed" in text
    assert "Overlap between grades" not in text
    assert page.locator("#sheet .cw-board").count() == 10
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
