"""What Instagram turns into a link in a caption."""

import regex

HASHTAG = regex.compile(r"(?<![&/])[#＃](?!\d+(?!\w))\w+")
MENTION = regex.compile(r"(?<![A-Za-z0-9_./])@[A-Za-z0-9_](?:[A-Za-z0-9_.]{0,40}[A-Za-z0-9_])?")
