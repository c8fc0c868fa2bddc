"""Lists, values and comparisons from a history of planned studies with made-up results."""

import time
from datetime import UTC, datetime, timedelta

import pytest

from lara_tui.domain.errors import UsageError
from lara_tui.domain.event import Watch
from lara_tui.domain.result import Result
from lara_tui.domain.study import Study
from lara_tui.domain.workflow import Workflow
from lara_tui.results.history.periods import period_in
from lara_tui.service.pipeline import Pipeline, new_plan

NOW = datetime(2026, 3, 11, 15, 30)  # a Wednesday


def store(service, script, *results, **fields):
    """Resolved and read back, with no dry run."""
    draft = new_plan(fields.pop("request", "a script"), ".", None)
    plan, workflow = Pipeline(service.context).emitted(draft, Study(script=script), Watch())
    assert workflow, plan.findings or plan.questions
    plan = plan.replace(**{"workflow": workflow, "status": "done", "results": results} | fields)
    return service.studies.keep(plan)


def result(name, value, unit, **at):
    return Result(name=name, value=value, unit=unit, at=at)


def found(service, question):
    return [summary.id for summary in service.records.search(question)]


def test_questions_about_history_become_typed_queries(service):
    pbe = store(service, 'report(energy("H2O"))', result("energy", -17.25, "Ha"))
    lda = store(service, 'report(energy("water", functional="LDA"))', result("energy", -17.0, "Ha"))
    hydrogen = store(service, 'report(atomization_energy("H2"))', status="failed")
    gas = store(service, 'report(dipole(molecule(["CO2", "ammonia"])))')
    solid = store(service, 'report(lattice_constant(crystal("Si")))')

    assert found(service, "my PBE runs on water") == [pbe.id]
    assert found(service, "water today") == [lda.id, pbe.id]
    assert found(service, "which failed?") == found(service, "atomisation") == [hydrogen.id]
    assert found(service, "carbon dioxide") == found(service, "NH3 dipole") == [gas.id]
    assert found(service, "silicon") == found(service, "Si") == [solid.id]
    assert found(service, "benzene") == found(service, "'; DROP TABLE studies") == []

    asked = service.studies.plan("which of my runs failed?", Watch()).message
    assert hydrogen.reading in asked and pbe.id not in asked
    for request in (f"compare {pbe.id} and {lda.id}", "compare my PBE and LDA runs on water"):
        compared = service.studies.plan(request, Watch()).message
        assert "method differs" in compared and "+0.250000" in compared


@pytest.mark.parametrize(
    ("words", "since", "until"),
    [
        ("today", "03-11", "03-12"),
        ("yesterday's", "03-10", "03-11"),
        ("yesterday afternoon", "03-10 12:00", "03-10 18:00"),
        ("the day before yesterday", "03-09", "03-10"),
        ("last night", "03-10 18:00", "03-11 06:00"),
        ("on Monday", "03-09", "03-10"),
        ("on Thursday", "03-05", "03-06"),
        ("last Wednesday", "03-04", "03-05"),
        ("on Monday last week", "03-02", "03-03"),
        ("over the weekend", "03-07", "03-09"),
        ("this week", "03-09", "03-16"),
        ("from last week", "03-02", "03-09"),
        ("in the last week", "03-04", None),
        ("in the past 3 days", "03-08", None),
        ("in the last hour", "03-11 14:30", None),
        ("three days ago", "03-08", "03-09"),
        ("two weeks ago", "02-23", "03-02"),
        ("last month", "02-01", "03-01"),
        ("in January", "01-01", "02-01"),
        ("on the 3rd of March", "03-03", "03-04"),
        ("Feb 14, 2026", "02-14", "02-15"),
        ("2026-03-01", "03-01", "03-02"),
        ("since Monday", "03-09", None),
        ("after Monday", "03-10", None),
        ("before yesterday", None, "03-10"),
        ("until yesterday", None, "03-11"),
        ("between 2 March and Monday", "03-02", "03-10"),
        ("since March 2 before today", "03-02", "03-11"),
        ("week", "03-04", None),
    ],
)
def test_words_for_a_time(words, since, until):
    period, rest = period_in(f"water {words} PBE", NOW)
    wanted = [each and datetime.fromisoformat(f"2026-{each}") for each in (since, until)]
    assert [period.since, period.until] == wanted
    assert rest.replace(" and", "") == "water PBE"


def test_what_is_no_date():
    assert str(period_in("may I see my last two runs", NOW)[0]) == ""
    assert str(period_in("in December", NOW)[0]) == "from Mon 2025-12-01 to Wed 2025-12-31"
    for words in ("on 2026-02-30", "0001-01-01", "9999 years ago"):
        with pytest.raises(UsageError, match="not a date"):
            period_in(words, NOW)


@pytest.fixture(params=["EAST-13", "WEST+11"])
def zone(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield
    time.tzset()


def test_yesterday_is_the_local_day(service, zone):
    midnight = datetime.now().replace(hour=0, minute=0, second=0, microsecond=0)
    code = Workflow(code="pass", author="user")
    before, first, last, today = (
        service.studies.keep(
            new_plan("mine", ".", None).replace(
                workflow=code, created=(midnight + timedelta(minutes=minutes)).astimezone(UTC)
            )
        ).id
        for minutes in (-1441, -1440, -1, 0)
    )
    assert found(service, "what did I run yesterday?") == [last, first]
    assert found(service, "today") == [today]
    assert found(service, "before yesterday") == [before]


def test_a_question_for_a_value_gets_that_value_alone(service):
    store(service, 'report(atomization_energy("water"))', result("atomization energy", 10.0, "eV"))
    store(service, 'report(energy("water dimer"))', result("energy", -34.5, "Ha"))
    store(service, 'report(dipole("dimethyl ether"))', result("dipole", 1.3, "Debye"))
    store(service, 'report(atomization_energy("water"))', status="ready")
    store(
        service,
        'report(homo(molecule(["water", "ammonia"]), functional=["LDA", "PBE"]))',
        result("HOMO", -7.4, "eV", system="water", functional="LDA"),
        result("HOMO", -7.2, "eV", system="water", functional="PBE"),
        result("HOMO", -6.3, "eV", system="ammonia", functional="LDA"),
        result("HOMO", None, "eV", system="ammonia", functional="PBE").replace(error="No SCF."),
    )
    store(
        service,
        'report(lattice_constant(crystal("Al")))',
        result("lattice constant", 4.04, "angstrom"),
        result("bulk modulus", 77.0, "GPa"),
    )
    store(service, 'report(relax("N2"))', result("distance N1-N2", 1.1, "angstrom"))
    store(
        service, 'report(energy("H2") - energy("H"), name="my gain")', result("my gain", 2.0, "eV")
    )
    for question, values in {
        "What was the atomization energy of water?": ["10.0000 eV"],
        "what was the atomisation energy of H2O in kcal/mol today": ["230.61 kcal/mol"],
        "what was the total energy of the water dimer": ["-34.500000 Ha"],
        "what HOMO did I get for water": ["-7.4000 eV", "-7.2000 eV"],
        "remind me of the highest occupied orbital of NH3 with LDA": ["-6.3000 eV"],
        "what was the bulk modulus of aluminium": ["77.000000 GPa"],
        "what was the bond length of N2": ["1.100000 angstrom"],
        "what were the dipoles of ethanol and dimethyl ether": ["1.300000 Debye"],
        "what was my gain": ["2.0000 eV"],
        "what was the energy of water": [],
        "what was the dipole of ethanol": [],
        "what was the HOMO of ammonia with PBE": [],
        "what was the atomization energy of water with LDA": [],
        "what was the atomization energy of water at hgrid 0.3": [],
        "what was the atomization energy of water yesterday": [],
    }.items():
        lines = service.records.answer(question, Watch()).splitlines()
        if values:
            assert [line.rpartition(": ")[2] for line in lines[:-1] if ": " in line] == values, (
                question
            )
            assert lines[-1].startswith("From study "), question
        else:
            assert lines[0] == "No finished study has that result.", question
    asked = service.studies.plan("What was the atomization energy of water?", Watch())
    assert asked.message.startswith("atomization energy: 10.0000 eV")
    assert "\n " not in service.records.answer("my runs", Watch())  # no column to be rewrapped


def test_a_comparison_pairs_members_and_converts_units(service):
    many = store(
        service,
        'report(frequencies(molecule(["H2", "N2"])))',
        result("frequencies", [4300.0], "cm-1", system="hydrogen"),
        result("zero-point energy", 0.5, "eV", system="hydrogen"),
        result("zero-point energy", 0.1, "eV", system="nitrogen"),
    )
    one = store(
        service,
        'report(frequencies("hydrogen", hgrid=0.3))',
        result("frequencies", [4310.0], "cm-1"),
        result("zero-point energy", 400.0, "meV"),
    )
    compared = service.records.compare(many.id, one.id)
    assert {row.name: row.difference for row in compared.results} == {
        "frequencies (hydrogen) 1": 10,
        "zero-point energy (hydrogen)": pytest.approx(-0.1),
        "zero-point energy (nitrogen)": None,
    }
    settings = {row.name: (row.first, row.second) for row in compared.settings}
    assert settings == {
        "system": ("hydrogen; nitrogen", "hydrogen"),
        "hgrid": ("0.4 bohr", "0.3 bohr"),
    }
    assert "0.4000 eV" in service.records.answer(f"what did {one.id} give, in eV?", Watch())
    assert "No setting differs" in service.records.compare(one.id, one.id).text
