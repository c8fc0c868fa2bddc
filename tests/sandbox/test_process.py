import sys
import threading
from pathlib import Path

import pytest

from lara_tui.domain.errors import Cancelled, LaraError
from lara_tui.domain.event import Watch
from lara_tui.sandbox.process import Child, Limits, run_process


def shell(script, **options):
    return run_process(["/bin/sh", "-c", script], options.pop("watch", Watch()), **options)


def wait_until_gone(pid):
    for _ in range(500):
        try:
            if Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z":
                return True
        except OSError:
            return True
        threading.Event().wait(0.01)
    return False


def test_gives_status_and_both_streams():
    finished = shell("echo out; echo err >&2; printf last; exit 3")
    assert (finished.status, finished.output, finished.stopped) == (3, "out\nerr\nlast\n", "")


def test_input_larger_than_a_pipe_does_not_block():
    text = "a line\n" * 50_000
    assert run_process(["cat"], Watch(), stdin=text.encode()).output == text


def test_stops_at_the_line_asked_for():
    finished = shell("echo a; echo b; sleep 100", on_line=lambda line: line == "b")
    assert (finished.output, finished.stopped) == ("a\nb\n", "asked")


def test_cancelling_ends_grandchildren_too():
    watch, pids = Watch(), []

    def cancel(line):
        pids.append(line)
        watch.cancel()

    with pytest.raises(Cancelled):
        shell("sleep 100 & echo $!; wait", watch=watch, on_line=cancel)
    assert wait_until_gone(pids[0])


def test_a_grandchild_that_keeps_the_pipe_open_is_not_waited_for():
    finished = shell("sleep 100 & echo $!")
    assert finished.status == 0
    assert wait_until_gone(finished.output.strip())


@pytest.mark.parametrize("script", ["sleep 100", "exec >&- 2>&-; sleep 100"])
def test_time_limit(script):
    assert shell(script, limits=Limits(seconds=0.2)).stopped == "time"


@pytest.mark.parametrize("script", ["yes", "cat /dev/zero"])
def test_output_limit(script):
    assert shell(script, limits=Limits(output_mb=0.2)).stopped == "output"


def test_file_size_limit(tmp_path):
    shell("cat /dev/zero > big", cwd=tmp_path, limits=Limits(file_mb=1))
    assert (tmp_path / "big").stat().st_size == 1024**2


def test_a_cap_above_the_inherited_one_still_starts():
    inner = (
        "from lara_tui.sandbox.process import *;"
        "print(run_process(['sh', '-c', 'ulimit -v'], Watch(), "
        "limits=Limits(memory_mb=9000)).output)"
    )
    outer = run_process([sys.executable, "-c", inner], Watch(), limits=Limits(memory_mb=1000))
    assert outer.output.split() == [str(1000 * 1024)]


def test_a_child_can_be_talked_to_in_turns():
    with Child(["cat"]) as child:
        for word in ("one", "two"):
            child.send(f"{word}\n".encode())
            assert next(child.lines(Watch())) == word


def test_a_missing_program_is_named():
    with pytest.raises(LaraError, match="no-such-program"):
        run_process(["no-such-program"], Watch())
