import io
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image, ImageColor

from postcrew.report.contact_sheet import PICK, contact_sheet

PHOTOS = [(f"{colour}.jpg", Image.new("RGB", (600, 400), colour)) for colour in ("red", "blue")]


def columns_with(png, colour):
    pixels = np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))
    return np.flatnonzero((pixels == ImageColor.getrgb(colour)).all(axis=2).any(axis=0))


def test_only_the_pick_is_framed():
    sheet = contact_sheet(PHOTOS, ["blue.jpg"])
    red, blue, frame = (columns_with(sheet, colour) for colour in ("red", "blue", PICK))
    assert red.max() < frame.min() < blue.min() < blue.max() < frame.max()
    assert not columns_with(contact_sheet(PHOTOS, []), PICK).size


@pytest.mark.filterwarnings("error")
def test_any_name_and_any_shape_is_drawn_without_complaint(caplog):
    names = ["커피.jpg", "قهوة ☕🥾.jpg", r"$\frac{$.jpg", "ቡና\n\udcff.jpg", "deep/" * 60 + "a.jpg"]
    photos = [(name, Image.new("RGB", (3000, 2 + 900 * n), "red")) for n, name in enumerate(names)]
    assert columns_with(contact_sheet(photos, names), "red").size
    assert not [record for record in caplog.records if "findfont" in record.message]


def test_two_korean_names_are_told_apart():
    photo = PHOTOS[0][1]
    assert contact_sheet([("커피.jpg", photo)], []) != contact_sheet([("녹차.jpg", photo)], [])


def test_threads_draw_the_same_sheet():
    with ThreadPoolExecutor(4) as pool:
        sheets = set(pool.map(lambda _: contact_sheet(PHOTOS, ["red.jpg"]), range(4)))
    assert sheets == {contact_sheet(PHOTOS, ["red.jpg"])}
