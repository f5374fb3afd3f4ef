"""Links, e-mail addresses, phone numbers and @mentions, which read the same in any language."""

from collections.abc import Iterator

import regex

from postcrew.text.tags import MENTION

_ENDINGS = (
    "com|org|net|info|biz|io|co|app|dev|shop|store|online|site|xyz|example|test|ly|gl|gg|ee|tv|me"
    "|link|page|cafe|coffee|studio|travel|club|art|ai|bio|eu|uk|kr|jp|cn|de|fr|es|nl|ie|au|nz|ca|sg"
)
_PATH = r"(?:[/?][!-~]{0,300})?"
_ADDRESS = regex.compile(
    r"(?<![a-z0-9@._+-])(?:"
    r"[a-z0-9._+-]{1,64}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{2,63}){1,5}"
    r"|(?:https?://|www\.)[!-~]{1,400}"
    rf"|(?:[a-z0-9-]{{1,63}}(?:\.| ?[\[(](?:dot|\.)[\])] ?| dot (?=com|co\b|org|net))){{1,5}}"
    rf"(?-i:{_ENDINGS}|{_ENDINGS.upper()}|Com)(?![a-z0-9]){_PATH}"
    rf"|[a-z0-9-]{{2,63}}\.[a-z]{{2,10}}/[!-~]{{1,300}}"
    r")(?<![.,;:!?)\]'\"])",
    regex.IGNORECASE,
)
_PHONE = regex.compile(
    r"(?<![\w\p{Sc}.,:/-])(?!\d{4}[.-]\d\d?[.-]\d\d?\b|\d\d?[.-]\d\d?[.-]\d{2,4}\b|(?:19|20)\d\d\b)"
    r"(?!\d\d?\.\d\d ?-|[1-9]\d*\.\d\d?\b(?!\.\d)|[1-9]\d{2,}0{3}\b)"
    r"\+?\(?\d(?:[ .)(-]{0,2}\d){6,14}(?![\d%:]| ?원)"
)
_TIME_OR_PRICE = regex.compile(r"@\d[\d.]*(?:[ap]m)?", regex.IGNORECASE)
_DOT = regex.compile(r" ?[\[(](?:dot|\.)[\])] ?| dot ")
_PREFIX = regex.compile(r"^(?:https?://)?(?:www\.)?")


def find_addresses(text: str) -> Iterator[tuple[str, int, int, str]]:
    """Kind, start, end and plain spelling of each address."""
    for match in _ADDRESS.finditer(text):
        yield "link", *match.span(), plain_link(match[0])
    for match in _PHONE.finditer(text):
        # The last digits stay the same with or without a country code.
        yield "link", *match.span(), regex.sub(r"\D", "", match[0])[-9:]
    for match in MENTION.finditer(text):
        if not _TIME_OR_PRICE.fullmatch(match[0]):
            yield "mention", *match.span(), match[0][1:].lower()


def plain_link(link: str) -> str:
    return _PREFIX.sub("", _DOT.sub(".", link.strip().lower())).rstrip("/")
