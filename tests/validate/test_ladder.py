"""The whole ladder, with the real BigDFT."""

import pytest

from lara_tui.bigdft import probe as probing
from lara_tui.domain.errors import Cancelled
from lara_tui.domain.event import LogWritten, Watch
from lara_tui.domain.workflow import Workflow
from lara_tui.validate import ladder
from lara_tui.validate.ladder import validate
from tests.validate.dry_run_scripts import RUN_LINE, script

WATER = """\
def water_energy(hgrid=0.4, dry_run=False):
    from BigDFT.Atoms import Atom
    from BigDFT.Calculators import SystemCalculator
    from BigDFT.Fragments import Fragment
    from BigDFT.Inputfiles import Inputfile
    from BigDFT.Systems import System

    places = [("O", 0.0, 0.0), ("H", 1.43, 1.11), ("H", 1.43, -1.11)]
    water = System()
    water["WAT:0"] = Fragment([Atom({s: [x, y, 0.0], "units": "bohr"}) for s, x, y in places])
    settings = Inputfile()
    settings.set_xc("PBE")
    settings.set_hgrid(hgrid)
    log = SystemCalculator(dry_run=dry_run).run(sys=water, input=settings, name="water")
    return getattr(log, "energy", None)
"""


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LARA_CACHE", str(tmp_path / "cache"))


def statuses(validation):
    return {stage.name: stage.status for stage in validation.stages}


def codes(validation):
    return [finding.code for finding in validation.findings]


def test_a_sound_function_passes_and_a_recheck_starts_no_bigdft(monkeypatch):
    workflow, events = Workflow(code=WATER, author="user"), []
    first = validate(workflow, Watch(events.append))
    assert set(statuses(first).values()) == {"passed"}
    assert [f for f in first.findings if f.severity != "note"] == []
    assert first.record.entry == "water_energy" and first.record.calculations[0].probe.estimate_mb
    log = "\n".join(event.text for event in events if isinstance(event, LogWritten))
    assert "Estimated Memory Peak" in log and "Ground State" not in log

    monkeypatch.setattr(probing, "run_isolated", None)
    assert validate(workflow, Watch()) == first


def test_bigdfts_own_message_comes_once_for_a_scan():
    validation = validate(
        script("""
            inp = Inputfile()
            inp.spin_polarize(2)
            for h in (0.45, 0.4):
                inp.set_hgrid(h)
                calc.run(name=f"h{h}", input=inp, posinp={"positions": [{"H": [0, 0, 0]}]})
        """),
        Watch(),
    )
    (refusal,) = (f for f in validation.findings if f.code == "bigdft.refused")
    assert "polarization should be less than the number of electrons" in refusal.message
    assert "1 more" in refusal.message and refusal.line == RUN_LINE + 5 and "mpol" in refusal.fix
    assert statuses(validation)["dry run"] == "failed"


def test_one_pass_reports_several_faults_and_each_once():
    validation = validate(
        script("""
            from BigDFT.Fragments import Fragment
            calc.run(name="empty", input={})
            Fragment().get_center_of_mass()
        """),
        Watch(),
    )
    assert any("No given atoms" in finding.message for finding in validation.findings)
    (misnamed,) = (f for f in validation.findings if f.line == RUN_LINE + 3)
    assert misnamed.code.startswith("api.")
    assert [statuses(validation)[s] for s in ("api", "dry run", "conformance")] == [
        "failed",
        "failed",
        "not reached",
    ]


@pytest.mark.parametrize(
    ("body", "stage"), [("def (", "syntax"), ("import os; os.system('bigdft')", "policy")]
)
def test_code_that_is_invalid_or_against_policy_is_not_run(body, stage, monkeypatch):
    monkeypatch.setattr(ladder, "record_workflow", None)
    found = statuses(validate(script(body), Watch()))
    assert (found[stage], found["dry run"], found["physics"]) == ("failed", *["not reached"] * 2)


def test_a_branch_on_results_and_an_early_stop_make_the_stage_partial():
    validation = validate(script("if run(inputpsiid='linear').energy < 0: print('bound')"), Watch())
    assert statuses(validation)["dry run"] == "partial"
    assert {"dry-run.depends-on-results", "bigdft.checks-not-reached"} <= set(codes(validation))


def test_a_positions_file_is_read_by_bigdft_itself():
    files = {"h2.xyz": b"2 furlongs\nfree\nH 0 0 0\nH 0 0 0.74\n", "ok.xyz": b"1\n\nHe 0 0 0\n"}
    body = "for f in ('h2', 'ok'): calc.run(name=f + '1', input={}, posinp=f + '.xyz')"
    bad, good = validate(script(body, files), Watch()).record.calculations
    assert good.probe.log["Atomic System Properties"]["Types of atoms"] == ["He"]
    assert bad.probe.error or any("nits" in warning for warning in bad.probe.warnings)


def test_a_cell_with_too_few_grid_points_is_caught_though_the_probe_passes():
    body = """
        for side in (3.0, 3.6):  # a real run fails with the first, and ends with the second
            crystal = h2() | {"cell": [side] * 3}
            calc.run(name=f"a{side}", input={"dft": {"hgrids": 0.5}}, posinp=crystal)
    """
    findings = validate(script(body), Watch()).findings
    (small,) = (f for f in findings if f.code == "bigdft.cell-too-small")
    assert small.calculation == "a3.0" and "Also" not in small.message


def test_without_bigdft_the_rest_is_still_checked(tmp_path, monkeypatch):
    monkeypatch.setenv("BIGDFT_ROOT", str(tmp_path))
    validation = validate(script("run()"), Watch())
    (missing,) = (f for f in validation.findings if f.code == "bigdft.missing")
    assert missing.severity == "error" and missing.fix
    assert statuses(validation)["physics"] == "passed"


def test_without_a_sandbox_a_models_code_waits_for_consent(monkeypatch):
    monkeypatch.setattr("lara_tui.sandbox.isolation._bubblewrap", lambda: "")
    workflow = script("run()", author="model")
    held = validate(workflow, Watch())
    assert held.needs_consent and statuses(held)["dry run"] == "not reached"
    assert "no sandbox" in held.isolation and "sandbox.unavailable" in codes(held)

    allowed = validate(workflow, Watch(), consent=True)
    assert not allowed.needs_consent and statuses(allowed)["dry run"] == "passed"


def test_cancelling_while_probing():
    watch = Watch(lambda event: "Asking" in getattr(event, "message", "") and watch.cancel())
    with pytest.raises(Cancelled):
        validate(script("for i in range(20): run(f'r{i}', 0.7 + i / 100)"), watch)
