"""Whether a pack is fit to publish, check by check."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from chartwright.validator.results import LADDER_VERSION
from chartwright.validator.squares import spoken_list

from ..addresses import section_address
from ..findings.finding import Kind
from ..findings.placing import strays
from ..review import Review
from ..wording import counted, percent
from .summary import PackSummary

Status = Literal["pass", "look", "fail", "unknown"]
_MATTERS_OF_TASTE = (Kind.MISGRADED, Kind.THIN, Kind.OUT_OF_PLACE, Kind.ALIKE)


@dataclass(frozen=True)
class Check:
    status: Status
    text: str
    address: str | None = None


@dataclass(frozen=True)
class Verdict:
    status: Status
    headline: str
    checks: Sequence[Check]


def verdict_on(summary: PackSummary, review: Review, number: int) -> Verdict:
    """`number` is the pack's place in the report, which its sections are named by."""
    if not summary.charts:
        return Verdict("fail", "Nothing to publish", [Check("fail", "The pack holds no charts.")])
    checks = [
        _none_found(summary, Kind.FAULTY, "Every answer obeys the rules, and its steps arrive at it.", "faulty"),
        _none_found(summary, Kind.REPEAT, "No clues or answers repeat, even turned or mirrored.", "repeated"),
        _floors(summary, review, number),
        *_counts(summary, number),
        _rise(summary, number),
        _overlap(summary, number),
        _standouts(summary),
        *_ladder(summary),
        _playtests(summary, review),
    ]
    statuses = Counter(check.status for check in checks)
    if statuses["fail"]:
        return Verdict("fail", f"Not fit to publish: {counted(statuses['fail'], 'check')} failed", checks)
    if statuses["look"]:
        return Verdict("look", "Sound, but worth a look", checks)
    return Verdict("pass", "Fit to publish", checks)


def _none_found(summary: PackSummary, kind: Kind, praise: str, blame: str, status: Status = "fail") -> Check:
    if count := len(summary.findings[kind]):
        text = f"{counted(count, 'chart is', 'charts are')} {blame}."
        return Check(status, text, section_address(f"first-{kind.slug}", "first"))
    return Check("pass", praise)


def _floors(summary: PackSummary, review: Review, number: int) -> Check:
    if summary.recipe:
        praise = "Every chart meets the recipe’s floors on clues, fill and steps."
        # An editor may add a chart that misses a floor on purpose.
        return _none_found(summary, Kind.BELOW_FLOOR, praise, "below a floor of the recipe", "look")
    if missing := sum(bool(review.measured[placed].missed) for placed in summary.charts):
        text = f"There is no recipe. {counted(missing, 'chart')} would miss a floor of the published packs."
        return Check("unknown", text, section_address(f"floors-{number}"))
    return Check("pass", "There is no recipe, but every chart meets the published floors on clues, fill and steps.")


def _counts(summary: PackSummary, number: int) -> Iterator[Check]:
    if summary.recipe:
        held = Counter((placed.shelf.name, placed.entry.grade) for placed in summary.charts)
        short = [
            f"{shelf.title} has {held[shelf.name, grade]} of {count} {grade}"
            for shelf in summary.recipe.shelves
            for grade, count in shelf.counts.items()
            if held[shelf.name, grade] < count
        ]
        if short:
            yield Check("look", f"Short of the recipe: {'; '.join(short)}.", section_address(f"shelves-{number}"))
        else:
            yield Check("pass", "Every shelf has the charts that the recipe orders.")


def _rise(summary: PackSummary, number: int) -> Check:
    if uneven := [shelf.shelf.title for shelf in summary.shelves if strays(shelf.charts)]:
        text = f"Charts are out of rising order on {spoken_list(uneven)}."
        return Check("look", text, section_address(f"shelves-{number}"))
    return Check("pass", "Every shelf rises in grade, and within a grade in effort.")


def _overlap(summary: PackSummary, number: int) -> Check:
    worst = max(summary.overlaps, key=lambda overlap: overlap.share, default=None)
    if worst is None:
        return Check("unknown", "There are too few grades or charts to say how far the grades overlap.")
    if worst.is_wide:
        text = f"{worst.easier.capitalize()} and {worst.harder} overlap by {percent(worst.share)} ({worst.where})."
        return Check("look", text, section_address(f"grades-{number}"))
    overlap = f"overlap by {percent(worst.share)} at most" if worst.share else "do not overlap"
    return Check("pass", f"The grades stand apart: where measured, their efforts {overlap}.")


def _standouts(summary: PackSummary) -> Check:
    found = {kind: summary.findings[kind] for kind in _MATTERS_OF_TASTE if summary.findings[kind]}
    if not found:
        return Check("pass", "No chart is thin, out of place or too like another.")
    charts = len({finding.chart for findings in found.values() for finding in findings})
    kinds = ", ".join(f"{len(findings)} {kind.title.lower()}" for kind, findings in found.items())
    return Check("look", f"{counted(charts, 'chart stands', 'charts stand')} out: {kinds}.", "#/first")


def _ladder(summary: PackSummary) -> Iterator[Check]:
    if summary.pack.ladder != LADDER_VERSION:
        yield Check(
            "look",
            f"It was graded on ladder {summary.pack.ladder}, not on this version’s {LADDER_VERSION}. "
            "“chartwright verify” lists the grades that change.",
        )


def _playtests(summary: PackSummary, review: Review) -> Check:
    if review.play is None:
        return Check("unknown", "No playtests were given, so the grades rest on the model of effort.")
    shelves = [shelf for shelf in review.play.shelves if shelf.charts[0].chart.pack is summary.pack]
    conclusions = Counter(shelf.conclusion for shelf in shelves)
    of_shelves = f"of {counted(len(summary.shelves), 'shelf', 'shelves')}"
    if count := conclusions["disagrees"]:
        return Check("look", f"Solve times do not follow effort on {count} {of_shelves}.", "#/playtests")
    if count := conclusions["agrees"]:
        status: Status = "pass" if count == len(summary.shelves) else "unknown"
        return Check(status, f"Playtests bear out the order of effort on {count} {of_shelves}.", "#/playtests")
    return Check("unknown", "There is too little playtest data to confirm the model of effort.", "#/playtests")
