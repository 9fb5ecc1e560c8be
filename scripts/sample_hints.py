"""Phone screenshots of hard and expert hints drawn at random, to be checked from the pictures alone.

    python scripts/sample_hints.py PACK FOLDER [--count 40] [--seed 1] [--theme dark]

Each hint is opened in the real player, on a board marked up to its step. Its frames are saved side by side, as
01a.png, 01b.png and so on. `drawn.tsv` says which chart and step each one is.
"""

import argparse
import random
import shutil
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from chartwright.packs import Entry, Pack, Shelf, read_packs
from chartwright.player import export_html
from chartwright.validator import Step

WIDTH, HEIGHT, SCALE = 360, 640, 1.5
FRAMES_PER_PICTURE = 3
GAP = 12


def screenshots(page: Page, entry: Entry, at: int, file: Path) -> Iterator[bytes]:
    """The earlier steps are joined into one, so that a single hint marks the board up to the step."""
    earlier, step = entry.steps[:at], entry.steps[at]
    filled, empty = (sum((getattr(one, mark) for one in earlier), ()) for mark in ("filled", "empty"))
    lead_in = (Step("", "hard", "", filled, empty, ()),) if earlier else ()
    shelf = Shelf("sample", "Sample", (replace(entry, id="it", steps=(*lead_in, step)),))
    export_html([Pack("sample", "Sample", (shelf,))], file)
    page.goto(f"{file.as_uri()}#/chart/it")
    hint, onward = page.get_by_role("button", name="Hint", exact=True), page.locator(".hint .primary")
    for control in (hint, onward, onward, hint) if lead_in else (hint,):
        control.dispatch_event("click")
        page.evaluate("document.activeElement.blur()")
    onward.wait_for()
    yield page.screenshot()
    while onward.inner_text() != "Mark it":
        onward.dispatch_event("click")
        yield page.screenshot()


def save_joined(shots: list[bytes], stem: Path) -> None:
    for letter, start in zip(ascii_lowercase, range(0, len(shots), FRAMES_PER_PICTURE), strict=False):
        frames = [Image.open(BytesIO(shot)) for shot in shots[start : start + FRAMES_PER_PICTURE]]
        pitch = frames[0].width + GAP
        picture = Image.new("RGB", (pitch * len(frames) - GAP, frames[0].height), "gray")
        for place, frame in enumerate(frames):
            picture.paste(frame, (place * pitch, 0))
        picture.save(f"{stem}{letter}.png", compress_level=1)


def shown_steps(entry: Entry) -> range:
    """A chart whose empty squares need no mark is solved by its last shading, and no later step is ever a hint."""
    if entry.chart.genre != "chained-block":
        return range(len(entry.steps))
    return range(max((at + 1 for at, step in enumerate(entry.steps) if step.filled), default=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pack")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    options = parser.parse_args()
    steps = [
        (entry, at)
        for pack in read_packs([options.pack])
        for entry in pack.entries
        for at in shown_steps(entry)
        if entry.steps[at].level in ("hard", "expert")
    ]
    drawn = random.Random(options.seed).sample(steps, min(options.count, len(steps)))
    options.folder.mkdir(parents=True, exist_ok=True)
    rows = ["hint\tchart\tstep\ttechnique\tframes"]
    with sync_playwright() as playwright, TemporaryDirectory() as scratch:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        page = browser.new_page(
            viewport={"width": WIDTH, "height": HEIGHT},
            device_scale_factor=SCALE,
            is_mobile=True,
            has_touch=True,
            color_scheme=options.theme,
            reduced_motion="reduce",
        )
        page.add_init_script("localStorage.clear()")
        for number, (entry, at) in enumerate(drawn, 1):
            shots = list(screenshots(page, entry, at, Path(scratch, f"{number}.html")))
            save_joined(shots, options.folder / f"{number:02}")
            rows.append(f"{number:02}\t{entry.id}\t{at + 1}\t{entry.steps[at].technique}\t{len(shots)}")
    (options.folder / "drawn.tsv").write_text("\n".join(rows) + "\n", encoding="utf-8")
    print(f"Saved {len(drawn)} of {len(steps)} hard and expert hints in {options.folder}.")


if __name__ == "__main__":
    main()
