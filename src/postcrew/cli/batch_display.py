"""Shows many brands at once on standard error: one line for each thing worth keeping."""

import threading

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from postcrew.core import events
from postcrew.core.text import shorten
from postcrew.review.console import console, write


class BatchDisplay:
    """A `Watch`, for any thread. With a `total`, a terminal also gets a progress bar."""

    def __init__(self, *, verbose: bool, total: int | None = None) -> None:
        self._verbose = verbose
        self._total = total
        self._ended = 0
        self._lock = threading.Lock()
        self._console = console(stderr=True)
        self._bar = Progress(
            BarColumn(),
            MofNCompleteColumn(),
            TimeElapsedColumn(),
            TextColumn("{task.description}", markup=False),
            console=self._console,
            transient=True,
            disable=total is None or not self._console.is_terminal,
        )
        self._task = self._bar.add_task("", total=total)

    def __enter__(self) -> "BatchDisplay":
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def __call__(self, brand: str, event: events.Event) -> None:
        who = "".join(f"{name}: " for name in (brand, event.agent) if name)
        match event:
            case events.Notice() if event.warning:
                self._print(who + event.message, "yellow")
            case events.Notice() if self._verbose or not brand or self._total is None:
                self._print(who + event.message)
            case events.Stage() | events.Result() if self._verbose:
                self._print(who + event.message)
            case events.Delegation() if self._verbose:
                self._print(f"{who}→ {event.coworker}: {event.instruction}", "cyan")
            case events.ToolCall() if self._verbose:
                self._print(f"{who}{event.tool}: {event.observation}", "dim")
            case events.Stage():
                self._bar.update(self._task, description=shorten(who + event.message, 50))

    def ended(self, brand: str, said: str, style: str = "") -> None:
        self._ended += 1
        self._bar.advance(self._task)
        self._print(f"[{self._ended}/{self._total}] {brand}: {said}", style)

    def _print(self, message: str, style: str = "") -> None:
        with self._lock:
            write(self._console, message, style)
