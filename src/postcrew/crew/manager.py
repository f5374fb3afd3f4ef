"""The manager's decisions: whom to brief and with what, and whether a post is ready.

Under the small profile code narrows them, and asks nothing where one choice is left.
"""

from collections.abc import Sequence

import regex

from postcrew.core.errors import BudgetError, ModelError
from postcrew.core.events import Result
from postcrew.core.text import one_line
from postcrew.crew.config import PICK, REVIEW, WRITE
from postcrew.crew.job import Job, Order
from postcrew.crew.research import use_tools
from postcrew.models.interface import Schema, one_of, text
from postcrew.text.sentences import whole_sentences
from postcrew.text.words import terms
from postcrew.toolbox.member import MANAGER, WRITER
from postcrew.writing.facts import standing_facts, topics
from postcrew.writing.faults import Scales

READY = "ready"
_NO_TOPIC = "Nothing but the photo."
_OF_THE_PHOTO = regex.compile(
    r"(?i)photo|pic|image|shot|\b(?:another|other|different|instead|swap|one|use)\b"
)


def brief(job: Job, task: str) -> Order:
    """With no manager, the task's own agent takes it, and code's first topic is the post's."""
    material, duty = job.material, job.config.tasks[task]
    needs_topic = task == WRITE and not material.note
    choices = topics(material) if needs_topic else []
    agent, topic, instruction = duty.agent or WRITER, next(iter(choices), ""), ""
    if job.is_managed:
        fields: dict[str, Schema] = {}
        if not duty.agent:
            fields["coworker"] = one_of(*job.config.coworkers)
        if choices:
            fields["topic"] = one_of(*choices, _NO_TOPIC)
        fields |= _instruction(job, task)
        reply = _decide(job, task, fields, choices)
        agent, topic = reply.get("coworker", agent), reply.get("topic", topic)
        instruction = whole_sentences(reply.get("instruction", ""), 6)
    if task == WRITE:
        material.made.topic = "" if topic == _NO_TOPIC else topic
        subject = material.note or material.made.topic
        plain = f"Say this as the owner would: {subject}" if subject else "Write about the photo."
    else:
        plain = job.task_text(task)
    return Order(task, agent, instruction or plain, is_the_managers=bool(instruction))


def _instruction(job: Job, task: str) -> dict[str, Schema]:
    """A small manager's own idea is something that its coworker would then invent."""
    material = job.material
    if task == PICK and len(material.choices) < 2:
        return {}
    if not material.profile.narrow_manager or task not in (PICK, WRITE):
        return {"instruction": text(material.profile.background_bytes)}
    briefs = material.prompts.photo_briefs if task == PICK else []
    return {"instruction": one_of(*briefs)} if briefs else {}


def _decide(
    job: Job, task: str, fields: dict[str, Schema], choices: Sequence[str]
) -> dict[str, str]:
    material = job.material
    if MANAGER not in job.found:
        use_tools(job, MANAGER, job.task_text(task))
    if not fields:
        return {}
    named = job.config.tasks[task].agent
    asked = material.render(
        material.prompts.brief,
        task=f"{job.task_text(task)}\n{job.context_of(task)}",
        coworkers=_roles(job, [named] if named else job.config.coworkers),
        photo=material.background(material.made.photo.shows) if material.draft else "",
        topics=choices,
        briefs=fields.get("instruction", {}).get("enum", []),
        research=job.found[MANAGER],
    )
    return material.ask(
        MANAGER, f"brief {task}", material.opening(job.persona(MANAGER), asked), fields
    )


def look_over(job: Job, may_send_back: bool) -> Order | None:
    """None if the post is ready for the person; else who is to do their task again, and why."""
    material, draft = job.material, job.material.made
    problems = Scales(material).weigh(draft.caption).faults
    verdict, reason = READY, "Here is the post, with what the checks found."
    if not problems:
        reason = "The checks found nothing wrong."
    doers = _doers(job)
    # A small manager passes anything, so it is asked only where code or the user has a doubt.
    is_asked = problems or job.config.has_own_review or not material.profile.narrow_manager
    if may_send_back and is_asked:
        asked = material.render(
            material.prompts.look_over,
            task=f"{job.task_text(REVIEW, problems)}\n{job.context_of(REVIEW)}",
            note=material.note,
            facts=standing_facts(material),
            examples=[caption.text for caption in material.voice.captions[:3]],
            photo=material.background(draft.photo.shows),
            caption=draft.caption,
            problems=problems,
            coworkers=_roles(job, list(doers)),
            research=job.found.get(MANAGER, ""),
        )
        fields = {
            "reason": text(material.profile.background_bytes),
            "verdict": one_of(READY, *doers),
        }
        try:
            messages = material.opening(job.persona(MANAGER), asked)
            picture = material.picture([draft.photo.seen.source])
            reply = material.ask(MANAGER, "look over", messages, fields, image=picture)
            verdict, reason = reply["verdict"], whole_sentences(reply["reason"], 6) or reason
        except (BudgetError, ModelError):
            pass  # one that can't be judged is the person's to judge
    elif not may_send_back:
        reason = "I have sent it back as often as I may. It is yours to judge."
    if verdict == READY:
        job.emit(Result(agent=MANAGER, message=reason))
        return None
    return Order(doers[verdict], verdict, reason, is_the_managers=True)


def route(job: Job) -> str:
    """The task that must be done again first, for the person's feedback."""
    material = job.material
    assert material.feedback is not None
    if material.feedback.new_photo or not material.choices:
        return PICK if material.feedback.new_photo else WRITE
    # A small model sends "shorter, please" to the photographer as readily as to the writer.
    others = terms(" ".join(choice.shows for choice in material.choices))
    named = _OF_THE_PHOTO.search(material.wish) or terms(material.wish) & others
    if material.profile.narrow_manager and material.brand.language == "en" and not named:
        return WRITE
    tasks = {"writer": WRITE, "photographer": PICK}
    asked = material.render(material.prompts.route, feedback=one_line(material.wish))
    messages = material.opening(job.persona(MANAGER), asked)
    return tasks[material.ask(MANAGER, "route", messages, {"coworker": one_of(*tasks)})["coworker"]]


def _doers(job: Job) -> dict[str, str]:
    """Who a post can go back to, and the task that they would do again."""
    tasks = job.config.tasks
    again = [name for name, duty in tasks.items() if name == WRITE or duty.output == "caption"]
    if job.material.choices and not job.material.profile.narrow_manager:
        again.append(PICK)
    doers: dict[str, str] = {}
    for name in again:
        doers.setdefault(tasks[name].agent or WRITER, name)
    return doers


def _roles(job: Job, agents: Sequence[str]) -> dict[str, str]:
    return {name: job.config.agents[name].role or name for name in agents}
