"""Small helpers for text that came from a user, a model or the web."""

import re

# Colour codes, control characters but for tab and newline, direction overrides, lone surrogates.
_UNPRINTABLE = re.compile(
    "\x1b\\[[0-9;]{0,30}m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)


def printable(text: str) -> str:
    """`text` without anything that a terminal would obey."""
    return _UNPRINTABLE.sub("", text)


def is_unicode(name: str) -> bool:
    """False for a file name in a legacy encoding, which no JSON file can hold."""
    return not re.search("[\ud800-\udfff]", name)


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def shorten(text: str, limit: int) -> str:
    """One line of at most `limit` characters, cut at a word where there is one."""
    line = one_line(text)
    return line if len(line) <= limit else line[: limit - 1].rsplit(" ", 1)[0] + "…"


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
