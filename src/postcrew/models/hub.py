"""Model files from the Hugging Face hub: announced and cached."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from time import time
from typing import TYPE_CHECKING, Any

from postcrew.core.errors import ServerError
from postcrew.core.events import Emit, Notice, Progress
from postcrew.models import onnx_fields
from postcrew.models.embedded import gguf_length

if TYPE_CHECKING:
    from sentencepiece import SentencePieceProcessor

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

_LONGEST_HEADER = 100_000_000  # of a safetensors file, by its specification
_ABANDONED_AFTER = 3600  # seconds without a write
_CHUNK = 2**20  # bytes between two reports; the client's own 10 MB take long on a slow line

_in_bytes = ContextVar("in_bytes", default=False)
_announcements: list[Callable[[], None]] = []


@contextmanager
def before_first_download(announce: Callable[[], None]) -> Iterator[None]:
    """Within it, `announce` is called at most once, when any thread is about to download."""
    _announcements.append(announce)
    try:
        yield
    finally:
        with suppress(ValueError):
            _announcements.remove(announce)


@contextmanager
def progress_in_bytes() -> Iterator[None]:
    """Within it, this thread's downloads give `Progress` events in place of a terminal's bar."""
    token = _in_bytes.set(True)
    try:
        yield
    finally:
        _in_bytes.reset(token)


def progress(message: str, done: int, total: int) -> Progress:
    """Makes a progress event from counts of bytes. For a terminal they become megabytes."""
    if _in_bytes.get():
        return Progress(message=message, done=done, total=total)
    return Progress(message=f"{message}, in MB:", done=done // 10**6, total=total // 10**6)


def cached_file(repo: str, name: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    found = try_to_load_from_cache(repo, name)
    if not isinstance(found, str):
        return None
    if _is_cut_short(file := Path(found)):
        _discard(file)
        return None
    return file


def load_vocabulary(file: Path) -> "SentencePieceProcessor":
    from sentencepiece import SentencePieceProcessor

    try:
        return SentencePieceProcessor(model_file=str(file))
    except (RuntimeError, OSError) as error:
        _discard(file)
        raise ServerError(f"{file} is damaged. The next run downloads it again.") from error


def _is_cut_short(file: Path) -> bool:
    """Whether the file is truncated, as by a full disk. Only its header or end is read."""
    if file.suffix == ".gguf":
        return gguf_length.is_cut_short(file)
    if file.suffix == ".onnx":
        return onnx_fields.is_cut_short(file)
    size = file.stat().st_size
    with file.open("rb") as content:
        if file.suffix == ".json":
            content.seek(max(0, size - 64))
            return not content.read().rstrip().endswith((b"}", b"]"))
        if file.suffix != ".safetensors":
            return size == 0
        length = int.from_bytes(content.read(8), "little")
        try:
            header = json.loads(content.read(min(length, _LONGEST_HEADER)))
            ends = [entry["data_offsets"][1] for entry in header.values() if "shape" in entry]
            return bool(size < 8 + length + max(ends, default=0))
        except (ValueError, LookupError, TypeError, AttributeError):
            return True


def _discard(file: Path) -> None:
    """Deletes both the cached link and its target, so that the hub client fetches it again."""
    with suppress(OSError):
        file.resolve().unlink()
        file.unlink(missing_ok=True)


def has_file(repo: str, name: str) -> bool:
    from huggingface_hub import file_exists
    from huggingface_hub.errors import HfHubHTTPError

    with _asking_for(repo):
        try:
            return cached_file(repo, name) is not None or file_exists(repo, name)
        except HfHubHTTPError as error:  # mirrors answer without the hub's own error header
            if error.response.status_code in (403, 404):
                return False
            raise


def list_files(repo: str) -> list[str]:
    from huggingface_hub import model_info

    with _asking_for(repo):
        return [file.rfilename for file in model_info(repo).siblings or []]


def fetch(repo: str, names: list[str], emit: Emit) -> Path:
    """The folder that holds these files of `repo`. Asks the hub only for what is missing."""
    cached = [cached_file(repo, name) for name in names]
    if cached[0] and all(cached):
        return cached[0].parents[names[0].count("/")]

    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    with _asking_for(repo):
        missing = [name for name, path in zip(names, cached, strict=True) if not path]
        size = sum(get_hf_file_metadata(hf_hub_url(repo, name)).size or 0 for name in missing)
    with suppress(IndexError):
        announce = _announcements.pop()
        _announcements.clear()
        announce()
    _drop_leftovers(repo)
    if size > 1e6:
        emit(Notice(message=f"Downloading {repo} ({size / 1e6:,.0f} MB), once."))
    with _counted(repo, size, emit) as bar, _asking_for(repo):
        paths = [Path(hf_hub_download(repo, name, tqdm_class=bar)) for name in names]
    # This happens when a read-only cache kept the damaged file from being replaced.
    if damaged := next(filter(_is_cut_short, paths), None):
        raise ServerError(f"{damaged} is damaged. Delete it, then run again.")
    return paths[0].parents[names[0].count("/")]


def bytes_left(repo: str, size: int) -> int:
    """Returns how much of `size` is still to come. Ready files in subfolders are no part of it."""
    files = _folder_of(repo).glob("snapshots/*/*")
    left = size - sum({file.name: file.stat().st_size for file in files if file.is_file()}.values())
    return left if left > 10**6 else 0


def download_folder() -> Path:
    from huggingface_hub import constants

    return Path(constants.HF_HUB_CACHE)


def _folder_of(repo: str) -> Path:
    return download_folder() / f"models--{repo.replace('/', '--')}"


def _drop_leftovers(repo: str) -> None:
    """Deletes the partial files of killed downloads, which the hub client never resumes."""
    for file in _folder_of(repo).glob("blobs/*.incomplete"):
        with suppress(OSError):
            if time() - file.stat().st_mtime > _ABANDONED_AFTER:
                file.unlink()


@dataclass
class _Count:
    """Stands in for the hub client's progress bar, over all the files of one download."""

    message: str
    total: int
    emit: Emit
    done: int = 0
    stopped_by: Exception | None = None

    def update(self, more: int) -> None:
        self.done += more
        try:
            self.emit(progress(self.message, self.done, max(self.done, self.total)))
        except Exception as error:
            self.stopped_by = error
            raise


@contextmanager
def _counted(repo: str, size: int, emit: Emit) -> Iterator[Any]:
    """Yields a `tqdm_class` for the hub client. Errors from `emit` are passed on unchanged."""
    if not _in_bytes.get():
        yield None
        return
    from huggingface_hub import constants

    count = _Count(f"Downloading {repo}", size, emit)
    count.update(0)
    usual = constants.HF_HUB_DISABLE_XET, constants.DOWNLOAD_CHUNK_SIZE
    # Xet reports from threads of its own, where an exception would not stop the download.
    constants.HF_HUB_DISABLE_XET, constants.DOWNLOAD_CHUNK_SIZE = True, _CHUNK
    try:
        yield lambda **_: nullcontext(count)
    except ServerError:
        if count.stopped_by:
            raise count.stopped_by from None
        raise
    finally:
        constants.HF_HUB_DISABLE_XET, constants.DOWNLOAD_CHUNK_SIZE = usual


@contextmanager
def _asking_for(repo: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the hub client raises its HTTP library's errors as well as its own
        cause = (str(error).strip() or type(error).__name__).splitlines()[0]
        raise ServerError(
            f"Could not download {repo} ({cause}). "
            "Check the name, the connection and the free disk space, then run again."
        ) from error
