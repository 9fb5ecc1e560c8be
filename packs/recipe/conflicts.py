"""Refuses a theme that plainly contradicts itself, the rules, the size or the grade."""

from collections.abc import Iterator
from itertools import chain

from chartwright.validator import InputError, techniques
from chartwright.validator.chart import GRADES, PUBLISHED_GRADES, Genre, Grade, answer_key, square_name

from .designs import ON_SQUARE_BOARDS
from .givens import LARGEST_BLOCK, Area, Givens, at_corners, beside, spread
from .theme import MAX_ORDERED_NUMBER, Theme


def check_theme(theme: Theme, genre: Genre, width: int, height: int, grade: Grade | None, count: int) -> None:
    """Refuse a theme that contradicts itself or the shelf of `count` charts that it is for. None is any grade."""
    givens = Givens(theme, genre, width, height)
    # Each of these counts on those before it having found nothing.
    for conflict in chain(
        _of_techniques(theme, genre, grade),
        _of_size(givens),
        _of_limits(givens),
        _of_rules(givens, count),
    ):
        raise InputError(conflict)


def check_pins(theme: Theme, genre: Genre, width: int, height: int) -> None:
    """For a repair's pins, as a layout. They may keep clues that are too large to order, but may break no rule."""
    for conflict in _of_rules(Givens(theme, genre, width, height), count=1):
        raise InputError(conflict)


def _of_rules(givens: Givens, count: int) -> Iterator[str]:
    return chain(
        _of_layout(givens),
        _of_blocks(givens) if givens.genre.has_blocks else _of_land(givens),
        _of_values(givens),
        _of_counts(givens, count),
    )


def _of_limits(givens: Givens) -> Iterator[str]:
    genre, numbers, given = givens.genre, givens.theme.numbers, {len(part) for part in givens.parts}
    for square, value in givens.pins.items():
        if not genre.smallest_clue <= value <= MAX_ORDERED_NUMBER:
            yield (
                f"the layout has {value} at {square_name(square)}, but the {genre.title} clues that can be ordered "
                f"run from {genre.smallest_clue} to {LARGEST_BLOCK if givens.genre.has_blocks else MAX_ORDERED_NUMBER}."
                + " For a clue of any value, write the letter o."
                * (value == 0)
            )
    for value in (*givens.pins.values(), *numbers):
        if givens.genre.has_blocks and value > LARGEST_BLOCK and value not in given:
            source = "numbers" if value in numbers else "the layout"
            yield f"{source} has {value}, but a block has at most {LARGEST_BLOCK} squares, unless a picture gives it."
    if numbers == (0,) and not givens.unknowns:
        yield "numbers = 0 leaves no land but the clues themselves, and so nothing to solve. Add a number."


def _of_techniques(theme: Theme, genre: Genre, grade: Grade | None) -> Iterator[str]:
    highest = grade or PUBLISHED_GRADES[-1]
    for name in theme.needs:
        if name in theme.avoids:
            yield f"{name} is both needed and avoided. Choose one."
    for technique in techniques(genre.name):
        if technique.name in theme.needs and GRADES.index(technique.level) > GRADES.index(highest):
            yield (
                f"{technique.name} is a technique of {technique.level} charts, so no {highest} chart needs it. "
                "Raise the grade, or drop the technique."
            )
    if grade and all(each.name in theme.avoids for each in techniques(genre.name) if each.level == grade):
        yield f"every {grade} technique is avoided, so no chart can be {grade}. Allow one, or lower the grade."
    if "zero" in theme.needs and 0 not in (theme.numbers or (0,)):
        yield "the technique zero is needed, but numbers has no 0. Add it, or drop the technique."


def _of_size(givens: Givens) -> Iterator[str]:
    theme, size = givens.theme, f"{givens.width}×{givens.height}"
    for name, (width, height) in theme.sizes().items():
        if (width, height) != (givens.width, givens.height):
            yield f"the {name} is {width}×{height}, but the size is {size}. Make them the same."
    if theme.symmetry in ON_SQUARE_BOARDS and givens.width != givens.height:
        yield (
            f"{theme.symmetry} symmetry needs a square board, but the size is {size}. "
            "Make it square, or choose half-turn, mirror, flip or both-mirrors."
        )


def _of_layout(givens: Givens) -> Iterator[str]:
    theme, genre, water, no_clue = givens.theme, givens.genre, givens.painted("."), givens.marked(".")
    for square in sorted(givens.marks.keys() - no_clue):
        name = square_name(square)
        if square in water:
            yield f"the layout has a clue at {name}, which the picture leaves {genre.empty_word}. Change one of them."
        for barred, cause in ((no_clue, "the layout has a dot"), (water, f"the picture is {genre.empty_word}")):
            if images := givens.orbit(square) & barred:
                yield (
                    f"the layout has a clue at {name}, so {theme.symmetry} symmetry puts one at {_first(images)}, "
                    f"where {cause}. Change one of them."
                )
    for square, value in givens.pins.items():
        pin = f"the layout has {value} at {square_name(square)}"
        if theme.numbers and value not in theme.numbers:
            yield f"{pin}, which is not among {givens.named('numbers')}. Change one of them."
    if givens.unknowns < (marked := len(givens.marked("?"))):
        yield f"the layout has {marked} ?, but unknowns = {givens.unknowns}. It counts the layout's too, so raise it."
    if not givens.may_clue:
        limits, verb = givens.named("layout", "picture"), "leave" if theme.layout and theme.picture else "leaves"
        symmetric = " that the symmetry allows" if theme.symmetry and givens.may_fill - no_clue else ""
        yield f"{limits or 'the size'} {verb} no square for a clue{symmetric}."


def _of_land(givens: Givens) -> Iterator[str]:
    if apart := givens.must_fill - givens.may_fill:
        one, other = _first(givens.must_fill), _first(apart)
        yield f"the picture's water cuts {one} off from {other}, but all land must be one island."
    for square, value in givens.pins.items():
        pin = f"the layout has {value} at {square_name(square)}"
        room = len(spread({square}, givens.may_fill - givens.must_clue)) - 1
        sure = len(spread({square}, givens.must_fill - givens.may_clue)) - 1
        if value > room:
            yield f"{pin}, but it has room for only {room}. Lower it, or give it more room."
        if value < sure:
            yield f"{pin}, but the picture gives it at least {sure} of land. Change one of them."
        if value == 0 and square not in givens.may_be_zero:
            yield (
                f"{pin}, but no square beside it may hold a clue, and only another clue can join a 0 to the island. "
                "Put o or * beside it."
            )
    if 0 in givens.theme.numbers and not givens.may_be_zero:
        yield (
            f"numbers has 0, but under {_places(givens)} no clue that is free to be 0 can have another beside it, "
            "and only that can join a 0 to the island. Drop the 0, or free more squares."
        )


def _of_blocks(givens: Givens) -> Iterator[str]:
    for part in givens.parts:
        if len(clues := sorted(part & givens.must_clue)) > 1:
            touching = next(((one, two) for one in clues for two in sorted(beside([one])) if two in clues), None)
            one, two = map(square_name, touching or clues[:2])
            yield (
                f"under {givens.named('layout', 'symmetry')} there are clues at {one} and {two}, "
                f"{'side by side' if touching else 'in one block of the picture'}, but a block holds only one. "
                "Move one of them."
            )
    for block in givens.blocks:
        name = f"the picture's block at {_first(block)}"
        if not (at_corners(block) & givens.may_fill) - block:
            yield f"{name} can meet no other at a corner, but every block must."
        if not block & givens.may_clue:
            yield f"{name} needs one clue, but under {_places(givens)} it can have none. Change one of them."
    for blocks in givens.chains:
        shapes: dict[str, Area] = {}
        for block in sorted(blocks, key=min):
            if (twin := shapes.setdefault(_shape(block), block)) is not block:
                yield (
                    f"the picture's blocks at {_first(twin)} and {_first(block)} have one shape, "
                    "but no two blocks of a chain may."
                )
    for part in givens.parts:
        for square in part & givens.pins.keys():
            pin, others = givens.pins[square], givens.must_clue - part
            room = len(spread(part, givens.may_fill - others - beside(others)))
            if not len(part) <= pin <= room:
                cause = f"the picture's block there has {len(part)}" if pin < len(part) else f"it has room for {room}"
                yield f"the layout has {pin} at {square_name(square)}, but {cause}. Change one of them."


def _of_values(givens: Givens) -> Iterator[str]:
    numbers = givens.theme.numbers
    for value in (*givens.pins.values(), *numbers):
        source = "numbers" if value in numbers else "the layout"
        if value >= len(givens.may_fill):
            yield f"{source} has {value}, but only {len(givens.may_fill)} squares can be {givens.genre.filled_word}."
    if not (givens.genre.has_blocks and numbers):
        return
    misfits = [
        part for part in givens.parts if len(part) > numbers[-1] or (part in givens.blocks and len(part) not in numbers)
    ]
    if len(misfits) > givens.unknowns:
        yield (
            f"the picture's block at {_first(misfits[0])} has {len(misfits[0])} squares, "
            f"but {givens.named('numbers')}. Change one of them."
        )
    if numbers in ((1,), (2,)) and not givens.unknowns:
        yield f"numbers = {numbers[0]} gives one shape, but a chain needs two that differ. Add a number."


def _of_counts(givens: Givens, count: int) -> Iterator[str]:
    if not givens.places:
        yield f"under {_places(givens)} there is no way to give each block one clue, in a chain of two or more."
    if not givens.counts:
        needed = len(givens.values) + givens.unknowns
        yield (
            f"it takes {needed} clues to meet {givens.named('layout', 'picture', 'numbers', 'unknowns')}, "
            f"but under {_places(givens)} there can be only {givens.places[-1]}. Ask for fewer, or free more squares."
        )
    if count > 1 and givens.fixes_every_clue:
        yield (
            f"the layout fixes every clue, so it cannot give {count} charts. "
            "Mark some squares with o or *, or ask for one chart."
        )
    if givens.theme.picture and count > 2 ** len(givens.painted("?")):
        yield (
            f"no two charts may share an answer, and the picture has too few free squares for {count} of them. "
            "Mark more squares with ?, or ask for fewer charts."
        )


def _places(givens: Givens) -> str:
    return givens.named("layout", "picture", "symmetry") or f"the size {givens.width}×{givens.height}"


def _first(area: Area) -> str:
    return square_name(min(area))


def _shape(block: Area) -> str:
    rows, columns = (range(min(line), max(line) + 1) for line in zip(*block, strict=True))
    return answer_key(tuple("".join(".#"[(y, x) in block] for x in columns) for y in rows))
