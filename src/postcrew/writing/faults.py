"""Weighs a whole caption against what the writer was given. It never changes a word."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import emoji
import regex

from postcrew.checks import check_caption
from postcrew.core.text import PICTURE
from postcrew.text.dates import calendar_words
from postcrew.text.numbers import figures_in, numbers_in
from postcrew.text.sentences import clauses
from postcrew.text.tags import HASHTAG, MENTION
from postcrew.text.words import (
    NAME,
    TURNING,
    content_words,
    is_short_for,
    longest_shared_run,
    opening_words,
    stem,
    stop_words,
    terms,
    words,
)
from postcrew.writing.material import Material

_FAULT = 2.0  # outweighs any blemish
_GOOD_ENOUGH = 0.25  # the cost up to which another try is not worth the wait
# A word in this share of past captions is the owner's habit, and not a detail of one post.
_HABIT = 0.15
_LATEST = 40
# If the owner's captions are usually under this many words, copying a jotted note suits them.
_TERSE = 12
_FINISHED = regex.compile(r"\p{Lu}.*[.!?]", regex.DOTALL)
_ORDINALS = ("first", "second", "third")
_NEW = regex.compile(r"\b[Nn]ew\b(?! \p{Lu})")  # but not in a name, such as New Year
_REPEATED_EMOJI = regex.compile(rf"({PICTURE.pattern})\1\1")


@dataclass(frozen=True)
class Verdict:
    faults: list[str]  # worded for the model
    blemishes: float

    @property
    def cost(self) -> float:
        return _FAULT * len(self.faults) + self.blemishes

    @property
    def is_sound(self) -> bool:
        return self.cost <= _GOOD_ENOUGH


class Scorer:
    """Scores tries at one caption. What they are compared with is worked out only once."""

    def __init__(
        self, material: Material, shown: Sequence[str] = (), *, may_cut: bool = False
    ) -> None:
        """`shown` holds the examples' captions. `may_cut` allows a part of the note to go."""
        self._material = material
        self._language = language = material.brand.language
        draft = material.made
        may_cut = may_cut or bool(material.wish and draft.caption)
        self._wanted = "" if may_cut else material.note or draft.topic
        said = [material.note, draft.topic, material.wish, *material.backing.wording]
        said.append(material.voice.sign_off)
        self._given = "\n".join([*said, draft.caption if material.wish else ""])
        self._known = set(words(f"{self._given} {draft.photo.seen.description}"))
        self._known_terms = terms(" ".join(self._known), language)
        latest = material.voice.captions[:_LATEST]
        self._own = " ".join([self._given, *(caption.text for caption in latest)]).lower()
        uses = Counter(term for caption in latest for term in terms(caption.text, language))
        self._habitual = {
            term for term, count in uses.items() if count >= max(3, _HABIT * len(latest))
        }
        self._old = terms(" ".join(shown), language) - self._habitual
        self._old_names = [name for caption in shown for name in NAME.findall(caption)]
        # Feedback or an editor may call for any emoji.
        fitting = None if may_cut else material.voice.fitting_emoji(self._wanted)
        self.emoji = None if fitting is None else fitting.union(_emoji_in(self._given))
        self._shorthand = set[str]()
        self._jottings = _jottings(self._wanted, material.voice.usual_words)
        # A small model puts a dollar sign before any bare price.
        self._foreign_money = set("$£€") - {*self._own, *(f.unit for f in figures_in(self._given))}
        posted = "".join(caption.text for caption in latest)
        self._jotted_signs = set("+=<>~") & set(material.note) - set(posted)
        day = material.occasion.day
        self._now = {"today", *words(f"{day:%A %B}")}

    def score(self, caption: str) -> Verdict:
        faults = [*self._untrue(caption), *self._left_out(caption)]
        return Verdict(
            list(dict.fromkeys(faults)), self._content_cost(caption) + self._style_cost(caption)
        )

    def pasted(self, caption: str) -> float:
        """Returns the share of the note's jotted clauses that the caption copies unchanged."""
        if not self._jottings:
            return 0
        written = [words(part) for part in clauses(caption)]
        return sum(jotting in written for jotting in self._jottings) / len(self._jottings)

    def learn_shorthand(self, caption: str) -> None:
        """Records the note's abbreviations that a try spells out, unless the owner posts them."""
        said = set(words(caption))
        own = {word for each in self._material.voice.captions for word in words(each.text)}
        for short in {*words(self._wanted)} - said - own:
            if any(is_short_for(short, w) and len(stem(w)) > len(short) + 1 for w in said):
                self._shorthand.add(short)

    def off_limits(self) -> list[str]:
        """Lists words for the model to avoid, as they would be copied, made up or unwanted."""
        days = sorted(calendar_words(self._language))
        stray = [word for word in (*days, *self._old_names) if self._is_new(word)]
        handles = [] if "@" in self._given else ["@"]
        return [
            *stray,
            *handles,
            *sorted(self._foreign_money),
            *self.cliches(),
            *self._material.brand.banned,
        ]

    def cliches(self) -> list[str]:
        """Lists the clichés, except those that the owner uses."""
        return [word for word in self._material.prompts.cliches if word.lower() not in self._own]

    def _untrue(self, caption: str) -> list[str]:
        faults, stray = [], []
        for finding in check_caption(caption, self._material.backing):
            if finding.kind == "claim":
                # The checks go by wording, and can doubt the owner's own words in another order.
                if finding.severity == "error" and not self._is_the_note(finding.text):
                    stray.append(finding.text)
            elif finding.severity == "error":
                quoted = f'"{finding.text[:60]}": ' if finding.text.strip() else ""
                faults.append(quoted + finding.message)
        days = set(words(caption)) & calendar_words(self._language) - self._now
        old_names = (n for n in NAME.findall(caption) if n in self._old_names)
        stray += [word for word in (*sorted(days), *old_names) if self._is_new(word)]
        stray += [h for h in MENTION.findall(caption) if not self._may_tag(h)]
        stray += [f"{n:g}" for n in sorted(_digits(caption) - numbers_in(self._given))]
        return faults + [f'Leave out "{each}": nobody said that.' for each in stray[:3]]

    def _left_out(self, caption: str) -> list[str]:
        lost = lost_details(self._wanted, caption, self._language)
        if self._material.note and self._language[:2] == "en":  # German has a capital on every noun
            lost += _lost_names(self._wanted, caption)
        return [f"Say all of the note. You left out: {', '.join(lost)}."] if lost else []

    def _content_cost(self, caption: str) -> float:
        """Returns a cost for the note's missing words, and for words that came from elsewhere."""
        mine, said = terms(caption, self._language), words(caption)
        # A brand fact is already carefully worded, so even stop words such as "up to" must stay.
        stop = stop_words(self._language) - TURNING if self._material.note else frozenset[str]()
        wanted = content_words(self._wanted, self._language, stop=stop)
        wanted = [word for word in wanted if not word[0].isdigit()]  # figures have their own check
        missing = [
            word
            for word in wanted
            if word not in said
            and not terms(word, self._language) & mine
            and not any(is_short_for(word, other) for other in said)
        ]
        spelt_out = [word for word in said if any(is_short_for(w, word) for w in wanted)]
        added = (
            mine - self._known_terms - self._habitual - terms(" ".join(spelt_out), self._language)
        )
        odd_emoji = set() if self.emoji is None else {*_emoji_in(caption)} - self.emoji
        spare = self._material.profile.spare_words
        return (
            1.2 * len(missing) / max(3, len(wanted))
            + 0.4 * len(added & self._old) / spare
            + 0.06 * max(0, len(added) - spare)
            + 0.6 * len({*HASHTAG.findall(caption)} - {*HASHTAG.findall(self._given)}) / spare
            + 0.6 * len(odd_emoji) / spare
            + 0.3 * len(self._shorthand.intersection(said))
            + 0.9 * len(self._foreign_money.intersection(caption)) / spare
            + 0.3 * len(self._jotted_signs.intersection(caption))
            + 0.3 * sum(self._is_new(name) for name in NAME.findall(caption))
            + 0.3 * sum(self._is_new(word) for word in self._now.intersection(said))
            + 0.3 * (bool(_NEW.search(caption)) and "new" not in self._known)
        )

    def _style_cost(self, caption: str) -> float:
        material, voice, said = self._material, self._material.voice, words(caption)
        noted = words(material.note or material.made.topic)
        usual = max(voice.usual_words or 14, 1.5 * len(noted))
        has_emoji = bool(emoji.emoji_count(caption))
        openings = map(opening_words, material.recent[:10])
        description = material.made.photo.seen.description
        own_words = set(said) - set(noted) - set(words(voice.sign_off))
        is_an_echo = bool(material.note) and len(noted) > 3 and len(own_words) <= len(noted) / 8
        return (
            0.5 * is_an_echo
            + 2.4 * self.pasted(caption) / material.profile.spare_words
            + 0.2 * bool(_REPEATED_EMOJI.search(caption) and not _REPEATED_EMOJI.search(self._own))
            + 0.4 * sum(said.count(w) > max(1, noted.count(w)) for w in set(said) if w.isdigit())
            + 0.1 * max(0, longest_shared_run(caption, description) - 4)
            + 0.5 * max(0, len(said) / usual - 1.6)
            + 0.3 * (len(said) < 0.4 * (voice.usual_words or 0))
            + 0.3 * (voice.uses_emoji is True and not has_emoji)
            + 0.1 * (voice.uses_emoji is False and has_emoji)
            + 0.3 * (voice.lower_case and caption[:1].isupper())
            + 0.3 * (longest_shared_run(voice.sign_off, caption) < len(words(voice.sign_off)))
            + 0.3 * (opening_words(caption) in openings)
            + 0.2 * sum(cliche.lower() in caption.lower() for cliche in self.cliches())
        )

    def _is_new(self, word: str) -> bool:
        word = word.lower()
        if any(known == word or is_short_for(known, word) for known in self._known):
            return False
        is_a_day = word in calendar_words(self._language)
        return is_a_day or not terms(word, self._language) <= self._known_terms | self._habitual

    def _may_tag(self, handle: str) -> bool:
        """Whether the handle was given for this post, or is on most of the owner's posts."""
        latest = self._material.voice.captions[:_LATEST]
        uses = sum(handle.lower() in caption.text.lower() for caption in latest)
        return handle.lower() in self._given.lower() or uses > max(2, len(latest) / 2)

    def _is_the_note(self, claim: str) -> bool:
        note = f"{self._material.note} {self._material.wish}"
        figures = numbers_in(claim)
        if figures:
            return figures <= numbers_in(note)
        return bool(claim := " ".join(words(claim))) and claim in " ".join(words(note))


def lost_details(source: str, caption: str, language: str) -> list[str]:
    """Lists the source's figures, handles and days that the caption lacks."""
    said = words(caption)
    figures = numbers_in(caption) | {n for n, word in enumerate(_ORDINALS, 1) if word in said}
    lost = [f"{n:g}" for n in sorted(_digits(source) - figures)]
    lost += [h for h in MENTION.findall(source) if h.lower() not in caption.lower()]
    days = set(words(source)) & calendar_words(language)
    days = {day for day in days if day not in caption.lower()}  # Korean joins a particle to it
    short = [word for word in said if len(word) > 3 or "y" not in word]  # "try" is no Thursday
    return lost + [day for day in sorted(days) if not any(is_short_for(w, day) for w in short)]


def _jottings(note: str, usual_words: int | None) -> list[list[str]]:
    """The words of each clause that a caption should not copy as it stands."""
    jottings = [said for part in clauses(note) if (said := words(part))]
    is_terse = (usual_words or _TERSE) < _TERSE
    return [] if len(jottings) < 2 or is_terse or _FINISHED.fullmatch(note) else jottings


def _lost_names(source: str, caption: str) -> list[str]:
    said, days = terms(caption), calendar_words("en")
    return [
        name
        for name in NAME.findall(source)
        if not terms(name) <= said
        and not any(is_short_for(name.lower(), w) for w in (*days, *said))
    ]


def _emoji_in(text: str) -> list[str]:
    """Lists the text's emoji, ignoring skin tones."""
    return PICTURE.findall(regex.sub(r"\p{Emoji_Modifier}", "", text))


def _digits(text: str) -> set[float]:
    """Returns the numbers written in digits. One in words, as in "one of our", is seldom a fact."""
    spelt = regex.findall(r"\S*\d\S*", HASHTAG.sub("", text))
    return numbers_in(" ; ".join(spelt)) & numbers_in(text)
