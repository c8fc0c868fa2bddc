"""The job script that a person approves, less the line that starts the workflow."""

import shlex

from lara_tui.domain.errors import LaraError
from lara_tui.domain.machine import Machine, Resources, Scheduler, plain_word
from lara_tui.domain.text import listed
from lara_tui.hpc.profiles.queues import broken_limits
from lara_tui.hpc.profiles.template import Values, fill, lacking, placeholders

_SUBMISSION_FOLDER: dict[Scheduler, str] = {
    "none": "$PWD",
    "slurm": "${SLURM_SUBMIT_DIR:-$PWD}",
    "pjm": "${PJM_O_WORKDIR:-$PWD}",
    "pbs": "${PBS_O_WORKDIR:-$PWD}",
    "ccc": "${BRIDGE_MSUB_PWD:-$PWD}",
}
_FIELDS = {"TIME": "walltime", "SECONDS": "walltime", "QUEUE": "queue", "ACCOUNT": "account"}


def render(machine: Machine, resources: Resources) -> str:
    values = placeholder_values(machine, resources)
    launcher = "" if machine.scheduler == "none" and resources.ranks == 1 else machine.launcher
    _refuse_missing_values(machine, values)
    _refuse_unplaced_values(machine, resources)
    if limits := broken_limits(machine, resources):
        raise LaraError(" ".join(limits), code="jobscript.limit")
    top = fill(machine.template, values)
    return assemble(machine, top, str(resources.threads), fill(launcher, values))


def assemble(machine: Machine, top: str, threads: str, launcher: str) -> str:
    lines = [
        top.strip(),
        f'job_folder="{_SUBMISSION_FOLDER[machine.scheduler]}"',
        machine.setup.strip("\n"),
        'cd "$job_folder" || exit 1',
        f"export OMP_NUM_THREADS={threads}",
        f"export BIGDFT_MPIRUN={shlex.quote(launcher)}",
    ]
    return "".join(f"{line}\n" for line in lines if line)


def placeholder_values(machine: Machine, resources: Resources) -> Values:
    for field, value in resources:
        if isinstance(value, int) and value < 1:
            raise LaraError(f"{field} is {value}.", "It must be 1 or more.", code="jobscript.value")
    return {
        "NODES": resources.nodes,
        "MPI": resources.mpi_per_node,
        "RANKS": resources.ranks,
        "OMP": resources.threads,
        "CORES": resources.mpi_per_node * resources.threads,
        "MEMORY": resources.memory_per_node_mb,
        "TIME": resources.walltime_s,
        "SECONDS": resources.walltime_s,
        "QUEUE": _word("queue", resources.queue),
        "ACCOUNT": _word("account", resources.account or machine.account),
    }


def _word(field: str, text: str) -> str:
    try:
        return plain_word(text)
    except ValueError as error:
        raise LaraError(f"The {field} {error}.", code="jobscript.value") from None


def _refuse_missing_values(machine: Machine, values: Values) -> None:
    if names := lacking(f"{machine.template}\n{machine.launcher}", values):
        fields = listed(dict.fromkeys(_FIELDS[name] for name in names))
        raise LaraError(
            f"A job on {machine.name} needs a value for {fields}.",
            f"State it, or set it in your profile of {machine.name}.",
            code="jobscript.missing-value",
        )


def _refuse_unplaced_values(machine: Machine, resources: Resources) -> None:
    """A value with no place in the script would be approved, and then not take effect."""
    if resources.ranks > 1 and not machine.launcher:
        raise LaraError(
            f"{machine.name} has no launcher to start {resources.ranks} ranks.",
            'Set one in its profile, such as launcher = "mpirun -np #RANKS#".',
            code="jobscript.unplaced-value",
        )
    if machine.scheduler == "none":
        return
    present = {p.name for p in placeholders(f"{machine.template}\n{machine.launcher}")}
    places = {
        "nodes": (resources.nodes > 1, ("NODES", "RANKS")),
        "ranks per node": (resources.mpi_per_node > 1, ("MPI", "RANKS")),
        "walltime": (resources.walltime_origin == "stated", ("TIME", "SECONDS")),
        "queue": (bool(resources.queue) and len(machine.queues) != 1, ("QUEUE",)),
        "account": (bool(resources.account or machine.account), ("ACCOUNT",)),
    }
    for field, (is_given, names) in places.items():
        if is_given and present.isdisjoint(names):
            raise LaraError(
                f"The template of {machine.name} has no place for the {field}.",
                f"Add #{names[0]}# to it.",
                code="jobscript.unplaced-value",
            )
