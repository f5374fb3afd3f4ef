"""Builds runs and posts on disk for tests that start from saved state."""

import io
from datetime import UTC, date, datetime

from PIL import Image

from postcrew.brand.profile import Brand
from postcrew.core.post import Approval, Photo, Post
from postcrew.core.settings import Settings
from postcrew.store.runs import Run, RunRecord, list_runs

TODAY = date(2026, 12, 25)


def jpeg(colour="teal", size=(1080, 1350)):
    buffer = io.BytesIO()
    Image.new("RGB", size, colour).save(buffer, "JPEG")
    return buffer.getvalue()


def posts(out):
    return [folder.load() for run in list_runs(out) for folder in run.posts()]


def make_run(out, brand=None, **settings):
    record = RunRecord(
        today=TODAY, settings=Settings(out=out, **settings), brand=brand or Brand(), finished=True
    )
    return Run.create(out, record)


def make_post(run, caption="Mist on the hills.", *, slides=1, approved=False, **fields):
    number = len(run.posts()) + 1
    photos = [
        Photo(source=f"shot-{number}-{n}.jpg", file=f"photo-{n}.jpg", alt=f"Green hills, view {n}.")
        for n in range(1, slides + 1)
    ]
    pictures = {p.file: jpeg((number * 30 % 256, 120, n * 20)) for n, p in enumerate(photos)}
    folder = run.post(number)
    post = folder.save(Post(photos=photos, caption=caption, **fields), pictures)
    if approved:
        approval = Approval(at=datetime.now(UTC), version=post.version)
        folder.save(post.model_copy(update={"status": "approved", "approval": approval}))
    return folder
