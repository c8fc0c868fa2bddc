"""Running shell scripts on a machine and copying files back, over ssh or without it."""

import os
import re
import shlex
import shutil
import stat
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Watch
from lara_tui.domain.machine import Machine
from lara_tui.paths import expanded
from lara_tui.sandbox.process import Finished, Limits, run_process

_SSH_FAILED = 255
_FILES_VANISHED = 24
_SCRIPT_LIMITS = Limits(seconds=300, output_mb=50)
_LEFT_ON_THE_MACHINE = (
    *("wavefunction*", "virtuals*", "minBasis*", "atomic_orbitals*"),
    *("__pycache__", "*.draft"),
)
_BEGIN = "--- lara ---"
_PROXY_CLOSED = "Connection closed by UNKNOWN"


@dataclass(frozen=True)
class Reply:
    exit_code: int
    output: str


def run_script(machine: Machine, script: str, watch: Watch, *, login: bool = True) -> Reply:
    """Run bash lines. A login shell finds the site's commands and variables, but starts slowly."""
    # The markers tell the script's output and exit code from banners and from ssh's own.
    wrapped = (
        f"echo; echo '{_BEGIN}'; (\n{script}\n) </dev/null 2>&1; printf '\\n{_BEGIN} %s\\n' $?"
    )
    command = ["bash"]
    if machine.host:
        command = [*ssh_command(machine), machine.host, "bash -l" if login else "bash"]
    finished = run_process(command, watch, stdin=f"{wrapped}\n".encode(), limits=_SCRIPT_LIMITS)
    if reply := re.search(rf"^{_BEGIN}\n(.*)\n{_BEGIN} (\d+)$", finished.output, re.S | re.M):
        return Reply(int(reply[2]), reply[1].strip())
    if _PROXY_CLOSED in finished.output:  # ControlPersist discards what the jump host said
        again = [*ssh_command(machine, persist="no"), machine.host, "true"]
        explained = run_process(again, watch, limits=_SCRIPT_LIMITS)
        finished = explained if explained.status else finished
    raise failure(machine, finished)


def section(name: str, lines: str) -> str:
    """Lines of a longer script, whose output and exit code `sections` finds again."""
    return f"printf '\\n<{name}>\\n'; (\n{lines}\n); printf '\\n</{name} %s>\\n' $?"


def sections(output: str) -> dict[str, Reply]:
    found = re.findall(r"^<(\w+)>\n(.*?)^</\1 (\d+)>", output, re.DOTALL | re.MULTILINE)
    return {name: Reply(int(code), text.strip()) for name, text, code in found}


def run_each(machine: Machine, scripts: Iterable[str], watch: Watch) -> list[Reply]:
    """Several scripts through one connection."""
    parts = [section(str(number), script) for number, script in enumerate(scripts)]
    output = run_script(machine, "\n".join(parts), watch).output if parts else ""
    replies = sections(output)
    return [replies.get(str(number), Reply(1, "no answer")) for number in range(len(parts))]


def fetch(machine: Machine, parent: str, names: Sequence[str], local: Path, watch: Watch) -> None:
    """Bring what is new in these folders of `parent`, less orbitals and very large files."""
    command = ["rsync", "--recursive", "--times", "--timeout=120", "--max-size=200m", "--quiet"]
    command += [f"--include=/{name}/" for name in names] + ["--exclude=/*"]
    command += [f"--exclude={pattern}" for pattern in _LEFT_ON_THE_MACHINE]
    if machine.host:
        folder = shlex.quote(parent)
        # rsync has its own quoting, in which a doubled quote stands for one.
        ssh = " ".join("'" + word.replace("'", "''") + "'" for word in ssh_command(machine))
        enter = f"mkdir -p {folder} && cd {folder} && rsync"
        command += [f"--rsh={ssh}", f"--rsync-path={enter}", f"{machine.host}:./"]
    else:
        Path(parent).mkdir(parents=True, exist_ok=True)
        command.append(f"{parent}/")
    finished = run_process([*command, f"{local}/"], watch)
    if finished.status not in (0, _FILES_VANISHED):
        raise failure(machine, finished)


def ssh_command(machine: Machine, persist: str = "10m") -> list[str]:
    """ssh that never prompts, up to but not including the destination."""
    return _ssh(machine, "BatchMode=yes", "StrictHostKeyChecking=yes", f"ControlPersist={persist}")


def login_command(machine: Machine) -> list[str]:
    """For the user's terminal: asks what the machine wants, and leaves a connection to share."""
    ssh = _ssh(machine, "BatchMode=no", "StrictHostKeyChecking=ask", "ControlPersist=8h")
    return [*ssh, machine.host, "true"]


def is_logged_in(machine: Machine, watch: Watch) -> bool:
    """Whether a shared connection is open. The machine is not contacted."""
    command = [*ssh_command(machine), "-O", "check", machine.host]
    return run_process(command, watch, limits=_SCRIPT_LIMITS).status == 0


def shell_path(path: str) -> str:
    """One shell word in which a leading `~` and `$VARIABLES` expand, and all else is text."""
    pieces = re.split(r"\$(\{[A-Za-z_]\w*\}|[A-Za-z_]\w*)", re.sub(r"^~(?=/|$)", "${HOME}", path))
    return "".join(
        f'"${{{piece.strip("{}")}:?is not set}}"' if index % 2 else shlex.quote(piece)
        for index, piece in enumerate(pieces)
        if piece
    )


def failure(machine: Machine, finished: Finished) -> LaraError:
    """Why a command on the machine, or a copy from it, did not come to an end."""
    lines = [line for line in finished.output.splitlines() if line.strip() not in ("", _BEGIN)]
    said = " ".join(lines[-4:]) or "no answer"
    if "REMOTE HOST IDENTIFICATION HAS CHANGED" in finished.output:
        return LaraError(
            f"The host key of {machine.host} has changed.",
            "Check the new key with the site before you replace it in known_hosts.",
            code="ssh.host-key",
        )
    if re.search(r"Permission denied \(|Host key verification failed", finished.output):
        return LaraError(
            f"{machine.host} needs you to log in, or to confirm its host key ({said}).",
            f"Log in once, and LARA shares that connection: {shlex.join(login_command(machine))}",
            code="ssh.login-needed",
        )
    dropped = finished.status == _SSH_FAILED or finished.stopped or "connection unexp" in said
    if machine.host and dropped:
        return LaraError(
            f"{machine.host} cannot be reached ({said}).",
            "Check the network, and that plain ssh to it works.",
            code="ssh.unreachable",
        )
    return LaraError(f"A command on {machine.name} failed: {said}", code="machine.command-failed")


def _ssh(machine: Machine, *options: str) -> list[str]:
    if not re.fullmatch(r"\w[\w.@-]*", machine.host):
        raise LaraError(
            f"{machine.host!r} is not an ssh destination.",
            "Give a host, user@host, or an alias from your ssh config.",
            code="ssh.bad-host",
        )
    config = ("-F", str(expanded(machine.ssh_config))) if machine.ssh_config else ()
    ssh = (_users_ssh(), *config)
    options += ("ControlMaster=auto", "ConnectTimeout=30", "ServerAliveInterval=15")
    if not _shares_connections(ssh, machine.host):
        options += (f"ControlPath={_socket_folder()}/%C",)
    return [*ssh, "-T", *(f"-o{option}" for option in options)]


def _users_ssh() -> str:
    """Open MPI brings an ssh into LARA's environment, which ignores the site's /etc/ssh."""
    own = Path(sys.prefix, "bin")
    folders = sorted(os.get_exec_path(), key=lambda folder: Path(folder) == own)
    return shutil.which("ssh", path=os.pathsep.join(folders)) or "ssh"


@cache
def _shares_connections(ssh: tuple[str, ...], host: str) -> bool:
    """Whether the user's config has its own ControlPath, where a login may already be open."""
    settings = run_process([*ssh, "-G", host], Watch(), limits=_SCRIPT_LIMITS).output
    return bool(re.search(r"^controlpath (?!none$)", settings, re.MULTILINE))


def _socket_folder() -> Path:
    """Not in LARA's home: a socket's path must be short, and off network file systems."""
    folder = Path(f"/tmp/lara-ssh-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    found = folder.lstat()
    if found.st_uid != os.getuid() or found.st_mode & (stat.S_IRWXG | stat.S_IRWXO):
        raise LaraError(
            f"{folder} is not private to you, so no ssh connection can be kept in it.",
            "Remove it, or set ControlPath in your ssh config.",
            code="ssh.socket-folder",
        )
    return folder
