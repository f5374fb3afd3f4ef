"""Picks a photo, and says why.

A model is swayed by a photo's place in the list, and by file names. So the photos are lettered,
best fit first: the folder's order and names never reach it.
"""

from dataclasses import replace
from string import ascii_uppercase

import regex

from postcrew.core.errors import InputError
from postcrew.core.post import CARD
from postcrew.models.interface import one_of, text
from postcrew.text.sentences import whole_sentences
from postcrew.writing.material import Briefing, Choice, Draft, Material


def pick_photo(material: Material, briefing: Briefing) -> None:
    while material.choices:
        photo, why = _choose(material, briefing)
        material.choices.remove(photo)
        if material.reserve(photo.seen.source):
            if material.feedback and material.feedback.keeps_caption:
                material.draft = replace(material.made, photo=photo, why=why)
            else:
                material.citations.clear()  # they were looked up for the photo before
                material.draft = Draft(photo, why)
            return
    raise InputError("Other posts have taken every shortlisted photo. Run again, or add photos.")


def _shows(material: Material, photo: Choice) -> str:
    said = whole_sentences(photo.seen.description, material.profile.description_sentences)
    return material.background(
        replace(photo, seen=photo.seen.model_copy(update={"description": said})).shows
    )


def _choose(material: Material, briefing: Briefing) -> tuple[Choice, str]:
    if material.choices[0].seen.source == CARD:
        return material.choices[0], "The words stand on the brand's colour, with no photo."
    if len(material.choices) == 1:
        return material.choices[0], "It was the one photo shortlisted for this post."
    best = material.choices[: material.profile.photos]
    photos = dict(zip(ascii_uppercase, best, strict=False))
    picture = material.picture([photo.picture_name for photo in best])
    task = material.render(
        material.prompts.choose,
        photos={letter: _shows(material, photo) for letter, photo in photos.items()},
        pictured=picture is not None,
        feedback=material.wish,
        task=material.prompts.choose_cover if material.rules.has_video else briefing.task,
        instruction=briefing.instruction,
        context=briefing.context,
        research=briefing.research,
    )
    fields = {"photo": one_of(*photos), "why": text(400)}
    messages = material.opening(briefing.persona, task)
    reply = material.ask(briefing.agent, "pick", messages, fields, image=picture)
    return photos[reply["photo"]], _without_letters(
        whole_sentences(reply["why"], 3), reply["photo"]
    )


def _without_letters(why: str, chosen: str) -> str:
    """The owner reads the reason, but never sees the letters."""

    def plainly(found: regex.Match[str]) -> str:
        said = "this photo" if found[1] == chosen else "another photo"
        return said.capitalize() if why[: found.start()].strip()[-1:] in ".!?" else said

    return regex.sub(r"\b[Pp]hoto ([A-HJ-Z])\b", plainly, why)  # "the photo I chose" has no letter
