"""Ollama's native API. Its /v1 route ignores the context size, and would truncate in silence."""

from typing import Any

import httpx
import ollama

from postcrew.core.errors import InputError
from postcrew.core.text import shorten
from postcrew.models.failures import refusal, unreachable
from postcrew.models.http import http_client
from postcrew.models.interface import Reply, Request, Unavailable
from postcrew.models.profile import Traits, parameters_in

_START = "Start it with `ollama serve`, or correct --base-url."
_LISTING_SECONDS = 5
_FAILURES = (httpx.HTTPError, ValueError, TypeError)

# Best first. Any other model with the capability comes after these.
_PREFERRED = {
    "completion": ("qwen3", "gemma", "mistral", "llama3", "qwen", "granite", "phi", "smollm"),
    "vision": ("qwen", "gemma", "llama", "minicpm", "llava", "moondream"),
}
_TO_PULL = {"completion": "qwen3:4b", "vision": "llava"}


class OllamaTransport:
    """With no `name`, it takes the most suitable model that is installed."""

    def __init__(self, url: str, name: str | None, *, vision: bool, timeout: float) -> None:
        self.name = name or ""
        self.traits = Traits(parameters_in(self.name))
        self._url = url.removesuffix("/v1").removesuffix("/api")
        self._needs = "vision" if vision else "completion"
        self._http = http_client(self._url, timeout)
        self._digest = ""

    @property
    def identity(self) -> str:
        return f"ollama {self.name} {self._digest}"

    def check(self) -> None:
        try:
            listed = ollama.ListResponse.model_validate(self._call("GET", "tags")).models
            installed = {model.model or "": model.digest or "" for model in listed}
            self.name = self.name or self._most_suitable(list(installed))
            shown = self._show(self.name)
            capabilities = shown.get("capabilities")
            self.traits = _traits(self.name, shown)
        except _FAILURES as error:
            raise self._failure(error) from error
        self._digest = installed.get(self.name) or installed.get(f"{self.name}:latest", "")
        if capabilities is not None and self._needs not in capabilities:
            cannot = "see photos" if self._needs == "vision" else "write text"
            raise InputError(f"{self.name} cannot {cannot}. {self._how_to_get_one()}")

    def warm(self, context: int) -> None:
        """Ollama loads a model when it is first asked."""

    def send(self, request: Request) -> Reply:
        if not self.name:
            self.check()
        messages = [ollama.Message(**message) for message in request.messages]
        if request.image is not None:
            messages[-1].images = [ollama.Image(value=request.image)]
        options = ollama.Options(
            num_ctx=request.context,
            num_predict=request.max_tokens,
            temperature=request.temperature,
            seed=request.seed,
        )
        body = {
            "model": self.name,
            "messages": [message.model_dump(exclude_none=True) for message in messages],
            "format": request.schema,
            "options": options.model_dump(exclude_none=True),
            "stream": False,
            "think": False,
            # The client library has no parameters for these two, hence the plain request.
            "truncate": False,
            "shift": False,
        }
        try:
            answer = self._call("POST", "chat", body, self._http.timeout.read)
            reply = ollama.ChatResponse.model_validate(answer)
        except _FAILURES as error:
            raise self._failure(error) from error
        return Reply(
            text=reply.message.content or "",
            cut_short=reply.done_reason == "length",
            prompt_tokens=reply.prompt_eval_count or 0,
            output_tokens=reply.eval_count or 0,
        )

    def close(self) -> None:
        """Ollama unloads a model by itself."""

    def _most_suitable(self, installed: list[str]) -> str:
        preferred = _PREFERRED[self._needs]

        def rank(name: str) -> tuple[bool, int]:
            place = next((at for at, part in enumerate(preferred) if part in name.lower()), 99)
            return "code" in name.lower(), place

        for name in sorted(installed, key=rank):
            shown = self._show(name)
            if _is_local(name, shown) and self._needs in shown.get("capabilities", []):
                return name
        kind = "vision" if self._needs == "vision" else "text"
        raise InputError(f"Ollama at {self._url} has no {kind} model. {self._how_to_get_one()}")

    def _how_to_get_one(self) -> str:
        option = "--vision-model" if self._needs == "vision" else "--model"
        return f"Run `ollama pull {_TO_PULL[self._needs]}`, or name another with {option}."

    def _show(self, name: str) -> dict[str, Any]:
        return self._call("POST", "show", {"model": name})

    def _call(
        self, method: str, route: str, body: object = None, seconds: float | None = _LISTING_SECONDS
    ) -> dict[str, Any]:
        response = self._http.request(
            method, f"{self._url}/api/{route}", json=body, timeout=seconds
        )
        return dict(response.raise_for_status().json())

    def _failure(self, error: Exception) -> Exception:
        if isinstance(error, httpx.HTTPStatusError):
            response = error.response
            return refusal(
                self._url,
                self.name,
                response.status_code,
                shorten(str(ollama.ResponseError(response.text).error), 300),
                vision=self._needs == "vision",
                missing=f"Run `ollama pull {self.name or _TO_PULL[self._needs]}`.",
                retry_after=response.headers.get("retry-after"),
            )
        if isinstance(error, httpx.HTTPError):
            return unreachable(self._url, _START, slow=isinstance(error, httpx.TimeoutException))
        return Unavailable(f"{self._url} does not answer like Ollama. {_START}")


def _is_local(name: str, shown: dict[str, Any]) -> bool:
    """A cloud model would pass photos on to a server that the user never named."""
    return not shown.get("remote_host") and not name.endswith("cloud")


def _traits(name: str, shown: dict[str, Any]) -> Traits:
    """The name comes first: a model that its makers call 4B may count a little under."""
    size = str(dict(shown.get("details") or {}).get("parameter_size"))
    info = dict(shown.get("model_info") or {})
    context = info.get(f"{info.get('general.architecture')}.context_length")
    return Traits(
        parameters_in(name) or parameters_in(size),
        context if isinstance(context, int) else None,
        sees="vision" in (shown.get("capabilities") or ()) and _is_local(name, shown),
    )
