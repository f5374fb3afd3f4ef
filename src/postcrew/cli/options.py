"""Options that fill in `Settings`, declared once and shared by the commands."""

import functools
import inspect
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from postcrew.core.instagram import Shape
from postcrew.core.kinds import KindChoice
from postcrew.core.settings import Backend, Mode, ProfileChoice, Settings, settings_from

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def _option(kind: Any, text: str, *flags: str, **details: Any) -> Any:
    return Annotated[kind, typer.Option(*flags, help=text, **details)]


def _model_option(kind: Any, text: str, **details: Any) -> Any:
    return _option(kind, text, rich_help_panel="Models", **details)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter(f"write the date as YYYY-MM-DD, not '{text}'") from None


_EVERYWHERE = {
    "out": _option(Path, "Holds the runs and this brand's history.", metavar="DIR"),
    "today": _option(date | None, "Act as if it were this day.", parser=_day, metavar="YYYY-MM-DD"),
    "offline": _option(bool, "Do no research. Models still download.", "--offline"),
    "verbose": _option(bool, "Show each action, observation and result.", "--verbose"),
    "backend": _model_option(
        Backend,
        f"Where the models run: {', '.join(get_args(Backend))}. "
        "auto takes a running Ollama with suitable models, else embedded.",
        metavar="NAME",
    ),
    "base_url": _model_option(
        list[str], "The model server's address, ending in /v1 for vllm. Repeatable.", metavar="URL"
    ),
    "model": _model_option(str | None, "The text model. Embedded: a GGUF file or a hub name."),
    "vision_model": _model_option(str | None, "The model that describes photos."),
    "vision_base_url": _model_option(str | None, "The vision model's own server.", metavar="URL"),
    "profile": _model_option(
        ProfileChoice, "How much a model is given and asked. auto: small under 4B parameters."
    ),
    "timeout": _model_option(float, "How long to wait for one model reply.", metavar="SECONDS"),
    "seed": _model_option(int | None, "Makes the model's choices repeatable."),
}
_ON_REQUEST = {
    "images": _option(
        Path | None, "A folder of photos, with its subfolders, or one photo.", metavar="DIR"
    ),
    "photo": _option(
        list[Path],
        "Make one post of exactly these photos, in order, or a Reel of one clip. Repeatable.",
        metavar="FILE",
    ),
    "brand": _option(
        Path | None, "The brand's file. Default: brand.yaml in the images folder.", metavar="FILE"
    ),
    "brief": _option(
        str,
        "What you want to say. Each note is posted once, before its day, and counts as fact.",
        show_default=False,
    ),
    "docs": _option(Path | None, "Brand documents. Default: docs/ with the images.", metavar="DIR"),
    "posts": _option(int, "How many posts to draft."),
    "mode": _option(Mode, "A managed crew, one agent with the tools, or the models alone."),
    "kind": _option(
        KindChoice,
        f"{', '.join(get_args(KindChoice))}. auto: a card for a notice, a Reel where a clip suits.",
        metavar="KIND",
    ),
    "shape": _option(
        Shape | None,
        f"{', '.join(get_args(Shape))}. Default: 4:5, or wider where that would cut the subject.",
        metavar="SHAPE",
    ),
    "slides": _option(int | None, "Most photos in a carousel. Default: 3 with --posts, else 1."),
    "search_url": _option(str | None, "Research through this SearXNG server.", metavar="URL"),
    "tools": _option(Path | None, "Load your own tools from this folder.", metavar="DIR"),
    "crews": _option(Path | None, "Your own agents, tasks and prompts.", metavar="DIR"),
}
DRAFTING = tuple(_ON_REQUEST)


def with_settings(*names: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Replace a command's `settings` parameter by the common options and those named."""
    options = {name: _ON_REQUEST[name] for name in names} | _EVERYWHERE

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @functools.wraps(command)
        def run(**values: Any) -> None:
            given = {name: values.pop(name) for name in options}
            command(
                settings=settings_from({k: v for k, v in given.items() if v is not None}), **values
            )

        keyword, usual = inspect.Parameter.KEYWORD_ONLY, Settings()
        shared = [
            inspect.Parameter(name, keyword, annotation=kind, default=getattr(usual, name))
            for name, kind in options.items()
        ]
        own = inspect.signature(command).parameters.values()
        parameters = shared + [p.replace(kind=keyword) for p in own if p.name != "settings"]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {p.name: p.annotation for p in parameters}
        return run

    return decorate
