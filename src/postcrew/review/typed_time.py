"""When a post should go out, as a person types it."""

import re
from datetime import date, datetime, time, timedelta

from postcrew.text.dates import parse_day

_CLOCK = re.compile(
    r"""(?:^|(?<=[\s,T]))(?:at\ )?(?P<hour>\d\d?)
    (?: (?:[:.](?P<short>\d\d))?\ ?(?P<half>[ap])\.?m\b\.?
      | :(?P<minute>\d\d)(?::\d\d)?(?!\d)
      | h(?P<french>\d\d)?\b )""",
    re.IGNORECASE | re.VERBOSE,
)
_NEAR_DAYS = {"today": 0, "tomorrow": 1}


def parse_moment(typed: str, was: datetime, today: date) -> datetime:
    """A day, a time or both; what is left out stays as it was. Raises ValueError."""
    clock = _CLOCK.search(typed)
    rest = re.sub(r"(?<=\d)T\s*$", "", _CLOCK.sub(" ", typed, count=1)).strip(" ,")
    if rest.lower() in _NEAR_DAYS:
        day = today + timedelta(_NEAR_DAYS[rest.lower()])
    elif rest and (day := parse_day(rest)) < today:
        raise ValueError(f"{day.day} {day:%B %Y} has passed. Choose today or a later day")
    elif not rest:
        day = was.date()
    return datetime.combine(day, _time(clock) if clock else time(was.hour, was.minute))


def _time(clock: re.Match[str]) -> time:
    hour = int(clock["hour"])
    minute = int(clock["minute"] or clock["short"] or clock["french"] or 0)
    if hour > 23 or minute > 59:
        raise ValueError(f"'{clock[0]}' is not a time of day. Write it as HH:MM")
    if clock["half"] and hour <= 12:
        hour = hour % 12 + (12 if clock["half"].lower() == "p" else 0)
    return time(hour, minute)
