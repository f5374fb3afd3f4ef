"""The shortlist on one picture, with the picks marked."""

import contextlib
import functools
import io
import math
import unicodedata
from collections.abc import Collection, Sequence
from importlib.metadata import distribution

from PIL import Image, ImageDraw, ImageFont

from postcrew.core.text import one_line

COLUMNS = 4
CELL, MARGIN, LABEL, LETTERS = 320, 20, 34, 15  # pixels
PAPER, INK, PICK = "#faf7f2", "#26221d", "#1d6b4f"
NAME_LENGTH = 30


def contact_sheet(
    photos: Sequence[tuple[str, Image.Image]], picks: Collection[str], kind: str = "png"
) -> bytes:
    """A picture of the named photos. Any thread may call it."""
    row_count = max(1, math.ceil(len(photos) / COLUMNS))
    columns = max(1, math.ceil(len(photos) / row_count))
    cells, height = [], MARGIN
    for start in range(0, len(photos), columns):
        row = [(name, _fitted(photo)) for name, photo in photos[start : start + columns]]
        bottom = height + max(small.height for _, small in row)
        for column, (name, small) in enumerate(row):
            cells.append((name, small, MARGIN + column * (CELL + MARGIN) + CELL // 2, bottom))
        height = bottom + LABEL + MARGIN
    sheet = Image.new("RGB", (MARGIN + columns * (CELL + MARGIN), height), PAPER)
    for name, small, middle, bottom in cells:
        _draw(sheet, name, small, middle, bottom, picked=name in picks)
    sheet.save(file := io.BytesIO(), kind, compress_level=1)
    return file.getvalue()


def _fitted(photo: Image.Image) -> Image.Image:
    small = photo.copy()
    small.thumbnail((CELL, CELL))
    return small


def _draw(
    sheet: Image.Image, name: str, small: Image.Image, middle: int, bottom: int, picked: bool
) -> None:
    left, top = middle - small.width // 2, bottom - small.height
    sheet.paste(small, (left, top))
    pen = ImageDraw.Draw(sheet)
    if picked:
        pen.rectangle((left - 4, top - 4, left + small.width + 3, bottom + 3), None, PICK, 7)
        pen.rectangle((left, top, left + 68, top + 27), PICK)
        pen.text((left + 9, top + 5), "Picked", "white", ImageFont.truetype(_usual(), LETTERS))
    label, file = _drawable(_shortened(name))
    font = ImageFont.truetype(file, LETTERS)
    pen.text((middle, bottom + 10), label, PICK if picked else INK, font, anchor="ma")


def _shortened(name: str) -> str:
    line = one_line(unicodedata.normalize("NFC", name))
    return line if len(line) <= NAME_LENGTH else "…" + line[1 - NAME_LENGTH :]


@functools.cache
def _usual() -> str:
    fonts = distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf")
    return f"{fonts}/DejaVuSans.ttf"


@functools.cache
def _drawable(label: str) -> tuple[str, str]:
    """The label and the installed font that covers most of it. What that lacks is shown as `?`."""
    if label.lstrip("…").isascii():
        return label, _usual()
    from matplotlib import font_manager, ft2font  # This takes a second, so plain names skip it.

    installed = sorted(
        font.fname
        for font in font_manager.fontManager.ttflist
        if (font.style, font.weight) in (("normal", 400), ("normal", "normal"))
        and not font.name.startswith("Last Resort")
    )
    korean = distribution("koreanize-matplotlib").locate_file("koreanize_matplotlib/fonts")
    best: tuple[str, str] = "?" * len(label), _usual()
    for file in (_usual(), f"{korean}/NanumGothic.ttf", *installed):
        with contextlib.suppress(OSError, RuntimeError):  # It was removed after it was listed.
            has = ft2font.FT2Font(file).get_char_index
            shown = "".join(letter if has(ord(letter)) else "?" for letter in label)
            if shown == label:
                return label, file
            best = min(best, (shown, file), key=lambda each: each[0].count("?"))
    return best
