"""SigLIP 2 puts photos and texts, in most languages, in one space of unit vectors."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from postcrew.core.errors import ServerError
from postcrew.core.events import Emit, Notice
from postcrew.models.encoder import unit
from postcrew.models.helper import PHOTO_FINDER, SIGLIP_VOCABULARY, Found
from postcrew.models.hub import load_vocabulary
from postcrew.models.resident import load
from postcrew.models.shipped import PROBE_TEXTS, SIGLIP_PROBES, check_against
from postcrew.models.siglip_towers import SIDE, OriginalTowers, ReadyMadeTowers
from postcrew.models.weights import Vectors

SIGLIP = (
    PHOTO_FINDER.repo
)  # for both forms of the model, whose vectors are close enough to be mixed
LOGIT_SCALE = 112.7  # the model's own: it turns a difference of cosines into log-odds

_TOKENS, _PAD, _END = 64, 0, 1
_BATCH = 8


class Siglip:
    """Each half holds up to 370 MB, from its first use until the model is dropped."""

    def __init__(self, found: Found) -> None:
        self._tokenizer = load_vocabulary(found.folder / SIGLIP_VOCABULARY)
        self._towers = (ReadyMadeTowers if found.is_ready_made else OriginalTowers)(found.folder)

    def see(self, image: Image.Image) -> Vectors:
        square = image.resize((SIDE, SIDE), Image.Resampling.BILINEAR)
        return unit(self._towers.see(np.asarray(square, np.float32) / 127.5 - 1)[0])

    def read(self, texts: Sequence[str]) -> Vectors:
        """Returns one vector for each text, made from about its first 45 words."""
        tokens = [self._tokens(text) for text in texts]
        batches = (tokens[start : start + _BATCH] for start in range(0, len(tokens), _BATCH))
        return unit(np.concatenate([self._towers.read(batch) for batch in batches]))

    def probes(self) -> dict[str, Vectors]:
        texts = dict(zip(PROBE_TEXTS, self.read(PROBE_TEXTS), strict=True))
        return texts | {"picture": self.see(_probe_picture())}

    def _tokens(self, text: str) -> list[int]:
        """Tokenises as in training: in lower case, and padded to the full length with no mask."""
        pieces = self._tokenizer.encode(text[: _TOKENS * 16].lower().encode(errors="replace"))
        return [*pieces[: _TOKENS - 1], _END, *[_PAD] * _TOKENS][:_TOKENS]


def try_out(folder: Path) -> bool:
    return check_against(SIGLIP_PROBES, Siglip(Found(folder, is_ready_made=True)).probes)


def _probe_picture() -> Image.Image:
    """Draws a sun over a field. It uses NumPy, since Pillow's shapes vary with its version."""
    y, x = np.mgrid[:SIDE, :SIDE]
    pixels = np.full((SIDE, SIDE, 3), (110, 170, 240), np.uint8)
    pixels[np.hypot(x - 160, y - 60) < 30] = 250, 210, 40
    pixels[y > 170 - x // 6] = 50, 140, 60
    return Image.fromarray(pixels)


def _open(emit: Emit) -> Siglip:
    return Siglip(PHOTO_FINDER.fetch(emit, try_out))


_unavailable = False


def load_siglip(emit: Emit) -> Siglip | None:
    """Returns the model, or None if it can't be had. A process tries and warns only once."""
    global _unavailable
    if _unavailable and not PHOTO_FINDER.is_here():
        return None
    try:
        return load(_open, emit)
    except ServerError as error:
        message = f"{error} Until then, photos are found by their names and photos.csv alone."
        emit(Notice(message=message, warning=True))
        _unavailable = True
        return None
