"""vLLM, llama-server, the embedded server, and anything else that speaks OpenAI's chat API."""

import base64
from typing import Any

import openai

from postcrew.core.errors import InputError, ServerError
from postcrew.core.text import shorten
from postcrew.models.failures import refusal, unreachable
from postcrew.models.http import http_client
from postcrew.models.interface import Reply, Request, Unavailable
from postcrew.models.profile import Traits, parameters_in

NO_THINKING = {"chat_template_kwargs": {"enable_thinking": False}}
_START = "Start it, or correct --base-url (it ends in /v1)."


class OpenAITransport:
    """With no `name`, it takes the first model that the server lists."""

    def __init__(self, url: str, name: str | None, *, key: str | None, timeout: float) -> None:
        self.name = name or ""
        self.traits = Traits(parameters_in(self.name))
        self._url = url
        self._client = openai.OpenAI(
            base_url=url,
            api_key=key or "no-key",  # never OPENAI_API_KEY, which was meant for another server
            max_retries=0,
            timeout=timeout,
            http_client=http_client(url, timeout),
        )

    @property
    def identity(self) -> str:
        return f"openai {self.name}"

    def check(self) -> None:
        try:
            listed = self._client.with_options(timeout=10).models.list()
            served = {model.id: model.model_extra or {} for model in listed}
        except openai.NotFoundError:
            if self.name:
                return  # some gateways list nothing, and still answer
            raise InputError(
                f"{self._url} lists no models. Check that the URL ends in /v1, or give --model."
            ) from None
        except (openai.APIError, AttributeError, TypeError, ValueError) as error:
            raise self._failure(error) from error
        self.name = self.name or next(iter(served), "")
        if not self.name:
            raise ServerError(f"{self._url} serves no model. Start it with one.")
        self.traits = _traits(self.name, served.get(self.name, {}))

    def warm(self, context: int) -> None:
        """The server loaded its model when it started."""

    def send(self, request: Request) -> Reply:
        if not self.name:
            self.check()
        try:
            return self._complete(request)
        except (openai.APIError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise self._failure(error, vision=request.image is not None) from error

    def close(self) -> None:
        """The server is the user's to stop."""

    def _complete(self, request: Request) -> Reply:
        completion = self._client.chat.completions.create(
            model=self.name,
            messages=_messages(request),
            max_tokens=request.max_tokens,
            temperature=request.temperature,
            seed=openai.omit if request.seed is None else request.seed,
            response_format={
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": request.schema, "strict": True},
            },
            extra_body=NO_THINKING,
        )
        choice, usage = completion.choices[0], completion.usage
        details = usage.prompt_tokens_details if usage else None
        return Reply(
            text=choice.message.content or "",
            cut_short=choice.finish_reason == "length",
            prompt_tokens=usage.prompt_tokens if usage else 0,
            cached_tokens=(details.cached_tokens or 0) if details else 0,
            output_tokens=usage.completion_tokens if usage else 0,
        )

    def _failure(self, error: Exception, vision: bool = False) -> Exception:
        if isinstance(error, openai.APIConnectionError):
            return unreachable(self._url, _START, slow=isinstance(error, openai.APITimeoutError))
        if not isinstance(error, openai.APIStatusError):
            return Unavailable(f"{self._url} does not answer like a model server. {_START}")
        body = error.body
        said = body.get("message", body) if isinstance(body, dict) else body
        return refusal(
            self._url,
            self.name,
            error.status_code,
            shorten(str(said).replace(self._client.api_key, "…"), 300),
            vision=vision,
            missing="Check that the URL ends in /v1, and name a model that it serves.",
            retry_after=error.response.headers.get("retry-after"),
        )


def _traits(name: str, listed: dict[str, Any]) -> Traits:
    """vLLM lists a model's `root` and `max_model_len`, and llama-server its `meta`."""
    meta = listed["meta"] if isinstance(listed.get("meta"), dict) else {}
    size, context = meta.get("n_params"), listed.get("max_model_len") or meta.get("n_ctx")
    named = parameters_in(name) or parameters_in(str(listed.get("root")))
    return Traits(
        named or (size if isinstance(size, int) else None),
        context if isinstance(context, int) and context > 0 else None,
    )


def _messages(request: Request) -> list[Any]:
    if request.image is None:
        return list(request.messages)
    *earlier, last = request.messages
    picture = "data:image/jpeg;base64," + base64.b64encode(request.image).decode()
    content = [
        {"type": "image_url", "image_url": {"url": picture}},
        {"type": "text", "text": last["content"]},
    ]
    return [*earlier, {"role": last["role"], "content": content}]
