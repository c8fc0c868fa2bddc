"""The sandbox itself, with plain Python inside: no policy check or interception is in the way."""

import socket
import sys

import pytest

from lara_tui.domain.event import Watch
from lara_tui.sandbox import isolation
from lara_tui.sandbox.isolation import isolation_in_force, run_isolated
from lara_tui.sandbox.process import Limits

contained = pytest.mark.skipif(not isolation_in_force()[0], reason="bubblewrap cannot run here")
LIMITS = Limits(seconds=120, cpu_seconds=1, memory_mb=500, output_mb=1)


@pytest.fixture
def python(tmp_path):
    folder = tmp_path / "study"
    folder.mkdir()

    def run(code, **options):
        command = [sys.executable, "-I", "-S", "-c", code]
        return run_isolated(command, Watch(), folder=folder, limits=LIMITS, **options)

    return run


@pytest.fixture(params=["as installed", "blocked"])
def either_way(request, tmp_path, monkeypatch):
    if request.param == "blocked":
        blocked = tmp_path / "bwrap"
        blocked.write_text("#!/bin/sh\necho 'bwrap: No permissions to create a namespace'; exit 1")
        blocked.chmod(0o755)
        monkeypatch.setattr(isolation, "_bubblewrap", lambda: str(blocked))
        assert isolation_in_force()[0] is False
        assert "No permissions" in isolation_in_force()[1]


def test_caps_hold_with_or_without_bubblewrap(python, either_way):
    endless = python("while True: pass")
    assert endless.status != 0 and endless.stopped != "time"
    assert "MemoryError" in python("bytearray(10**9)").output
    assert python("while True: print('x' * 1000)").stopped == "output"


def test_the_environment_is_allow_listed(python, either_way, monkeypatch):
    monkeypatch.setenv("MY_TOKEN", "made-up")
    seen = python("import os; print(dict(os.environ))", env={"WANTED": "yes"}).output
    assert "WANTED" in seen and "MY_TOKEN" not in seen


@contained
def test_only_the_folder_can_be_written(python, tmp_path):
    python("open('inside', 'w'); open('../outside', 'w')")
    assert (tmp_path / "study" / "inside").exists()
    assert not (tmp_path / "outside").exists()


@contained
def test_what_is_readable_cannot_be_changed(python, tmp_path):
    shown = tmp_path / "shown"
    shown.write_text("as it was")
    code = f"print(open({str(shown)!r}).read()); open({str(shown)!r}, 'w')"
    output = python(code, readable=[shown]).output
    assert "as it was" in output and "Read-only" in output


@contained
def test_the_home_stays_unreadable_even_when_asked_for(python, tmp_path, monkeypatch):
    home = tmp_path / "home"
    home.mkdir()
    (home / "notes").write_text("private")
    monkeypatch.setenv("HOME", str(home))
    assert "FileNotFoundError" in python(f"open({str(home / 'notes')!r})", readable=[home]).output


@contained
def test_a_server_on_loopback_cannot_be_reached(python):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        finished = python(f"import socket; socket.create_connection({server.getsockname()})")
        assert "ConnectionRefusedError" in finished.output
        with pytest.raises(BlockingIOError):
            server.accept()


@contained
def test_a_hidden_program_cannot_start(python, tmp_path):
    program = tmp_path / "bin" / "program"
    program.parent.mkdir()
    program.write_text("#!/bin/sh\necho started")
    program.chmod(0o755)
    code = f"import os; os.system({str(program)!r})"
    assert "started" in python(code, readable=[program.parent]).output
    assert "started" not in python(code, readable=[program.parent], hidden=[program]).output
