"""Appeal and fit to the brand, from what the classifier saw in a photo."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from filelock import FileLock

from postcrew.core.errors import ServerError
from postcrew.core.events import Emit
from postcrew.core.instagram import MIN_WIDTH
from postcrew.core.settings import cache_folder
from postcrew.models.classifier import class_names
from postcrew.photos.cache import Cache
from postcrew.photos.class_appeal import class_appeal, families
from postcrew.photos.examine import Examined
from postcrew.photos.sketch import Floats

_TINY_COST = 6
_FAMILY_SHARE = 0.7  # being of the right family counts for less than being the very thing


@dataclass(frozen=True)
class Judgement:
    score: float  # 0 to 1, and independent of the other photos
    reason: str
    subjects: str


def judge(photos: Sequence[Examined], wish: str, cache: Cache, emit: Emit) -> list[Judgement]:
    names: list[str] = []
    if any(photo.classes for photo in photos):
        try:
            names = class_names(emit)
        except ServerError:  # the hub's cache was emptied since; the next new photo says so
            names = []
    fit = _fit(names, wish, cache, emit) if names and wish.strip() else np.zeros(1000, np.float32)
    appeal = class_appeal()
    return [_judge(photo, names, appeal, fit) for photo in photos]


def _judge(photo: Examined, names: list[str], appeal: Floats, fit: Floats) -> Judgement:
    classes = photo.classes if names else {}
    indexes, chances = list(classes), np.array(list(classes.values()))
    subject, suits = float(chances @ appeal[indexes]), float(chances @ fit[indexes])
    colour = min(2.0, (photo.measures.colourfulness - 40) / 25)
    tiny = photo.width < MIN_WIDTH  # it would have to be enlarged
    total = subject + 0.3 * colour + suits - _TINY_COST * tiny
    merits = {
        "suits the brand": suits > 1,
        "appealing subject": subject > 0.7,
        "colourful": colour > 0.5,
        "but very small": tiny,
    }
    reason = ", ".join(["sharp and well exposed", *(name for name, has in merits.items() if has)])
    subjects = [names[i] for rank, i in enumerate(indexes[:3]) if not rank or classes[i] > 0.1]
    return Judgement(float(1 / (1 + np.exp(-total / 2))), reason, ", ".join(subjects))


def _fit(names: list[str], wish: str, cache: Cache, emit: Emit) -> Floats:
    """A standard score for each class. Remembered, since embedding the names takes seconds."""
    from postcrew.models.embedding import MINILM, load_embedder

    if stored := cache.get(f"suits {MINILM}", wish):
        return np.frombuffer(stored, np.float32)
    embedder = load_embedder(emit)
    with FileLock(cache_folder("photos") / "classes.lock"):  # or a batch's brands all do it at once
        stored = cache.remember("classes", embedder.name, lambda: embedder.embed(names).tobytes())
    classes = np.frombuffer(stored, np.float32).reshape(len(names), -1)
    # Rare words embed near the average, and so near every wish, unless the average is taken out.
    average, members = classes.mean(axis=0), families()
    wanted, *kinds = embedder.embed([wish, *members]) - average
    nearness = (classes - average) @ wanted
    spread = nearness.std() + 1e-6
    # The embedder does not know that a water ouzel is a bird.
    for kind, indexes in zip(kinds, members.values(), strict=True):
        nearness[indexes] = np.maximum(nearness[indexes], _FAMILY_SHARE * (kind @ wanted))
    scores = np.asarray(nearness / spread, np.float32)
    cache.put(f"suits {embedder.name}", wish, scores.tobytes())
    return scores
