from datetime import date, time, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from postcrew.text.date_words import locale_of
from postcrew.text.when import Clock, Days, Timing, mentions, timing, with_days_spelt_out

THURSDAY = date(2026, 12, 24)
quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)
some_day = st.dates(date(2024, 1, 1), date(2028, 12, 31))


def day(text):
    month, number = map(int, text.split("-"))
    return date(2026 if month > 9 else 2027, month, number)


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("closed Mon 28th", "12-28", "12-28"),
        ("closed mon 28", "12-28", "12-28"),
        ("class 9 Jan 6pm £35, 4 spots left", "1-9", "1-9"),
        ("Jan 9, 4 spots left", "1-9", "1-9"),
        ("Jan 9th", "1-9", "1-9"),
        ("Saturday the 9th of January 2027", "1-9", "1-9"),
        ("2027-01-09", "1-9", "1-9"),
        ("muffins from Saturday", "12-26", "12-26"),
        ("Saturday 4 spots left", "12-26", "12-26"),
        ("half price, 9 and 10 January", "1-9", "1-10"),
        ("Sat 9 and Sun 10 Jan", "1-9", "1-10"),
        ("Jan 9-10", "1-9", "1-10"),
        ("7-9 jan", "1-7", "1-9"),
        ("closed 28th - 3rd Jan", "12-28", "1-3"),
        ("closed 24 Dec to 2 Jan", "12-24", "1-2"),
        ("20% off fri-sun", "12-25", "12-27"),
        ("next sat and sun", "1-2", "1-3"),
        ("til end of month", "12-31", "12-31"),
        ("until the end of January", "1-31", "1-31"),
        ("this wknd", "12-26", "12-27"),
        ("this week only", "12-27", "12-27"),
        ("tmrw", "12-25", "12-25"),
        ("weds", "12-30", "12-30"),
        ("market sat", "12-26", "12-26"),
        ("closed sun", "12-27", "12-27"),
        ("lewisham sunday 12-5", "12-27", "12-27"),
        ("next week", "12-28", "1-3"),
        ("friday next week", "1-1", "1-1"),
        ("open studio next wk, fri 1st 6-9pm, sat 2nd 12-5pm", "1-1", "1-2"),
        ("back on the 3rd", "1-3", "1-3"),
        ("the 3rd", "1-3", "1-3"),
        ("closed on the twenty-eighth", "12-28", "12-28"),
        ("closed Monday the twenty eighth", "12-28", "12-28"),
        ("class on the ninth of January", "1-9", "1-9"),
        ("January twenty-second", "1-22", "1-22"),
        ("from the second to the fifth of January", "1-2", "1-5"),
        ("back on the third", "1-3", "1-3"),
        ("class in two weeks", "1-7", "1-7"),
        ("pop-up in 10 days!", "1-3", "1-3"),
        ("new menu in a fortnight", "1-7", "1-7"),
        ("we move in a month", "1-24", "1-24"),
        ("ready in three weeks' time", "1-14", "1-14"),
        ("ready in a week's time", "12-31", "12-31"),
        ("market 5 days from now", "12-29", "12-29"),
        ("market on Saturday in two weeks", "1-9", "1-9"),
        ("sold out but back in 2 wks", "1-7", "1-7"),
        ("spiced buns in 10 days", "1-3", "1-3"),
        ("hand made mugs launch in two weeks", "1-7", "1-7"),
        ("sale ends in 3 days", "12-27", "12-27"),
        ("14/2", "2-14", "2-14"),
        ("last Saturday of January", "1-30", "1-30"),
        ("we were invited to the market on Saturday", "12-26", "12-26"),
        ("this weekend, fri - mon", "12-25", "12-28"),
        ("NYE", "12-31", "12-31"),
        ("xmas eve", "12-24", "12-24"),
        ("order by Valentine’s", "2-14", "2-14"),
        ("sold out last weekend, back Tuesday", "12-29", "12-29"),
        ("was £5, now £3 until Monday", "12-28", "12-28"),
    ],
)
def test_days_as_owners_type_them(text, first, last):
    found = timing(text, THURSDAY)
    assert (found.first, found.last, found.passed) == (day(first), day(last), None)


@pytest.mark.parametrize(
    ("text", "language", "country", "first", "last"),
    [
        ("samedi 9 janvier à 18h", "fr", "", "1-9", "1-9"),
        ("du 9 au 10 fevrier", "fr", "", "2-9", "2-10"),
        ("mon gâteau, demain", "fr", "", "12-25", "12-25"),
        ("am 9. Januar", "de", "", "1-9", "1-9"),
        ("novidade de sexta", "pt", "BR", "12-25", "12-25"),
        ("1월 9일 오후 6시", "ko", "", "1-9", "1-9"),
        ("1월 9일(토)부터 휴무", "ko", "", "1-9", "1-9"),
        ("1월 9일~10일", "ko", "", "1-9", "1-10"),
        ("내일은 쉽니다", "ko", "", "12-25", "12-25"),
        ("이번 주말", "ko", "KR", "12-26", "12-27"),
        ("다음 주 토요일에", "ko", "", "1-2", "1-2"),
        ("2/6", "en", "US", "2-6", "2-6"),
        ("2/6", "en", "GB", "6-2", "6-2"),
        ("2/6", "en", "", "6-2", "6-2"),
        ("closed Memorial Day", "en", "US", "5-31", "5-31"),
        ("tomorrow", "no such language", "XX", "12-25", "12-25"),
    ],
)
def test_other_languages_and_countries(text, language, country, first, last):
    found = timing(text, THURSDAY, language, country)
    assert (found.first, found.last) == (day(first), day(last))


@pytest.mark.parametrize(
    "text",
    [
        *("every Saturday", "every sat and sun", "Mondays", "now open on Sundays"),
        *("open Tue-Sat 9-5", "Mon-Fri 9-5, Sat 10-4", "first Sunday of the month"),
        *("since 2016", "you may like it", "these 2 may sell out", "sun hat", "in the sun"),
        *("the cat sat on it", "march", "£9.50", "4 spots", "1/2 price", "10/10", "24/7"),
        *("size 10/12", "from sun-kissed hills", "Sunday mornings"),
        *("2nd batch", "the 2nd batch", "for a 30th", "Sunday roast", "xmas market dates"),
        *("be the first to know", "on the second floor", "our twenty-first birthday"),
        *("you may first ask", "Twelfth Night cake"),
        *("sold out in two days", "orders ship in 3 days", "200 loaves in a week", "in 3-5 days"),
        *("we painted the shop in four days", "bikes serviced in 2 days"),
        *("busiest market in 6 months", "a bowl in a day", "repairs in 5 days or less"),
        *("#friday @sunday", "midnight blue", "serves 6-8", "a 12h ferment", "", "31 Feb"),
    ],
)
def test_what_recurs_or_is_no_date(text):
    assert timing(text, THURSDAY) == Timing()


@pytest.mark.parametrize(
    ("text", "passed"),
    [
        ("popular last weekend", "12-20"),
        ("thanks for coming on 20 Dec", "12-20"),
        ("thanks for coming on Saturday", "12-19"),
        ("Saturday was busy", "12-19"),
        ("yesterday", "12-23"),
    ],
)
def test_looking_back(text, passed):
    assert timing(text, THURSDAY) == Timing(passed=day(passed))


@pytest.mark.parametrize(
    ("text", "say_by"),
    [
        ("in 10 days", "12-24"),
        ("in two weeks", "12-27"),
        ("tonight", "12-24"),
        ("tomorrow", "12-24"),
        ("next week", "12-27"),
        ("9-10 Jan", "1-10"),
    ],
)
def test_how_long_the_words_stay_true(text, say_by):
    assert timing(text, THURSDAY).say_by == day(say_by)


@pytest.mark.parametrize(
    ("text", "language", "hours"),
    [
        ("9 Jan 6pm £35", "en", [[18]]),
        ("at 6", "en", [[6, 18]]),
        ("18:00", "en", [[18]]),
        ("6-9pm", "en", [[18], [21]]),
        ("sunday 12-5", "en", [[12], [5, 17]]),
        ("ends midnight", "en", [[0]]),
        ("à 18h", "fr", [[18]]),
        ("오후 6시", "ko", [[18]]),
        ("at 35 Timber Wharf, at 4.50 each, Jan 9-10", "en", []),
    ],
)
def test_times_of_day(text, language, hours):
    found = [m.readings for m in mentions(text, THURSDAY, language) if isinstance(m, Clock)]
    assert found == [tuple(map(time, each)) for each in hours]
    assert timing(text, THURSDAY, language).has_time == bool(hours)


def test_mentions_give_their_spans_and_a_weekday_that_does_not_fit():
    text = "İ 🎉 Monday 9th January, 6pm"
    days, clock = mentions(text, THURSDAY)
    assert [text[m.start : m.end] for m in (days, clock)] == ["Monday 9th January", "6pm"]
    assert days.wrong_weekday


def test_spans_hold_after_an_ordinal_in_words():
    text = "Shut on the twenty-eighth, class on the Ninth of January at 6pm"
    found = [text[m.start : m.end] for m in mentions(text, THURSDAY)]
    assert found == ["twenty-eighth", "Ninth of January", "6pm"]


@quick
@given(
    some_day,
    st.integers(0, 280),
    st.sampled_from(["{d.day} {d:%b}", "{d:%A} {d.day} {d:%B}", "{d:%B} {d.day}", "{d:%d/%m/%Y}"]),
)
def test_a_coming_day_is_read_back(written, ahead, form):
    wanted = written + timedelta(ahead)
    assert timing(f"class {form.format(d=wanted)} at 6pm, £35", written).dates == (wanted,)


PIECES = "mon|sat|sun|next|last|the|9|31|3rd|jan|may|-|/|to|and|,|.|6pm|at|2027|week|내일|월|일|0"


@quick
@given(
    st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=3), max_size=12),
    st.sampled_from([" ", ""]),
    some_day,
    st.sampled_from(["en", "fr", "ko"]),
)
def test_any_text_gives_ordered_spans_and_days(pieces, gap, written, language):
    text = gap.join(pieces)
    for found in mentions(text, written, language):
        assert 0 <= found.start < found.end <= len(text)
        assert not isinstance(found, Days) or found.first <= found.last
    found = timing(text, written, language)
    if found.first:
        assert written <= found.first <= found.last
        assert written <= found.say_by <= found.last
        assert (found.dates[0], found.dates[-1], found.passed) == (found.first, found.last, None)


@pytest.mark.parametrize(
    ("jotted", "spelt"),
    [
        ("selling this wkend", "selling this weekend"),
        ("shut next w/e", "shut next weekend"),
        ("shut next wk", "shut next week"),
        ("open 2moro, not tonite", "open tomorrow, not tonight"),
        ("back in 2 weeks", "back in 2 weeks"),
        ("open all week", "open all week"),
        ("2day course", "2day course"),
    ],
)
def test_jotted_days_are_spelt_out_and_keep_their_meaning(jotted, spelt):
    assert with_days_spelt_out(jotted, THURSDAY) == spelt


@pytest.mark.parametrize("language", ["en", "fr", "de", "es", "pt", "it", "nl", "ko"])
def test_a_language_s_whole_words_for_days_are_left_as_they_are(language):
    fields = locale_of(language)._data["date_fields"]
    for unit in ("day", "week", "month", "mon", "tue", "wed", "thu", "fri", "sat", "sun"):
        for phrase in fields[unit]["relative"].values():
            assert with_days_spelt_out(phrase, THURSDAY, language) == phrase
