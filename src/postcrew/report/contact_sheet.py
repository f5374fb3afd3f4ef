"""The shortlist on one picture, with the picks marked."""

import contextlib
import functools
import io
import math
import threading
import unicodedata
from collections.abc import Collection, Sequence

from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ft2font import FT2Font
from matplotlib.patches import Rectangle
from PIL import Image

from postcrew.core.text import one_line

COLUMNS = 4
CELL, MARGIN, LABEL = 320, 20, 34  # pixels
DPI = 100
PAPER, INK, PICK = "#faf7f2", "#26221d", "#1d6b4f"
NAME_LENGTH = 30
_DRAWING = threading.Lock()  # Matplotlib's text layout caches are shared by every figure


def contact_sheet(
    photos: Sequence[tuple[str, Image.Image]], picks: Collection[str], kind: str = "png"
) -> bytes:
    """A picture of the named photos. It uses no pyplot state, so any thread may call it."""
    row_count = max(1, math.ceil(len(photos) / COLUMNS))
    columns = max(1, math.ceil(len(photos) / row_count))
    cells, height = [], MARGIN
    for start in range(0, len(photos), columns):
        row = [(name, _fitted(photo)) for name, photo in photos[start : start + columns]]
        bottom = height + max(small.height for _, small in row)
        for column, (name, small) in enumerate(row):
            cells.append((name, small, MARGIN + column * (CELL + MARGIN) + CELL // 2, bottom))
        height = bottom + LABEL + MARGIN
    width = MARGIN + columns * (CELL + MARGIN)
    figure = Figure(figsize=(width / DPI, height / DPI), dpi=DPI, facecolor=PAPER)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
    axes.set_axis_off()
    file = io.BytesIO()
    with _DRAWING:
        for name, small, middle, bottom in cells:
            _draw(axes, name, small, middle, bottom, picked=name in picks)
        figure.savefig(file, format=kind, pil_kwargs={"compress_level": 1})
    return file.getvalue()


def _fitted(photo: Image.Image) -> Image.Image:
    small = photo.copy()
    small.thumbnail((CELL, CELL))
    return small


def _draw(
    axes: Axes, name: str, small: Image.Image, middle: int, bottom: int, picked: bool
) -> None:
    left, top = middle - small.width // 2, bottom - small.height
    extent = (left, left + small.width, bottom, top)
    axes.imshow(small, extent=extent, aspect="auto", interpolation="nearest")  # pixel for pixel
    if picked:
        axes.add_patch(Rectangle((left, top), *small.size, fill=False, color=PICK, lw=5))
        badge = {"facecolor": PICK, "edgecolor": PICK, "pad": 4}
        axes.text(left + 8, top + 8, "Picked", color="white", weight="bold", va="top", bbox=badge)
    label, families = _drawable(_shortened(name))
    text = axes.text(middle, bottom + 12, label, family=families, size=11, parse_math=False)
    text.set(color=PICK if picked else INK, ha="center", va="top")


def _shortened(name: str) -> str:
    line = one_line(unicodedata.normalize("NFC", name))
    return line if len(line) <= NAME_LENGTH else "…" + line[1 - NAME_LENGTH :]


def _drawable(label: str) -> tuple[str, list[str]]:
    """The label and the font families that cover it. What no font has is shown as `?`."""
    family_of = {character: _family_with(character) for character in label}
    families = dict.fromkeys(["DejaVu Sans", *filter(None, family_of.values())])
    return "".join(c if family_of[c] else "?" for c in label), list(families)


@functools.cache
def _family_with(character: str) -> str | None:
    fonts = sorted(
        font_manager.fontManager.ttflist, key=lambda f: (f.name != "DejaVu Sans", f.name)
    )
    for font in fonts:
        regular = font.style == "normal" and font.weight in (400, "normal")
        if regular and not font.name.startswith("Last Resort"):
            with contextlib.suppress(OSError, RuntimeError):  # removed since it was listed
                if FT2Font(font.fname).get_char_index(ord(character)):
                    return font.name
    return None
