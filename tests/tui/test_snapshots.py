"""Each main state, on a small and a large terminal. Update with `--snapshot-update`."""

import itertools
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from lara_tui.domain.chat import Answer, Passage
from lara_tui.domain.event import Watch
from lara_tui.domain.job import Attempt, CalculationRun
from lara_tui.domain.result import Result
from lara_tui.service import machines, pipeline
from lara_tui.service.jobs import Jobs
from lara_tui.service.library import Library
from tests.support import H2, NOON, SLAB, h2_script
from tests.tui.support import (
    BANDS,
    LARGE,
    PROFILE,
    SCREENING,
    SMALL,
    new_app,
    press,
    reopen_stored,
    screen_text,
    send,
    settled,
    until,
)

_DRAWING = ("draw_plot", "_load")  # these work in threads, so the screen can be still meanwhile


@pytest.fixture(autouse=True)
def same_on_every_computer(service, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr("lara_tui.host.thread_limit", lambda: None)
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


async def table(pilot, service):
    await reopen_stored(pilot, service, *SCREENING)
    await press(pilot, "ctrl+t", "s")


async def spectrum(pilot, service):
    wavenumbers = [float(x) for x in range(1000, 4000, 20)]
    heights = [
        70 / (1 + ((x - 1600) / 60) ** 2) + 45 / (1 + ((x - 3700) / 60) ** 2) for x in wavenumbers
    ]
    await reopen_stored(
        pilot,
        service,
        'report(ir_spectrum("water"))',
        Result(name="IR spectrum", value=heights, unit="km/mol/cm-1"),
        Result(name="wavenumbers", value=wavenumbers, unit="cm-1"),
    )


async def bands(pilot, service):
    await reopen_stored(pilot, service, *BANDS)


async def profile(pilot, service):
    await reopen_stored(pilot, service, *PROFILE)
    await press(pilot, "ctrl+t", "p")


async def structure(pilot, service):
    await reopen_stored(pilot, service, SLAB)
    await press(pilot, "ctrl+g", "right")


async def running(pilot, service):
    plan = service.studies.plan(H2, Watch())
    steps = (f" iter: {n}, EKS: -1.1E+00, gnrm: {0.3**n:.2E}" for n in range(1, 7))
    Path("log.yaml").write_text("\n".join([" Ground State Optimization:", *steps]))
    runs = (
        CalculationRun(name="Li2", input={}, log="none.yaml", exit_code=1),
        CalculationRun(name="LiH", input={}, log="log.yaml"),
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Jobs, "attempt", lambda *_: attempt_of(plan).replace(runs=runs))
        await send(pilot, "/resume")


async def docs_answer(pilot, service):
    text = "[1] Inputfile.set_xc\n\nSets the **functional** to <name>:\n\n"
    text += "```python\ninp.set_xc('PBE')\n```"
    answer = Answer(answer=text, sources=(Passage(title="Inputfile.set_xc", text=""),))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Library, "ask", lambda *_: answer)
        await send(pilot, "/ask How do I set the functional?")


def attempt_of(plan):
    return Attempt(
        id="a",
        study_id=plan.id,
        machine="lumi",
        resources=plan.sizing.resources,
        state="running",
        folder=".",
        created=NOON,
        ended=NOON + timedelta(seconds=754),
        job_ids=("4711",),
        progress="calculation 1 of 1, iteration 4, residue 2.1e-03",
    )


async def jobs(pilot, service):
    plan = await reopened(pilot, service, H2)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Jobs, "recent", lambda _: [attempt_of(plan)])
        patch.setattr("lara_tui.tui.dialogs.jobs._REFRESH_SECONDS", 3600)
        await press(pilot, "f2")
        await until(pilot, lambda: "4711" in screen_text(pilot.app))
        assert "The energy of hydrogen" in screen_text(pilot.app)


async def history(pilot, service):
    await reopened(pilot, service, H2, "now with PBE")
    await press(pilot, "f3")
    await until(pilot, lambda: "1 study" in screen_text(pilot.app))


async def light_help(pilot, service):
    await send(pilot, "/theme")
    await press(pilot, "f1")


async def drawn(pilot):
    """Until the picture stands still. A table finds its widths, and a pane its place, late."""
    pictures = []
    while len(pictures) < 3 or len(set(pictures[-3:])) > 1:
        await pilot.pause(0.05)
        await until(pilot, lambda: not any(w.name in _DRAWING for w in pilot.app.workers))
        for screen in pilot.app.screen_stack:
            for table in screen.query("DataTable"):
                table.notify_style_update()  # drops the lines that it has cached
            screen.refresh(layout=True)
        await pilot.pause()
        pictures.append(pilot.app.export_screenshot())


STATES = [
    *(welcome, question, ready, amended, settings, sizing),
    *(invalid, approval, done, jobs, history, light_help),
    *(running, table, spectrum, bands, profile, structure, docs_answer),
]


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["80x24", "160x48"])
@pytest.mark.parametrize("state", STATES, ids=lambda state: state.__name__)
def test_state(state, size, service, snap_compare):
    async def reach(pilot):
        await settled(pilot)
        await state(pilot, service)
        for field in pilot.app.screen.query("Input"):
            field.cursor_blink = False
        await drawn(pilot)

    assert snap_compare(new_app(), terminal_size=size, run_before=reach)
