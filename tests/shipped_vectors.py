"""Writes the vectors that ship in the package. Run it after changing a text that they cover."""

import numpy as np

from postcrew.core.events import ignore
from postcrew.models.shipped import FOLDER, SIGLIP_TEXTS
from postcrew.models.siglip import Siglip
from postcrew.photos.clutter import LOOKS
from postcrew.photos.index import COMMON_PHOTOS

FIXED_TEXTS = [*LOOKS, *COMMON_PHOTOS]


def work_out(fixed_texts=FIXED_TEXTS):
    """Returns each table's texts and vectors."""
    return {SIGLIP_TEXTS: (fixed_texts, Siglip(ignore).read(fixed_texts))}


if __name__ == "__main__":
    for table, (texts, vectors) in work_out().items():
        np.savez(FOLDER / f"{table}.npz", texts=texts, vectors=vectors)
