"""Writing to the terminal. Whatever is written stays text: no markup, and no escapes."""

from rich.console import Console
from rich.text import Text

from postcrew.core.text import printable


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def write(to: Console, message: str, style: str = "") -> None:
    """One line however long, so that a path or a command in it can be copied."""
    to.print(Text(printable(message), style), soft_wrap=True)


def say(message: str, style: str = "") -> None:
    """A line for the person, on standard error."""
    write(console(stderr=True), message, style)
