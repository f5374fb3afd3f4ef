"""Text requests to the embedded server, which can be asked for more than OpenAI's API offers."""

import re
from typing import Any

from postcrew.models.embedded.child import Child
from postcrew.models.embedded.form import Blank, fill
from postcrew.models.embedded.prefixes import Prefixes
from postcrew.models.interface import Message, Reply, Request
from postcrew.models.needs import Needs
from postcrew.models.openai_api import NO_THINKING, OpenAITransport

# Some chat templates open with the date, which would make every prefix new each day.
_DATE_LINE = re.compile(r"(?m)^Today Date: .*\n")


class _CutShort(Exception):
    """Raised when a reply runs out of tokens. Its message is the reply so far."""


class LlamaClient(OpenAITransport):
    def __init__(self, child: Child, name: str, *, model: str, timeout: float) -> None:
        """`model` keys the saved prompt states, so it must change whenever they stop fitting."""
        super().__init__(child.url, name, key=child.key, timeout=timeout, embedded=True)
        self._prefixes = Prefixes(child.saved, model, self._slot)
        self._known_words: dict[str, list[int]] = {}

    def _complete(self, request: Request, needs: Needs) -> Reply:
        prompt = self._prompt(request.messages)
        barred = [[token, False] for word in request.avoid for token in self._whole_tokens(word)]
        counts: list[dict[str, int]] = []

        def write(blank: Blank) -> str:
            said = self._post(
                "completion",
                prompt=prompt + blank.typed,
                grammar=f"%llguidance {{}}\n{blank.grammar}",
                stop=[blank.stop] if blank.stop else [],
                n_predict=max(1, request.max_tokens - sum(c["predicted_n"] for c in counts)),
                temperature=request.temperature,
                seed=-1 if request.seed is None else request.seed,
                logit_bias=barred,
            )
            counts.append(said["timings"])
            if said["stop_type"] == "limit":
                raise _CutShort(blank.typed + said["content"])
            return str(said["content"])

        self._prefixes.restore(request)
        try:
            text, cut_short = fill(request.schema, write, request.emoji), False
        except _CutShort as cut:
            text, cut_short = str(cut), True
        if not counts:
            return Reply(text)
        if counts[0]["prompt_n"] > 1:  # A prompt that was read before is saved already.
            self._prefixes.save()
        read, written = (sum(c[kind] for c in counts) for kind in ("prompt_n", "predicted_n"))
        return Reply(text, cut_short, counts[0]["cache_n"] + read, counts[0]["cache_n"], written)

    def _prompt(self, messages: list[Message]) -> str:
        prompt = self._post("apply-template", messages=messages, **NO_THINKING)["prompt"]
        return _DATE_LINE.sub("", prompt, count=1)

    def _whole_tokens(self, word: str) -> list[int]:
        """Returns tokens that spell the whole word, as barring a piece would bar other words."""
        if word not in self._known_words:
            forms = (f" {word}", f" {word.title()}", word.title())
            spellings = (self._post("tokenize", content=form)["tokens"] for form in forms)
            self._known_words[word] = [tokens[0] for tokens in spellings if len(tokens) == 1]
        return self._known_words[word]

    def _slot(self, action: str, file: str) -> object:
        return self._post(f"slots/0?action={action}", filename=file)

    def _post(self, route: str, **body: object) -> Any:
        return self._client.post(self._route(route), cast_to=object, body=body)

    def _route(self, route: str) -> str:
        return f"{self._url.removesuffix('/v1')}/{route}"
