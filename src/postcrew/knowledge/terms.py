"""The terms by which a question is matched to a document's sentences."""

from postcrew.text import words

_ASKING = "get give go got kind know let need one own please sort tell use want"
# In a shop's terms and conditions, these small words are often the answer.
_LIMITING = "between down during every except more most never no not off only over per since under"
_LIMITING += " until within without"
_STOP = words.stop_words("en").union(_ASKING.split()).difference(_LIMITING.split())


def terms(text: str) -> set[str]:
    return words.terms(text, stop=_STOP)
