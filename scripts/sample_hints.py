"""Phone screenshots of hard and expert hints drawn at random, to be checked from the pictures alone.

    python scripts/sample_hints.py PACK FOLDER [--count 40] [--seed 1] [--theme dark]

Each hint is opened in the real player, on a board marked up to its step. Its frames are saved side by side, as
01a.png, 01b.png and so on. `drawn.tsv` says which chart and step each one is.
"""

import argparse
import base64
import random
import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from chartwright.packs import Entry, Pack, Shelf, read_packs
from chartwright.player import export_html

WIDTH, HEIGHT, SCALE = 360, 640, 2
FRAMES_PER_PICTURE = 3
GAP = 8

# By the click that a screen reader sends.
MARK = """moves => {
    const cells = document.querySelectorAll("[role=gridcell]");
    const tools = [...document.querySelectorAll(".tools button")];
    for (const [tool, square] of moves) { tools[tool].click(); cells[square].click(); }
}"""


def screenshots(page: Page, entry: Entry, step: int, file: Path) -> Iterator[bytes]:
    export_html([Pack("sample", "Sample", (Shelf("sample", "Sample", (replace(entry, id="it"),)),))], file)
    page.goto(f"{file.as_uri()}#/chart/it")
    page.wait_for_selector("[role=gridcell]")
    moves = [
        (tool, row * entry.chart.width + column)
        for earlier in entry.steps[:step]
        for tool, squares in enumerate((earlier.filled, earlier.empty))
        for row, column in squares
    ]
    page.evaluate(MARK, moves)
    page.evaluate("document.activeElement.blur()")
    page.get_by_role("button", name="Hint").dispatch_event("click")
    onward = page.locator(".hint .primary")
    onward.wait_for()
    yield page.screenshot()
    while onward.inner_text() != "Mark it":
        onward.dispatch_event("click")
        yield page.screenshot()


def save_joined(browser: Browser, shots: list[bytes], stem: Path) -> None:
    page = browser.new_page(
        device_scale_factor=SCALE, viewport={"width": FRAMES_PER_PICTURE * (WIDTH + GAP), "height": HEIGHT}
    )
    for letter, start in zip(ascii_lowercase, range(0, len(shots), FRAMES_PER_PICTURE), strict=False):
        images = "".join(
            f'<img width={WIDTH} src="data:image/png;base64,{base64.b64encode(shot).decode()}">'
            for shot in shots[start : start + FRAMES_PER_PICTURE]
        )
        page.set_content(f'<body style="margin:0;display:flex;gap:{GAP}px;width:fit-content;background:#777">{images}')
        page.locator("body").screenshot(path=f"{stem}{letter}.png")
    page.close()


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
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        for number, (entry, at) in enumerate(drawn, 1):
            page = browser.new_page(
                viewport={"width": WIDTH, "height": HEIGHT},
                device_scale_factor=SCALE,
                is_mobile=True,
                has_touch=True,
                color_scheme=options.theme,
                reduced_motion="reduce",
            )
            shots = list(screenshots(page, entry, at, Path(scratch, f"{number}.html")))
            page.close()
            save_joined(browser, shots, options.folder / f"{number:02}")
            rows.append(f"{number:02}\t{entry.id}\t{at + 1}\t{entry.steps[at].technique}\t{len(shots)}")
    (options.folder / "drawn.tsv").write_text("\n".join(rows) + "\n", encoding="utf-8")
    print(f"Saved {len(drawn)} of {len(steps)} hard and expert hints in {options.folder}.")


if __name__ == "__main__":
    main()
