"""Whatever cannot follow from the declaration of a floor or a theme key is held to it here."""

import inspect
import re

from chartwright.generator import generate
from chartwright.packs.recipe import THEME_KEYS
from chartwright.packs.recipe.designs import SYMMETRIES
from chartwright.studio.workbench.editor.drafts import StudioDraft
from support.data import ROOT


def test_generate_takes_every_theme_key():
    parameters = inspect.signature(generate).parameters
    assert {name: parameters[name].default for name in THEME_KEYS} == {
        name: key.default for name, key in THEME_KEYS.items()
    }


def test_the_studio_offers_every_theme_key_and_symmetry():
    assert [
        name for name in THEME_KEYS if name not in StudioDraft.model_fields and not hasattr(StudioDraft, name)
    ] == []
    page = (ROOT / "studio" / "workbench" / "index.html").read_text(encoding="utf-8")
    options = re.search(r'(?s)<select id="symmetry">.*?</select>', page)[0]
    assert re.findall('value="([^"]+)"', options) == list(SYMMETRIES)
