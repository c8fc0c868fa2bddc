"""Logs that a user brings, made here by the real BigDFT."""

from functools import partial

import pytest

from lara_tui.domain.errors import LaraError
from lara_tui.domain.job import CalculationRun
from lara_tui.results.causes import trace_causes
from lara_tui.results.diagnose import diagnose_log
from lara_tui.results.fidelity import infidelities
from lara_tui.results.trace import Step, Trace, read_trace
from lara_tui.runtime.convergence import shortfall
from lara_tui.service.pipeline import new_plan
from tests.results.logs import real_log

pytestmark = pytest.mark.xdist_group("diagnose")

SMALL = {"ixc": "PBE", "hgrids": 0.55, "rmult": [3.5, 5]}
H2 = {"units": "bohr", "positions": [{"H": [0, 0, 0]}, {"H": [0, 0, 1.7]}]}
INPUTS = {
    "good": {"dft": SMALL},
    "few": {"dft": SMALL | {"itermax": 3}},
    "cycles": {"dft": SMALL, "mix": {"iscf": 17, "itrpmax": 3, "rpnrm_cv": 1e-11}},
    "bad": {"dft": {"ixc": "PBEE"}},
    "steps": {"dft": SMALL, "geopt": {"method": "FIRE", "ncount_cluster_x": 2, "forcemax": 1e-4}},
    "dynamics": {"dft": SMALL, "geopt": {"method": "AB6MD", "ncount_cluster_x": 2}},
    "ionic": {"dft": SMALL | {"itermax": 2}, "geopt": {"method": "SQNM", "ncount_cluster_x": 2}},
    # Undamped mixing sloshes the charge between two distant atoms.
    "slosh": {
        "dft": SMALL | {"itermax": 3, "hgrids": 0.7},
        "mix": {"iscf": 12, "itrpmax": 14, "norbsempty": 1, "tel": 1e-4, "rpnrm_cv": 1e-10},
        "posinp": {"units": "bohr", "positions": [{"H": [0, 0, 0]}, {"H": [0, 0, 9.3]}]},
    },
}


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    return partial(real_log, tmp_path_factory.mktemp("logs"), H2, INPUTS)


@pytest.mark.parametrize(
    ("name", "kinds", "words"),
    [
        ("good", [], "It converged"),
        ("dynamics", [], "3 ionic steps"),
        ("few", ["scf-too-few-iterations"], "Allow more"),
        ("cycles", ["scf-too-few-iterations"], "density residue"),
        ("bad", ["input-error"], "PBEE"),
        ("steps", ["geometry-too-few-steps"], "above the goal"),
        ("slosh", ["scf-oscillation"], "oscillates"),
    ],
)
def test_each_failure_is_told_apart(log, name, kinds, words):
    diagnosis = diagnose_log(log(name))
    assert [cause.kind for cause in diagnosis.causes] == kinds
    assert words in diagnosis.text


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("good", ""),
        ("dynamics", ""),
        ("few", "scf"),
        ("cycles", "scf"),
        ("steps", "geometry"),
        ("bad", "unfinished"),
    ],
)
def test_the_shortfall_of_a_log(log, name, verdict):
    assert shortfall(log(name).read_text()) == verdict


@pytest.mark.parametrize(
    ("fall", "rate", "oxygen", "advice"),
    [
        (1e-3, 1.0, "HGH-K", "with more steps"),
        (1e-6, 0.7, "HGH-K", "with more steps"),
        (1e-6, 1.0, "HGH-K", "smaller hgrid, NLCC"),
        (1e-6, 1.0, "HGH-K + NLCC", "smaller hgrid or"),
    ],
)
def test_an_optimisation_that_stalls_is_not_advised_more_steps(fall, rate, oxygen, advice):
    steps = [Step(energy=-17 - fall * n, force=0.02 * rate**n) for n in range(9)]
    header = {"psppar.O": {"Pseudopotential type": oxygen}}
    (cause,) = trace_causes(Trace(header, steps, shortfall="geometry", force_goal=5e-4))
    assert advice in cause.finding.fix


def test_an_optimisation_cut_in_its_last_step_is_unfinished(log):
    text = log("steps").read_text()
    assert shortfall(text[: text.rindex(" BigDFT infocode")]) == "unfinished"


def test_an_optimisation_is_judged_one_ionic_step_at_a_time(log):
    scf = [cause for cause in diagnose_log(log("ionic")).causes if cause.kind.startswith("scf")]
    assert 1 in [cause.step for cause in scf]


def test_a_log_cut_anywhere_is_never_called_converged(log, tmp_path):
    text, cut = log("good").read_text(), tmp_path / "cut.yaml"
    start, end = text.index(" dft:\n   ") + 60, text.index("Walltime since")
    for length in range(start, end, (end - start) // 40):
        cut.write_text(text[:length])
        assert [cause.kind for cause in diagnose_log(cut).causes] == ["interrupted"], length


def test_a_log_saved_on_windows_reads_the_same(log, tmp_path):
    saved = tmp_path / "mon calcul.txt"
    saved.write_text(log("few").read_text(), encoding="utf-8-sig", newline="\r\n")
    assert diagnose_log(saved) == diagnose_log(log("few"))


def test_what_is_no_log_is_named_as_such(tmp_path):
    (tmp_path / "picture").write_bytes(bytes(range(256)))
    with pytest.raises(LaraError, match="not a BigDFT log"):
        diagnose_log(tmp_path / "picture")
    with pytest.raises(LaraError, match="cannot be read"):
        diagnose_log(tmp_path)


@pytest.mark.parametrize(
    ("given", "differs"), [({}, False), ({"hgrids": 0.4}, True), ({"ixc": "LDA"}, True)]
)
def test_a_log_with_other_settings_than_the_input_is_noticed(log, given, differs):
    run = CalculationRun(name="good", input={"dft": SMALL | given}, log="")
    codes = [f.code for f in infidelities(new_plan("", ".", None), run, read_trace(log("good")))]
    assert ("run.settings-differ" in codes) == differs
    assert "run.not-checked" in codes
