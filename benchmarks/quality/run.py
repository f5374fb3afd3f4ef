"""Drafts every case with postcrew, and with the same model given one plain prompt.

    python benchmarks/quality/run.py PHOTO_FOLDER... [--set tuning]

It resumes: cases that are already in the results file are skipped.
"""

import argparse
import json
import random
import shutil
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import yaml

from postcrew.core.events import Event, ModelCall, Result, ignore
from postcrew.core.settings import Settings
from postcrew.models.connect import Models, open_models
from postcrew.models.interface import Request, object_schema, one_of
from postcrew.pipeline.drafting import draft_run
from postcrew.toolbox.member import PHOTOGRAPHER

HERE = Path(__file__).parent
Case = dict[str, Any]


def load_cases() -> dict[str, Case]:
    written = yaml.safe_load((HERE / "cases.yaml").read_bytes())
    return {
        f"{case['brand']}-{case['fits'][0]}": case | {"brand": written["brands"][case["brand"]]}
        for case in written["cases"]
    }


def lay_out(case: Case, photos: dict[str, Path], folder: Path, seed: int) -> dict[str, str]:
    """Copies the case's photos under random names. Returns each one's real name."""
    names = [*case["fits"], *case["others"]]
    numbers = random.Random(f"{seed} {names}").sample(range(1000, 9999), len(names))
    placed = {f"DSC_{number}.jpg": name for number, name in zip(numbers, names, strict=True)}
    folder.mkdir()
    for file, name in placed.items():
        shutil.copy(photos[name], folder / file)
    (folder / "brand.yaml").write_text(yaml.safe_dump(case["brand"]), encoding="utf-8")
    return placed


def plain_prompt(case: Case, seen: dict[str, str], models: Models) -> dict[str, Any]:
    """Everything that postcrew knows, in the one prompt that a person would write."""
    listed = "\n".join(f"{file}: {shows}" for file, shows in sorted(seen.items()))
    prompt = (
        f"Our brand:\n{yaml.safe_dump(case['brand'], allow_unicode=True, sort_keys=False)}\n"
        f"Today is {case['day']}. {case.get('brief', '')}\n\nPhotos:\n{listed}\n\n"
        "Choose the best photo and write a short Instagram caption, with hashtags. Reply in JSON."
    )
    schema = object_schema(
        photo=one_of(*sorted(seen)), caption={"type": "string", "maxLength": 600}
    )
    request = Request([{"role": "user", "content": prompt}], schema, "plain", None, 400, 0.7)
    return models.text.ask(request)


def _tell(event: Event) -> None:
    if isinstance(event, ModelCall):
        tokens = f"{event.prompt_tokens - event.cached_tokens}+{event.output_tokens} tokens"
        print(f"  {event.seconds:4.1f} s, {tokens}:", *event.reply.split(), file=sys.stderr)


def run_case(
    case: Case, photos: dict[str, Path], models: Models, base: Settings, *, plain: bool
) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as work:
        placed = lay_out(case, photos, Path(work, "photos"), base.seed or 0)
        started = time.monotonic()
        run = draft_run(_settings(case, base, work, base.seed or 0), _tell, models=models)
        record, post = run.read(), run.post(1).load()
        result: dict[str, Any] = {
            "postcrew": {
                "photo": placed[post.photos[0].source],
                "caption": post.text,
                "alt": post.photos[0].alt,
                "why": post.why,
                "findings": [finding.model_dump() for finding in post.findings],
                "usage": record.usage.model_dump(),
                "seconds": round(time.monotonic() - started),
            }
        }
    if plain:
        reply = plain_prompt(case, {p.source: p.description for p in record.shortlist}, models)
        result["plain"] = {"photo": placed[reply["photo"]], "caption": reply["caption"]}
        result["shuffled_pick"] = pick_again(case, photos, models, base)
    return result


class _Picked(Exception):
    """Ends a run once the photographer has chosen."""


def pick_again(case: Case, photos: dict[str, Path], models: Models, base: Settings) -> str:
    """The pick with other file names, so in another order, and with another seed."""

    def stop_at_the_pick(event: Event) -> None:
        if isinstance(event, Result) and event.agent == PHOTOGRAPHER:
            raise _Picked(event.message.split(":")[0])

    with tempfile.TemporaryDirectory() as work:
        seed = (base.seed or 0) + 1
        placed = lay_out(case, photos, Path(work, "photos"), seed)
        try:
            draft_run(_settings(case, base, work, seed), stop_at_the_pick, models=models)
        except _Picked as picked:
            return placed[str(picked)]
    raise AssertionError("no photo was picked")


def _settings(case: Case, base: Settings, work: str, seed: int) -> Settings:
    folders = {"images": Path(work, "photos"), "out": Path(work, "out")}
    given = {"today": case["day"], "brief": case.get("brief", ""), "seed": seed}
    return base.model_copy(update=folders | given)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--set", action="append", choices=["tuning", "main", "unseen"])
    parser.add_argument("--results", type=Path, default=HERE / "captions.json")
    parser.add_argument("--most", type=int, help="Stop after this many cases.")
    parser.add_argument("--no-plain", action="store_true")
    parser.add_argument("--model")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    photos = {file.stem: file for folder in options.folders for file in folder.glob("*.jpg")}
    results = json.loads(options.results.read_bytes()) if options.results.exists() else {}
    cases = load_cases()
    waiting = [
        n
        for n in cases
        if n not in results and cases[n]["set"] in (options.set or [cases[n]["set"]])
    ]
    base = Settings(backend="embedded", offline=True, model=options.model, seed=options.seed)
    with open_models(base, ignore) as models:
        for name in waiting[: options.most]:
            # A seed of its own gives each case another angle, as a brand's week would.
            seeded = base.model_copy(update={"seed": options.seed + list(cases).index(name)})
            results[name] = run_case(
                cases[name], photos, models, seeded, plain=not options.no_plain
            )
            text = json.dumps(results, indent=1, ensure_ascii=False)
            options.results.write_text(text + "\n", encoding="utf-8")
            print(name, json.dumps(results[name], ensure_ascii=False), flush=True)


if __name__ == "__main__":
    main()
