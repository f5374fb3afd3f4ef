"""Local multilingual sentence embeddings."""

import functools
import threading
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
import regex

from postcrew.core.errors import ServerError
from postcrew.core.events import Emit, Notice
from postcrew.models.encoder import Encoder, Tokens, unit
from postcrew.models.helper import MINILM_ONNX, MINILM_VOCABULARY, TEXT_MATCHER, WEIGHTS, Found
from postcrew.models.hub import load_vocabulary
from postcrew.models.shipped import MINILM_PROBES, PROBE_TEXTS, check_against
from postcrew.models.weights import Vectors as Vectors
from postcrew.models.weights import Weights

MINILM = TEXT_MATCHER.repo
LEXICAL = "lexical"

_WIDTH = 384
_MAX_TOKENS = 128  # what the model was trained on
_BATCH_TOKENS = 512
_FEW = 8
_START, _END, _UNKNOWN = 0, 2, 3
_LEXICAL_WIDTH = 2048


class Embedder(Protocol):
    name: str

    def embed(self, texts: Sequence[str]) -> Vectors:
        """Returns a unit vector for each text, so a dot product is a cosine. Long texts are cut."""
        ...


class MiniLM:
    name = MINILM  # for both forms of the model, whose vectors are close enough to be mixed

    def __init__(self, found: Found) -> None:
        # The repository's tokenizer.json gives the same tokens for six times the memory.
        self._tokenizer = load_vocabulary(found.folder / MINILM_VOCABULARY)
        self._encode = (_ready_made if found.is_ready_made else _original)(found.folder)
        # A draft compares each of its lines with the same few texts, so their vectors are cached.
        self._remembered = functools.lru_cache(256)(lambda text: self._embed([text])[0])

    def embed(self, texts: Sequence[str]) -> Vectors:
        if 0 < len(texts) <= _FEW:
            return np.stack([self._remembered(text) for text in texts])
        return self._embed(texts)

    def probes(self) -> dict[str, Vectors]:
        return dict(zip(PROBE_TEXTS, self._embed(PROBE_TEXTS), strict=True))

    def _embed(self, texts: Sequence[str]) -> Vectors:
        tokens = [self._tokens(text) for text in texts]
        by_length = defaultdict(list)
        for row, ids in enumerate(tokens):
            by_length[len(ids)].append(row)
        vectors = np.zeros((len(texts), _WIDTH), np.float32)
        for length, rows in by_length.items():
            step = _BATCH_TOKENS // length
            for batch in (rows[at : at + step] for at in range(0, len(rows), step)):
                vectors[batch] = self._encode([tokens[row] for row in batch]).mean(1)
        return unit(vectors)

    def _tokens(self, text: str) -> list[int]:
        pieces = self._tokenizer.encode(text[: _MAX_TOKENS * 16].encode(errors="replace"))
        # The model's ids are SentencePiece's moved up by one, to make room for padding.
        ids = [piece + 1 if piece else _UNKNOWN for piece in pieces[: _MAX_TOKENS - 2]]
        return [_START, *ids, _END]


def _original(folder: Path) -> Callable[[Tokens], Vectors]:
    return Encoder(Weights(folder / WEIGHTS), layers=12, heads=12, epsilon=1e-12).encode


def _ready_made(folder: Path) -> Callable[[Tokens], Vectors]:
    from postcrew.models.onnx_model import OnnxModel

    model = OnnxModel(folder / MINILM_ONNX, "last_hidden_state", "token_embeddings")

    def encode(batch: Tokens) -> Vectors:
        ids = np.array(batch, np.int64)
        mask, types = np.ones_like(ids), np.zeros_like(ids)
        return model.run(input_ids=ids, attention_mask=mask, token_type_ids=types)

    return encode


def try_out(folder: Path) -> bool:
    return check_against(MINILM_PROBES, MiniLM(Found(folder, is_ready_made=True)).probes)


class _Lexical:
    """Hashed three-letter pieces of words: it matches spellings, not meanings."""

    name = LEXICAL

    def embed(self, texts: Sequence[str]) -> Vectors:
        vectors = np.zeros((len(texts), _LEXICAL_WIDTH), np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            words = regex.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold())
            pieces = [f" {word} "[at : at + 3] for word in words for at in range(len(word))]
            for piece in pieces or [""]:
                vector[zlib.crc32(piece.encode()) % _LEXICAL_WIDTH] += 1
        return unit(np.sqrt(vectors))


_loading = threading.Lock()
_open = functools.cache(MiniLM)
_fallback: _Lexical | None = None


def load_embedder(emit: Emit) -> Embedder:
    """The process's one embedder. Without the model it warns once and matches words only."""
    global _fallback
    with _loading:
        if _fallback and not TEXT_MATCHER.is_here():
            return _fallback
        try:
            return _open(TEXT_MATCHER.fetch(emit, try_out))
        except ServerError as error:
            message = f"{error} Until then, texts are compared by their words, not their meaning."
            emit(Notice(message=message, warning=True))
            _fallback = _Lexical()
            return _fallback
