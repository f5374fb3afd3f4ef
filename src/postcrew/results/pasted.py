"""Finds the captions in a text that a person pasted together, however they parted them."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import regex

from postcrew.core.text import printable
from postcrew.text.tags import HASHTAG

# If splitting at the wider gaps gives captions longer than this on average, those gaps are strays.
_MOST_PARAGRAPHS, _MOST_LINES = 6, 8

_SPACERS = regex.compile(r"[.·•…_\-\u2800\s]*")
_RULE = r"(?:[-_=*~#+] ?){3,}+|(?:[—–─━═⸻] ?)++|--"
_TITLE = regex.compile(rf"\A#* ?(?:\S+ ){{0,3}}captions:?\n+(?:(?:{_RULE})\n+)?", regex.I)
_RULES = regex.compile(rf"^ *(?:{_RULE})$", regex.M)
_NUMBER = regex.compile(
    r"(?:(?:post|caption) ?#?(?P<n>\d{1,4})(?: ?[.):–-]|$)"
    r"|\(?(?P<n>\d{1,4})(?:[.)](?!\d)|:\s|\t| -\s))\s*",
    regex.I | regex.M,
)
_BULLET = regex.compile(r"(?P<sign>[-*–])[ \t]+(?=\S)|(?P<sign>[•◦▪‣●·\uf0b7])[ \t]*(?=\S)")
_QUOTED = "|".join(
    [
        *(
            rf"{a}(?P<inside>(?>[^{a}{b}]|{a}[^{a}{b}\n]*+{b}){{1,3000}}?){b}[,;]?$"
            for a, b in ('""', "“”", "„“", "«»")
        ),
        r"['‘](?P<inside>.+)['’][,;]?$",  # within one line, as these are also apostrophes
    ]
)
_CELL = regex.compile(rf"^(?:{_QUOTED}|.+)", regex.M)
BY_RULES = "parted by lines such as ---"


@dataclass(frozen=True)
class Pasted:
    captions: list[str]  # in the text's order
    parted: str  # how, in words that follow "12 captions, "


def find_captions(text: str) -> Pasted:
    lines = (printable(line).rstrip() for line in text.replace("\ufeff", "").splitlines())
    text = _TITLE.sub("", "\n".join(lines).strip("\n"))
    parts, parted = _parts(text)
    parts = [part.strip() for part in parts]
    for marker in (_NUMBER, _BULLET):
        if len(parts) > 1 and all(map(marker.match, parts)):
            parts = [marker.sub("", part, count=1) for part in parts]
            break
    # One caption in quotes among others is a customer's words, and keeps them.
    if all(regex.fullmatch(_QUOTED, part) for part in parts if part):
        parts = [_unquoted(part) for part in parts]
    return Pasted([part for part in parts if not _SPACERS.fullmatch(part)], parted)


def _parts(text: str) -> tuple[list[str], str]:
    """Splits at the strongest separator found, since captions hold the weaker ones themselves."""
    ruled = [part.strip("\n") for part in _RULES.split(text)]
    # Rules that only ever stand above hashtags are the captions' own decoration.
    if not all(map(_opens_with_hashtags, ruled[1:])):
        return _joined(ruled, "\n\n"), BY_RULES
    spread = regex.split(r"\n{3,}", text)
    wide = _joined(spread, "\n\n", lambda part: _is_filler(part.partition("\n\n")[0]))
    if len(items := list(_numbered(text))) > 1:
        return items, "in a numbered list"
    openings = (part.partition("\n")[0] for part in wide)
    is_list = all(_BULLET.match(line) or _is_filler(line) for line in openings)
    if is_list and len(items := _bulleted(text)) > 1:
        return items, "in a bulleted list"
    if cells := _cells(text):
        return cells, "in quotes"
    blocks = regex.split(r"\n{2,}", text)
    # A paragraph that keeps recurring is a sign-off.
    often = {block for block, uses in Counter(blocks).items() if uses >= max(3, len(blocks) / 6)}
    often.discard(blocks[0])
    paragraphs = _joined(blocks, "\n\n", lambda block: block in often or _is_filler(block))
    if len(wide) > 1 and len(paragraphs) <= _MOST_PARAGRAPHS * len(wide):
        return wide, "parted by two or more blank lines"
    lines = _joined(text.split("\n"), "\n")
    if len(paragraphs) > 1 and len(lines) <= _MOST_LINES * len(paragraphs):
        return paragraphs, "parted by blank lines"
    return (lines if len(lines) > 1 else [text]), "one a line"


def _is_filler(part: str) -> bool:
    """Whether the part is only hashtags and emoji, or only spacer dots."""
    rest, tags = HASHTAG.subn("", part)
    return not regex.search(r"[\p{L}\p{N}]", rest) if tags else bool(_SPACERS.fullmatch(part))


def _opens_with_hashtags(part: str) -> bool:
    first = part.partition("\n\n")[0]
    return bool(HASHTAG.search(first)) and _is_filler(first)


def _joined(parts: list[str], gap: str, follows: Callable[[str], bool] = _is_filler) -> list[str]:
    """Joins each part for which `follows` is true to the part before it."""
    groups: list[list[str]] = []
    for part in filter(str.strip, parts):
        if groups and follows(part):
            groups[-1].append(part)
        else:
            groups.append([part])
    return [gap.join(group) for group in groups]


def _numbered(text: str) -> Iterator[str]:
    """Yields a numbered list's items, if the text opens with one. An item may hold its own list."""
    item: list[str] = []
    outer = inner = 0
    for line in text.split("\n"):
        number = int(found["n"]) if (found := _NUMBER.match(line.lstrip())) else None
        if not item:
            if number is None:
                return
            outer = number
        elif number == 1 or (inner and number == inner + 1 and item[-1]):
            inner = number or 0
        elif number is not None and outer < number <= outer + 3:  # some may have been deleted
            yield "\n".join(item)
            item, outer, inner = [], number, 0
        item.append(line)
    yield "\n".join(item)


def _bulleted(text: str) -> list[str]:
    """Only the first bullet's sign starts a caption, and only at the margin."""
    first = _BULLET.match(text)
    return regex.split(rf"\n(?={regex.escape(first[0])}\S)", text) if first else []


def _cells(text: str) -> list[str]:
    """The captions, if all are quoted or they are a spreadsheet's column. Otherwise it is empty."""
    cells = list(_CELL.finditer(text))
    quoted = [cell for cell in cells if cell["inside"]]
    is_column = any("\n" in cell[0] for cell in quoted) and "\n".join(c[0] for c in cells) == text
    return [_unquoted(cell[0]) for cell in cells] if is_column or len(quoted) == len(cells) else []


def _unquoted(part: str) -> str:
    found = regex.fullmatch(_QUOTED, part)
    return found["inside"].replace('""', '"').strip() if found else part
