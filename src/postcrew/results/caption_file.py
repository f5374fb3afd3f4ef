"""Reads a text file of pasted captions, and says how it was understood."""

import unicodedata
from pathlib import Path

import ftfy
import regex

from postcrew.core.errors import InputError
from postcrew.core.events import Emit, Notice
from postcrew.core.files import read_text
from postcrew.core.instagram import CAPTION_LENGTH
from postcrew.core.text import plural, shorten
from postcrew.results.pasted import BY_RULES, find_captions

MAX_BYTES = 2_000_000
MAX_CAPTIONS = 10_000

_PARTING = "put a line of --- after each caption"


def read_captions(path: Path, emit: Emit) -> list[str]:
    text = read_text(path, max_bytes=MAX_BYTES, emit=emit)
    # Almost any bytes decode as something, so many control codes are what shows a binary file.
    odd = regex.findall(r"[^\P{Cc}\s]|\p{Co}", text)
    if text.startswith(("{\\rtf", "%PDF")) or len(odd) > 2 + len(text) / 25:
        raise InputError(f"{path} is not a text file. Save it as plain text in UTF-8.")
    return _captions(text, str(path), path.name, f"{_PARTING} and import the file again", emit)


def captions_in(pasted: str, emit: Emit) -> list[str]:
    """Finds the captions in text that comes from a form, and not from a file."""
    content = pasted.encode(errors="ignore")
    if len(content) > MAX_BYTES:
        raise InputError(f"The text is over {MAX_BYTES // 10**6} MB. Paste the latest captions.")
    text = regex.sub(r"\r\n?", "\n", content.decode()).replace("\0", "")
    return _captions(text, "The text", "Pasted text", f"{_PARTING} and paste them again", emit)


def _captions(text: str, source: str, short_name: str, remedy: str, emit: Emit) -> list[str]:
    found = find_captions(text)
    if not found.captions:
        raise InputError(f"{source} has no captions. Paste some in, with a line of --- after each.")
    if len(found.captions) > MAX_CAPTIONS:
        raise InputError(f"{source} has over {MAX_CAPTIONS:,} captions. Keep the latest ones.")
    captions = [unicodedata.normalize("NFC", ftfy.fix_encoding(each)) for each in found.captions]
    for caption in captions:
        if len(caption) > CAPTION_LENGTH:
            raise InputError(
                f"{source}: the caption “{shorten(caption, 40)}” is over Instagram's "
                f"{CAPTION_LENGTH:,} characters. Shorten it or, if it is several, {remedy}."
            )
    repeats = len(captions) - len(set(captions))
    message = (
        f"{short_name}: found {plural(len(captions), 'caption')}, {found.parted}"
        f"{f', with {repeats} repeated' if repeats else ''}."
    )
    if found.parted != BY_RULES:  # which is what the remedy asks for
        message += f" If that is wrong, {remedy}."
    emit(Notice(message=message))
    return captions
