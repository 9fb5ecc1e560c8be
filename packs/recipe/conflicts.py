"""Refuses a theme that plainly contradicts itself, the rules, the size or the grade."""

from collections.abc import Iterator

from chartwright.validator import InputError, techniques
from chartwright.validator.chart import GRADES, PUBLISHED_GRADES, Genre, Grade, square_name

from .designs import ON_SQUARE_BOARDS
from .file import MAX_COUNT
from .givens import Givens, first, givens_of
from .motifs import FEWEST_COPIES
from .theme import Theme, needed_steps


def check_theme(theme: Theme, genre: Genre, width: int, height: int, grade: Grade | None, count: int) -> None:
    """Refuse a theme that contradicts itself or the shelf of `count` charts that it is for. None is any grade."""
    for conflict in _of_order(theme, genre, width, height, grade, count):
        raise InputError(conflict)


def check_pins(theme: Theme, genre: Genre, width: int, height: int) -> None:
    """For a repair's pins, as a layout. They may keep clues that are too large to order, but may break no rule."""
    for conflict in _of_board(givens_of(theme, genre, width, height)):
        raise InputError(conflict)


def _of_order(theme: Theme, genre: Genre, width: int, height: int, grade: Grade | None, count: int) -> Iterator[str]:
    """Each check counts on those before it having found nothing."""
    for key in ("motif", "numbers", "symmetry"):
        if theme.plain and getattr(theme, key):
            yield f"plain asks for no design, but {key} asks for one. Choose one."
    yield from _of_techniques(theme, genre, grade)
    for name, drawn in theme.sizes().items():
        if drawn != (width, height):
            yield f"the {name} is {drawn[0]}×{drawn[1]}, but the size is {width}×{height}. Make them the same."
    if theme.symmetry in ON_SQUARE_BOARDS and width != height:
        yield f"{theme.symmetry} symmetry needs a square board, but the size is {width}×{height}. Change one of them."
    givens = givens_of(theme, genre, width, height)
    least, most = genre.smallest_clue, givens.largest_ordered
    for value, source in givens.sure:
        if not least <= value <= most and value not in map(len, givens.parts):
            cure = " For a clue of any value, write the letter o." * (value == 0)
            yield f"{source}, but the {genre.title} clues that can be ordered run from {least} to {most}.{cure}"
    yield from _of_board(givens)
    if (steps := sum(needed_steps(theme).values())) > (blanks := givens.area - givens.counts[0]):
        yield f"{givens.named('needs')} takes {steps:,} steps, but only {blanks} squares are blank. Ask for fewer."
    if (made := count * (theme.best_of or 1)) > MAX_COUNT and theme.best_of:
        yield f"best_of would make {made:,} charts in all, and the limit is {MAX_COUNT:,}. Lower it, or the count."
    if made > 1 and givens.fixes_every_clue:
        yield f"the layout fixes every clue, so it cannot give {made} charts. Mark some squares with o or *."
    if theme.picture and count > 2 ** "".join(theme.picture).count("?"):
        yield f"the picture has too few free squares for {count} charts with different answers. Mark more with ?."


def _of_techniques(theme: Theme, genre: Genre, grade: Grade | None) -> Iterator[str]:
    highest, levels = grade or PUBLISHED_GRADES[-1], {each.name: each.level for each in techniques(genre.name)}
    for name in (needs := needed_steps(theme)):
        if name in theme.avoids:
            yield f"{name} is both needed and avoided. Choose one."
        if GRADES.index(levels[name]) > GRADES.index(highest):
            yield f"{name} is a technique of {levels[name]} charts, so no {highest} chart needs it. Raise the grade."
    if grade and all(name in theme.avoids for name, level in levels.items() if level == grade):
        yield f"every {grade} technique is avoided, so no chart can be {grade}. Allow one, or lower the grade."
    if "zero" in needs and 0 not in (theme.numbers or (0,)):
        yield "the technique zero is needed, but numbers has no 0. Add it, or drop the technique."


def _of_board(givens: Givens) -> Iterator[str]:
    theme, word, places = givens.theme, givens.genre.empty_word, givens.places
    for square in sorted(givens.laid):
        clue = f"the layout has a clue at {square_name(square)}"
        if square in givens.empty:
            yield f"{clue}, which the picture leaves {word}. Change one of them."
        for barred, cause in ((givens.no_clue, "the layout has a dot"), (givens.empty, f"the picture is {word}")):
            if images := givens.orbit(square) & barred:
                yield f"{clue}, so {theme.symmetry} symmetry puts one at {first(images)}, where {cause}."
        if theme.numbers and (value := givens.pins.get(square)) not in (None, *theme.numbers):
            yield f"the layout has {value} at {square_name(square)}, which is not among {givens.named('numbers')}."
    if givens.unknowns < (marked := len(givens.hidden)):
        yield f"the layout has {marked} ?, but unknowns = {givens.unknowns}. It counts the layout's too, so raise it."
    yield from givens.broken_rules()
    for value, source in givens.sure:
        if value >= len(givens.may_fill):
            yield f"{source}, but only {len(givens.may_fill)} squares can be {givens.genre.filled_word}."
    if not givens.counts:
        what = f"{FEWEST_COPIES} or more copies that hold every clue and keep apart" if theme.motif else "the clues"
        yield f"under {places} a {givens.width}×{givens.height} board has no room for {what}. Loosen the order."
    if (needed := len(givens.values) + givens.unknowns) > givens.counts[-1]:
        yield (
            f"it takes {needed} clues to meet {givens.named('layout', 'picture', 'numbers', 'unknowns')}, "
            f"but under {places} there can be only {givens.counts[-1]}. Ask for fewer, or free more squares."
        )
