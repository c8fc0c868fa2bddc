import json
from itertools import takewhile

import pytest

from lara_tui.bigdft.memory import estimate_mb, orbitals_mb
from lara_tui.bigdft.memory_margin import expected_mb
from lara_tui.bigdft.memory_shape import is_linear_scaling, read_shape
from lara_tui.bigdft.probe import probe
from lara_tui.domain.event import Watch
from tests.bigdft.measure_memory import (
    DATA,
    STORED_KEYS,
    measured,
    run_bigdft,
    shared_input,
    shortened,
)
from tests.bigdft.memory_cases import cases
from tests.support import LONG

PRINTED = json.loads((DATA / "memory" / "estimates.json").read_text())["estimate_mb"]
PEAKS = measured("calibration") + measured("held_out")


def label(run):
    return f"{run['name']} on {run['ranks']}"


def early_shape(input):
    log = probe(input, Watch()).log
    return read_shape({key: log[key] for key in STORED_KEYS if key in log})


def close_to(printed):
    return pytest.approx(printed, rel=0.02, abs=2)


@pytest.mark.parametrize("name", PRINTED)
def test_one_probe_gives_bigdfts_estimate_on_every_count_of_ranks(name):
    shape = early_shape(shared_input(name))
    assert {n: estimate_mb(shape, int(n)) for n in PRINTED[name]} == close_to(PRINTED[name])


@pytest.mark.parametrize("run", measured("estimates") + PEAKS, ids=label)
def test_stored_estimates(run):
    assert estimate_mb(read_shape(run["log"]), run["ranks"]) == close_to(run["estimate_mb"])


@pytest.mark.parametrize("run", PEAKS, ids=label)
def test_the_expected_peak_covers_the_measured_one(run):
    expected = expected_mb(read_shape(run["log"]), run["ranks"])
    # For a wire, BigDFT's own estimate is several times the peak.
    assert run["peak_mb"] <= expected <= 3 * max(run["peak_mb"], run["estimate_mb"])


def test_orbitals_are_counted_when_the_log_stops_before_them():
    for run in measured("estimates") + PEAKS:
        cut = {key: value for key, value in run["log"].items() if key != "Total Number of Orbitals"}
        excess = read_shape(cut).orbitals - read_shape(run["log"]).orbitals
        assert 0 <= excess <= run["log"]["mix"]["norbsempty"], label(run)


@pytest.mark.parametrize("kind", ["molecule", "wire", "surface", "metal"])
def test_the_log_before_the_poisson_kernel_is_enough(kind):
    [input] = cases(4, [kind]).values()
    log = probe(input, Watch()).log
    cut = dict(takewhile(lambda item: not item[0].startswith("Poisson"), log.items()))
    assert read_shape(cut) == read_shape(log) is not None


def test_the_stored_runs_cover_what_the_model_claims():
    held_out = [read_shape(run["log"]) for run in measured("held_out")]
    assert len(held_out) >= 15
    for shapes in (held_out, [read_shape(run["log"]) for run in measured("estimates")]):
        assert {sum(shape.periodic) for shape in shapes} == {0, 1, 2, 3}
        for feature in ("solvent", "exact_exchange", "virtual_orbitals", "mixing_arrays"):
            assert any(getattr(shape, feature) for shape in shapes), feature
        assert {shape.spins for shape in shapes} == {shape.components for shape in shapes} == {1, 2}


@LONG
@pytest.mark.parametrize(("kind", "ranks"), [("wire", 3), ("metal", 2), ("radical", 5)])
def test_a_live_estimate_under_mpirun(kind, ranks):
    [input] = cases(4, [kind]).values()
    printed = run_bigdft(input, ranks, to_the_end=False)["estimate_mb"]
    assert estimate_mb(early_shape(input), ranks) == close_to(printed)


@pytest.mark.parametrize(("kind", "ranks"), [("solvent", 1), ("hybrid", 2)])
@LONG
def test_a_live_peak(kind, ranks):
    [input] = cases(4, [kind]).values()
    input = shortened(input, 2)
    run = run_bigdft(input, ranks, to_the_end=True)
    assert run["estimate_mb"] < run["peak_mb"] <= expected_mb(early_shape(input), ranks)


def test_the_wavefunction_of_water_is_the_papers():
    shape = early_shape(shared_input("water"))
    assert orbitals_mb(shape, shape.bands, 1) == pytest.approx(1.5, abs=0.05)


def test_the_support_functions_of_linear_scaling_are_counted_as_bigdft_counts_them():
    log = probe(shared_input("water", hgrids=0.5) | {"import": "linear"}, Watch()).log
    assert is_linear_scaling(log) and read_shape(log).bands == log["Total No. Support Functions"]


@pytest.mark.parametrize("log", [{}, {"Total Number of Orbitals": 4}])
def test_a_log_without_the_sizes_has_no_shape(log):
    assert read_shape(log) is None
