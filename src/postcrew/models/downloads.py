"""The models that a run may need, and how much of them is still to be downloaded."""

from collections.abc import Sequence
from contextlib import suppress

from postcrew.brand.profile import load_brand
from postcrew.core.errors import InputError
from postcrew.core.events import Emit, Notice
from postcrew.core.settings import Settings
from postcrew.models import entailment, hub
from postcrew.models.embedded.files import is_at_hand
from postcrew.models.embedded.ready import ready_for
from postcrew.models.helper import PHOTO_FINDER, TEXT_MATCHER, WEIGHTS, Helper
from postcrew.models.interface import Transport

_MB = 10**6

# These are named here, and not imported from each model's module, since those are slow to load.
_ALWAYS = (
    PHOTO_FINDER,
    Helper("Ranks your photos", "microsoft/resnet-50", ("config.json", WEIGHTS), 103),
    Helper("Crops around the subject", "facebook/detr-resnet-50", ("config.json", WEIGHTS), 167),
    TEXT_MATCHER,
)
_CHECKERS = {
    repo: Helper("Checks captions against your facts", repo, ("tokenizer.json", WEIGHTS), size)
    for repo, size in ((entailment.ENGLISH, 378), (entailment.MULTILINGUAL, 574))
}
_READER = Helper(
    "Reads your documents",
    "deepset/tinyroberta-squad2",
    ("vocab.json", "merges.txt", WEIGHTS),
    327,
)


def helpers(settings: Settings) -> list[Helper]:
    language = "en"
    with suppress(InputError):  # that error is shown where the brand is
        language = load_brand(settings.brand_file).language
    readers = [_READER] if settings.docs_folder and language.startswith("en") else []
    return [*_ALWAYS, _CHECKERS[entailment.model_for(language)], *readers]


def embedded_bytes(name: str, *, vision: bool, ask_hub: bool = False) -> int | None:
    """Returns the bytes still to download, or None if that is not known.

    Without `ask_hub`, it assumes that the hub offers the ready-made files.
    """
    if is_at_hand(name, vision=vision):
        return 0
    if not (ready := ready_for(name, vision)):
        return None
    if ready.is_ruled_out(ask_hub=ask_hub):
        return hub.bytes_left(name, ready.source_bytes)
    return ready.missing_bytes()


def bytes_to_come(
    settings: Settings, transports: Sequence[Transport], *, ask_hub: bool = False
) -> tuple[int, list[str]]:
    """Returns the bytes still to download, and the models left out as their size is unknown."""
    sizes = [
        (transport.name, embedded_bytes(transport.name, vision=bool(at), ask_hub=ask_hub))
        for at, transport in enumerate(transports)
        if transport.embedded
    ]
    total = sum(size or 0 for _, size in sizes)
    total += sum(helper.missing_bytes(ask_hub=ask_hub) for helper in helpers(settings))
    return total, [name for name, size in sizes if size is None]


def announce(settings: Settings, transports: Sequence[Transport], emit: Emit) -> None:
    total, unknown = bytes_to_come(settings, transports, ask_hub=True)
    if total >= 50 * _MB:
        besides = f", besides {' and '.join(unknown)}" if unknown else ""
        message = (
            f"There are {total / 1e9:.1f} GB of models to download{besides}. "
            "Each is fetched when it is first needed, and kept."
        )
        emit(Notice(message=message))
