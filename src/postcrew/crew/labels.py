"""Alt text and hashtags. Of what the writer proposes, code keeps what the inputs bear out."""

from collections.abc import Iterable
from contextlib import suppress

import regex

from postcrew.checks import check_caption
from postcrew.core import instagram
from postcrew.core.errors import BudgetError, ModelError
from postcrew.core.text import shorten
from postcrew.crew.job import Job, sentence
from postcrew.crew.lines import tidy
from postcrew.crew.ranking import evidence_of
from postcrew.crew.words import content_words, stems
from postcrew.text.sentences import sentences
from postcrew.text.words import words
from postcrew.toolbox.member import WRITER

_OWN_TAGS = 2  # of the brand's, before the photo's own get their turn
_SEEN_TAGS = 2
_LONGEST_TAG = 24
_NEAR = 0.3
# Words that tags are made of, which claim nothing.
_TAG_WORDS = (
    *("of", "and", "the", "in", "on", "life", "love", "lovers", "lover", "time", "day", "inspo"),
    *("photography", "travel", "style", "decor", "watching", "spotting", "ofinstagram", "shop"),
    *("home", "art", "nature", "design", "interior", "outdoors", "explore", "views"),
)


def add_labels(job: Job) -> None:
    """The model is asked only for what the description and the search did not supply."""
    draft = job.made
    fields = {} if job.brand.language == "en" else {"alt": sentence(200)}
    seen = _seen(job)
    if not job.evidence.rules.no_hashtags and (len(seen) < _SEEN_TAGS or job.feedback):
        # In lower case a model writes the tags that people use; in capitals it coins slogans.
        tag = {"type": "string", "pattern": r'^[^ "#_.,A-Z\\\n]{2,24}$'}
        fields["hashtags"] = {"type": "array", "items": tag, "maxItems": 3}
    reply = {}
    if fields:
        task = job.render(job.config.prompts.labels, photo=draft.photo.subject)
        with suppress(BudgetError, ModelError):  # the description and the brand's own will serve
            reply = job.ask(WRITER, "labels", job.opening(WRITER, task), fields)
    draft.alt = _alt(job, reply.get("alt", ""))
    draft.hashtags = _hashtags(job, seen, reply.get("hashtags", []))


def plain_alt(description: str) -> str:
    return shorten(" ".join(sentences(description)[:2]), instagram.ALT_LENGTH)


def _alt(job: Job, proposed: str) -> str:
    alt = tidy(proposed)
    sound = len(words(alt)) >= 2 and not _is_faulty(job, alt)
    return alt if sound else plain_alt(job.made.photo.description)


def _seen(job: Job) -> list[str]:
    """The fitting tags of this post's search, and those of earlier ones that suit any post."""
    near = _nearness(job, _bare([*job.context.seen_hashtags, *job.shared.hashtags]))
    general = (tag for tag, (photo, brand) in near.items() if brand > photo)
    job.shared.hashtags[:] = dict.fromkeys([*job.shared.hashtags, *general])
    return list(near)


def _hashtags(job: Job, seen: list[str], proposed: list[str]) -> list[str]:
    if job.evidence.rules.no_hashtags:
        return []
    own = _bare(job.brand.hashtags)
    grounded = [tag for tag in _bare(proposed) if _is_borne_out(job, tag)]
    found = [
        tag for tag in (*seen[:_SEEN_TAGS], *grounded, *seen) if not _is_faulty(job, f"#{tag}")
    ]
    pool = [f"#{tag}" for tag in dict.fromkeys([*own[:_OWN_TAGS], *found, *own])]
    spare = [tag for tag in _plain_tags(job) if tag not in pool and not _is_faulty(job, tag)]
    pool = _distinct(pool)
    spare = _distinct([*pool, *spare])[len(pool) :]
    pool += spare[: max(0, 3 - len(pool))]
    chosen = pool[: instagram.HASHTAGS]
    used = [set(regex.findall(r"#\w+", earlier.lower())) for earlier in job.recent]
    others = ([*chosen[: instagram.HASHTAGS - 1], tag] for tag in (*pool[len(chosen) :], *spare))
    return next((tags for tags in (chosen, *others) if set(tags) not in used), chosen)


def _plain_tags(job: Job) -> list[str]:
    """Single words of the photo and the brand, to make up the number."""
    if job.brand.language != "en":
        return []  # the description is in English
    given = content_words(f"{job.made.photo.subject} {job.brand.about}")
    return [f"#{word}" for word in _nearness(job, given)]


def _distinct(tags: Iterable[str]) -> list[str]:
    """#mountain adds nothing to #mountains."""
    first: dict[str, str] = {}
    for tag in tags:
        first.setdefault(tag.removesuffix("s"), tag)
    return list(first.values())


def _bare(tags: Iterable[str]) -> list[str]:
    parts = (part for tag in tags for part in regex.split(r"[#,]", tag))
    return [tag for part in parts if (tag := regex.sub(r"\W", "", part).lower())]


def _is_borne_out(job: Job, tag: str) -> bool:
    """Whether the tag is spelt wholly from words that the brand, the brief or the photo gave."""
    brand, when = job.brand, job.occasion
    given = [brand.about, job.evidence.brief, job.made.photo.shows, when.season or ""]
    if brand.language != "en":
        given.append(job.made.caption)
    known = " ".join([*given, *when.holidays])
    pattern = r"\L<joins>?(?:\L<known>(?:ing|ed|es|s|y|e)?\L<joins>?){1,2}"
    pieces = [*words(known), *stems(known)]
    fits = regex.fullmatch(pattern, tag, known=pieces or ["#"], joins=_TAG_WORDS)
    return bool(fits) and 1 < len(tag) <= _LONGEST_TAG and bool(content_words(tag))


def _nearness(job: Job, tags: list[str]) -> dict[str, tuple[float, float]]:
    """To the photo and to the brand, for those that have to do with either; nearest first."""
    tags = [tag for tag in tags if len(tag) <= _LONGEST_TAG and not tag.isdigit()]
    photo, brand = job.embedder.embed(
        [job.made.photo.shows, job.brand.about or job.made.photo.shows]
    )
    pairs = zip(tags, job.embedder.embed(tags), strict=True)
    near = {tag: (float(vector @ photo), float(vector @ brand)) for tag, vector in pairs}
    fitting = (item for item in near.items() if max(item[1]) >= _NEAR)
    return dict(sorted(fitting, key=lambda item: -sum(item[1])))


def _is_faulty(job: Job, words_used: str) -> bool:
    findings = check_caption(words_used, evidence_of(job))
    return any(f.kind in ("claim", "banned") and f.text for f in findings)
