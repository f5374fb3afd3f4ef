"""Assembles the commands, and turns every expected failure into one message and a status."""

import errno
import gc
import importlib
import os
import pkgutil
import shlex
import sqlite3
import sys
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import typer

from postcrew.cli import commands
from postcrew.cli.draft import draft
from postcrew.cli.next_step import next_step
from postcrew.core.errors import InputError, PostcrewError
from postcrew.core.settings import Settings
from postcrew.review.console import say

INTERRUPTED = 130
_HELP = ["--help", "-h"]
_NAMES_PHOTOS = ("POSTCREW_IMAGES", "POSTCREW_PHOTO")
_OBJECTS_BETWEEN_SWEEPS = 20_000


def build() -> Any:
    """The whole program as one command group."""
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": _HELP},
    )
    app.callback(invoke_without_command=True)(draft)
    for module in pkgutil.iter_modules(commands.__path__):
        command = importlib.import_module(f"{commands.__name__}.{module.name}").command
        app.command(module.name.rstrip("_"))(command)
    group: Any = typer.main.get_command(app)
    for command in (group, *group.commands.values()):
        for option in command.params:
            if option.opts[0].startswith("--"):
                option.envvar = "POSTCREW_" + option.opts[0][2:].upper().replace("-", "_")
                option.show_envvar = False
                option.metavar = option.metavar or _placeholder(option)
            else:
                option.metavar = option.metavar or option.name.upper()
        command.get_help_option(typer.Context(command, help_option_names=_HELP)).metavar = ""
    return group


def _placeholder(option: Any) -> str:
    """Left to itself, the help shows Python's types, and `<bool>` as if a flag took a value."""
    kind = option.type_descriptor.annotation
    if get_origin(kind) is Literal:
        return "|".join(get_args(kind))
    return {bool: "", int: "N"}.get(kind, "TEXT")


def run(arguments: list[str]) -> int:
    """Run the program and return its exit status."""
    try:
        group = build()
        first = next(iter(arguments), "")
        if first[:1] not in ("", "-") and first not in group.commands and Path(first).is_dir():
            raise InputError(f"Name the photos so: postcrew --images {shlex.quote(first)}")
        if not arguments and not any(map(os.environ.get, _NAMES_PHOTOS)):
            say(next_step(Path(os.environ.get("POSTCREW_OUT") or Settings().out)))
            return InputError.exit_status
        group.main(arguments, prog_name="postcrew")
    except SystemExit as stop:
        if stop.code == INTERRUPTED:
            say("\nStopped. What was saved is kept.")
        return int(stop.code or 0)
    except PostcrewError as error:
        say(f"Error: {error}", "red")
        return error.exit_status
    except (OSError, sqlite3.OperationalError) as error:
        full = getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT) or "full" in str(error)
        remedy = "Free some disk space" if full else "Check the path and its permissions"
        say(f"Error: {error}. {remedy} and run again; saved drafts are kept.", "red")
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def main() -> None:
    # Nearly all objects come from imports and last for good. Sweeping them often, and once more
    # at exit, takes a quarter of a light command's time.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)
