"""The stock tutorial crew against postcrew's three modes, in turn, on the embedded models.

    python benchmarks/speed/race.py PHOTO_FOLDER... [--rounds 3]

It needs 31 photos or more. Each run starts its own server. postcrew finds the prompts that a run
on another day, with another photo, left on disk; but for `first`, which finds none. The
benchmark has a cache of its own, and resumes from --results.
"""

import argparse
import importlib
import json
import os
import secrets
import shutil
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from measure import Figures, postcrew, timed
from race_report import report

from postcrew.core.events import ignore
from postcrew.core.settings import Settings, cache_folder
from postcrew.models.connect import EMBEDDED_TEXT, open_models
from postcrew.models.embedded.child import Child
from postcrew.models.embedded.files import locate
from postcrew.models.interface import Message, Request, object_schema
from postcrew.photos.read import preview_jpeg

ROOT = Path(__file__).parents[2]
PHOTOS = 30
ROUND = ("crew", "stock", "first", "agent", "llm", "week")
EARLIER, TODAY = "2026-11-10", "2027-01-12"


def fresh_shoot(photos: list[Path], folder: Path) -> Path:
    """Bytes after a JPEG's end make it new to the caches, which go by content."""
    folder.mkdir()
    for photo in photos:
        (folder / photo.name).write_bytes(photo.read_bytes() + secrets.token_bytes(8))
    shutil.copy(ROOT / "data/brand.yaml", folder)
    return folder


def describe_all(photos: list[Path]) -> Figures:
    """What a tutorial does first. Replies are held to the length of postcrew's."""
    schema = object_schema(description={"type": "string", "maxLength": 200})
    started = time.monotonic()
    with open_models(Settings(backend="embedded", offline=True), ignore) as models:
        for photo in photos:
            asked: Message = {"role": "user", "content": "Describe this image."}
            models.vision.ask(Request([asked], schema, "describe", image=preview_jpeg(photo)))
    return {"seconds": time.monotonic() - started}


def stock(model: str, described: dict[str, str], work: Path) -> Figures:
    """On the embedded server, with the longer context that CrewAI's own prompts need."""
    started = time.monotonic()
    with closing(Child(locate(model, ignore, vision=False), context=8192, cache_mib=400)) as server:
        photos = "\n".join(f"{name}: {shows}" for name, shows in described.items())
        given = json.dumps({"url": server.url, "key": server.key, "photos": photos})
        log, script = work / "stock.log", Path(__file__).with_name("stock_crew.py")
        took = timed([sys.executable, str(script)], log, f"{given}\n\n")
    if took.status:
        sys.exit(log.read_text())
    figures: Figures = json.loads(log.read_text().splitlines()[-1])
    seconds = time.monotonic() - started
    return figures | {"seconds": seconds, "drafts": [seconds], "peak_gb": took.peak_gb}


def own_cache(work: Path) -> None:
    (work / "cache").mkdir()
    (work / "cache/models").symlink_to(cache_folder("models"))
    os.environ["POSTCREW_CACHE"] = str(work / "cache")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--model", default=EMBEDDED_TEXT[0])
    parser.add_argument("--results", type=Path, default=Path(__file__).with_name("race.json"))
    options = parser.parse_args()
    every = [file for folder in options.folders for file in sorted(folder.glob("*.jpg"))]
    photos, others = every[:PHOTOS], every[PHOTOS:]
    results = json.loads(options.results.read_bytes()) if options.results.exists() else {}
    turns = [f"{name} {n}" for n in range(options.rounds) for name in ROUND]
    turns.insert(len(ROUND), "describe")
    turns = [turn for turn in turns if turn not in results]
    sys.path.append(str(ROOT / "tests"))
    search = importlib.import_module("search_server").SearchServer()
    with tempfile.TemporaryDirectory() as temporary, search:
        work = Path(temporary)
        own_cache(work)
        common = ("--search-url", search.url, "--model", options.model, "--slides", 1)
        if turns:
            earlier = ("--images", fresh_shoot(others[-1:], work / "other"), "--today", EARLIER)
            postcrew(work / "earlier", *common, *earlier, "--no-review")
            shutil.copytree(cache_folder("prompts"), work / "prompts")
        shoot = fresh_shoot(photos, work / "shoot")
        for turn in turns:
            name, _, seed = turn.partition(" ")
            shutil.rmtree(cache_folder("prompts"))
            if name != "first":
                shutil.copytree(work / "prompts", cache_folder("prompts"), dirs_exist_ok=True)
            if name == "crew":
                shoot = fresh_shoot(photos, work / f"shoot-{seed}")
            given = (work / turn, *common, "--images", shoot, "--seed", seed, "--today", TODAY)
            if name == "stock":
                results[turn] = stock(options.model, results[f"crew {seed}"]["described"], work)
            elif name == "describe":
                results[turn] = describe_all(photos)
            elif name == "first":
                results[turn] = postcrew(*given, "--no-review")
            elif name == "week":
                typed = "f\nMake it sound more relaxed\nq\n"
                results[turn] = postcrew(*given, "--posts", 3, typed=typed)
            else:
                results[turn] = postcrew(*given, "--mode", name, "--no-review")
            text = json.dumps(results, indent=1, ensure_ascii=False)
            options.results.write_text(text + "\n", encoding="utf-8")
            print(turn, f"{results[turn]['seconds']:.0f} s", file=sys.stderr)
    report(results)


if __name__ == "__main__":
    main()
