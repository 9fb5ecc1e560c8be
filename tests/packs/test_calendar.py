import csv
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from chartwright.packs import Pack, Shelf, read_packs, write_pack
from chartwright.packs.calendar import read_calendar, read_date, schedule
from chartwright.packs.calendar.dates import orders_in
from chartwright.validator import InputError, link
from chartwright.validator.chart import chart_images
from support.console import chartwright
from support.data import ROOT
from support.player import LINKS, small_packs

SAMPLE = (ROOT / "tests" / "formats" / "calendar-1.csv").read_text(encoding="utf-8")
DATED = [("2027-01-04", "chain"), ("2027-01-04", "isle"), ("2027-01-05", "isle-2"), ("2027-01-15", "isle-3")]
WEEK = ["easy", "easy", "medium", "medium", "hard", "hard", "expert"]
MONDAY = date(2027, 1, 4)
CALENDAR = Path("calendar.csv")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def packs():
    return read_packs(["chained-block-1", "island-1"], steps=False)


def read(text):
    CALENDAR.write_text(text, encoding="utf-8")
    return [(str(booking.day), booking.entry.id) for booking in read_calendar(CALENDAR, small_packs()).bookings]


def rows():
    return list(csv.reader(CALENDAR.read_text(encoding="utf-8-sig").splitlines()))


def respelled(pattern):
    text = SAMPLE
    for day in {day for day, _ in DATED}:
        text = text.replace(day, pattern.format(date.fromisoformat(day)))
    return text


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE,
        "\ufeff" + SAMPLE.replace("\n", "\r\n"),
        "sep=;\n" + respelled("{:%d.%m.%Y}").replace(",", ";"),
        "Spring,\n,\n" + SAMPLE.replace("date,chart", '"Date ", CHART') + ",\n,\n",
        "\n".join("\t".join(["x", *reversed(line.split(","))]) for line in SAMPLE.splitlines()),
        respelled("{:%d/%m/%Y}"),
        respelled("{0.month}/{0.day}/{0:%y}"),
        respelled('"{:%A, %B %d, %Y}"'),
        SAMPLE.replace(f"https://puzz.link/p?{LINKS['isle-2']}", "ISLE-2"),
    ],
)
def test_a_calendar_reads_the_same_however_it_was_saved(text):
    assert read(text) == DATED


@pytest.mark.parametrize(
    "text",
    [
        "2027-01-04",
        "2027/1/4",
        "20270104",
        "2027-01-04 00:00:00",
        "2027-01-04T00:00:00",
        "4.1.2027",
        "04.01.27",
        "4. 1. 2027",
        "2027. 1. 4.",
        "27/01/04",
        "4-Jan-27",
        "Jan 4, 2027",
        "Mon 4th of January 2027",
        "2027年1月4日",
        "46391",
        "'2027-01-04",
    ],
)
def test_a_date_is_read_in_any_spelling_that_can_be_only_one_day(text):
    assert read_date(text) == MONDAY


@pytest.mark.parametrize(
    ("column", "message"),
    [
        (["04/01/2027", "05/01/2027"], "'04/01/2027' could be 4 January 2027 or 1 April 2027"),
        (["04/01/2027", "2027-01-15", "15 Jan 2027"], "could be"),
        (["04/01/2027", "15/01/2027", "01/16/2027"], "could be"),
        (["25/01/27"], "could be 27 January 2025 or 25 January 2027"),
        *[([text], "is not a date") for text in ["2027-02-30", "4 Jan", "2027-01-03T23:00Z", "12345", "9" * 5000]],
    ],
)
def test_a_date_that_could_be_two_days_or_none_is_refused(column, message):
    with pytest.raises(InputError, match=message):
        read_date(column[0], orders_in(column))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SAMPLE.replace("2027-01-05", "05/01/2027"), "line 4: '05/01/2027' could be"),
        (SAMPLE + "2027-01-16,\n", "line 6: 2027-01-16 has no chart"),
        (SAMPLE + ",isle\n", "line 6: the row has no date"),
        (SAMPLE + "2027-01-16,isle\n", "line 6: the chart is on line 3 already"),
        (SAMPLE + "2027-01-16,isle-9\n", "line 6: 'isle-9' is neither a link nor an id"),
        (SAMPLE + "2027-01-16,island/6/6/h4\n", "line 6: the link is cut short"),
        (SAMPLE + '2027-01-16,"isle\n', "line 6: a quotation mark is open"),
        ("date,chart,date\n", "two columns are called date"),
        ("day,puzzle\n", "is not a calendar"),
        ("\n".join(sorted(SAMPLE.splitlines())), "no row at its top names the columns"),
        ("date,chart,calendar_version\n2027-01-04,isle,2\n", "format version '2'"),
    ],
)
def test_a_faulty_calendar_is_refused_by_its_line_and_left_as_it_is(text, message):
    CALENDAR.write_text(text)
    with pytest.raises(InputError, match=message):
        schedule(small_packs(), CALENDAR, start=MONDAY, days=0, week=WEEK)
    assert [path.read_text() for path in Path().iterdir()] == [text]


def test_each_day_gets_its_weekday_s_grade_in_each_genre_and_earlier_days_stay(packs):
    schedule(packs, CALENDAR, start=date(2027, 1, 6), days=3, week=WEEK)
    first = rows()
    done = schedule(packs, CALENDAR, start=MONDAY, days=14, week=WEEK[::-1])
    entries = {link(entry.chart): entry for pack in packs for entry in pack.entries}
    header, *booked = rows()
    assert (header, booked[4:10], len(done.added)) == (["date", "chart", "about"], first[1:], 11)
    assert booked[1][2] == "Island 6x6, expert"
    grades = [*WEEK[::-1][:2], *WEEK[2:5], *WEEK[::-1][5:], *WEEK[::-1]]
    assert [(day, entries[chart].chart.genre, entries[chart].grade) for day, chart, _ in booked] == [
        (f"2027-01-{4 + later:02}", genre, grade)
        for later, grade in enumerate(grades)
        for genre in ("chained-block", "island")
    ]
    assert len({chart for _, chart, _ in booked}) == 28
    stock = min(sum(entry.grade == "hard" for entry in pack.entries) for pack in packs)
    assert done.left["hard"] == stock - grades.count("hard")
    assert list(Path().iterdir()) == [CALENDAR]


def test_an_editor_s_columns_stay_and_ids_become_links(packs):
    entry = next(packs[1].entries)
    CALENDAR.write_text(typed := f"Week 1\nChart;Date;Why\n{entry.id};4.1.2027;Zoë, née X\n", encoding="utf-8")
    done = schedule(packs[1:], CALENDAR, start=MONDAY, days=2, week=WEEK)
    header, kept, added = rows()
    assert header == ["date", "chart", "about", "Why"]
    assert kept == ["2027-01-04", link(entry.chart), "Island 6x6, easy", "Zoë, née X"]
    assert (added[0], added[3]) == ("2027-01-05", "")
    assert done.kept.read_text(encoding="utf-8") == typed


def test_an_about_column_of_the_editor_s_own_stays_theirs(packs):
    first, second, *_ = packs[1].entries
    CALENDAR.write_text(f"date,chart,About\n2027-01-04,{first.id},Island week\n2027-01-05,{second.id},\n")
    for days in (3, 4):
        schedule(packs[1:], CALENDAR, start=MONDAY, days=days, week=["easy"] * 7)
    easy = "Island 6x6, easy"
    assert [row[2:] for row in rows()] == [["about the chart", "About"], [easy, "Island week"], *[[easy, ""]] * 3]


def test_a_description_follows_its_chart_unless_the_editor_has_typed_over_it(packs):
    schedule(packs[1:], CALENDAR, start=MONDAY, days=3, week=WEEK)
    header, *booked = rows()
    booked[0][2] += ": check this"
    booked[1][1], booked[2][1] = booked[2][1], booked[1][1]
    with CALENDAR.open("w", newline="") as file:
        csv.writer(file).writerows([header, *booked])
    # Without their packs, the descriptions cannot be written again.
    for given in (packs[1:], packs[:1]):
        schedule(given, CALENDAR, start=MONDAY, days=0, week=WEEK)
        assert [row[2] for row in rows()[1:]] == [
            f"Island 6x6, {end}" for end in ("easy: check this", "medium", "easy")
        ]


def test_neither_a_mirror_image_nor_a_lesson_is_scheduled(packs):
    first, second, third = [entry for entry in packs[1].entries if entry.grade == "easy"][:3]
    mirrored = next(image for image in chart_images(first.chart) if image != first.chart)
    CALENDAR.write_text(f"date,chart\n2101-01-01,{link(mirrored)}\n")
    lessons = Pack("lessons", "Lessons", (Shelf("one", "One", (second,)),))
    own = Pack("own", "Own", (Shelf("one", "One", (first, third, replace(third, id="again"))),))
    done = schedule([lessons, own], CALENDAR, start=None, days=1, week=["easy"] * 7)
    assert (rows()[2][:2], done.left) == (["2101-01-02", link(third.chart)], {"easy": 0})


def test_the_command_says_what_is_left_and_changes_nothing_when_the_packs_run_out(packs):
    easy = [entry for entry in packs[1].entries if entry.grade == "easy"][:3]
    write_pack(Pack("few", "Few", (Shelf("one", "One", tuple(easy)),)), Path("few.json"))
    run = chartwright("schedule", "few.json", "--from", "2027-01-04", "--days", "2")
    assert (run.code, run.out) == (0, "Days left in the packs: 1 easy, 0 medium, 0 hard, 0 expert.\n")
    before = CALENDAR.read_bytes()
    run = chartwright("schedule", "few.json", "--from", "2027-01-06", "--week", "easy," * 7)
    assert run.code == 2
    assert "no easy Island chart left for Thursday 2027-01-07" in run.err
    assert CALENDAR.read_bytes() == before


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("--week", "easy,hard", "--week: give seven grades"),
        ("--week", "easy,easy,meduim", "Did you mean medium?"),
        ("--from", "1/2/2027", "--from: '1/2/2027' could be"),
    ],
)
def test_a_bad_option_is_named(option, value, message):
    run = chartwright("schedule", option, value)
    assert (run.code, CALENDAR.exists()) == (2, False)
    assert message in run.err


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("date,chart\n" + "2027-01-04,isle\n" * 36_500, "a calendar may have 20,000 rows at most"),
        ("date,chart" + ",mine" * 101, "101 columns of your own, and the limit is 100"),
        ("date,chart\n2199-12-31,island/2/2/3i\n", "a calendar ends with the year 2199"),
    ],
    ids=["rows", "columns", "years"],
)
def test_a_calendar_s_limits_are_stated(packs, text, limit):
    CALENDAR.write_text(text)
    with pytest.raises(InputError, match=limit):
        schedule(packs, CALENDAR, start=None, days=1, week=WEEK)
    assert CALENDAR.read_text() == text
