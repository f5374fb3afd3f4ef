"""When each post of a run should go out."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import count as counting
from types import MappingProxyType

from postcrew.brand.calendar import brand_zone
from postcrew.brand.profile import Brand

WEEK = 7
WEEKDAY_HOUR, WEEKEND_HOUR = 12, 10
LAST_HOUR = 22
NOTICE = timedelta(minutes=30)  # time to read the draft before it is due


def plan_times(
    brand: Brand,
    count: int,
    today: date,
    *,
    taken: Sequence[datetime] = (),
    best_hours: Mapping[int, int] = MappingProxyType({}),
    now: datetime | None = None,
) -> list[datetime]:
    """One time a post, in the brand's zone: spread over a week, at most one a day.

    Days with a `taken` time are passed over. `best_hours` maps a weekday (Monday is 0) to an
    hour. The clock matters only if `today` is the real date, so that `--today` is repeatable.
    """
    zone = brand_zone(brand)
    now = (now or datetime.now(UTC)).astimezone(zone)
    busy = {(when.astimezone(zone) if when.tzinfo else when).date() for when in taken}

    def slot(day: date) -> datetime | None:
        usual = best_hours.get(day.weekday(), WEEKEND_HOUR if day.weekday() >= 5 else WEEKDAY_HOUR)
        times = (_at(day, hour, zone) for hour in range(usual, max(usual, LAST_HOUR) + 1))
        return next((when for when in times if day != now.date() or when >= now + NOTICE), None)

    days = (today + timedelta(days=ahead) for ahead in counting())
    free = (when for day in days if day not in busy and (when := slot(day)))
    span = [next(free) for _ in range(max(count, WEEK))]
    return [span[number * len(span) // count] for number in range(count)]


def _at(day: date, hour: int, zone: tzinfo) -> datetime:
    """By way of UTC, which moves an hour that the clocks skip to one that exists."""
    return datetime.combine(day, time(hour), zone).astimezone(UTC).astimezone(zone)
