"""Whether a pack is fit to publish, check by check."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from chartwright.validator.chart import LADDER_VERSION, spoken_list

from ..addresses import section_address
from ..findings.finding import FindingKind
from ..findings.placing import strays
from ..review import Review
from ..wording import counted, percent
from .efforts import FEWEST_TO_COMPARE
from .summary import PackSummary

Status = Literal["pass", "look", "fail", "unknown"]
_SEEN_WITHOUT_PLAY = (FindingKind.THIN, FindingKind.OUT_OF_PLACE, FindingKind.ALIKE)
_MATTERS_OF_TASTE = (FindingKind.MISGRADED, *_SEEN_WITHOUT_PLAY)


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
        _none_found(summary, FindingKind.FAULTY, "Every answer obeys the rules, and its steps arrive at it.", "faulty"),
        _repeats(summary, review),
        *_floors(summary, review, number),
        *_counts(summary, number),
        _rise(summary, number),
        *_overlap(summary, number),
        *_standouts(summary, review),
        *_ladder(summary),
    ]
    playtests = _playtests(summary, review)
    # Most packs are judged before anyone has played them, so the want of playtests only qualifies the headline.
    unknown = any(check.status == "unknown" for check in checks)
    checks.append(playtests)
    statuses = Counter(check.status for check in checks)
    not_run = f"{counted(statuses['unknown'], 'check')} could not run"
    if statuses["fail"]:
        return Verdict("fail", f"Not fit to publish: {counted(statuses['fail'], 'check')} failed", checks)
    if statuses["look"]:
        return Verdict("look", "Sound, but worth a look" + (f"; {not_run}" if unknown else ""), checks)
    if unknown:
        return Verdict("unknown", f"Not known: {not_run}", checks)
    unconfirmed = ", though playtests have yet to confirm it" if playtests.status == "unknown" else ""
    return Verdict("pass", f"Fit to publish{unconfirmed}", checks)


def _none_found(summary: PackSummary, kind: FindingKind, praise: str, blame: str, status: Status = "fail") -> Check:
    if count := len(summary.findings[kind]):
        text = f"{counted(count, 'chart is', 'charts are')} {blame}."
        return Check(status, text, section_address(f"first-{kind.slug}", "first"))
    return Check("pass", praise)


def _repeats(summary: PackSummary, review: Review) -> Check:
    """A repeat is held against the later chart, but the earlier one's pack cannot be said to have none."""
    copied = {
        each.beside for each in review.by_kind[FindingKind.REPEAT] if each.beside and each.beside.pack is summary.pack
    }
    if copied and not summary.findings[FindingKind.REPEAT]:
        text = f"Another pack repeats {counted(len(copied), 'chart')} of this one."
        return Check("look", text, section_address(f"first-{FindingKind.REPEAT.slug}", "first"))
    return _none_found(summary, FindingKind.REPEAT, "No clues or answers repeat, even turned or mirrored.", "repeated")


def _floors(summary: PackSummary, review: Review, number: int) -> Iterator[Check]:
    unknown = review.not_known(FindingKind.BELOW_FLOOR, summary.charts)
    if summary.findings[FindingKind.BELOW_FLOOR] or not unknown:
        praise = "Every chart meets the recipe’s floors on clues, fill and steps."
        # An editor may add a chart that misses a floor on purpose.
        yield _none_found(summary, FindingKind.BELOW_FLOOR, praise, "below a floor of the recipe", "look")
    if unknown:
        unordered = review.unchecked[FindingKind.BELOW_FLOOR].intersection(summary.charts)
        if missing := sum(bool(review.measured[placed].missed) for placed in unordered):
            unknown += f" {counted(missing, 'chart')} would miss a floor of the published packs."
        yield Check("unknown", unknown, section_address(f"floors-{number}"))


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


def _overlap(summary: PackSummary, number: int) -> Iterator[Check]:
    """A pack of one grade has nothing to overlap."""
    address = section_address(f"grades-{number}")
    worst = max(summary.overlaps, key=lambda overlap: overlap.share, default=None)
    unmeasured = any(each.unmeasured for each in summary.comparisons) or (not worst and len(summary.grades) > 1)
    if worst and worst.is_wide:
        text = f"{worst.easier.capitalize()} and {worst.harder} overlap by {percent(worst.share)} ({worst.where})."
        yield Check("look", text, address)
    elif worst and not unmeasured:
        overlap = f"overlap by {percent(worst.share)} at most" if worst.share else "do not overlap"
        yield Check("pass", f"The grades stand apart: their efforts {overlap}.")
    if unmeasured:
        which = "some of the grades" if worst else "the grades"
        yield Check("unknown", f"how far {which} overlap. That takes {FEWEST_TO_COMPARE} charts of each.", address)


def _standouts(summary: PackSummary, review: Review) -> Iterator[Check]:
    unknown = {kind: text for kind in _SEEN_WITHOUT_PLAY if (text := review.not_known(kind, summary.charts))}
    if found := {kind: summary.findings[kind] for kind in _MATTERS_OF_TASTE if summary.findings[kind]}:
        charts = len({finding.chart for findings in found.values() for finding in findings})
        kinds = ", ".join(f"{len(findings)} {kind.title.lower()}" for kind, findings in found.items())
        yield Check("look", f"{counted(charts, 'chart stands', 'charts stand')} out: {kinds}.", "#/first")
    else:
        cleared = (kind.title.lower() for kind in _SEEN_WITHOUT_PLAY if kind not in unknown)
        yield Check("pass", f"No chart is {spoken_list(cleared, 'or')}.")
    yield from (Check("unknown", text) for text in unknown.values())


def _ladder(summary: PackSummary) -> Iterator[Check]:
    if summary.pack.ladder != LADDER_VERSION:
        yield Check(
            "look",
            f"It was graded on ladder {summary.pack.ladder}, not on this version’s {LADDER_VERSION}. "
            "“chartwright verify” lists the grades that change.",
        )


def _playtests(summary: PackSummary, review: Review) -> Check:
    if review.play is None:
        return Check("unknown", "whether times follow the model of effort. No playtests were given.")
    shelves = [shelf for shelf in review.play.shelves if shelf.charts[0].chart.pack is summary.pack]
    conclusions = Counter(shelf.conclusion for shelf in shelves)
    of_shelves = f"of {counted(len(summary.shelves), 'shelf', 'shelves')}"
    if count := conclusions["disagrees"]:
        return Check("look", f"Solve times do not follow effort on {count} {of_shelves}.", "#/playtests")
    if count := conclusions["agrees"]:
        text = f"Playtests bear out the order of effort on {count} {of_shelves}."
        if count == len(summary.shelves):
            return Check("pass", text, "#/playtests")
        return Check("unknown", f"whether times follow effort on every shelf. {text}", "#/playtests")
    return Check("unknown", "whether times follow the model of effort. There is too little data.", "#/playtests")
