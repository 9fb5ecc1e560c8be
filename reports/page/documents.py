"""The data that the page's script reads. reports/web/data.js describes it from the other side."""

from collections import Counter
from collections.abc import Iterator

from chartwright.packs import Entry, Pack
from chartwright.packs.format import paragraphs
from chartwright.validator import link
from chartwright.validator.chart import GENRES, GRADES, answer_images, chart_images, spoken_list, with_inner
from chartwright.validator.judges import summaries
from chartwright.validator.notations import Document, StepFormat, fingerprint

from ..findings.finding import Finding, FindingKind
from ..grouping import by_genre, by_pack
from ..measuring import Measured
from ..overview.techniques import techniques_of
from ..review import Review
from ..selection import Placed
from .facts import fact
from .play import play_document

_STEPS = StepFormat(leaves_out=(), sparse=True)


def index_document(review: Review, player: str) -> Document:
    return {
        "player": player,
        "packs": _packs([charts[0].pack for charts in by_pack(review.charts)], review),
        "genres": [
            {
                "name": genre,
                "title": GENRES[genre].title,
                "techniques": [each.name for each in techniques_of(charts)],
                "summaries": summaries(genre),
            }
            for genre, charts in by_genre(review.charts).items()
        ],
        "charts": [_listing(placed, review) for placed in review.charts],
        "findings": [_finding(finding) for findings in review.by_kind.values() for finding in findings],
    }


def chart_documents(review: Review) -> Iterator[Document]:
    for placed in review.charts:
        play = review.play.charts.get(placed) if review.play else None
        faults = [finding.text for finding in review.flagged.get(placed, ()) if finding.kind is FindingKind.FAULTY]
        yield {
            "where": f"{placed.pack.title}: {placed.shelf.title}, place {placed.place} of {len(placed.shelf.entries)}",
            "note": paragraphs(placed.entry.note),
            "link": link(placed.entry.chart),
            "steps": [_STEPS.json(step) for step in placed.entry.steps],
            "pace": review.paces[placed].document(),
            "proved": _proved(placed, faults),
            "figures": [*_lack_of_floors(placed, review), *_figures(review.measured[placed])],
            "play": play_document(play) if play else None,
        }


def _packs(packs: list[Pack], review: Review) -> list[Document]:
    titles = Counter(pack.title for pack in packs)
    return [
        {
            "key": (key := review.pack_keys[id(pack)]),
            "identity": pack.identity,
            "name": pack.name,
            "title": pack.title if titles[pack.title] == 1 else f"{pack.title} ({key})",
            "shelves": [{"name": shelf.name, "title": shelf.title} for shelf in pack.shelves],
        }
        for pack in packs
    ]


def _listing(placed: Placed, review: Review) -> Document:
    entry, chart = placed.entry, placed.entry.chart
    return {
        "number": placed.number,
        "id": entry.id,
        "name": entry.name,
        "author": entry.author,
        "genre": chart.genre,
        "pack": review.pack_keys[id(placed.pack)],
        "shelf": placed.shelf.name,
        "size": f"{chart.width}x{chart.height}",
        "area": chart.width * chart.height,
        "grade": entry.grade,
        "effort": entry.effort,
        "steps": len(entry.steps),
        "techniques": list(dict.fromkeys(step.technique for step in with_inner(entry.steps))),
        "findings": [finding.kind.slug for finding in review.flagged.get(placed, ())],
        "fingerprint": fingerprint(chart),
        "answer": "".join(entry.answer),
        **review.paces[placed].listing(),
    }


def _finding(finding: Finding) -> Document:
    return {
        "kind": finding.kind.slug,
        "title": finding.kind.title,
        "chart": finding.chart.number,
        "text": finding.text,
        "step": finding.step,
        "beside": _beside(finding.beside, finding.orientation) if finding.beside else None,
        "compareAnswers": finding.kind is FindingKind.ALIKE,
    }


def _beside(placed: Placed, orientation: int) -> Document:
    return {
        "chart": placed.number,
        "fingerprint": fingerprint(list(chart_images(placed.entry.chart))[orientation]),
        "answer": "".join(list(answer_images(placed.entry.answer))[orientation]),
    }


def _proved(placed: Placed, faults: list[str]) -> list[Document]:
    if faults:
        return [fact("Nothing", faults[0], "Run “chartwright verify” on the pack.", missed=True)]
    return [
        fact("The rules", "The answer obeys them all.", "Checked for this report."),
        fact("No guessing", f"{_steps_by_level(placed.entry)} arrive at it.", "Checked for this report."),
        fact("The grade", _earned(placed.entry), f"Found when the pack was made, on ladder {placed.pack.ladder}."),
        fact(
            "One answer",
            "CP-SAT proved that there is no second.",
            "Proved when the pack was made; “chartwright verify” proves it again.",
        ),
    ]


def _steps_by_level(entry: Entry) -> str:
    levels = Counter(step.level for step in entry.steps)
    counts = [f"{levels[grade]} {grade}" for grade in GRADES if levels[grade]]
    return f"Its steps ({spoken_list(counts or ['none'])})"


def _earned(entry: Entry) -> str:
    level = GRADES.index(entry.grade)
    first = next((number for number, step in enumerate(entry.steps, 1) if step.level == entry.grade), None)
    if not level or first is None:
        return f"{entry.grade.capitalize()} techniques finish it."
    return f"{entry.grade.capitalize()}: {GRADES[level - 1]} techniques stall at step {first}."


def _lack_of_floors(placed: Placed, review: Review) -> Iterator[Document]:
    if placed in review.unchecked.get(FindingKind.BELOW_FLOOR, ()):
        yield fact("Its own floors", "Not known", "No recipe orders it. The published packs’ are shown for comparison.")


def _figures(measured: Measured) -> list[Document]:
    facts, told = [], set()
    for gauge, value in measured.values.items():
        low, high = measured.bounds(gauge)
        bounds = [
            f"at {word} {gauge.text(bound)}" for word, bound in (("least", low), ("most", high)) if bound is not None
        ]
        keys = {gauge.floor, gauge.ceiling}
        told |= keys
        facts.append(
            fact(gauge.title, gauge.text(value), ", ".join(bounds), missed=not keys.isdisjoint(measured.missed))
        )
    return facts + [fact(key, text, missed=True) for key, text in measured.missed.items() if key not in told]
