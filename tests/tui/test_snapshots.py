"""Each main state, on a small and a large terminal. Update with `--snapshot-update`."""

import itertools
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from lara_tui.domain.event import Watch
from lara_tui.domain.job import Attempt
from lara_tui.domain.result import Result
from lara_tui.service import machines, pipeline
from lara_tui.service.jobs import Jobs
from tests.support import H2, h2_script
from tests.tui.support import LARGE, SMALL, new_app, press, screen_text, send, settled, until

NOON = datetime(2026, 1, 1, 12).astimezone(UTC)


@pytest.fixture(autouse=True)
def same_on_every_computer(service, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NO_COLOR", raising=False)
    ids = (f"{number:08x}" for number in itertools.count(0xA0000001))
    monkeypatch.setattr(pipeline, "secrets", SimpleNamespace(token_hex=lambda _: next(ids)))
    monkeypatch.setattr(pipeline, "datetime", SimpleNamespace(now=lambda _: NOON))
    monkeypatch.setattr("lara_tui.validate.ladder.isolation_in_force", lambda: (True, "bubblewrap"))
    machines.save("local", {"cores_per_node": 6, "memory_per_node_mb": 8192})


async def reopened(pilot, service, *requests):
    """Planned beforehand, since the log of a dry run holds this computer's own details."""
    plan = None
    for request in requests:
        plan = service.studies.plan(request, Watch(), on=plan and plan.id)
    await send(pilot, "/resume")
    return plan


async def welcome(pilot, service):
    await settled(pilot)


async def question(pilot, service):
    await reopened(pilot, service, "energy of H2 with CCSD")


async def ready(pilot, service):
    await reopened(pilot, service, H2)


async def amended(pilot, service):
    await reopened(pilot, service, H2, "now with PBE")
    await press(pilot, "f6")


async def settings(pilot, service):
    await ready(pilot, service)
    await send(pilot, "/settings")


async def sizing(pilot, service):
    await reopened(pilot, service, H2, "size it for Fugaku with 4 MPI per node")
    await press(pilot, "f6", "f6", "f6")


async def invalid(pilot, service):
    Path("mine.py").write_text(h2_script("inp.set_hgird(0.4)"))
    await send(pilot, "/check mine.py")
    await send(pilot, "/findings")
    await press(pilot, "enter")


async def approval(pilot, service):
    await ready(pilot, service)
    await press(pilot, "ctrl+r")


async def done(pilot, service):
    """With a stored result: test_terminal.py is the one that computes it."""
    plan = service.studies.plan(H2, Watch())
    results = (Result(name="energy", value=-1.136333, unit="Ha"),)
    service.context.history.save(plan.replace(status="done", attempt_id="a", results=results))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Jobs, "logs", lambda *_: {})
        await send(pilot, "/resume")


async def jobs(pilot, service):
    plan = await reopened(pilot, service, H2)
    attempt = Attempt(
        id="a",
        study_id=plan.id,
        machine="lumi",
        resources=plan.sizing.resources,
        state="running",
        folder=".",
        created=NOON,
        ended=NOON + timedelta(seconds=754),
        job_ids=("4711",),
        progress="calculation 1 of 1, iteration 4, gnrm 2.1E-03",
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Jobs, "recent", lambda _: [attempt])
        patch.setattr("lara_tui.tui.dialogs.jobs._REFRESH_SECONDS", 3600)
        await press(pilot, "f2")
        await until(pilot, lambda: "4711" in screen_text(pilot.app))


async def history(pilot, service):
    await reopened(pilot, service, H2, "now with PBE")
    await press(pilot, "f3")
    await until(pilot, lambda: "2026-01-01" in screen_text(pilot.app))


async def light_help(pilot, service):
    await send(pilot, "/theme")
    await press(pilot, "f1")


STATES = [
    *(welcome, question, ready, amended, settings, sizing),
    *(invalid, approval, done, jobs, history, light_help),
]


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["80x24", "160x48"])
@pytest.mark.parametrize("state", STATES, ids=lambda state: state.__name__)
def test_state(state, size, service, snap_compare):
    async def reach(pilot):
        await settled(pilot)
        await state(pilot, service)
        for field in pilot.app.screen.query("Input"):
            field.cursor_blink = False

    assert snap_compare(new_app(), terminal_size=size, run_before=reach)
