"""Run this to remake the pictures in docs/studio.md. It goes through that page's walk-through."""

import io
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
ANSWER = "###.####/#.###..#/#.#...##/##.##.##/...#####/..###.##/..###.##/...##.##"
CLUES = "E1 C2 C3 H3 B4 E4 G4 E5 H5 C6 D6 E6 D7 E8"
OTHERS = {
    "The Lighthouse": "island/8/8/t5l58j3n6g7i6g33i3g6g0m2h",
    "Low Water": "island/8/8/h3o8l7l6k5h7g1j4h4h3h2j2h1j",
    "Skerries": "island/8/8/j01i6l2h4g2g6o5g4i4l9k9l1j",
    "The Narrows": "island/8/8/1l5j7g7g6i5h3p8t7h2i5g5h3h",
    "Far Shore": "island/8/8/o7k2h5l5j7j1g4g4l3g9h3g5n3g",
}


def walk_through(studio, setter):
    def photograph(name):
        setter.page.mouse.move(0, 0)
        picture = Image.open(io.BytesIO(setter.page.screenshot())).convert("RGB")
        (ROOT / "docs" / "images").mkdir(exist_ok=True)
        picture.quantize(256, Image.Quantize.FASTOCTREE).save(
            ROOT / "docs/images" / f"studio-{name}.png", optimize=True
        )

    setter.page.get_by_label("Draft name").fill("Smugglers’ Cove")
    setter.keys("Enter")
    for row in ANSWER.split("/"):
        setter.keys(" Right ".join(row) + " Down" + " Left" * len(row))
    setter.keys("c")
    setter.click(CLUES)
    setter.verdict("several")
    photograph("paint")
    setter.press("Clear the paint")
    setter.keys("n")
    photograph("several")
    setter.keys("p")
    setter.click("E1")
    setter.keys("n r")
    setter.offers()
    setter.page.locator("#offers li").last.scroll_into_view_if_needed()
    photograph("repair")
    setter.press("Apply")
    setter.verdict("one")
    setter.keys("] " * 9)
    setter.page.evaluate("scrollTo(0, 0)")
    photograph("one")
    setter.keys("a")
    setter.press("Add")
    setter.sees("on the shelf", "#notice")
    for name, chart in OTHERS.items():
        studio.decide("add", chart=chart, shelf="Island 8×8", name=name)
    setter.go("Pack")
    setter.sees("6 charts")
    setter.page.get_by_role("option", name="Smugglers").click()
    setter.keys("s")
    setter.press("Export site")
    setter.sees("Play the site")
    photograph("pack")


def main():
    # As under pytest.
    sys.path[0] = str(ROOT / "tests")
    from support.studio import running_studio, setting

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program)
        with (
            running_studio("chartwright-studio", cwd=folder) as studio,
            setting(browser, studio, viewport={"width": 1200, "height": 740}) as setter,
        ):
            walk_through(studio, setter)


if __name__ == "__main__":
    main()
