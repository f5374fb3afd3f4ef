"""The image-text model's vectors for photos and texts, each worked out once."""

import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from postcrew.core.events import Emit, Notice, Progress
from postcrew.core.text import plural
from postcrew.models.shipped import SIGLIP_TEXTS, shipped
from postcrew.models.siglip import LOGIT_SCALE, SIGLIP, Siglip, load_siglip
from postcrew.models.weights import Vectors
from postcrew.photos.cache import Cache
from postcrew.photos.read import UnreadablePhoto, decode

_WORKERS = min(4, os.cpu_count() or 1)
_DECODED_SIDE = 672  # At this size even a panorama has the 224 rows that the model needs.
_PHOTO, _TEXT = f"{SIGLIP} photo", f"{SIGLIP} text"
_COMMON_SUBJECTS = (
    "bread cake meal fruit coffee wine flowers plant mug vase jewellery clothes shoes cosmetics "
    "toy book artwork furniture tools electronics car dog bird person crowd room shop market "
    "building mountain beach poster"
)
COMMON_PHOTOS = [f"a photo of {thing}" for thing in _COMMON_SUBJECTS.split()]


class Index:
    """Loads the model only for what is not in the cache, and holds it until it is dropped."""

    def __init__(self, cache: Cache, emit: Emit) -> None:
        self._cache, self._emit = cache, emit

    def photos(self, paths: Mapping[str, Path], most_new: int) -> dict[str, Vectors]:
        """Returns vectors by digest. At most `most_new` uncached photos are shown to the model."""
        known = self._stored(_PHOTO, list(paths))
        new = [digest for digest in paths if digest not in known]
        if not new or not (model := self._model):
            return known
        if len(new) > most_new:
            message = (
                f"Looking at {most_new:,} of {plural(len(new), 'new photo')}, newest first. "
                "The others are passed over until a later run reaches them."
            )
            self._emit(Notice(message=message))
            del new[most_new:]
        pool = ThreadPoolExecutor(_WORKERS)
        try:
            with threadpool_limits(max(1, (os.cpu_count() or 1) // _WORKERS)):
                vectors = pool.map(lambda digest: _see(model, paths[digest]), new)
                for done, (digest, vector) in enumerate(zip(new, vectors, strict=True), 1):
                    if vector is not None:
                        known[digest] = vector
                        self._cache.put(_PHOTO, digest, vector.tobytes())
                    self._emit(Progress(message="Looking at photos", done=done, total=len(new)))
        finally:
            pool.shutdown(cancel_futures=True)
        return known

    def texts(self, texts: Sequence[str]) -> Vectors | None:
        """Returns one vector for each text, or None if the model is needed and can't be had."""
        known = {**self._stored(_TEXT, texts), **shipped(SIGLIP_TEXTS)}
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            if not self._model:
                return None
            for text, vector in zip(new, self._model.read(new), strict=True):
                known[text] = vector
                self._cache.put(_TEXT, text, vector.tobytes())
        return np.stack([known[text] for text in texts])

    def wishes(self, texts: Sequence[str]) -> Vectors | None:
        """Rows whose product with a photo is the log-odds of that text against any other.

        Some photos lie near every text, and would otherwise win every search.
        """
        rows = self.texts([*texts, *COMMON_PHOTOS])
        if rows is None:
            return None
        wishes: Vectors = (rows[: len(texts)] - rows[len(texts) :].mean(0)) * LOGIT_SCALE
        return wishes

    @cached_property
    def _model(self) -> Siglip | None:
        return load_siglip(self._emit)

    def _stored(self, kind: str, keys: Sequence[str]) -> dict[str, Vectors]:
        found = {key: self._cache.get(kind, key) for key in keys}
        return {key: np.frombuffer(value, np.float32) for key, value in found.items() if value}


def _see(model: Siglip, path: Path) -> Vectors | None:
    try:
        return model.see(decode(path, _DECODED_SIDE, quick=True).image)
    except UnreadablePhoto:  # moved since it was surveyed
        return None
