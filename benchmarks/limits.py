"""Runs each stated limit at its edge and just over, under a cap on memory and CPU time. Linux.

python benchmarks/limits.py [WORD ...]    # only the limits whose names have one of the words

A scripted server stands in for the language models, and no other model is loaded.
"""

import importlib
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

MEMORY_BYTES = 4_000_000_000
CPU_SECONDS = 300

sys.path.append(str(Path(__file__).parent.parent / "tests"))
LIMITS = importlib.import_module("limit_cases").LIMITS
ModelServer = importlib.import_module("model_server").ModelServer


@dataclass(frozen=True)
class Outcome:
    status: int
    said: str
    seconds: float
    megabytes: float

    def cells(self, right: bool) -> str:
        right = right and "Traceback" not in self.said
        if not right:
            print(f"Exit status {self.status}: {self.said[-600:]}", file=sys.stderr)
        return f"{self.seconds:.1f} s, {self.megabytes:,.0f} MB{'' if right else ' FAILED'}"


def build(place: int, folder: Path, size: int) -> list[str]:
    return [str(argument) for argument in LIMITS[place].build(folder, size)]


def run(place: int, size: int) -> Outcome:
    with tempfile.TemporaryDirectory() as name, ModelServer() as server:
        folder = Path(name)
        # A child's peak memory starts from its parent's, so the input is built elsewhere.
        with ProcessPoolExecutor(1) as builder:
            arguments = builder.submit(build, place, folder, size).result()
        caps = ["prlimit", f"--data={MEMORY_BYTES}", f"--cpu={CPU_SECONDS}"]
        options = ["--out", str(folder / "out"), "--offline", *server.options]
        cache = str(folder / ".cache")
        no_models = {"POSTCREW_CACHE": cache, "HF_HUB_CACHE": cache, "HF_HUB_OFFLINE": "1"}
        with subprocess.Popen(
            [*caps, sys.executable, "-m", "postcrew", *arguments, *options],
            env=os.environ | no_models,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        ) as child:
            assert child.stderr
            said = child.stderr.read()
            _, status, used = os.wait4(child.pid, 0)
    seconds = used.ru_utime + used.ru_stime
    return Outcome(os.waitstatus_to_exitcode(status), said, seconds, used.ru_maxrss / 1000)


def main(words: list[str]) -> int:
    print("| Limit | | At it | Just over |\n|---|---|---|---|")
    failed = False
    for place, limit in enumerate(LIMITS):
        if words and not any(word in limit.name for word in words):
            continue
        at, over = run(place, limit.most), run(place, limit.most + 1)
        # `check` exits with 1 for the caption's unbacked claims.
        done = at.status in (0, 1) and "Error:" not in at.said and limit.remedy not in at.said
        refused = over.status >= 0 and limit.remedy in over.said
        row = f"| {limit.name} | {limit.most:,} | {at.cells(done)} | {over.cells(refused)} |"
        print(row, flush=True)
        failed |= "FAILED" in row
    return failed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
