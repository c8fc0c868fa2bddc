"""Inputs that crash BigDFT are errors, and the routes that their fixes name are not."""

import pytest

from lara_tui.domain.event import Watch
from lara_tui.validate.physics.rules import check_physics
from tests.validate.dry_run_scripts import RUN_LINE, sound

CRASHES = {
    "inp.load('linear'); inp.set_implicit_solvent()": "crash.linear-solvent",
    "inp.set_xc('LDA'); inp.calculate_pdos()": "crash.pdos",
    "inp.calculate_tddft_coupling_matrix(tda=True)": "crash.tddft",
    "inp['tddft'] = {'tddft_approach': 'full'}": "crash.tddft",
    "inp['kpt'] = {'bands': 'Yes'}": "crash.bands",
    "inp.extract_virtual_states(2)": "scf.virtual-states",
    "inp.write_cubefiles_around_fermi_level(2)": "crash.orbital-cubes",
    "inp.write_orbitals_on_disk('cube')": "crash.orbital-cubes",
    "inp.optimize_geometry(method='NEB')": "crash.neb",
    "inp['geopt'] = {'method': 'AB6MD', 'ionmov': 13}": "crash.cell-relaxation",
}
SOUND = """
inp.write_orbitals_on_disk('text_with_cube')
inp.write_cubefiles_around_fermi_level(2); inp.write_orbitals_on_disk('text')
inp.load('linear'); inp['lin_general'] = {'charge_multipoles': 11}
inp['tddft'] = {'tddft_approach': 'none'}; inp['kpt'] = {'bands': False}
inp['geopt'] = {'method': 'AB6MD'}
"""


@pytest.fixture(scope="module")
def errors():
    steps = [*CRASHES, *SOUND.strip().split("\n")]
    lines = (f"inp = Inputfile(); {step}; calc.run(input=inp, posinp=h2())" for step in steps)
    findings = [f for f in check_physics(sound("\n".join(lines))) if f.severity == "error"]
    return {s: [f for f in findings if f.line == RUN_LINE + n] for n, s in enumerate(steps, 1)}


@pytest.mark.parametrize("step", CRASHES)
def test_a_crash_is_an_error_with_a_fix(errors, step):
    assert [(f.code, bool(f.fix)) for f in errors[step]] == [(CRASHES[step], True)]


@pytest.mark.parametrize("step", SOUND.strip().split("\n"))
def test_a_route_that_works_passes(errors, step):
    assert errors[step] == []


@pytest.mark.parametrize(("cell", "crashes"), [(12.5, True), (13.5, False)])
def test_linear_scaling_needs_a_cell_that_holds_its_support_functions(service, cell, crashes):
    """The real BigDFT stops in the first, and runs in the second."""
    plan = service.studies.plan(f"atomic charges of water in a {cell} Å box, hgrid 0.5", Watch())
    assert ("crash.linear-cell" in {each.code for each in plan.findings}) == crashes
