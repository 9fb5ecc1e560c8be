from contextlib import ExitStack

import pytest

from chartwright.player import export_site
from support.player import small_packs, visiting


@pytest.fixture(scope="session")
def small_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    export_site(small_packs(), folder)
    return folder / "index.html"


@pytest.fixture
def visit(browser, small_site):
    """Opens a fresh browser profile on a site, by default the small one."""
    with ExitStack() as stack:
        yield lambda index=small_site, **options: stack.enter_context(visiting(browser, index, **options))


@pytest.fixture
def tab(visit):
    return visit()
