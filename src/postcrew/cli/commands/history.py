"""`postcrew history`: what is planned, approved and posted."""

from typing import Annotated

import typer

from postcrew.cli.options import AsJson, with_settings
from postcrew.cli.output import print_json, print_table
from postcrew.core.settings import Settings
from postcrew.core.text import shorten
from postcrew.review.console import say

TABLE_ROWS = 50


@with_settings()
def command(
    settings: Settings,
    limit: Annotated[
        int | None,
        typer.Option(min=1, help=f"How many. Default: {TABLE_ROWS}, or all with --json."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List this brand's posts and their results, newest first."""
    from postcrew.store.history import list_history

    entries = list_history(settings.out)
    if as_json:
        print_json([vars(entry) for entry in entries[:limit]])
        return
    if not entries:
        say(f"No posts in {settings.out} yet. Draft one, or add past ones with `postcrew import`.")
        return
    shown = entries[: limit or TABLE_ROWS]
    print_table(
        ["Date", "Status", "Likes", "Reach", "Caption"],
        [
            ((e.date or "")[:10], e.status, e.likes, e.reach, shorten(e.caption or "", 42))
            for e in shown
        ],
    )
    if len(shown) < len(entries):
        say(f"The newest {len(shown)} of {len(entries)} posts. --limit shows more.")
