"""Plain-code handling of what models write."""

import regex

from postcrew.text.sentences import sentences, whole_sentences
from postcrew.text.words import words

_FILLER = frozenset(
    """a about across against all along also an and appears are around as at back background be
    been being both but by can captured close come could depicts different do each few featuring
    features for foreground from front get had has have here how i if image in into is it its just
    large let likely made make me more my next no not of off on one or other our out over photo
    picture placed possibly s scene seen set several shows small so some surface t than that the
    their them there these they this those three through to top two under up us various very view
    visible was we were what when where which while who will with within you your""".split()  # noqa: SIM905
)
_PREAMBLE = regex.compile(
    r"^(?:in (?:this|the) (?:image|photo|picture),? (?:we can see|i can see|there (?:is|are))?"
    r"|(?:this|the) (?:image|photo(?:graph)?|picture) "
    r"(?:depicts|shows|features|captures|presents|displays|showcases|contains|is of|is)"
    r"|this is an? (?:image|photo(?:graph)?|picture) of)\s*",
    regex.IGNORECASE,
)
_PRAISE = regex.compile(
    r"\b(?:beautiful|breathtaking|stunning|majestic|picturesque|serene|scenic|gorgeous|delicious"
    r"|captivating|charming|expansive|vibrant)\b(?:,| and)? (?!and\b|with\b|in\b)",
    regex.IGNORECASE,
)
# A small vision model often gets a material wrong, and in a caption that is a false claim.
_MATERIAL = regex.compile(
    r"\b(?:glass|ceramic|porcelain|leather|wool(?:len|en)?|cotton|linen|silk|marble|plastic|steel)"
    r" (?!(?:of|and|with|on|in|is|that|filled|placed)\b)(?=[a-z])"
)
_STAGING = regex.compile(
    r",? (?:(?:is |are )?(?:placed|set|positioned) )?(?:on|against|with) an? (?:\w+,? ){0,3}"
    r"(?:surface|background|backdrop)\b| in the (?:fore|back)ground| in colou?r\b",
    regex.IGNORECASE,
)
_NO_DETAIL = regex.compile(
    r"(?i)\b(?:(?:back|fore)ground|the image|surface|known as|possibly|likely|appears to be an?)\b"
)
_CLAUSE = regex.compile(
    r" (?=(?:that|which|because|as|with|between|through|from|for|of|in|on|to|by|and)\b)"
)
_LOOSE_END = regex.compile(r" (?:that|which|and) \w+$")
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_ENDING = regex.compile(r"(?<=\w{3})(?:ing|ed|es|s|y|e)$")
_NAMING = regex.compile(r",? (?:known as|located in|called) (?:the )?\p{Lu}[^.]*")
_SENTENCE_END = regex.compile(r"(?<=[.!?…])\s+(?=[^\p{Ll}\p{Extended_Pictographic}])|\n+")


def content_words(text: str) -> list[str]:
    return [word for word in dict.fromkeys(words(text)) if word not in _FILLER and len(word) > 1]


def stems(text: str) -> set[str]:
    """Rough enough to match "mountains" with "mountain", and "snowy" with "snow"."""
    return {_ENDING.sub("", word) for word in content_words(text)}


def whole_clauses(said: str, start: str, room: int) -> str:
    """One sentence. If it ran out of `room` after `start`, without the clause that broke off."""
    said = whole_sentences(said, 1)
    start = start if said.startswith(start) else ""
    if len(rest := said.removeprefix(start)) >= room:
        whole = " ".join(_CLAUSE.split(rest)[:-1])
        said = start + (_LOOSE_END.sub("", whole) or rest.rpartition(" ")[0])
    return said + ("." if said[-1:].isalnum() else "")


def plain_description(said: str) -> str:
    """A vision model's reply, less its preamble, its praise and its guesses."""
    first, *more = sentences(_PREAMBLE.sub("", whole_sentences(said, 4))) or [""]
    more = [_STAGING.sub("", part) for part in more if not _NO_DETAIL.search(part)]
    more = [part for part in more if len(words(part)) > 3][:2]
    text = " ".join([_STAGING.sub("", _NAMING.sub("", first)), *more])
    text = _MATERIAL.sub("", _PRAISE.sub("", text)).strip(" ,")
    text = regex.sub(r"\b([Aa])n? (?=[a-z])", lambda m: _article(m[1], text[m.end() :]), text)
    return text[:1].upper() + text[1:] + ("." if text[-1:].isalnum() else "")


def _article(letter: str, rest: str) -> str:
    vowel = regex.match(r"(?!uni|use|eu|one)[aeiou]|hour", rest)
    return f"{letter}n " if vowel else f"{letter} "
