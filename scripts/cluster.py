"""usage: scripts/test-cluster COMMAND...

Starts Slurm and sshd on loopback with throw-away keys, adds the machine `testcluster` to
LARA_HOME (a scratch one if it is not set), runs COMMAND, and stops all that it started.
COMMAND can use squeue and scancel, and `scripts/test-cluster --sshd stop` or `--sshd start`.
"""

import getpass
import os
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import tomli_w

from lara_tui.bigdft.locate import QUICK_START, bigdft_executable

CANNOT_START = 77
SEARCH_PATH = f"/usr/sbin:/usr/bin:{os.environ['PATH']}"  # not the sshd that came with Open MPI
PROGRAMS = ("munged", "slurmctld", "slurmd", "sbatch", "sshd", "ssh", "ssh-keygen")

SLURM_CONF = """\
ClusterName=test
SlurmctldHost=localhost({address})
SlurmctldPort={controller_port}
SlurmdPort={node_port}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser={user}
SlurmdUser={user}
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
SlurmctldLogFile={folder}/slurmctld.log
SlurmdLogFile={folder}/slurmd.log
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SchedulerParameters=batch_sched_delay=0,sched_interval=1
DefMemPerCPU=500
JobAcctGatherType=jobacct_gather/linux
JobAcctGatherFrequency=2
JobAcctGatherParams=OverMemoryKill
SlurmdParameters=config_overrides
EnforcePartLimits=ALL
MessageTimeout=30
KillWait=5
MinJobAge=3600
ReturnToService=2
NodeName=localhost NodeAddr={address} CPUs=8 RealMemory=16000
PartitionName=debug Nodes=localhost Default=YES MaxTime=30 State=UP
"""

SSHD_CONFIG = """\
ListenAddress 127.0.0.1:{ssh_port}
HostKey {folder}/host_key
PidFile {folder}/sshd.pid
AuthorizedKeysFile {folder}/user_key.pub
StrictModes no
UsePAM no
PasswordAuthentication no
KbdInteractiveAuthentication no
PermitRootLogin prohibit-password
SetEnv SLURM_CONF={folder}/slurm.conf HOME={folder}/home
"""

SSH_CONFIG = """\
Host testcluster
    HostName 127.0.0.1
    Port {ssh_port}
    User {user}
    IdentityFile {folder}/user_key
    IdentitiesOnly yes
    IdentityAgent none
    HostKeyAlias testcluster
    UserKnownHostsFile {folder}/known_hosts
"""

TEMPLATE = """\
#!/bin/bash
#SBATCH --nodes=#NODES#
#SBATCH --ntasks-per-node=#MPI#
#SBATCH --cpus-per-task=#OMP#
#SBATCH --mem=#MEMORY#M
#SBATCH --time=#TIME:format=time#
#SBATCH --partition=#QUEUE:optional=True#
#SBATCH --account=#ACCOUNT:optional=True#
"""


class CannotStart(Exception):
    """Says why this computer cannot hold the cluster."""


class Cluster:
    """All of its state is in its folder, so that any process can stop and start its sshd."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.environment = {"SLURM_CONF": f"{folder}/slurm.conf", "LARA_TEST_CLUSTER": str(folder)}

    def start(self) -> None:
        if missing := [name for name in PROGRAMS if not shutil.which(name, path=SEARCH_PATH)]:
            raise CannotStart(f"{', '.join(missing)} not installed (.ci/run names the packages)")
        if not _slurm_can_resolve():
            raise CannotStart("Slurm needs a second IPv4 address: run under scripts/test-cluster")
        # Slurm listens on the address of the host's name, so that must be a loopback one.
        address, rename = _own_address(), []
        if not address.startswith("127."):
            address = "127.0.0.1"
            rename = ["unshare", "--uts", "sh", "-c", 'hostname localhost && exec "$@"', "sh"]
        self._configure(address)
        folder = self.folder
        files = (f"--{kind}-file={folder}/munged.{kind}" for kind in ("key", "pid", "log", "seed"))
        self.run("munged", "--force", f"--socket={folder}/munge.socket", *files)
        self.run(*rename, "slurmctld", "-f", f"{folder}/slurm.conf")
        self.run(*rename, "slurmd", "-N", "localhost", "-f", f"{folder}/slurm.conf")
        self.start_sshd()
        if not _eventually(lambda: self.run("sinfo", "-h", "-o", "%T").strip() == "idle"):
            raise CannotStart(f"the node is not idle: {(folder / 'slurmd.log').read_text()[-500:]}")
        self.run("ssh", "-F", f"{folder}/ssh_config", "-oBatchMode=yes", "testcluster", "true")

    def stop(self) -> None:
        self.stop_sshd()
        if self._pid("slurmctld") and self._pid("slurmd"):
            with suppress(CannotStart):
                self.run("scancel", "--partition=debug")
                _eventually(lambda: not self.run("squeue", "-h"))
        for daemon in ("slurmd", "slurmctld", "munged"):
            self._end(daemon)

    def start_sshd(self) -> None:
        if os.getuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)  # its fixed, empty folder for dropping rights
        if not self._pid("sshd"):
            self.run("sshd", "-f", f"{self.folder}/sshd_config")
        if not _eventually(lambda: bool(self._pid("sshd"))):
            raise CannotStart("sshd stopped as soon as it started")

    def stop_sshd(self) -> None:
        """Open connections drop as well, as when the network goes."""
        self._end("sshd")

    def add_machine(self, home: Path) -> Path:
        variables = {
            **QUICK_START,
            "MKL_INTERFACE_LAYER": os.environ.get("MKL_INTERFACE_LAYER", "LP64,GNU"),
            "OMPI_MCA_oob_tcp_if_include": "lo",
            # The node may claim more cores than this computer has, so waiting must not spin.
            "OMPI_MCA_mpi_yield_when_idle": "1",
            "OMP_WAIT_POLICY": "passive",
        }
        setup = [f"export PATH={shlex.quote(str(bigdft_executable().parent))}:$PATH"]
        setup += [f"export {name}={value}" for name, value in variables.items()]
        profile = {
            "format": 1,
            "name": "testcluster",
            "description": "A one-node Slurm on loopback, for tests",
            "scheduler": "slurm",
            "host": "testcluster",
            "ssh_config": f"{self.folder}/ssh_config",
            "remote_dir": "~/lara jobs",
            "python": sys.executable,
            "setup": "\n".join(setup),
            "cores_per_node": 4,
            "memory_per_node_mb": 4000,
            "mpi_per_node": 2,
            "max_nodes": 1,
            "queues": [{"name": "debug", "max_walltime_s": 1800}],
            "default_walltime_s": 1800,
            "launcher": "mpirun --allow-run-as-root --oversubscribe --bind-to none -np #RANKS#",
            "poll_seconds": 1,
            "template": TEMPLATE,
            "ever_run": True,
        }
        file = home / "machines" / "testcluster.toml"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(tomli_w.dumps(profile, multiline_strings=True), encoding="utf-8")
        return file

    def run(self, program: str, *arguments: str) -> str:
        """Output goes through a file, because a daemon would hold a pipe open."""
        with tempfile.TemporaryFile("w+") as output:
            code = subprocess.call(
                [shutil.which(program, path=SEARCH_PATH) or program, *arguments],
                env={"PATH": SEARCH_PATH, **self.environment},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
            output.seek(0)
            if code:
                raise CannotStart(f"{program} failed: {output.read().strip()}")
            return output.read()

    def _configure(self, address: str) -> None:
        folder = self.folder
        for name in ("state", "spool", "home"):
            (folder / name).mkdir()
        with ExitStack() as held:
            ports = {
                name: held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
                for name in ("controller_port", "node_port", "ssh_port")
            }
        values = {"folder": folder, "address": address, "user": getpass.getuser(), **ports}
        files = {"slurm.conf": SLURM_CONF, "sshd_config": SSHD_CONFIG, "ssh_config": SSH_CONFIG}
        for name, text in files.items():
            (folder / name).write_text(text.format(**values))
        (folder / "munged.key").touch(mode=0o600)
        (folder / "munged.key").write_bytes(os.urandom(128))
        for key in ("host_key", "user_key"):
            self.run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", f"{folder}/{key}")
        (folder / "known_hosts").write_text(f"testcluster {(folder / 'host_key.pub').read_text()}")

    def _pid(self, daemon: str) -> int | None:
        """Only if that process is still this cluster's."""
        with suppress(OSError, ValueError):
            pid = int((self.folder / f"{daemon}.pid").read_text())
            if str(self.folder) in _command_line(pid):
                return pid
        return None

    def _end(self, daemon: str) -> None:
        if pid := self._pid(daemon):
            os.kill(pid, signal.SIGSTOP)  # no new children while they are listed
            for member in (pid, *_children(pid)):
                with suppress(ProcessLookupError):
                    os.kill(member, signal.SIGKILL)
            _eventually(lambda: not self._pid(daemon))


@contextmanager
def running_cluster() -> Iterator[Cluster]:
    # In /tmp, because socket paths must be short and Slurm's paths cannot hold spaces.
    with tempfile.TemporaryDirectory(prefix="lara-cluster-", dir="/tmp") as folder:
        cluster = Cluster(Path(folder))
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()


def _eventually(condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


def _command_line(pid: int) -> str:
    return Path(f"/proc/{pid}/cmdline").read_text(errors="replace")


def _children(parent: int) -> Iterator[int]:
    """Those that are the same program: sshd's connections, but not the commands they run."""
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            name, _, fields = stat.read_text().partition("(")[2].rpartition(") ")
            if name.startswith("sshd") and int(fields.split()[1]) == parent:
                yield from _children(int(stat.parent.name))
                yield int(stat.parent.name)


def _own_address() -> str:
    with suppress(OSError):
        return socket.gethostbyname(socket.gethostname())
    return ""


def _slurm_can_resolve() -> bool:
    """Slurm looks addresses up in a way that fails where 127.0.0.1 is the only one."""
    with suppress(OSError):
        return bool(socket.getaddrinfo("127.0.0.1", 1, socket.AF_INET, flags=socket.AI_ADDRCONFIG))
    return False


def run_beside_cluster(command: list[str]) -> int:
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    with running_cluster() as cluster:
        home = Path(os.environ.get("LARA_HOME") or cluster.folder / "lara").expanduser().absolute()
        profile = cluster.add_machine(home)
        try:
            environment = {**os.environ, **cluster.environment, "LARA_HOME": str(home)}
            code = subprocess.call(command, env=environment)
        finally:
            profile.unlink(missing_ok=True)
    return 128 - code if code < 0 else code


def main(arguments: list[str]) -> int:
    match arguments:
        case ["--sshd", "start" | "stop" as action] if "LARA_TEST_CLUSTER" in os.environ:
            cluster = Cluster(Path(os.environ["LARA_TEST_CLUSTER"]))
            (cluster.start_sshd if action == "start" else cluster.stop_sshd)()
            return 0
        case [program, *_] if not program.startswith("-"):
            if not _slurm_can_resolve():
                enter = 'ip link set lo up && ip address add 127.0.0.2/8 dev lo && exec "$@"'
                again = ["sh", "-c", enter, "sh", sys.executable, __file__, *arguments]
                os.execvp("unshare", ["unshare", "--net", *again])
            return run_beside_cluster(arguments)
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except CannotStart as error:
        print(f"The test cluster cannot start here: {error}", file=sys.stderr)
        sys.exit(CANNOT_START)
    except OSError as error:
        print(f"test-cluster: {error}", file=sys.stderr)
        sys.exit(127)
    except KeyboardInterrupt:
        sys.exit(130)
