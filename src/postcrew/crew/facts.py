"""Chooses the one fact or offer that a caption carries. Code adds it, in the owner's own words."""

from postcrew.crew.job import Job
from postcrew.text.words import longest_shared_run, words

_REST = 3  # posts before a fact or an offer is given again
_FITS_THE_BRIEF = 0.45
_OFFER_BONUS = 0.15
_LONGEST = 160


def choose_fact(job: Job) -> str:
    photo = job.made.photo
    if photo.note.price:
        return _sentence(": ".join(filter(None, (photo.note.product, photo.note.price))))
    offers = [offer.text for offer in job.brand.live_offers(job.evidence.on)]
    lately = " ".join(job.recent[:_REST])
    fresh = [
        fact
        for fact in (*offers, *job.brand.facts)
        if len(fact) <= _LONGEST and longest_shared_run(fact, lately) < len(words(fact))
    ]
    if not fresh:
        return ""
    brief = job.evidence.brief
    topic, *facts = job.embedder.embed([brief or photo.shows, *fresh])
    fits = {text: float(topic @ fact) for text, fact in zip(fresh, facts, strict=True)}
    best = max(fresh, key=lambda text: fits[text] + _OFFER_BONUS * (text in offers))
    return "" if brief and fits[best] < _FITS_THE_BRIEF else _sentence(best)


def _sentence(text: str) -> str:
    text = text.strip()
    return text + ("." if text[-1:].isalnum() else "")
