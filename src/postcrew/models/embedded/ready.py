"""The default models as ready GGUF files, from their own makers or from llama.cpp's."""

from postcrew.models.ready import Ready

_MB = 10**6

# The weights come first, and then a vision model's projector.
READY = {
    "HuggingFaceTB/SmolLM3-3B": Ready(
        "ggml-org/SmolLM3-3B-GGUF", {"SmolLM3-Q4_K_M.gguf": 1915 * _MB}, 6168 * _MB
    ),
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": Ready(
        "HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF",
        {"smollm2-1.7b-instruct-q4_k_m.gguf": 1056 * _MB},
        3425 * _MB,
    ),
    "HuggingFaceTB/SmolVLM-500M-Instruct": Ready(
        "ggml-org/SmolVLM-500M-Instruct-GGUF",
        {
            "SmolVLM-500M-Instruct-Q8_0.gguf": 437 * _MB,
            "mmproj-SmolVLM-500M-Instruct-Q8_0.gguf": 109 * _MB,
        },
        1019 * _MB,
    ),
}


def ready_for(repo: str, vision: bool) -> Ready | None:
    ready = READY.get(repo)
    return ready if ready and (len(ready.files) > 1) == vision else None
