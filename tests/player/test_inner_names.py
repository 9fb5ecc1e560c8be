import json
import re

from chartwright.packs import read_pack
from chartwright.player.exporting import site_files
from chartwright.player.server import create_app
from support.data import ROOT

FORMATS = ROOT / "tests" / "formats"


def test_no_name_that_the_bundle_shortens_is_a_key_of_what_is_stored_or_sent(tmp_path):
    listed = (ROOT / "scripts" / "inner-names.txt").read_text(encoding="utf-8")
    names = set(re.sub("#.*", "", listed).split())
    packs = [read_pack(FORMATS / "pack-v2.json")]
    texts = [text for name, text in site_files(packs).items() if not name.startswith("player.")]
    texts += [
        path.read_text("utf-8") for start in ("browser", "progress", "playtest") for path in FORMATS.glob(f"{start}*")
    ]
    texts.append(json.dumps(create_app(packs, tmp_path).openapi()["components"]))
    keys = set(re.findall(r'"(\w+)\\?":', "".join(texts)))
    assert {"refutation", "localOnly", "acknowledged"} <= keys
    assert names & keys == set()
