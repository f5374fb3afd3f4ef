"""The main job, stage by stage: inputs, photos, the crew, the person."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from postcrew.brand.calendar import brand_today
from postcrew.brand.photo_notes import load_photo_notes
from postcrew.brand.profile import Brand, load_brand
from postcrew.brand.rules import load_rules
from postcrew.brand.schedule import plan_times
from postcrew.core.errors import InputError
from postcrew.core.events import Emit, Notice, Stage, ignore
from postcrew.core.settings import Settings
from postcrew.core.text import plural
from postcrew.crew.config import load_crew
from postcrew.models.connect import Models, open_models
from postcrew.models.languages import language_warning
from postcrew.photos.folder import list_photos
from postcrew.photos.survey import Surveyed, survey
from postcrew.pipeline.drafter import Drafter
from postcrew.pipeline.editing import Editor
from postcrew.pipeline.photo_pool import PhotoPool
from postcrew.pipeline.redraft import review_drafts
from postcrew.pipeline.reviewer import ReviewEnded, Reviewer
from postcrew.results.learn import learn
from postcrew.store import history
from postcrew.store.runs import Run, RunRecord, runs_like
from postcrew.toolbox import Toolbox

_PATHS = ("images", "brand", "docs", "out", "tools", "crews")
SAME_JOB = {"images", "brand", "brief", "docs", "posts", "mode", "shape", "slides", "today"}
_LARGER_IS_BETTER = (
    "A larger model writes far better than this built-in one. To get one, install Ollama, run "
    "`ollama pull gemma3:12b`, and add --backend ollama."
)


def draft_run(
    settings: Settings, emit: Emit, reviewer: Reviewer | None = None, models: Models | None = None
) -> Run:
    """Draft the posts, or finish an interrupted run of the same job. Opens `models` if need be."""
    paths = {name: path.resolve() for name in _PATHS if (path := getattr(settings, name))}
    settings = settings.model_copy(update=paths)
    brand = check_inputs(settings, emit)
    with ExitStack() as held:
        models = models or held.enter_context(open_models(settings, emit))
        models.text.transport.check()
        models.vision.transport.check()
        _say_which_profile(settings, models, emit)
        if warning := language_warning(models.text.name, brand.language):
            emit(Notice(message=warning, warning=True))
        surveyed = sort_photos(settings, brand, emit)
        run = held.enter_context(_open_run(settings, brand, models, surveyed, emit))
        drafter = Drafter(Editor(run, settings, emit), settings, models)
        # One post is shown the moment it is ready; a week, once nobody need wait between posts.
        at_once = reviewer if settings.posts == 1 and not run.posts() else None
        with suppress(ReviewEnded):
            _draft_posts(drafter, PhotoPool(drafter, surveyed, held), surveyed, at_once)
            if reviewer and not at_once:
                review_drafts(drafter.editor, run.posts(), reviewer, lambda: drafter)
    return run


def check_inputs(settings: Settings, emit: Emit) -> Brand:
    """Read everything that a person may have mistyped, before anything slow begins."""
    if settings.images is None:
        raise InputError("Name the folder of photos: --images DIR. See --help for the rest.")
    list_photos(settings.images, ignore, _skipped(settings))
    if settings.docs and not settings.docs.is_dir():
        raise InputError(f"--docs: {settings.docs} is not a folder. Check the path.")
    if settings.out.exists() and not settings.out.is_dir():
        raise InputError(f"--out: {settings.out} is a file. Name a folder.")
    brand = load_brand(settings.brand_file)
    load_photo_notes(settings.images, emit)
    load_rules(settings.out)
    toolbox = Toolbox(settings)
    crew = load_crew(settings.crews)
    for notice in crew.notices:
        emit(Notice(message=notice, warning=True))
    for member in crew.members:
        for name in member.tools:
            toolbox.get(name)
    return brand


def _say_which_profile(settings: Settings, models: Models, emit: Emit) -> None:
    name = models.text.profile.name
    emit(Notice(message=f"Writing with {models.text.name}, under the {name} profile."))
    if models.backend == "embedded" and not settings.model:
        emit(Notice(message=_LARGER_IS_BETTER))


def _skipped(settings: Settings) -> list[Path]:
    return [path for path in (settings.out, settings.docs_folder) if path]


def sort_photos(settings: Settings, brand: Brand, emit: Emit) -> list[Surveyed]:
    assert settings.images is not None
    emit(Stage(message="Sorting the photos"))
    surveyed = survey(
        settings.images,
        emit,
        wish=f"{brand.about} {settings.brief}".strip(),
        used=history.used_fingerprints(settings.out),
        preference=learn(settings.out, brand, ignore).preference,
        skip=_skipped(settings),
    )
    for photo in surveyed:
        if photo.status == "unreadable":
            emit(Notice(message=f"Skipping {photo.file}: {photo.reason}", warning=True))
    emit(Notice(message=f"{plural(len(surveyed), 'photo')}: {_tally(surveyed)}."))
    return surveyed


def _tally(surveyed: list[Surveyed]) -> str:
    counts = Counter("good" if photo.status == "candidate" else photo.status for photo in surveyed)
    return ", ".join(f"{number} {status}" for status, number in counts.items())


@contextmanager
def _open_run(
    settings: Settings, brand: Brand, models: Models, surveyed: list[Surveyed], emit: Emit
) -> Iterator[Run]:
    """A run is drafted under its lock, so an unfinished one that is not locked was interrupted."""
    used = {
        "backend": models.backend,
        "profile": models.text.profile.name,
        "models": {"text": models.text.name, "vision": models.vision.name},
    }
    with ExitStack() as held:
        settings.out.mkdir(parents=True, exist_ok=True)
        with FileLock(settings.out / ".runs.lock"):
            unfinished = (run for run in runs_like(settings, SAME_JOB) if not run.read().finished)
            run = next((run for run in unfinished if _take(run, held)), None)
            if run:
                done = plural(len(run.posts()), "post")
                emit(Notice(message=f"Resuming {run.name}, which has {done} so far."))
                run.update(settings=settings, brand=brand, **used)
            else:
                require_a_photo(settings, surveyed)
                today = brand_today(brand, settings.today)
                record = RunRecord(today=today, settings=settings, brand=brand)
                run = Run.create(settings.out, record.model_copy(update=used))
                _take(run, held)
        yield run


def _take(run: Run, held: ExitStack) -> bool:
    try:
        held.enter_context(FileLock(run.path / ".drafting.lock", timeout=0))
    except Timeout:
        return False
    return True


def require_a_photo(settings: Settings, surveyed: list[Surveyed]) -> None:
    if not any(photo.status == "candidate" for photo in surveyed):
        raise InputError(
            f"No photo in {settings.images} can be posted ({_tally(surveyed)}). Add new photos, "
            "or reject an open draft to free its photo. The `photos` command gives each reason."
        )


def _draft_posts(
    drafter: Drafter, pool: PhotoPool, surveyed: list[Surveyed], reviewer: Reviewer | None
) -> None:
    run, emit, wanted = drafter.editor.run, drafter.editor.emit, drafter.settings.posts
    done = len(run.posts())
    total = min(wanted, done + sum(photo.status == "candidate" for photo in surveyed))
    if total < wanted:
        message = f"There are good, unused photos for only {plural(total, 'post')}, not {wanted}."
        emit(Notice(message=message, warning=True))
    by_file = {photo.file: photo for photo in surveyed}
    try:
        for made, when in enumerate(_times(drafter, total)[done:], done):
            to_come = total - made - 1
            if not (photos := pool.stock(to_come + 1)):
                emit(Notice(message="No good photo is left for another post.", warning=True))
                break
            emit(Stage(message=f"Post {made + 1} of {total}, for {when:%A} {when.day} {when:%B}"))
            drafter.draft(
                next(f for number in count(1) if not (f := run.post(number)).exists()),
                photos,
                when,
                reserve=pool.reserve,
                companions=lambda lead, left=to_come: pool.companions(by_file[lead], left),  # type: ignore[misc]
                reviewer=reviewer,
            )
        total = len(run.posts())
    finally:
        run.update(finished=len(run.posts()) >= total)
    if not total:
        raise InputError("No photo was left to post. Add new photos.")


def _times(drafter: Drafter, total: int) -> list[datetime]:
    """The same plan on a resumed run: the days that its own posts hold are not counted as taken."""
    own = {folder.id for folder in drafter.editor.run.posts()}
    taken = [
        datetime.fromisoformat(entry.date)
        for entry in history.list_history(drafter.editor.out)
        if entry.folder and entry.date and entry.status != "rejected" and entry.folder not in own
    ]
    hours = drafter.lessons.best_hours
    return plan_times(drafter.brand, total, drafter.today, taken=taken, best_hours=hours)
