"""Has the vision model describe photos, one a request, and never the same one twice."""

from collections.abc import Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import regex

from postcrew.core.background import current_background
from postcrew.core.errors import ModelError, PostcrewError
from postcrew.core.events import Emit, Notice, Progress, Result, Stage
from postcrew.core.text import plural
from postcrew.models.interface import Request, object_schema, text
from postcrew.models.model import Model
from postcrew.models.probe import check_sight, describe_known_picture, says_no_picture
from postcrew.photos.cache import Cache
from postcrew.photos.read import UnreadablePhoto, preview_jpeg
from postcrew.photos.survey import Surveyed
from postcrew.store.runs import SeenPhoto
from postcrew.text.sentences import whole_sentences
from postcrew.text.words import words

_FEW_WORDS = 30  # in characters
# A model that is stuck says the same few words until it runs out of room.
_STUCK = regex.compile(r"\b(\w+(?:\W+\w+){0,3}?)(?:\W+\1\b){3}.*", regex.DOTALL)


class Undescribed(ModelError):
    """A fault with one photo, while the model and its server work."""


def describe(
    photos: Sequence[Surveyed], folder: Path, model: Model, prompt: str, emit: Emit
) -> list[SeenPhoto]:
    """Describes the photos, leaving out any that the model fails on. Raises if it fails on all."""
    emit(Stage(message=f"Looking at {plural(len(photos), 'photo')}"))
    seen, failure = [], None
    at_once = current_background().at_once
    with closing(Cache()) as cache:
        for done, photo in enumerate(photos):
            emit(Progress(message="Looking at photos", done=done, total=len(photos)))
            if done % at_once == 0:
                _look_ahead(photos[done : done + at_once], folder, model, prompt, cache, emit)
            key = _key(photo, model, prompt)
            try:
                if (known := cache.get("description", key)) is None:
                    known = _look(model, prompt, folder / photo.file, emit).encode()
                    cache.put("description", key, known)
            except Undescribed as error:
                emit(Notice(message=f"Leaving out {photo.file}: {error}", warning=True))
                failure = error
                continue
            description = known.decode()
            emit(Result(message=f"{photo.file}: {description}"))
            seen.append(
                SeenPhoto(
                    source=photo.file,
                    description=description,
                    fingerprint=photo.fingerprint,
                    score=photo.score or 0,
                )
            )
    model.transport.close()  # so that two embedded models are seldom in memory at once
    if failure and not seen:
        raise failure
    return seen


def _key(photo: Surveyed, model: Model, prompt: str) -> str:
    key = f"{photo.sha256} {model.transport.identity} {model.profile.name} {prompt}"
    # A description that was kept before servers were shown a test picture may be made up.
    return key if model.transport.embedded else f"{key} after a test picture"


def _look_ahead(
    photos: Sequence[Surveyed], folder: Path, model: Model, prompt: str, cache: Cache, emit: Emit
) -> None:
    """Ask about several photos side by side, and put the descriptions in the cache.

    A photo that fails here is asked about again alone, as the server may only have been too busy.
    """
    keyed = {_key(photo, model, prompt): photo for photo in photos}
    unknown = {key: photo for key, photo in keyed.items() if cache.get("description", key) is None}
    if len(unknown) < 2:
        return
    _check_sight_once(model, emit)
    looks = [partial(_ask, model.for_job(emit), prompt, folder / p.file) for p in unknown.values()]
    for key, outcome in zip(unknown, current_background().side_by_side(looks), strict=True):
        with suppress(PostcrewError):
            cache.put("description", key, outcome.result().encode())


def _check_sight_once(model: Model, emit: Emit) -> None:
    if not (model.transport.embedded or model.sight_checked.is_set()):
        if check_sight(model) == "unclear":
            doubt = f"{model.name} did not say what a test picture shows. Check its descriptions."
            emit(Notice(message=doubt, warning=True))
        model.sight_checked.set()


def _look(model: Model, prompt: str, path: Path, emit: Emit) -> str:
    _check_sight_once(model, emit)
    try:
        return _ask(model, prompt, path)
    except PostcrewError as error:
        if not isinstance(error, ModelError | UnreadablePhoto):
            describe_known_picture(model)  # raises if the server fails on any picture
        raise Undescribed(str(error)) from error


def _ask(model: Model, prompt: str, path: Path) -> str:
    profile = model.profile
    longest = profile.description_length
    picture, said = preview_jpeg(path, profile.picture_side), ""
    # A small model may reply with only the lettering that it sees. On a second try, an earlier
    # field takes that lettering, which leaves `description` for the photo.
    for ahead in ({}, {"subject": text(60)})[: profile.looks]:
        request = Request(
            [{"role": "user", "content": prompt}],
            object_schema(**ahead, description=text(longest)),
            "describe",
            max_tokens=profile.reply_tokens,
            image=picture,
        )
        said = max(said, _STUCK.sub(r"\1", model.ask(request)["description"]), key=len)
        if not model.transport.embedded and says_no_picture(said):
            raise ModelError(
                f"{model.name} says that it got no picture. Update the server, or name another "
                "model with --vision-model."
            )
        if len(said) > _FEW_WORDS:
            break
    # At its length limit a model may put a full stop in the middle of a sentence.
    said = whole_sentences(said.rstrip(" .,;:-") if len(said) > longest - 4 else said, 12)
    if not words(said):
        raise ModelError(f"{model.name} described nothing. Give --vision-model a vision model.")
    return said
