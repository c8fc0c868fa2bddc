"""What checking a three-calculation atomization costs, beside running it."""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path
from unittest import mock

from benchmarks.report import show
from lara_tui import host
from lara_tui.bigdft import probe
from lara_tui.bigdft.locate import bigdft_environment
from lara_tui.domain.event import Watch
from lara_tui.domain.finding import errors_in
from lara_tui.domain.workflow import Workflow
from lara_tui.sandbox.process import run_process
from lara_tui.validate.ladder import validate

ATOMIZATION = """\
from BigDFT.Calculators import SystemCalculator
from BigDFT.Database.Molecules import get_molecule
from BigDFT.Inputfiles import Inputfile


def energy(name, posinp, unpaired=0):
    inp = Inputfile()
    inp.set_xc("PBE")
    inp.set_hgrid(0.4)
    inp.set_psp_nlcc()
    if unpaired:
        inp.spin_polarize(unpaired)
    return SystemCalculator().run(input=inp, posinp=posinp, name=name).energy


def atom(symbol, unpaired):
    return energy(symbol, {"units": "bohr", "positions": [{symbol: [0, 0, 0]}]}, unpaired)


print(2 * atom("H", 1) + atom("O", 2) - energy("H2O", get_molecule("H2O").get_posinp()))
"""


def measure() -> list[tuple[str, float, str]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.dict(os.environ, LARA_CACHE=folder),
        mock.patch.object(probe, "run_isolated", wraps=probe.run_isolated) as starts,
    ):
        first_ever = _seconds_to_check()  # it also describes the installed PyBigDFT, once
        shutil.rmtree(Path(folder, "probes"))
        starts.reset_mock()
        check = _seconds_to_check()
        first_starts = starts.call_count
        recheck = _seconds_to_check()
        run = _seconds_to_run(Path(folder))
    return [
        ("Checking water's atomization, over running it on the same cores", check / run, "<= 0.2"),
        ("The same, as the first check after installing", first_ever / run, "none"),
        ("Checking it again unchanged, over running it", recheck / run, "below the first check"),
        ("bigdft processes started by the first check", first_starts, "3"),
        ("bigdft processes started by the second", starts.call_count - first_starts, "0"),
    ]


def _seconds_to_check() -> float:
    start = time.perf_counter()
    validation = validate(Workflow(code=ATOMIZATION, author="user"), Watch())
    assert not errors_in(validation.findings), validation.findings
    return time.perf_counter() - start


def _seconds_to_run(folder: Path) -> float:
    threads = {"OMP_NUM_THREADS": str(host.usable_cores())}
    environment = os.environ | bigdft_environment() | threads
    start = time.perf_counter()
    finished = run_process(
        [sys.executable, "-c", ATOMIZATION], Watch(), cwd=folder, env=environment
    )
    assert finished.status == 0, finished.output
    return time.perf_counter() - start


if __name__ == "__main__":
    show(measure)
