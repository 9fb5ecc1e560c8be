"""The data that the page's script reads. reports/web/data.js describes it from the other side."""

from collections import Counter

from chartwright.validator.chart import GENRES, GRADES, answer_images, chart_images
from chartwright.validator.judges import summaries
from chartwright.validator.notations import Document, StepFormat, fingerprint

from ..findings.finding import ChartFinding
from ..overview.techniques import techniques_of
from ..pacing import ORDER_OF_SOLVE
from ..review import Review
from ..selection import Placed, by_genre, by_pack

_STEPS = StepFormat(leaves_out=(), sparse=True)


def index_document(review: Review, player: str) -> Document:
    packs, genres = _packs(review), by_genre(review.charts)
    sizes = {(placed.entry.chart.width, placed.entry.chart.height) for placed in review.charts}
    ladders = {genre: [each.name for each in techniques_of(charts)] for genre, charts in genres.items()}
    return {
        "player": player,
        "packs": packs,
        "genres": {genre: GENRES[genre].title for genre in genres},
        "summaries": {genre: summaries(genre) for genre in genres},
        "charts": [_listing(placed, review) for placed in review.charts],
        "findings": [_finding(finding) for findings in review.by_kind.values() for finding in findings],
        # Each becomes a list on the sheet, which filters by the listings' field of that name.
        "filters": {
            "pack": {pack["key"]: pack["title"] for pack in packs},
            "shelf": {f"{review.pack_keys[id(at.pack)]}/{at.shelf.name}": at.shelf.title for at in review.charts},
            "size": {f"{w}x{h}": f"{w}×{h}" for w, h in sorted(sizes, key=lambda size: (size[0] * size[1], size))},
            "grade": {grade: grade for grade in GRADES},
            "technique": {f"{genre}/{name}": name for genre, names in ladders.items() for name in names},
        },
    }


def solve_document(placed: Placed, review: Review) -> Document:
    return {"steps": [_STEPS.json(step) for step in placed.entry.steps], "pace": review.paces[placed]}


def _packs(review: Review) -> list[Document]:
    packs = [charts[0].pack for charts in by_pack(review.charts)]
    titles = Counter(pack.title for pack in packs)
    return [
        {
            "key": (key := review.pack_keys[id(pack)]),
            "identity": pack.identity,
            "name": pack.name,
            "title": pack.title if titles[pack.title] == 1 else f"{pack.title} ({key})",
            "shelves": [shelf.name for shelf in pack.shelves],
        }
        for pack in packs
    ]


def _listing(placed: Placed, review: Review) -> Document:
    entry, chart, pack = placed.entry, placed.entry.chart, review.pack_keys[id(placed.pack)]
    return {
        "number": placed.number,
        "id": entry.id,
        "name": entry.name,
        "author": entry.author,
        "pack": pack,
        "shelf": f"{pack}/{placed.shelf.name}",
        "size": f"{chart.width}x{chart.height}",
        "area": placed.area,
        "effort": entry.effort,
        "steps": len(entry.steps),
        "technique": [f"{chart.genre}/{name}" for name in review.techniques[placed]],
        "findings": [finding.kind.slug for finding in review.flagged.get(placed, ())],
        "fingerprint": fingerprint(chart),
        "answer": "".join(entry.answer),
        **{key: value for key, value in review.paces[placed].items() if key not in ORDER_OF_SOLVE},
    }


def _finding(finding: ChartFinding) -> Document:
    other = finding.beside
    beside = other and {
        "chart": other.number,
        "fingerprint": fingerprint(list(chart_images(other.entry.chart))[finding.orientation]),
        "answer": "".join(list(answer_images(other.entry.answer))[finding.orientation]),
    }
    return {
        "kind": finding.kind.slug,
        "title": finding.kind.title,
        "chart": finding.chart.number,
        "text": finding.text,
        "step": finding.step,
        "beside": beside,
    }
