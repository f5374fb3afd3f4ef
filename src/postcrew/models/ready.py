"""A model's ready-made files, which are far smaller than its original weights."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from postcrew.core.errors import ModelError, ServerError
from postcrew.core.events import Emit, Notice
from postcrew.core.files import write_atomic
from postcrew.core.settings import cache_folder
from postcrew.models import hub

# It is given the files' folder. It raises ModelError if they are at fault, and returns False if it
# can't tell.
Trial = Callable[[Path], bool]
_Verdict = Literal["passed", "failed"]


@dataclass(frozen=True)
class Ready:
    """The files' sizes are listed so that they can be shown offline."""

    repo: str
    files: dict[str, int]  # with their bytes
    source_bytes: int  # of the original weights, which are downloaded if these can't be used

    def fetch(self, emit: Emit, trial: Trial | None) -> Path | None:
        """Returns the files' folder, or warns and returns None if they are absent or don't work.

        It raises ServerError if the hub can't be asked, which a larger download would not mend.
        """
        if self._has("failed"):
            return None
        why = f"The hub does not offer the ready files of {self.repo}."
        if self._is_offered():
            folder = hub.fetch(self.repo, list(self.files), emit)
            try:
                if trial and not self.has_passed() and trial(folder):
                    self._mark("passed")
                return folder
            except ModelError as error:
                self._mark("failed")
                why = f"The ready files of {self.repo} do not work here. {error}"
        size = f"{self.source_bytes / 1e9:.1f} GB"
        emit(Notice(message=f"{why} The original model ({size}) is used instead.", warning=True))
        return None

    def is_ruled_out(self, *, ask_hub: bool) -> bool:
        """Whether the original weights will be needed. Without `ask_hub`, only a trial can tell."""
        with suppress(ServerError):  # the download will say what is wrong
            return self._has("failed") or (ask_hub and not self._is_offered())
        return False

    def missing_bytes(self) -> int:
        return sum(n for name, n in self.files.items() if not hub.cached_file(self.repo, name))

    def has_passed(self) -> bool:
        """Whether the files are here, and have passed their trial on this machine."""
        return self._has("passed")

    def _is_offered(self) -> bool:
        return all(hub.has_file(self.repo, name) for name in self.files)

    def _has(self, verdict: _Verdict) -> bool:
        with suppress(OSError):
            return not self.missing_bytes() and self._record(verdict).read_bytes() == self._stamp()
        return False

    def _mark(self, verdict: _Verdict) -> None:
        with suppress(OSError):
            self._record("failed" if verdict == "passed" else "passed").unlink(missing_ok=True)
            write_atomic(self._record(verdict), self._stamp())

    def _record(self, verdict: _Verdict) -> Path:
        return cache_folder("models") / f"{self.repo.replace('/', '--')}.{verdict}"

    def _stamp(self) -> bytes:
        """Identifies the files' revision, by the name of the snapshot that holds each."""
        found = ((name, hub.cached_file(self.repo, name)) for name in self.files)
        return " ".join(
            f"{file.parents[name.count('/')].name}/{name}" for name, file in found if file
        ).encode()
