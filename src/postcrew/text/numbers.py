"""The figures in a text, however they are spelt."""

import unicodedata

import regex

_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TEENS = "sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: value for value, word in enumerate(f"{_SMALL} {_TEENS}".split(), 1)} | {
    word: value * 10 for value, word in enumerate(_TENS.split(), 2)
}
_UNITS = {
    "£": r"pounds?|gbp|파운드",
    "$": r"dollars?|usd|달러",
    "€": r"euros?|eur|유로",
    "₩": r"won|krw|원",
    "%": r"per ?cent|퍼센트",
}
_SPELT = regex.compile(
    rf"\b(?:({_TENS.replace(' ', '|')})[ -](?=(?:{'|'.join(_SMALL.split()[:9])})\b))?"
    rf"({'|'.join(NUMBER_WORDS)})\b"
)
_FIGURE = regex.compile(r"(\p{Sc})? ?(\d+(?:[.,:]\d+)*)(?: ?(%|\p{Sc}(?! ?\d)))?")


def unsourced_figures(answer: str, source: str) -> list[str]:
    """The answer's figures that the source lacks. £15 is not sourced by $15 or by 15%."""
    known = _figures(source)
    known |= {(number, "") for number, _ in known}
    return sorted(f"{number}{unit}" for number, unit in _figures(answer) - known)


def _figures(text: str) -> set[tuple[str, str]]:
    text = unicodedata.normalize("NFKC", text).casefold()
    text = _SPELT.sub(lambda m: str(NUMBER_WORDS.get(m[1], 0) + NUMBER_WORDS[m[2]]), text)
    for sign, names in _UNITS.items():
        text = regex.sub(rf"(?<=\d) ?(?:{names})(?![a-z])", f"{sign} ;", text)
    found = {(word, "") for word in regex.findall(r"hundred|thousand|million|dozen|half", text)}
    for before, digits, after in _FIGURE.findall(text):
        number = regex.sub(r"[,:]", ".", regex.sub(r",(?=\d{3}\b)", "", digits))
        found.add((regex.sub(r"^0(?=\d)|\.00$", "", number), before or after))
    return found
