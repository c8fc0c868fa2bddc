"""Jobs on a real Slurm, through real ssh. Each must end in its true state, as exactly one job."""

import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pexpect
import pytest

from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Watch
from lara_tui.hpc.execution.bundle import payload_line
from lara_tui.hpc.execution.connection import login_command
from lara_tui.hpc.execution.preflight import preflight
from lara_tui.hpc.profiles.machines import machine_named
from tests.hpc.execution.jobs import (
    GATED,
    energies,
    finish,
    h2,
    open_executor,
    reach,
    run,
    start,
    submission,
    until,
)
from tests.hpc.execution.on_cluster import (
    FORGETFUL,
    ROOT,
    app,
    assert_one_job,
    held_until_go,
    remote_folder,
    slurm_jobs,
    submitting_with,
)

pytestmark = pytest.mark.xdist_group("cluster")


@pytest.fixture(scope="module", autouse=True)
def overrunning(cluster, tmp_path_factory):
    """Started first and looked at last, because Slurm's shortest limit is a minute."""
    home = tmp_path_factory.mktemp("overrunning")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LARA_HOME", str(home))
        cluster.add_machine(home)
        usual = machine_named("testcluster")
        for study, machine in (("a", usual), ("b", usual.replace(status=FORGETFUL))):
            code = f"# study {study}\n{GATED}"
            start(open_executor(), submission(code, machine=machine, study=study, walltime_s=60))
    return home


def test_h2_on_two_ranks_matches_the_local_energy_and_is_reused_there(cluster, machine, executor):
    job = submission(machine=machine, mpi_per_node=2, **energies(("h2", h2())))
    remote = executor.wait(start(executor, job).id, Watch())
    local = run(executor, submission(**energies(("h2", h2()))))
    assert remote.returned == pytest.approx(local.returned, abs=1e-8), remote.message
    assert (
        "Number of MPI tasks                   :  2" in executor.logs(remote.id)[remote.runs[0].log]
    )
    submitted = cluster.run("scontrol", "write", "batch_script", remote.job_ids[0], "-")
    assert submitted == job.job_script + payload_line(machine)

    moved = run(executor, job, [local])
    assert (moved.returned, moved.runs[0].reused) == (local.returned, True)


@pytest.mark.parametrize("dies", ["before", "after"])
def test_kill_9_around_the_submission(cluster, machine, executor, dies):
    assert app(submission(machine=machine), dies).wait() == -signal.SIGKILL
    (attempt,) = executor.attempts()
    assert len(slurm_jobs(cluster, attempt)) == (dies == "after")
    assert_one_job(cluster, finish(executor, attempt))


@pytest.mark.parametrize("after_sbatch", [False, True])
def test_kill_9_during_the_submission(cluster, machine, executor, tmp_path, after_sbatch):
    process = app(submission(machine=held_until_go(machine, tmp_path, after_sbatch)))
    until((tmp_path / "held").exists)
    process.kill()
    process.wait()
    attempt = executor.refresh(executor.attempts()[0].id, Watch())
    assert attempt.state == "submitting"
    (tmp_path / "go").touch()
    assert_one_job(cluster, finish(executor, attempt))


@pytest.mark.parametrize("ending", ["kill -9 $PPID", "echo 'Socket timed out'; exit 1"])
def test_a_job_whose_id_was_never_heard_is_found(cluster, machine, executor, tmp_path, ending):
    machine = submitting_with(machine, tmp_path, f'sbatch "$@" >/dev/null; {ending}')
    assert_one_job(cluster, run(executor, submission(machine=machine)))


def test_a_submission_given_up_as_lost_cannot_run_later(cluster, machine, executor, tmp_path):
    attempt = run(executor, submission(machine=submitting_with(machine, tmp_path, "kill -9 $PPID")))
    assert (attempt.state, attempt.reason, slurm_jobs(cluster, attempt)) == ("failed", "lost", [])
    folder = remote_folder(cluster, attempt)
    late = subprocess.run(["bash", "job.sh"], cwd=folder, capture_output=True, text=True)
    assert "gave this job up" in late.stdout
    assert not (folder / "outcome.json").exists()


def test_sshd_down_before_submitting_costs_nothing(cluster, machine, executor):
    job = submission(machine=machine)
    approval = executor.approve(job, "me")
    cluster.stop_sshd()
    with pytest.raises(LaraError, match="cannot be reached") as error:
        executor.submit(job, approval, Watch())
    assert (error.value.code, executor.attempts()) == ("ssh.unreachable", [])
    cluster.start_sshd()
    assert_one_job(cluster, finish(executor, executor.submit(job, approval, Watch())))


def test_sshd_down_while_staging(cluster, machine, executor):
    watch = Watch(lambda event: "Sending" in event.message and cluster.stop_sshd())
    attempt = start(executor, submission(machine=machine), watch=watch)
    assert attempt.state == "unknown"
    assert "cannot be reached" in attempt.message
    cluster.start_sshd()
    assert_one_job(cluster, finish(executor, attempt))


def test_sshd_down_while_sbatch_answers(cluster, machine, executor, tmp_path):
    job = submission(machine=held_until_go(machine, tmp_path, after_sbatch=True))
    with ThreadPoolExecutor() as pool:
        sending = pool.submit(start, executor, job)
        until((tmp_path / "held").exists)
        cluster.stop_sshd()
    (tmp_path / "go").touch()
    assert sending.result().state == "unknown"
    cluster.start_sshd()
    assert_one_job(cluster, finish(executor, sending.result()))


def test_sshd_down_while_polling(cluster, machine, executor):
    attempt = reach(executor, start(executor, submission(GATED, machine=machine)), "running")
    cluster.stop_sshd()
    assert executor.refresh(attempt.id, Watch()).state == "unknown"
    (remote_folder(cluster, attempt) / "work" / "go").touch()
    until((remote_folder(cluster, attempt) / "outcome.json").exists)
    cluster.start_sshd()
    assert_one_job(cluster, finish(open_executor(), attempt))


def test_a_cancel_while_sshd_is_down_is_carried_out_later(cluster, machine, executor):
    attempt = reach(executor, start(executor, submission(GATED, machine=machine)), "running")
    cluster.stop_sshd()
    assert "will be cancelled" in executor.cancel(attempt.id, Watch()).message
    cluster.start_sshd()
    assert_one_job(cluster, finish(executor, attempt), "cancelled", "cancelled")
    until(lambda: not cluster.run("squeue", "-h", "-t", "PD,R,CG", "-j", attempt.job_ids[0]))


def test_a_late_cancel_keeps_the_result(cluster, machine, executor):
    attempt = start(executor, submission(machine=machine))
    until((remote_folder(cluster, attempt) / "outcome.json").exists)
    assert_one_job(cluster, executor.cancel(attempt.id, Watch()))


def test_a_scheduler_that_does_not_answer_means_unknown(machine, executor):
    silent = machine.replace(status="echo 'Unable to contact slurm controller'; false")
    attempt = reach(executor, start(executor, submission(GATED, machine=silent)), "unknown")
    assert "Unable to contact" in attempt.message
    assert executor.cancel(attempt.id, Watch()).state == "cancelled"


@pytest.mark.parametrize("status", ["", FORGETFUL], ids=["remembered", "forgotten"])
@pytest.mark.parametrize("state", ["queued", "running"])
def test_scancel_from_outside(cluster, machine, executor, state, status):
    machine = machine.replace(status=status, submit="sbatch --hold" if state == "queued" else "")
    attempt = reach(executor, start(executor, submission(GATED, machine=machine)), state)
    cluster.run("scancel", attempt.job_ids[0])
    assert_one_job(cluster, finish(executor, attempt), "cancelled", "cancelled")


@pytest.mark.parametrize("status", ["", FORGETFUL], ids=["remembered", "forgotten"])
def test_memory_kill(cluster, machine, executor, status):
    code = GATED.replace("import os, time", "import os, time; held = b'x' * 300_000_000")
    job = submission(code, machine=machine.replace(status=status), memory_per_node_mb=200)
    attempt = run(executor, job)
    assert_one_job(cluster, attempt, "failed", "memory")
    assert "memory limit" in executor.logs(attempt.id)[f"slurm-{attempt.job_ids[0]}.out"]


def test_a_rejected_script(cluster, machine, executor):
    attempt = start(executor, submission(machine=machine.replace(queues=()), queue="nowhere"))
    assert (attempt.state, attempt.reason) == ("failed", "rejected")
    assert "invalid partition" in attempt.message and attempt.message.endswith(".")
    assert slurm_jobs(cluster, attempt) == []


def test_a_script_that_stops_before_the_workflow(cluster, machine, executor):
    job = submission(machine=machine)
    job = job.replace(job_script=job.job_script + "echo 'no such module'; exit 3\n")
    attempt = run(executor, job)
    assert_one_job(cluster, attempt, "failed", "other")
    assert "no such module" in attempt.message


def test_two_apps_on_one_home(cluster, machine, executor):
    apps = [app(submission(GATED, machine=machine)) for _ in range(2)]
    assert sorted(process.wait() for process in apps) == [0, 1]
    (attempt,) = executor.attempts()
    (remote_folder(cluster, attempt) / "work" / "go").touch()
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda _: open_executor().wait(attempt.id, Watch()), range(2))
    assert first == second
    assert_one_job(cluster, first)


@pytest.mark.parametrize("host", ["testcluster", ""], ids=["ssh", "login node"])
def test_awkward_folders_stay_text(cluster, machine, tmp_path, monkeypatch, host):
    awkward = "a 'b' \"c\" $(touch oops) *"
    (tmp_path / awkward).mkdir()
    monkeypatch.chdir(tmp_path / awkward)
    for variable in ("LARA_HOME", "TMPDIR"):
        monkeypatch.setenv(variable, str(tmp_path / awkward))
    monkeypatch.setattr("tempfile.tempdir", None)
    monkeypatch.setenv("SLURM_CONF", cluster.environment["SLURM_CONF"])
    config = tmp_path / awkward / "ssh config"
    config.write_text(Path(machine.ssh_config).read_text())
    folder = tmp_path / "remote" / awkward
    machine = machine.replace(host=host, ssh_config=str(config), remote_dir=str(folder))
    attempt = run(open_executor(), submission(machine=machine))
    assert_one_job(cluster, attempt)
    assert list(folder.iterdir()) == [folder / attempt.id]
    assert not [*tmp_path.rglob("oops"), *cluster.folder.rglob("oops")]


def test_a_job_that_was_given_up_is_stopped_before_its_study_runs_again(cluster, machine, executor):
    first = start(executor, submission(machine=machine.replace(submit="sbatch --hold")))
    cluster.stop_sshd()
    assert executor.cancel(first.id, Watch(), force=True).state == "cancelled"
    cluster.start_sshd()
    assert_one_job(cluster, run(executor, submission(machine=machine)))
    assert cluster.run("squeue", "-ht", "all", "-j", first.job_ids[0], "-o", "%T") == "CANCELLED\n"


def test_all_attempts_and_apps_share_one_query_in_each_interval(machine, executor, tmp_path):
    counted = f"echo {{job}} >>{tmp_path}/queries; {machine.status or FORGETFUL}"
    slow = machine.replace(status=counted, poll_seconds=600, submit="sbatch --hold")
    attempts = [
        start(executor, submission(f"{name} = 1", machine=slow, study=name)) for name in "ab"
    ]
    for attempt in attempts * 2:
        assert open_executor().refresh(attempt.id, Watch()).message == "JobHeldUser"
    (query,) = (tmp_path / "queries").read_text().splitlines()
    assert set(query.split(",")) == {attempt.job_ids[0] for attempt in attempts}
    assert {executor.cancel(attempt.id, Watch()).state for attempt in attempts} == {"cancelled"}


def test_preflight_gives_versions_and_keeps_a_broken_machine_out_of_the_queue(machine, executor):
    checks = {check.name: check for check in preflight(machine, Watch())}
    assert all(check.ok for check in checks.values())
    assert [checks[name].detail[:3] for name in ("Python", "PyBigDFT", "bigdft")] == [
        "3.1",
        "1.9",
        "1.9",
    ]
    broken = machine.replace(setup="", python="/nowhere/python", remote_dir="$NO_SUCH_PLACE/x")
    failed = {check.name for check in preflight(broken, Watch()) if not check.ok and check.remedy}
    assert failed == {"folder", "Python", "PyBigDFT", "bigdft"}
    with pytest.raises(LaraError, match="bigdft: not found"):
        start(executor, submission(machine=machine.replace(setup="")))
    assert executor.attempts() == []


def test_a_login_answers_the_prompts_once_and_nothing_else_prompts(cluster, machine, tmp_path):
    key = tmp_path / "user_key"
    key.write_bytes((cluster.folder / "user_key").read_bytes())
    key.chmod(0o600)
    cluster.run("ssh-keygen", "-p", "-N", "second factor", "-f", str(key))
    config = Path(machine.ssh_config).read_text().replace(str(cluster.folder), str(tmp_path))
    (tmp_path / "config").write_text(f"{config}    ControlPath {cluster.folder}/own\n")
    machine = machine.replace(ssh_config=str(tmp_path / "config"))
    with pytest.raises(LaraError) as error:
        start(open_executor(), submission(machine=machine))
    assert error.value.code == "ssh.login-needed"
    assert not (tmp_path / "known_hosts").exists()

    def log_in(*dialogue):
        program, *arguments = login_command(machine)
        terminal = pexpect.spawn(program, arguments, timeout=120, ignore_sighup=True)
        for prompt, answer in (*dialogue, ("passphrase", "second factor")):
            terminal.expect(prompt)
            terminal.sendline(answer)
        assert terminal.wait() == 0

    log_in(("continue connecting", "yes"))
    executor = open_executor()
    attempt = start(executor, submission(machine=machine))
    cluster.stop_sshd()
    cluster.start_sshd()
    assert all(executor.refresh(attempt.id, Watch()).needs_login for _ in range(2))
    cluster.stop_sshd()
    assert executor.refresh(attempt.id, Watch()).needs_login  # it did not knock again
    cluster.start_sshd()
    log_in()
    assert_one_job(cluster, finish(executor, attempt))

    cluster.stop_sshd()
    cluster.start_sshd()
    (tmp_path / "known_hosts").write_text(
        f"testcluster {(cluster.folder / 'user_key.pub').read_text()}"
    )
    assert "host key of testcluster has changed" in preflight(machine, Watch())[0].detail


def test_a_job_through_a_jump_host(cluster, machine, executor, tmp_path):
    direct = Path(machine.ssh_config).read_text()
    gateway = direct.replace("testcluster", "gateway")
    gateway = gateway.replace(f"{cluster.folder}/known_hosts", f"{tmp_path}/known_hosts")
    through = f"    ProxyJump gateway\n    ControlPath {cluster.folder}/jumped\n"
    (tmp_path / "config").write_text(gateway + direct + through)
    job = submission(machine=machine.replace(ssh_config=str(tmp_path / "config")))
    with pytest.raises(LaraError, match="needs you to log in"):  # the gateway's key is unknown
        start(executor, job)
    host_key = (cluster.folder / "host_key.pub").read_text()
    (tmp_path / "known_hosts").write_text(f"gateway {host_key}")
    assert_one_job(cluster, run(executor, job))


def test_the_script_serves_a_command_beside_another_cluster_and_cleans_up(lara_home):
    script = ROOT / "scripts" / "test-cluster"
    command = f"""
        reach() {{ ssh -F "$LARA_TEST_CLUSTER/ssh_config" testcluster squeue >/dev/null 2>&1; }}
        [ -f "$LARA_HOME/machines/testcluster.toml" ] && squeue >/dev/null && reach || exit 1
        '{script}' --sshd stop && ! reach && '{script}' --sshd start && reach || exit 2
        echo "$LARA_TEST_CLUSTER" $(cat "$LARA_TEST_CLUSTER"/*.pid); exit 7
    """
    done = subprocess.run([script, "sh", "-c", command], capture_output=True, text=True)
    assert done.returncode == 7, done.stderr
    folder, *pids = done.stdout.split()
    assert len(pids) == 4
    command_lines = [Path(f"/proc/{pid}/cmdline") for pid in pids]
    assert not any(file.exists() and file.read_bytes() for file in command_lines)
    assert not Path(folder).exists()
    assert not list(lara_home.glob("machines/*"))


def test_walltime_whether_or_not_the_scheduler_remembers(cluster, overrunning, monkeypatch):
    monkeypatch.setenv("LARA_HOME", str(overrunning))
    executor = open_executor()
    assert len(executor.attempts()) == 2
    for attempt in executor.attempts():
        while cluster.run("squeue", "-h", "-t", "PD,R,CG", "-j", attempt.job_ids[0]):
            time.sleep(1)
        attempt = finish(executor, attempt)
        assert_one_job(cluster, attempt, "failed", "walltime")
        assert executor.logs(attempt.id)["output.txt"] == "waiting at the gate\n"
        assert 50 < (attempt.ended - attempt.started).total_seconds() < 200
