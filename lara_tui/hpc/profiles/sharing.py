"""Whether a machine's launcher can start several calculations side by side in one job."""

import re

from lara_tui.domain.machine import Machine, Resources
from lara_tui.runtime.layout import Allocation

# An option that is not listed may place or bind ranks, and so put two calculations on one core.
_SRUN = re.compile(
    r"(\S*/)?srun( +((-n ?|--ntasks[= ])#RANKS#|(-c ?|--cpus-per-task[= ])#OMP#|--mpi=\w+"
    r"|--hint=\w+|--distribution=block:block|--cpu[-_]bind[= ]cores))*"
)
_UNBOUND_MPIRUN = re.compile(
    r"(?=.* --bind-to none)(?=.*#RANKS#)(\S*/)?mpi(run|exec)"
    r"( +(-np? #RANKS#|--bind-to none|--oversubscribe|--allow-run-as-root))+"
)
# From srun(1), and ARCHER2's guide to subjobs.
_STEP = (
    "--exact --mem=0 --relative={first_node} --nodes={nodes} --ntasks={ranks} "
    "--ntasks-per-node={ranks_per_node} --cpus-per-task={threads}"
)


def allocation_of(machine: Machine, resources: Resources) -> Allocation:
    """For `runtime.layout`. A separate job holds one calculation, so it has nothing to share."""
    launcher = part_launcher(machine, resources)
    sharing = "" if launcher is None else "ranks" if _STEP in launcher else "cores"
    memory = resources.memory_per_node_mb
    if machine.scheduler == "none":  # nothing keeps other jobs off the cores that this one leaves
        cores = resources.mpi_per_node * resources.threads
        memory = min(memory, machine.memory_per_node_mb * cores // machine.cores_per_node)
    return Allocation(resources.nodes, resources.mpi_per_node, resources.threads, memory, sharing)


def part_launcher(machine: Machine, resources: Resources) -> str | None:
    """The launcher for a part of the allocation, to be formatted. None if there is no safe one."""
    launcher = machine.launcher.strip()
    if not machine.side_by_side or resources.separate_jobs or {"{", "}"} & set(launcher):
        return None
    if machine.scheduler == "none" and resources.ranks == 1:
        return ""
    if machine.scheduler == "slurm" and _SRUN.fullmatch(launcher):
        return re.sub(r" +(-[nc] ?|--[\w-]+[= ])#\w+#", "", launcher) + f" {_STEP}"
    if resources.nodes == 1 and _UNBOUND_MPIRUN.fullmatch(launcher):
        return launcher.replace("#RANKS#", "{ranks}")
    return None
