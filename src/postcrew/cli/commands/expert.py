"""`postcrew expert`: serve one expert over A2A."""

from typing import Annotated

import typer

from postcrew.cli.options import with_settings
from postcrew.cli.output import print_line
from postcrew.core.settings import Settings
from postcrew.review.console import say


@with_settings("crews", "tools", "search_url", "brand", "docs")
def command(
    settings: Settings,
    name: Annotated[str, typer.Argument(help="researcher, places, translator, or your own.")],
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 0,
    host: Annotated[
        str, typer.Option(help="Any but loopback needs POSTCREW_EXPERT_TOKEN.")
    ] = "127.0.0.1",
) -> None:
    """Serve one expert on its own endpoint, over the A2A protocol."""
    from postcrew.cli.display import Display
    from postcrew.crew.config import load_crew
    from postcrew.experts.server import serve

    def announce(line: str) -> None:
        say("Serving until Ctrl-C. To consult it, put this line in your crew's experts.yaml:")
        print_line(line)

    with Display(settings.verbose) as display:
        serve(name, load_crew(settings.crews).experts, settings, host, port, display, announce)
