import re
import tomllib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chartwright.packs import Pack, Shelf, read_pack
from chartwright.packs.format import Work
from chartwright.packs.recipe.recipe import recipe_from_table
from chartwright.reports import write_report
from chartwright.reports.overview.advice import advise
from chartwright.reports.overview.summary import PackSummary
from chartwright.reports.overview.verdict import verdict_on
from chartwright.reports.plots import amount_axis, linear_axis
from chartwright.reports.review import Review
from chartwright.reports.wording import clock, percent
from support.reports import figure, mixed_pack, pack_of, recipe_pack


def summary_of(pack):
    return PackSummary(Review([pack]), 1)


def verdict_of(pack):
    return verdict_on(summary_of(pack))


def texts(verdict, status):
    return [check.text for check in verdict.checks if check.status == status]


def test_a_sound_pack_is_fit_to_publish_and_its_grades_are_called_a_model():
    middle = read_pack("chained-block-2").shelves[0].entries[:8]
    recipe = {
        "name": "made",
        "genre": "chained-block",
        "shelves": [{"name": "coves", "size": "6x6", "counts": {"easy": 8}}],
    }
    verdict = verdict_of(Pack("made", "Made", (Shelf("coves", "Coves", middle),), recipe=recipe))
    assert verdict.headline == "Fit to publish, though playtests have yet to confirm it"
    assert texts(verdict, "unknown") == ["whether times follow the model of effort. No playtests were given."]
    assert "No chart is thin, out of place or too alike." in texts(verdict, "pass")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["chained-block", "island"])
def test_the_published_packs_are_fit_to_publish_with_nothing_flagged(name):
    verdict = verdict_of(read_pack(name))
    assert verdict.headline == "Fit to publish, though playtests have yet to confirm it"
    assert {check.status for check in verdict.checks} == {"pass", "unknown"}
    assert "No chart is thin, out of place or too alike." in texts(verdict, "pass")


def test_with_under_eight_charts_of_a_grade_the_verdict_is_not_known():
    verdict = verdict_of(recipe_pack())
    assert (verdict.status, verdict.headline) == ("unknown", "Not known: 2 checks could not run")
    assert "whether any chart is out of place. That takes 8 charts of one size and grade." in texts(verdict, "unknown")
    assert "No chart is thin or too alike." in texts(verdict, "pass")


def test_an_imported_pack_gets_no_tick_for_floors_even_if_it_meets_the_published_ones():
    middle = read_pack("chained-block-2").shelves[0].entries[:8]
    verdict = verdict_of(Pack("imported", "Imported", (Shelf("easy", "Easy", middle),)))
    assert verdict.headline == "Not known: 2 checks could not run"
    assert "floor" not in " ".join(texts(verdict, "pass"))


def test_a_shelf_that_the_recipe_does_not_order_is_neither_ticked_nor_blamed():
    pack = recipe_pack()
    verdict = verdict_of(replace(pack, shelves=(*pack.shelves, mixed_pack().shelves[1])))
    assert "floor" not in " ".join(texts(verdict, "pass") + texts(verdict, "look"))
    assert texts(verdict, "unknown")[0].startswith("whether 5 of 7 charts are below a floor.")


def test_boards_too_small_to_compare_are_not_called_unlike():
    verdict = verdict_of(pack_of([figure(1, answer=("##.",) * 3)]))
    assert "whether any chart is too alike. That takes a board of 25 squares." in texts(verdict, "unknown")


def test_grades_are_not_said_to_stand_apart_while_a_pair_of_them_is_unmeasured():
    verdict = verdict_of(pack_of([*[figure(1)] * 5, *[figure(5, "medium")] * 5, figure(1, "hard")]))
    assert "stand apart" not in " ".join(texts(verdict, "pass"))
    assert "how far some of the grades overlap. That takes 5 charts of each." in texts(verdict, "unknown")


def test_a_pack_that_another_repeats_gets_no_tick_for_repeats():
    verdict = verdict_on(PackSummary(Review([recipe_pack(), mixed_pack()]), 1))
    assert texts(verdict, "look") == ["Another pack repeats 2 charts of this one."]


def test_a_floor_of_the_packs_own_recipe_is_worth_a_look():
    verdict = verdict_of(recipe_pack(max_number=8))
    assert verdict.status == "look"
    assert texts(verdict, "look") == ["1 chart is below a floor of the recipe."]


def test_the_published_floors_do_not_fail_a_pack_without_a_recipe():
    verdict = verdict_of(mixed_pack())
    assert not texts(verdict, "fail")
    assert "would miss a floor" in texts(verdict, "unknown")[0]


def test_a_short_shelf_and_an_old_ladder_are_pointed_out():
    short, old = texts(verdict_of(replace(recipe_pack({"easy": 3}), ladder=0)), "look")
    assert short == "Short of the recipe: Coves has 2 of 3 easy."
    assert "ladder 0" in old


def test_an_empty_pack_is_not_fit():
    assert verdict_of(Pack("none", "None", (Shelf("s", "S", ()),))).status == "fail"


def test_fill_is_plotted_against_the_recipes_floors():
    plot = summary_of(recipe_pack(min_filled=0.4, max_filled=0.7)).floor_plots[0]
    (row,) = plot.rows
    assert (plot.title, row.floor, row.ceiling) == ("Filled squares", 0.4, 0.7)
    assert (row.spread.least, row.spread.most) == (19 / 36, 20 / 36)
    assert plot.axis.low < 0.4 < 0.7 < plot.axis.high


def test_overlap_is_the_share_of_pairs_in_the_wrong_order_with_ties_as_half():
    easy = [figure(effort) for effort in (1, 2, 3, 5, 7)]
    hard = [figure(effort, "hard") for effort in (5, 6, 8, 9, 10)]
    (overlap,) = summary_of(pack_of(easy + hard)).overlaps
    assert (overlap.easier, overlap.harder, overlap.share) == ("easy", "hard", 2.5 / 25)


def test_a_technique_is_counted_once_a_chart_among_the_grades_that_allow_it():
    hard = [figure(2, "hard", levels=["hard", "hard", "medium"]), figure(3, "hard")]
    (mix,) = summary_of(pack_of([figure(1), *hard])).mixes
    uses = {use.technique.name: use for use in mix.uses}
    assert {first.entry.grade: share for first, share in uses["medium-technique"].shares.items()} == {"hard": 0.5}
    assert (uses["hard-technique"].users, uses["hard-technique"].share_of_steps) == (2, 4 / 7)
    assert "what-if" not in uses


def test_a_wide_mix_is_split_between_shelves_with_each_share_in_its_column():
    shelves = [[figure(1), figure(2, "hard", levels=["hard", level])] for level in ["hard"] * 6 + ["medium"]]
    (mix,) = summary_of(pack_of(*shelves)).mixes
    (use,) = (use for use in mix.uses if use.technique.name == "medium-technique")
    shares = [[use.shares.get(column[0]) for shelf in table for column in shelf] for table in mix.tables]
    assert shares == [[None, 0] * 6, [None, 1]]


def test_the_funnel_accounts_for_every_candidate_commonest_reason_first(tmp_path):
    write_report([recipe_pack()], tmp_path, player="none")
    outcomes = (tmp_path / "index.html").read_text(encoding="utf-8").partition("Outcome")[2].partition("</table>")[0]
    said = " ".join(re.sub("<.*?>", " ", outcomes).split())
    assert said == "Candidates Share stalls 748 75% min_filled 250 25% kept 2 &lt;1%"


def test_advice_points_out_a_floor_that_most_charts_are_pressed_against():
    pack = recipe_pack(max_clues=0.2)
    seven_clues = next(entry for entry in pack.entries if len(entry.chart.clues) == 7)
    crowded = replace(pack, shelves=(replace(pack.shelves[0], entries=(seven_clues,) * 12),))
    observations = [advice.observation for advice in advise(summary_of(crowded))]
    assert "100% of the charts on Coves are within a square of max_clues." in observations


def test_advice_follows_the_figures_and_its_settings_are_ones_that_a_recipe_takes():
    easy = [figure(effort) for effort in range(10, 22)]
    medium = [figure(effort, "medium", levels=["medium"]) for effort in range(11, 23)]
    recipe = recipe_pack(min_level_steps=1).recipe
    shelf = replace(pack_of(easy + medium).shelves[0], name="coves", work=Work({}, {"max_clues": 900, "stalls": 76}))
    pack = Pack("made", "Made", (shelf,), recipe=recipe)
    thin, blurred, rare, costly = advise(summary_of(pack))
    assert "12 thin charts" in thin.observation
    assert "easy and medium overlap by 42%" in blurred.observation
    assert "stranded (0 of 12 charts)" in rare.observation
    assert "max_clues drops 90%" in costly.observation

    for_shelf = tomllib.loads(f"{blurred.setting}\n{rare.setting}")["shelves"]
    shelves = [{"name": "coves", "size": "6x6", "counts": {"medium": 1}, **for_shelf}]
    changed = recipe_from_table({**recipe, **tomllib.loads(thin.setting), "shelves": shelves})
    assert changed.floors_for("coves", "medium").min_level_steps == 2
    assert changed.shelves[0].theme.needs


@given(st.lists(st.integers(0, 10**6).map(lambda tenths: tenths / 10), min_size=1, max_size=5))
def test_an_axis_holds_every_value_with_a_few_distinct_ticks(values):
    for axis in (linear_axis("", values), linear_axis("", values, whole=True), amount_axis("", values)):
        assert axis.low <= min(values) <= max(values) <= axis.high
        assert 2 <= len({text for _, text in axis.ticks}) == len(axis.ticks) <= 9
        assert (axis.at(axis.low), axis.at(axis.high)) == (0, 100)


@pytest.mark.parametrize(("share", "text"), [(0, "0%"), (0.001, "<1%"), (0.5, "50%"), (0.999, ">99%"), (1, "100%")])
def test_a_share_is_never_rounded_to_none_or_all(share, text):
    assert percent(share) == text


def test_times_read_as_on_a_clock():
    assert [clock(seconds) for seconds in (0, 59.6, 754, 3725)] == ["0:00", "1:00", "12:34", "1:02:05"]
