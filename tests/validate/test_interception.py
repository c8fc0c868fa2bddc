"""Every route to BigDFT is recorded, and PyBigDFT's real failures still happen."""

import socket

import pytest

from lara_tui.domain.event import Watch
from lara_tui.domain.workflow import Workflow
from lara_tui.validate import dry_run
from tests.validate.dry_run_scripts import RUN_LINE, recorded, sound, summary

XYZ = b'2\nLattice="9 0 0 0 9 0 0 0 9"\nH 0 0 0\nH 0 0 0.74\n'
SLAB = b"1 bohr\nsurface 8 0 9\nHe 0 0 0\n"


def test_each_way_of_giving_positions_and_input():
    record = sound(
        """
        from BigDFT.Database.Molecules import get_molecule
        calc.run(name="a", input={}, sys=get_molecule("H2O"), run_dir="work")
        calc.run(name="b", input={}, posinp="data/h2.xyz", run_dir="work")
        calc.run(name="c")
        calc.run(name="slab", input={})
        SystemCalculator(skip=True).run(input={"posinp": h2()}).energy
        calc.run(name="none", input={})
        """,
        {
            "data/h2.xyz": XYZ,
            "slab.xyz": SLAB,
            "c.yaml": b"dft: {hgrids: 0.3}\nposinp: {positions: [{Ne: [0, 0, 0]}]}",
        },
    )
    a, b, c, slab, lazy, none = record.calculations
    assert [x.structure.formula for x in (a, b, c, slab, lazy)] == ["H2O", "H2", "Ne", "He", "H2"]
    assert (a.run_dir, a.line) == ("work", RUN_LINE + 2)
    assert (b.positions_file, b.files, b.structure.boundary) == ("h2.xyz", {"h2.xyz": XYZ}, "free")
    assert c.input["dft"] == {"hgrids": 0.3}
    assert slab.structure.boundary == "surface"
    assert lazy.options["skip"]
    assert none.structure is None
    assert [call.facts["lattice"] for call in record.calls] == [True, False]


def test_a_run_without_input_leaves_defaults_for_the_next():
    record = sound("calc.run(posinp=h2())\nrun(d=0.8, hgrids=0.3)")
    assert [c.structure.positions[1][2] for c in record.calculations] == [0.74, 0.8]


def test_actions_are_recorded_with_what_they_changed():
    record = sound(
        """
        from BigDFT import InputActions, IO
        inp = Inputfile()
        inp.set_rmult(4, 6)
        inp.set_psp_nlcc(elements=["N"])
        run()
        InputActions.charge(inp)
        IO.read_xyz(open("h2.xyz"))
        """,
        {"h2.xyz": XYZ},
    )
    assert [
        (c.function, c.arguments, c.changed_input, c.next_calculation) for c in record.calls
    ] == [
        ("set_rmult", {"rmult": 4, "coarse": 6}, True, 0),
        ("set_psp_nlcc", {"elements": ["N"]}, False, 0),
        ("charge", {}, True, 1),
        ("read_xyz", {"file": "h2.xyz"}, None, 1),
    ]
    assert record.calls[0].line == RUN_LINE + 3 and record.calls[-1].facts == {"lattice": True}


def test_a_skewed_cell_and_the_energy_of_a_whole_optimisation_are_recorded():
    record = sound("""
        from BigDFT.UnitCells import UnitCell
        UnitCell([5, 5, 5]).get_posinp()
        UnitCell([[5, 0, 0], [2, 4, 0], [0, 0, 5]]).get_posinp()
        log = calc.run(input={"geopt": {"method": "FIRE"}}, posinp=h2())
        log[-1].energy, run().energy
        log.energy
    """)
    assert [(call.function, call.line - RUN_LINE) for call in record.calls] == [
        ("UnitCell.get_posinp", 3),
        ("Logfile.energy", 6),
    ]


def test_a_dataset_is_followed_through_all_its_runs():
    record, findings = recorded("""
        from BigDFT.Datasets import Dataset
        study = Dataset(posinp=h2())
        for h in (0.5, 0.4, 0.3):
            study.append_run({"h": h}, calc, input={"dft": {"hgrids": h}})
        study.run()
        best, log = study.seek_convergence(attribute="energy", atol=99)
        print(best["h"], log.energy, study.fetch_results(attribute="forcemax"))
    """)
    assert [c.input["dft"]["hgrids"] for c in record.calculations] == [0.5, 0.4, 0.3]
    assert summary(findings) == [("dry-run.adaptive", "note", 6)]


def test_the_ase_calculator():
    record, findings = recorded("""
        from ase import Atoms
        from ase.optimize import BFGS
        from BigDFT.Interop.ASEInterop import BigASECalculator
        def energy(atoms):
            atoms.calc = BigASECalculator(Inputfile(), calc, label="ase")
            return atoms.get_potential_energy()
        o2 = Atoms("O2", [(0, 0, 0), (0, 0, 1.2)], magmoms=[1, 1])
        print(energy(o2) - 2 * energy(Atoms("O")))
        o2.positions[1, 2] = 1.3
        BFGS(o2).run(fmax=0.05)
    """)
    assert record.calls[0].facts == {"magnetic_moments": [1, 1], "charges": [0, 0]}
    assert record.combinations[0].terms == pytest.approx({0: 27.2114, 1: -54.4228}, rel=1e-5)
    assert summary(findings) == [("dry-run.open-loop", "note", 10)]


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ("calc.run(input={'dft': {'hgrids': np.float64(0.4)}})", "unwritable-input", "represent"),
        ("calc.run(input={}, posinp=h2(), run_dir='a/b')", "exception", "sub-directory"),
        ("calc.run(input={}, posinp='absent.xyz')", "missing-file", "absent.xyz"),
        ("calc.run(input={}, posinp=h2(), name='H2 (g)')", "name-breaks-command", "H2 (g)"),
        ("np.ones(10**10)", "too-much-memory", "allocate"),
        ("while True: print('x' * 10000)", "too-much-output", "printed"),
        ("import os; os.system('bigdft')", "starts-program", "another program"),
        ("import sys; sys.exit('no file given')", "exception", "no file given"),
    ],
)
def test_real_failures(body, code, words):
    _, findings = recorded(body)
    assert summary(findings) == [(f"dry-run.{code}", "error", 1)]
    assert words in findings[0].message and findings[0].fix


def test_a_cell_that_would_hang_is_named_at_once():
    _, findings = recorded("""
        from ase.build import bulk
        from BigDFT.Interop.ASEInterop import ase_cell_to_bigdft, ase_to_bigdft
        from BigDFT.Systems import System
        system = System({"SI:0": ase_to_bigdft(bulk("Si"))})
        system.cell = ase_cell_to_bigdft(bulk("Si").cell)
        calc.run(input={}, sys=system)
    """)
    assert summary(findings) == [("dry-run.zero-cell", "error", 6)]


def test_endless_work_is_stopped_even_if_the_script_catches_everything(monkeypatch):
    monkeypatch.setattr(dry_run, "MOST_CALCULATIONS", 5)
    record, findings = recorded("while True:\n try: run()\n except BaseException: pass")
    assert len(record.calculations) == 5 and findings[0].code == "dry-run.too-many-calculations"

    monkeypatch.setattr(dry_run, "CPU_SECONDS", 2)
    _, findings = recorded("import time\nwhile True: time.sleep(60)")
    assert summary(findings) == [("dry-run.too-long", "error", 2)]


def test_leaving_the_folder_is_reported_even_if_caught(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        _, findings = recorded(f"""
            import contextlib, socket
            with contextlib.suppress(OSError): open({str(tmp_path / "out")!r}, "w")
            socket.create_connection({server.getsockname()})
        """)
    assert summary(findings) == [
        ("dry-run.writes-outside", "error", 2),
        ("dry-run.uses-network", "error", 3),
    ]
    assert not (tmp_path / "out").exists()


def test_a_calculation_that_cannot_be_recorded_does_not_pass(monkeypatch):
    monkeypatch.setattr(dry_run, "_with_structure", None)
    _, findings = recorded("run()")
    assert summary(findings) == [("dry-run.record-lost", "error", None)]


def test_a_crash_keeps_what_was_recorded():
    record, findings = recorded("import os; run(); os._exit(3)")
    assert len(record.calculations) == 1 and summary(findings) == [
        ("dry-run.crashed", "error", None)
    ]


@pytest.mark.parametrize(
    ("body", "entry", "code"),
    [
        ("def main(): run()\nif __name__ == '__main__': main()", None, None),
        ("def unused(): pass\ndef study(h=0.4): run(hgrids=h)", "study", None),
        ("def one(): run()\ndef two(): run()", None, "dry-run.several-entries"),
        ("def study(h): run(hgrids=h)", None, "dry-run.no-entry"),
    ],
)
def test_the_entry(body, entry, code):
    record, findings = recorded(body)
    assert record.entry == entry
    assert [finding.code for finding in findings] == ([code] if code else [])
    assert len(record.calculations) == (0 if code else 1)


def test_a_local_module_is_blamed_on_the_line_that_called_it():
    files = {"tools.py": b"def broken():\n    return 1 + ''\n"}
    workflow = Workflow(code="import tools\n\ntools.broken()", author="user", files=files)
    _, (finding,) = dry_run.record_workflow(workflow, Watch())
    assert finding.line == 3 and "TypeError" in finding.message
