"""Writes each case's caption with postcrew, or with the same model given one plain prompt.

    python benchmarks/quality/run.py ACCOUNTS CASES.json RESULTS.json [--plain] [model options]

It resumes: cases that are already in RESULTS.json are skipped.
"""

import argparse
import json
import shutil
import sys
import tempfile
import time
from contextlib import ExitStack, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from unittest import mock

from accounts import Case, load_cases, save_history
from PIL import Image

from postcrew.brand.profile import Brand
from postcrew.core.events import Event, ModelCall, ignore
from postcrew.core.post import Note
from postcrew.core.settings import Settings
from postcrew.crew.config import load_crew
from postcrew.crew.siblings import Siblings
from postcrew.models.connect import Models, open_models
from postcrew.models.interface import Request, object_schema, text
from postcrew.photos.read import preview_jpeg
from postcrew.photos.survey import survey
from postcrew.pipeline.drafter import Drafter
from postcrew.pipeline.editing import Editor
from postcrew.store.runs import PlannedPost, Run, RunRecord, SeenPhoto
from postcrew.writing.describe import describe

PHOTO = "photo.jpg"


def descriptions(cases: list[Case], models: Models) -> dict[str, str]:
    """Of all the photos first, so that each model is loaded once."""
    pictured = {f"{case.name}.jpg": case.photo for case in cases if case.photo}
    if not pictured:
        return {}
    with tempfile.TemporaryDirectory() as work:
        for name, photo in pictured.items():
            shutil.copy(photo, Path(work, name))
        photos, prompt = survey(Path(work), ignore), load_crew(None).prompts.describe
        seen = describe(photos, Path(work), models.vision.for_job(tell), prompt, ignore)
    return {Path(photo.source).stem: photo.description for photo in seen}


def by_postcrew(case: Case, shows: str, models: Models, base: Settings) -> dict[str, Any]:
    """From the described photo to the saved draft. Where a case has no photo, none is shown."""
    with tempfile.TemporaryDirectory() as work:
        images, out = Path(work), Path(work, "out")
        given = {"images": images, "out": out, "today": case.day, "brief": case.note}
        settings, brand = base.model_copy(update=given), Brand.model_validate(case.brand)
        save_history(out, case.history)
        (Image.open(case.photo) if case.photo else Image.new("RGB", (800, 800))).save(
            images / PHOTO
        )
        photo = SeenPhoto(source=PHOTO, description=shows)
        record = RunRecord(today=case.day, settings=settings, brand=brand, shortlist=[photo])
        run = Run.create(out, record)
        drafter = Drafter(Editor(run, settings, tell), settings, models, ExitStack())
        no_alt = mock.patch("postcrew.pipeline.saving.write_alt", return_value="None.")
        no_picture = mock.patch("postcrew.pipeline.drafter.picture_for_model", return_value=None)
        with nullcontext() if shows else no_alt, nullcontext() if shows else no_picture:
            when = datetime.combine(case.day, datetime.min.time(), UTC)
            notes = [Note(text=case.note, written=case.day)]
            planned = PlannedPost(post=1, scheduled=when, notes=notes, photos=[PHOTO])
            drafter.set_up(planned, [photo], Siblings())(None)
        post = run.post(1).load()
        findings = [f"{f.text}: {f.message}" for f in post.findings if f.severity == "error"]
        return {"caption": post.text, "alt": post.photos[0].alt, "findings": findings}


def by_plain_prompt(case: Case, shows: str, models: Models, base: Settings) -> dict[str, Any]:
    """What the owner could paste into a chat: eight of their captions, the photo and the note."""
    sees = case.photo and models.text_model_sees(base)
    prompt = (
        f"I run {case.brand['name']}. {case.brand['about']} My latest Instagram captions:\n\n"
        + "\n---\n".join(case.earlier(8))
        + "\n\nWrite my next one, in the same voice and language, with at most five hashtags. "
        "Say everything in my note, and invent nothing. Reply in JSON.\n"
        + f"Today is {case.day:%A %d %B}.\n"
        + (f"The photo: {shows}\n" if shows and not sees else "")
        + f"My note: {case.note}"
    )
    picture = preview_jpeg(case.photo, 1280) if case.photo and sees else None
    schema = object_schema(caption=text(900))
    request = Request(
        [{"role": "user", "content": prompt}], schema, "plain", "plain", 600, 0.5, image=picture
    )
    return models.text.for_job(tell).ask(request)


def tell(event: Event) -> None:
    if isinstance(event, ModelCall):
        tokens = f"{event.prompt_tokens - event.cached_tokens}+{event.output_tokens} tokens"
        print(f"  {event.seconds:4.1f} s, {tokens}:", *event.reply.split(), file=sys.stderr)


def command_line(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    for name in ("accounts", "cases", "results"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--backend", default="embedded")
    parser.add_argument("--base-url", action="append", default=[])
    parser.add_argument("--model")
    parser.add_argument("--mode", default="crew")
    parser.add_argument("--seed", type=int, default=1)
    return parser


def model_settings(options: argparse.Namespace) -> Settings:
    names = ("backend", "base_url", "model", "mode", "seed")
    return Settings(offline=True, timeout=3600, **{name: getattr(options, name) for name in names})


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--plain", action="store_true")
    options = parser.parse_args()
    base = model_settings(options)
    results = json.loads(options.results.read_bytes()) if options.results.exists() else {}
    cases = [
        case for case in load_cases(options.accounts, options.cases) if case.name not in results
    ]
    write = by_plain_prompt if options.plain else by_postcrew
    with open_models(base, ignore) as models:
        models.text.transport.check()
        models.vision.transport.check()
        shows = descriptions(cases, models)
        for case in cases:
            print(f"{case.name}: {case.note}", file=sys.stderr)
            started = time.monotonic()
            result = write(case, shows.get(case.name, ""), models, base)
            results[case.name] = result | {"seconds": round(time.monotonic() - started)}
            options.results.write_text(json.dumps(results, indent=1, ensure_ascii=False), "utf-8")
            print("  =>", json.dumps(results[case.name], ensure_ascii=False), file=sys.stderr)


if __name__ == "__main__":
    main()
