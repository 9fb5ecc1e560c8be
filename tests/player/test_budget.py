import gzip

from chartwright.player.site import Site
from chartwright.player.site_files import site_files


def test_the_code_and_styles_are_within_65_kb_gzipped():
    files = site_files(Site([]))
    assert sum(len(gzip.compress(files[name])) for name in ("player.js", "player.css", "service-worker.js")) <= 65_000
