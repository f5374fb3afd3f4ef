"""Lays out several writers' captions for a blind judge, and counts the verdicts.

    python benchmarks/quality/judge.py lay-out ACCOUNTS CASES.json FOLDER RESULTS.json...
    python benchmarks/quality/judge.py score FOLDER RESULTS.json...

A writer is named after its results file. The judge gets FOLDER, and writes verdicts.json there.
"""

import json
import random
import shutil
import sys
from collections import defaultdict
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import yaml
from accounts import load_cases

from postcrew.brand.voice import Caption
from postcrew.photos.read import open_photo
from postcrew.text.words import words

CRITERIA = ("would_post", "whole_note", "nothing_wrong")
OWNER = "owner"
EARLIER_SHOWN = 15

Results = dict[str, dict[str, Any]]  # by writer, then by case


def lettered(case: str, results: Results) -> dict[str, str]:
    """The writers in an order that differs from case to case."""
    writers = sorted([OWNER, *(writer for writer in results if case in results[writer])])
    random.Random(case).shuffle(writers)
    return dict(zip(ascii_uppercase, writers, strict=False))


def lay_out(accounts: Path, cases: Path, folder: Path, results: Results) -> None:
    folder.mkdir(parents=True)
    shown: dict[str, Any] = {}
    for case in load_cases(accounts, cases):
        captions = {w: own[case.name]["caption"] for w, own in results.items() if case.name in own}
        if not captions:
            continue
        captions[OWNER] = case.real
        past = {"brand": case.brand, "earlier": case.earlier(EARLIER_SHOWN), "cases": {}}
        if case.photo:
            open_photo(case.photo, 500).save(folder / f"{case.name}.png")
        shown.setdefault(case.account, past)["cases"][case.name] = {
            "day": f"{case.day:%A %d %B %Y}",
            "note": case.note,
            "photo": f"{case.name}.png" if case.photo else None,
            **{
                letter: _disguised(captions[writer])
                for letter, writer in lettered(case.name, results).items()
            },
        }
    write_for_judge(folder, shown)


def write_for_judge(folder: Path, shown: dict[str, Any]) -> None:
    """The two files that the judge reads: the rubric and the cases."""
    shutil.copy(Path(__file__).with_name("rubric.md"), folder)
    text = yaml.safe_dump(shown, allow_unicode=True, sort_keys=False, width=200)
    (folder / "cases.yaml").write_text(text, encoding="utf-8")


def _disguised(written: str) -> str:
    """A long block of hashtags or search words would give the owner's caption away."""
    caption = Caption.parse(written)
    return f"{caption.text}\n\n{' '.join(caption.hashtags[:5])}".strip()


def score(folder: Path, results: Results) -> None:
    given: defaultdict[str, list[dict[str, bool]]] = defaultdict(list)
    for case, verdict in json.loads((folder / "verdicts.json").read_bytes()).items():
        for letter, writer in lettered(case, results).items():
            given[writer].append(verdict[letter] | {"best": verdict["order"][0] == letter})
    for writer, verdicts in sorted(given.items()):
        counts = {key: sum(verdict[key] for verdict in verdicts) for key in (*CRITERIA, "best")}
        if writer in results:
            counts["share_three_words"] = sharing_three_words(results[writer])
        print(f"{writer}, {len(verdicts)} cases: {counts}")


def sharing_three_words(written: dict[str, Any]) -> int:
    """How many captions have the commonest three words in a row that two accounts share."""
    cases_with: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
    for case, result in written.items():
        said = words(Caption.parse(result["caption"]).text)
        for run in zip(said, said[1:], said[2:], strict=False):
            cases_with[run].add(case)
    shared = (c for c in cases_with.values() if len({case.rpartition("-")[0] for case in c}) > 1)
    return max(map(len, shared), default=0)


def _read(files: list[str]) -> Results:
    return {Path(file).stem: json.loads(Path(file).read_bytes()) for file in files}


def main() -> None:
    match sys.argv[1:]:
        case ["lay-out", accounts, cases, folder, *files]:
            lay_out(Path(accounts), Path(cases), Path(folder), _read(files))
        case ["score", folder, *files]:
            score(Path(folder), _read(files))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
