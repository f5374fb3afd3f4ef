"""Hands a run its photos: a described shortlist for each pick, and companions for a carousel."""

import hashlib
from collections.abc import Sequence
from contextlib import ExitStack

from filelock import FileLock, Timeout

from postcrew.core.settings import Settings
from postcrew.photos.fingerprint import UsedPhotos
from postcrew.photos.shortlist import related, shortlist
from postcrew.photos.survey import Surveyed
from postcrew.pipeline.drafter import Drafter
from postcrew.store import history
from postcrew.store.runs import SeenPhoto
from postcrew.writing.describe import describe

_USUAL_SLIDES = 3


def most_slides(settings: Settings) -> int:
    return settings.slides or (_USUAL_SLIDES if settings.posts > 1 else 1)


class PhotoPool:
    """`held` keeps this run's claims on its photos until the run ends."""

    def __init__(self, drafter: Drafter, surveyed: Sequence[Surveyed], held: ExitStack) -> None:
        self._drafter = drafter
        self._run = drafter.editor.run
        self._candidates = {p.file: p for p in surveyed if p.status == "candidate"}
        self._held = held

    def stock(self, posts: int) -> list[SeenPhoto]:
        """The free shortlisted photos, topped up if there are too few for this many posts."""
        free = [photo for photo in self._run.read().shortlist if photo.source in self._candidates]
        if len(free) < posts + (0 if free else 1):
            # Even the last post is a choice, and a person can ask for another photo.
            wanted = posts + self._drafter.models.text.profile.photos
            seen = {photo.source for photo in free}
            unseen = [photo for photo in self._candidates.values() if photo.file not in seen]
            free += self._describe(shortlist(unseen, wanted - len(free)))
        return free

    def reserve(self, source: str) -> bool:
        """Claim a photo, unless another run into this folder got there first."""
        photo = self._candidates.pop(source, None)
        if photo is None:
            return True  # a revision's choice, which the editor found free
        out = self._drafter.editor.out
        name = hashlib.sha256(photo.fingerprint.encode()).hexdigest()[:16]
        try:
            self._held.enter_context(FileLock(out / ".claims" / name, timeout=0))
        except Timeout:
            return False
        return photo.fingerprint not in UsedPhotos(history.used_fingerprints(out))

    def companions(self, lead: Surveyed, posts_to_come: int) -> list[SeenPhoto]:
        """Related photos that the posts still to come can do without."""
        slides = most_slides(self._drafter.settings)
        most = min(slides - 1, len(self._candidates) - posts_to_come)
        near = related(list(self._candidates.values()), lead, most)
        near = [photo for photo in near if self.reserve(photo.file)]
        return self._describe(near) if near else []

    def _describe(self, photos: Sequence[Surveyed]) -> list[SeenPhoto]:
        drafter, emit = self._drafter, self._drafter.editor.emit
        assert drafter.settings.images is not None
        if not photos:
            return []
        vision = drafter.models.vision.for_job(emit)
        seen = describe(
            photos, drafter.settings.images, vision, drafter.config.prompts.describe, emit
        )
        known = {photo.source: photo for photo in (*self._run.read().shortlist, *seen)}
        self._run.update(shortlist=list(known.values()))
        return seen
