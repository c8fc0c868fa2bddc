"""Which build of llama.cpp runs the models.

conda-forge's uses no vector instructions beyond SSE3, and no GPU. Two upgrades, each kept in the
cache under a key for the hardware, are loaded over it.
"""

import hashlib
import json
import platform
import re
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from lara_tui import paths
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Noted, Progressed, Watch
from lara_tui.llm import conda, gguf_file, native, resources
from lara_tui.llm.worker import Worker

_TINY_MB = 300  # a smaller model would never win back the time spent compiling
_FORMAT = 1
_GPU_DEVICES = {"cuda": Path("/dev/nvidiactl"), "vulkan": Path("/dev/kfd")}
_RETRY = "Try again with: lara models optimise"


@dataclass(frozen=True)
class _Upgrade:
    title: str
    folder: Path
    make: Callable[[Path, Watch], None]
    in_force: Callable[[dict[str, Any]], bool]
    """Judges what llama.cpp says of itself."""

    @property
    def outcome(self) -> str | None:
        """None if it was never tried, empty if it works, else why it failed."""
        file = self.folder / "outcome.txt"
        return file.read_text(encoding="utf-8") if file.exists() else None

    def record(self, outcome: str) -> None:
        (self.folder / "outcome.txt").write_text(outcome, encoding="utf-8")


def llama_worker(title: str, trying: Path | None = None) -> Worker:
    """A worker with every upgrade that works on this machine, and the one in `trying`."""
    cpu, gpu = (u if u and (u.outcome == "" or u.folder == trying) else None for u in _upgrades())
    libraries = gpu.folder / "lib" if gpu else _installed_libraries()
    preload = [libraries / "libggml-base.so", cpu.folder / native.LIBRARY] if cpu else []
    environment = {"LARA_PRELOAD": json.dumps([str(library) for library in preload])}
    if gpu:
        environment["LLAMA_CPP_LIB_PATH"] = str(libraries)
    return Worker("lara_tui.llm.gguf_worker", title, environment)


def optimise_for(model: Path, watch: Watch) -> None:
    """Try, once for this hardware, the upgrades that a model of this size deserves."""
    if find_spec("llama_cpp") and gguf_file.size_mb(model) >= _TINY_MB:
        for upgrade in _upgrades():
            if upgrade and upgrade.outcome is None:
                _attempt(upgrade, watch)


def optimise(watch: Watch) -> dict[str, str]:
    """Make every upgrade that is not in force, even one that failed before. Returns the status."""
    resources.require_library("llama_cpp", "llama-cpp-python")
    for upgrade in filter(None, _upgrades()):
        if upgrade.outcome == "" and not _works(upgrade, watch):
            upgrade.record("It no longer loads.")
        if upgrade.outcome != "":
            _attempt(upgrade, watch)
    return runtime_status()


def runtime_status() -> dict[str, str]:
    """What is in force, as the loaded libraries report it."""
    try:
        resources.require_library("llama_cpp", "llama-cpp-python")
        build = _describe(Watch())
    except LaraError as error:
        return {"llama.cpp": str(error)}
    cpu, gpu = _upgrades()
    vectors = ", ".join(re.findall(r"\b((?:S+E|AVX|AMX|FMA|NEON|SVE)\w*) = 1", build["features"]))
    return {
        "llama.cpp": f"llama-cpp-python {version('llama-cpp-python')}",
        "vector instructions": (vectors or "none") + _advice(cpu, build),
        "gpu offload": ("on" if build["gpu"] else "off" if gpu else "no GPU found")
        + _advice(gpu, build),
        "threads": str(resources.threads()),
    }


def _advice(upgrade: _Upgrade | None, build: dict[str, Any]) -> str:
    if upgrade is None or upgrade.in_force(build):
        return ""
    if upgrade.outcome:
        return f" (generic build. {upgrade.outcome} {_RETRY})"
    return " (generic build until the first model is used, or lara models optimise)"


def _attempt(upgrade: _Upgrade, watch: Watch) -> None:
    try:
        upgrade.folder.mkdir(parents=True, exist_ok=True)
        if upgrade.in_force(_describe(watch)):  # as when pip has compiled it here
            return
        watch.emit(Noted(f"Setting up {upgrade.title} for models. This is done once."))
        upgrade.make(upgrade.folder, watch)
        if not upgrade.in_force(_describe(watch, upgrade.folder)):
            raise LaraError("llama.cpp does not use what was built.")
    except (LaraError, OSError) as error:
        reason = error.cause if isinstance(error, LaraError) else f"{error.strerror}."
        watch.emit(Noted(f"Models will run, slowly, without {upgrade.title}. {reason} {_RETRY}"))
        with suppress(OSError):
            upgrade.record(reason)
    else:
        upgrade.record("")


def _works(upgrade: _Upgrade, watch: Watch) -> bool:
    try:
        return upgrade.in_force(_describe(watch))
    except LaraError:
        return False


def _describe(watch: Watch, trying: Path | None = None) -> dict[str, Any]:
    with closing(llama_worker("llama.cpp", trying)) as worker:
        return dict(worker.ask({}, watch))


def _upgrades() -> tuple[_Upgrade | None, _Upgrade | None]:
    return _cpu_upgrade(), _gpu_upgrade()


def _cpu_upgrade() -> _Upgrade | None:
    flags = _cpu_flags()
    if "avx" not in flags:
        return None
    # A home can be shared between nodes whose processors and systems differ.
    key = hashlib.sha256(" ".join([*sorted(flags), *platform.libc_ver()]).encode()).hexdigest()
    return _Upgrade(
        "this processor's vector instructions",
        _folder(f"cpu-{key[:12]}"),
        native.build_backend,
        lambda build: "AVX = 1" in build["features"],
    )


def _gpu_upgrade() -> _Upgrade | None:
    kind = next((kind for kind, device in _GPU_DEVICES.items() if device.exists()), None)
    if kind is None:
        return None

    def install(folder: Path, watch: Watch) -> None:
        watch.emit(Progressed(f"Fetching llama.cpp's {kind} build from conda-forge"))
        conda.install([f"llama.cpp =={_conda_version()} *{kind}*"], folder, watch)

    return _Upgrade("GPU offload", _folder(kind), install, lambda build: build["gpu"])


def _cpu_flags() -> list[str]:
    match = re.search(r"^flags\s*:(.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return match[1].split() if match else []


def _conda_version() -> str:
    """The bindings work with one version of llama.cpp only."""
    for record in Path(sys.prefix, "conda-meta").glob("llama.cpp-*.json"):
        return record.name.split("-")[1]
    raise LaraError("pip built llama-cpp-python without GPU support; reinstall it with CMAKE_ARGS.")


def _installed_libraries() -> Path:
    spec = find_spec("llama_cpp")
    assert spec and spec.origin
    bundled = Path(spec.origin).with_name("lib")
    return bundled if bundled.is_dir() else Path(sys.prefix, "lib")


def _folder(name: str) -> Path:
    return paths.cache() / "runtime" / f"v{_FORMAT}-{version('llama-cpp-python')}-{name}"
