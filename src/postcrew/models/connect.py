"""Chooses the back end and its models from the settings."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from postcrew.core.errors import InputError, PostcrewError
from postcrew.core.events import Emit, Notice
from postcrew.core.settings import Settings
from postcrew.models.http import server_url
from postcrew.models.interface import Transport
from postcrew.models.model import Model
from postcrew.models.pool import Pool, Server
from postcrew.models.profile import Profile, choose_profile

# Best first: the next is used only where the one before can't be downloaded.
EMBEDDED_TEXT = ("HuggingFaceTB/SmolLM3-3B", "HuggingFaceTB/SmolLM2-1.7B-Instruct")
EMBEDDED_VISION = ("HuggingFaceTB/SmolVLM-500M-Instruct",)
_OLLAMA_PORT = 11434


@dataclass(frozen=True)
class Models:
    backend: str
    text: Model
    vision: Model

    def text_model_sees(self, settings: Settings) -> bool:
        """Whether photos may go to it. With a server of their own named, they go only there."""
        if self.backend == "embedded" or settings.vision_base_url:
            return False
        return self.text.transport.traits.sees or self.text.name == self.vision.name


@contextmanager
def open_models(settings: Settings, emit: Emit) -> Iterator[Models]:
    """Nothing is downloaded or loaded until a model is asked. Leaving the block stops them."""
    backend = _choose_backend(settings, emit) if settings.backend == "auto" else settings.backend
    text, vision = _transports(backend, settings, emit)

    def profile() -> Profile:
        return choose_profile(settings.profile, text.traits)

    with closing(text), closing(vision):
        model = Model(text, emit, seed=settings.seed, profile=profile)
        yield Models(backend, model, model.through(vision))


def _choose_backend(settings: Settings, emit: Emit) -> str:
    if settings.base_url:
        backend = "vllm" if server_url(settings.base_url[0]).endswith("/v1") else "ollama"
        emit(Notice(message=f"Using the {backend} back end, going by --base-url."))
        return backend
    try:
        found = _transports("ollama", settings, emit)
        for transport in found:
            transport.check()
    except PostcrewError:
        emit(Notice(message="Using the embedded back end: no Ollama with suitable models is up."))
        return "embedded"
    emit(Notice(message=f"Using Ollama, with {found[0].name} and {found[1].name}."))
    return "ollama"


def _transports(backend: str, settings: Settings, emit: Emit) -> list[Transport]:
    """The text model's, then the vision model's."""
    servers: defaultdict[str, Server] = defaultdict(Server)
    return [_transport(backend, settings, emit, servers, vision=kind) for kind in (False, True)]


def _transport(
    backend: str, settings: Settings, emit: Emit, servers: defaultdict[str, Server], *, vision: bool
) -> Transport:
    name = settings.vision_model if vision else settings.model
    own_server = settings.vision_base_url if vision else None
    if backend == "embedded" and not own_server:
        from postcrew.models.embedded.transport import EmbeddedTransport

        names = (name,) if name else EMBEDDED_VISION if vision else EMBEDDED_TEXT
        return EmbeddedTransport(names, emit, vision=vision, timeout=settings.timeout)

    urls = [server_url(url) for url in ([own_server] if own_server else settings.base_url)]
    members: dict[Server, Transport]
    if backend == "ollama" or (backend == "embedded" and not urls[0].endswith("/v1")):
        from postcrew.models.ollama_api import OllamaTransport

        members = {
            servers[url]: OllamaTransport(url, name, vision=vision, timeout=settings.timeout)
            for url in urls or [_ollama_url()]
        }
    elif urls:
        from postcrew.models.openai_api import OpenAITransport

        name = name or (None if own_server else settings.model)
        key = os.environ.get("POSTCREW_API_KEY")
        members = {
            servers[url]: OpenAITransport(url, name, key=key, timeout=settings.timeout)
            for url in urls
        }
    else:
        raise InputError("--backend vllm needs --base-url, such as http://localhost:8000/v1.")
    return Pool(members, emit, patience=settings.timeout)


def _ollama_url() -> str:
    """Where Ollama's own command would look."""
    host = os.environ.get("OLLAMA_HOST", "").replace("0.0.0.0", "127.0.0.1") or "127.0.0.1"
    return server_url(host if ":" in host else f"{host}:{_OLLAMA_PORT}")
