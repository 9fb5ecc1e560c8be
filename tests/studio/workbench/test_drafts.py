import json
import shutil

import pytest

from chartwright.studio.workbench.editor.drafts import Drafts, StudioDraft, read_draft
from chartwright.studio.workbench.editor.orders import floors_of, theme_of
from chartwright.validator import InputError
from support.data import ROOT
from support.pictures import drawn_chart
from support.studio import SOUND, draft_of

SAMPLE = ROOT / "tests" / "formats" / "draft-1.json"
FIRST, SECOND = (StudioDraft(**draft_of(link)) for link in SOUND[:2])


def listed(drafts):
    return {item["id"]: StudioDraft(**item["draft"]) for item in drafts.listing()["drafts"]}


def test_a_draft_of_version_1_opens():
    draft = read_draft(SAMPLE)
    assert draft.chart() == drawn_chart("island", "2 . . \n . . ?")
    assert draft.picture() == ["###", ".??"]
    assert draft.pinned == [0, 4]
    assert (draft.name, draft.symmetry, draft.needs, draft.avoids) == ("Spit", "half-turn", ["only-exit"], ["zero"])
    assert (draft.wanted, draft.numbers, draft.unknowns, draft.floors) == ([], "", None, "")


def test_a_draft_of_version_2_opens_with_its_order():
    draft = read_draft(SAMPLE.with_name("draft-2.json"))
    theme = theme_of(draft)
    assert (theme.symmetry, theme.numbers, theme.unknowns, theme.layout) == ("flip", (2, 3), 1, ("2 * o", "* . *"))
    assert floors_of(draft) == {"max_jumps": 9, "touch_borders": False}
    assert (theme.motif, theme.best_of, theme.prefer, theme.plain) == (None, None, None, False)


def test_a_draft_of_version_3_opens_with_its_motif_and_is_written_back_the_same(tmp_path):
    theme = theme_of(draft := read_draft(sample := SAMPLE.with_name("draft-3.json")))
    assert (theme.motif, theme.needs, theme.best_of, theme.prefer) == ("o.o/.o.", ("only-exit:3",), 20, "flow")
    saved = Drafts(tmp_path).save(draft, None, None)
    assert (tmp_path / f"{saved['id']}.json").read_bytes() == sample.read_bytes()


def test_retired_techniques_become_their_successors_as_a_draft_is_read(tmp_path):
    stored = json.loads(SAMPLE.read_bytes()) | {"needs": ["passage"], "avoids": ["common-footprint", "zero"]}
    (tmp_path / "old.json").write_text(json.dumps(stored), encoding="utf-8")
    theme = theme_of(read_draft(tmp_path / "old.json"))
    assert (theme.needs, theme.avoids) == (("stranded",), ("zero", "bottleneck", "elbow", "walled-in", "either-way"))


def test_an_edit_replaces_its_own_file(tmp_path):
    drafts = Drafts(tmp_path)
    saved = drafts.save(FIRST, None, None)
    drafts.save(SECOND, saved["id"], saved["revision"])
    assert listed(drafts) == {saved["id"]: SECOND}


def test_edits_from_two_tabs_are_both_kept(tmp_path):
    drafts = Drafts(tmp_path)
    saved = drafts.save(FIRST, None, None)
    drafts.save(SECOND, saved["id"], saved["revision"])
    renamed = FIRST.model_copy(update={"name": "Île"})
    copy = drafts.save(renamed, saved["id"], saved["revision"])
    assert listed(drafts) == {saved["id"]: SECOND, copy["id"]: renamed}
    with pytest.raises(InputError, match="has changed"):
        drafts.delete(saved["id"], saved["revision"])
    drafts.delete(copy["id"], copy["revision"])
    assert listed(drafts) == {saved["id"]: SECOND}


def test_an_id_is_never_a_path(tmp_path):
    neighbour = Drafts(tmp_path).save(FIRST, None, None)
    Drafts(tmp_path / "drafts").save(SECOND, f"../{neighbour['id']}", neighbour["revision"])
    assert listed(Drafts(tmp_path)) == {neighbour["id"]: FIRST}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 4}, "format version 4"),
        ({"format": "chartwright-pack"}, "not a draft"),
        ({"width": 4}, "must each have 8 squares"),
        ({"pinned": [6]}, "from 0 to 5"),
        ({"wanted": [6]}, "from 0 to 5"),
        ({"genre": "sudoku"}, "the genre must be"),
        ({"paint": "xxxxxx"}, "paint"),
        (None, "not JSON"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_left_alone(tmp_path, change, cause):
    shutil.copy(SAMPLE, tmp_path)
    text = json.dumps(json.loads(SAMPLE.read_bytes()) | change) if change else "{"
    (tmp_path / "odd.json").write_text(text, encoding="utf-8")
    listing = Drafts(tmp_path).listing()
    assert [item["id"] for item in listing["drafts"]] == ["draft-1"]
    (problem,) = listing["problems"]
    assert "odd.json" in problem
    assert cause in problem
    assert (tmp_path / "odd.json").read_text(encoding="utf-8") == text
