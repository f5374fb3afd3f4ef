"""The examples that the writer sees: the account's own captions, each as the reply to a note.

Nobody kept the notes that those captions were written from, so code makes them up. They have to
be as rough as real ones, or the model learns to copy a note instead of writing from it.
"""

import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import regex

from postcrew.brand.voice import Caption
from postcrew.text.dates import calendar_words
from postcrew.text.words import stop_words, words
from postcrew.writing.material import Material

_KEPT = 0.65  # of a caption's words that carry meaning
_HABITUAL = 5  # captions of the latest that a pair of words is in
_LATEST = 30
_ALIKE = 0.7
_SAMPLES = 4
_CLAUSE_END = regex.compile(r"[\n!?•—–\p{Extended_Pictographic}]|[.:](?!\w)|[,;](?!\d)| / ")
_TOKEN = regex.compile(r"[@#\p{Sc}]?[\p{L}\d]\w*(?:(?:[.,:](?=\d)|[./'’-])\w+)*%?")
_PARTICULAR = regex.compile(r"[\d@]")


@dataclass(frozen=True)
class Example:
    note: str
    caption: Caption
    photo: str = ""


def examples(material: Material) -> list[Example]:
    """The most trusted comes last, where a model heeds it most."""
    own = _varied(material)
    shown = [Example(_note_for(caption.text, material), caption) for caption in reversed(own)]
    return [*_samples(material, _SAMPLES - 2 * len(own)), *shown]


def _varied(material: Material) -> list[Caption]:
    """Whole captions that fit the budget, and are not nearly the same as one another."""
    room, chosen = material.profile.example_bytes, list[Caption]()
    longest = room // 4
    for caption in material.voice.captions[: 3 * _LATEST]:
        size, mine = len(caption.text.encode()), set(words(caption.text))
        repeats = any(len(mine & set(words(c.text))) > _ALIKE * len(mine) for c in chosen)
        if size <= min(room, longest) and not repeats:
            chosen.append(caption)
            room -= size
    # An account whose captions are all long is better shown by one of them than by none.
    shortest = sorted(material.voice.captions[:_LATEST], key=lambda c: len(c.text))[:1]
    return chosen[: material.profile.examples] or shortest


def _samples(material: Material, count: int) -> list[Example]:
    """For a brand with little past: the shipped ones that sound most like its `voice`."""
    samples = material.prompts.samples
    if count <= 0 or not samples:
        return []
    if wanted := material.brand.voice:
        mine, *theirs = material.embedder.embed([wanted, *(sample.voice for sample in samples)])
        fits = [-float(mine @ vector) for vector in theirs]
        samples = [samples[at] for at in sorted(range(len(samples)), key=fits.__getitem__)]
    return [Example(s.note, Caption(s.caption), s.photo) for s in reversed(samples[:count])]


def _note_for(caption: str, material: Material) -> str:
    """The words nearest to the caption's gist, as fragments in another order."""
    clauses = _telling_words(caption, material)
    # What a caption has only because its note had it: a figure, a handle, a name or a day.
    days = calendar_words(material.brand.language)
    every = [word for clause in clauses for word in clause]
    plain = [w for w in every if not (_PARTICULAR.search(w) or w.istitle() or w.lower() in days)]
    gist, *vectors = material.embedder.embed([caption, *map(str.lower, plain)])
    nearness = {word: float(gist @ vector) for word, vector in zip(plain, vectors, strict=True)}
    dropped = sorted(plain, key=lambda word: -nearness[word])[max(3, round(_KEPT * len(plain))) :]
    fragments = [
        " ".join(_typed(word) for word in clause if word not in dropped) for clause in clauses
    ]
    fragments = [fragment for fragment in fragments if fragment]
    return ", ".join([*fragments[1:2], *fragments[:1], *fragments[2:]]) or caption.lower()


def _telling_words(caption: str, material: Material) -> list[list[str]]:
    """Each clause's words, less stop words, repeats and the phrases that the owner always adds."""
    latest: Sequence[Caption] = material.voice.captions[:_LATEST]
    uses = Counter(pair for each in latest for pair in set(pairwise(words(each.text))))
    habitual = {
        word for pair in pairwise(words(caption)) if uses[pair] >= _HABITUAL for word in pair
    }
    dull = set(stop_words(material.brand.language))
    dull |= habitual - set(words(material.brand.about))
    clauses = []
    for clause in _CLAUSE_END.split(caption):
        clauses.append([])
        for place, token in enumerate(_TOKEN.findall(clause)):
            first = next(iter(words(token)), "")
            if first not in dull or _PARTICULAR.search(token):
                clauses[-1].append(token if place else token.lower())
                dull.add(first)
    return clauses


def _typed(word: str) -> str:
    """In lower case, and now and then cut short, so that the examples write shorthand out."""
    word = word.lower()
    clipped = word.isalpha() and len(word) > 8 and zlib.crc32(word.encode()) % 3 == 0
    return word[:5] if clipped else word
