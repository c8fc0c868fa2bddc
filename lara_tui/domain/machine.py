"""A computer that runs jobs, and what a job asks of it."""

from typing import Literal

from lara_tui.domain.base import Frozen

Scheduler = Literal["none", "slurm", "pjm", "pbs", "ccc"]


class Queue(Frozen):
    name: str
    min_nodes: int = 1
    max_nodes: int | None = None
    max_walltime_s: int | None = None


class Machine(Frozen):
    format: Literal[1] = 1
    name: str
    description: str = ""
    scheduler: Scheduler
    host: str = ""
    """A destination for ssh, best an alias from the user's config. Empty: this computer."""
    ssh_config: str = ""
    """A file that ssh reads instead of the user's own config."""
    remote_dir: str = ""
    """Each attempt gets a folder under it."""
    python: str = "python3"
    setup: str = ""
    """Shell lines that put Python, PyBigDFT and `bigdft` in reach."""
    account: str = ""
    cores_per_node: int
    memory_per_node_mb: int
    """What jobs can use."""
    mpi_per_node: int = 1
    queues: tuple[Queue, ...] = ()
    launcher: str = ""
    """Starts `bigdft` on the job's ranks."""
    submit: str = ""
    status: str = ""
    cancel: str = ""
    """In `status` and `cancel`, `{job}` stands for the job's id."""
    poll_seconds: float = 30
    template: str
    sources: tuple[str, ...] = ()
    ever_run: bool = False


class ResourceRequest(Frozen):
    """What the user stated about where and how to run. None: not stated."""

    machine: str | None = None
    nodes: int | None = None
    ranks: int | None = None
    mpi_per_node: int | None = None
    threads: int | None = None
    memory_per_node_mb: int | None = None
    walltime_s: int | None = None
    queue: str | None = None
    account: str | None = None
    node_counts: tuple[int, ...] | None = None
    """The rows wanted in the sizing table."""
    separate_jobs: int | None = None
    """Send independent calculations as separate jobs, this many queued at most."""

    def amended(self, later: "ResourceRequest") -> "ResourceRequest":
        """Later statements win. What was said of one machine does not carry to another."""
        moved = self.machine is not None and later.machine not in (None, self.machine)
        kept = ResourceRequest(walltime_s=self.walltime_s) if moved else self
        if later.ranks is not None:
            kept = kept.replace(nodes=None, mpi_per_node=None)
        elif later.nodes is not None or later.mpi_per_node is not None:
            kept = kept.replace(ranks=None)
        return kept.replace(**{name: value for name, value in later if value is not None})


class Resources(Frozen):
    """What one job is given."""

    nodes: int
    mpi_per_node: int
    threads: int
    memory_per_node_mb: int
    walltime_s: int | None = None
    walltime_origin: Literal["stated", "estimated", "default"] = "default"
    queue: str = ""
    account: str = ""
    separate_jobs: int | None = None

    @property
    def ranks(self) -> int:
        return self.nodes * self.mpi_per_node
