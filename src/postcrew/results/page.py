"""Writes insights.html, which needs no other file and loads nothing."""

from dataclasses import dataclass
from pathlib import Path

import jinja2

from postcrew.brand.profile import Brand
from postcrew.core.files import write_atomic
from postcrew.core.text import plural, shorten
from postcrew.results import plots
from postcrew.results.analysis import FALSE_ALARMS, Analysis
from postcrew.results.compare import Comparison
from postcrew.results.groups import MIN_GROUP, Topic
from postcrew.results.summary import headlines

_TITLES: dict[Topic, str] = {
    "weekday": "Weekday",
    "hour": "Hour",
    "subject": "Subject",
    "hashtag": "Hashtags",
    "length": "Caption length",
    "format": "Format",
}
_ROWS = 12
_BEST_POSTS = 6


@dataclass(frozen=True)
class _Section:
    title: str
    rows: list[Comparison]
    hidden: int
    chart: str | None


def write_page(out: Path, analysis: Analysis, brand: Brand) -> Path:
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent.parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    pages.filters.update(shorten=shorten, plural=plural)
    posts = analysis.posts
    page = pages.get_template("results/page.html").render(
        brand=brand,
        analysis=analysis,
        headlines=headlines(analysis),
        over_time=[plots.over_time(posts, width) for width in (10, 5)] if posts else None,
        sections=[_section(analysis, topic) for topic in _TITLES],
        best=analysis.best[:_BEST_POSTS],
        zones=sorted({post.when.tzname() or "" for post in posts} - {""}),
        zoneless=sum(post.entry.is_zoneless for post in posts),
        min_group=MIN_GROUP,
        one_in=round(1 / FALSE_ALARMS),
    )
    file = out / "insights.html"
    write_atomic(file, page)
    return file


def _section(analysis: Analysis, topic: Topic) -> _Section:
    """The clear and the commonest groups. Showing the most extreme would show off luck."""
    every = [c for c in analysis.comparisons if c.group.topic == topic]
    kept = sorted(every, key=lambda c: c.finding is None)[:_ROWS]
    rows = [comparison for comparison in every if comparison in kept]
    if topic == "subject":
        rows.sort(key=lambda comparison: -comparison.effect)
    drawable = any(row.verdict != "too few" for row in rows)
    chart = plots.side_by_side(rows) if drawable else None
    return _Section(_TITLES[topic], rows, len(every) - len(rows), chart)
