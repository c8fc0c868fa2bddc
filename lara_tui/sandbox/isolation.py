"""Running untrusted work inside bubblewrap, or with the caps alone where that cannot run."""

import os
import shutil
import site
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from lara_tui import paths
from lara_tui.domain.event import Watch
from lara_tui.sandbox.process import Finished, Limits, run_process

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/sys/devices/system")
_SETTINGS = ("ld.so.cache", "alternatives", "fonts", "localtime", "passwd", "group")
_PREFIX_PARTS = ("", "bin", "lib", "pyvenv.cfg")  # the parts serve where the prefix is the home
_INHERITED = ("LD_LIBRARY_PATH", "MKL_INTERFACE_LAYER")
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
_TMP_BYTES = 256 * 1024**2
_PACKAGE = Path(__file__).parents[1]


def isolation_in_force() -> tuple[bool, str]:
    """Whether work is contained, and what that means in words."""
    if problem := _problem_with(_bubblewrap()):
        return False, f"no sandbox ({problem}): only caps on time, memory and output"
    return True, "bubblewrap: no network, no access to your files, caps on time, memory and output"


def run_isolated(
    command: Sequence[str | Path],
    watch: Watch,
    *,
    folder: Path,
    limits: Limits,
    env: Mapping[str, str] = {},
    readable: Iterable[Path] = (),
    hidden: Iterable[Path] = (),
    stdin: bytes = b"",
    on_line: Callable[[str], bool | None] | None = None,
) -> Finished:
    """Run in `folder`, seeing only the system's programs, Python and `readable`, less `hidden`."""
    contained, _ = isolation_in_force()
    scratch = "/tmp" if contained else str(folder)
    environment = {
        **{name: os.environ[name] for name in _INHERITED if name in os.environ},
        **_ONE_THREAD,
        "PATH": os.defpath,
        "LANG": "C.UTF-8",
        "HOME": scratch,
        "TMPDIR": scratch,
        **env,
    }
    if contained:
        command = [_bubblewrap(), *_walls(folder, readable, hidden), "--", *command]
    return run_process(
        command, watch, cwd=folder, env=environment, limits=limits, stdin=stdin, on_line=on_line
    )


def python_folders() -> list[str]:
    """Where this interpreter finds LARA and the installed packages."""
    user = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
    return [str(_PACKAGE.parent), *user, *site.getsitepackages()]


def _bubblewrap() -> str:
    folders = [
        str(Path(sys.executable).parent),
        *os.get_exec_path(),
        str(paths.cache() / "bigdft" / "bin"),
    ]
    return shutil.which("bwrap", path=os.pathsep.join(folders)) or ""


@cache
def _problem_with(bubblewrap: str) -> str:
    if not bubblewrap:
        return "bubblewrap is not installed"
    command = [bubblewrap, *_walls(None, (), ()), "--", "/bin/sh", "-c", ":"]
    trial = run_process(command, Watch(), limits=Limits(seconds=60))
    if trial.status == 0:
        return ""
    return trial.output.strip().partition("\n")[0] or "bubblewrap does not start"


def _walls(folder: Path | None, readable: Iterable[Path], hidden: Iterable[Path]) -> list[str]:
    arguments = ["--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--new-session"]
    arguments += ["--proc", "/proc", "--dev", "/dev"]
    for scratch in ("/tmp", "/dev/shm"):
        arguments += ["--size", str(_TMP_BYTES), "--tmpfs", scratch]
    shown = _shown(readable)
    for path in shown:
        arguments += ["--ro-bind", str(path), str(path)]
    for file in {path.resolve() for path in hidden}:
        for path in shown:  # a file appears under each name of its folder, as in /bin and /usr/bin
            if file.is_relative_to(path.resolve()):
                arguments += ["--ro-bind", os.devnull, str(path / file.relative_to(path.resolve()))]
    if folder:
        arguments += ["--bind", str(folder), str(folder), "--chdir", str(folder)]
    return [*arguments, "--remount-ro", "/dev", "--remount-ro", "/"]


def _shown(readable: Iterable[Path]) -> list[Path]:
    """The outermost of the paths that are needed, never one that holds the user's own files."""
    needed = {
        *map(Path, _SYSTEM),
        *(Path("/etc", name) for name in _SETTINGS),
        *map(Path, python_folders()[1:]),
        *(Path(name) for name in os.environ.get("LD_LIBRARY_PATH", "").split(":") if name),
        *(Path(prefix, part) for prefix in (sys.prefix, sys.base_prefix) for part in _PREFIX_PARTS),
        _PACKAGE,
        *readable,
    }
    private = (Path.home().resolve(), paths.home().resolve())
    allowed = {
        path
        for path in needed
        if path.is_absolute()
        and path.exists()
        and not any(own.is_relative_to(path.resolve()) for own in private)
    }
    return sorted(path for path in allowed if allowed.isdisjoint(path.parents))
