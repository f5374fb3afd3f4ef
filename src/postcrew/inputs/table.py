"""Reads a CSV file as spreadsheets save it: any separator, a title above, empty rows."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from postcrew.core.errors import InputError
from postcrew.core.files import read_text

SEPARATORS = ",;\t|"
HEADER_WITHIN = 50  # rows
MAX_ROWS = 100_000
_END = "\U000f0000"  # a last line of our own, which an unclosed quote swallows


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: dict[str, str]
    """Every column that was asked for; empty where the file has no such column."""


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    headers: dict[str, str]
    """The columns that the file has, each with its header as typed."""
    unknown_headers: list[str]


@dataclass(frozen=True)
class _Header:
    separator: str
    line: int
    cells: list[str]
    positions: dict[str, int]


def read_table(
    path: Path,
    columns: Mapping[str, Sequence[str]],
    *,
    required: Collection[str],
    max_bytes: int = 100_000_000,
) -> Table:
    """`columns` maps each name to its other header spellings, the preferred one first."""
    text = read_text(path, max_bytes=max_bytes).removeprefix("\ufeff")
    header = _find_header(path, text, columns, required)
    rows: list[Row] = []
    line = 1
    try:
        for line, cells in _records(text, header.separator):
            if cells == [_END]:
                break
            if line <= header.line or not any(cells) or cells == header.cells:
                continue
            if any(cells[len(header.cells) :]) and _END not in cells[-1]:
                raise InputError(
                    f"{path}, line {line} has more cells than the header. "
                    f"Put text that contains {header.separator!r} in double quotes."
                )
            if len(rows) == MAX_ROWS and _END not in cells[-1]:
                raise InputError(f"{path} has over {MAX_ROWS:,} rows. Split it, or remove some.")
            found = {name: cells[at] for name, at in header.positions.items() if at < len(cells)}
            rows.append(Row(line, dict.fromkeys(columns, "") | found))
        else:
            raise InputError(f'{path}, line {line}: a quote (") is never closed. Close it.')
    except csv.Error as error:
        raise InputError(
            f'{path}: a cell after line {line} runs on ({error}). Look for an unclosed quote (").'
        ) from error
    used = header.positions.values()
    return Table(
        rows,
        headers={name: header.cells[at] for name, at in header.positions.items()},
        unknown_headers=[cell for at, cell in enumerate(header.cells) if cell and at not in used],
    )


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each record with the line on which it starts."""
    lines = chain(io.StringIO(text), ["\n", _END])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    for cells in reader:
        yield line, [cell.strip() for cell in cells]
        line = reader.line_num + 1


def headed_columns(
    text: str, columns: Mapping[str, Sequence[str]], required: Collection[str]
) -> set[str]:
    """Which of `columns` a header in `text` names, to tell a table from prose."""
    return set(_best_header(text, columns, required).positions)


def _best_header(
    text: str, columns: Mapping[str, Sequence[str]], required: Collection[str]
) -> _Header:
    """The row near the top, under whichever separator, that names the most columns."""
    spellings = {name: [*map(_form, others), _form(name)] for name, others in columns.items()}
    top = text[: csv.field_size_limit() // 2]
    candidates = [
        _Header(separator, line, cells, _positions(cells, spellings))
        for separator in SEPARATORS
        for line, cells in islice(_records(top, separator), HEADER_WITHIN)
    ]
    return max(candidates, key=lambda h: (set(required) <= set(h.positions), len(h.positions)))


def _find_header(
    path: Path, text: str, columns: Mapping[str, Sequence[str]], required: Collection[str]
) -> _Header:
    best = _best_header(text, columns, required)
    missing = [name for name in required if name not in best.positions]
    if missing or not best.positions:
        name = (missing or list(columns))[0]
        wanted = " or ".join(f"'{s}'" for s in list(dict.fromkeys([*columns[name], name]))[:3])
        raise InputError(
            f"{path} has no column headed {wanted}. "
            "Add it to the header row, and save the sheet as CSV."
        )
    for at in best.positions.values():
        if sum(cell.casefold() == best.cells[at].casefold() for cell in best.cells) > 1:
            raise InputError(
                f"{path}, line {best.line} has two columns headed '{best.cells[at]}'. Rename one."
            )
    return best


def _positions(cells: list[str], spellings: Mapping[str, list[str]]) -> dict[str, int]:
    exact = [_form(cell) for cell in cells]
    without_unit = [_form(re.split(r"[(\[]", cell)[0]) for cell in cells]
    positions: dict[str, int] = {}
    for forms in (exact, without_unit):
        for name, wanted in spellings.items():
            places = (forms.index(form) for form in wanted if form and form in forms)
            at = next((place for place in places if place not in positions.values()), None)
            if at is not None:
                positions.setdefault(name, at)
    return positions


def _form(header: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", header[:200]).casefold())
