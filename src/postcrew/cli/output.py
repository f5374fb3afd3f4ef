"""A command's results, on standard output."""

import json
from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text

from postcrew.core.text import printable
from postcrew.review.console import console, write

_UNWRAPPED = 10_000


def print_line(message: str, style: str = "") -> None:
    write(console(), message, style)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2, default=str))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=None, pad_edge=False, header_style="bold")
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable("" if cell is None else str(cell))) for cell in row))
    screen = console()
    if not screen.is_terminal:
        screen.width = _UNWRAPPED  # a row a line, for grep and files
    screen.print(table)
