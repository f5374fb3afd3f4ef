"""Reading users' text files and writing our own."""

import math
import os
import secrets
from pathlib import Path
from typing import TypeVar

import charset_normalizer
from pydantic import BaseModel, ValidationError

from postcrew.core.errors import InputError

# What editors and spreadsheets save in; an open guess misreads a short file with one £ in it.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "cp949"]

Record = TypeVar("Record", bound=BaseModel)


def read_text(path: Path, *, max_bytes: int = 5_000_000) -> str:
    """A file that a person saved, with its line ends as `\\n`."""
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    if len(raw) > max_bytes:
        raise InputError(f"{path} is over {max_bytes / 1e6:g} MB. Split it, or name another file.")
    matches = charset_normalizer.from_bytes(raw, cp_isolation=ENCODINGS, threshold=math.inf)
    # Valid UTF-8 is no accident, though a rare accent may score worse than the Korean it spells.
    match = max(matches, key=lambda m: m.encoding == "utf_8", default=None)
    if match is None or "\0" in str(match):
        raise InputError(f"{path} is not a text file. Save it as plain text in UTF-8.")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def read_record(path: Path, kind: type[Record], remedy: str) -> Record:
    """One of our own JSON files. The default of its `format` is the newest that can be read."""
    try:
        record = kind.model_validate_json(read_text(path))
    except ValidationError as error:
        raise InputError(f"{path} is damaged ({first_fault(error)}). {remedy}") from error
    if vars(record)["format"] > kind.model_fields["format"].default:
        raise InputError(f"{path} was saved by a newer postcrew. Upgrade to open it.")
    return record


def first_fault(error: ValidationError) -> str:
    first = error.errors()[0]
    return ": ".join([*map(str, first["loc"]), first["msg"]])


def write_atomic(path: Path, content: str | bytes) -> None:
    """After a crash or a full disk, `path` holds the old content or the new, never a part."""
    partial = path.with_name(f".{path.name}.{secrets.token_hex(4)}.partial")
    try:
        with partial.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
