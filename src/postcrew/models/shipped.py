"""Vectors from the full models that ship with postcrew. `tests/shipped_vectors.py` writes them."""

import functools
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np

from postcrew.core.errors import ModelError
from postcrew.models.weights import Vectors

FOLDER = Path(__file__).with_name("vectors")
SIGLIP_TEXTS, SIGLIP_PROBES, MINILM_PROBES = "siglip-texts", "siglip-probes", "minilm-probes"
PROBE_TEXTS = (
    "a red bicycle against a brick wall",
    "fresh bread and coffee, from 8 every morning",
    "눈 덮인 산과 호수",
    "un chat noir qui dort sur un canapé",
)

_LEAST_COSINE = 0.95


@functools.cache
def shipped(table: str) -> Mapping[str, Vectors]:
    """Returns the table's unit vectors, each under the text that it stands for."""
    with np.load(FOLDER / f"{table}.npz") as saved:
        return dict(zip(saved["texts"].tolist(), saved["vectors"], strict=True))


def check_against(table: str, work_out: Callable[[], Mapping[str, Vectors]]) -> bool:
    """Raises ModelError unless a ready-made model gives nearly the vectors in the table.

    It returns False if memory is short, since the original weights would do no better.
    """
    from postcrew.models.onnx_model import OnnxError

    try:
        found = work_out()
        cosines = [float(found[key] @ vector) for key, vector in shipped(table).items()]
    except MemoryError:
        return False
    except OnnxError as error:
        raise ModelError(f"They could not be run ({error.cause}).") from error
    except (ValueError, TypeError, IndexError) as error:
        raise ModelError("Their vectors have the wrong shape.") from error
    if not all(cosine >= _LEAST_COSINE for cosine in cosines):
        raise ModelError("Their vectors differ from the original model's.")
    return True
