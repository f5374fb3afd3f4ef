"""The words that carry a text's meaning, in a form in which their inflections match."""

import functools
import unicodedata
from collections.abc import Set
from difflib import SequenceMatcher

import regex

# What `words` leaves of we're, it's and don't.
FRAGMENTS = frozenset(
    regex.findall(
        r"\w+",
        "d ll m re s t ve aren couldn didn doesn don hadn hasn isn shouldn wasn weren wouldn",
    )
)
_ENGLISH = FRAGMENTS | frozenset(
    regex.findall(
        r"[\w']+",
        """a about across after again all along also am an and any anyone anything are aren't
        around as at be because been before being between both but by can can't could did do does
        doesn't don't down during each either even ever every except for from had has have he her
        here here's him his how i i'm if in into is isn't it it's its just let's many may me might
        more most much must my never no nor not of off on only onto or our ours out over per shall
        she should since so some someone something such than that that's the their them then there
        there's these they they're this those through till to too under until up us very via was we
        we'll we're we've were what what's when where which while who whom whose why will with
        within without won't would you you'll you're you've your yours""",
    )
)
# These stop words negate or limit what a sentence says.
TURNING = frozenset({"no", "not", "t", "never", "without", "except", "only", "off", "until"})
# Korean's question words, and the pairs of characters that its endings and particles leave.
_KOREAN = frozenset(
    regex.findall(
        r"\w+",
        """무엇 뭐 언제 어디 누구 얼마 어떻 떻게 몇 나요 가요 인가 까요 니까 니다 습니 입니 합니
        세요 있나 하나 되나 마인 엇인 에서 으로 있어 어요 예요 에요""",
    )
)
_UNSPACED = r"[\p{Hangul}\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]"
_WORD = regex.compile(rf"(?V1){_UNSPACED}+|[\w--{_UNSPACED}]+")
_ANY_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")
NAME = regex.compile(r"(?<=[\p{Ll},] )\p{Lu}\p{Ll}+")  # a capital inside a sentence
_ENDING = regex.compile(
    r"(?<=\w{3})(?<=[aeiouy]\w{0,8})(?:ing|ation|ed|ly|e|(?<![aeiou])(?:y|ied|ying))$"
)
_SHORT = regex.compile(r"[^aeiou]+[aeiou][^aeiouwxy]")


@functools.cache
def stop_words(language: str) -> frozenset[str]:
    """The language's function words. Unlike the usual English lists, ours lacks "new" and "mug"."""
    code = regex.split("[-_]", language.lower())[0]
    if code == "en":
        return _ENGLISH
    import stopwordsiso  # it loads every language, which English need not wait for

    return frozenset(stopwordsiso.stopwords(code))


def content_words(text: str, language: str = "en", *, stop: Set[str] | None = None) -> list[str]:
    """The words that are no stop words, once each and in order. `stop` replaces the usual list."""
    stop = stop_words(language) if stop is None else stop
    found = dict.fromkeys(_WORD.findall(unicodedata.normalize("NFKC", text).casefold()))
    # An emoji leaves its variation selector behind, which counts as part of a word.
    found = dict.fromkeys(word.strip("\ufe0f\u200d") for word in found)
    return [word for word in found if word and word not in stop and word not in _KOREAN]


def terms(text: str, language: str = "en", *, stop: Set[str] | None = None) -> set[str]:
    """The stems of the content words."""
    return {term for word in content_words(text, language, stop=stop) for term in _terms_of(word)}


@functools.lru_cache(maxsize=50_000)
def singular(word: str) -> str:
    """A form that a word in lower case shares with its plural. The first step of `stem`."""
    word = regex.sub(r"'s$|(?<=..[^s])s$", "", word)
    return regex.sub(r"(?<=ch|sh|ss|x)e$", "", regex.sub(r"(?<=..)ie$", "y", word))


@functools.lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """A form that a word in lower case shares with its inflections."""
    bare = _ENDING.sub("", one := singular(word))
    if bare != one and _SHORT.fullmatch(bare):
        return f"{bare}e"  # baking is bake, and wine is not win
    return regex.sub(r"(?<=.(\p{L}))\1$", "", bare)


@functools.lru_cache(maxsize=50_000)
def _terms_of(word: str) -> frozenset[str]:
    if regex.match(_UNSPACED, word):
        # Particles and endings are joined on, so pairs of characters stand in for stems.
        return frozenset(word[at : at + 2] for at in range(max(1, len(word) - 1))) - _KOREAN
    if not word.isalpha():
        return frozenset([word])
    bare = regex.sub(r"(?<=\p{Latin})\p{Mn}+", "", unicodedata.normalize("NFD", word))
    return frozenset([stem(bare)])


def words(text: str) -> list[str]:
    return _ANY_WORD.findall(text.casefold())


def opening_words(text: str) -> list[str]:
    """Two captions that share these seem to a reader to open alike."""
    return words(text)[:3]


def longest_shared_run(first: str, second: str) -> int:
    """How many words in a row the two texts have in common."""
    matcher = SequenceMatcher(None, words(first), words(second), autojunk=False)
    return matcher.find_longest_match().size


def is_short_for(short: str, word: str) -> bool:
    """Whether `short` abbreviates `word`, as "choc" does chocolate and "pkg" does package."""
    # A week is not a weekend, and a Dutch month is not a Monday ("maandag").
    if len(short) < 3 or short[0] != word[0] or short in ("week", "maand"):
        return False
    letters = iter(word)
    has_vowels = regex.search("[aeiou]", short[1:-2] or short[1:])
    squeezed = not has_vowels and all(letter in letters for letter in short)
    return word.startswith(short) or squeezed
