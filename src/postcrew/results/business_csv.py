"""Reads the CSV that Meta Business Suite exports under Insights, Content."""

import re
from collections.abc import Sequence
from datetime import tzinfo
from pathlib import Path

import ftfy

from postcrew.core.errors import InputError
from postcrew.core.events import Emit, Notice
from postcrew.core.files import read_text
from postcrew.core.text import plural, printable
from postcrew.inputs.table import Row, headed_columns, read_table
from postcrew.results.clock import ClockError, Order, Written, read_times
from postcrew.results.counts import NAMES, read_count
from postcrew.store.entry import METRICS, Entry, Format
from postcrew.store.imported import Keyed, updated

MAX_BYTES = 100_000_000

_COLUMNS = NAMES | {
    "publish time": [
        *("Publish time", "Publish date", "Published", "Hora de publicación"),
        *("Horário de publicação", "Heure de publication", "Publiceringstid", "Date"),
    ],
    "caption": ["Description", "Caption", "Descripción", "Descrição", "Beskrivning"],
    "post id": ["Identificador de la publicación", "Identificação do post", "Publicerings-id"],
    "permalink": ["Enlace permanente", "Link permanente", "Permalien", "Permalänk"],
    "post type": ["Tipo de publicación", "Tipo de post", "Type de publication", "Inläggstyp"],
    "period": ["Date"],
    "page id": [],
}
_REQUIRED = ("publish time", "caption")
_FORMATS: dict[Format, str] = {
    "carousel": "[ck]arr?o?u?ss?el|album",
    "video": "reel|v[ií]deo|igtv",
    "photo": "image|photo|bild",
}


def is_export(path: Path) -> bool:
    """Also true of an export that lacks a column, so that `read_csv` can say which."""
    named = headed_columns(read_text(path, max_bytes=MAX_BYTES), _COLUMNS, _REQUIRED)
    return len(named) > 1 and not named.isdisjoint(_REQUIRED)


def read_csv(path: Path, emit: Emit, *, order: Order | None, zone: tzinfo | None) -> Keyed:
    table = read_table(path, _COLUMNS, required=_REQUIRED, max_bytes=MAX_BYTES)
    if "page id" in table.headers:
        raise InputError(
            f"{path} lists a Facebook Page's posts. Export again with Instagram chosen."
        )

    def warn(message: str) -> None:
        emit(Notice(message=f"{path.name}: {message}", warning=True))

    if "likes" not in table.headers:
        warn("there is no Likes column, so these posts teach nothing about results.")
    rows = []
    left_out: dict[str, list[int]] = {"no publish time": [], "a story": []}
    for row in table.rows:
        if not re.search(r"\d", row.cells["publish time"]):
            left_out["no publish time"].append(row.line)
        elif re.search(r"stor(y|ie)|historia", row.cells["post type"], re.IGNORECASE):
            left_out["a story"].append(row.line)
        else:
            rows.append(row)
    if not table.rows:
        warn("there are no rows under the header.")
    for why, lines in left_out.items():
        if lines:
            warn(f"left out {plural(len(lines), 'row')} with {why}, from line {lines[0]}.")
    entries = [_entry(path, row, table.headers) for row in rows]
    times = [
        Written(row.line, row.cells["publish time"], entry.shortcode)
        for row, entry in zip(rows, entries, strict=True)
    ]
    try:
        dates, assumed = read_times(times, order, zone)
    except ClockError as error:
        raise InputError(f"{path}, {error}.") from error
    if assumed:
        warn(
            "the dates are ambiguous, and were read month first as Meta writes them. "
            "If they are day first, import again with --dates day-first."
        )
    for entry, date in zip(entries, dates, strict=True):
        entry.date = date
    return _keyed(path, rows, entries)


def _entry(path: Path, row: Row, headers: dict[str, str]) -> Entry:
    cells = row.cells
    kinds = (k for k, words in _FORMATS.items() if re.search(words, cells["post type"].lower()))
    link = cells["permalink"]
    entry = Entry(
        # A spreadsheet that opened the file in the wrong encoding saves it garbled.
        caption=printable(ftfy.fix_encoding(cells["caption"])) or None,
        format=next(kinds, None),
        permalink=link if link.lower().startswith(("https://", "http://")) else None,
        # A spreadsheet keeps 15 digits of an ID, and shows the rest as zeros or as 1.79E+16.
        remote_id=cells["post id"] if re.fullmatch(r"\d{15,}(?<!00)", cells["post id"]) else None,
    )
    for name in METRICS:
        try:
            setattr(entry, name, read_count(cells[name]))
        except ValueError as error:
            raise InputError(f"{path}, line {row.line}, {headers[name]}: {error}.") from error
    return entry


def _keyed(path: Path, rows: Sequence[Row], entries: Sequence[Entry]) -> Keyed:
    """A post is known by its link or else, as its ID may be mangled, by its time and caption."""
    keyed: Keyed = {}
    periods: dict[str, str] = {}
    twins: dict[str, dict[str | None, int]] = {}
    for row, entry in zip(rows, entries, strict=True):
        key = entry.shortcode
        if key is None:
            key = _unlinked_key(entry)
            ids = twins.setdefault(key, {})
            key += f" {ids.setdefault(row.cells['post id'] or entry.caption, len(ids))}"
        if periods.setdefault(key, row.cells["period"]) != row.cells["period"]:
            raise InputError(
                f"{path}, line {row.line}: this export has a row for each day of a post. "
                "Export again with the Lifetime data view."
            )
        old = keyed.get(("csv", key))
        keyed["csv", key] = updated(old, entry) if old else entry
    return keyed


def _unlinked_key(entry: Entry) -> str:
    """The same in any encoding, and with or without --timezone."""
    return f"{(entry.date or '')[:16]} {re.sub('[^A-Za-z0-9]', '', entry.caption or '')}"
