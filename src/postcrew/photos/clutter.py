"""What a camera roll holds that nobody meant to post: screenshots, receipts, deleted photos."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

import regex

from postcrew.models.siglip import LOGIT_SCALE
from postcrew.models.weights import Vectors
from postcrew.photos.index import Index

SCREENSHOT, RECEIPT, TRASHED = "a screenshot", "a receipt", "in the trash"

_SCREENSHOT_NAME = regex.compile(
    r"screen[ _-]?shot|bildschirmfoto|capture.d.écran|captura.de.(?:pantalla|tela)"
    r"|schermafbeelding|снимок.экрана|스크린샷|スクリーンショット|截屏"
)
# Several also mean "basket", so they count only within a Takeout.
_TRASH_NAMES = (
    "bin papierkorb corbeille papelera paperera lixeira cestino prullenbak kosz корзина "
    "回收站 ゴミ箱"
)
_TAKEOUT = regex.compile(r"takeout|google\W?(?:ph|f)oto")

_POSTERS = (
    "a poster or flyer",
    "an announcement",
    "a menu or price list",
    "opening hours",
    "a quote",
)
_PHOTOS = ("a photo of a product", "a photo")
LOOKS: dict[str, str | None] = {
    "a screenshot of a phone app": SCREENSHOT,
    "a screenshot of a chat conversation": SCREENSHOT,
    "a screenshot of an instagram post": SCREENSHOT,
    "a screenshot of a web page": SCREENSHOT,
    "a screenshot of a computer program": SCREENSHOT,
    "a photo of a till receipt": RECEIPT,
    "a screenshot of a spreadsheet": SCREENSHOT,
    "an invoice": RECEIPT,
    **dict.fromkeys((*_POSTERS, *_PHOTOS, "a photo of a sign", "a video still with a caption")),
}
_SURE = 3  # log-odds over the likeliest kind of picture that can be posted


def by_path(folder: Path, file: str) -> str | None:
    """The reason to pass over a file, if its name or place gives one."""
    *folders, name = PurePosixPath(_plain(file)).parts
    if "trash" in folders:
        return TRASHED
    if set(folders).intersection(_TRASH_NAMES.split()):
        above = PurePosixPath(_plain(folder.resolve().as_posix())).parts
        if any(map(_TAKEOUT.match, [*above, *folders])):
            return TRASHED
    return SCREENSHOT if _SCREENSHOT_NAME.match(name) else None


def by_sight(vectors: Mapping[str, Vectors], index: Index) -> dict[str, str]:
    """The reason for each of these photos that is plainly a screenshot or a receipt."""
    looks = index.texts(list(LOOKS)) if vectors else None
    if looks is None:
        return {}
    found = {}
    for key, vector in vectors.items():
        odds = list(zip((looks @ vector * LOGIT_SCALE).tolist(), LOOKS.values(), strict=True))
        likeliest, reason = max((odd, reason) for odd, reason in odds if reason)
        if likeliest > max(odd for odd, reason in odds if not reason) + _SURE:
            found[key] = reason
    return found


def posters(vectors: Mapping[str, Vectors], index: Index) -> set[str]:
    """The keys of the pictures that are mostly words. They can be posted, but not written on."""
    looks = index.texts([*_POSTERS, *_PHOTOS]) if vectors else None
    if looks is None:
        return set()
    return {key for key, vector in vectors.items() if (looks @ vector).argmax() < len(_POSTERS)}


def _plain(path: str) -> str:
    return unicodedata.normalize("NFKC", path).casefold()
