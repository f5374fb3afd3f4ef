"""Prompts as Jinja templates: checked when they load, and filled in without running any value."""

import functools

from jinja2 import StrictUndefined, Template, TemplateError, meta
from jinja2.sandbox import SandboxedEnvironment
from pydantic import AfterValidator

from postcrew.core.errors import InputError
from postcrew.core.text import trim

_JINJA = SandboxedEnvironment(undefined=StrictUndefined, lstrip_blocks=True)
_LONGEST_PROMPT = 20_000
_EVERYWHERE = {"brand", "brief", "language", "day", "occasion", "season", "holiday"}


def template(*variables: str) -> AfterValidator:
    """Validates a template that may use these variables, and those that every one has."""
    known = _EVERYWHERE | set(variables)

    def validate(source: str) -> str:
        try:
            unknown = meta.find_undeclared_variables(_JINJA.parse(source)) - known
        except TemplateError as error:
            raise ValueError(f"the template is broken: {error}") from error
        if unknown:
            names = ", ".join(sorted(known))
            raise ValueError(f"there is no variable '{min(unknown)}'. This template has: {names}")
        return source

    return AfterValidator(validate)


def render(source: str, **variables: object) -> str:
    """The filled-in template without blank lines. Values are never read as templates."""
    try:
        text = _compiled(source).render(**variables)
    except TemplateError as error:
        raise InputError(f"A template in --crews failed: {error}. Correct it.") from error
    lines = (line.strip() for line in trim(text, _LONGEST_PROMPT).splitlines())
    return "\n".join(filter(None, lines))


@functools.lru_cache(maxsize=256)
def _compiled(source: str) -> Template:
    return _JINJA.from_string(source)
