"""The whole local path, with the real remotemanager and the real BigDFT."""

import math
import os
import signal
import sqlite3
import subprocess
from pathlib import Path

import pytest

from lara_tui.domain.errors import Cancelled, LaraError
from lara_tui.domain.event import LogWritten, Progressed, Watch
from lara_tui.domain.record import Record
from lara_tui.hpc.execution import tracker
from lara_tui.hpc.execution.bundle import payload_line
from lara_tui.hpc.execution.folder import JobFolder
from lara_tui.runtime.job.keys import input_key
from tests.hpc.execution.jobs import (
    GATED,
    energies,
    finish,
    h2,
    open_executor,
    run,
    start,
    submission,
    until,
)

SPAWNS = """
def workflow():
    import os, subprocess, time
    child = subprocess.Popen(["sleep", "600"], start_new_session=True)
    open("pids", "w").write(f"{os.getpid()} {child.pid}\\n")
    time.sleep(600)
"""


def alive(pid):
    status = Path(f"/proc/{pid}/stat")
    return status.exists() and status.read_text().rpartition(") ")[2][0] != "Z"


def pids_of(attempt):
    file = Path(attempt.folder, "work", "pids")
    return [int(pid) for pid in until(lambda: file.exists() and file.read_text().split())]


def test_h2_runs_from_a_home_with_spaces_and_shows_its_progress(tmp_path, monkeypatch):
    awkward = tmp_path / "my 'home' $(touch oops)"
    monkeypatch.setenv("LARA_HOME", str(awkward))
    executor = open_executor()
    monkeypatch.chdir(awkward)
    job = submission(**energies(("h2", {"posinp": h2()["posinp"]})))
    events = []
    attempt = executor.wait(start(executor, job).id, Watch(events.append))

    assert attempt.state == "done", attempt.message
    assert attempt.returned == [pytest.approx(-1.136333, abs=1e-6)]
    assert [(r.name, r.exit_code, r.reused) for r in attempt.runs] == [("h2", 0, False)]
    assert set(attempt.versions) == {"Python", "PyBigDFT", "BigDFT"}
    assert attempt.created <= attempt.started < attempt.ended
    script = Path(attempt.folder, "job.sh").read_text()
    assert script == job.job_script + payload_line(job.machine)
    progress = [e.message for e in events if isinstance(e, Progressed)]
    assert any("calculation 1 of 1, iteration" in text and "residue" in text for text in progress)
    log = attempt.runs[0].log
    streamed = [e.text for e in events if isinstance(e, LogWritten) and e.source == log]
    assert "\n".join(streamed).split() == executor.logs(attempt.id)[log].split()
    assert not list(tmp_path.rglob("oops"))


def test_a_second_attempt_reuses_only_what_converged_with_the_same_input():
    executor = open_executor()
    stuck = h2(1.6, itermax=1, nrepmax=1, gnrm_cv=1e-8)
    first = run(executor, submission(**energies(("a", h2()), ("a", stuck), then="1 / 0")))
    assert (first.state, first.reason) == ("failed", "workflow")
    assert "ZeroDivisionError" in first.message
    assert "Traceback" in executor.logs(first.id)["output.txt"]
    logs = [Path(first.folder, r.log).read_text() for r in first.runs]
    assert "infocode                       :  0" in logs[0]  # not lost to the name's second use
    assert "infocode                       :  1" in logs[1]  # not skipped for the first one's log

    calls = ("renamed", h2(itermax=200)), ("a", stuck), ("again", h2())
    second = run(executor, submission(**energies(*calls)), [first])
    assert second.state == "done", second.message
    assert [r.reused for r in second.runs] == [True, False, True]
    assert second.returned[0] == second.returned[2] != second.returned[1]
    assert second.folder != first.folder
    assert [Path(first.folder, r.log).read_text() for r in first.runs] == logs


def test_orbitals_saved_by_an_earlier_attempt_are_there_for_a_restart():
    executor, save = open_executor(), {"output": {"orbitals": "binary"}}
    first = run(executor, submission(**energies(("a", h2() | save))))
    second = run(executor, submission(**energies(("a", h2(inputpsiid=2)))), [first])
    assert [(r.exit_code, r.reused) for r in second.runs] == [(0, False)], second.message
    assert second.returned == pytest.approx(first.returned, abs=1e-3)


def test_a_refused_input_comes_back_with_its_exit_code_and_debug_file():
    executor = open_executor()
    attempt = run(executor, submission(**energies(("bad $(touch oops)", h2(ixc="PBEE")))))
    assert (attempt.state, attempt.runs[0].exit_code) == ("failed", 53)
    assert "code 53" in attempt.message
    assert "Additional Info" in executor.logs(attempt.id)["work/r/debug/bigdft-err-0.yaml"]
    assert not list(Path(attempt.folder).rglob("oops"))


def test_a_dry_run_cannot_pass_as_a_result_even_if_the_error_is_swallowed():
    code = f"""
        def workflow():
            from BigDFT.Calculators import SystemCalculator
            try:
                SystemCalculator(dry_run=True).run(input={h2()!r})
            except Exception:
                return 0.0
    """
    attempt = run(open_executor(), submission(code))
    assert attempt.state == "failed"
    assert "dry_run=True" in attempt.message


def test_top_level_code_imports_its_own_modules_and_reads_its_files():
    code = """
        import sys, helper
        if __name__ == "__main__":
            print(helper.VALUE, open("in put/odd\\n$(name).txt").read())
            sys.exit(0)
    """
    files = {"helper.py": b"VALUE = 7", "in put/odd\n$(name).txt": "é".encode()}
    executor = open_executor()
    attempt = run(executor, submission(code, record=Record(), files=files))
    assert attempt.state == "done", attempt.message
    assert executor.logs(attempt.id)["output.txt"] == "7 é\n"


def test_odd_return_values_become_plain_data():
    code = """
        def workflow():
            import numpy
            loop = []
            loop.append(loop)
            numbers = {1: numpy.eye(2), "f": numpy.float32(0.5), "inf": float("inf")}
            return {**numbers, "o": int, "l": loop}
    """
    executor = open_executor()
    run(executor, submission(code))
    returned = executor.attempts()[0].returned
    assert returned.pop("l")
    assert returned == {"1": [[1, 0], [0, 1]], "f": 0.5, "inf": math.inf, "o": "<class 'int'>"}


def test_cancel_ends_every_process_of_the_job():
    executor = open_executor()
    attempt = start(executor, submission(SPAWNS))
    pids = pids_of(attempt)
    watch = Watch(lambda _: watch.cancel())
    with pytest.raises(Cancelled):
        executor.wait(attempt.id, watch)
    assert all(map(alive, pids))
    attempt = open_executor().cancel(attempt.id, Watch())
    assert (attempt.state, attempt.reason) == ("cancelled", "cancelled")
    assert not any(map(alive, pids))


def test_a_job_that_was_killed_is_noticed_and_swept_up():
    executor = open_executor()
    attempt = start(executor, submission(SPAWNS))
    workflow, child = pids_of(attempt)
    os.kill(int(attempt.job_ids[0].partition("@")[0]), signal.SIGKILL)
    attempt = finish(executor, attempt)
    assert (attempt.state, attempt.reason) == ("failed", "lost")
    assert not alive(workflow) and not alive(child)


def test_a_stranger_who_has_the_jobs_pid_is_left_alone(lara_home):
    executor = open_executor()
    attempt = start(executor, submission("def workflow():\n    import os; os._exit(3)"))
    until(Path(attempt.folder, ".exit-code").exists)
    with subprocess.Popen(["sleep", "60"]) as stranger:
        with sqlite3.connect(lara_home / "history.db") as db:
            old, new = f'"{attempt.job_ids[0].partition("@")[0]}@', f'"{stranger.pid}@'
            db.execute("UPDATE attempts SET dispatch = replace(dispatch, ?, ?)", (old, new))
        assert executor.cancel(attempt.id, Watch()).finished
        assert stranger.poll() is None
        stranger.kill()


def test_a_stated_walltime_holds_on_this_computer_too():
    attempt = run(open_executor(), submission(GATED, walltime_s=1, walltime_origin="stated"))
    assert (attempt.state, attempt.reason) == ("failed", "walltime")


def test_escape_while_sending_leaves_nothing_that_could_start_later():
    executor = open_executor()
    watch = Watch(lambda event: "Sending" in event.message and watch.cancel())
    with pytest.raises(Cancelled):
        start(executor, submission(), watch=watch)
    (attempt,) = executor.attempts()
    assert (executor.refresh(attempt.id, Watch()).state, attempt.job_ids) == ("cancelled", ())


def test_an_attempt_found_unsent_much_later_is_withdrawn(monkeypatch):
    executor = open_executor()
    with monkeypatch.context() as crash, pytest.raises(ZeroDivisionError):
        crash.setattr(tracker, "launch", lambda *_: 1 / 0)
        start(executor, submission())
    monkeypatch.setattr(tracker, "APPROVAL_LIFE_S", 0)
    attempt = executor.refresh(executor.attempts()[0].id, Watch())
    assert (attempt.state, attempt.job_ids) == ("failed", ())
    assert "never reached the scheduler" in attempt.message
    job = submission()  # a launcher that was still on its way
    late = tracker.launch(job.machine, job.resources, attempt.folder, b"", Watch())
    assert late.state == "withdrawn"


def test_a_missing_bigdft_is_said_before_anything_is_recorded(tmp_path, monkeypatch):
    monkeypatch.setenv("BIGDFT_ROOT", str(tmp_path))
    executor = open_executor()
    with pytest.raises(LaraError) as error:
        start(executor, submission())
    assert error.value.code == "bigdft.missing"
    assert executor.attempts() == []


def test_a_changed_geometry_file_is_a_different_calculation():
    def study(bond):
        data = {"dft": h2()["dft"], "posinp": "h2.xyz"}
        xyz = f"2 atomic\nfree\nH 0 0 0\nH 0 0 {bond}\n".encode()
        return submission(**energies(("a", data)), files={"r/h2.xyz": xyz})

    executor = open_executor()
    first = run(executor, study(1.5))
    second = run(executor, study(1.6), [first])
    assert [r.reused for r in second.runs] == [False], second.message
    assert second.returned != first.returned


def test_running_out_of_mixing_or_geometry_steps_is_not_converged_though_infocode_is_0():
    mixing = {"iscf": 17, "itrpmax": 2, "norbsempty": 1, "tel": 0.001}
    geopt = {"method": "SQNM", "ncount_cluster_x": 2, "frac_fluct": 0.0}
    calls = (
        ("a", h2() | {"mix": mixing | {"rpnrm_cv": 1e-12}}),
        ("b", h2() | {"mix": mixing | {"rpnrm_cv": 0.01}}),
        ("c", h2(1.7) | {"geopt": geopt | {"forcemax": 1e-6}}),
        ("d", h2(1.7) | {"geopt": geopt | {"forcemax": 0.05}}),
    )
    attempt = run(open_executor(), submission(**energies(*calls)))
    runs = JobFolder(Path(attempt.folder)).runs
    assert [(r["exit_code"], r["converged"]) for r in runs] == [(0, False), (0, True)] * 2


def test_iteration_caps_do_not_change_a_calculation_but_turning_a_loop_on_does():
    def key(steps, method="SQNM"):
        return input_key({"geopt": {"method": method, "ncount_cluster_x": steps}}, [])

    assert key(1) != key(50) == key(150)
    assert key(50, "AB6MD") != key(150, "AB6MD")
    assert input_key({"dft": {"itermax": 9}}, []) == input_key({}, [])
