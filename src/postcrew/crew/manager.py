"""The manager's decisions: whom to brief and with what, and whether a post is ready.

Under the small profile code narrows them, and asks nothing where one choice is left.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from postcrew.brand.calendar import brand_zone
from postcrew.core.errors import BudgetError, ModelError
from postcrew.core.events import Result
from postcrew.core.post import CARD, Note
from postcrew.crew.config import PICK, REVIEW, WRITE
from postcrew.crew.job import Job, Order
from postcrew.crew.research import use_tools
from postcrew.crew.siblings import Step
from postcrew.models.interface import Schema, one_of, text
from postcrew.text.sentences import whole_sentences
from postcrew.text.when import Clock, Days, mentions
from postcrew.toolbox.member import MANAGER
from postcrew.writing.card_words import share_out
from postcrew.writing.facts import standing_facts, topics
from postcrew.writing.faults import Scorer
from postcrew.writing.feedback import notes_after, read_feedback

READY = "ready"
_NO_TOPIC = "Nothing but the photo."
_PLAIN_QUESTION = "What is this, and what should people know about it?"


def brief(job: Job, task: str) -> Order:
    """The order for a task. With no manager it goes to the task's agent, with the best topic."""
    material, duty = job.material, job.config.tasks[task]
    needs_topic = task == WRITE and not material.note and material.rules.shows_caption
    choices = topics(material) if needs_topic else []
    agent, topic, instruction = job.config.agent_for(task), next(iter(choices), ""), ""
    if job.is_managed:
        fields: dict[str, Schema] = {}
        if not duty.agent:
            fields["coworker"] = one_of(*job.config.coworkers)
        if choices:
            fields["topic"] = one_of(*choices, *[_NO_TOPIC] * (not material.has_card))
        fields |= _instruction(job, task)
        reply = _decide(job, task, fields, choices)
        agent, topic = reply.get("coworker", agent), reply.get("topic", topic)
        instruction = whole_sentences(reply.get("instruction", ""), 6)
    if task == WRITE:
        material.made.topic = "" if topic == _NO_TOPIC else topic
        if needs_topic:
            if _change_a_taken_topic(job):
                instruction = ""  # It was written for the topic that was given up.
            if material.made.topic not in filter(None, material.evidence.wording):
                _ask_the_owner(job)
        job.siblings.pass_on(Step.TOPIC, material.note or material.made.topic)
        subject = material.note or material.made.topic
        plain = f"Say this as the owner would: {subject}" if subject else "Write about the photo."
    else:
        plain = job.task_text(task)
    return Order(task, agent, instruction or plain, is_the_managers=bool(instruction))


def _change_a_taken_topic(job: Job) -> bool:
    """Take the next best topic if an earlier post, drafted beside this one, has the same."""
    material, taken = job.material, job.siblings.wait_for_turn(Step.TOPIC)
    if not (taken and material.made.topic):
        return False
    fresh = topics(replace(material, recent=[*taken, *material.recent]))
    if material.made.topic in fresh:
        return False
    material.made.topic = next(iter(fresh), "")
    return True


def _ask_the_owner(job: Job) -> None:
    """Ask the owner one question when a post has nothing to say. The answer becomes its note."""
    material, photo = job.material, job.material.made.photo
    if material.ask_owner is None or photo.seen.source == CARD:
        return
    question = _PLAIN_QUESTION
    if not material.profile.narrow_manager:
        asked = material.render(material.prompts.question, photo=material.background(photo.shows))
        messages = material.opening(job.persona(MANAGER), asked)
        reply = material.ask(MANAGER, "question", messages, {"question": text(200)})
        question = whole_sentences(reply["question"], 2) or question
    ask, material.ask_owner = material.ask_owner, None
    if answer := ask(question, photo.seen.source):
        notes = [*material.evidence.notes, Note(text=answer, written=job.context.today)]
        material.evidence, material.made.topic = replace(material.evidence, notes=notes), ""


def _instruction(job: Job, task: str) -> dict[str, Schema]:
    """A small model may not word an instruction freely: its coworker would take it for fact."""
    material = job.material
    if task == PICK and len(material.choices) < 2:
        return {}
    if not material.profile.narrow_manager or task not in (PICK, WRITE):
        return {"instruction": text(material.profile.background_bytes)}
    # With a note, the only sound brief is to find what it is about.
    briefs = material.prompts.photo_briefs if task == PICK and not material.note else []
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
    if not (material.words or material.rules.shows_caption):
        return None
    problems = Scorer(material).score(material.words).faults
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
            caption=material.words,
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
            picture = material.picture([draft.photo.picture_name])
            reply = material.ask(MANAGER, "look over", messages, fields, image=picture)
            verdict, reason = reply["verdict"], whole_sentences(reply["reason"], 6) or reason
        except (BudgetError, ModelError):
            pass  # If the manager cannot judge the post, the person will.
    elif not may_send_back:
        reason = "I have sent it back as often as I may. It is yours to judge."
    if verdict == READY:
        job.emit(Result(agent=MANAGER, message=reason))
        return None
    return Order(doers[verdict], verdict, reason, is_the_managers=True)


def route(job: Job) -> list[str]:
    """Reads the person's feedback, and gives the tasks that must be done again for it."""
    material, draft, feedback = job.material, job.material.made, job.material.feedback
    assert feedback is not None
    changes = read_feedback(material, MANAGER, job.persona(MANAGER)) if feedback.text else []
    if changes:
        said = Note(text=feedback.text, written=job.context.today, is_feedback=True)
        notes = notes_after(material, changes, said)
        material.evidence = replace(material.evidence, notes=notes)
    kinds = {change.kind for change in changes}
    if "fewer hashtags" in kinds and draft.hashtags:  # "too many" was taken for a rule of none
        rules = material.evidence.rules.model_copy(update={"no_hashtags": False})
        material.evidence = replace(material.evidence, rules=rules)
    wording = [c for c in changes if c.kind not in ("another photo", "posting time")]
    material.feedback = replace(feedback, changes=wording)
    share_out(material, MANAGER, job.persona(MANAGER))
    new_photo = feedback.new_photo
    if "another photo" in kinds and not new_photo:
        found = [*material.search(feedback.text), *material.choices]
        material.choices = list({choice.picture_name: choice for choice in found}.values())
        if not (new_photo := bool(material.choices)):
            draft.unmet.append("No other photo is free. Add some to the folder.")
    if "posting time" in kinds:
        _move(job)
    return [PICK] * new_photo + [WRITE] * bool(wording or not (changes or new_photo))


def _move(job: Job) -> None:
    """To the last day and the last time that the feedback names, as in "not Monday, Tuesday"."""
    material, draft, today = job.material, job.material.made, job.context.today
    found = mentions(material.wish, today, material.brand.language, material.brand.country)
    days = [each.first for each in found if isinstance(each, Days) and each.first >= today]
    hours = [each.readings for each in found if isinstance(each, Clock)]
    was = draft.scheduled
    if was is None or not (days or hours) or (hours and len(hours[-1]) > 1):
        draft.unmet.append("It is not clear when to post it. Give a day or time, as in Monday 9am.")
        return
    day, hour = days[-1] if days else was.date(), hours[-1][0] if hours else was.time()
    draft.scheduled = datetime.combine(day, hour, brand_zone(material.brand))
    material.evidence = replace(material.evidence, on=max(today, day))


def _doers(job: Job) -> dict[str, str]:
    """Who a post can go back to, and the task that they would do again."""
    tasks = job.config.tasks
    again = [name for name in tasks if name == WRITE or job.edits_the_caption(name)]
    if job.material.choices and not job.material.profile.narrow_manager:
        again.append(PICK)
    doers: dict[str, str] = {}
    for name in again:
        doers.setdefault(job.config.agent_for(name), name)
    return doers


def _roles(job: Job, agents: Sequence[str]) -> dict[str, str]:
    return {name: job.config.agents[name].role or name for name in agents}
