"""Charts on request, without a recipe."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from chartwright.packs.recipe import (
    MAX_COUNT,
    MAX_SEED,
    THEME_KEYS,
    Recipe,
    ShelfRecipe,
    Theme,
    check_theme,
    default_floors,
    read_floor_settings,
    read_grade,
    read_size,
    read_theme,
    settle_floors,
    usual_designs,
)
from chartwright.packs.validation import whole_argument
from chartwright.storage import listed
from chartwright.validator import Chart
from chartwright.validator.chart import genre_named

from .batches.batch import Batch
from .batches.progress import Progress
from .batches.settling import Filling
from .batches.slots import first_slots
from .batches.workers import check_jobs, open_workers
from .search.making import make_chart

DEFAULT_SIZE = (8, 8)


def generate(
    genre: str,
    *,
    size: tuple[int, int] | str | None = None,
    grade: str = "easy",
    count: int = 1,
    seed: int = 1,
    jobs: int = 1,
    symmetry: str | None = None,
    picture: Sequence[str] | str | None = None,
    needs: Sequence[str] | str = (),
    avoids: Sequence[str] | str = (),
    numbers: Iterable[int] | str = (),
    unknowns: int | None = None,
    layout: Sequence[str] | str | None = None,
    floors: Mapping[str, object] | None = None,
    progress: bool = False,
    motif: Sequence[str] | str | None = None,
    best_of: int | None = None,
    prefer: str | None = None,
    plain: bool = False,
) -> list[Chart]:
    """Charts of exactly this grade that meet the default floors, no two alike.

    `size` is (width, height) or "8x10"; left out, it is the layout's or the picture's size, or 8×8. `picture` is rows
    of `#`, `.` and `?`, and `layout` is rows of numbers, `?`, `o`, `.` and `*`. `needs` and `avoids` name techniques.
    `numbers` are the only values, and `unknowns` clues are `?`. `floors` sets floors by key; a default one that the
    order rules out gives way, with a warning. The charts do not depend on `jobs`, and a higher count only adds more.
    `motif` is a name, or rows of `o` and `.`. Each chart is the best of `best_of`, by what you `prefer`. With no other
    theme key and no floor, the charts take the nearest published shelf's designs in turn, unless they are `plain`.
    Raises InputError for a request that makes no sense, and BudgetError for one that could not be met.
    """
    theme = read_theme(genre, **{key: value for key, value in locals().items() if key in THEME_KEYS})
    filling = fill_request(genre, size, grade, count, seed, theme, floors, jobs=jobs, progress=Progress(shown=progress))
    filling.require_full()
    return [entry.chart for entry in filling.entries.values()]


def fill_request(
    name: str,
    size: object,
    grade: str,
    count: int,
    seed: int,
    theme: Theme,
    floors: Mapping[str, object] | None,
    *,
    jobs: int,
    progress: Progress,
) -> Filling:
    count, seed = whole_argument(count, "the count", 1, MAX_COUNT), whole_argument(seed, "the seed", 0, MAX_SEED)
    check_jobs(jobs)
    shelf = requested_shelf(name, size, grade, count, theme, floors)
    ((wanted, plans),) = shelf.plans.items()
    # Or the first chart would have the same design under every seed.
    shelf = replace(shelf, plans={wanted: [shelf.plan_at(wanted, seed - 1 + step) for step in range(len(plans))]})
    slots = first_slots(Recipe(shelf.genre, genre_named(name).title, seed, (shelf,), {}))
    for note in plans[0].notes:
        progress.warn(note)
    with open_workers(min(int(jobs), slots[0].charts), progress.say, maker=make_chart) as workers:
        return Batch(workers, progress).fill(slots)


def requested_shelf(
    name: str, size: object, grade: str, count: int, theme: Theme, floors: Mapping[str, object] | None
) -> ShelfRecipe:
    """An order of `generate`, or an entry in a publication's week, as a shelf. Any index of it may be filled."""
    genre, wanted = genre_named(name), read_grade(grade)
    if size is None:
        size = next(iter(theme.sizes().values()), DEFAULT_SIZE)
    width, height = read_size("x".join(map(str, listed(size))))
    defaults, stated = default_floors(genre.name, width, height, wanted), read_floor_settings(genre.name, floors)
    check_theme(theme, genre, width, height, wanted, count)
    asked = settle_floors(defaults, stated, theme, genre, width, height, wanted)
    # No recipe's shelf can have × in its name, so these seeds are never a pack's.
    label = f"{width}×{height}"
    shelf = ShelfRecipe(label, label, width, height, {wanted: count}, {wanted: [asked]}, genre=genre.name)
    if stated or theme.plain or theme.of_one_chart() != Theme():
        return shelf
    designs = [
        plan._replace(theme=replace(plan.theme, best_of=theme.best_of, prefer=theme.prefer), notes=asked.notes)
        for plan in usual_designs(genre.name, width, height, wanted)
    ]
    return replace(shelf, plans={wanted: designs}, plain=asked) if designs else shelf
