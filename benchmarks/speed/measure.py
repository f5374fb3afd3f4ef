"""Runs postcrew as a user would, and reads its figures from the run's folder."""

import contextlib
import json
import subprocess
import sys
import time
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import psutil

from postcrew.store.runs import list_runs

Figures = dict[str, Any]


@dataclass(frozen=True)
class Timed:
    seconds: float
    peak_gb: float
    status: int


def timed(command: list[str], log: Path, typed: str = "") -> Timed:
    """Memory is the sum over this benchmark's child processes, five times a second."""
    started, peak = time.monotonic(), 0
    with log.open("w") as output:
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=output, stderr=output)
        assert process.stdin
        process.stdin.write(typed.encode())
        process.stdin.close()
        while process.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                children = psutil.Process().children(recursive=True)
                peak = max(peak, sum(child.memory_info().rss for child in children))
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(0.2)
    return Timed(time.monotonic() - started, peak / 1e9, process.returncode)


def postcrew(out: Path, *options: object, typed: str = "") -> Figures:
    """One run into a new `out`. `drafts` has the seconds of each draft and rewrite, in order."""
    command = [sys.executable, "-m", "postcrew", "--backend", "embedded", "--out", str(out)]
    log = out.with_suffix(".log")
    started = time.time()
    took = timed([*command, *map(str, options)], log, typed)
    if took.status not in (0, 3):
        sys.exit(log.read_text())
    [run] = list_runs(out)
    events = [json.loads(line) for line in (run.path / "trace.jsonl").read_text().splitlines()]
    drafts = _drafts(events)
    calls = [event for event in events if event["type"] == "model_call"]
    post = run.post(1).load()
    complete = all((post.caption, post.hashtags, post.photos[0].alt))
    return run.read().usage.model_dump() | {
        "seconds": took.seconds,
        "peak_gb": took.peak_gb,
        "drafts": drafts,
        "working": drafts[0] - _loading(events),
        "sorting": _when(events, "Looking at") - started,
        "vision_seconds": sum(call["seconds"] for call in calls if call["vision"]),
        "text_seconds": sum(call["seconds"] for call in calls if not call["vision"]),
        "delegations": sum(event["type"] == "delegation" for event in events),
        "usable": complete and not any(f.severity == "error" for f in post.findings),
        "photo": post.photos[0].source,
        "text": post.text,
        "described": {photo.source: photo.description for photo in run.read().shortlist},
    }


def _when(events: list[Figures], message: str) -> float:
    event = next(event for event in events if event.get("message", "").startswith(message))
    return datetime.fromisoformat(event["at"]).timestamp()


def _loading(events: list[Figures]) -> float:
    """From the start of the first post until the text model, and CrewAI, are there to be used."""
    first = next(e for e in events if e["type"] == "model_call" and not e["vision"])
    asked: float = datetime.fromisoformat(first["at"]).timestamp() - first["seconds"]
    return asked - _when(events, "Post ")


def _drafts(events: list[Figures]) -> list[float]:
    """From the start of a post, or the person's feedback, until it is saved."""
    spans, start = [], None
    for event in events:
        at, message = datetime.fromisoformat(event["at"]), event.get("message", "")
        if event["type"] == "decision" or message.startswith("Post "):
            start = at
        elif start and message.startswith("Saved "):
            spans.append((at - start).total_seconds())
            start = None
    return spans
