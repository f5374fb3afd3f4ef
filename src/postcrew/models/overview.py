"""Which models a run will use and whether they are here yet, and fetching them ahead of it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from postcrew.core.errors import PostcrewError, ServerError
from postcrew.core.events import Emit, ignore
from postcrew.core.settings import Settings
from postcrew.models import embedding, hub, siglip
from postcrew.models.connect import connect
from postcrew.models.downloads import embedded_bytes, helpers
from postcrew.models.embedded.files import is_at_hand
from postcrew.models.helper import PHOTO_FINDER, TEXT_MATCHER, Helper
from postcrew.models.interface import Transport

_ROLES = ("Writes the captions", "Describes your photos")
_TRIALS = {PHOTO_FINDER.repo: siglip.try_out, TEXT_MATCHER.repo: embedding.try_out}


@dataclass(frozen=True)
class ModelInUse:
    role: str
    name: str  # empty where a server that is down would have chosen it
    is_ready: bool
    download_bytes: int | None = None  # still to come; None if nothing is, or it is not known
    problem: str = ""  # with its remedy, where a download would not make it ready


@dataclass(frozen=True)
class Overview:
    backend: str
    models: list[ModelInUse]


def models_in_use(settings: Settings) -> Overview:
    """Reports the models without loading or downloading any. A server is only asked its list."""
    backend, transports = connect(settings, ignore, try_out=False)
    main = [_main_model(transport, vision=bool(at)) for at, transport in enumerate(transports)]
    return Overview(backend, [*main, *map(_helper_model, helpers(settings))])


def fetch_models(settings: Settings, emit: Emit) -> None:
    """Downloads every model, going on past any that fails. An error from `emit` stops it all."""
    _, transports = connect(settings, emit, try_out=False)
    steps: list[Callable[[], object]] = [
        partial(helper.fetch, emit, _TRIALS.get(helper.repo)) for helper in helpers(settings)
    ]
    failures = []
    with hub.progress_in_bytes():
        for step in steps + [transport.check for transport in transports if transport.embedded]:
            try:
                step()
            except ServerError as error:
                failures.append(error)
    if failures:
        others = f" {len(failures) - 1} more failed too." if len(failures) > 1 else ""
        raise ServerError(f"{failures[0]}{others}") from failures[0]


def _main_model(transport: Transport, *, vision: bool) -> ModelInUse:
    role, name = _ROLES[vision], transport.name
    if transport.embedded and not is_at_hand(name, vision=vision):
        return ModelInUse(role, name, False, embedded_bytes(name, vision=vision) or None)
    try:
        transport.check()
    except PostcrewError as error:
        return ModelInUse(role, name, False, problem=str(error))
    return ModelInUse(role, transport.name, True)


def _helper_model(helper: Helper) -> ModelInUse:
    return ModelInUse(helper.role, helper.repo, helper.is_here(), helper.missing_bytes() or None)
