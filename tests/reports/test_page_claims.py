"""The report's ticks, filters and links do what their labels say."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from chartwright.packs import Pack
from chartwright.reports import write_report
from support.reports import mixed_pack

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def namesakes(tmp_path_factory):
    """Two packs of one name, of a genre each, whose shelves share a name too."""
    folder = tmp_path_factory.mktemp("namesakes")
    packs = [Pack("imported", f"Week {n}", (replace(s, name="easy"),)) for n, s in enumerate(mixed_pack().shelves, 1)]
    write_report(packs, folder, player="none")
    return (folder / "index.html").as_uri()


def ids(page):
    return set(page.locator("#sheet .id").all_text_contents())


def techniques(steps):
    return {name for step in steps for name in (step.technique, *techniques(step.refutation))}


def test_a_check_that_did_not_run_has_no_tick_and_says_not_known(visit, namesakes):
    page = visit(f"{namesakes}#/first")
    ticked = " ".join(page.locator("#first .pass").all_text_contents())
    assert "Faulty" in ticked
    assert "Below a floor" not in ticked
    assert "Out of place" not in ticked
    expect(page.locator("#first .unknown")).to_contain_text(
        [f"Not known: whether any chart is {kind}." for kind in ("below a floor", "misgraded", "out of place")]
    )


def test_packs_and_shelves_of_one_name_are_each_offered(visit, namesakes):
    page = visit(f"{namesakes}#/charts")
    coves, links = ({entry.id for entry in shelf.entries} for shelf in mixed_pack().shelves)
    expect(page.locator("[name=shelf] option")).to_have_text(["All", "Coves (Week 1)", "Links (Week 2)"])
    page.locator("[name=shelf]").select_option(label="Coves (Week 1)")
    assert ids(page) == coves
    page.locator("[name=pack]").select_option(label="Week 2")
    assert (ids(page), page.locator("[name=shelf]").input_value()) == (set(), "imported/easy")
    page.locator("[name=shelf]").select_option("")
    assert ids(page) == links

    page.goto(namesakes)
    page.locator("#shelves-2").get_by_role("link", name="Links").click()
    expect(page.locator("[name=shelf] :checked")).to_have_text("Links")
    assert ids(page) == links


def test_the_technique_filter_offers_the_shelfs_own_and_sees_inside_what_ifs(visit, report):
    entries = mixed_pack().shelves[1].entries
    assert any(techniques(entry.steps) != {step.technique for step in entry.steps} for entry in entries)
    page = visit(f"{report}#/charts?shelf=links")
    offered = page.locator("[name=technique] option").all_text_contents()[1:]
    assert set(offered) == techniques(step for entry in entries for step in entry.steps)
    for name in offered:
        page.locator("[name=technique]").select_option(name)
        assert ids(page) == {entry.id for entry in entries if name in techniques(entry.steps)}


def test_an_effort_can_be_typed_digit_by_digit(visit, report):
    page = visit(f"{report}#/charts")
    page.get_by_label("Effort from").press_sequentially("12.05")
    assert page.url.endswith("?min=12.05")


def test_next_from_look_first_goes_through_the_findings_in_their_order(visit, report):
    page = visit(f"{report}#/first")
    expect(page.locator("#first .finding").first).to_be_visible()
    listed = page.locator("#first .finding").evaluate_all("findings => findings.map(each => each.dataset.id)")
    assert page.locator("[data-kind]").count() > 1
    page.locator("#first .preview").first.click()
    for number, chart in enumerate(listed, 1):
        expect(page.locator(".among")).to_have_text(f"Finding {number} of {len(listed)}")
        expect(page.locator("#chart h1")).to_have_text(chart)
        page.keyboard.press("n")
    page.get_by_role("link", name="To Look first").click()

    page.locator("#first .preview").nth(1).click()
    page.get_by_role("link", name="Next →").click()
    expect(page.locator("#chart h1")).to_have_text(listed[1])
