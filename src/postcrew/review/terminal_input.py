"""Reads the person's answers, from a terminal or a pipe."""

import os
import shlex
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from postcrew.core.errors import InputError
from postcrew.core.files import read_text
from postcrew.core.text import printable


def on_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def read_line(prompt: str) -> str | None:
    """The next line, or None at the end of input."""
    try:
        if on_terminal():
            with suppress(ImportError):  # not on Windows
                import readline  # noqa: F401  # gives input() its arrow keys

            line = input(prompt)
        else:
            print(prompt, end="", file=sys.stderr, flush=True)
            line = sys.stdin.readline() if sys.stdin else ""
            if not line:
                raise EOFError
            print(file=sys.stderr)
    except EOFError:
        print(file=sys.stderr)
        return None
    except UnicodeDecodeError as error:
        raise InputError(
            f"The input is not {error.encoding} text. The draft is kept: run `postcrew review`."
        ) from error
    return printable(line).lstrip("\ufeff").strip()


def own_editor() -> str | None:
    """The person's own editor, if they named one and are at a terminal."""
    return (os.environ.get("VISUAL") or os.environ.get("EDITOR")) if on_terminal() else None


def edit_in(command: str, text: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "caption.txt"
        file.write_text(text + "\n", encoding="utf-8")
        try:
            words = [word.strip('"') for word in shlex.split(command, posix=os.name != "nt")]
            subprocess.run([*words, str(file)], check=True)
        except subprocess.CalledProcessError as error:
            raise InputError(f"{command} ended with an error, so nothing is changed.") from error
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot start {command} ({error}). Correct $EDITOR.") from error
        return read_text(file).strip()
