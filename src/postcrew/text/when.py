"""The days and times that a text names, counted from the day on which it was written."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

import regex
from dateutil.relativedelta import relativedelta

from postcrew.text.clock import Clock, clocks
from postcrew.text.date_words import IN_FULL, Word, fold, locale_of, month_first, vocabulary
from postcrew.text.dates import calendar_words
from postcrew.text.day_phrases import CLOCK, JOINS, Phrase, phrases
from postcrew.text.ordinals import SPELT_ORDINAL, ordinal_in_digits
from postcrew.text.tags import HASHTAG, MENTION
from postcrew.text.words import is_short_for

__all__ = ["Clock", "Days", "Recurring", "Timing", "mentions", "timing", "with_days_spelt_out"]

# How long ago a date with no year, or with no month, may be before it means the next one.
_PAST_WITHOUT_YEAR = timedelta(60)
_PAST_WITHOUT_MONTH = timedelta(3)
_WEEK = timedelta(7)
_MOST_DAYS = 366

_LINK = regex.compile(r"(?:https?://|www\.)\S+")
_JOTTED_OR_WORD = regex.compile(r"(?i)\b\L<jotted>\b|\p{L}+", jotted=list(IN_FULL))
_CLAUSE = r"[^.!?,;\n]{0,50}"
_THE = r" (?:the |le |el )?(?:end of )?"
_UNTIL = regex.compile(
    rf"(?<=\b(?:until|till?|through|thru|by|before|ends?|ending|jusqu'au?|avant|bis|hasta|ate)"
    rf"(?: on| at)?(?: {CLOCK}+)?{_THE})"
)
_FROM = regex.compile(
    r"(?<=\b(?:from|since|starting|starts|as of|back|reopens?|reopening|a partir d[eu]|des|ab"
    rf"|desde)(?: on)?{_THE})"
)
_LOOKS_BACK = regex.compile(
    rf"(?<=\b(?:since|depuis|seit){_THE}|\b(?:for (?:coming|joining|visiting|stopping)|who came"
    rf"|(?:was|were)(?! ?[\d\p{{Sc}}])|went|arrived|landed|launched|started|sold out on"
    r"|merci d'etre venus?)\b"
    r"(?:(?!\b(?:back|now|will|but|so|until|till?|is|are|for|see|from|ready|invited|asked)\b)"
    r"[^.!?,;\n]){0,40})"
)
_WAS = regex.compile(r"(?:'s \w+)? (?:was|were)\b")
_EVERY = regex.compile(
    r"(?<=(?:\b(?:every|each|tous les|chaque|le|jeden|cada|todos? [lo]+s|toda|ogni|elke)"
    r"(?: other| first| second| third| last)? |매주 ?|매월 ?|매달 ?))"
)
_OF_EACH = regex.compile(r" of (?:every|each|the) month| (?:morning|afternoon|evening|night)s\b")
_HOURS = regex.compile(rf"(?<=\b(?:open|hours|ouverts?|geoffnet|abierto|aberto|영업)\b{_CLAUSE})")
_TIMED = regex.compile(rf"[ ,:]{{0,3}}(?:from )?{CLOCK}")
_LIST_JOINER = regex.compile(rf"(?:[ ,&/{CLOCK}-]|and|to|et){{1,30}}")


@dataclass(frozen=True)
class Days:
    """One day, or a run of days, that comes once."""

    start: int
    end: int
    first: date
    last: date
    form: Literal["date", "holiday", "weekday", "near", "period"]  # near: today, tomorrow
    edge: Literal["", "from", "until"] = ""
    say_by: date | None = None  # for words such as "tomorrow", which soon mean another day
    also: tuple[date, date] | None = None  # what else "next Friday" or "in a week" may mean
    wrong_weekday: bool = False  # as in "Monday 9 January", when that is a Saturday


@dataclass(frozen=True)
class Recurring:
    start: int
    end: int
    weekdays: frozenset[int]  # Monday is 0; empty for "the 3rd of each month"


@dataclass(frozen=True)
class Timing:
    """When a text's news happens. All is None or empty if it is undated or only recurs."""

    first: date | None = None  # its earliest event, start or deadline: a post is out by then
    last: date | None = None  # after this day it is stale
    say_by: date | None = None  # the last day on which its own words still read true
    passed: date | None = None  # the latest day that it names, if all of them have passed
    has_time: bool = False
    dates: tuple[date, ...] = ()  # every day from `first` to `last` that it names


def timing(text: str, written: date, language: str = "en", country: str = "") -> Timing:
    found = mentions(text, written, language, country)
    named = [each for each in found if isinstance(each, Days)]
    coming = [each for each in named if each.last >= written]
    has_time = any(isinstance(each, Clock) for each in found)
    if not coming:
        if named:
            return Timing(passed=max(each.last for each in named), has_time=has_time)
        return Timing(has_time=has_time and all(isinstance(each, Clock) for each in found))
    dates = {each.last for each in coming}
    for each in coming:
        # Of "this week" and "until the weekend", only the end is a day to be in time for.
        first = each.last if each.edge == "until" else max(each.first, written)
        dates |= {first + timedelta(n) for n in range(min(_MOST_DAYS, (each.last - first).days))}
    say_by = min([max(dates), *(each.say_by for each in coming if each.say_by)])
    return Timing(min(dates), max(dates), say_by, None, has_time, tuple(sorted(dates)))


def mentions(
    text: str, written: date, language: str = "en", country: str = ""
) -> list[Days | Recurring | Clock]:
    """The days and times in the text's order, leaving out those in hashtags, handles and links."""
    folded = fold(text).replace(CLOCK, " ")
    for pattern in (_LINK, HASHTAG, MENTION):
        folded = pattern.sub(lambda found: "_" * len(found[0]), folded)
    folded, places = _with_ordinals_in_digits(folded)
    words = vocabulary(language, country, written.year)
    times = list(clocks(folded, words, english=locale_of(language).language == "en"))
    letters = list(folded)
    for clock in times:
        letters[clock.start : clock.end] = CLOCK * (clock.end - clock.start)
    folded = "".join(letters)
    named = phrases(folded, words, written, month_first=month_first(language, country))
    found: list[Days | Recurring | Clock] = [*times, *_place_all(folded, named, written)]
    found = [replace(each, start=places[each.start], end=places[each.end]) for each in found]
    return sorted(found, key=lambda each: each.start)


def with_days_spelt_out(text: str, written: date, language: str = "en", country: str = "") -> str:
    """Expands short day names, such as the "sun" of "mkt sat + sun" but not that of "sun hat"."""
    names = sorted(calendar_words(language))

    def spelt(word: regex.Match[str]) -> str:
        short = word[0].lower()
        if short in IN_FULL:
            return IN_FULL[short]
        whole = [n for n in names if is_short_for(short, n) or is_short_for(short.rstrip("s"), n)]
        return whole[0] if len(whole) == 1 and len(short) < len(whole[0]) else word[0]

    for each in reversed(mentions(text, written, language, country)):
        if not isinstance(each, Clock):
            days = _JOTTED_OR_WORD.sub(spelt, text[each.start : each.end])
            text = text[: each.start] + days + text[each.end :]
    return text


def _with_ordinals_in_digits(text: str) -> tuple[str, list[int]]:
    """The new text, and the position in `text` of each position in it."""
    places = list(range(len(text) + 1))
    for found in reversed(list(SPELT_ORDINAL.finditer(text))):
        digits = ordinal_in_digits(found)
        text = text[: found.start()] + digits + text[found.end() :]
        places[found.start() : found.end()] = [found.start()] * len(digits)
    return text, places


def _place_all(folded: str, named: list[Phrase], written: date) -> Iterator[Days | Recurring]:
    previous: Days | Recurring | None = None
    for one, two in _ranges(folded, named):
        listed = (
            previous
            if previous and _LIST_JOINER.fullmatch(folded, previous.end, one.start)
            else None
        )
        if _recurs(folded, one, two, isinstance(listed, Recurring)):
            ends = [part.weekday.value for part in (one, two) if part.weekday]
            steps = range((ends[-1] - ends[0]) % 7 + 1) if ends else range(0)
            previous = Recurring(one.start, two.end, frozenset((ends[0] + n) % 7 for n in steps))
            yield previous
            continue
        back = bool(_LOOKS_BACK.match(folded, one.start) or _WAS.match(folded, two.end))
        # In "next Sat and Sun", Sunday is counted from that Saturday.
        follows = isinstance(listed, Days) and listed.form != "period" and _is_only_a_weekday(one)
        base = listed.last if isinstance(listed, Days) and follows else written
        if not (days := _place(one, base, back and not follows)):
            continue
        if two is not one:
            days = _extend(days, two, written)
        elif _UNTIL.match(folded, one.start) or folded.startswith("까지", one.end):
            days = replace(days, edge="until")
        elif _FROM.match(folded, one.start) or folded.startswith(("부터", " onward"), one.end):
            days = replace(days, edge="from")
        yield (previous := days)


def _ranges(folded: str, named: list[Phrase]) -> Iterator[tuple[Phrase, Phrase]]:
    """Each phrase with the one that ends its range, or with itself."""
    at = 0
    while at < len(named):
        one, two = named[at], named[min(at + 1, len(named) - 1)]
        join = JOINS.fullmatch(folded, one.end, two.start) if two is not one else None
        between = folded.endswith("between ", 0, one.start)
        two = two if join and (join["to"] or between) else one
        yield one, two
        at += 1 if two is one else 2


def _is_only_a_weekday(phrase: Phrase) -> bool:
    return bool(phrase.weekday and phrase.weekday.shift is None) and not (
        phrase.day or phrase.period
    )


def _recurs(folded: str, one: Phrase, two: Phrase, after_recurring: bool) -> bool:
    if one.plural or two.plural or _OF_EACH.match(folded, two.end):
        return True
    if not (_is_only_a_weekday(one) and _is_only_a_weekday(two)):
        return folded.endswith(("매월 ", "매달 "), 0, one.start)
    if after_recurring or _EVERY.match(folded, one.start):
        return True
    if two is one or not (one.weekday and two.weekday):
        return False
    most_of_the_week = (two.weekday.value - one.weekday.value) % 7 > 3
    return bool(
        _HOURS.match(folded, one.start) or (most_of_the_week and _TIMED.match(folded, two.end))
    )


def _extend(days: Days, to: Phrase, written: date) -> Days:
    relative = to.period and to.period.unit != "holiday" and not to.day
    end = _place(to, written if relative else days.first, back=False, onward=True)
    if not end or end.last < days.first:
        return days
    running = days.form == "weekday" and days.first - _WEEK < written <= end.last - _WEEK
    return replace(
        days,
        end=end.end,
        last=end.last,
        edge="",
        also=(days.first - _WEEK, end.last - _WEEK) if running else None,
        wrong_weekday=days.wrong_weekday or end.wrong_weekday,
    )


def _place(phrase: Phrase, today: date, back: bool, onward: bool = False) -> Days | None:
    """Puts a phrase in the calendar, on the likeliest day that fits it.

    With `back` that is the latest day that has passed, and with `onward` the next one to come.
    """
    weekday, period = phrase.weekday, phrase.period
    days = _place_period(phrase, period, today, back, onward) if period else None
    if phrase.day:
        near = days.first if days and period and period.unit == "named month" else today
        if not (day := _date(phrase, near, back, onward)):
            return None
        wrong = bool(weekday and weekday.value != day.weekday())
        say_by = days.say_by if days else None
        return Days(phrase.start, phrase.end, day, day, "date", say_by=say_by, wrong_weekday=wrong)
    if not weekday:
        return days
    if days and period and period.unit == "named month":
        if weekday.shift != -1:
            return days  # some Saturday in January
        day = days.last - timedelta((days.last.weekday() - weekday.value) % 7)
        return Days(phrase.start, phrase.end, day, day, "date")
    if days and days.also and period and period.unit in ("weeks ahead", "months ahead"):
        day = days.first + timedelta((weekday.value - days.first.weekday() + 3) % 7 - 3)
        return replace(days, first=day, last=day)  # the Saturday nearest to "in two weeks"
    if days and days.first == days.last:
        return replace(days, wrong_weekday=weekday.value != days.first.weekday())
    start = days.first if days else today
    if period and period.unit == "weekend":
        start -= timedelta(2)  # a long weekend starts on Thursday
    day = start + timedelta((weekday.value - start.weekday()) % 7)
    if days:
        return Days(phrase.start, phrase.end, day, day, "weekday", say_by=days.say_by)
    other = None
    if weekday.shift == -1 or (back and day > today):
        day -= _WEEK
    elif weekday.shift == 1 and weekday.value >= today.weekday():
        day, other = day + _WEEK, day if day > today else None
    elif day == today:
        other = day + _WEEK
    also = (other, other) if other else None
    return Days(phrase.start, phrase.end, day, day, "weekday", also=also)


def _date(phrase: Phrase, today: date, back: bool, onward: bool) -> date | None:
    if phrase.month:
        years = [phrase.year] if phrase.year else range(today.year - 1, today.year + 2)
        months = [date(year, phrase.month, 1) for year in years]
    else:
        months = [today + relativedelta(months=n, day=1) for n in range(-1, 3)]
    fits = [day for m in months if (day := m + timedelta(phrase.day - 1)).month == m.month]
    if phrase.weekday and not phrase.month:
        near = [day for day in fits if -21 <= (day - today).days <= 45]
        fits = [day for day in near if day.weekday() == phrase.weekday.value] or fits
    return _likeliest(
        fits, today, back, onward, _PAST_WITHOUT_YEAR if phrase.month else _PAST_WITHOUT_MONTH
    )


def _likeliest(
    days: list[date], today: date, back: bool, onward: bool, ago: timedelta = _PAST_WITHOUT_YEAR
) -> date | None:
    passed = [day for day in days if day <= today]
    # A cue such as "was" can be about something else, so it never reaches far back.
    if back and passed and (today - passed[-1]).days < 270:
        return passed[-1]
    earliest = today if onward else today - ago
    return next((day for day in days if day >= earliest), days[-1] if days else None)


def _place_period(phrase: Phrase, word: Word, today: date, back: bool, onward: bool) -> Days | None:
    span, shift = (phrase.start, phrase.end), word.value
    sunday = today + timedelta(6 - today.weekday())
    if word.unit == "holiday":
        day = _likeliest(list(word.days), today, back, onward)
        return Days(*span, day, day, "holiday") if day else None
    if word.unit == "day":
        day = today + timedelta(shift)
        return Days(*span, day, day, "near", say_by=today)
    if word.unit in ("weeks ahead", "months ahead"):
        # People round these counts, so the words fit a day within half a week or half a month.
        in_weeks = word.unit == "weeks ahead"
        day = today + (relativedelta(weeks=shift) if in_weeks else relativedelta(months=shift))
        slack = timedelta(3 if in_weeks else 14)
        return Days(
            *span, day, day, "period", say_by=today + slack, also=(day - slack, day + slack)
        )
    if word.unit in ("week", "weekend"):
        if back and word.unit == "weekend" and shift == 0 and today.weekday() < 5:
            shift = -1
        last = sunday + shift * _WEEK
        first = last - timedelta(6 if word.unit == "week" else 1)
        days = Days(*span, first, last, "period", say_by=sunday if shift > 0 else None)
        if word.unit == "week" and shift == 0:
            # On a Sunday, an owner is thinking of the week ahead.
            ahead = today == sunday and not back
            first, last = (today, last + _WEEK) if ahead else (first, last)
            return replace(days, first=first, last=last, edge="until")
        if word.unit == "weekend" and shift == 1 and today.weekday() < 5:
            return replace(days, also=(first - _WEEK, last - _WEEK))
        if word.unit == "weekend" and shift == 0 and today == sunday:
            return replace(days, also=(first + _WEEK, last + _WEEK))
        return days
    if word.unit == "named month":
        shift = (word.value - today.month) % 12
        shift -= 12 if shift > 9 or (back and shift) else 0
    first = today + relativedelta(months=shift, day=1)
    last = first + relativedelta(day=31)
    if word.unit == "month end" or phrase.ordinal:
        return Days(*span, last, last, "period", "until")
    say_by = today + relativedelta(day=31) if word.unit == "month" and shift > 0 else None
    return Days(*span, first, last, "period", "" if shift else "until", say_by)
