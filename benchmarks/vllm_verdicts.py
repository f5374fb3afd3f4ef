"""The half of vllm_requests.py that runs in vLLM's environment, where postcrew is not installed.

It replaces the cases in a file with a verdict on each: vLLM's refusal of the request, or else
whether its grammar allows each reply.
"""

import json
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import vllm
from vllm.config import ModelConfig, StructuredOutputsConfig
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.exceptions import VLLMValidationError
from vllm.tokenizers import cached_tokenizer_from_config
from vllm.v1.structured_output.backend_guidance import GuidanceBackend
from vllm.v1.structured_output.backend_xgrammar import XgrammarBackend
from vllm.v1.structured_output.request import get_structured_output_key


def verdicts(model: Any, name: str, kind: Any, cases: list[Any]) -> list[str | list[bool]]:
    outputs = StructuredOutputsConfig(backend=name)
    tokenizer = cached_tokenizer_from_config(model)
    config = SimpleNamespace(
        model_config=model, structured_outputs_config=outputs, speculative_config=None
    )
    backend = kind(config, tokenizer=tokenizer, vocab_size=model.get_vocab_size())

    def allows(key: Any, reply: str) -> bool:
        tokens = [*tokenizer.encode(reply, add_special_tokens=False), tokenizer.eos_token_id]
        return bool(backend.compile_grammar(*key).accept_tokens("", tokens))

    def verdict(body: dict[str, Any], replies: list[str]) -> str | list[bool]:
        try:
            request = ChatCompletionRequest.model_validate(body)
            if request.model_extra:
                return f"unknown fields, which vLLM ignores: {', '.join(request.model_extra)}"
            sampling = request.to_sampling_params(body["max_tokens"], {})
            sampling.verify(model, None, outputs, tokenizer)
            key = get_structured_output_key(sampling.structured_outputs)
            return [allows(key, reply) for reply in replies]
        except (VLLMValidationError, ValueError, RuntimeError) as error:
            return str(error)

    return [verdict(**case) for case in cases]


if __name__ == "__main__":
    model, file = ModelConfig(sys.argv[1]), Path(sys.argv[2])
    cases = json.loads(file.read_text())
    backends = {"xgrammar": XgrammarBackend, "guidance": GuidanceBackend}
    found = {name: verdicts(model, name, kind, cases) for name, kind in backends.items()}
    file.write_text(json.dumps({"version": vllm.__version__, "verdicts": found}))
