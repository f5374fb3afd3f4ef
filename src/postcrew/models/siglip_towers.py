"""SigLIP 2's two halves, from either form of its files. Each gives one row for each input."""

from pathlib import Path

import numpy as np

from postcrew.models.encoder import Encoder, Layout, Tokens
from postcrew.models.helper import SIGLIP_TEXT, SIGLIP_VISION, WEIGHTS
from postcrew.models.weights import Vectors, Weights

SIDE, WIDTH = 224, 768
_PATCH = 16


class ReadyMadeTowers:
    def __init__(self, folder: Path) -> None:
        from postcrew.models.onnx_model import OnnxModel

        self._vision = OnnxModel(folder / SIGLIP_VISION, "pooler_output", "image_embeds")
        self._text = OnnxModel(folder / SIGLIP_TEXT, "pooler_output", "text_embeds")

    def see(self, pixels: Vectors) -> Vectors:
        return self._vision.run(pixel_values=np.ascontiguousarray(pixels.transpose(2, 0, 1)[None]))

    def read(self, batch: Tokens) -> Vectors:
        ids = np.array(batch, np.int64)
        return self._text.run(input_ids=ids, attention_mask=np.ones_like(ids))


class OriginalTowers:
    def __init__(self, folder: Path) -> None:
        self._vision, self._text = (
            _Tower(Weights(folder / WEIGHTS, prefix), layers=12, heads=12, epsilon=1e-6)
            for prefix in ("vision_model.", "text_model.")
        )

    def see(self, pixels: Vectors) -> Vectors:
        tower, weights = self._vision, self._vision.weights
        grid = pixels.reshape(SIDE // _PATCH, _PATCH, SIDE // _PATCH, _PATCH, 3)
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
        return x + tower.feed(tower.norm(x, "head.layernorm"), "head")

    def read(self, batch: Tokens) -> Vectors:
        tower = self._text
        x = tower.with_positions(tower.look_up(batch, "embeddings.token_embedding"))
        last = tower.transform(x, wanted=slice(-1, None))[:, 0]
        return tower.linear(tower.norm(last, "final_layer_norm"), "head")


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
