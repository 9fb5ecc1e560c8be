"""Refuses a theme that plainly contradicts itself, the rules, the size or the grade."""

from collections.abc import Callable, Iterator
from itertools import chain

from chartwright.validator import InputError, techniques
from chartwright.validator.chart import GRADES, PUBLISHED_GRADES, Genre, Grade, square_name

from .chained import ChainedGivens
from .designs import ON_SQUARE_BOARDS
from .file import MAX_COUNT
from .givens import Givens, first
from .island import IslandGivens
from .motifs import FEWEST_COPIES
from .theme import Theme, needed_steps

GIVENS: dict[str, Callable[[Theme, Genre, int, int], Givens]] = {"chained-block": ChainedGivens, "island": IslandGivens}


def check_theme(theme: Theme, genre: Genre, width: int, height: int, grade: Grade | None, count: int) -> None:
    """Refuse a theme that contradicts itself or the shelf of `count` charts that it is for. None is any grade."""
    _refuse(_of_plain(theme), _of_techniques(theme, genre, grade), _of_size(theme, width, height))
    givens = GIVENS[genre.name](theme, genre, width, height)
    _refuse(_of_limits(givens), _of_layout(givens), givens.broken_rules(), _of_counts(givens, count))


def check_pins(theme: Theme, genre: Genre, width: int, height: int) -> None:
    """For a repair's pins, as a layout. They may keep clues that are too large to order, but may break no rule."""
    givens = GIVENS[genre.name](theme, genre, width, height)
    _refuse(_of_layout(givens), givens.broken_rules(), _of_counts(givens, 1))


def _refuse(*conflicts: Iterator[str]) -> None:
    """Each check counts on those before it having found nothing."""
    for conflict in chain(*conflicts):
        raise InputError(conflict)


def _of_plain(theme: Theme) -> Iterator[str]:
    for key in ("motif", "numbers", "symmetry"):
        if theme.plain and getattr(theme, key):
            yield f"plain asks for no design, but {key} asks for one. Choose one."


def _of_techniques(theme: Theme, genre: Genre, grade: Grade | None) -> Iterator[str]:
    highest, levels = grade or PUBLISHED_GRADES[-1], {each.name: each.level for each in techniques(genre.name)}
    for name in (needs := needed_steps(theme)):
        if name in theme.avoids:
            yield f"{name} is both needed and avoided. Choose one."
        if GRADES.index(levels[name]) > GRADES.index(highest):
            cure = "Raise the grade, or drop the technique."
            yield f"{name} is a technique of {levels[name]} charts, so no {highest} chart needs it. {cure}"
    if grade and all(name in theme.avoids for name, level in levels.items() if level == grade):
        yield f"every {grade} technique is avoided, so no chart can be {grade}. Allow one, or lower the grade."
    if "zero" in needs and 0 not in (theme.numbers or (0,)):
        yield "the technique zero is needed, but numbers has no 0. Add it, or drop the technique."


def _of_size(theme: Theme, width: int, height: int) -> Iterator[str]:
    for name, drawn in theme.sizes().items():
        if drawn != (width, height):
            yield f"the {name} is {drawn[0]}×{drawn[1]}, but the size is {width}×{height}. Make them the same."
    if theme.symmetry in ON_SQUARE_BOARDS and width != height:
        cure = "Make it square, or choose half-turn, mirror, flip or both-mirrors."
        yield f"{theme.symmetry} symmetry needs a square board, but the size is {width}×{height}. {cure}"


def _of_limits(givens: Givens) -> Iterator[str]:
    least, most = givens.genre.smallest_clue, givens.largest_ordered
    drawn = {len(part) for part in givens.parts}
    for value, source in givens.sure_numbers():
        if not least <= value <= most and value not in drawn:
            cure = " For a clue of any value, write the letter o." * (value == 0)
            yield f"{source}, but the {givens.genre.title} clues that can be ordered run from {least} to {most}.{cure}"


def _of_layout(givens: Givens) -> Iterator[str]:
    theme, word = givens.theme, givens.genre.empty_word
    empty = {square for square, mark in givens.paint.items() if mark == "."}
    for square in sorted(givens.laid):
        clue = f"the layout has a clue at {square_name(square)}"
        if square in empty:
            yield f"{clue}, which the picture leaves {word}. Change one of them."
        for barred, cause in ((givens.no_clue, "the layout has a dot"), (empty, f"the picture is {word}")):
            if images := givens.orbit(square) & barred:
                yield f"{clue}, so {theme.symmetry} symmetry puts one at {first(images)}, where {cause}."
        if theme.numbers and (value := givens.pins.get(square)) not in (None, *theme.numbers):
            yield f"the layout has {value} at {square_name(square)}, which is not among {givens.named('numbers')}."
    if givens.unknowns < (marked := len(givens.hidden)):
        yield f"the layout has {marked} ?, but unknowns = {givens.unknowns}. It counts the layout's too, so raise it."
    if not givens.may_clue:
        yield f"under {givens.places} there is no square for a clue."


def _of_counts(givens: Givens, charts: int) -> Iterator[str]:
    for value, source in givens.sure_numbers():
        if value >= len(givens.may_fill):
            yield f"{source}, but only {len(givens.may_fill)} squares can be {givens.genre.filled_word}."
    if givens.theme.motif and not givens.counts:
        others = givens.named("layout", "picture", "symmetry")
        yield (
            f"a {givens.width}×{givens.height} board has no room for {FEWEST_COPIES} or more copies of "
            f"{givens.named('motif')} that hold every clue and keep apart{f', under {others}' if others else ''}. "
            f"Choose a smaller motif or a larger size{', or loosen those' if others else ''}."
        )
    if not givens.counts:
        yield f"under {givens.places} there is no way to give each block one clue, in a chain of two or more."
    if (needed := len(givens.values) + givens.unknowns) > givens.counts[-1]:
        yield (
            f"it takes {needed} clues to meet {givens.named('layout', 'picture', 'numbers', 'unknowns')}, "
            f"but under {givens.places} there can be only {givens.counts[-1]}. Ask for fewer, or free more squares."
        )
    if (steps := sum(needed_steps(givens.theme).values())) > (blanks := givens.area - givens.counts[0]):
        yield f"{givens.named('needs')} takes {steps:,} steps, but only {blanks} squares are blank. Ask for fewer."
    if (made := charts * (givens.theme.best_of or 1)) > MAX_COUNT and givens.theme.best_of:
        yield f"best_of would make {made:,} charts in all, and the limit is {MAX_COUNT:,}. Lower it, or the count."
    if made > 1 and givens.fixes_every_clue:
        yield f"the layout fixes every clue, so it cannot give {made} charts. Mark some squares with o or *."
    if givens.theme.picture and charts > 2 ** list(givens.paint.values()).count("?"):
        yield f"the picture has too few free squares for {charts} charts with different answers. Mark more with ?."
