import pytest

from chartwright.validator import InputError, link, read_chart
from chartwright.validator.notations import fingerprint, read_link
from support.data import VERDICTS, outside_rows
from support.pictures import drawn_chart

LINK = "island/6/6/h4g5g425j5m3t"


@pytest.mark.parametrize("row", outside_rows("links.tsv"))
@pytest.mark.filterwarnings("ignore:.*cut short")
def test_links_met_in_the_wild(row):
    if row["reads as"] == "error":
        with pytest.raises(InputError):
            read_chart(row["input"])
    else:
        assert link(read_chart(row["input"])) == "https://puzz.link/p?" + row["reads as"]


def test_our_links_are_in_the_standard_spelling():
    assert [fingerprint(read_link(row["link"])) for row in VERDICTS] == [row["link"] for row in VERDICTS]


def test_each_kind_of_clue_has_its_spelling():
    assert fingerprint(drawn_chart("island", "0 10 16\n256 . ?")) == "island/3/2/0a-10+100g./"


def test_a_link_that_may_be_cut_short_is_read_with_a_warning():
    with pytest.warns(UserWarning, match="cut short"):
        assert fingerprint(read_chart(LINK.removesuffix("t"))) == LINK


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINK + "h", "clues for 38 squares, but a 6×6 chart has 36"),
        (LINK.replace("6/6", "v:/6/6"), "variant"),
        ("island/2/2/1-1", "number for B1 is cut short"),
        ("island/2/2/1!h", "'!' at B1"),
        ("island/2/2/1/i", "'/' at B1"),
        ("island/4", "width and a height"),
        ("island/2/2/j", "no clues"),
        ("chainedb/2/1/0g", "clues run from 1"),
        ("nurikabe/2/1/1g", "'nurikabe'.*chained-block and island"),
        ("island/51/1/1", "outside the limits"),
        ("island/" + "9" * 5000 + "/1/1", "width and a height"),
        ("island/2/2/" + "z" * 200_000, "longer than any link"),
        ("https://puzz.link/p?pzprv3/island/1/2/1", "^row 1 has 1 squares"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_chart(text)
