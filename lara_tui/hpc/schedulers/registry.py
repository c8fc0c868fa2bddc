"""The scheduler of a machine, with the commands that its profile overrides."""

from dataclasses import replace

from lara_tui.domain.machine import Machine
from lara_tui.hpc.schedulers.base import Scheduler
from lara_tui.hpc.schedulers.ccc import CCC
from lara_tui.hpc.schedulers.direct import DIRECT
from lara_tui.hpc.schedulers.pbs import PBS
from lara_tui.hpc.schedulers.pjm import PJM
from lara_tui.hpc.schedulers.slurm import SLURM

_BATCH = {"slurm": SLURM, "pjm": PJM, "pbs": PBS, "ccc": CCC}


def scheduler_of(machine: Machine) -> Scheduler:
    if machine.scheduler == "none":
        return DIRECT
    usual = _BATCH[machine.scheduler]
    return replace(
        usual,
        submit=machine.submit.strip() or usual.submit,
        status=machine.status or usual.status,
        cancel=machine.cancel or usual.cancel,
    )
