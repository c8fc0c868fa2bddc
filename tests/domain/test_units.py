import pytest
from hypothesis import given
from hypothesis import strategies as st

from lara_tui.domain.errors import UsageError
from lara_tui.domain.machine import ResourceRequest
from lara_tui.domain.structure import hill_formula
from lara_tui.domain.text import printable
from lara_tui.domain.units import clock_time, parse_megabytes, parse_seconds


@pytest.mark.parametrize(
    ("text", "megabytes"),
    [("26GB", 26624), ("26 gib", 26624), ("1,5G", 1536), ("500MB", 500), ("1 TB", 1024**2)],
)
def test_memory_as_people_type_it(text, megabytes):
    assert parse_megabytes(text) == megabytes


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("1.5h", 5400),
        ("1h30", 5400),
        ("1h 30min", 5400),
        ("30 minutes", 1800),
        ("1-02:00:00", 93600),
    ],
)
def test_durations_as_people_type_them(text, seconds):
    assert parse_seconds(text) == seconds


@pytest.mark.parametrize("text", ["26", "1,024GB", "-1GB", "0MB", "90", "1:30", ""])
def test_an_ambiguous_amount_is_refused(text):
    for parse in (parse_megabytes, parse_seconds):
        with pytest.raises(UsageError):
            parse(text)


@given(st.integers(1, 10**7))
def test_a_clock_time_reads_back(seconds):
    assert parse_seconds(clock_time(seconds)) == seconds


def test_hill_order_puts_carbon_and_hydrogen_first_only_with_carbon():
    assert hill_formula(["Cl", "H", "C", "H", "Br"]) == "CH2BrCl"
    assert hill_formula(["H", "Cl"]) == "ClH"


def test_escape_codes_do_not_reach_the_terminal():
    assert printable("a\x1b[2J\x9b1m\r\nÅ\t[b]") == "a\ufffd[2J\ufffd1m\nÅ\t[b]"


def test_what_was_said_of_one_machine_does_not_follow_to_another():
    stated = ResourceRequest(machine="fugaku", account="ra1", nodes=10, walltime_s=60)
    assert stated.amended(ResourceRequest(nodes=12)).account == "ra1"
    moved = stated.amended(ResourceRequest(machine="lumi"))
    assert moved == ResourceRequest(machine="lumi", walltime_s=60)
