"""The manager's three decisions: a brief, a look over the post, and who gets the feedback."""

import regex

from postcrew.core.errors import BudgetError, ModelError
from postcrew.core.text import one_line
from postcrew.crew.config import Duty
from postcrew.crew.job import Job, sentence
from postcrew.crew.ranking import problems_in
from postcrew.crew.words import stems, whole_clauses
from postcrew.models.interface import one_of
from postcrew.toolbox.member import MANAGER, PHOTOGRAPHER, WRITER

_BRIEF_LENGTH = 30  # after its first words
_OF_THE_PHOTO = regex.compile(
    r"(?i)photo|pic|image|shot|\b(?:another|other|different|instead|swap|one|use)\b"
)


def brief(job: Job, duty: Duty, coworker: str) -> str:
    room = _BRIEF_LENGTH if duty.starts else 2 * _BRIEF_LENGTH
    fields = {"instruction": sentence(room, start=duty.starts, commas=False)}
    subject = job.draft.photo.subject if job.draft else ""
    task = job.render(duty.description, photo=subject, caption="", problems=[])
    messages = job.opening(MANAGER, task, duty.expected_output)
    reply = job.ask(MANAGER, f"brief {coworker}", messages, fields)
    return whole_clauses(reply["instruction"], duty.starts, room) or "Use your judgement."


def look_over(job: Job) -> bool:
    """Whether the post is ready for the person. The model is asked only where code has a doubt."""
    draft, duty = job.made, job.config.tasks.review
    problems = problems_in(job, draft.caption)
    if not problems and stems(draft.caption) & stems(draft.photo.shows):
        return True
    task = job.render(
        duty.description,
        photo=draft.photo.shows,
        caption=one_line(draft.caption),
        problems=problems,
    )
    messages = job.opening(MANAGER, f"{task} {duty.expected_output}")
    try:
        reply = job.ask(MANAGER, "look over", messages, {"reply": one_of("yes", "no")})
    except (BudgetError, ModelError):
        return True  # one that can't be judged is the person's to judge
    return bool(reply["reply"] == "yes")


def route(job: Job) -> str:
    """The coworker who must act first on the person's feedback."""
    assert job.feedback is not None
    if job.feedback.new_photo or not job.choices:
        return PHOTOGRAPHER if job.feedback.new_photo else WRITER
    # A small model sends "shorter, please" to the photographer as readily as to the writer.
    others = stems(" ".join(choice.subject for choice in job.choices))
    named = _OF_THE_PHOTO.search(job.feedback.text) or stems(job.feedback.text) & others
    if job.brand.language == "en" and not named:
        return WRITER
    task = job.render(job.config.prompts.route, feedback=one_line(job.feedback.text))
    fields = {"coworker": one_of("writer", "photographer")}
    reply = job.ask(MANAGER, "route", job.opening(MANAGER, task), fields)
    return PHOTOGRAPHER if reply["coworker"] == "photographer" else WRITER
