"""Where a small model's files come from: ready-made if it has such files, or else the originals."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from postcrew.core.events import Emit
from postcrew.models import hub
from postcrew.models.ready import Ready, Trial

WEIGHTS = "model.safetensors"
_MB = 10**6


class Found(NamedTuple):
    folder: Path
    is_ready_made: bool


@dataclass(frozen=True)
class Helper:
    """A small model that runs in this process on every back end."""

    role: str
    repo: str
    files: tuple[str, ...]
    megabytes: int
    ready: Ready | None = None

    def fetch(self, emit: Emit, trial: Trial | None = None) -> Found:
        if (ready := self._ready_if_needed()) and (folder := ready.fetch(emit, trial)):
            return Found(folder, is_ready_made=True)
        return Found(hub.fetch(self.repo, list(self.files), emit), is_ready_made=False)

    def is_here(self) -> bool:
        if ready := self._ready_if_needed():
            return ready.has_passed()
        return all(hub.cached_file(self.repo, name) for name in self.files)

    def missing_bytes(self, *, ask_hub: bool = False) -> int:
        if (ready := self._ready_if_needed()) and not ready.is_ruled_out(ask_hub=ask_hub):
            return ready.missing_bytes()
        return 0 if self.is_here() else hub.bytes_left(self.repo, self.megabytes * _MB)

    def _ready_if_needed(self) -> Ready | None:
        """A machine that has the original weights keeps using them."""
        return None if hub.cached_file(self.repo, WEIGHTS) else self.ready


SIGLIP_VOCABULARY = "tokenizer.model"
SIGLIP_VISION, SIGLIP_TEXT = "onnx/vision_model.onnx", "onnx/text_model_int8.onnx"
PHOTO_FINDER = Helper(
    "Finds photos from your words",
    "google/siglip2-base-patch16-224",
    (SIGLIP_VOCABULARY, WEIGHTS),
    1505,
    Ready(
        "onnx-community/siglip2-base-patch16-224-ONNX",
        {SIGLIP_VOCABULARY: 4 * _MB, SIGLIP_VISION: 372 * _MB, SIGLIP_TEXT: 283 * _MB},
        1505 * _MB,
    ),
)

_MINILM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MINILM_VOCABULARY, MINILM_ONNX = "sentencepiece.bpe.model", "onnx/model_quint8_avx2.onnx"
TEXT_MATCHER = Helper(
    "Matches notes, hashtags and past posts",
    _MINILM,
    (MINILM_VOCABULARY, WEIGHTS),
    476,
    Ready(_MINILM, {MINILM_VOCABULARY: 5 * _MB, MINILM_ONNX: 118 * _MB}, 476 * _MB),
)
