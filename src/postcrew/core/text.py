"""Small helpers for text that came from a user, a model or the web."""

import re

# Colour codes, control characters but for tab and newline, direction overrides, lone surrogates.
_UNPRINTABLE = re.compile(
    "\x1b\\[[0-9;]{0,30}m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
PICTURES = "\U0001f300-\U0001faff"  # the range of the emoji that show a thing or a face
PICTURE = re.compile(f"[{PICTURES}]")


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


def trim(text: str, limit: int) -> str:
    """At most `limit` characters, with nothing that a terminal or a chat template would obey."""
    text = re.sub(r"<(?=[|｜/]|\w+>)|\[(?=/?[A-Z_]{4,}\])", r"\g<0> ", printable(text).strip())
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
