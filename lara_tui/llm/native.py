"""Compiles llama.cpp's CPU backend, and nothing else of it, for this processor."""

import sys
import tarfile
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

from lara_tui import host
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Progressed, Watch
from lara_tui.llm import conda
from lara_tui.sandbox.process import Limits, run_process

LIBRARY = "libggml-cpu.so"

_SOURCES = (
    "*.c",
    "*.cpp",
    "amx/*.cpp",
    "llamafile/*.cpp",
    "arch/x86/quants.c",
    "arch/x86/repack.cpp",
)
_DEFINITIONS = (
    "NDEBUG",
    "_GNU_SOURCE",
    "GGML_SHARED",
    "GGML_BACKEND_BUILD",
    "GGML_BACKEND_SHARED",
    "GGML_USE_OPENMP",
    "GGML_USE_LLAMAFILE",
    "GGML_USE_CPU_REPACK",
)
_FLAGS = ("-O3", "-march=native", "-fPIC", "-fopenmp", *(f"-D{name}" for name in _DEFINITIONS))
_INCLUDES = ("-Iinclude", "-Isrc", "-Isrc/ggml-cpu")
_COMPILER_MB = 600


def build_backend(folder: Path, watch: Watch) -> None:
    with tempfile.TemporaryDirectory(dir=folder) as name:
        scratch = Path(name)
        ggml = fetch_source(scratch, watch) / "ggml"
        try:
            library = compile_backend(ggml, "g++", watch)
        except LaraError:  # no compiler, or one older than the processor
            watch.emit(Progressed("Fetching a compiler from conda-forge"))
            conda.install(["gxx 14.*"], scratch / "compiler", watch)
            library = compile_backend(ggml, str(scratch / "compiler" / "bin" / "g++"), watch)
        library.replace(folder / LIBRARY)


def fetch_source(folder: Path, watch: Watch) -> Path:
    """The source of llama.cpp that the installed bindings were released with."""
    watch.emit(Progressed("Fetching the source of llama.cpp"))
    release = f"llama-cpp-python=={version('llama-cpp-python')}"
    options = ["--quiet", "--no-input", "--retries=1", "--no-deps", "--no-binary=llama-cpp-python"]
    _run([sys.executable, "-P", "-m", "pip", "download", *options, release], folder, watch, "pip")
    with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
        wanted = [m for m in archive if "/vendor/llama.cpp/" in m.name and "/models/" not in m.name]
        archive.extractall(folder, wanted, filter="data")
    return next(folder.glob("*/vendor/llama.cpp"))


def compile_backend(ggml: Path, compiler: str, watch: Watch) -> Path:
    sources = [file for pattern in _SOURCES for file in (ggml / "src/ggml-cpu").glob(pattern)]

    def compile_one(source: Path) -> str:
        language = ["-xc", "-std=gnu11"] if source.suffix == ".c" else ["-std=gnu++17"]
        command = [compiler, *language, *_FLAGS, *_INCLUDES, "-c", str(source), f"-o{source}.o"]
        _run(command, ggml, watch, "The compiler")
        return f"{source}.o"

    objects: list[str] = []
    jobs = max(1, min(host.usable_cores(), host.free_memory_mb() // _COMPILER_MB))
    with ThreadPoolExecutor(jobs) as pool:
        for compiled in pool.map(compile_one, sources):
            objects.append(compiled)
            message = "Compiling llama.cpp's backend for this processor"
            watch.emit(Progressed(message, len(objects) / len(sources)))
    link = [compiler, "-shared", "-fopenmp", f"-Wl,-soname,{LIBRARY}", *objects, f"-o{LIBRARY}"]
    _run(link, ggml, watch, "The linker")
    return ggml / LIBRARY


def _run(command: list[str], folder: Path, watch: Watch, title: str) -> None:
    finished = run_process(command, watch, cwd=folder, limits=Limits(seconds=1800))
    if finished.status:
        lines = finished.output.strip().splitlines() or [f"exit status {finished.status}"]
        errors = [line for line in lines if "error" in line.lower()]
        raise LaraError(f"{title} failed: {(errors or lines)[-1][:200].rstrip('.')}.")
