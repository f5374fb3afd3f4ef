"""A language's words for days: CLDR's names, a country's holidays, and owners' shorthand."""

import functools
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

import holidays
import regex
from babel import Locale, UnknownLocaleError
from dateutil.easter import easter
from dateutil.relativedelta import TH, relativedelta

Unit = Literal[
    "weekday",
    "day",
    "week",
    "weekend",
    "month",
    "month end",
    "named month",
    "holiday",
    "weeks ahead",
    "months ahead",
]

# The words that join days, in English, French, German, Spanish, Portuguese, Italian, Dutch and
# Korean.
TO = r"[-~]|to|till?|until|through|thru|jusqu'au?|au?|bis|al|hasta(?: el)?|ate|tot|부터"
AND = r"[,&+/]|and|or|et|und|y|e|en|과|와"

# These are the ways in which owners jot English words for days. "2day" is left out, as it
# may be the length of a course.
_JOTTED = {
    "tonight": "tonite",
    "tomorrow": "tmrw|tmr|tmw|tomoz|tomo|2moro|tommorow|tomorow|tommorrow",
    "week": "wk",
    "weekend": "wknd|wkend|w/e",
}
IN_FULL = {jotted: word for word, ways in _JOTTED.items() for jotted in ways.split("|")}

_SHORTHAND: dict[str, list[tuple[Unit, int, str]]] = {
    "en": [
        ("day", 0, "tonight|2day|this morning|this afternoon|this evening|this arvo"),
        ("day", 0, _JOTTED["tonight"]),
        ("day", 1, _JOTTED["tomorrow"]),
        ("day", 2, "day after tomorrow"),
        ("day", -1, "last night"),
        ("week", 0, "all week|end of the week|end of week|end of this week"),
        *(
            ("week", shift, f"{word} {week}")
            for shift, word in ((-1, "last"), (0, "this"), (1, "next"))
            for week in _JOTTED["week"].split("|")
        ),
        ("month end", 0, "end of month|end of the month|end of this month|month end"),
        ("month end", 1, "end of next month"),
        *(
            ("weekend", shift, f"{word} {weekend}")
            for shift, words in ((-1, "last"), (0, "this|this coming|the|all"), (1, "next"))
            for word in words.split("|")
            for weekend in ("weekend", *_JOTTED["weekend"].split("|"))
        ),
        ("weekday", 1, "tues"),
        ("weekday", 2, "weds"),
        ("weekday", 3, "thur|thurs"),
    ],
    "fr": [
        ("day", 0, "ce soir|ce matin|ce midi|cet après-midi"),
        ("weekend", 0, "ce week-end|ce we"),
        ("weekend", 1, "week-end prochain"),
        ("weekend", -1, "week-end dernier"),
        ("month end", 0, "fin du mois"),
    ],
    "de": [("day", 0, "heute morgen"), ("weekend", 0, "dieses wochenende|am wochenende")],
    "es": [("day", 0, "esta noche|esta tarde|esta mañana"), ("weekend", 0, "este fin de semana")],
    "pt": [("weekend", 0, "este fim de semana|esse fim de semana|neste fim de semana")],
    "ko": [
        ("weekend", 0, "이번 주말"),
        ("weekend", 1, "다음 주말"),
        ("weekend", -1, "지난 주말"),
        ("month end", 0, "이달 말|이번 달 말|월말"),
    ],
}
# These phrases hold a word for a day, but name no date.
_IDIOMS = "guten morgen|am morgen|jeden morgen|la mañana|cada mañana|오늘의|segunda mano"
_FIXED_DAYS = {
    (12, 24): "christmas eve|xmas eve|크리스마스 이브",
    (12, 25): "christmas day|xmas day|christmas|xmas|크리스마스",
    (12, 26): "boxing day",
    (12, 31): "new year's eve|nye|hogmanay|saint-sylvestre|silvester",
    (1, 1): "new year's day|nyd",
    (2, 14): "valentine's day|valentine's|saint-valentin",
    (10, 31): "halloween",
}
_AMBIGUOUS = {"sat", "sun", "wed", "christmas", "xmas", "valentines", "halloween", "크리스마스"}


@dataclass(frozen=True)
class Word:
    unit: Unit
    value: int = 0  # a weekday from 0, a month from 1, or how many units from now
    # -1, 0 or 1 for last, this or next Friday
    shift: int | None = None
    days: tuple[date, ...] = ()  # a holiday's dates last year, this year and next
    weak: bool = False  # it has other meanings, so its neighbours decide


@dataclass(frozen=True)
class Vocabulary:
    words: dict[str, Word | None]  # by `key`; None for an idiom
    months: dict[str, int]
    word_pattern: str
    month_pattern: str


def fold(text: str) -> str:
    """Lower case without accents. The length stays the same, so positions still hold."""
    return "".join(map(_fold, text))


def key(phrase: str) -> str:
    return regex.sub(r"[ '.-]", "", phrase)


@functools.cache
def locale_of(language: str) -> Locale:
    try:
        return Locale.parse(regex.split("[-_]", language)[0])
    except (UnknownLocaleError, ValueError):
        return Locale("en")


@functools.cache
def month_first(language: str, country: str) -> bool:
    """Whether 2/3 is in February."""
    code = locale_of(language).language
    try:
        locale = Locale.parse(f"{code}_{country}" if country else code)
    except (UnknownLocaleError, ValueError):
        locale = locale_of(language)
    if locale == Locale("en"):  # CLDR's plain English is American
        return False
    pattern: str = locale.date_formats["short"].pattern
    return pattern.index("M") < pattern.index("d")


def languages_named(text: str) -> list[str]:
    """The common languages that have a month or a weekday among the text's words."""
    found = set(regex.findall(r"\p{L}{4,}", fold(text)))
    korean = ["ko"] if regex.search(r"\p{Hangul}", text) else []
    return [code for code in ("fr", "de", "es", "pt", "it", "nl") if found & _names(code)] + korean


@functools.cache
def _names(language: str) -> set[str]:
    def names(locale: Locale) -> set[str]:
        wide = (*locale.days["format"]["wide"].values(), *locale.months["format"]["wide"].values())
        return {fold(name).removesuffix("-feira") for name in wide}

    return names(locale_of(language)) - names(locale_of("en"))


@functools.lru_cache(maxsize=32)
def vocabulary(language: str, country: str, year: int) -> Vocabulary:
    """The language's words for days, and the unabbreviated English ones, which owners mix in."""
    own = locale_of(language)
    words: dict[str, Word | None] = dict(_holidays(own.language, country, year))
    months: dict[str, int] = {}
    for locale in (Locale("en"), own):
        words |= _day_words(locale, short=locale is own)
        for width in ("wide", "abbreviated"):
            months |= {fold(name): n for n, name in locale.months["format"][width].items()}
    words |= dict.fromkeys(fold(_IDIOMS).split("|"))
    months = {name.rstrip("."): n for name, n in months.items() if name[0].isalpha()} | {"sept": 9}
    words = {name: Word("named month", n, weak=True) for name, n in months.items()} | words
    return Vocabulary(
        {key(name): word for name, word in words.items()},
        {key(name): number for name, number in months.items()},
        _any_of(words),
        _any_of(months),
    )


def _day_words(locale: Locale, *, short: bool) -> Iterator[tuple[str, Word]]:
    english = locale.language == "en"
    weekdays = [(fold(name), n, False) for n, name in locale.days["format"]["wide"].items()]
    weekdays += [(name.removesuffix("-feira"), n, False) for name, n, _ in weekdays]
    if short:
        for number, name in locale.days["format"]["abbreviated"].items():
            name = fold(name).rstrip(".")
            weekdays.append((name, number, not english or name in _AMBIGUOUS))
    for unit, value, phrases in _SHORTHAND.get(locale.language, []):
        for phrase in fold(phrases).split("|"):
            if unit == "weekday":
                weekdays.append((phrase, value, False))
            else:
                yield phrase, Word(unit, value)
    for name, number, weak in weekdays:
        yield name, Word("weekday", number, weak=weak)
        if english:
            for word, shift in (("last", -1), ("this", 0), ("this coming", 0), ("next", 1)):
                yield f"{word} {name}", Word("weekday", number, shift, weak=name == "sun")
    # Babel has no public way to CLDR's "tomorrow" and "next Saturday".
    fields = locale._data["date_fields"]
    units: tuple[Unit, ...] = ("day", "week", "month")
    for unit in units:
        for shift, phrase in fields.get(unit, {}).get("relative", {}).items():
            yield regex.sub("^l[ae] ", "", fold(phrase)), Word(unit, shift)
    for number, name in enumerate(("mon", "tue", "wed", "thu", "fri", "sat", "sun")):
        for shift, phrase in fields.get(name, {}).get("relative", {}).items():
            yield fold(phrase), Word("weekday", number, shift)


def _holidays(language: str, country: str, year: int) -> Iterator[tuple[str, Word]]:
    years = range(year - 1, year + 2)
    named: dict[str, list[date]] = {}
    if country and hasattr(holidays, country):
        spoken = "en_US" if language == "en" else language
        public = holidays.country_holidays(country, years=years, language=spoken, observed=False)
        for day in sorted(public):
            for name in public.get_list(day):
                named.setdefault(fold(name), []).append(day)
    for name, days in named.items():
        yield name, Word("holiday", days=tuple(days), weak=" " not in name)
    known = {names: [date(y, *day) for y in years] for day, names in _FIXED_DAYS.items()}
    for name, after in (("good friday", -2), ("easter sunday", 0), ("easter monday", 1)):
        known[name] = [easter(y) + timedelta(after) for y in years]
    fourth_thursday = relativedelta(weekday=TH(4))
    for name, after in (("black friday", 1), ("cyber monday", 4)):
        known[name] = [date(y, 11, 1) + fourth_thursday + timedelta(after) for y in years]
    for names, days in known.items():
        for name in names.split("|"):
            yield name, Word("holiday", days=tuple(days), weak=key(name) in _AMBIGUOUS)


def _any_of(phrases: Iterable[str]) -> str:
    """A pattern that tries longer phrases first, with their spaces and punctuation optional."""
    return "|".join(
        "[ '.-]{0,2}".join(map(regex.escape, regex.split("[ '.-]+", phrase.strip(" ."))))
        for phrase in sorted(phrases, key=len, reverse=True)
    )


@functools.lru_cache(maxsize=4096)
def _fold(char: str) -> str:
    if char in "’‘‐‑‒–—−〜":
        return "'" if char in "’‘" else "-"
    plain = unicodedata.normalize("NFKC", char)
    plain = plain if len(plain) == 1 else char
    if plain.isdecimal():
        return str(int(plain))
    bare = unicodedata.normalize("NFD", plain)[0]
    return (bare if bare.isascii() else plain).lower()[0]
