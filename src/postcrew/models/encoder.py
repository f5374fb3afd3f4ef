"""The one transformer encoder, as a NumPy forward pass. As it stands it is BERT or RoBERTa.

Another model is a subclass that changes `layout`, `embed` or `scores`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from postcrew.models.weights import Vectors, Weights

Tokens = Sequence[Sequence[int]]

_EVERY = slice(None)


@dataclass(frozen=True)
class Layout:
    """What a model calls the parts of a layer, and where the layer normalises."""

    layer: str = "encoder.layer.{}"
    query: str = "attention.self.query"
    key: str = "attention.self.key"
    value: str = "attention.self.value"
    attention_out: str = "attention.output.dense"
    attention_norm: str = "attention.output.LayerNorm"
    widen: str = "intermediate.dense"
    narrow: str = "output.dense"
    feed_norm: str = "output.LayerNorm"
    pre_norm: bool = False


class Encoder:
    layout = Layout()

    def __init__(
        self, weights: Weights, *, layers: int, heads: int, epsilon: float, first_position: int = 0
    ) -> None:
        self.weights, self.heads = weights, heads
        self._epsilon, self._first_position = epsilon, first_position
        self._layers = [self.layout.layer.format(number) for number in range(layers)]
        self.width = len(weights[f"{self._layers[0]}.{self.layout.attention_norm}.weight"])

    def encode(self, batch: Tokens) -> Vectors:
        """A vector for each token of each text. Texts of one length need no padding or mask."""
        return self.transform(self.embed(batch))

    def embed(self, batch: Tokens) -> Vectors:
        """What enters the first layer, as (text, token, width)."""
        x = self.look_up(batch, "embeddings.word_embeddings")
        positions = self.weights["embeddings.position_embeddings.weight"][self._first_position :]
        x += positions[: x.shape[1]]
        x += self.weights["embeddings.token_type_embeddings.weight"][0]
        return self.norm(x, "embeddings.LayerNorm")

    def scores(self, query: Vectors, key: Vectors, layer: str) -> Vectors:
        """Attention before the softmax, from (text, head, token, width of a head)."""
        scores: Vectors = (query * query.shape[-1] ** -0.5) @ key.swapaxes(-1, -2)
        return scores

    def transform(self, x: Vectors, wanted: slice = _EVERY) -> Vectors:
        """Runs the layers, and returns the `wanted` tokens. The last layer skips the others."""
        names = self.layout
        for layer in self._layers:
            tokens = wanted if layer == self._layers[-1] else _EVERY
            first, second = f"{layer}.{names.attention_norm}", f"{layer}.{names.feed_norm}"
            if names.pre_norm:
                x = x[..., tokens, :] + self._attention(self.norm(x, first), layer, tokens)
                x += self.feed(self.norm(x, second), layer)
            else:
                x = self.norm(x[..., tokens, :] + self._attention(x, layer, tokens), first)
                x = self.norm(x + self.feed(x, layer), second)
        return x

    def attend(self, query: Vectors, key: Vectors, value: Vectors, layer: str) -> Vectors:
        attention = self.scores(self.by_head(query), self.by_head(key), layer)
        attention -= attention.max(-1, keepdims=True)
        np.exp(attention, out=attention)
        mixed: Vectors = attention @ self.by_head(value) / attention.sum(-1, keepdims=True)
        return mixed.swapaxes(-2, -3).reshape(query.shape)

    def feed(self, x: Vectors, layer: str) -> Vectors:
        inner = gelu(self.linear(x, f"{layer}.{self.layout.widen}"))
        return self.linear(inner, f"{layer}.{self.layout.narrow}")

    def by_head(self, x: Vectors) -> Vectors:
        """From (..., token, width) to (..., head, token, width of a head)."""
        return x.reshape(*x.shape[:-1], self.heads, -1).swapaxes(-2, -3)

    def look_up(self, batch: Tokens, table: str) -> Vectors:
        rows = self.weights.rows(f"{table}.weight", [token for ids in batch for token in ids])
        return rows.reshape(len(batch), -1, rows.shape[1])

    def linear(self, x: Vectors, name: str) -> Vectors:
        # The input is flattened so that a whole batch is one matrix product.
        flat: Vectors = x.reshape(-1, x.shape[-1]) @ self.weights[f"{name}.weight"].T
        flat += self.weights[f"{name}.bias"]
        return flat.reshape(*x.shape[:-1], -1)

    def norm(self, x: Vectors, name: str) -> Vectors:
        scaled: Vectors = x - x.mean(-1, keepdims=True)
        scaled /= np.sqrt(np.square(scaled).mean(-1, keepdims=True) + self._epsilon)
        scaled *= self.weights[f"{name}.weight"]
        scaled += self.weights[f"{name}.bias"]
        return scaled

    def _attention(self, x: Vectors, layer: str, tokens: slice) -> Vectors:
        names = self.layout
        query = self.linear(x[..., tokens, :], f"{layer}.{names.query}")
        key, value = (self.linear(x, f"{layer}.{part}") for part in (names.key, names.value))
        return self.linear(self.attend(query, key, value, layer), f"{layer}.{names.attention_out}")


def gelu(x: Vectors) -> Vectors:
    """Approximates GELU with tanh, because NumPy has no erf.

    It is x / 2 * (1 + tanh(0.798 x + 0.0357 x³)), worked out in one array to save allocations.
    """
    result: Vectors = 0.0356774081 * x
    result *= x
    result += 0.7978845608
    result *= x
    np.tanh(result, out=result)
    result += 1
    result *= x
    result *= 0.5
    return result


def unit(vectors: Vectors) -> Vectors:
    result: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return result
