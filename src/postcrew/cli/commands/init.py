"""`postcrew init`: start a brand file."""

from pathlib import Path
from typing import Annotated

import typer

from postcrew.cli.options import with_settings
from postcrew.cli.output import print_line
from postcrew.core.errors import InputError
from postcrew.core.files import write_atomic
from postcrew.core.settings import Settings
from postcrew.review.console import say

# Every example is a comment: a made-up fact that was left in would back a false claim.
TEMPLATE = """\
# Your brand. Every key is optional. Type after the colon, or on lines below it that start "  - ".
# A line that starts with "#" is a comment, and the examples in them count for nothing.

# What you are called, and what you do. Example: Small-group walking trips.
name:
about:

# Your Instagram name. Example: @fernwaytrips
handle:

# The captions' language. Example: en
language:

# For the season and holidays. Example: GB
country:

# For posting times, if your country has several zones. Example: America/Denver
timezone:

# How you sound. Example: Warm and plain, never gushing.
voice:

# What is always true. A caption may state a price, opening hours or an award only if it is here.
facts:
  # - Day walks cost £45.
  # - Open Tuesday to Saturday, 9am to 5pm.

# What is true for a while. "from" and "until" are the first and last day, and both are optional.
offers:
  # - text: 15% off spring trips with code SPRING15
  #   from: 2027-01-01
  #   until: 2027-01-31

# The only links and accounts that a caption may name.
links:
  # - https://fernway.example
mentions:
  # - @ridgehuts

# Your own hashtags. Instagram allows five a post.
hashtags:
  # - fernway

# Words and phrases never to use.
banned:
  # - bucket list

# Captions of yours that sound right. They set the voice and back no claim.
examples:
  # - Mist at seven, sun by nine. Worth the early alarm.

# How you like a caption to end.
calls_to_action:
  # - Save this for your next free Saturday.

# Your colours, for charts.
colors:
  # - "#2f5d50"
"""


@with_settings("images", "brand")
def command(
    settings: Settings,
    folder: Annotated[
        Path | None, typer.Argument(help="Default: the images folder, else the current one.")
    ] = None,
) -> None:
    """Write a commented brand.yaml to fill in."""
    place = folder or settings.brand or settings.images or Path()
    names_file = place == settings.brand or place.suffix.lower() in (".yaml", ".yml")
    file = place if names_file and not place.is_dir() else place / "brand.yaml"
    existing = file if file == place else Settings(images=place).brand_file
    if existing and existing.exists():
        raise InputError(f"{existing} is already there. Edit it, or move it away first.")
    if file.parent.is_file():
        raise InputError(f"{file.parent} is a file. Name the folder that holds your photos.")
    file.parent.mkdir(parents=True, exist_ok=True)
    write_atomic(file, TEMPLATE)
    print_line(str(file))
    say("Fill in what you know. It is found beside your photos; elsewhere, name it with --brand.")
