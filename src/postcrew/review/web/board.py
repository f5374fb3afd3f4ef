"""One brand's posts across its runs, as they stand on disk now."""

import hashlib
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Protocol
from urllib.parse import quote

from starlette.exceptions import HTTPException

from postcrew.brand.calendar import brand_today, brand_zone
from postcrew.brand.profile import Brand, load_brand
from postcrew.brand.rules import RULES_FILE, Rule, load_rules, propose_rules
from postcrew.cards import LAYOUTS
from postcrew.core import instagram
from postcrew.core.errors import InputError
from postcrew.core.events import ignore
from postcrew.core.kinds import KINDS
from postcrew.core.networks import NETWORKS
from postcrew.core.settings import Settings
from postcrew.pipeline.editing import Editor
from postcrew.pipeline.neighbours import Neighbours
from postcrew.review.web.post_view import post_view, time_view
from postcrew.review.web.rewrites import Rewrites
from postcrew.review.web.routing import Json
from postcrew.store.entry import Entry
from postcrew.store.history import list_history
from postcrew.store.posts import PostFolder
from postcrew.store.runs import Run, list_runs, open_drafts

_LIMITS = {
    "caption": instagram.CAPTION_LENGTH,
    "hashtags": instagram.HASHTAGS,
    "shapes": instagram.SHAPES,
    "kinds": {kind: asdict(rules) for kind, rules in KINDS.items()},
    "networks": {name: {"title": n.title, "length": n.length} for name, n in NETWORKS.items()},
    "layouts": LAYOUTS,
}


class Library(Protocol):
    """The studio's photo folder. A review has none, and offers only its runs' shortlists."""

    folder: Path

    @property
    def brand_file(self) -> Path: ...

    def files(self) -> Collection[str]: ...

    def write_alts(self, editor: Editor, folder: PostFolder) -> None: ...


class _ViewContext:
    """The history and nearby posts that every post in a view needs, read only once."""

    def __init__(self, out: Path) -> None:
        self.problems: list[str] = []
        entries: list[Entry] = []
        try:
            entries = [entry for entry in list_history(out) if entry.status == "published"]
        except InputError as error:
            self.problems.append(str(error))
        self.published = {entry.folder: entry for entry in entries if entry.folder}
        self.imported = [entry for entry in entries if entry.date and not entry.folder]
        self.neighbours = Neighbours(out)


class Board:
    """Finds one brand's posts for every request. With `only`, no other run can be reached."""

    def __init__(
        self,
        index: int,
        settings: Settings,
        rewrites: Rewrites,
        *,
        only: Run | None = None,
        library: Library | None = None,
    ) -> None:
        self.out = settings.out
        self.settings = settings
        self.offered_rules: dict[str, Rule] = {}
        self._index = index
        self._rewrites = rewrites
        self._only = only
        self.library = library
        self._under_review: set[str] = set()
        self._note_drafts(self._runs())

    def find(self, run: str, post: str) -> tuple[Editor, PostFolder]:
        for each in self._runs():
            for folder in each.posts() if each.name == run else []:
                if folder.path.name == post:
                    return self._editor(each), folder
        raise HTTPException(404, "That post is no longer there. Reload the page.")

    def address(self, folder: PostFolder) -> str:
        return f"brands/{self._index}/posts/{quote(folder.id)}"

    def summary(self) -> Json:
        drafts = sum(map(_count_drafts, self._runs()))
        return {"name": self._profile([])["name"], "drafts": drafts}

    def changes(self) -> Json:
        """Returns a stamp that the page polls every second, to learn when to reload the view."""
        progress = self._rewrites.progress
        files = [*self.out.glob("*/post-*/*"), self.out / RULES_FILE]
        files += [self.library.brand_file] if self.library else []
        seen = (_changed(files), sorted(progress), sorted(self._rewrites.failures))
        return {
            "stamp": hashlib.sha256(ascii(seen).encode()).hexdigest(),
            "working": {self.address(PostFolder(path)): line for path, line in progress.items()},
        }

    def view(self) -> Json:
        """Returns the page's data. `posts` holds the runs under review, in posting order."""
        stamp, runs = self.changes()["stamp"], self._runs()
        self._note_drafts(runs)
        around = _ViewContext(self.out)
        shown: dict[str, list[Json]] = {"posts": [], "other_posts": []}
        for run in runs:
            editor = self._editor(run)
            group = shown["posts" if run.name in self._under_review else "other_posts"]
            for folder in run.posts():
                try:
                    group.append(self.post_view(editor, folder, around))
                except InputError as error:
                    around.problems.append(str(error))
        for group in shown.values():
            group.sort(key=lambda post: (post["scheduled"] is None, post["scheduled"] or ""))
        profile = self._profile(around.problems, [] if self._only else around.imported)
        problems = list(dict.fromkeys(around.problems))
        return profile | shown | {"problems": problems, "limits": _LIMITS, "stamp": stamp}

    def post_view(
        self, editor: Editor, folder: PostFolder, around: _ViewContext | None = None
    ) -> Json:
        around = around or _ViewContext(self.out)
        # Progress is read before the post, so the page asks again if a rewrite ends in between.
        working = self._rewrites.progress.get(folder.path)
        failure = self._rewrites.failures.get(folder.path)
        live, brand = around.published.get(folder.id), editor.brand
        post = folder.load()
        is_past = post.scheduled and post.scheduled.date() < brand_today(brand, self.settings.today)
        # A year of settled posts would take long to check, and nothing would come of it.
        if not live and (editor.run.name in self._under_review or not is_past):
            post = editor.current(folder, around.neighbours)
        when = datetime.fromisoformat(live.date) if live and live.date else post.scheduled
        return {
            **post_view(post, folder, self.address(folder), editor.versions(folder)),
            **time_view(when, brand_zone(brand)),
            "published": bool(live),
            "permalink": live and live.permalink,
            "working": working,
            "failure": failure and failure.message,
            "failed_feedback": failure and failure.feedback,
        }

    def offer_rules(
        self, caption: str, *, feedback: str = "", edited: str | None = None
    ) -> list[Json]:
        """Rules for the person to confirm. Only those offered here can be accepted."""
        rules = propose_rules(load_rules(self.out), caption, feedback=feedback, edited=edited)
        offered = {f"{rule.key}={rule.value}": rule for rule in rules}
        self.offered_rules |= offered
        return [{"id": key, "text": str(rule)} for key, rule in offered.items()]

    def _runs(self) -> list[Run]:
        runs = [self._only] if self._only else list_runs(self.out)
        return [run for run in runs if run.path.is_dir() and run.posts()]

    def _note_drafts(self, runs: list[Run]) -> None:
        """A run stays under review once its drafts are decided, so that they can be undone."""
        unseen = (run for run in runs if run.name not in self._under_review)
        self._under_review |= {run.name for run in unseen if _count_drafts(run)}
        self._under_review = self._under_review or {run.name for run in runs[-1:]}

    def _editor(self, run: Run) -> Editor:
        return Editor(run, self.settings, ignore)

    def _profile(self, problems: list[str], imported: Iterable[Entry] = ()) -> Json:
        brand = Brand()
        try:
            if self.library and self.library.brand_file.exists():
                brand = load_brand(self.library.brand_file)
            elif runs := self._runs():
                brand = self._editor(runs[-1]).brand
        except InputError as error:
            problems.append(str(error))
        name, zone = brand.name or _name_from_folder(self.out), brand_zone(brand)
        return {
            **brand.model_dump(include={"about", "language", "networks"}),
            "name": name,
            "handle": brand.handle or name,
            "today": brand_today(brand, self.settings.today).isoformat(),
            "zone": time_view(None, zone)["zone"],
            "imported": [
                {
                    **time_view(datetime.fromisoformat(entry.date or ""), zone),
                    "has_time": entry.has_time,
                    "text": entry.caption or "",
                    "likes": entry.likes,
                    "permalink": entry.permalink,
                }
                for entry in imported
            ],
        }


def _name_from_folder(out: Path) -> str:
    """In a batch, a brand's folder is named after it. The default folder's name says nothing."""
    folder = out.resolve().name
    return "Your brand" if folder == Settings().out.name else folder


def _count_drafts(run: Run) -> int:
    """A damaged post counts, so that the review opens its run and says what is wrong."""
    damage: list[InputError] = []
    return len(open_drafts(run, damage.append)) + len(damage)


def _changed(files: Iterable[Path]) -> list[tuple[str, int, int]]:
    found = []
    for file in files:
        with suppress(OSError):  # absent, or replaced by a save this instant
            status = file.stat()
            found.append((str(file), status.st_mtime_ns, status.st_size))
    return sorted(found)
