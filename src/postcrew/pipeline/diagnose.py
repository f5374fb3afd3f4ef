"""What `doctor` checks. It downloads nothing."""

import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

import psutil
from PIL import Image

from postcrew.core.errors import PostcrewError
from postcrew.core.events import Emit
from postcrew.core.settings import Settings, cache_folder
from postcrew.models import hub, learned
from postcrew.models.connect import open_models
from postcrew.models.downloads import bytes_to_come
from postcrew.models.embedded.files import is_at_hand
from postcrew.models.interface import Request, object_schema
from postcrew.models.model import Model
from postcrew.models.probe import check_answers, check_sight
from postcrew.photos.read import as_jpeg
from postcrew.web.research import Research

Status = Literal["ok", "note", "fail"]
_GB = 1e9
_EMBEDDED_MEMORY, _RUN_DISK = 4 * _GB, 0.2 * _GB


@dataclass(frozen=True)
class Diagnosis:
    check: str
    status: Status
    detail: str


def diagnose(settings: Settings, emit: Emit) -> Iterator[Diagnosis]:
    learned.forget_all()  # the server may have been mended
    with open_models(settings, emit) as models:
        yield Diagnosis("back end", "ok", models.backend)
        transports = models.text.transport, models.vision.transport
        to_come, _ = bytes_to_come(settings, transports, ask_hub=True)
        text = _attempt("text model", partial(_model, models.text, vision=False))
        vision = _attempt("vision model", partial(_model, models.vision, vision=True))
    yield from (text, vision)
    if models.backend == "embedded":
        yield _attempt("memory", _memory)
    if to_come:
        yield _attempt("downloads", partial(_downloads, to_come))
    yield _attempt("cache", lambda: _disk(cache_folder(""), _RUN_DISK, "set POSTCREW_CACHE"))
    yield _attempt("outputs", lambda: _disk(settings.out, _RUN_DISK, "give another --out"))
    yield _attempt("search", lambda: _search(settings, emit))


def _attempt(check: str, look: Callable[[], tuple[Status, str]]) -> Diagnosis:
    try:
        return Diagnosis(check, *look())
    except PostcrewError as error:
        return Diagnosis(check, "fail", str(error))
    except OSError as error:
        return Diagnosis(check, "fail", f"{error}. Check the path and its permissions.")


def _is_missing(model: Model, vision: bool) -> bool:
    return model.transport.embedded and not is_at_hand(model.name, vision=vision)


def _model(model: Model, *, vision: bool) -> tuple[Status, str]:
    if _is_missing(model, vision):
        return "note", f"{model.name} will be downloaded by the first run."
    model.transport.check()
    if model.transport.embedded:
        return _embedded_model(model, vision=vision)
    if not vision:
        check_answers(model)
        return "ok", f"{model.name} answers in the JSON that is asked for."
    if check_sight(model) == "sees":
        return "ok", f"{model.name} sees a test picture."
    return "note", (
        f"{model.name} answers, but did not say what a test picture shows. "
        "If its descriptions miss your photos too, name another with --vision-model."
    )


def _embedded_model(model: Model, *, vision: bool) -> tuple[Status, str]:
    schema = object_schema(ready={"type": "boolean"})
    picture = as_jpeg(Image.new("RGB", (64, 64), "grey")) if vision else None
    question = 'Reply {"ready": true}.'
    model.ask(Request([{"role": "user", "content": question}], schema, "doctor", image=picture))
    model.transport.close()
    return "ok", f"{model.name} answers, and keeps to a schema."


def _memory() -> tuple[Status, str]:
    free = psutil.virtual_memory().available
    said = f"{free / _GB:.1f} GB free."
    if free < _EMBEDDED_MEMORY:
        return "note", f"{said} The embedded models want 4: close something, or use a server."
    return "ok", said


def _downloads(to_come: int) -> tuple[Status, str]:
    status, said = _disk(hub.download_folder(), to_come + _RUN_DISK, "set HF_HUB_CACHE")
    return status, f"{to_come / _GB:.1f} GB of models are still to come. {said}"


def _disk(folder: Path, needed: float, remedy: str) -> tuple[Status, str]:
    existing = next(path for path in (folder.resolve(), *folder.resolve().parents) if path.exists())
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        return "fail", f"{folder} cannot be written to. Change its permissions, or {remedy}."
    free = shutil.disk_usage(existing).free
    said = f"{folder} has {free / _GB:.1f} GB free."
    if free < needed:
        return "fail", f"{said} It needs {needed / _GB:.1f}: free some, or {remedy}."
    return "ok", said


def _search(settings: Settings, emit: Emit) -> tuple[Status, str]:
    if settings.offline:
        return "ok", "Not used (--offline)."
    try:
        return "ok", f"{Research(settings, emit).check()} answers."
    except PostcrewError as error:
        return "note", f"{error} Posts are made without it meanwhile."
