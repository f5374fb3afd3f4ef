"""The words that carry a text's meaning, in a form in which their inflections match."""

import functools
import unicodedata

import regex

_FILLER = frozenset(
    regex.findall(
        r"\w+",
        """a about after all also am an and any anyone anything are as at be been before being but
        by can could d did do does each for from get give go got had has have he her here him his
        how i if in into is it its just kind know let ll m many may me much must my need of on one
        or our out own please re s shall she should so some someone something sort t tell than that
        the their them then there these they this those to up us use ve want was we were what when
        where which who whom whose why will with would you your
        무엇 뭐 언제 어디 누구 얼마 어떻 떻게 몇 나요 가요 인가 까요 니까 니다 습니 입니 합니 세요
        있나 하나 되나 마인 엇인 에서 으로 있어 어요 예요 에요""",
    )
)
_UNSPACED = r"[\p{Hangul}\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]"
_WORD = regex.compile(rf"(?V1){_UNSPACED}+|[\w--{_UNSPACED}]+")
_ANY_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_ENDING = regex.compile(r"(?<=\w{3})(?:ings?|ations?|ed|ies|es|(?<!s)s|ly|e|y)$")


def content_words(text: str) -> list[str]:
    words = _WORD.findall(unicodedata.normalize("NFKC", text).casefold())
    return [word for word in dict.fromkeys(words) if word not in _FILLER]


def terms(text: str) -> set[str]:
    return {term for word in content_words(text) for term in _terms_of(word)}


@functools.lru_cache(maxsize=50_000)
def _terms_of(word: str) -> frozenset[str]:
    if regex.match(_UNSPACED, word):
        # Particles and endings are joined on, so pairs of characters stand in for stems.
        return frozenset(word[at : at + 2] for at in range(max(1, len(word) - 1))) - _FILLER
    if not word.isalpha():
        return frozenset([word])
    bare = regex.sub(r"(?<=\p{Latin})\p{Mn}+", "", unicodedata.normalize("NFD", word))
    return frozenset([regex.sub(r"(.)\1$", r"\1", _ENDING.sub("", bare))])


def words(text: str) -> list[str]:
    return _ANY_WORD.findall(text.casefold())


def longest_shared_run(first: str, second: str) -> int:
    """How many words in a row the two texts have in common."""
    mine, theirs = words(first), words(second)
    runs, longest = [0] * (len(theirs) + 1), 0
    for word in mine:
        runs = [0, *(runs[at] + 1 if word == other else 0 for at, other in enumerate(theirs))]
        longest = max(longest, *runs)
    return longest
