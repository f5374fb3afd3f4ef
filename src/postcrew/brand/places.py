"""Countries, languages and time zones, from what people call them."""

import difflib
import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from importlib import resources
from typing import NamedTuple

from babel import Locale
from babel.core import get_global

# Names are matched in these languages; a code always works.
_NAMING_LANGUAGES = ("en", "ko", "es", "fr", "de", "pt", "it", "nl", "ja", "zh")
_OTHER_COUNTRY_NAMES = {
    "GB": ("england", "scotland", "wales", "northern ireland", "britain", "great britain"),
    "US": ("america", "united states of america"),
    "KR": ("korea", "republic of korea", "한국"),
    "NL": ("holland",),
    "TR": ("turkey",),
    "CZ": ("czech republic",),
    "AE": ("uae",),
    "HK": ("hong kong",),
    "MO": ("macau", "macao"),
    "MM": ("myanmar",),
    "CI": ("ivory coast",),
    "IE": ("republic of ireland",),
}
# Country codes typed for a language. "kr" is also Kanuri's code, but Korean is what is meant.
_OTHER_LANGUAGE_NAMES = {"kr": "ko", "jp": "ja", "cn": "zh", "mandarin": "zh", "한글": "ko"}
# Where the time zone database doesn't list a country's most populous zone first.
_MAIN_ZONES = {
    "AU": "Australia/Sydney",
    "BR": "America/Sao_Paulo",
    "CA": "America/Toronto",
    "RU": "Europe/Moscow",
    "UA": "Europe/Kyiv",
    "UZ": "Asia/Tashkent",
}


class Zone(NamedTuple):
    name: str
    country: str
    latitude: float


@cache
def zones() -> dict[str, Zone]:
    """The time zone database's places, by zone name."""
    table = resources.files("tzdata.zoneinfo").joinpath("zone.tab").read_text(encoding="utf-8")
    found = {}
    for line in table.splitlines():
        if not line.startswith("#"):
            country, position, name = line.split("\t")[:3]
            minutes = int(position[0] + position[3:5])
            found[name] = Zone(name, country, int(position[:3]) + minutes / 60)
    return found


def main_zone(country: str) -> Zone | None:
    if country in _MAIN_ZONES:
        return zones()[_MAIN_ZONES[country]]
    return next((zone for zone in zones().values() if zone.country == country), None)


def country_code(typed: str) -> str:
    """ISO 3166 alpha-2 for a code or a name. Raises ValueError."""
    if typed.upper() in _countries():
        return typed.upper()
    return _look_up(typed, _country_names(), "country", "its two-letter code, such as GB")


def language_code(typed: str) -> str:
    """A bare lower-case code for a code, a locale or a name. Raises ValueError."""
    if typed in Locale("en").languages and len(typed) == 2 and typed not in _OTHER_LANGUAGE_NAMES:
        return typed
    bare = re.sub(r"(?:[-_][A-Za-z0-9]{2,4})+(?:\.[\w-]+)?$|\s*\(.*\)$", "", typed)
    bare = re.sub(r"(?i)^(?:uk|us|simplified|traditional) ", "", bare)
    return _look_up(bare, _language_names(), "language", "one language's code, such as en")


def zone_name(typed: str) -> str:
    """An IANA zone name for one in any letter case, or for its city. Raises ValueError."""
    # "UTC+9" is "Etc/GMT-9": the database's signs are the other way round.
    if offset := re.fullmatch(r"(?i)(?:UTC|GMT)? ?([+-])0?(\d\d?)(?::?00)?", typed):
        typed = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{offset[2]}"
    return _look_up(typed, _zone_names(), "time zone", "a name such as Europe/London")


def _look_up(typed: str, names: Mapping[str, str], what: str, remedy: str) -> str:
    form = _form(typed)
    if form in names:
        return names[form]
    close = difflib.get_close_matches(form[:60], names, 1, 0.8)
    hint = f"Did you mean {names[close[0]]}?" if close else f"Write {remedy}"
    raise ValueError(f"'{typed[:60]}' is not a {what} that postcrew knows. {hint}")


def _form(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold().replace("&", "and"))
    return re.sub(r"[^\w+-]|_|-(?!\d)", "", letters.removeprefix("the "))


@cache
def _countries() -> frozenset[str]:
    return frozenset(zone.country for zone in zones().values()) | {"XK"}


@cache
def _country_names() -> dict[str, str]:
    names = {_form(code): code for code in _countries()}
    for language in _NAMING_LANGUAGES:
        for code, name in Locale(language).territories.items():
            if code in _countries():
                names.setdefault(_form(name), code)
    for alias, codes in get_global("territory_aliases").items():
        if len(codes) == 1 and codes[0] in _countries() and alias.isalpha():
            names.setdefault(_form(alias), codes[0])
    return names | {_form(n): code for code, more in _OTHER_COUNTRY_NAMES.items() for n in more}


@cache
def _language_names() -> dict[str, str]:
    names = {code: code for code in map(str, Locale("en").languages) if "_" not in code}
    for language in _NAMING_LANGUAGES:
        for code, name in Locale(language).languages.items():
            names.setdefault(_form(name), str(code).split("_")[0])
    for alias, code in get_global("language_aliases").items():
        names.setdefault(_form(alias), code.split("_")[0])
    return names | {_form(name): code for name, code in _OTHER_LANGUAGE_NAMES.items()}


@cache
def _zone_names() -> dict[str, str]:
    every = resources.files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    cities = {_form(name.rsplit("/", 1)[1]): name for name in zones()}
    # "EST" is a zone without summer time, which is not what someone in New York means by it.
    habits = {"est": "America/New_York", "pst": "America/Los_Angeles", "kst": "Asia/Seoul"}
    return cities | {_form(name): name for name in every} | habits
