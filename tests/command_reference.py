"""Writes docs/commands.md from the command line's own definitions."""

import inspect
from pathlib import Path

from postcrew.cli.app import build

FILE = Path(__file__).parent.parent / "docs/commands.md"
_OPENING = """\
# Commands

<!-- Written by `python tests/command_reference.py`. -->

`postcrew` and `python main.py` are the same program. Each option is also a variable, such as
`POSTCREW_BASE_URL` for `--base-url`. Results go to standard output, and progress to standard error.
"""


def _row(parameter):
    named = parameter.opts[0].startswith("-")
    name = f"{parameter.opts[0]} {parameter.metavar}" if named else parameter.metavar
    name = name.strip().replace("|", "\\|")
    default = f" Default: `{parameter.default}`." if parameter.default else ""
    return f"| `{name}` | {parameter.help or ''}{default} |"


def _table(rows):
    return "\n".join(["| Argument | Meaning |", "|---|---|", *rows]) + "\n" if rows else ""


def reference():
    group = build()
    commands = {"postcrew": group} | {f"postcrew {n}": c for n, c in sorted(group.commands.items())}
    rows = {name: [_row(p) for p in command.params] for name, command in commands.items()}
    common = [row for row in rows["postcrew"] if all(row in each for each in rows.values())]
    parts = [_OPENING, "## Options of every command\n", _table(common)]
    for name, command in commands.items():
        own = [row for row in rows[name] if row not in common]
        said = inspect.cleandoc(command.help).split("\n\nEach option")[0]
        parts += [f"## {name}\n", f"{said}\n", _table(own)]
    return "\n".join(filter(None, parts))


if __name__ == "__main__":
    FILE.write_text(reference(), encoding="utf-8")
