"""LARA's inference speed against llama-bench on natively compiled kernels, on the same file.

The baseline's ggml libraries, which do all the arithmetic, are built by llama.cpp's own CMake
with GGML_NATIVE. That needs cmake and a compiler, and takes two minutes the first time.
"""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from benchmarks.report import show
from lara_tui import host, paths
from lara_tui.domain.event import Watch
from lara_tui.llm import native, resources, runtime
from lara_tui.llm.catalogue import entry_for
from lara_tui.llm.local import LocalModel
from tests.llm.small_model import small_gguf

ROUNDS = 5
WRITTEN = 64
TEXT = "The grid spacing and the radii of the grids set the accuracy of a wavelet basis. " * 26


def measure() -> list[tuple[str, float, str]]:
    runtime.optimise(Watch())
    file, libraries = small_gguf(), _native_libraries()
    ours, theirs = [], []
    with closing(LocalModel(file, entry_for(file))) as model:
        for number in range(ROUNDS):  # in turns, so that both meet the same load
            usage = _ask(model, f"{number}. {TEXT}")
            read, written = usage["read_tokens"], usage["written_tokens"]
            ours.append((read / usage["read_seconds"], written / usage["written_seconds"]))
            theirs.append(_llama_bench(file, libraries, read, written))
        again = _ask(model, f"{number}. {TEXT} Begin with water.")
    reading, writing = (max(r[i] for r in ours) / max(r[i] for r in theirs) for i in (0, 1))
    return [
        ("prompt tokens a second, LARA / native llama.cpp", reading, "at least 0.9"),
        ("generated tokens a second, LARA / native llama.cpp", writing, "at least 0.9"),
        (
            "time to read a prompt, known prefix / cold",
            again["read_seconds"] / usage["read_seconds"],
            "under 0.2",
        ),
    ]


def _ask(model: LocalModel, text: str) -> dict[str, float]:
    question = f"{text}\nWrite a long essay on the history of chemistry."
    model.complete([{"role": "user", "content": question}], Watch(), max_tokens=WRITTEN)
    return model.usage


def _llama_bench(file: Path, libraries: Path, read: int, written: int) -> tuple[float, float]:
    """Tokens a second for a prompt, and for a reply after a prompt of that length."""
    preload = ":".join(f"{libraries}/lib{name}.so" for name in ("ggml-base", "ggml-cpu", "ggml"))
    common = ["llama-bench", "-m", file, "-t", resources.threads(), "-r", 1, "-o", "json"]
    speeds = []
    for test in (["-p", read, "-n", 0], ["-p", 0, "-n", written, "-d", read]):
        output = subprocess.check_output(
            [str(word) for word in common + test], env={**os.environ, "LD_PRELOAD": preload}
        )
        (result,) = json.loads(output)
        assert result["backends"] == "CPU", "conda-forge's BLAS build was loaded instead"
        speeds.append(result["avg_ts"])
    return speeds[0], speeds[1]


def _native_libraries() -> Path:
    folder = paths.cache() / "benchmarks" / f"ggml-native-{version('llama-cpp-python')}"
    if not folder.exists():
        with tempfile.TemporaryDirectory() as scratch:
            source, build = native.fetch_source(Path(scratch), Watch()), Path(scratch, "build")
            options = ["-DCMAKE_BUILD_TYPE=Release", "-DGGML_NATIVE=ON", "-DLLAMA_BUILD_COMMON=OFF"]
            subprocess.run(
                ["cmake", source, "-B", build, *options], check=True, capture_output=True
            )
            command = ["cmake", "--build", build, "--target", "ggml", f"-j{host.usable_cores()}"]
            subprocess.run(command, check=True, capture_output=True)
            shutil.copytree(build / "bin", folder)
    return folder


if __name__ == "__main__":
    show(measure)
