"""Two reports in one browser, on packs that share a name and charts, as a published pack and its sample do."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from chartwright.packs import Pack, write_pack
from chartwright.reports import write_report
from chartwright.studio import curate
from support.data import ROOT
from support.reports import mixed_pack

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, whole = tmp_path_factory.mktemp("reports"), mixed_pack()
    for name, pack in {"whole": whole, "part": Pack(whole.name, whole.title, whole.shelves[:1])}.items():
        write_report([pack], folder / name, player="none")
        write_pack(pack, folder / f"{name}.json")
    write_report([replace(whole, title="Rebuilt", shelves=whole.shelves[:1])], folder / "rebuilt", player="none")
    return folder


def address(folder, name, view):
    return f"{(folder / name / 'index.html').as_uri()}#/{view}"


def press(page, folder, name, *buttons):
    page.goto(address(folder, name, "charts"))
    for button in buttons:
        page.get_by_role("button", name=button).click()


def rejected(page, folder, name):
    page.goto(address(folder, name, "curation"))
    expect(page.locator("#curation")).to_be_visible()
    return sorted(page.locator("#rejected .id").all_inner_texts())


def test_each_report_has_its_own_packs_decisions_and_so_has_its_file(visit, folder, tmp_path):
    page = visit("data:,")
    press(page, folder, "whole", "Reject cove-1", "Reject cove-2")
    press(page, folder, "part", "Reject cove-3", "Star cove-1")
    assert rejected(page, folder, "whole") == rejected(page, folder, "rebuilt") == ["cove-1", "cove-2"]
    assert rejected(page, folder, "part") == ["cove-3"]
    with page.expect_download() as download:
        page.get_by_role("button", name="Save curation file").click()
    download.value.save_as(file := tmp_path / "c.json")
    assert len(list(curate(folder / "part.json", file, out=tmp_path / "part.json").entries)) == 4
    with pytest.warns(UserWarning, match="left as it is"):
        assert curate(folder / "whole.json", file, out=tmp_path / "whole.json") == mixed_pack()
    rejected(page, folder, "whole")
    page.locator("#curation-file").set_input_files(file)
    expect(page.locator("#curation-status")).to_contain_text("this report is on another pack")


def test_forgetting_is_for_one_pack_and_can_be_undone_even_later(visit, folder):
    page = visit("data:,")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, folder, "whole", "Reject link-1")
    press(page, folder, "part", "Reject cove-3")
    for _ in range(2):
        rejected(page, folder, "whole")
        rejected(page, folder, "part")
        page.get_by_role("button", name="Forget all decisions").click()
    assert (rejected(page, folder, "whole"), rejected(page, folder, "part")) == (["link-1"], [])
    press(page, folder, "part", "Reject cove-4")
    rejected(page, folder, "part")
    page.get_by_role("button", name="Undo forgetting").click()
    expect(page.locator("#rejected .count")).to_have_text("2")
    expect(page.locator("#undo-forget")).to_be_hidden()


def test_the_one_record_of_earlier_reports_is_where_each_pack_begins(visit, folder):
    page = visit(address(folder, "whole", ""))
    record = (ROOT / "tests/formats/report-decisions-1.json").read_text(encoding="utf-8")
    page.evaluate("text => localStorage.setItem('chartwright-report:curation', text)", record)
    press(page, folder, "part", "Star cove-1")
    assert (rejected(page, folder, "part"), rejected(page, folder, "whole")) == ([], ["cove-1"])
    expect(page.locator("#starred .id")).to_have_text(["cove-2"])


def test_two_tabs_on_one_pack_keep_each_others_decisions(visit, folder):
    first = visit(address(folder, "whole", "charts"))
    press(first.context.new_page(), folder, "whole", "Reject cove-1")
    first.get_by_role("button", name="Reject cove-2").click()
    assert rejected(first, folder, "whole") == ["cove-1", "cove-2"]


def test_a_first_reader_is_not_asked_about_an_earlier_report(visit, folder):
    page = visit(address(folder, "whole", "chart/cove-1"), viewport={"width": 1280, "height": 800})
    expect(page.locator("#chart h1")).to_have_text("cove-1")
    assert "earlier report" not in page.locator("main").inner_text()
    expect(page.locator("#chart .stage")).to_be_in_viewport(ratio=1)


def test_a_file_with_a_word_above_its_limit_is_not_opened(visit, folder):
    page = visit(address(folder, "whole", "curation"))
    text = json.dumps({"format": "chartwright-curation", "titles": {"mixed": "t" * 1001}})
    page.locator("#curation-file").set_input_files({"name": "c.json", "mimeType": "", "buffer": text.encode()})
    expect(page.locator("#curation-status")).to_contain_text("has 1,001 characters, and the limit is 1,000")
