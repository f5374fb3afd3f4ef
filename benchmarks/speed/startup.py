"""Times the light commands against `import crewai`, interleaved, with bytecode compiled.

python benchmarks/speed/startup.py
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from postcrew.core.quiet import quiet_crewai

ROOT = Path(__file__).parents[2]
BASELINE = "import crewai"
CAPTION = (
    "Ready for a walk in the wild?\n\nDay walks cost £45, in groups of up to 10. "
    "Come and explore the hills with us.\n\n#fernway #walkingholidays"
)


def commands(folder: Path) -> dict[str, list[object]]:
    (folder / "caption.txt").write_text(CAPTION, encoding="utf-8")
    out = shutil.copytree(ROOT / "tests/release/format-1", folder / "out")
    check = ["check", folder / "caption.txt", "--brand", ROOT / "data/brand.yaml", "--out", out]
    return {
        BASELINE: ["-c", BASELINE],
        "--help": ["-m", "postcrew", "--help"],
        "check": ["-m", "postcrew", *check],
        "history": ["-m", "postcrew", "history", "--out", out],
    }


def seconds(arguments: list[object]) -> tuple[float, float]:
    """On the clock, and on the processor."""

    def clocks() -> tuple[float, float]:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.perf_counter(), used.ru_utime + used.ru_stime

    before = clocks()
    subprocess.run([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL, check=True)
    after = clocks()
    return after[0] - before[0], after[1] - before[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    runs = parser.parse_args().runs

    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    quiet_crewai()
    with tempfile.TemporaryDirectory() as folder:
        timed = commands(Path(folder))
        # The first round writes the bytecode, and is not counted.
        _, *rounds = ({n: seconds(each) for n, each in timed.items()} for _ in range(runs + 1))
    print(f"| Command | Median of {runs} (range) | Ratio | CPU time | Ratio |\n{'|---' * 5}|")
    base_clock, base_cpu = map(median, zip(*(each[BASELINE] for each in rounds), strict=True))
    for name in timed:
        clock, cpu = zip(*(each[name] for each in rounds), strict=True)
        print(
            f"| `{name}` | {median(clock):.2f} s ({min(clock):.2f} to {max(clock):.2f}) "
            f"| {median(clock) / base_clock:.2f} | {median(cpu):.2f} s "
            f"| {median(cpu) / base_cpu:.2f} |"
        )


if __name__ == "__main__":
    main()
