import gzip

import pytest

from chartwright.player.site import Site
from chartwright.player.site_files import site_files


@pytest.mark.parametrize("served", [False, True])
def test_the_code_and_styles_are_within_65_kb_gzipped(served):
    files = site_files(Site([]), served=served)
    assert sum(len(gzip.compress(files[name])) for name in ("player.js", "player.css", "service-worker.js")) <= 65_000
