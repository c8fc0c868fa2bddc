"""Molecular dynamics, which only the real BigDFT integrates."""

import numpy as np
import pytest
from ase.io import read
from pytest import approx

from lara_tui.domain.event import Watch
from lara_tui.domain.study import Study
from lara_tui.operations.compute.paths.dynamics import thermal_velocities
from lara_tui.results.plots import plots
from lara_tui.study.resolve import resolve
from tests.studies.outlines import build, resolved, run_python, values
from tests.support import LONG, run_to_end

METHOD = 'method(functional="LDA", hgrid=0.5, crmult=4, frmult=4, gnrm_cv=1e-4)\n'


def call_of(text):
    return list(resolved(f"report({text})").all_calls())[-1]


@pytest.mark.parametrize(
    ("system", "freedom"), [('"water"', 3), ('"CO2"', 4), ('fix_atoms("water", atoms=(1,))', 6)]
)
def test_all_the_heat_starts_in_motion_within_the_molecule(system, freedom):
    system = call_of(f"molecular_dynamics({system})").system
    masses = np.array([{"H": 1.0, "C": 12.0, "O": 16.0}[symbol] for symbol in system.symbols])
    velocities, counted = thermal_velocities(system, masses, 500)
    momenta = 1822.888 * masses[:, None] * velocities
    assert (counted, (momenta * velocities).sum()) == (
        freedom,
        approx(freedom * 500 / 315775, 1e-4),
    )
    whole = [momenta.sum(axis=0), np.cross(system.positions, momenta).sum(axis=0)]
    assert abs(np.array(velocities[0] if system.fixed else whole)).max() < 1e-9


@pytest.mark.parametrize(
    ("given", "steps", "timestep"),
    [
        ('"water"', 200, 0.5),
        ('"N2", duration="0.1 ps"', 100, 1.0),
        ('"water", duration=10, steps=40', 40, 0.25),
    ],
)
def test_two_of_the_times_give_the_third(given, steps, timestep):
    call = call_of(f"molecular_dynamics({given})")
    assert (call.value("steps"), call.value("timestep")) == (steps, timestep)


@pytest.mark.parametrize(
    ("given", "asked"),
    [
        ('"He"', "No atom"),
        ('set_isotope("water", "D", every=True)', "has isotopes"),
        ('"water", timestep=5', "fly apart"),
        ('"water", steps=10, timestep=1, duration=50', "Which two hold"),
        ('"water", duration=1e6', "the limit is"),
        ('"water", temperature=0, thermostat="nose-hoover"', "cannot hold 0 K"),
    ],
)
def test_what_cannot_run_is_asked_about(given, asked):
    script = f"report(molecular_dynamics({given}))"
    assert asked in resolve(Study(script=script)).questions[0].text


def test_h2_keeps_its_energy_unless_the_step_is_too_long(service, tmp_path):
    script = 'report(molecular_dynamics("H2", 2000, 3, timestep=[0.2, 2], thermostat="none"))'
    done = run_to_end(service, service.studies.plan(METHOD + script, Watch()))
    (warning,) = [finding for finding in done.findings if finding.severity != "note"]
    assert (done.status, warning.code) == ("done", "run.energy-drift")
    assert "in 6 fs" in warning.message
    found = {r.name.split(" (")[0]: r.value for r in done.results if r.at["timestep"] == 0.2}
    assert found["temperatures"][0] == approx(2000, rel=1e-3)
    assert np.ptp(found["conserved energies"]) < 0.1 * np.ptp(found["potential energies"])
    titles = [plot.title for plot in plots(done, None)]
    assert titles[:3] == ["Temperature", "Potential energy", "Conserved energy"]
    service.records.export(done.id, tmp_path / "out", Watch())
    frames = read(min((tmp_path / "out").rglob("*trajectory*0?2*.xyz")), ":")
    assert [frame.positions for frame in frames] == approx(np.array(found["trajectory"]), abs=1e-5)


@LONG
def test_stretches_take_over_the_motion_and_the_thermostat(tmp_path):
    code = build(METHOD + 'report(molecular_dynamics("H2", 3000, 4))').code
    code += "\nanswer = [workflow()]\nSTEPS_AT_ONCE = 2\nanswer.append(workflow())"
    whole, parts = run_python(code, tmp_path)
    assert [len(rows[0]["calculations"]) for rows in (whole, parts)] == [1, 2]
    for name, tolerance in (
        ("trajectory", 1e-3),
        ("temperatures", 10),
        ("conserved energies", 1e-3),
    ):
        assert values(parts)[name] == approx(np.array(values(whole)[name]), abs=tolerance)
