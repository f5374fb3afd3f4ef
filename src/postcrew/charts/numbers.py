"""Whether a chart shows only numbers that the brand itself has stated."""

import math
from collections.abc import Iterable

from postcrew.charts.chart import Chart, figure
from postcrew.text.numbers import figures_in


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
