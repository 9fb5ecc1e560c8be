"""A chart's playtests, for its page."""

import statistics
from collections import Counter

from chartwright.validator.notations import Document

from ..playtests.charts import FEWEST_TESTERS, ChartPlay
from ..playtests.trouble import trouble_in
from ..wording import clock, counted, percent
from .facts import fact

_MOST_NEEDED_STEPS = 2


def play_document(play: ChartPlay) -> Document:
    chart, attempts = play.chart.entry.chart, play.attempts
    trouble = trouble_in(play.chart.entry, attempts)
    squares = [(row, column) for row in range(chart.height) for column in range(chart.width)]
    needed = sorted(trouble.stalls_before.items(), key=lambda item: -sum(item[1]))[:_MOST_NEEDED_STEPS]
    caution = f"Too little data to judge this chart: {counted(play.testers, 'tester')}, of the {FEWEST_TESTERS} needed."
    return {
        "facts": _play_facts(play),
        "caution": caution if play.testers < FEWEST_TESTERS else None,
        "comments": play.comments,
        "stalled": [round(trouble.stalled.get(square, 0), 1) for square in squares],
        "wrong": [trouble.wrong[square] for square in squares],
        "needed": [
            {"step": step, "text": f"{counted(len(stalls), 'stall')} here, {clock(sum(stalls))} in all."}
            for step, stalls in needed
        ],
    }


def _play_facts(play: ChartPlay) -> list[Document]:
    attempts, times = play.attempts, sorted(play.times.values())
    aside = len(play.every_attempt) - len(attempts)
    facts = [fact("Attempts", str(len(attempts)), f"and {aside} for practice or a glance" if aside else "")]
    if not attempts:
        return facts
    devices = Counter(attempt.device for attempt in attempts).most_common()
    spread = f"median of {len(times)}, from {clock(times[0])} to {clock(times[-1])}" if len(times) > 1 else ""
    return [
        *facts,
        fact("Completed", percent(play.solved / len(attempts)), f"{play.solved} of {len(attempts)}"),
        fact("Unaided time", clock(statistics.median(times)) if times else "No unaided solve", spread),
        fact(
            "Hint or check used",
            percent(play.aided / len(attempts)),
            f"{counted(sum(each.hints for each in attempts), 'hint')} in all",
        ),
        fact("Undos", f"{statistics.median(attempt.undos for attempt in attempts):g}", "median"),
        fact("Ratings", play.ratings or "None"),
        fact("Devices", ", ".join(f"{count} {device}" for device, count in devices)),
    ]
