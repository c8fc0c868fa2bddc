import asyncio
import re

import pytest

from lara_tui.domain.event import LogWritten, Watch
from lara_tui.preferences import load_preferences
from lara_tui.service import machines
from lara_tui.tui.actions import ACTIONS
from lara_tui.tui.controller import FLOWS
from lara_tui.tui.replies import tell_outcome
from tests.support import H2, h2_script
from tests.tui.support import LARGE, SMALL, new_app, press, screen_text, send, settled, until


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


async def test_every_action_has_a_flow_and_is_in_the_palette():
    async with new_app().run_test(size=SMALL) as pilot:
        await settled(pilot)
        titles = {command.title for command in pilot.app.get_system_commands(pilot.app.screen)}
        assert all(action.name in FLOWS and action.title in titles for action in ACTIONS)


async def test_declining_runs_nothing_and_escape_cancels_an_approved_job():
    async with new_app().run_test(size=LARGE) as pilot:
        controller = await send(pilot, "energy of benzene with PBE")
        await press(pilot, "ctrl+r", "enter", "n")
        assert controller.service.jobs.recent() == []
        await press(pilot, "ctrl+r", "y")
        await until(pilot, lambda: "calculation 1 of 1" in screen_text(pilot.app))
        await until(pilot, lambda: "Running on local: 1 running" in screen_text(pilot.app))
        await press(pilot, "escape")
        await until(pilot, lambda: controller.plan.status == "cancelled")


async def test_escape_stops_an_endless_script_and_the_app_lives_on(tmp_path):
    (tmp_path / "loop.py").write_text("while True:\n    pass\n")
    async with new_app().run_test(size=LARGE) as pilot:
        controller = await settled(pilot)
        controller.perform("check", "loop.py")
        await until(pilot, lambda: "[validate]" in screen_text(pilot.app))
        await pilot.press("h", "i")
        await press(pilot, "escape")
        assert (
            controller.panes.prompt.text == "hi"
            and "Cancelled" in controller.panes.conversation.text
        )
        assert (await send(pilot, H2)).plan.status == "ready"


async def test_requests_typed_ahead_are_taken_in_order():
    async with new_app().run_test(size=SMALL) as pilot:
        controller = await settled(pilot)
        for request in (H2, "now with PBE", "also set crmult to 6"):
            controller.perform("typed", request)
        dft = (await settled(pilot)).plan.calculations[0].input["dft"]
        assert (dft["ixc"], dft["rmult"][0]) == ("PBE", 6)
        assert "Run" in screen_text(pilot.app).splitlines()[-1]


async def test_a_finding_leads_to_its_line_and_an_edit_is_checked_again(tmp_path):
    (tmp_path / "my script.py").write_text(h2_script("inp.set_hgird(0.4)"))
    async with new_app().run_test(size=SMALL) as pilot:
        await send(pilot, "/check my script.py")
        await send(pilot, "/findings")
        controller = await press(pilot, "enter")
        assert "5 > inp.set_hgird" in screen_text(pilot.app)
        await press(pilot, "f4")
        controller.panes.code.editor.text = h2_script("inp.set_hgrid(0.4)")
        await press(pilot, "ctrl+s")
        assert controller.plan.status == "ready"


async def test_the_script_is_shown_first_and_either_it_or_its_code_is_edited():
    async with new_app().run_test(size=LARGE) as pilot:
        controller = await send(pilot, "energy of H2 with LDA")
        assert 'report(energy(molecule("hydrogen")))' in screen_text(pilot.app)
        await press(pilot, "f4")
        editor = controller.panes.code.editor
        editor.text = editor.text.replace("LDA", "BLYP")
        await press(pilot, "ctrl+s")
        assert controller.plan.calculations[0].input["dft"]["ixc"] == -106131
        assert '- method(functional="LDA")' in screen_text(pilot.app)

        await send(pilot, "/code")
        await press(pilot, "f4")
        editor = controller.panes.code.editor
        editor.text = editor.text.replace("hgrid=0.4", "hgrid=0.35")
        await press(pilot, "ctrl+s")
        assert controller.plan.calculations[0].input["dft"]["hgrids"] == 0.35


async def test_what_a_script_leaves_is_shown_as_text(tmp_path):
    (tmp_path / "notes.py").write_text("print('[red]a[/b]')\nopen('[b].csv', 'w').write('1,2')")
    async with new_app().run_test(size=LARGE) as pilot:
        controller = await send(pilot, "/check notes.py")
        service, watch = controller.service, Watch()
        service.jobs.approve_and_submit(service.jobs.submission(controller.plan.id), "test", watch)
        tell_outcome(controller, service.jobs.wait(controller.plan.id, watch))
        await settled(pilot)
        assert "[red]a[/b]" in screen_text(pilot.app)
        assert "[b].csv (3 bytes)" in screen_text(pilot.app)


async def test_a_setting_and_the_resources_are_edited_in_their_tables():
    async with new_app().run_test(size=LARGE) as pilot:
        controller = await send(pilot, H2)
        await send(pilot, "/settings")
        row = [setting.name for setting in controller.plan.settings].index("hgrid")
        await pilot.press(*["down"] * row)
        await press(pilot, "enter")
        await pilot.press(*"0.4")
        await press(pilot, "enter")
        assert controller.plan.calculations[0].input["dft"]["hgrids"] == 0.4

        pilot.app.screen.query_one("SizingPane Select").value = "fugaku"
        await settled(pilot)
        controller.panes.sizing.nodes.focus()
        await press(pilot, "down", "enter")
        sizing = controller.service.jobs.stored(controller.plan.id).sizing
        assert (sizing.machine, sizing.resources.nodes) == ("fugaku", sizing.rows[1].nodes)


async def test_the_prompt_completes_recalls_and_takes_several_lines(tmp_path):
    (tmp_path / "my slab.xyz").touch()
    async with new_app().run_test(size=SMALL) as pilot:
        prompt = (await settled(pilot)).panes.prompt
        await press(pilot, *"benzen", "tab", "ctrl+j", *"my", "tab")
        assert prompt.text.startswith("benzene") and prompt.text.endswith('\n"my slab.xyz" ')
        prompt.clear()
        await press(pilot, *"/the", "tab", "enter", "up")
        assert prompt.text == "/theme" and load_preferences().theme == "textual-light"


async def test_outside_text_is_text_and_the_log_follows_only_at_its_end():
    hostile = "[/bold] [@click=app.quit]x[/] \x1b[2J"

    def writes(watch):
        for number in range(300):
            watch.emit(LogWritten(hostile, f"{hostile} line {number}"))

    async with new_app().run_test(size=LARGE) as pilot:
        controller = await send(pilot, f"energy of {hostile}")
        await controller.work(writes)
        await pilot.pause()
        assert "[/bold] [@click=app.quit]x[/] \ufffd[2J line 299" in screen_text(pilot.app)
        await send(pilot, "/find LINE 17")
        await controller.work(writes)
        await pilot.pause()
        assert "line 17" in screen_text(pilot.app) and "line 299" not in screen_text(pilot.app)


async def test_keys_are_remapped_and_code_is_copied_and_saved(lara_home, tmp_path):
    (lara_home / "settings.toml").write_text('[keys]\nrun = "f5"\nsave = "f9"\n', "utf-8-sig")
    async with new_app().run_test(size=LARGE) as pilot:
        controller = await send(pilot, H2)
        assert "F5 shows what will run" in controller.panes.conversation.text
        await press(pilot, "f8", "enter", "f9", "enter", "enter")
        assert (
            pilot.app.clipboard
            == (tmp_path / "workflow.py").read_text()
            == controller.plan.workflow.code
        )


async def test_the_machine_form_names_what_is_wrong_and_then_saves():
    async with new_app().run_test(size=SMALL) as pilot:
        await send(pilot, "/machine lumi")
        account = pilot.app.screen.query_one("#account")
        account.value = "$(id)"
        await press(pilot, "enter")
        await until(pilot, lambda: "account: '$(id)'" in screen_text(pilot.app))
        account.value = "project_1"
        await press(pilot, "enter")
        await until(pilot, lambda: machines.named("lumi").account == "project_1")


async def test_a_reopened_app_finds_its_job_again():
    async with new_app().run_test(size=LARGE) as pilot:
        await send(pilot, H2)
        await press(pilot, "ctrl+r")
        await pilot.press("y", "ctrl+q")
        async with asyncio.timeout(90):
            while pilot.app.return_code is None:
                await asyncio.sleep(0.05)
    async with new_app(resume=True).run_test(size=LARGE) as pilot:
        controller = await settled(pilot)
        await until(pilot, lambda: "-1.136333 Ha" in controller.panes.conversation.text)
        assert len(controller.service.jobs.recent()) == 1


async def test_calibrating_asks_for_approval_and_shows_the_time_left():
    async with new_app().run_test(size=LARGE) as pilot:
        controller = await send(pilot, "/calibrate")
        assert "Approve this run?" in screen_text(pilot.app)
        assert controller.service.jobs.recent() == []
        await press(pilot, "y")
        await until(pilot, lambda: re.search("s left|longer than expected", screen_text(pilot.app)))
        await press(pilot, "escape")
        await until(pilot, lambda: controller.plan.status in ("cancelled", "done"))


@pytest.mark.parametrize("quits", [True, False], ids=["quit", "torn down"])
async def test_no_flow_outlives_the_panes(quits, monkeypatch):
    states = set()

    async def chatter(controller):
        pane = controller.panes.conversation
        while True:
            states.add(pane.is_running and pane.is_attached)
            await asyncio.sleep(0)

    monkeypatch.setitem(FLOWS, "chatter", chatter)
    app = new_app()
    async with app.run_test(size=SMALL) as pilot:
        (await settled(pilot)).perform("chatter")
        while not states:
            await asyncio.sleep(0)
        if quits:
            app.exit()
    assert states == {True}
