"""Phone screenshots of hints drawn at random, to be checked from the pictures alone.

    python scripts/sample_hints.py PACK FOLDER [--count 100] [--seed 1] [--theme dark] [--skip ID ...]

It draws from the hard and expert steps of a pack's expert charts. Each hint is opened in the real player, on a board
marked up to its step. Every frame is saved, numbered and six to a sheet, without the page's header and buttons.
`drawn.tsv` says which chart and step each hint is, and on which sheet it starts.
"""

import argparse
import random
import shutil
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

from chartwright.packs import Entry, Pack, Shelf, read_packs
from chartwright.player import export_html
from chartwright.validator import Step

WIDTH, HEIGHT = 375, 667
HEADER, BUTTONS = 50, 58
"""Cut from the top and the bottom of each screenshot."""
COLUMNS, ROWS, LABEL, GAP = 3, 2, 20, 6


def up_to(entry: Entry, at: int) -> Entry:
    """The earlier steps are joined into one, so that a single hint marks the board up to the step."""
    earlier, step = entry.steps[:at], entry.steps[at]
    filled, empty = (sum((getattr(one, mark) for one in earlier), ()) for mark in ("filled", "empty"))
    lead_in = (Step("", "hard", "", filled, empty, ()),) if earlier else ()
    return replace(entry, id="it", steps=(*lead_in, step))


def screenshots(page: Page, entry: Entry, file: Path) -> Iterator[bytes]:
    export_html([Pack("sample", "Sample", (Shelf("sample", "Sample", (entry,)),))], file)
    page.goto(f"{file.as_uri()}#/chart/{entry.id}")
    hint, onward = page.get_by_role("button", name="Hint", exact=True), page.locator(".hint .primary")
    for control in (hint, onward, onward, hint) if len(entry.steps) > 1 else (hint,):
        control.dispatch_event("click")
        page.evaluate("document.activeElement.blur()")
    onward.wait_for()
    while True:
        yield page.screenshot(clip={"x": 0, "y": HEADER, "width": WIDTH, "height": HEIGHT - HEADER - BUTTONS})
        if onward.inner_text() == "Mark it":
            return
        onward.dispatch_event("click")


def save_sheet(frames: list[tuple[str, bytes]], file: Path) -> None:
    across, down = WIDTH + GAP, LABEL + HEIGHT - HEADER - BUTTONS
    sheet = Image.new("RGB", (COLUMNS * across - GAP, ROWS * down), "black")
    for place, (label, shot) in enumerate(frames):
        left, top = place % COLUMNS * across, place // COLUMNS * down
        ImageDraw.Draw(sheet).text((left + 4, top + 1), label, fill="white", font_size=15)
        sheet.paste(Image.open(BytesIO(shot)), (left, top + LABEL))
    sheet.save(file, compress_level=1)


def shown_steps(entry: Entry) -> range:
    """A chart whose empty squares need no mark is solved by its last shading, and no later step is ever a hint."""
    if entry.chart.genre != "chained-block":
        return range(len(entry.steps))
    return range(max((at + 1 for at, step in enumerate(entry.steps) if step.filled), default=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pack")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    parser.add_argument("--skip", nargs="*", default=[], metavar="ID")
    options = parser.parse_args()
    steps = [
        (entry, at)
        for pack in read_packs([options.pack])
        for entry in pack.entries
        if entry.grade == "expert" and entry.id not in options.skip
        for at in shown_steps(entry)
        if entry.steps[at].level in ("hard", "expert")
    ]
    drawn = random.Random(options.seed).sample(steps, min(options.count, len(steps)))
    options.folder.mkdir(parents=True, exist_ok=True)
    rows = ["hint\tchart\tstep\ttechnique\tframes\tsheet"]
    frames: list[tuple[str, bytes]] = []
    per_sheet = COLUMNS * ROWS
    with sync_playwright() as playwright, TemporaryDirectory() as scratch:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        page = browser.new_page(
            viewport={"width": WIDTH, "height": HEIGHT},
            is_mobile=True,
            has_touch=True,
            color_scheme=options.theme,
            reduced_motion="reduce",
        )
        page.add_init_script("localStorage.clear()")
        for number, (entry, at) in enumerate(drawn, 1):
            shots = list(screenshots(page, up_to(entry, at), Path(scratch, f"{number}.html")))
            row = number, entry.id, at + 1, entry.steps[at].technique, len(shots), len(frames) // per_sheet + 1
            rows.append("\t".join(map(str, row)))
            frames += [(f"Hint {number}, frame {nth} of {len(shots)}", shot) for nth, shot in enumerate(shots, 1)]
    for sheet, start in enumerate(range(0, len(frames), per_sheet), 1):
        save_sheet(frames[start : start + per_sheet], options.folder / f"{sheet:03}.png")
    (options.folder / "drawn.tsv").write_text("\n".join(rows) + "\n", encoding="utf-8")
    print(f"Saved {len(drawn)} of {len(steps)} hard and expert hints in {options.folder}.")


if __name__ == "__main__":
    main()
