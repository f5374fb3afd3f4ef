"""Inputs of any size for each stated limit. The tests go just over; the benchmark also under."""

import io
import json
import os
import random
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from PIL import Image

from pdf_file import write_pdf

CAPTION = "Day walks cost £45, and your wallet stays happy."


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    build: Callable[[Path, int], list]  # writes an input of that size, and gives the arguments
    remedy: str  # in the refusal


def _text(length, line):
    """Numbered lines, padded with line ends to exactly `length` bytes."""
    count = length // len(line(999_999).encode())
    return "".join(map(line, range(count))).encode().ljust(length, b"\n")


def _sentence(number):
    return f"Walk {number} follows the river to the old mill and climbs through the beech wood."


def _check(folder, *options):
    (folder / "caption.txt").write_text(CAPTION, encoding="utf-8")
    return ["check", folder / "caption.txt", *options]


def _with_brand(folder, content):
    (folder / "brand.yaml").write_bytes(content)
    return _check(folder, "--brand", folder / "brand.yaml")


def _docs(folder):
    (folder / "docs").mkdir()
    return folder / "docs"


def _shoot(folder, sheet):
    """A draft is the only job that reads photos.csv."""
    _picture(0, (640, 800)).save(folder / "0.jpg")
    (folder / "photos.csv").write_bytes(b"file,note\n" + sheet)
    return ["--images", folder, "--mode", "llm", "--no-review"]


def _picture(seed, size):
    blots = Image.frombytes("RGB", (8, 8), random.Random(seed).randbytes(192))
    return blots.resize(size, Image.Resampling.NEAREST)


def _post(number, caption=""):
    at = 1_400_000_000 + number * 3000
    return {"uri": f"media/posts/{number}.mp4", "creation_timestamp": at, "title": caption}


def _row(number, caption):
    when = datetime.fromtimestamp(_post(number)["creation_timestamp"], UTC)
    return f"{when:%m/%d/%Y %H:%M},{number % 90},{caption}\n"


def _pasted(folder, content):
    (folder / "captions.txt").write_bytes(content)
    return ["import", folder / "captions.txt"]


def pasted_bytes(folder, size):
    return _pasted(folder, _text(size, lambda number: f"{_sentence(number) * 4}\n---\n"))


def pasted_captions(folder, count):
    return _pasted(folder, "\n".join(map(_sentence, range(count))).encode())


def _export(folder, rows):
    (folder / "content.csv").write_bytes(b"Publish time,Likes,Description\n" + rows)
    return ["import", folder / "content.csv"]


def _download(folder, posts, others=()):
    with zipfile.ZipFile(folder / "download.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as to:
        to.writestr("media/posts_1.json", posts)
        for name, content in others:
            to.writestr(name, content, zipfile.ZIP_STORED)
    return ["import", folder / "download.zip"]


def _posts(count, caption=""):
    return json.dumps([{"media": [_post(n, f"{n} {caption}")]} for n in range(count)])


def caption_bytes(folder, size):
    (folder / "long.txt").write_bytes(_text(size, lambda n: f"{n}% off #walk{n}. "))
    return ["check", folder / "long.txt", "--json"]


def brand_bytes(folder, size):
    facts = _text(size - 7, lambda n: f"- {_sentence(n)} It costs £{n}.\n")
    return _with_brand(folder, b"facts:\n" + facts)


def brand_values(folder, size):
    """The file itself, its keys and the list count as four."""
    return _with_brand(folder, b"banned:\n" + b"".join(b"- w%d\n" % n for n in range(size - 4)))


def brand_depth(folder, size):
    return _with_brand(folder, b"facts: " + b"[" * (size - 1) + b"Rain" + b"]" * (size - 1))


def rules_bytes(folder, size):
    (folder / "out").mkdir()
    words = _text(size - 11, lambda n: f"- tired phrase {n}\n")
    (folder / "out" / "rules.yaml").write_bytes(b"never_say:\n" + words)
    return _check(folder)


def sheet_bytes(folder, size):
    return _shoot(folder, _text(size - 10, lambda n: f"{n}.jpg,{_sentence(n) * 3}\n"))


def sheet_rows(folder, size):
    return _shoot(folder, b"".join(b"%d.jpg,Mug\n" % n for n in range(size)))


def sheet_cell(folder, size):
    return _shoot(folder, b"0.jpg," + _text(size, _sentence).replace(b"\n", b"."))


def markdown_bytes(folder, size):
    text = _text(size, lambda n: f"## Walk {n}\n\n{_sentence(n)[:-1]}, **and back** for £{n}.\n\n")
    (_docs(folder) / "walks.md").write_bytes(text)
    return _check(folder, "--docs", folder / "docs")


def sentences(folder, size):
    (_docs(folder) / "walks.txt").write_text("\n".join(map(_sentence, range(size))))
    return _check(folder, "--docs", folder / "docs")


def pdf_pages(folder, size):
    pages = [[_sentence(10 * page + n) for n in range(10)] for page in range(size)]
    write_pdf(_docs(folder) / "walks.pdf", pages)
    return _check(folder, "--docs", folder / "docs")


def pdf_characters(folder, size):
    """A line end counts as two."""
    page = [_sentence(n).rjust(124, "x") for n in range(36)]
    count, rest = divmod(size, len("\r\n".join(page)))
    write_pdf(_docs(folder) / "walks.pdf", [*[page] * count, ["x" * rest]])
    return _check(folder, "--docs", folder / "docs")


def question(folder, size):
    (_docs(folder) / "walks.txt").write_text(_sentence(1))
    return ["ask", ("Where does the walk go? " * size)[: size - 1] + "?", "--docs", folder / "docs"]


def export_bytes(folder, size):
    return _export(folder, _text(size - 31, lambda n: _row(n, _sentence(n) * 25)))


def export_rows(folder, size):
    return _export(folder, "".join(_row(n, _sentence(n)) for n in range(size)).encode())


def download_bytes(folder, size):
    return _download(folder, _posts(size // 2200, _sentence(1) * 27).ljust(size))


def download_posts(folder, size):
    return _download(folder, _posts(size, _sentence(1)))


def download_files(folder, size):
    return _download(folder, _posts(1), ((f"messages/{n}.jpg", b"") for n in range(size - 1)))


def download_photo(folder, size):
    jpeg = io.BytesIO()
    _picture(0, (640, 800)).save(jpeg, "JPEG")
    return _download(folder, _posts(1), [("media/posts/1.jpg", jpeg.getvalue().ljust(size, b"\0"))])


def pixels(suffix, mode="RGB", **options):
    def build(folder, size):
        picture = _picture(0, (8, 8)).convert(mode)
        picture = picture.resize((20_000, -(-size // 20_000)), Image.Resampling.NEAREST)
        picture.save(folder / f"vast.{suffix}", **options)
        return ["prepare", folder / f"vast.{suffix}", "--to", folder / "ready"]

    return build


def photo_bytes(folder, size):
    _picture(0, (640, 800)).save(folder / "long.webp")
    os.truncate(folder / "long.webp", size)
    return ["prepare", folder / "long.webp", "--to", folder / "ready"]


def photos(folder, size):
    for number in range(size):
        _picture(number, (80, 64)).save(folder / f"{number}.jpg")
    return ["photos", folder, "--json"]


def posts(folder, size):
    for number in range(size):
        _picture(number, (640, 800)).save(folder / f"{number}.jpg")
    return ["--images", folder, "--mode", "llm", "--no-review", "--posts", size]


LIMITS = [
    Limit("caption file, bytes", 5_000_000, caption_bytes, "Split it"),
    Limit("brand.yaml, bytes", 500_000, brand_bytes, "Split it"),
    Limit("brand.yaml, values", 50_000, brand_values, "Remove some"),
    Limit("brand.yaml, levels", 20, brand_depth, "Flatten it"),
    Limit("rules.yaml, bytes", 500_000, rules_bytes, "Split it"),
    Limit("photos.csv, bytes", 20_000_000, sheet_bytes, "Split it"),
    Limit("photos.csv, rows", 100_000, sheet_rows, "remove some"),
    Limit("photos.csv, characters in a cell", 131_072, sheet_cell, "unclosed quote"),
    Limit("text document, bytes", 5_000_000, markdown_bytes, "Split it"),
    Limit("documents, sentences", 50_000, sentences, "only the brand's own"),
    Limit("PDF, pages", 2000, pdf_pages, "Keep the part you need"),
    Limit("PDF, characters", 5_000_000, pdf_characters, "Keep the part you need"),
    Limit("question, characters", 1000, question, "Ask a question of 1 to 1,000"),
    Limit("imported CSV, bytes", 100_000_000, export_bytes, "Split it"),
    Limit("imported CSV, rows", 100_000, export_rows, "Split it"),
    Limit("pasted captions, bytes", 2_000_000, pasted_bytes, "Split it"),
    Limit("pasted captions", 10_000, pasted_captions, "Keep the latest"),
    Limit("download, bytes of lists", 200_000_000, download_bytes, "shorter date"),
    Limit("download, posts", 100_000, download_posts, "shorter date"),
    Limit("download, files", 200_000, download_files, "only Media"),
    Limit("download, bytes of a photo", 50_000_000, download_photo, "Left out 1"),
    Limit("JPEG, pixels", 260_000_000, pixels("jpg"), "Export it again"),
    Limit("transparent PNG, pixels", 260_000_000, pixels("png", "RGBA"), "Export it"),
    Limit("photo, bytes", 1_000_000_000, photo_bytes, "over 1 GB. Export it again"),
    Limit("photos in a folder", 10_000, photos, "Name a part of it"),
    Limit("posts in a run", 31, posts, "--posts"),
]
