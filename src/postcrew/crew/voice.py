"""What steers the writer towards the brand's voice: a style's examples, and first words."""

import emoji
import regex

from postcrew.crew.config import Angle, Style
from postcrew.crew.job import Job, sentence
from postcrew.crew.words import content_words
from postcrew.models.interface import Schema, text

_LONGEST = {"hook": 100, "body": 160, "benefit": 130, "news": 200, "invite": 100}


def style_of(job: Job) -> Style:
    """The one that sounds most like the brand's voice; the first, if it states none."""
    styles = list(job.config.prompts.styles.values()) or [Style(sounds="")]
    voice = _wished_for(job)
    if not voice.strip(" .,;"):
        return styles[0]
    mine, *theirs = job.embedder.embed([voice, *(style.sounds for style in styles)])
    said = set(regex.findall(r"\w{4,}|dry|fun", voice.casefold())) - {"with", "like"}
    fits = [
        float(mine @ vector) + 0.2 * len(said & set(regex.findall(r"\w+", style.sounds.casefold())))
        for style, vector in zip(styles, theirs, strict=True)
    ]
    return styles[fits.index(max(fits))]


def with_emoji(job: Job, hook: str, caption: str) -> str:
    """The hook, with an emoji if the voice asks for them: a small model seldom writes one."""
    if emoji.emoji_count(caption) or "emoji" not in _wished_for(job).casefold():
        return hook
    named = (f":{word}:" for word in content_words(job.made.photo.shows)[:8])
    pictures = (picture for name in named if (picture := emoji.emojize(name)) != name)
    return f"{hook} {next(pictures, '✨')}"


def _wished_for(job: Job) -> str:
    """The brand's voice, less what it rules out."""
    return regex.sub(r"(?i)\b(?:no|not|never|without|avoid|don.t) [^.;]*", "", job.brand.voice)


def angle_of(job: Job) -> Angle:
    return job.config.prompts.angles.get(job.angle, Angle())


def line_names(job: Job) -> list[str]:
    return ["hook", "body", "news" if job.evidence.brief else "benefit", "invite"]


def free_lines(job: Job) -> dict[str, Schema]:
    return {name: text(_LONGEST[name]) for name in line_names(job)}


def started_lines(job: Job, style: Style, attempt: int) -> dict[str, Schema]:
    """Tries differ by their first words: a higher temperature makes a small model ramble."""
    fields = free_lines(job)
    if job.brand.language != "en" or job.evidence.rules.notes:
        return fields
    starts: dict[str, list[str]] = {"hook": ["", *angle_of(job).starts]}
    starts |= {name: list(first_words) for name, first_words in style.starts.items()}
    for place, name in enumerate(fields):
        choices = starts.get(name) or [""]
        if first := choices[(attempt + (job.seed + 1) * place) % len(choices)]:
            fields[name] = sentence(_LONGEST[name], start=first)
    return fields
