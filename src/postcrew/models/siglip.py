"""SigLIP 2 puts photos and texts, in most languages, in one space of unit vectors."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from postcrew.core.errors import ServerError
from postcrew.core.events import Emit, Notice
from postcrew.models.encoder import Encoder, Layout, unit
from postcrew.models.hub import cached_file, fetch, load_vocabulary
from postcrew.models.resident import load
from postcrew.models.weights import Vectors, Weights

SIGLIP = "google/siglip2-base-patch16-224"
WIDTH = 768
LOGIT_SCALE = 112.7  # the model's own: it turns a difference of cosines into log-odds

_WEIGHTS, _VOCABULARY = "model.safetensors", "tokenizer.model"
_SIDE, _PATCH = 224, 16
_TOKENS, _PAD, _END = 64, 0, 1
_BATCH = 8


class Siglip:
    """Each half holds about 350 MB, from its first use until the model is dropped.

    Raises ServerError if it can't be downloaded.
    """

    def __init__(self, emit: Emit) -> None:
        folder = fetch(SIGLIP, [_VOCABULARY, _WEIGHTS], emit)
        self._tokenizer = load_vocabulary(folder / _VOCABULARY)
        self._vision, self._text = (
            _Tower(Weights(folder / _WEIGHTS, prefix), layers=12, heads=12, epsilon=1e-6)
            for prefix in ("vision_model.", "text_model.")
        )

    def see(self, image: Image.Image) -> Vectors:
        tower, weights = self._vision, self._vision.weights
        square = image.resize((_SIDE, _SIDE), Image.Resampling.BILINEAR)
        pixels = np.asarray(square, np.float32) / 127.5 - 1
        grid = pixels.reshape(_SIDE // _PATCH, _PATCH, _SIDE // _PATCH, _PATCH, 3)
        patches = grid.transpose(0, 2, 4, 1, 3).reshape(-1, 3 * _PATCH**2)
        x = patches @ weights["embeddings.patch_embedding.weight"].reshape(WIDTH, -1).T
        x += weights["embeddings.patch_embedding.bias"]
        x = tower.norm(tower.transform(tower.with_positions(x)), "post_layernorm")
        # One learned query gathers the patches into a single vector.
        matrices = np.split(weights["head.attention.in_proj_weight"], 3)
        biases = np.split(weights["head.attention.in_proj_bias"], 3)
        query, key, value = (
            source @ matrix.T + bias
            for source, matrix, bias in zip(
                (weights["head.probe"][0], x, x), matrices, biases, strict=True
            )
        )
        x = tower.linear(tower.attend(query, key, value, "head"), "head.attention.out_proj")
        return unit((x + tower.feed(tower.norm(x, "head.layernorm"), "head"))[0])

    def read(self, texts: Sequence[str]) -> Vectors:
        """Returns one vector for each text, made from about its first 45 words."""
        tower, rows = self._text, []
        for start in range(0, len(texts), _BATCH):
            batch = [self._tokens(text) for text in texts[start : start + _BATCH]]
            x = tower.with_positions(tower.look_up(batch, "embeddings.token_embedding"))
            last = tower.transform(x, wanted=slice(-1, None))[:, 0]
            rows.append(tower.linear(tower.norm(last, "final_layer_norm"), "head"))
        return unit(np.concatenate(rows))

    def _tokens(self, text: str) -> list[int]:
        """Tokenises as in training: in lower case, and padded to the full length with no mask."""
        pieces = self._tokenizer.encode(text[: _TOKENS * 16].lower().encode(errors="replace"))
        return [*pieces[: _TOKENS - 1], _END, *[_PAD] * _TOKENS][:_TOKENS]


_unavailable = False


def load_siglip(emit: Emit) -> Siglip | None:
    """Returns the model, or None if it can't be had. A process tries and warns only once."""
    global _unavailable
    if _unavailable and not cached_file(SIGLIP, _WEIGHTS):
        return None
    try:
        return load(Siglip, emit)
    except ServerError as error:
        message = f"{error} Until then, photos are found by their names and photos.csv alone."
        emit(Notice(message=message, warning=True))
        _unavailable = True
        return None


class _Tower(Encoder):
    layout = Layout(
        layer="encoder.layers.{}",
        query="self_attn.q_proj",
        key="self_attn.k_proj",
        value="self_attn.v_proj",
        attention_out="self_attn.out_proj",
        attention_norm="layer_norm1",
        widen="mlp.fc1",
        narrow="mlp.fc2",
        feed_norm="layer_norm2",
        pre_norm=True,
    )

    def with_positions(self, x: Vectors) -> Vectors:
        return x + self.weights["embeddings.position_embedding.weight"]
