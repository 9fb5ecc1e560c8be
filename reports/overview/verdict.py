"""Whether a pack is fit to publish, check by check."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from chartwright.validator.chart import LADDER_VERSION, spoken_list

from ..findings.finding import FindingKind
from ..findings.placing import places_out_of_order
from ..wording import counted, percent
from .grades import FEWEST_TO_COMPARE
from .summary import PackSummary

Status = Literal["pass", "look", "fail", "unknown"]
_SEEN_WITHOUT_PLAY = (FindingKind.THIN, FindingKind.OUT_OF_PLACE, FindingKind.ALIKE)
_MATTERS_OF_TASTE = (FindingKind.MISGRADED, *_SEEN_WITHOUT_PLAY)


class Check(NamedTuple):
    status: Status
    text: str
    address: str | None = None


class PackVerdict(NamedTuple):
    status: Status
    headline: str
    checks: Sequence[Check]


def verdict_on(summary: PackSummary) -> PackVerdict:
    if not summary.charts:
        return PackVerdict("fail", "Nothing to publish", [Check("fail", "The pack holds no charts.")])
    checks = [check for run in (_soundness, _floors, _shelves, _overlap, _standouts, _ladder) for check in run(summary)]
    playtests = _playtests(summary)
    # Most packs are judged before anyone has played them, so the want of playtests only qualifies the headline.
    unknown = any(check.status == "unknown" for check in checks)
    checks.append(playtests)
    statuses = Counter(check.status for check in checks)
    not_run = f"{counted(statuses['unknown'], 'check')} could not run"
    if statuses["fail"]:
        return PackVerdict("fail", f"Not fit to publish: {counted(statuses['fail'], 'check')} failed", checks)
    if statuses["look"]:
        return PackVerdict("look", "Sound, but worth a look" + (f"; {not_run}" if unknown else ""), checks)
    if unknown:
        return PackVerdict("unknown", f"Not known: {not_run}", checks)
    unconfirmed = ", though playtests have yet to confirm it" if playtests.status == "unknown" else ""
    return PackVerdict("pass", f"Fit to publish{unconfirmed}", checks)


def _none_found(summary: PackSummary, kind: FindingKind, praise: str, blame: str, status: Status = "fail") -> Check:
    if count := len(summary.findings[kind]):
        return Check(status, f"{counted(count, 'chart is', 'charts are')} {blame}.", f"#/first?at=first-{kind.slug}")
    return Check("pass", praise)


def _soundness(summary: PackSummary) -> Iterator[Check]:
    praise = "Every answer obeys the rules, and its steps arrive at it."
    yield _none_found(summary, FindingKind.FAULTY, praise, "faulty")
    # A repeat is held against the later chart, but the earlier one's pack cannot be said to have none.
    copied = {each.beside for each in summary.review.by_kind[FindingKind.REPEAT]}.intersection(summary.charts)
    if copied and not summary.findings[FindingKind.REPEAT]:
        text = f"Another pack repeats {counted(len(copied), 'chart')} of this one."
        yield Check("look", text, "#/first?at=first-repeat")
    else:
        praise = "No clues or answers repeat, even turned or mirrored."
        yield _none_found(summary, FindingKind.REPEAT, praise, "repeated")


def _floors(summary: PackSummary) -> Iterator[Check]:
    review = summary.review
    unknown = review.not_known(FindingKind.BELOW_FLOOR, summary.charts)
    if summary.findings[FindingKind.BELOW_FLOOR] or not unknown:
        praise = "Every chart meets the recipe’s floors on clues, fill and steps."
        # An editor may add a chart that misses a floor on purpose.
        yield _none_found(summary, FindingKind.BELOW_FLOOR, praise, "below a floor of the recipe", "look")
    if unknown:
        if missing := [each for each in summary.charts if each not in review.ordered and review.measured[each].missed]:
            unknown += f" {counted(len(missing), 'chart')} would miss a floor of the published packs."
        yield Check("unknown", unknown, summary.address("floors"))


def _shelves(summary: PackSummary) -> Iterator[Check]:
    held = Counter((placed.shelf.name, placed.entry.grade) for placed in summary.charts)
    if short := [
        f"{shelf.title} has {held[shelf.name, grade]} of {count} {grade}"
        for shelf in (summary.recipe.shelves if summary.recipe else ())
        for grade, count in shelf.counts.items()
        if held[shelf.name, grade] < count
    ]:
        yield Check("look", f"Short of the recipe: {'; '.join(short)}.", summary.address("shelves"))
    elif summary.recipe:
        yield Check("pass", "Every shelf has the charts that the recipe orders.")
    if uneven := [shelf.shelf.title for shelf in summary.shelves if places_out_of_order(shelf.charts)]:
        yield Check("look", f"Charts are out of rising order on {spoken_list(uneven)}.", summary.address("shelves"))
    else:
        yield Check("pass", "Every shelf rises in grade, and within a grade in effort.")


def _overlap(summary: PackSummary) -> Iterator[Check]:
    """A pack of one grade has nothing to overlap."""
    address = summary.address("grades")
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


def _standouts(summary: PackSummary) -> Iterator[Check]:
    unknown = {kind: text for kind in _SEEN_WITHOUT_PLAY if (text := summary.review.not_known(kind, summary.charts))}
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
        text = f"It was graded on ladder {summary.pack.ladder}, not on this version’s {LADDER_VERSION}."
        yield Check("look", f"{text} “chartwright verify” lists the grades that change.")


def _playtests(summary: PackSummary) -> Check:
    if summary.review.play is None:
        return Check("unknown", "whether times follow the model of effort. No playtests were given.")
    shelves = [shelf for shelf in summary.review.play.shelves if shelf.charts[0].chart.pack is summary.pack]
    conclusions = Counter(shelf.conclusion for shelf in shelves)
    of_shelves = f"of {counted(len(summary.shelves), 'shelf', 'shelves')}"
    if count := conclusions["disagrees"]:
        return Check("look", f"Solve times do not follow effort on {count} {of_shelves}.", "#/playtests")
    text = f"bear out the order of effort on {conclusions['agrees']} {of_shelves}."
    if conclusions["agrees"] == len(summary.shelves):
        return Check("pass", f"Playtests {text}", "#/playtests")
    return Check("unknown", f"whether times follow effort on every shelf. So far, playtests {text}", "#/playtests")
