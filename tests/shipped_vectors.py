"""Writes the vectors that ship in the package. Run it after changing a text that they cover."""

from dataclasses import replace

import numpy as np

from postcrew.core.events import ignore
from postcrew.models.embedding import MiniLM
from postcrew.models.helper import PHOTO_FINDER, TEXT_MATCHER
from postcrew.models.shipped import FOLDER, MINILM_PROBES, SIGLIP_PROBES, SIGLIP_TEXTS
from postcrew.models.siglip import Siglip
from postcrew.photos.clutter import LOOKS
from postcrew.photos.index import COMMON_PHOTOS

FIXED_TEXTS = [*LOOKS, *COMMON_PHOTOS]


def original(helper):
    return replace(helper, ready=None).fetch(ignore)


def work_out(fixed_texts=FIXED_TEXTS):
    """Returns each table's vectors, from the original weights."""
    siglip = Siglip(original(PHOTO_FINDER))
    return {
        SIGLIP_TEXTS: dict(zip(fixed_texts, siglip.read(fixed_texts), strict=True)),
        SIGLIP_PROBES: siglip.probes(),
        MINILM_PROBES: MiniLM(original(TEXT_MATCHER)).probes(),
    }


if __name__ == "__main__":
    for table, vectors in work_out().items():
        np.savez(FOLDER / f"{table}.npz", texts=list(vectors), vectors=list(vectors.values()))
