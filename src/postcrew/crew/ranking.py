"""Scores a candidate caption by plain code and embeddings. No model call is spent on judging."""

import dataclasses

import emoji
import regex

from postcrew.checks import Evidence, check_caption
from postcrew.core import instagram
from postcrew.core.post import Finding
from postcrew.crew.job import Job
from postcrew.crew.words import content_words, stems
from postcrew.text.sentences import sentences
from postcrew.text.words import longest_shared_run, words

_ERROR, _WARNING = 10.0, 1.0
_ABOUT_THE_PICTURE = regex.compile(
    r"\b(?:this|the) (?:photo|image|picture|post|caption)\b|foreground|background|\bsurface\b",
    regex.IGNORECASE,
)
_OPENING_WORDS = 3
_LONGEST = 330


def evidence_of(job: Job) -> Evidence:
    """What backs this draft: the brand's own, and this photo's row and cited passages."""
    own = [*job.made.photo.note.statements, *(c.text for c in job.context.citations)]
    return dataclasses.replace(job.evidence, statements=[*job.evidence.statements, *own])


def errors_in(job: Job, caption: str) -> list[Finding]:
    return [f for f in check_caption(caption, evidence_of(job)) if f.severity == "error"]


def problems_in(job: Job, caption: str) -> list[str]:
    """The errors, worded for a model: it is told what to leave out, not what a person could add."""
    return [
        f'Leave out "{finding.text}": it is not allowed.'
        if finding.kind in ("claim", "banned")
        else finding.message
        for finding in errors_in(job, caption)[:3]
    ]


def score(job: Job, caption: str) -> float:
    """About 1 for a good caption. Each fault costs a share; an error costs more than any merit."""
    costs = fault_cost(job, caption) + _style_cost(job, caption) + repeat_cost(job, caption)
    return _merit(job, caption) - costs


def fault_cost(job: Job, text: str) -> float:
    """For what the checks find, and for words lifted from the prompt."""
    findings = check_caption(text, evidence_of(job))
    borrowed = longest_shared_run(" ".join(content_words(text)), job.config.prompts.example_words)
    return (
        sum(_ERROR if f.severity == "error" else _WARNING for f in findings if f.text)
        + 0.6 * bool(_ABOUT_THE_PICTURE.search(text))
        + 0.15 * max(0, longest_shared_run(text, job.made.photo.description) - 4)
        + 0.3 * max(0, borrowed - 2)
        + 0.2 * max(0, longest_shared_run(text, " ".join(job.examples)) - 4)
        + 0.5 * (longest_shared_run(text, job.brand.voice) >= 3)
    )


def cliches_of(job: Job) -> list[str]:
    """A word that the owner uses is no cliché to them."""
    brand, feedback = job.brand, job.feedback.text if job.feedback else ""
    own = [brand.name, brand.about, brand.voice, job.evidence.brief, feedback, *brand.facts]
    said = " ".join([*own, *job.made.photo.note.statements]).casefold()
    return [cliche for cliche in job.config.prompts.cliches if cliche.casefold() not in said]


def cliches_in(job: Job, text: str) -> list[str]:
    found: list[str] = regex.findall(r"(?i)\b\L<cliches>", text, cliches=cliches_of(job) or ["\0"])
    return found


def _merit(job: Job, caption: str) -> float:
    shows, brief = job.made.photo.shows, job.evidence.brief
    mine, photo, brand = job.embedder.embed([caption, shows, brief or job.brand.about or shows])
    merit = 0.6 * float(mine @ photo) + (1.2 if brief else 0.6) * float(mine @ brand)
    if job.brand.language == "en":  # the description is in English
        merit += 0.2 * min(2, len(stems(caption) & stems(shows)))
    return merit


def _style_cost(job: Job, caption: str) -> float:
    hook, parts = caption.split("\n")[0], sentences(caption)
    echoes = [longest_shared_run(a, b) for at, a in enumerate(parts) for b in parts[at + 1 :]]
    return (
        0.2 * len(cliches_in(job, caption))
        + 0.2 * max(0, max(echoes, default=0) - 2)
        + 0.5 * (instagram.length(hook) > instagram.FOLD)
        + 0.04 * max(0, len(words(hook)) - 9)
        + 0.003 * max(0, len(caption) - _LONGEST)
        + 0.6 * (len(parts) < 3)
        + 0.1 * max(0, caption.count("!") - 1)
        + 0.15 * max(0, caption.count("?") - 1)
        + 0.1 * max(0, emoji.emoji_count(caption) - 2)
    )


def repeats_an_opening(job: Job, caption: str) -> bool:
    opening = words(caption)[:_OPENING_WORDS]
    return any(words(earlier)[:_OPENING_WORDS] == opening for earlier in job.recent)


def repeat_cost(job: Job, caption: str) -> float:
    same_first_word = any(words(earlier)[:1] == words(caption)[:1] for earlier in job.recent[:3])
    return 2 * repeats_an_opening(job, caption) + 0.15 * same_first_word
