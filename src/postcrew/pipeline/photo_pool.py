"""A run's photos: which are free, which suit a note, and what the vision model sees in them."""

import functools
import hashlib
import threading
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, Timeout

from postcrew.brand.calendar import brand_today
from postcrew.brand.photo_notes import PhotoNote, load_photo_notes
from postcrew.brand.profile import Brand, not_to_post
from postcrew.core.errors import InputError
from postcrew.core.events import Emit, Notice, Stage, ignore
from postcrew.core.kinds import Kind
from postcrew.core.settings import Settings
from postcrew.core.text import plural
from postcrew.crew.config import load_crew
from postcrew.models.connect import Models
from postcrew.models.embedding import load_embedder
from postcrew.photos.fingerprint import UsedPhotos
from postcrew.photos.folder import list_photos
from postcrew.photos.search import rank
from postcrew.photos.shortlist import related, shortlist
from postcrew.photos.survey import Surveyed, survey
from postcrew.pipeline.editing import Editor
from postcrew.pipeline.named_photos import is_clip
from postcrew.results.learn import learn
from postcrew.store import history
from postcrew.store.posts import PostFolder
from postcrew.store.runs import SeenPhoto
from postcrew.writing.choose_kind import may_be_a_notice
from postcrew.writing.describe import Undescribed, describe
from postcrew.writing.split_brief import brief_sentences

_USUAL_SLIDES = 3


def most_slides(settings: Settings) -> int:
    if settings.kind == "carousel":
        return settings.slides or _USUAL_SLIDES
    if settings.kind != "auto":
        return 1
    return settings.slides or (_USUAL_SLIDES if settings.posts > 1 else 1)


def may_need_no_photo(settings: Settings, brand: Brand) -> bool:
    """Words alone make a card or a Story. Whether a note is a notice is settled in the plan."""
    if settings.kind != "auto":
        return settings.kind == "card" or (
            settings.kind == "story" and bool(settings.brief.strip())
        )
    if not (notes := brief_sentences(settings.brief)):
        return False
    prompts, today = load_crew(settings.crews).prompts, brand_today(brand, settings.today)
    embedder = load_embedder(ignore)
    return any(may_be_a_notice(note, prompts, embedder, brand, today) for note in notes)


def photo_files(settings: Settings, brand: Brand) -> list[Path]:
    assert settings.images is not None
    try:
        return list_photos(settings.images, ignore, not_to_post(settings))
    except InputError:
        if settings.images.is_dir() and may_need_no_photo(settings, brand):
            return []
        raise


def sort_photos(settings: Settings, brand: Brand, emit: Emit) -> list[Surveyed]:
    assert settings.images is not None
    if any(map(is_clip, settings.photo)) or not (settings.photo or photo_files(settings, brand)):
        return []
    emit(Stage(message="Sorting the photos"))
    surveyed = survey(
        settings.images,
        emit,
        wish=brand.about,
        used=history.used_fingerprints(settings.out),
        preference=learn(settings.out, brand, ignore).preference,
        skip=not_to_post(settings),
        only=[file.as_posix() for file in settings.photo] or None,
    )
    for photo in surveyed:
        if photo.status == "unreadable":
            emit(Notice(message=f"Skipping {photo.file}: {photo.reason}", warning=True))
    emit(Notice(message=f"{plural(len(surveyed), 'photo')}: {tally(surveyed)}."))
    return surveyed


def tally(surveyed: Sequence[Surveyed]) -> str:
    counts = Counter("good" if photo.status == "candidate" else photo.status for photo in surveyed)
    return ", ".join(f"{number} {status}" for status, number in counts.items())


class PhotoPool:
    """`held` keeps this run's claims on its photos until the run ends."""

    def __init__(
        self, editor: Editor, settings: Settings, models: Models, prompt: str, held: ExitStack
    ) -> None:
        self._editor = editor
        self._settings = settings
        self._folder = settings.images or Path()
        self._models = models
        self._prompt = prompt
        self._held = held
        self._all: dict[str, Surveyed] = {}
        self._free: dict[str, Surveyed] = {}
        self._claimed: set[str] = set()  # These fingerprints are locked against other runs.
        self._holders: dict[str, PostFolder] = {}  # It names the post that reserved each photo.
        # Threads read `_free` without this lock, so that dict is replaced and never changed.
        self._lock = threading.RLock()
        self._undescribed: set[str] = set()

    def stock(self, surveyed: Sequence[Surveyed]) -> None:
        self._all = {photo.file: photo for photo in surveyed if photo.status != "unreadable"}
        self._free = {photo.file: photo for photo in surveyed if photo.status == "candidate"}

    @property
    def files(self) -> Collection[str]:
        return self._all.keys()

    @property
    def free(self) -> int:
        return len(self._free)

    @property
    def choices(self) -> int:
        return self._models.text.profile.photos

    def spares_for(self, posts: int) -> int:
        """How many second choices a run may offer. Each has to be described, and weighed."""
        return max(0, self._models.text.profile.photos_in_a_run - posts)

    @functools.cached_property
    def rows(self) -> dict[str, PhotoNote]:
        rows = load_photo_notes(self._folder, ignore)  # its faults were reported at the start
        return self._editor.rows_in_posts() | rows

    def row(self, file: str) -> PhotoNote:
        return self.rows.get(file, PhotoNote())

    def appeal(self, file: str) -> float:
        return self._all[file].score or 0

    def is_poster(self, file: str) -> bool:
        return self._all[file].is_poster

    def is_free(self, file: str) -> bool:
        return file in self._free

    def set_aside(self, files: Iterable[str]) -> list[Surveyed]:
        """Those of these photos that are not free, which only the owner can ask for."""
        return [self._all[file] for file in files if file in self._all.keys() - self._free.keys()]

    def fits(self, texts: Sequence[str], also: Sequence[Surveyed] = ()) -> list[dict[str, float]]:
        """For each text, how well every free photo suits it, best first."""
        if not texts:
            return []
        self.make_room()
        return rank([*self._free.values(), *also], self._folder, texts, self._editor.emit)

    def best(self, count: int, *, but: Collection[str] = ()) -> list[str]:
        """A varied few. Those that the owner wrote a note on come first, as they have news.

        Posters come last, since one that no note asks for is likely to be out of date.
        """
        free = [photo for file, photo in self._free.items() if file not in but]
        noted = [photo for photo in free if self.row(photo.file).note]
        chosen: list[Surveyed] = []
        for group in (noted, [photo for photo in free if not photo.is_poster], free):
            chosen += shortlist([p for p in group if p not in chosen], count - len(chosen))
        return [photo.file for photo in chosen]

    def related(self, lead: str, kind: Kind, *, but: Collection[str] = ()) -> list[str]:
        """The other slides. If a carousel is required and no photo is alike, it takes the best."""
        if kind not in ("photo", "carousel"):
            return []
        free = [photo for file, photo in self._free.items() if file not in but]
        asked = self._settings.model_copy(update={"kind": kind} if kind == "carousel" else {})
        alike = [photo.file for photo in related(free, self._all[lead], most_slides(asked) - 1)]
        return alike or (self.best(1, but={*but, lead}) if kind == "carousel" else [])

    def search(self, wish: str, *, but: Collection[str] = ()) -> list[SeenPhoto]:
        """The free photos of the whole folder, as it is now, that best suit some feedback."""
        self.make_room()
        whole = self._settings.model_copy(update={"photo": []})
        self.stock(sort_photos(whole, self._editor.brand, self._editor.emit))
        [fit] = self.fits([wish])
        passed_over = {*but, *self._editor.run.photos_still_planned()}
        free = [file for file in fit if file not in passed_over and not self._is_held(file)]
        return self.describe(free[: self.choices])

    def reserve(self, file: str, post: PostFolder) -> bool:
        """Take a photo for `post`, unless another post or another run got there first."""
        with self._lock:
            holder = self._holders.get(file, post)
            # A rewrite may take a photo that its holder has since let go, but a new post may not.
            if holder.path != post.path and (not post.exists() or self._is_held(file)):
                return False
            photo = self._free.get(file)
            self._withdraw(file)
            # A photo that was not free is the owner's choice, or one that the editor found unused.
            if photo and not (photo.fingerprint in self._claimed or self.claim(photo.fingerprint)):
                return False
            if file in self._all:
                self._holders[file] = post
            return True

    def give_back(self, post: PostFolder) -> None:
        """Free the photos that were reserved for a post which could not be drafted."""
        with self._lock:
            for file in [file for file, holder in self._holders.items() if holder.id == post.id]:
                del self._holders[file]
                if (photo := self._all.get(file)) and photo.status == "candidate":
                    self._free = self._free | {file: photo}

    def _is_held(self, file: str) -> bool:
        """Whether the post that reserved a photo is still being drafted, or still shows it."""
        holder = self._holders.get(file)
        if holder is None or not holder.exists():
            return holder is not None
        post = holder.load()
        return post.status != "rejected" and any(photo.source == file for photo in post.photos)

    def _withdraw(self, file: str) -> None:
        with self._lock:
            self._free = {name: photo for name, photo in self._free.items() if name != file}

    def claim(self, fingerprint: str) -> bool:
        """Lock a photo or a clip against other runs. False if one has locked or used it."""
        out = self._editor.out
        name = hashlib.sha256(fingerprint.encode()).hexdigest()[:16]
        try:
            # The thread that ends the run releases it, and that may not be this thread.
            lock = FileLock(out / ".claims" / name, timeout=0, thread_local=False)
            self._held.enter_context(lock)
        except Timeout:
            return False
        self._claimed.add(fingerprint)
        return fingerprint not in UsedPhotos(history.used_fingerprints(out))

    def describe(self, files: Iterable[str]) -> list[SeenPhoto]:
        """Describe these photos in order, leaving out any that the model can say nothing about."""
        run, emit = self._editor.run, self._editor.emit
        usable = self._all.keys() - self._undescribed
        wanted = [self._all[file] for file in dict.fromkeys(files) if file in usable]
        known = {photo.source: photo for photo in run.read().shortlist}
        marks = {(photo.source, photo.fingerprint) for photo in known.values()}
        if unseen := [photo for photo in wanted if (photo.file, photo.fingerprint) not in marks]:
            self.make_room()
            vision = self._models.vision.for_job(emit)
            try:
                seen = describe(unseen, self._folder, vision, self._prompt, emit)
            except Undescribed:
                if not known:
                    raise
                seen = []
            with self._lock:  # The shortlist is read again, as another post may have added to it.
                known = {photo.source: photo for photo in run.read().shortlist}
                for file in {photo.file for photo in unseen} - {photo.source for photo in seen}:
                    self._undescribed.add(file)
                    self._withdraw(file)
                    known.pop(file, None)  # Any older description is of the file before a change.
                known |= {photo.source: photo for photo in seen}
                run.update(shortlist=list(known.values()))
        return [known[photo.file] for photo in wanted if photo.file in known]

    def without_a_wait(self, files: Sequence[str]) -> list[str]:
        """Leaves out the photos that the embedded models would have to be swapped to describe."""
        if self._models.backend != "embedded":
            return list(files)
        described = {photo.source for photo in self._editor.run.read().shortlist}
        return [file for file in files if file in described]

    def make_room(self) -> None:
        """The embedded text model and those that look at photos do not fit in 4 GB together."""
        if self._models.backend == "embedded":
            self._models.text.transport.close()
