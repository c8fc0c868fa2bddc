"""Runs the real BigDFT for what tests/data/sizing lacks. Delete a file there to measure it anew.

scripts/run python -m tests.bigdft.measure_memory calibration held_out estimates
"""

import json
import os
import random
import sys
import tempfile
from pathlib import Path

import yaml

from lara_tui.bigdft.locate import bigdft_environment
from lara_tui.bigdft.log import GrowingLog
from lara_tui.domain.event import Watch
from lara_tui.sandbox.process import run_process
from tests.bigdft.memory_cases import COSTLY, PLAIN, cases

DATA = Path(__file__).parents[1] / "data"
ESTIMATE = "Estimated Memory Peak (MB)"
MPIRUN = ["mpirun", "--allow-run-as-root", "--oversubscribe", "--bind-to", "none", "-np"]
SHARED_CORES = {"OMP_NUM_THREADS": "1", "OMPI_MCA_mpi_yield_when_idle": "1"}
# Nothing after the count of orbitals is stored, so the model cannot lean on it.
STORED_KEYS = (
    *("dft", "mix", "psolver", "perf", "K points", "Basis set definition"),
    *("Self-Consistent Cycle Parameters", "Properties of atoms in the system", "Box Grid spacings"),
    *("Sizes of the simulation domain", "High Res. box is treated separately"),
    *("Wavefunctions Descriptors, full simulation domain", "Poisson Kernel Creation"),
    "Total Number of Orbitals",
)


def run_bigdft(input, ranks, *, to_the_end):
    """The early log, the printed estimate and, after a whole run, the peak of the process."""
    log = GrowingLog()

    def follow(line):
        log.add(line)
        return log.key == ESTIMATE and not to_the_end

    command = [*([*MPIRUN, str(ranks)] if ranks > 1 else []), "bigdft", "-n", "case", "-l", "no"]
    environment = os.environ | bigdft_environment() | SHARED_CORES
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "case.yaml").write_text(yaml.safe_dump(input))
        run_process(command, Watch(), cwd=Path(folder), env=environment, on_line=follow)
    parsed = log.parsed()
    peak = parsed.get("Memory Consumption Report", {}).get("Memory occupation", {})
    return {
        "ranks": ranks,
        "estimate_mb": parsed.get(ESTIMATE),
        "peak_mb": float(peak["Memory Peak of process"].removesuffix("MB")) if peak else None,
        "log": {key: parsed[key] for key in STORED_KEYS if key in parsed},
    }


def measured(name):
    lines = (DATA / "sizing" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def shortened(input, iterations):
    """BigDFT keeps as many steps of history as it takes, so 7 iterations fill the usual 6."""
    dft = input["dft"] | {"itermax": iterations, "itermax_virt": iterations, "ncong": 1}
    mix = {"mix": input["mix"] | {"itrpmax": 2}} if "mix" in input else {}
    return input | {"dft": dft} | mix


def shared_input(name, **dft):
    input = yaml.safe_load((DATA / "memory" / f"{name}.yaml").read_text())
    return input | {"dft": input["dft"] | dft}


def seeded_runs(seed, kinds):
    for index, (name, input) in enumerate(cases(seed, kinds).items()):
        yield name, shortened(input, 2 if "hybrid" in name else 3), 1 + (seed + index) % 2


def calibration():
    yield "water", shortened(shared_input("water"), 7), 1
    yield "water, converged", shared_input("water"), 1
    yield "o2", shortened(shared_input("o2"), 2), 1
    yield "o2", shortened(shared_input("o2"), 2), 4
    yield "c60", shortened(shared_input("c60", hgrids=0.6, rmult=[3.5, 6]), 7), 2
    yield from seeded_runs(1, [*COSTLY, *PLAIN, "supercell", "solvent", "hybrid", "davidson"])


def held_out():
    yield "graphene", shortened(shared_input("graphene", hgrids=0.55), 7), 4
    yield "benzene", shortened(shared_input("benzene"), 7), 1
    yield from seeded_runs(
        2, [*COSTLY, *PLAIN, "supercell", "solvent", "hybrid", "davidson radical"]
    )


def estimates():
    chance = random.Random(3)
    kinds = [*PLAIN, "hybrid", "solvent", "davidson", "large", "wire", "surface", "metal", "boxed"]
    for name, input in cases(3, kinds).items():
        yield name, input, 1
        yield name, input, chance.randint(3, 8)


def regenerate(runs):
    with (DATA / "sizing" / f"{runs.__name__}.jsonl").open("a", buffering=1) as file:
        done = {(run["name"], run["ranks"]) for run in measured(runs.__name__)}
        for name, input, ranks in runs():
            if (name, ranks) in done:
                continue
            figures = run_bigdft(input, ranks, to_the_end=runs is not estimates)
            print(name, ranks, figures["estimate_mb"], figures["peak_mb"], flush=True)
            file.write(json.dumps({"name": name, **figures}, separators=",:") + "\n")


if __name__ == "__main__":
    for runs in (calibration, held_out, estimates):
        if runs.__name__ in sys.argv[1:]:
            regenerate(runs)
