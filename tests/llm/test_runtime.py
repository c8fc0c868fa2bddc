"""When the upgrades are tried. Compiling takes a minute, so benchmarks/inference.py does that."""

import pytest
from rattler import MatchSpec

from lara_tui.domain.errors import Cancelled, LaraError
from lara_tui.domain.event import Watch
from lara_tui.llm import conda, native, runtime

pytestmark = pytest.mark.usefixtures("cache")


@pytest.fixture
def large(tmp_path):
    with (tmp_path / "large.gguf").open("wb") as file:
        file.truncate(400 * 1024**2)
    return tmp_path / "large.gguf"


@pytest.fixture(autouse=True)
def builds(monkeypatch):
    """The folders that a build was started in, on a machine with AVX, no GPU and no network."""
    started = []

    def offline(folder, watch):
        started.append(folder)
        watch.check()
        raise LaraError("pip failed: no network.")

    monkeypatch.setattr(native, "build_backend", offline)
    monkeypatch.setattr(runtime, "_cpu_flags", lambda: ["avx", "avx2"])
    monkeypatch.setattr(runtime, "_GPU_DEVICES", {})
    return started


def test_a_tiny_model_is_not_worth_a_build(gguf, builds):
    runtime.optimise_for(gguf, Watch())
    assert builds == []


def test_a_failure_is_told_and_repeated_only_on_request(large, builds):
    events = []
    for _ in range(2):
        runtime.optimise_for(large, Watch(events.append))
    assert len(builds) == 1
    assert "no network" in events[-1].message
    status = runtime.optimise(Watch())
    assert len(builds) == 2
    assert status["vector instructions"].startswith("SSE3 (generic build. pip failed: no network.")


def test_cancelling_is_no_failure_and_each_processor_has_its_own_build(large, builds, monkeypatch):
    watch = Watch(lambda event: watch.cancel())
    with pytest.raises(Cancelled):
        runtime.optimise_for(large, watch)
    runtime.optimise_for(large, Watch())
    monkeypatch.setattr(runtime, "_cpu_flags", lambda: ["avx", "avx2", "avx512f"])
    runtime.optimise_for(large, Watch())
    assert builds[0] == builds[1] != builds[2]


def test_a_backend_that_does_not_load_is_left_out(monkeypatch):
    def spoilt(folder, watch):
        (folder / native.LIBRARY).write_text("not a library")

    monkeypatch.setattr(native, "build_backend", spoilt)
    status = runtime.optimise(Watch())["vector instructions"]
    assert status.startswith("SSE3 (generic build.")
    assert native.LIBRARY in status


def test_a_gpu_gets_the_matching_build_and_is_not_claimed_unless_used(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(runtime, "_cpu_flags", list)
    monkeypatch.setattr(runtime, "_GPU_DEVICES", {"cuda": tmp_path})
    monkeypatch.setattr(conda, "install", lambda specs, prefix, watch: asked.extend(specs))
    status = runtime.optimise(Watch())
    (spec,) = (MatchSpec(text, strict=True) for text in asked)
    assert (spec.version, spec.build) == (f"=={runtime._conda_version()}", "*cuda*")
    assert status["gpu offload"].startswith("off (generic build.")
