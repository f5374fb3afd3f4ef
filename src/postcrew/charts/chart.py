"""All that a model gets to decide about a chart, and whether the brand has stated its numbers."""

import math
from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from postcrew.core.instagram import ALT_LENGTH
from postcrew.core.text import one_line, shorten
from postcrew.text.numbers import figures_in

MOST_POINTS = 12  # more can't be read on a phone


def _not_blank(text: str) -> str:
    if not (line := one_line(text)):
        raise ValueError("it is blank")
    return line


Kind = Literal["bar", "line", "pie"]
Title = Annotated[str, Field(min_length=1, max_length=80), AfterValidator(_not_blank)]
Label = Annotated[str, Field(min_length=1, max_length=40), AfterValidator(_not_blank)]
Value = Annotated[float, Field(allow_inf_nan=False, gt=-1e15, lt=1e15)]


class Chart(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    kind: Kind
    title: Title
    values: dict[Label, Value] = Field(min_length=2, max_length=MOST_POINTS)

    @model_validator(mode="after")
    def _pie_has_shares(self) -> Self:
        values = self.values.values()
        if self.kind == "pie" and (min(values) < 0 or not any(values)):
            raise ValueError("a pie needs positive values; use a bar chart")
        return self

    @property
    def alt(self) -> str:
        points = "; ".join(f"{label}: {figure(value)}" for label, value in self.values.items())
        return shorten(f"{self.kind.title()} chart, {self.title}. {points}.", ALT_LENGTH)


def figure(value: float) -> str:
    """A value as it is printed: in full, never rounded to another number."""
    return f"{value + 0.0:,.15g}"


def unbacked_numbers(chart: Chart, statements: Iterable[str]) -> list[str]:
    """The chart's values, and numbers in its title and labels, that no statement gives."""
    stated = set(_signed(statements))
    shown = [(figure(value), value) for value in chart.values.values()]
    shown += [(f"{value:.15g}", value) for value in _signed([chart.title, *chart.values])]
    unbacked = (
        text
        for text, value in shown
        if not any(math.isclose(value, known, rel_tol=1e-14) for known in stated)
    )
    return list(dict.fromkeys(unbacked))


def _signed(texts: Iterable[str]) -> list[float]:
    found = (each for text in texts for each in figures_in(text))
    return [-number if each.after_minus else number for each in found for number in each.numbers]
