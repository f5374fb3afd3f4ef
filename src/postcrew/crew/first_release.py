"""Keeps crew files that were written for the first release working."""

import zlib
from typing import TypeVar

from pydantic import BaseModel

_RETIRED = {"starts", "angles", "styles", "labels"}
# Checksums of the texts that it shipped. They were worded for a writer that filled in four lines.
_SHIPPED = {
    0xF646DA7E, 0x8AC5FAAC, 0xDE1A63B7, 0xF67CDF78, 0xF62609E3, 0x385DCB26, 0x0485BED2, 0xAEC3521A,
    0x56FDC0C2, 0xFC39F82D, 0xFBB9F656, 0x3EB4E617, 0x3FA5F018, 0xDF4369A9, 0x427C7AA5, 0x8BA318EB,
    0x1ACBADA2, 0xB978FF3B, 0x5A6C5350, 0x2A9175EC,
}  # fmt: skip

Part = TypeVar("Part", bound=BaseModel)


def retired_keys(part: BaseModel) -> set[str]:
    return part.model_fields_set & _RETIRED


def own_changes(part: Part) -> Part:
    """`part` without what its author only copied, so that they get today's wording of that."""
    values = {key: getattr(part, key) for key in part.model_fields_set}
    copied = {
        k for k, v in values.items() if isinstance(v, str) and zlib.crc32(v.encode()) in _SHIPPED
    }
    return part.model_construct(**{key: values[key] for key in values.keys() - copied})
