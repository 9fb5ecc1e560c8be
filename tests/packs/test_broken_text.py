"""Text that no file can hold is refused where it is given."""

from dataclasses import replace

import pytest

from chartwright.packs import Pack, Shelf, import_charts
from chartwright.reports import Booklet
from chartwright.validator import InputError

BROKEN = "caf\udce9"


@pytest.mark.parametrize(
    ("make", "named"),
    [
        (lambda: Booklet(title=BROKEN), "the booklet's title"),
        (lambda: Booklet(author=BROKEN), "the booklet's author"),
        (lambda: Booklet(copyright=BROKEN), "the booklet's copyright"),
        (lambda: Pack("a", BROKEN, ()), "the pack's title"),
        (lambda: Shelf(BROKEN, "A", ()), "a shelf's name"),
        (lambda: Shelf("a", BROKEN, ()), "a shelf's title"),
        (lambda: import_charts([], title=BROKEN), "the pack's title"),
        (lambda: replace(next(import_charts(["island/2/2/3i"]).pack.entries), name=BROKEN), "a chart's name"),
    ],
)
def test_half_a_character_is_refused_by_name(make, named):
    with pytest.raises(InputError, match=f"{named} is not UTF-8 text"):
        make()
