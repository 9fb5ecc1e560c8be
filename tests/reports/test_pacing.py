import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from chartwright.packs import Pack, Shelf, read_pack
from chartwright.reports import write_report
from chartwright.reports.pacing import pace_of, shelf_pace
from chartwright.reports.review import Review
from chartwright.validator import Chart, Clue, Step
from support.reports import figure, mixed_pack, pack_of, recipe_pack

NOT_VARIED = "Not varied: that takes 3 designs, and none on more than half."
PLAIN = {"grade": "easy", "design": "no design", "ideaPercent": None, "opened": [], "jumpRate": 0}


def test_a_solve_along_a_strip_has_its_idea_its_what_ifs_and_its_jump():
    chart = Chart("island", 12, 1, (Clue((0, 0), 2), Clue((0, 11), 3)))
    solve = [("easy", 1, 2, 3), ("expert", 10), ("easy", 8, 9), ("expert", 7), ("hard", 4, 5, 6)]
    names = {"easy": "zero", "hard": "sum", "expert": "what-if"}
    steps = [Step(names[level], level, "", tuple((0, x) for x in columns), (), ()) for level, *columns in solve]
    assert pace_of(chart, "expert", steps) == {
        "grade": "expert",
        "design": "numbers 2,3",
        "motif": None,
        "symmetry": "both-mirrors",
        "leading": ["what-if"],
        "idea": "early",
        "ideaPercent": 30,
        "beforeIdea": 3,
        "opened": [3, 4],
        "marks": [1, 2, 3, 10, 9, 8, 7, 6, 5, 4],
        "landings": [3],
        "jumpRate": 10,
        "flow": "jumpy",
    }


@pytest.mark.parametrize(("before", "jumps", "said"), [(50, 9, ("late", "smooth")), (49, 10, ("early", "jumpy"))])
def test_half_way_is_late_and_nine_jumps_are_smooth(monkeypatch, before, jumps, said):
    monkeypatch.setattr("chartwright.reports.pacing.flow_of", lambda *_: (range(100), range(jumps), before, []))
    pace = pace_of(figure(1).chart, "hard", [])
    assert (pace["idea"], pace["flow"]) == said


@pytest.mark.parametrize(
    ("designs", "note"),
    [
        ("pair pair bar mirror", "Varied: 3 designs, and none on more than half."),
        ("mirror flip diagonal none", "Varied: 3 designs, and none on more than half."),
        ("mirror mirror mirror flip diagonal", NOT_VARIED),
        ("mirror flip none", NOT_VARIED),
        ("none none none", NOT_VARIED),
    ],
)
def test_a_shelf_is_varied_with_three_designs_and_none_on_more_than_half(designs, note):
    paces = [PLAIN | {"design": design.replace("none", "no design")} for design in designs.split()]
    assert shelf_pace(paces).variety == note


def test_medians_go_by_grade_and_leave_out_what_a_grade_lacks():
    experts = [
        PLAIN | {"grade": "expert", "ideaPercent": 20 * n, "opened": [9, n + 3][:n], "jumpRate": 2 * n}
        for n in (1, 2, 4)
    ]
    rows = [(grade, *row.values()) for grade, row in shelf_pace([*experts, PLAIN]).medians.items()]
    assert rows == [("easy", "–", "–", "–", "0"), ("expert", "40%", "2", "7", "4")]


def test_the_figures_are_those_that_floors_bound_in_the_first_edition_too():
    pack = read_pack("island-1")
    review = Review([replace(pack, shelves=(replace(pack.shelves[0], entries=pack.shelves[0].entries[-3:]),))])
    for placed, pace in review.paces.items():
        values = review.measured[placed].values
        assert pace["ideaPercent"] == round(100 * values["max_before_idea"])
        assert pace["jumpRate"] == round(values["max_jumps"], 1)
        assert (len(pace["opened"]), min(pace["opened"])) == (values["max_what_ifs"], values["min_what_if_squares"])


@pytest.mark.slow
def test_a_chart_shows_its_motif_and_leading_ideas_and_is_found_by_each(visit, tmp_path):
    pairs = Chart("island", 6, 6, tuple(Clue((y, x), 2) for y, x in [(0, 0), (0, 1), (3, 4), (3, 5), (5, 0), (5, 1)]))
    plain, *others = pack_of([figure(1, "hard", levels=levels) for levels in (["hard"], [], [])]).entries
    steps = tuple(Step(name, "hard", "", (), (), ()) for name in ("sum", "difference"))
    tied, summed = replace(others[0], chart=pairs, steps=steps), replace(others[1], steps=steps[:1])
    write_report([Pack("p", "P", (Shelf("s", "S", (plain, tied, summed)),))], tmp_path, player="none")
    page = visit(f"{(tmp_path / 'index.html').as_uri()}#/charts")
    for idea, ids in (("sum", ["c2", "c3"]), ("difference", ["c2"]), ("", ["c1", "c2", "c3"])):
        page.get_by_label("Leading idea").select_option(idea)
        expect(page.locator("#sheet .id")).to_have_text(ids)
    page.select_option("[name=motif]", "pair")
    page.locator("#sheet .preview").click()
    expect(page.locator(".pace dl")).to_contain_text(re.compile("Motif ?pair.*Leading idea ?sum and difference"))


@pytest.mark.slow
def test_a_shelfs_design_leads_to_its_charts_and_on_to_the_order_of_a_solve(visit, report):
    paces = {each.entry.id: pace for each, pace in Review([mixed_pack(), recipe_pack()]).paces.items()}
    few = [name for name, pace in paces.items() if name.startswith("link") and pace["design"] == "numbers 1,3,4"]
    page = visit(report)
    page.locator("#design-1 figure", has_text="Links").get_by_role("link", name=f"numbers 1,3,4 {len(few)}").click()
    expect(page.locator("#sheet .id")).to_have_text(few)

    page.get_by_role("link", name="Reset").click()
    expect(page.locator("#sheet .id")).to_have_count(len(paces))
    page.select_option("[name=idea]", "early")
    page.select_option("[name=sort]", "flow")
    assert page.url.endswith("#/charts?idea=early&sort=flow")
    early = [name for name, pace in paces.items() if pace["idea"] == "early"]
    early.sort(key=lambda name: paces[name]["jumpRate"])
    expect(page.locator("#sheet .id")).to_have_text(early)

    page.locator("#sheet .preview").last.click()
    pace = paces[early[-1]]
    expect(page.locator(".pace")).to_contain_text(f"early, after {pace['ideaPercent']}% of the blanks")
    expect(page.locator(".pace rect")).to_have_count(len(pace["marks"]))
    assert page.locator(".pace .jump").get_attribute("d").count("M") == 2 * len(pace["landings"])
