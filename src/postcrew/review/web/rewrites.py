"""Has the models redo posts in the background, one at a time, and tells how far each has got."""

import threading
from collections.abc import Callable
from pathlib import Path

from postcrew.core import events
from postcrew.core.errors import StaleError
from postcrew.core.post import Post
from postcrew.core.text import shorten
from postcrew.pipeline.editing import Editor
from postcrew.pipeline.reviewer import Revision
from postcrew.store.posts import PostFolder

Redraft = Callable[[Editor, PostFolder, Revision], Post]


class Rewrites:
    """`progress` and `failures` are by post folder."""

    def __init__(self, redraft: Redraft) -> None:
        self.progress: dict[Path, str] = {}
        self.failures: dict[Path, str] = {}
        self._redraft = redraft
        self._turn = threading.Lock()
        self._closed = False

    def start(self, editor: Editor, folder: PostFolder, seen: str, revision: Revision) -> None:
        with folder.lock:
            self.require_idle(folder)
            editor.require_seen(folder, seen)
            self.progress[folder.path] = "Waiting for its turn"
        self.failures.pop(folder.path, None)
        # A daemon, so that a second Ctrl-C need not wait for a model.
        threading.Thread(
            target=self._run, args=(editor, folder, seen, revision), daemon=True
        ).start()

    def require_idle(self, folder: PostFolder) -> None:
        if folder.path in self.progress:
            raise StaleError("This post is being rewritten. Look at it again when that is done.")

    def close(self) -> None:
        """Let the running rewrite finish, and drop those that are waiting."""
        self._closed = True
        with self._turn:
            pass

    def _run(self, editor: Editor, folder: PostFolder, seen: str, revision: Revision) -> None:
        def show(event: events.Event) -> None:
            if line := _progress_line(event):
                self.progress[folder.path] = shorten(line[0].upper() + line[1:], 140)

        with self._turn:
            try:
                if not self._closed:
                    self.progress[folder.path] = "Starting the crew"
                    editor.require_seen(folder, seen)
                    self._redraft(Editor(editor.run, editor.settings, show), folder, revision)
            except Exception as error:  # whatever it was, the page is the only place to say so
                self.failures[folder.path] = str(error) or type(error).__name__
            finally:
                del self.progress[folder.path]


def _progress_line(event: events.Event) -> str | None:
    who = f"{event.agent}: " if event.agent else ""
    match event:
        case events.Stage() | events.Notice():
            return who + event.message
        case events.Progress():
            return f"{who}{event.message} {event.done}/{event.total}"
        case events.Delegation():
            return f"{event.coworker}: {event.instruction}"
        case events.ToolCall():
            return f"{who}used {event.tool}"
    return None
