"""Picks a photo, and says why.

A model is swayed by a photo's place in the list, and by file names. So the photos are lettered,
best fit first: the folder's order and names never reach it.
"""

from string import ascii_uppercase

from postcrew.core.errors import InputError
from postcrew.models.interface import one_of, text
from postcrew.text.sentences import whole_sentences
from postcrew.writing.material import Briefing, Choice, Draft, Material

_APPEAL_WEIGHT = 0.25
_WISH_WEIGHT = 1.5
_SEASON_WEIGHT = 0.15


def pick_photo(material: Material, briefing: Briefing) -> None:
    while material.choices:
        photo, why = _choose(material, briefing)
        material.choices.remove(photo)
        if material.reserve(photo.seen.source):
            material.citations.clear()  # they were looked up for the photo before
            material.draft = Draft(photo, why)
            return
    raise InputError("Other posts have taken every shortlisted photo. Run again, or add photos.")


def _choose(material: Material, briefing: Briefing) -> tuple[Choice, str]:
    if len(material.choices) == 1:
        return material.choices[0], "It was the only photo to choose from."
    best = _best_first(material)[: material.profile.photos]
    photos = dict(zip(ascii_uppercase, best, strict=False))
    picture = material.picture([photo.seen.source for photo in best])
    task = material.render(
        material.prompts.choose,
        photos={letter: material.background(photo.shows) for letter, photo in photos.items()},
        pictured=picture is not None,
        feedback=material.wish,
        task=briefing.task,
        instruction=briefing.instruction,
        context=briefing.context,
        research=briefing.research,
    )
    fields = {"photo": one_of(*photos), "why": text(400)}
    messages = material.opening(briefing.persona, task)
    reply = material.ask(briefing.agent, "pick", messages, fields, image=picture)
    return photos[reply["photo"]], whole_sentences(reply["why"], 3)


def _best_first(material: Material) -> list[Choice]:
    wishes = [
        (material.brand.about or material.brand.name, 1.0),
        (material.evidence.brief, _WISH_WEIGHT),
        (material.wish, _WISH_WEIGHT),
        (material.occasion.season or "", _SEASON_WEIGHT),
    ]
    choices = sorted(material.choices, key=lambda choice: (choice.shows, choice.seen.score))
    shown = material.embedder.embed([choice.shows for choice in choices])
    fits = [_APPEAL_WEIGHT * choice.seen.score for choice in choices]
    for wish, weight in wishes:
        if wish:
            likeness = shown @ material.embedder.embed([wish])[0]
            fits = [fit + weight * float(like) for fit, like in zip(fits, likeness, strict=True)]
    return [choice for _, choice in sorted(zip(fits, choices, strict=True), key=lambda p: -p[0])]
