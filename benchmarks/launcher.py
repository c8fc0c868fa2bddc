"""What scripts/lara adds to a start, once everything is installed."""

import subprocess
import sys
import timeit
from functools import partial
from pathlib import Path

from benchmarks.report import show


def measure() -> list[tuple[str, float, str]]:
    commands = ([Path(__file__).parents[1] / "scripts/lara"], [sys.executable, "-m", "lara_tui"])
    through_script, direct = (
        min(timeit.repeat(partial(subprocess.check_output, [*c, "--help"]), number=1, repeat=9))
        for c in commands
    )
    return [("scripts/lara less a direct start, s", through_script - direct, "under 0.3")]


if __name__ == "__main__":
    show(measure)
