"""The one task list that every mode runs: the orders that a task takes, and carrying one out."""

from collections.abc import Iterator

from postcrew.core import instagram
from postcrew.core.events import Result
from postcrew.core.text import trim
from postcrew.crew import consult, manager
from postcrew.crew.config import PICK, REVIEW, WRITE
from postcrew.crew.job import Job, Order
from postcrew.crew.research import use_tools
from postcrew.crew.siblings import Step
from postcrew.models.interface import text
from postcrew.text.sentences import whole_sentences
from postcrew.text.words import opening_words
from postcrew.writing.card_words import write_cards
from postcrew.writing.compose import compose, edit
from postcrew.writing.material import Briefing
from postcrew.writing.pick import pick_photo
from postcrew.writing.revise import revise


def tasks_to_do(job: Job) -> list[str]:
    """A post that is already drafted starts at its review."""
    return [REVIEW] if job.material.draft else list(job.config.tasks)


def orders(job: Job, task: str) -> Iterator[Order]:
    """The orders for one task. The caller carries out each before the next is decided."""
    if _has_no_job(job, task):
        return
    if task == WRITE:
        yield from consult.before_writing(job)
    if task != REVIEW:
        yield manager.brief(job, task)
        return
    if job.material.feedback:
        yield from _for_feedback(job)
    elif job.is_managed:
        turns = job.material.profile.manager_turns
        while order := manager.look_over(job, may_send_back=turns > 0):
            turns -= 1
            yield from _again(job, order)
    if not job.material.feedback:
        yield from _unlike_its_siblings(job)
    yield from consult.after_writing(job)


def _unlike_its_siblings(job: Job) -> Iterator[Order]:
    """Send a caption back if it opens like that of an earlier post that was drafted beside it.

    Several posts may be sent back at once and then agree again, so they are compared twice.
    """
    material, tried = job.material, []
    for step in (Step.WORDS, Step.WORDS_AGAIN):
        job.siblings.pass_on(step, material.made.caption)
        earlier = job.siblings.wait_for_turn(step)
        opening = opening_words(material.made.caption)
        if opening not in tried and opening in map(opening_words, earlier):
            tried.append(opening)
            material.recent = [*earlier, *material.recent]
            wish = f'Another post this week opens with "{" ".join(opening)}". Open differently.'
            writer = job.config.agent_for(WRITE)
            yield from _again(job, Order(WRITE, writer, wish, is_the_managers=True))


def _has_no_job(job: Job, task: str) -> bool:
    """A Story has no caption to edit, and with no note it is just the photo."""
    material = job.material
    if material.rules.shows_caption or job.config.tasks[task].output != "caption":
        return False
    return task != WRITE or not material.note


def _for_feedback(job: Job) -> Iterator[Order]:
    material, tasks = job.material, manager.route(job)

    def order(task: str, plain: str) -> Order:
        return Order(task, job.config.agent_for(task), material.wish or plain)

    if PICK in tasks:
        yield order(PICK, "Find another photo.")
    is_unsaid = not material.words and (material.rules.shows_caption or PICK in tasks)
    if is_unsaid:  # The words were about the old photo, so they are written afresh.
        yield from _after(job, PICK)
    if WRITE in tasks:
        yield from _again(job, order(WRITE, "Write it afresh."))


def _again(job: Job, order: Order) -> Iterator[Order]:
    """One task done again, and then those that come after it."""
    yield order
    yield from _after(job, order.task)


def _after(job: Job, task: str) -> Iterator[Order]:
    names = list(job.config.tasks)
    for later in names[names.index(task) + 1 : -1]:
        yield from orders(job, later)


def carry_out(job: Job, order: Order) -> str:
    if order.task == consult.TASK:
        return consult.ask_expert(job, order.agent, order.instruction)
    material, prompts = job.material, job.material.prompts
    task = job.task_text(order.task)
    instruction = order.instruction if order.is_the_managers else ""

    def briefing(research_task: str, advice: str = "") -> Briefing:
        wish = f"The owner says: {material.wish}" if material.wish else ""
        found = use_tools(job, order.agent, f"{research_task}\n{wish}".strip())
        research, context = f"{advice} {found}".strip(), job.context_of(order.task)
        return Briefing(order.agent, job.persona(order.agent), task, instruction, context, research)

    if order.task == PICK:
        job.advice = ""  # The experts' advice was about the old photo.
        pick_photo(
            material, briefing(material.render(prompts.photo_research, instruction=instruction))
        )
        job.results[PICK] = material.made.why
        shown = f"{material.made.photo.seen.source}: {material.made.why}"
    elif order.task == WRITE:
        photo = material.background(material.made.photo.shows)
        asked = material.render(
            prompts.caption_research, photo=photo, note=material.note, instruction=instruction
        )
        shown = _write(job, briefing(asked, job.advice))
    else:
        shown = job.results[order.task] = _added_task(job, order, briefing(f"{task} {instruction}"))
    job.emit(Result(agent=order.agent, message=shown))
    return shown


def _write(job: Job, briefing: Briefing) -> str:
    material, draft, feedback = job.material, job.material.made, job.material.feedback
    if draft.caption and feedback and feedback.changes:
        revise(material, briefing)
    elif material.rules.shows_caption and not (
        draft.caption and feedback and feedback.card_changes
    ):
        compose(material, briefing)
    write_cards(material, briefing)
    job.results[WRITE] = material.words
    on_cards = (f"On the picture: {card.in_a_row}" for card in draft.cards.values())
    return "\n".join([draft.caption, *on_cards]).strip()


def _added_task(job: Job, order: Order, briefing: Briefing) -> str:
    material, draft = job.material, job.material.draft
    asked = material.render(
        material.prompts.added_task,
        task=briefing.task,
        instruction=briefing.instruction,
        context=briefing.context,
        research=briefing.research,
        note=material.note,
        photo=material.background(draft.photo.shows) if draft else "",
        feedback=material.wish,
    )
    if draft and draft.caption:  # apart from the template, which would drop its blank lines
        asked = f"{asked}\n\nThe caption:\n{trim(draft.caption, instagram.CAPTION_LENGTH)}"
    if job.config.tasks[order.task].output == "caption":
        edit(material, briefing, asked)
        return material.made.caption
    messages = material.opening(briefing.persona, asked)
    fields = {"result": text(min(2000, 2 * material.profile.background_bytes))}
    return whole_sentences(material.ask(order.agent, order.task, messages, fields)["result"], 40)
