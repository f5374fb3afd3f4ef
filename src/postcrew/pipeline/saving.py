"""Saves what the crew has made as a post, and brings the run's plan up to date with it."""

from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from postcrew.brand.profile import Brand
from postcrew.cards import CardError, alt_without_words
from postcrew.core.errors import InputError, StaleError
from postcrew.core.events import Notice
from postcrew.core.post import CARD, DIVIDER, Clip, Post, mark
from postcrew.crew.config import WRITE
from postcrew.crew.job import Job
from postcrew.crew.siblings import Step
from postcrew.photos.prepare import shared_shape
from postcrew.photos.read import as_jpeg
from postcrew.pipeline.editing import Editor
from postcrew.pipeline.photo_pool import PhotoPool
from postcrew.pipeline.reel_editing import clip_original, make_reel
from postcrew.pipeline.slides import Slides, draw_contact_sheet
from postcrew.store.posts import PostFolder
from postcrew.store.runs import PlannedPost, SeenPhoto
from postcrew.text.sentences import sentences
from postcrew.video import frame_at, probe, stretch_around
from postcrew.video.crop import cut_like
from postcrew.writing.alt_text import write_alt
from postcrew.writing.feedback import is_about_hashtags
from postcrew.writing.material import Choice
from postcrew.writing.variants import with_variants

_KEPT_BY_A_REWRITE = (
    *("originals", "variants", "follows", "crew_wrote"),
    *("first_comment", "collaborators", "location_id"),
)


class NotMade(InputError):
    """One post of a plan can't be made. The run goes on with the others."""


@dataclass(frozen=True)
class Target:
    """Where a draft is saved. A new post has `planned`, and a revised one has `earlier`."""

    folder: PostFolder
    planned: PlannedPost | None = None
    earlier: Post | None = None
    slide: int = 0  # Another photo would replace this slide.


def save_draft(job: Job, target: Target, editor: Editor, pool: PhotoPool, reason: str) -> None:
    """`reason` says why the account's past results favour this photo, if they do."""
    folder, earlier = target.folder, target.earlier
    with ExitStack() as held:
        if job.material.rules.has_video:
            job.siblings.leave()  # A Reel takes no more photos, so nobody need wait for its video.
            # The system's temporary folder may be in memory, so the video is made beside the post.
            workdir = held.enter_context(TemporaryDirectory(prefix=".reel-", dir=editor.run.path))
            slides, clip, video = _reel(job, target, editor, Path(workdir))
        else:
            slides, clip, video = _slides(job, target, editor, pool), None, None
        post = _post(job, target, slides, clip, reason)
        post = editor.sources.remember(post)
        post.findings = editor.check(post)
        with folder.lock:
            if earlier:
                now = editor.require_seen(folder, earlier.version)
                if now.status != earlier.status:
                    raise StaleError(f"This post was {now.status} meanwhile, and stays as it is.")
            folder.save(post, slides.pictures, video)
    says = "\n".join(note.text for note in post.notes or [] if not note.is_feedback)
    editor.run.replan(folder, post, says or pool.row(post.photos[0].source).said or post.angle)
    if slides.pictures:
        with editor.run.drawing:
            draw_contact_sheet(editor)
    editor.refresh()
    editor.emit(Notice(message=f"Saved {folder.path.name} as a draft."))
    if post.unmet:
        message = f"The crew could not do all that you asked. {' '.join(post.unmet)}"
        editor.emit(Notice(message=message, warning=True))


def _writer(job: Job) -> str:
    return job.config.agent_for(WRITE)


def _post(job: Job, target: Target, slides: Slides, clip: Clip | None, reason: str) -> Post:
    material, draft, earlier = job.material, job.material.made, target.earlier
    language, translated = draft.translation or ("", "")
    before = target.planned or earlier
    assert before is not None
    written = (s for each in (draft.caption, *draft.alternatives) for s in sentences(each))
    known = [*(earlier.drafted if earlier else []), *written]
    is_new_photo = not earlier or earlier.photos[0].source != slides.photos[0].source
    post = Post(
        kind=material.kind,
        photos=slides.photos,
        clip=clip,
        caption=f"{draft.caption}\n\n{DIVIDER}\n\n{translated}" if translated else draft.caption,
        second_language=language,
        location=draft.location,
        hashtags=[] if material.evidence.rules.no_hashtags else draft.hashtags,
        why=f"{draft.why} {reason}".strip() if is_new_photo else draft.why,
        scheduled=draft.scheduled or before.scheduled,
        angle=draft.topic,
        notes=list(material.evidence.notes),
        unmet=draft.unmet,
        drafted=[each for each in dict.fromkeys(known) if each not in draft.own_sentences],
        alternatives=draft.alternatives,
        citations=material.citations,
    )
    if earlier:
        post.why = earlier.why if target.slide else post.why
        post = post.model_copy(update={key: getattr(earlier, key) for key in _KEPT_BY_A_REWRITE})
    elif post.rules.shows_caption:
        post.collaborators = list(material.brand.collaborators)
        post.location_id = material.brand.location_id
    post = _with_comment(post, earlier, material.brand, material.wish)
    return with_variants(post, material, _writer(job), job.persona(_writer(job)))


def _with_comment(post: Post, earlier: Post | None, brand: Brand, wish: str) -> Post:
    """The hashtags go where the brand wants them, unless the owner has put them elsewhere."""
    if not (brand.hashtags_in_comment or post.crew_wrote.get("comment")):
        return post
    if earlier and earlier.hashtags:
        return post
    if post.is_owners("comment"):
        return post if is_about_hashtags(wish) else post.model_copy(update={"hashtags": []})
    comment = " ".join(post.hashtags)
    crew = post.crew_wrote | {"comment": mark(comment)}
    return post.model_copy(update={"hashtags": [], "first_comment": comment, "crew_wrote": crew})


def _reel(
    job: Job, target: Target, editor: Editor, workdir: Path
) -> tuple[Slides, Clip | None, Path | None]:
    """A new cover leaves the stretch alone, as the owner may have chosen it."""
    material, chosen, earlier = job.material, job.material.made.photo, target.earlier
    slides, at = Slides(editor, "story", earlier.photos if earlier else ()), chosen.moment
    if at is None:
        return slides, earlier.clip if earlier else None, None
    if earlier and earlier.clip:
        was = earlier.photos[0]
        cover = as_jpeg(cut_like(frame_at(clip_original(editor, earlier), at), was.framing))
        alt = write_alt(material, _writer(job), chosen)
        slides.put_cover(chosen.seen, alt, cover, was.framing, was.notes)
        return slides, earlier.clip.model_copy(update={"cover": at}), None
    alt, source = write_alt(material, _writer(job), chosen), chosen.seen.source
    try:
        original = editor.original(source)
        start, end = stretch_around(probe(original).seconds, at)
        made = make_reel(original, source, start, end, at, workdir, editor.emit)
    except InputError as error:
        raise NotMade(str(error)) from error
    slides.put_cover(chosen.seen, alt, made.cover, made.framing, made.notes)
    return slides, made.clip, made.video


def _slides(job: Job, target: Target, editor: Editor, pool: PhotoPool) -> Slides:
    if target.earlier:
        return _revised_slides(job, target.earlier, target.slide, editor)
    assert target.planned is not None
    material, chosen, card = job.material, job.material.made.photo, job.material.made.cards.get(0)
    if chosen.seen.source == CARD and not card:
        raise NotMade(f"No words for post {target.planned.post} fit on a card. Shorten its note.")
    shape = material.rules.shape or job.context.settings.shape
    job.siblings.wait_for_turn(Step.SLIDES)
    files = _other_slides(job, target.planned, editor, pool)
    job.siblings.pass_on(Step.SLIDES)
    others = pool.describe(files)
    photos = [chosen, *(Choice(seen, pool.row(seen.source)) for seen in others)]
    if others and not (shape or card):
        shape = shared_shape([editor.original(photo.seen.source) for photo in photos])
    slides = Slides(editor, shape)
    for place, photo in enumerate(photos):
        alt = "" if photo.seen.source == CARD else write_alt(material, _writer(job), photo)
        if card and not place:
            slides.put_card(place, card, photo.seen, alt, None)
        else:
            slides.put(place, photo.seen.source, alt, is_one_of_many=bool(others))
    if material.has_card and material.note and not card:
        message = "No words for the note fit on the picture, so it has none. Type some in review."
        editor.emit(Notice(message=message, warning=True))
    if material.rules.most_slides > 1:
        slides.add_charts(job.context.charts, material.backing)
    return slides


def _revised_slides(job: Job, earlier: Post, swapped: int, editor: Editor) -> Slides:
    material, draft, kept = job.material, job.material.made, earlier.photos
    is_set = len(kept) > 1 or kept[0].card or material.rules.shape
    slides = Slides(editor, kept[0].framing.shape if is_set else job.context.settings.shape, kept)
    for place, photo in enumerate(kept):
        card = draft.cards.get(place, None if place == swapped else photo.card)
        if place == swapped and photo.source != draft.photo.seen.source:
            seen, alt = draft.photo.seen, write_alt(material, _writer(job), draft.photo)
            if not card:
                slides.put(place, seen.source, alt, is_one_of_many=len(kept) > 1)
                continue
        elif card and card != photo.card:
            seen = SeenPhoto(**photo.model_dump())
            alt = alt_without_words(photo.card, photo.alt) if photo.card else photo.alt
        else:
            continue
        try:
            slides.put_card(place, card, seen, alt, earlier)
        except CardError as error:
            draft.unmet.append(f"The picture is as it was. {error}")
    return slides


def _other_slides(job: Job, planned: PlannedPost, editor: Editor, pool: PhotoPool) -> list[str]:
    """Reserve the photos that follow the chosen one in a carousel."""
    lead, plan = job.material.made.photo.seen.source, editor.run.read().plan
    spoken_for = {file for each in plan if each.post != planned.post for file in each.photos}
    spoken_for |= set(job.siblings.photos)
    is_short = planned.kind == "carousel" and len(planned.photos) < 2
    if planned.is_owners_choice and not is_short:
        return planned.photos[1:]
    near = planned.photos[1:]
    if is_short or [lead] != planned.photos[:1]:
        # If the plan made a carousel only because photos were alike, this one may stand alone.
        by_chance = planned.kind == "carousel" and not is_short and editor.settings.kind == "auto"
        near = pool.related(lead, "photo" if by_chance else planned.kind, but=spoken_for)
        if editor.settings.kind == "auto" and not (is_short or editor.settings.slides):
            near = pool.without_a_wait(near)
    folder = editor.run.post(planned.post)
    return [file for file in near if pool.is_free(file) and pool.reserve(file, folder)]
