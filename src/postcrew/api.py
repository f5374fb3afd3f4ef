"""The Python API: draft posts, follow the events, and decide with a reviewer of your own."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from postcrew.core.events import Event, Notice, ignore
from postcrew.core.post import Post
from postcrew.core.settings import settings_from
from postcrew.pipeline.drafting import draft_run
from postcrew.pipeline.editing import ConfirmationNeeded, Editor
from postcrew.pipeline.reviewer import Revision
from postcrew.store.posts import PostFolder


@dataclass(frozen=True)
class SavedPost:
    folder: Path
    post: Post


@dataclass(frozen=True)
class Approve:
    confirmed_claims: Collection[str] = ()  # the `text` of each unbacked claim that is vouched for


@dataclass(frozen=True)
class Reject:
    pass


@dataclass(frozen=True)
class Edit:
    text: str  # the caption with its hashtags


@dataclass(frozen=True)
class Revise:
    feedback: str = ""
    another_photo: bool = False


Verdict = Approve | Reject | Edit | Revise | None


def draft_posts(
    images: str | PathLike[str],
    *,
    on_event: Callable[[Event], None] = ignore,
    reviewer: Callable[[SavedPost], Verdict] | None = None,
    **options: Any,
) -> list[SavedPost]:
    """Draft posts from a folder of photos. `options` are the command line's, as `base_url=...`.

    `reviewer` is asked about each saved draft, and again after every `Edit` or `Revise`.
    None leaves the draft as it is. Both callbacks run on the caller's thread.
    """

    def review(editor: Editor, folder: PostFolder) -> Revision | None:
        assert reviewer is not None
        while True:
            post = editor.current(folder)
            match verdict := reviewer(SavedPost(folder.path, post)):
                case Edit():
                    editor.edit(folder, post.version, text=verdict.text)
                    continue
                case Revise():
                    return Revision(verdict.feedback, another_photo=verdict.another_photo)
                case Reject():
                    editor.reject(folder, post.version)
                case Approve():
                    try:
                        editor.approve(folder, post.version, list(verdict.confirmed_claims))
                    except ConfirmationNeeded as error:
                        editor.emit(Notice(message=f"Left as a draft. {error}", warning=True))
                case _ if verdict is not None:
                    raise TypeError("A reviewer returns Approve, Reject, Edit, Revise or None.")
            return None

    if isinstance(options.get("base_url"), str):
        options["base_url"] = [options["base_url"]]
    settings = settings_from({"images": images, **options})
    run = draft_run(settings, on_event, review if reviewer else None)
    return [SavedPost(folder.path, folder.load()) for folder in run.posts()]
