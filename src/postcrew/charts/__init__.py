"""Charts from a validated description. No model-written code is run."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from postcrew.brand.profile import Brand
from postcrew.charts.chart import Chart, unbacked_numbers
from postcrew.core.instagram import SHAPES

if TYPE_CHECKING:
    from PIL import Image

__all__ = ["Chart", "render", "save_chart", "unbacked_numbers"]


def render(chart: Chart, brand: Brand, size: tuple[int, int]) -> "Image.Image":
    """An RGB picture of exactly `size` pixels, in the brand's colours."""
    from postcrew.charts.draw import draw  # matplotlib takes a second, and most runs draw nothing

    return draw(chart, brand, size)


def save_chart(chart: Chart, brand: Brand, out: Path) -> Path:
    """A chart that belongs to no post, as a new PNG under `out`."""
    file = out / "charts" / f"{datetime.now():%Y-%m-%d_%H%M%S_%f}.png"
    file.parent.mkdir(parents=True, exist_ok=True)
    render(chart, brand, SHAPES["4:5"]).save(file)
    return file
