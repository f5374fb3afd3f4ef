"""`postcrew export`: approved posts as a ZIP, a calendar and Buffer's CSV."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from postcrew.cli.options import with_settings
from postcrew.cli.outgoing import ImageBaseUrl, ImageDir, Names, now, recheck
from postcrew.cli.output import print_line
from postcrew.core.errors import InputError, PostcrewError
from postcrew.core.settings import Settings
from postcrew.core.text import plural
from postcrew.review.console import say


@with_settings("brand", "brief")
def command(
    settings: Settings,
    names: Names = None,
    to: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: export/ in --out.")
    ] = None,
    image_base_url: ImageBaseUrl = None,
    image_dir: ImageDir = None,
) -> None:
    """Save approved posts as a ZIP, a calendar and, with --image-base-url, a CSV for Buffer."""
    from postcrew.publish import exports
    from postcrew.publish.hosting import Website
    from postcrew.publish.outgoing import Outgoing, open_outbox

    def warn(item: Outgoing, message: str) -> None:
        say(f"{item.folder.id}: {message}", "yellow")

    folder = to or settings.out / "export"
    site = Website(image_base_url, image_dir or folder / "images") if image_base_url else None
    outbox = open_outbox(settings.out, names or [])
    left_out = outbox.blocked | outbox.unapproved | (outbox.already_sent if names else {})
    for post, why in left_out.items():
        say(f"{post}: Left out. {why}", "yellow")
    items = outbox.ready
    if not items:
        raise PostcrewError(
            f"No approved post in {settings.out} is waiting to go out. "
            "Approve one with `postcrew review`."
        )
    moment = now(settings)
    for item in items:
        try:
            objections = item.objections(partial(recheck, settings), item.later_than(moment))
        except InputError as error:
            objections = [str(error)]
        for objection in objections:
            warn(item, f"Check this before you post it. {objection}")

    folder.mkdir(parents=True, exist_ok=True)
    files = exports.write_zip(items, folder) + exports.write_calendar(items, folder, warn)
    tables = exports.write_buffer(items, folder, site, moment, warn) if site else []
    for file in files + tables:
        print_line(str(file))
    say(f"Exported {plural(len(items), 'post')}.")
    if site and tables:
        say(f"Before Buffer reads the CSV, the files in {site.folder} must be at {site.url}.")
    say("Once one is out, `postcrew publish RUN/post-N --mark published` keeps it from repeating.")
