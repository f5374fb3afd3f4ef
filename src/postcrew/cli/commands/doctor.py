"""`postcrew doctor`: what is wrong with the set-up, and the fix."""

import typer

from postcrew.cli.options import AsJson, with_settings
from postcrew.cli.output import print_json, print_line
from postcrew.core.settings import Settings


@with_settings("search_url")
def command(settings: Settings, as_json: AsJson = False) -> None:
    """Check the back end, models, disk and search, and name the fix for what is wrong."""
    from dataclasses import asdict

    from postcrew.cli.display import Display
    from postcrew.pipeline.diagnose import diagnose

    with Display(settings.verbose) as display:
        results = list(diagnose(settings, display))
    if as_json:
        print_json([asdict(result) for result in results])
    else:
        styles = {"ok": "green", "note": "yellow", "fail": "red"}
        for result in results:
            print_line(
                f"{result.status:<5}{result.check:<14}{result.detail}", styles[result.status]
            )
    if any(result.status == "fail" for result in results):
        raise typer.Exit(1)
