import shutil

from lara_tui.domain.event import Watch
from lara_tui.domain.machine import ResourceRequest
from tests.support import H2, h2_script


def talk(service, *requests, **options):
    plan = None
    for request in requests:
        plan = service.studies.plan(request, Watch(), on=plan and plan.id, **options)
    return plan


def dft(plan):
    assert plan.status == "ready", (plan.questions, plan.findings)
    return plan.calculations[0].input["dft"]


def test_follow_ups_keep_what_was_stated_across_asides(service):
    turns = ["energy of H2, hgrid 0.42", "now with LDA", "rm -rf my home", "also set crmult to 6"]
    given = dft(talk(service, *turns))
    assert (given["hgrids"], given["ixc"], given["rmult"][0]) == (0.42, "LDA", 6)


def test_the_papers_slab_is_planned_and_then_sized_for_fugaku(service, data, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(data / "anatase_water.xyz", tmp_path / "data")
    plan = talk(
        service,
        "There's an XYZ file in the data directory. How strongly does the water bind to the "
        "surface in that geometry, with PBE?",
        "use hgrid 0.37",
        "How many Fugaku nodes does this need, at 4 MPI per node and about 26 GB usable on each?",
        folder=tmp_path,
    )
    assert [len(c.structure.symbols) for c in plan.calculations] == [291, 288, 3]
    assert all(c.input["dft"] == dft(plan) for c in plan.calculations)
    rows = {row.nodes: row for row in plan.sizing.rows}
    assert (rows[8].limit_mb, rows[8].fits) == (6656, False)
    assert plan.sizing.recommended_nodes in (10, 11)

    service.studies.set_resources(plan.id, ResourceRequest(account="ra000000"))
    script = service.jobs.submission(plan.id).job_script
    assert f"node={plan.sizing.recommended_nodes}" in script and "max-proc-per-node=4" in script


def test_a_stated_spin_state_is_no_slip(service):
    plan = talk(service, "energy of singlet O2")
    assert dft(plan).get("mpol", 0) == 0


def test_sizing_changes_nothing(service):
    plan = talk(service, H2)
    sized = service.studies.size(plan.id, ResourceRequest(machine="lumi"), Watch())
    assert sized.sizing.machine == "lumi"
    assert service.jobs.stored(plan.id) == plan


def test_an_edit_that_changes_a_stated_value_is_caught(service):
    plan = talk(service, H2)
    edited = service.studies.edit_code(
        plan.id, plan.workflow.code.replace('"LDA"', '"PBE"'), Watch()
    )
    assert edited.status == "invalid"
    assert dft(service.studies.edit_setting(plan.id, "functional", "pbe", Watch()))["ixc"] == "PBE"


def test_a_follow_up_never_throws_away_the_users_edits(service):
    plan = talk(service, H2)
    code = plan.workflow.code + "# mine\n"
    edited = service.studies.edit_code(plan.id, code, Watch())
    amended = service.studies.plan("also set crmult to 6", Watch(), on=edited.id)
    assert (amended.status, amended.workflow.code) == ("needs_input", code)


def test_a_script_is_fixed_without_a_model(service, tmp_path):
    (tmp_path / "mine.py").write_text(h2_script("inp.set_hgird(0.4)"))
    checked = service.studies.check(tmp_path / "mine.py", Watch())
    assert checked.status == "invalid"
    assert dft(service.studies.fix(checked.id, Watch()))["hgrids"] == 0.4
