"""Compares two versions of postcrew, blind, on brands with no past posts and no notes.

    python benchmarks/quality/no_past.py lay-out FOLDER BRANDS OUT OTHER_OUT
    python benchmarks/quality/no_past.py score FOLDER OUT OTHER_OUT

BRANDS has a photo folder for each brand, and each OUT has an output folder of the same name, with
one post for each photo. Posts are paired by their photo.
"""

import json
import random
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import yaml
from judge import write_for_judge

from postcrew.photos.read import open_photo
from postcrew.store.runs import list_runs


def lettered(case: str, outs: list[str]) -> dict[str, str]:
    return dict(zip("AB", random.Random(case).sample(outs, 2), strict=True))


def captions(out: Path) -> dict[str, str]:
    """By photo."""
    posts = (folder.load() for run in list_runs(out) for folder in run.posts())
    return {post.photos[0].source: post.text for post in posts}


def lay_out(folder: Path, brands: Path, outs: list[str]) -> None:
    folder.mkdir(parents=True)
    shown: dict[str, Any] = {}
    for brand in sorted(brands.iterdir()):
        written = {out: captions(Path(out, brand.name)) for out in outs}
        cases = {}
        for photo in sorted(written[outs[0]].keys() & written[outs[1]].keys()):
            case = f"{brand.name}-{Path(photo).stem}"
            open_photo(brand / photo, 500).save(folder / f"{case}.png")
            pair = {letter: written[out][photo] for letter, out in lettered(case, outs).items()}
            cases[case] = {"note": None, "photo": f"{case}.png", **pair}
        about = yaml.safe_load((brand / "brand.yaml").read_bytes())
        shown[brand.name] = {"brand": about, "earlier": [], "cases": cases}
    write_for_judge(folder, shown)


def score(folder: Path, outs: list[str]) -> None:
    verdicts = json.loads((folder / "verdicts.json").read_bytes())
    counts = {out: Counter[str]() for out in outs}
    for case, verdict in verdicts.items():
        for letter, out in lettered(case, outs).items():
            counts[out].update(verdict[letter] | {"preferred": verdict["order"][0] == letter})
    for out in outs:
        print(f"{out}, {len(verdicts)} cases:", {key: int(n) for key, n in counts[out].items()})


def main() -> None:
    match sys.argv[1:]:
        case ["lay-out", folder, brands, out, other]:
            lay_out(Path(folder), Path(brands), [out, other])
        case ["score", folder, out, other]:
            score(Path(folder), [out, other])
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
