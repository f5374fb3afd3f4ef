"""A model that reads two texts and says whether the first bears out or contradicts the second."""

import functools
import hashlib
import json
import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from postcrew.core.errors import ServerError, is_damage
from postcrew.core.events import Emit, Notice
from postcrew.core.settings import cache_folder
from postcrew.models.hub import cached_file, fetch

if TYPE_CHECKING:
    from postcrew.models.deberta import Deberta

ENGLISH = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
MULTILINGUAL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"

_FILES = ["tokenizer.json", "model.safetensors"]
_COLUMNS = "pair PRIMARY KEY, entails, neutral, contradicts"
_MOST_KEPT = 100_000  # pairs on disk, about 10 MB


class Odds(NamedTuple):
    """Probabilities, in the order of both models' labels."""

    entails: float
    neutral: float
    contradicts: float


class Entailer(Protocol):
    def judge(self, premise: str, hypothesis: str) -> Odds:
        """About 140 words of the premise are read, and 45 of the hypothesis."""
        ...

    def warm(self) -> None:
        """Reads the weights now, which the first new pair would otherwise wait for."""
        ...


class _Remembering:
    """Loads the model for the first pair that neither memory nor the disk has an answer to."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._turn = threading.Lock()
        self._remembered = functools.lru_cache(4096)(self._look_up)

    def judge(self, premise: str, hypothesis: str) -> Odds:
        with self._turn:
            return self._remembered(premise, hypothesis)

    def warm(self) -> None:
        with self._turn:
            self._model.classify("", "")

    @functools.cached_property
    def _model(self) -> "Deberta":
        from postcrew.models.deberta import Deberta

        return Deberta(self._folder)

    def _look_up(self, premise: str, hypothesis: str) -> Odds:
        # The folder is named for the model's revision.
        key = hashlib.sha256(json.dumps([self._folder.name, premise, hypothesis]).encode()).digest()
        if kept := _on_disk("SELECT entails, neutral, contradicts FROM odds WHERE pair = ?", key):
            return Odds(*kept)
        odds = Odds(*self._model.classify(premise, hypothesis).tolist())
        _on_disk("INSERT OR IGNORE INTO odds VALUES (?, ?, ?, ?)", key, *odds)
        _on_disk("DELETE FROM odds WHERE rowid <= (SELECT max(rowid) FROM odds) - ?", _MOST_KEPT)
        return odds


def _on_disk(statement: str, *values: bytes | float) -> tuple[float, ...] | None:
    """Runs SQL on the cache and returns the first row.

    Errors are ignored, as it is only a cache.
    """
    with suppress(OSError, sqlite3.Error):
        file = cache_folder("entailment") / "odds.sqlite"
        try:
            with closing(sqlite3.connect(file, timeout=1, isolation_level=None)) as cache:
                cache.execute("PRAGMA synchronous = OFF")
                cache.execute(f"CREATE TABLE IF NOT EXISTS odds ({_COLUMNS})")
                row: tuple[float, ...] | None = cache.execute(statement, values).fetchone()
                return row
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                file.unlink()
    return None


_loading = threading.Lock()
_open = functools.cache(_Remembering)
_missed: set[str] = set()


def model_for(language: str) -> str:
    return ENGLISH if language.lower().replace("_", "-").split("-")[0] == "en" else MULTILINGUAL


def is_downloaded(language: str) -> bool:
    return all(cached_file(model_for(language), name) for name in _FILES)


def load_entailer(emit: Emit, language: str = "en") -> Entailer | None:
    """The process's one entailer for `language`. None, with one warning, if it can't be had."""
    repo = model_for(language)
    with _loading:
        if repo in _missed and not is_downloaded(language):
            return None
        try:
            return _open(fetch(repo, _FILES, emit))
        except ServerError as error:
            _missed.add(repo)
            message = f"{error} Until then, captions are checked by their words, not their meaning."
            emit(Notice(message=message, warning=True))
            return None
