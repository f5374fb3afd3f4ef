"""One run frees each model when it has done with it. A batch loads each once, and keeps it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from postcrew.core.events import Emit
from postcrew.models.interface import Transport

Loaded = TypeVar("Loaded")

_loading = threading.Lock()
_kept: dict[object, Any] | None = None


@contextmanager
def keep_loaded() -> Iterator[None]:
    """Within the block, `load` gives every thread the same model."""
    global _kept
    _kept = {}
    try:
        yield
    finally:
        _kept = None


def load(kind: Callable[[Emit], Loaded], emit: Emit) -> Loaded:
    with _loading:
        kept = {} if _kept is None else _kept
        if kind not in kept:
            kept[kind] = kind(emit)
        model: Loaded = kept[kind]
        return model


class Resident:
    """A `Transport` that the runs which share it cannot close."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def check(self) -> None:
        with _loading:  # a check may download, or move on to a fallback model
            self._transport.check()

    def close(self) -> None:
        """Whoever opened the transport closes it."""
