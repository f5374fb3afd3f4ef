"""The social-media agent: researches, writes several captions, and keeps the best true one."""

import json
from collections.abc import Iterable

from postcrew.brand.rules import Rules
from postcrew.checks import claims_in
from postcrew.core.errors import BudgetError, ModelError
from postcrew.core.events import Result
from postcrew.core.text import shorten, trim
from postcrew.crew.config import Style
from postcrew.crew.facts import choose_fact
from postcrew.crew.job import Job
from postcrew.crew.labels import add_labels
from postcrew.crew.lines import Lines, assemble, best_mixes, tidy, unseen_times, weak_lines
from postcrew.crew.ranking import cliches_of, errors_in, problems_in, repeats_an_opening, score
from postcrew.crew.research import use_tools
from postcrew.crew.voice import angle_of, free_lines, line_names, started_lines, style_of
from postcrew.crew.words import stems
from postcrew.models.interface import Message, Schema
from postcrew.text.sentences import sentences
from postcrew.toolbox.member import WRITER
from postcrew.web.extract import excerpt

_FIRST_TEMPERATURE = 0.25
_FREE_TEMPERATURE = 0.6
_REPAIRS = 2
_REVISIONS = 2
_ALTERNATIVES = 2


def write_post(job: Job, instruction: str = "") -> None:
    """Write the caption; or, if there is one already, write it again."""
    draft, prompts = job.made, job.config.prompts
    before = draft.caption
    feedback = job.feedback.text if job.feedback else ""
    if not before:
        draft.focus = instruction if _is_in_the_photo(job, instruction) else ""
        if job.context.settings.mode != "llm":
            task = job.render(
                prompts.caption_research, photo=draft.photo.subject, instruction=instruction
            )
            job.research = f"{job.research} {use_tools(job, WRITER, task)}".strip()

    style = style_of(job)
    messages = _conversation(job, style)
    if not before:
        scores = _scored(job, _first_tries(job, style, messages))
    else:
        asked = _sent_back(job, messages, before, feedback) if feedback else messages
        scores = _scored(job, _tries(job, asked, [free_lines(job)] * _REVISIONS))
        if job.feedback is None:  # the manager sent it back: the new ones must beat it
            scores |= {caption: score(job, caption) for caption in (before, *draft.alternatives)}
        elif len(scores) > 1:
            scores.pop(before, None)
    if not scores:
        raise ModelError(f"{job.model.name} wrote no caption. Try a stronger --model.")

    for _ in range(_REPAIRS):
        best = max(scores, key=scores.__getitem__)
        if not errors_in(job, best) and not repeats_an_opening(job, best):
            break
        asked = _sent_back(job, messages, best, feedback)
        scores |= _scored(job, _tries(job, asked, [free_lines(job)], needed=False))

    draft.caption, *rest = sorted(scores, key=lambda caption: -scores[caption])
    draft.alternatives = [other for other in rest if not errors_in(job, other)][:_ALTERNATIVES]
    if not draft.alt or "#" in feedback or "tag" in feedback.lower():
        add_labels(job)
    job.emit(Result(agent=WRITER, message=draft.caption))


def _is_in_the_photo(job: Job, instruction: str) -> bool:
    """A manager may ask for carvings that nobody saw, and the writer would oblige."""
    asked = stems(instruction) - stems(job.config.tasks.write.starts)
    seen = stems(f"{job.made.photo.shows} {job.evidence.brief}")
    return 2 * len(asked & seen) >= len(asked)


def _conversation(job: Job, style: Style) -> list[Message]:
    """What never changes comes first, so that the server's prompt cache covers it."""
    prompts, photo = job.config.prompts, job.made.photo
    system = f"{job.member(WRITER).system_prompt} {prompts.caption_rules}"
    messages: list[Message] = [{"role": "system", "content": system}]
    blank = dict.fromkeys(("angle", "rules", "examples", "research", "documents"), "")
    for example in style.examples:
        asked = job.render(
            prompts.caption,
            **blank,
            language="English",
            brand=example.brand,
            photo=example.photo,
            instruction=example.focus,
            brief=example.brief if job.evidence.brief else "",
        )
        answer = _reply({name: getattr(example, name) for name in line_names(job)})
        messages += [{"role": "user", "content": asked}, answer]
    passages = [citation.text for citation in job.context.citations]
    task = job.render(
        prompts.caption,
        photo=photo.shows,
        instruction=job.made.focus,
        angle=job.render(angle_of(job).says),
        rules=_in_words(job.evidence.rules),
        examples=_voice_examples(job),
        research=job.research,
        documents=excerpt(passages, f"{job.evidence.brief} {photo.shows}", 240) if passages else "",
    )
    return [*messages, {"role": "user", "content": task}]


def _reply(lines: Lines) -> Message:
    return {"role": "assistant", "content": trim(json.dumps(lines, ensure_ascii=False), 4000)}


def _voice_examples(job: Job) -> list[str]:
    """Without their claims, or the model would repeat last year's offer."""
    kept = (
        " ".join(part for part in sentences(example) if not claims_in(part, job.brand.language))
        for example in job.examples[:4]
    )
    return [shorten(example, 200) for example in kept if example][:2]


def _in_words(rules: Rules) -> list[str]:
    """The rules that code can't apply afterwards."""
    said = [*rules.notes[-5:]]
    if rules.no_questions:
        said.append("Ask no questions.")
    if rules.max_length:
        said.append(f"At most {max(5, rules.max_length // 8)} words in all.")
    return said


def _sent_back(job: Job, messages: list[Message], caption: str, feedback: str) -> list[Message]:
    problems = problems_in(job, caption)
    if repeats_an_opening(job, caption):
        problems.append("Start with different words.")
    hook, *middle = caption.split("\n\n")
    # Code put the fact there and puts it back; a model would retype a scrap of it.
    invite = middle.pop().removeprefix(choose_fact(job)).strip() if len(middle) > 1 else ""
    body, *rest = sentences(shorten(" ".join(middle), 1000)) or [""]
    said = dict(zip(line_names(job), (hook, body, " ".join(rest), invite), strict=True))
    asked = job.render(
        job.config.prompts.rewrite, feedback=shorten(feedback, 600), problems=problems
    )
    return [*messages, _reply(said), {"role": "user", "content": asked}]


def _first_tries(job: Job, style: Style, messages: list[Message]) -> list[Lines]:
    """A whole caption; then only the lines that are still weak, and a second hook to offer."""
    tries = _tries(job, messages, [started_lines(job, style, 0)])
    for attempt in range(1, job.config.prompts.candidates if tries else 0):
        wanted = weak_lines(job, tries) | ({"hook"} if attempt == 1 else set())
        if not wanted:
            break
        form = {n: field for n, field in started_lines(job, style, attempt).items() if n in wanted}
        tries += _tries(job, messages, [form], needed=False)
    return tries


def _tries(
    job: Job, messages: list[Message], forms: Iterable[dict[str, Schema]], *, needed: bool = True
) -> list[Lines]:
    """A reply for each form. Once there is a caption to fall back on, a failure only ends this."""
    tries: list[Lines] = []
    needed = needed and not (job.made.caption and job.feedback is None)
    avoid = [*cliches_of(job), *unseen_times(job), *job.brand.banned, *job.evidence.rules.never_say]
    for form in forms:
        started = any("pattern" in field for field in form.values())
        temperature = _FIRST_TEMPERATURE if started else _FREE_TEMPERATURE
        try:
            reply = job.ask(WRITER, "caption", messages, form, temperature=temperature, avoid=avoid)
        except (BudgetError, ModelError):
            if needed and not tries:
                raise
            break
        tries.append({name: tidy(reply[name]) for name in form})
    return tries


def _scored(job: Job, tries: list[Lines]) -> dict[str, float]:
    """A rewrite for the person stays whole, as its lines answer their feedback together."""
    if job.feedback and job.made.caption:
        mixes = [(0.0, lines) for lines in tries]
    else:
        mixes = best_mixes(job, tries) if tries else []
    captions = ((assemble(job, lines), cost) for cost, lines in mixes)
    return {
        caption: score(job, caption) - max(0, cost) / 2 for caption, cost in captions if caption
    }
