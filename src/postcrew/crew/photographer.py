"""The photographer: picks a photo and says why.

A small model is swayed by a photo's place in the list, and by file names. So the photos are
lettered, best fit first: the folder's order and names never reach it.
"""

from string import ascii_uppercase

from postcrew.core.errors import InputError
from postcrew.core.events import Result
from postcrew.crew.job import Choice, Draft, Job, sentence
from postcrew.crew.research import use_tools
from postcrew.crew.words import whole_clauses
from postcrew.models.interface import one_of
from postcrew.toolbox.member import PHOTOGRAPHER

_SHOWN = 3
_REASON_START, _REASON_LENGTH = "It is for people who love", 36
_APPEAL_WEIGHT = 0.25
_BRIEF_WEIGHT = 1.5
_SEASON_WEIGHT = 0.15
_CLEAR_LEAD = 0.05  # in fit: past this, a small model that overrules the ranking is mostly wrong


def choose_photo(job: Job, instruction: str = "") -> None:
    prompts = job.config.prompts
    research = ""
    if job.draft is None and job.context.settings.mode == "crew":
        task = job.render(prompts.photo_research, instruction=instruction)
        known = job.shared.gists.get(PHOTOGRAPHER)  # it is about the brand, so it serves a week
        research = use_tools(job, PHOTOGRAPHER, task) if known is None else known
    while job.choices:
        photos = dict(zip(ascii_uppercase, _best_fits(job), strict=False))
        task = job.render(
            prompts.choose,
            photos={name: photo.subject for name, photo in photos.items()},
            instruction=instruction,
            feedback=job.feedback.text if job.feedback else "",
            research=research,
        )
        fields = {
            "photo": one_of(*photos),
            "why": sentence(_REASON_LENGTH, start=_REASON_START, commas=False),
        }
        reply = job.ask(PHOTOGRAPHER, "pick", job.opening(PHOTOGRAPHER, task), fields)
        photo = photos[reply["photo"]]
        job.choices.remove(photo)
        if job.reserve(photo):
            job.context.citations.clear()  # they were looked up for the photo before
            job.draft = Draft(photo, _reason(photo, reply["why"]))
            job.emit(Result(agent=PHOTOGRAPHER, message=f"{photo.source}: {job.draft.why}"))
            return
    raise InputError("Other posts have taken every shortlisted photo. Run again, or add photos.")


def _best_fits(job: Job) -> list[Choice]:
    wishes = [
        (job.brand.about or job.brand.name, 1.0),
        (job.evidence.brief, _BRIEF_WEIGHT),
        (job.feedback.text if job.feedback else "", _BRIEF_WEIGHT),
        (job.occasion.season or "", _SEASON_WEIGHT),
    ]
    choices = sorted(job.choices, key=lambda choice: (choice.shows, choice.score))
    # Later sentences blur what a photo is of, but sometimes only they say it.
    whole = job.embedder.embed([choice.shows for choice in choices])
    shown = (whole + job.embedder.embed([choice.subject for choice in choices])) / 2
    fits = [_APPEAL_WEIGHT * choice.score for choice in choices]
    for wish, weight in wishes:
        if wish:
            likeness = shown @ job.embedder.embed([wish])[0]
            fits = [fit + weight * float(like) for fit, like in zip(fits, likeness, strict=True)]
    ranked = sorted(zip(fits, choices, strict=True), key=lambda pair: -pair[0])
    return [choice for fit, choice in ranked[:_SHOWN] if fit >= ranked[0][0] - _CLEAR_LEAD]


def _reason(photo: Choice, said: str) -> str:
    """What the photo shows, which the model would only repeat, and then whom that suits."""
    return f"{photo.subject} {whole_clauses(said, _REASON_START, _REASON_LENGTH)}".strip()
