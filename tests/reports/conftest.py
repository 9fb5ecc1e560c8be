import pytest

from chartwright.reports import write_report
from support.reports import mixed_pack, recipe_pack


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """The address of a report on twelve charts, of which made-1 and made-2 repeat cove-1 and cove-2."""
    folder = tmp_path_factory.mktemp("report")
    write_report([mixed_pack(), recipe_pack()], folder)
    return (folder / "index.html").as_uri()


@pytest.fixture
def visit(browser):
    """Opens an address in a fresh profile. A script error, or a request that leaves the disk, fails the test."""
    contexts, faults = [], []

    def open_page(address, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda sent: sent.url.startswith(("file:", "data:", "blob:")) or faults.append(sent.url))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
