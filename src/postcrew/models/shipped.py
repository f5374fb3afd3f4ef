"""Vectors from the full models that ship with postcrew. `tests/shipped_vectors.py` writes them."""

import functools
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from postcrew.models.weights import Vectors

FOLDER = Path(__file__).with_name("vectors")
SIGLIP_TEXTS = "siglip-texts"


@functools.cache
def shipped(table: str) -> Mapping[str, Vectors]:
    """Returns the table's unit vectors, each under the text that it stands for."""
    with np.load(FOLDER / f"{table}.npz") as saved:
        return dict(zip(saved["texts"].tolist(), saved["vectors"], strict=True))
