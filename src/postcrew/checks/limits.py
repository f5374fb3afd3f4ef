"""Instagram's limits on a caption."""

from collections.abc import Iterator

from postcrew.core import instagram
from postcrew.core.post import Finding
from postcrew.text.tags import HASHTAG, MENTION


def check_limits(text: str) -> Iterator[Finding]:
    yield from check_length(text, instagram.CAPTION_LENGTH, "caption")
    for noun, pattern, most in (
        ("hashtags", HASHTAG, instagram.HASHTAGS),
        ("mentions", MENTION, instagram.MENTIONS),
    ):
        found = list(pattern.finditer(text))
        if len(found) > most:
            extra = text[found[most].start() : found[-1].end()]
            message = f"{len(found)} {noun}; Instagram allows {most}. Remove {len(found) - most}."
            yield Finding(kind="limit", severity="error", text=extra, message=message)


def check_length(text: str, most: int, noun: str) -> Iterator[Finding]:
    length = instagram.length(text)
    if length > most:
        fits = text.encode("utf-16-le", "surrogatepass")[: 2 * most].decode("utf-16-le", "ignore")
        message = f"The {noun} has {length:,} characters; the limit is {most:,}. Shorten it."
        yield Finding(kind="limit", severity="error", text=text[len(fits) :], message=message)
