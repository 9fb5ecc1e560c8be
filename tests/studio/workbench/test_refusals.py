"""Bad input gets its cause, in the page's words."""

import json
import mimetypes

import pytest

from chartwright.studio.workbench.editor.drafts import StudioDraft
from chartwright.studio.workbench.editor.offers import offers
from chartwright.validator import BudgetError, InputError
from support.data import ROOT
from support.studio import SEVERAL, SOUND, draft_of
from support.studio_jobs import pieces_of
from support.studio_routes import Curator, started_studio

pytestmark = pytest.mark.usefixtures("no_workers")

HALF, PNG = "Spit \ud83c", (ROOT / "docs" / "images" / "studio-one.png").read_bytes()


@pytest.fixture(scope="module")
def curator(tmp_path_factory, source):
    return Curator(tmp_path_factory.mktemp("out"), source)


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("pack/add", {"chart": SOUND[4], "shelf": " "}, "a title cannot be blank."),
        ("pack/add", {"chart": SOUND[4], "shelf": "\u200b"}, "a title cannot be blank."),
        ("pack/add", {"chart": SOUND[4], "shelf": HALF}, "the shelf is not UTF-8 text"),
        ("pack/add", {"chart": SEVERAL, "shelf": "far"}, "Repair, in the editor, can"),
        ("pack/words", {"chart": SOUND[0], "name": HALF}, "the name is not UTF-8 text"),
        ("pack/move", {"chart": SOUND[0], "by": None}, "must be a valid integer."),
        ("pack/start", {"title": HALF}, "the title is not UTF-8 text"),
        ("pack/start", {"title": "\u200b"}, "a title cannot be blank."),
        ("pack/heading", {"title": ""}, "a title cannot be blank."),
        ("pack/heading", {"shelf": "far", "title": "near"}, "already a shelf named"),
        ("drafts/save", {"draft": draft_of(SEVERAL, name=HALF)}, "the name is not UTF-8 text"),
        ("drafts/save", {"draft": draft_of(SEVERAL, needs=[HALF])}, "is not UTF-8 text"),
        ("drafts/save", {"draft": draft_of(SEVERAL, clues=[10**6] * 36)}, "the clues must be less than or equal to"),
        ("prepare", {"draft": draft_of(SEVERAL, width=51)}, "the width must be less than or equal to 50."),
    ],
)
def test_a_field_is_refused_in_plain_words_and_nothing_changes(curator, route, body, cause):
    before = curator.pack
    response = curator.client.post(
        f"/api/{route}", params=curator.query, content=json.dumps(body), headers={"Content-Type": "application/json"}
    )
    assert (response.status_code, cause in response.json()["error"]) == (400, True), response.text
    assert (curator.pack, curator.client.get("/api/drafts").json()["drafts"]) == (before, [])


@pytest.mark.parametrize(
    ("route", "cure"), [("read/picture", "a grid of #"), ("read/chart", "pzprv3"), ("pack/take-in", "curation file")]
)
def test_an_image_is_refused_as_what_it_is(curator, route, cure):
    error = curator.client.post(f"/api/{route}?name=heart.png&genre=island&pack={curator.id}", content=PNG).json()[
        "error"
    ]
    assert (error.startswith("heart.png is not a text file."), cure in error, "UTF-8" in error) == (True, True, False)


def test_stored_drafts_with_half_a_character_leave_the_list_working(tmp_path):
    (tmp_path / "drafts").mkdir()
    for stem, fields in {"named": {"name": HALF}, "themed": {"needs": [HALF]}, "odd": {HALF: 1}}.items():
        draft = {"format": "chartwright-draft", "version": 1} | draft_of(SEVERAL, **fields)
        (tmp_path / "drafts" / f"{stem}.json").write_text(json.dumps(draft), encoding="utf-8")
    listing = started_studio(tmp_path).get("/api/drafts").json()
    assert {item["id"]: item["draft"]["name"] for item in listing["drafts"]} == {"named": "Spit ?"}
    assert sorted(problem.partition(".json")[0].rpartition("/")[2] for problem in listing["problems"]) == [
        "odd",
        "themed",
    ]


def test_scripts_are_served_as_scripts_whatever_the_system_says(tmp_path, monkeypatch):
    mimetypes.init()
    for ending in (".js", ".css"):
        monkeypatch.setitem(mimetypes.types_map, ending, "text/plain")
    client = started_studio(tmp_path)
    paths = ("/static/workbench.js", "/play/player.js", "/static/workbench.css")
    types = [client.get(path).headers["content-type"].partition(";")[0] for path in paths]
    assert types == ["text/javascript", "text/javascript", "text/css"]


def test_saving_and_exporting_leave_other_files_as_they_are(tmp_path, source):
    theirs = [tmp_path / "packs" / "own.json", tmp_path / "sites" / "own-2" / "index.html"]
    for path in theirs:
        path.parent.mkdir(parents=True)
        path.write_text("Mine", encoding="utf-8")
    curator = Curator(tmp_path, source)
    assert curator.do("save")["pack"]["target"] == str(tmp_path / "packs" / "own-2.json")
    refusal = f"{theirs[1]} is not a Chartwright player, and is left as it is. Move it away, and try again."
    assert curator.refusal("export") == refusal
    assert [path.read_text(encoding="utf-8") for path in theirs] == ["Mine", "Mine"]


def test_an_exported_page_that_was_edited_is_kept(tmp_path, source):
    curator, page = Curator(tmp_path, source), tmp_path / "sites" / "own" / "index.html"
    curator.do("export")
    page.write_bytes(edited := page.read_bytes().replace(b"<body", b"<!-- mine --><body"))
    assert curator.do("export")["kept"] == [f"{page}.1.bak"]
    assert page.with_name("index.html.1.bak").read_bytes() == edited


@pytest.mark.slow
@pytest.mark.parametrize(
    ("grade", "fields", "advice"),
    [
        (None, {"paint": "#" + "-" * 35}, "You could untick “The answer must show my paint”."),
        ("hard", {"pinned": [0]}, "You could take off some pins or choose “at any grade”."),
        (None, {"symmetry": "mirror"}, "You could ask less under Theme."),
        (None, {}, "Change a clue, or ask again for a new search."),
    ],
)
def test_a_failed_repair_names_the_controls_that_would_help(monkeypatch, grade, fields, advice):
    monkeypatch.setattr("chartwright.generator.repairs.repairing.work_budget", lambda _: -10)
    with pytest.raises(BudgetError) as failure:
        pieces_of(offers, StudioDraft(**draft_of(SEVERAL, **fields)), grade, 0)
    assert str(failure.value).rpartition(". ")[2] == advice


def test_pins_that_break_a_rule_are_refused_before_any_search(monkeypatch):
    monkeypatch.setattr("chartwright.generator.repairs.repairing.work_budget", lambda _: -10)
    with pytest.raises(InputError, match="clues at A1 and B1, side by side"):
        pieces_of(offers, StudioDraft(**draft_of("chainedb/6/6/33zt", pinned=[0, 1])), None, 0)


@pytest.mark.slow
def test_paint_that_is_plainly_impossible_is_called_paint():
    draft = StudioDraft(**draft_of(SEVERAL, paint="#-----" + "." * 6 + "-" * 23 + "#"))
    with pytest.raises(InputError, match=r"^the picture's water cuts .* The picture is your paint\.$"):
        pieces_of(offers, draft, None, 0)
