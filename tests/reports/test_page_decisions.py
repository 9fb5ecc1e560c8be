"""Decisions in the report: presses, files in and out, and what the browser keeps."""

import json
from functools import reduce

import pytest
from playwright.sync_api import expect

from chartwright.packs.curation import Addition, Curation, merged, read_curations
from support.presses import double_press, hold
from support.reports import SHELVES

pytestmark = pytest.mark.slow

COVE, LINK, OWN = SHELVES["coves"]["cove-3"], SHELVES["links"]["link-1"], "island/3/2/2k"


def open_file(page, encoding="utf-8", **keys):
    """Returns what the page says of it."""
    text = json.dumps({"format": "chartwright-curation", **keys}, ensure_ascii=False)
    status = page.locator("#curation-status")
    status.evaluate("status => status.replaceChildren()")
    file = {"name": "c.json", "mimeType": "application/json", "buffer": text.encode(encoding)}
    page.locator("#curation-file").set_input_files(file)
    expect(status).to_contain_text("c.json")
    return status.text_content()


def saved(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save curation file").click()
    return reduce(merged, read_curations(download.value.path()), Curation())


def test_a_file_with_empty_lists_takes_nothing_from_the_one_before(visit, report):
    page = visit(f"{report}#/curation")
    open_file(page, rejected=[LINK], names={COVE: "Light"}, order=[COVE], added=[{"chart": OWN, "shelf": "coves"}])
    open_file(page, starred=[LINK], names={}, order=[], added=[])
    assert saved(page) == Curation((LINK,), (), (Addition(OWN, "coves"),), {COVE: "Light"}, (COVE,))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"reject": [COVE]}, "unknown key 'reject'"),
        ({"rejected": ["island/6/6/h4g5"]}, "cut short"),
        ({"names": {COVE: "L’île"}, "encoding": "cp1252"}, "not UTF-8"),
    ],
)
def test_a_file_that_curate_would_refuse_is_not_opened(visit, report, keys, cause):
    page = visit(f"{report}#/curation")
    assert cause in open_file(page, **keys)
    assert saved(page) == Curation()


def test_another_packs_added_chart_is_shown_and_one_double_click_removes_only_it(visit, report):
    page = visit(f"{report}#/curation")
    open_file(page, added=[{"chart": OWN, "shelf": "reefs"}], names={COVE: "Light"})
    first = page.locator("#other-decisions li").first
    expect(first).to_contain_text(f"Add {OWN} to the shelf reefs. Mixed has no such shelf")
    double_press(page, first.get_by_role("button"))
    assert saved(page) == Curation(names={COVE: "Light"})


def test_every_decision_that_no_card_shows_is_listed_and_can_be_removed(visit, report):
    page = visit(f"{report}#/curation")
    words = {"notes": {COVE: "Hm."}, "authors": {COVE: ""}, "titles": {"mixed": "T"}}
    open_file(page, rejected=[OWN, LINK], order=[COVE, LINK], shelf_order=["mixed/links"], **words)
    removers = page.locator("#other-decisions button")
    expect(removers).to_have_count(6)
    for _ in range(6):
        removers.first.dispatch_event("click")
    assert saved(page) == Curation(rejected=(LINK,))


def test_a_record_that_an_earlier_report_spoiled_keeps_its_decisions_and_says_what_is_left_out(visit, report):
    record = {"format": "chartwright-curation", "version": 1, "starred": [], "rejected": [LINK], "reject": [COVE]}
    page = visit(f"{report}#/curation")
    page.evaluate("text => localStorage.setItem('chartwright-report:curation', text)", json.dumps(record))
    page.reload()
    assert saved(page) == Curation(rejected=(LINK,))
    expect(page.locator("#left-out")).to_contain_text(f'"reject":["{COVE}"]')


def test_a_held_key_and_a_double_press_each_decide_once(visit, report):
    page = visit(f"{report}#/chart/link-1", has_touch=True)
    decision = page.locator(".chart-head .decide")
    expect(decision).to_be_visible()
    hold(page, "x", repeats=3)
    assert decision.get_attribute("data-decision") == "rejected"
    double_press(page, page.get_by_role("button", name="Star link-1"))
    assert decision.get_attribute("data-decision") == "starred"
    double_press(page, page.get_by_role("button", name="Reject link-1"), touch=True)
    assert decision.get_attribute("data-decision") == "rejected"


def test_the_keys_work_on_a_keyboard_of_another_script(visit, report):
    page = visit(f"{report}#/chart/link-1")
    page.locator("#chart h1").dispatch_event("keydown", {"key": "ч", "code": "KeyX"})
    assert page.locator(".chart-head .decide").get_attribute("data-decision") == "rejected"


def test_a_double_press_skips_no_chart_but_steps_twice_in_a_replay(visit, report):
    page = visit(f"{report}#/chart/cove-1?sort=id")
    double_press(page, page.get_by_role("link", name="Next →"))
    expect(page.locator("#chart h1")).to_have_text("cove-2")
    double_press(page, page.get_by_role("button", name="Next step"))
    expect(page.locator(".position")).to_contain_text("Step 2 of")
