"""When the experts are consulted about a post, and what becomes of their answers."""

from collections.abc import Iterator

from postcrew.core.errors import PostcrewError
from postcrew.core.events import Notice, Result
from postcrew.core.text import shorten
from postcrew.crew.job import Job
from postcrew.crew.words import stems
from postcrew.experts.exchange import LONGEST_QUESTION, Answer, Question
from postcrew.experts.places import taken_at
from postcrew.experts.spec import PLACES, RESEARCHER, TRANSLATOR
from postcrew.models.languages import language_name, language_warning

_ADVICE_CHARS = 260
_BY_COORDINATES = "Find where the photo was taken."


def before_writing(job: Job) -> Iterator[tuple[str, str]]:
    """Each expert to consult about the chosen photo, and the question."""
    settings, photo = job.context.settings, job.made.photo
    for name, spec in job.panel.specs.items():
        if name == TRANSLATOR or settings.mode == "llm":
            continue
        if settings.offline and name in (RESEARCHER, PLACES):
            job.emit(Notice(message=f"Not consulting {name}: it does research (--offline)."))
        elif question := job.render(spec.question, photo=photo.shows, place=photo.note.place):
            yield name, question[:LONGEST_QUESTION]
        elif name == PLACES and _point(job):
            yield name, _BY_COORDINATES
        elif name == PLACES:
            job.emit(Notice(message="No location tag: photos.csv and the brief name no place."))


def after_writing(job: Job) -> Iterator[tuple[str, str]]:
    """The translator, once the caption is settled."""
    job.made.translation = None
    spec = job.panel.specs.get(TRANSLATOR)
    if spec and spec.language == job.brand.language:
        message = "No translation: give the translator a `language` that is not the brand's."
        job.emit(Notice(message=message, warning=True))
    elif spec:
        if not spec.url and (
            warning := language_warning(spec.model or job.model.name, spec.language)
        ):
            job.emit(Notice(message=warning, warning=True))
        yield TRANSLATOR, f"Put the caption into {language_name(spec.language)}."


def ask_expert(job: Job, name: str, instruction: str) -> None:
    """An expert that fails is reported, and the post goes on without it."""
    try:
        answer = job.panel.ask(name, _question(job, name, instruction), job.emit)
    except PostcrewError as error:
        job.emit(Notice(agent=name, message=f"Going on without {name}. {error}", warning=True))
        return
    job.emit(Result(agent=name, message=answer.in_full))
    if name == TRANSLATOR:
        spoken = job.evidence.rules.apply(answer.text)
        job.made.translation = (job.panel.specs[name].language, spoken)
    elif name == PLACES:
        job.made.location = answer.location if _is_the_place(job, answer, instruction) else None
    else:  # ideas for the writer; like all web and model text, it backs no claim
        job.research = f"{job.research} {shorten(answer.text, _ADVICE_CHARS)}".strip()


def _question(job: Job, name: str, instruction: str) -> Question:
    if name == TRANSLATOR:
        spec, draft = job.panel.specs[name], job.made
        keep = [job.brand.name, *spec.keep]
        return Question(text=draft.caption[:LONGEST_QUESTION], language=spec.language, keep=keep)
    text = "" if instruction == _BY_COORDINATES else instruction
    return Question(text=text, point=_point(job) if name == PLACES else None)


def _point(job: Job) -> tuple[float, float] | None:
    """Only if the user opted in, and has not named the place anyway."""
    images, photo = job.context.settings.images, job.made.photo
    wanted = job.panel.specs[PLACES].send_coordinates and not photo.note.place
    return taken_at(images / photo.source) if wanted and images else None


def _is_the_place(job: Job, answer: Answer, instruction: str) -> bool:
    """A map finds something for almost any words, and a brief may name no place at all."""
    if answer.location is None or job.made.photo.note.place or _point(job):
        return True
    name = stems(answer.location.name)
    if 2 * len(name & stems(instruction)) > len(name):
        return True
    job.emit(Notice(message=f"No location tag: the brief does not name {answer.location.name}."))
    return False
