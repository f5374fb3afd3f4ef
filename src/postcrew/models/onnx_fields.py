"""Finds the parts of an ONNX file in place. The onnx library would hold two copies of it."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

# These are the fields' numbers in onnx.proto: of a model, a model, a graph and a tensor.
GRAPH, OPERATOR_SET, INITIALIZER, RAW_DATA = 7, 8, 5, 9

_OPENING = b"\x08"  # the tag of the format's version, which is written first
_VARINT, _SIZED = 0, 2
_FIXED_SIZES = {1: 8, 5: 4}


class Field(NamedTuple):
    """A Protocol Buffers field. Its tag is at `start`, and its value runs from `value` to `end`."""

    number: int
    start: int
    value: int
    end: int

    def read(self, file: BinaryIO) -> bytes:
        """Returns the field with its tag, which is a valid message of that field alone."""
        file.seek(self.start)
        return file.read(self.end - self.start)


def fields(file: BinaryIO, within: Field | None = None) -> Iterator[Field]:
    """Yields the fields of the file, or of one message in it. Raises ValueError at any damage."""
    start, last = (within.value, within.end) if within else (0, file.seek(0, io.SEEK_END))
    while start < last:
        file.seek(start)
        number, kind = divmod(_varint(file), 8)
        if kind == _VARINT:
            value = file.tell()
            _varint(file)
            end = file.tell()
        elif kind == _SIZED or kind in _FIXED_SIZES:
            size = _FIXED_SIZES.get(kind) or _varint(file)
            value = file.tell()
            end = value + size
        else:
            raise ValueError("It is not an ONNX file.")
        if not number or end > last:
            raise ValueError("It is damaged.")
        yield Field(number, start, value, end)
        start = end


def is_cut_short(path: Path) -> bool:
    """Whether the file is truncated. One in an unknown format is left for its trial to judge."""
    with path.open("rb") as file:
        if file.read(1) not in (b"", _OPENING):
            return False
        try:
            return not {GRAPH, OPERATOR_SET} <= {field.number for field in fields(file)}
        except ValueError:
            return True


def _varint(file: BinaryIO) -> int:
    number = 0
    for shift in range(0, 70, 7):
        if not (byte := file.read(1)):
            break
        number |= (byte[0] & 0x7F) << shift
        if byte[0] < 0x80:
            return number
    raise ValueError("It is damaged.")
