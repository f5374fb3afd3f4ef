"""Gives each post of a plan its photo, its other slides, and a few to choose from instead."""

from collections.abc import Mapping, Sequence, Set

from postcrew.pipeline.photo_pool import PhotoPool
from postcrew.store.runs import PlannedPost

_APPEAL = 0.5  # the weight of a photo's looks against its fit, so that they only settle close cases
_MOST_FIT_GAP = 2.0  # a photo whose fit is this far behind the best is not worth describing
_SUITS_A_CARD = 2.5  # the fit of a photo that plainly shows what a note is about


def give_photos(plan: Sequence[PlannedPost], pool: PhotoPool) -> list[PlannedPost]:
    """Posts for which no photo is left are dropped, those with no note first.

    One that has its photos keeps them, and words that are set as a picture can do without.
    """
    photos = {each.post: list(each.photos) for each in plan if each.photos}
    taken = {file for own in photos.values() for file in own}
    waiting = [e for e in plan if not (e.photos or e.is_owners_choice or e.kind == "reel")]
    noted = [each for each in waiting if each.says]
    fits = dict(zip((e.post for e in noted), pool.fits([e.says for e in noted]), strict=True))
    for each in noted:
        if each.can_be_words_alone:  # An old poster suits a notice best, and would contradict it.
            fits[each.post] = {
                f: fit for f, fit in fits[each.post].items() if not pool.is_poster(f)
            }
    # The surest match goes first, so that a vague note does not take another note's photo.
    pairs = sorted(
        (
            each.kind == "card",
            each.is_reminder,
            -fit - _APPEAL * pool.appeal(file),
            each.post,
            n,
            file,
        )
        for each in noted
        for n, (file, fit) in enumerate(fits[each.post].items())
        if each.kind != "card" or fit >= _SUITS_A_CARD
    )
    for *_, post, _, file in pairs:
        if post not in photos and file not in taken:
            photos[post] = [file]
            taken.add(file)
    rest = [each.post for each in waiting if not each.says and each.kind != "card"]
    best = pool.best(len(rest) + pool.choices - 1, but=taken) if rest else []
    photos |= {post: [file] for post, file in zip(rest, best, strict=False)}
    taken.update(best[: len(rest)])
    for each in waiting:
        if each.post in photos:
            photos[each.post] += pool.related(photos[each.post][0], each.kind, but=taken)
            taken.update(photos[each.post])

    leads = {e.post: photos[e.post][0] for e in waiting if e.post in photos and e.kind != "card"}
    spares = _second_choices(leads, fits, best, taken, pool)

    def completed(each: PlannedPost) -> PlannedPost:
        if each.post not in photos:
            return each
        says = each.says or pool.row(photos[each.post][0]).said
        if each not in waiting:
            return each.model_copy(update={"says": says})
        update = {"other_photos": spares.get(each.post, []), "says": says}
        return each.with_photos(photos[each.post]).model_copy(update=update)

    return [completed(each) for each in plan if each.post in photos or each.can_be_words_alone]


def _second_choices(
    leads: Mapping[int, str],
    fits: Mapping[int, Mapping[str, float]],
    best: Sequence[str],
    taken: Set[str],
    pool: PhotoPool,
) -> dict[int, list[str]]:
    """The photos that the photographer may take instead, by post.

    Where the run can't afford them all, they go to the posts whose own photo is least certain.
    """
    offers = []
    for post, lead in leads.items():
        if fit := fits.get(post):
            gaps = {file: fit[lead] - fit[file] for file in fit if file not in taken}
            rivals = sum(gap < _MOST_FIT_GAP for gap in gaps.values())
            count = max(rivals, pool.choices - 3)
        else:
            # Any good photo will do for a post with no note, so those with a note are served first.
            margin = _MOST_FIT_GAP + pool.appeal(lead)
            gaps = {file: margin for file in best if file not in taken}
            count = len(gaps)
        nearest = list(gaps.items())[: min(count, pool.choices - 1)]
        offers += [(gap, place, post, file) for place, (file, gap) in enumerate(nearest)]
    spares: dict[int, list[str]] = {}
    # The closest call for a note is always weighed, since a wrong photo there spoils the post.
    has_a_close_call = any(gap < _MOST_FIT_GAP for gap, *_ in offers)
    for *_, post, file in sorted(offers)[: max(has_a_close_call, pool.spares_for(len(leads)))]:
        spares.setdefault(post, []).append(file)
    return spares
