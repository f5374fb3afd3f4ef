from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from postcrew.models.encoder import unit
from shoot import SAMPLES


@pytest.fixture(scope="session")
def sample():
    """`sample("coffee")`: one of the project's photos, small enough for a quick test."""

    def load(name, side=640):
        with Image.open(SAMPLES / f"{name}.jpg") as image:
            image.thumbnail((side, side))
            return image.convert("RGB")

    return load


@pytest.fixture
def shoot(tmp_path):
    """`shoot({"a.jpg": image, "b.mov": b"bytes"})`: a folder of these files."""

    def save(files, name="shoot"):
        folder = tmp_path / name
        for file, content in files.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, bytes):
                (folder / file).write_bytes(content)
            else:
                content.save(folder / file, quality=90)
        return folder

    return save


@pytest.fixture
def colour_model(monkeypatch):
    """Stands in for SigLIP: a photo is its mean colour, and a text the colour that it names.

    The fixture's value is the list of photos that it was shown.
    """
    colours = {"red": (1, 0, 0), "green": (0, 1, 0), "blue": (0, 0, 1)}
    shown = []

    def see(image):
        shown.append(image)
        return unit(np.asarray(image, np.float32).mean((0, 1)))

    def read(texts):
        named = [[colours[word] for word in text.split() if word in colours] for text in texts]
        return unit(np.array([[*found, (1, 1, 1)][0] for found in named], np.float32))

    model = SimpleNamespace(see=see, read=read)
    monkeypatch.setattr("postcrew.photos.index.load_siglip", lambda emit: model)
    monkeypatch.setattr("postcrew.photos.index.shipped", lambda table: {})
    return shown
