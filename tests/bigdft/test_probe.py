import pytest
import yaml

from lara_tui.bigdft import probe as probing
from lara_tui.bigdft.locate import bigdft_executable
from lara_tui.bigdft.probe import probe
from lara_tui.domain.errors import Cancelled, LaraError
from lara_tui.domain.event import Watch
from lara_tui.structures.files import read_structure
from tests.support import to_posinp

HYDROGEN = {"units": "angstroem", "positions": [{"H": [0.0, 0.0, 0.0]}]}
SMALL = {"dft": {"rmult": [3, 6]}, "posinp": HYDROGEN}


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LARA_CACHE", str(tmp_path / "cache"))


def logged(input):
    events = []
    return probe(input, Watch(events.append)), "\n".join(event.text for event in events)


def test_water_reaches_the_estimate_and_no_further(data, monkeypatch):
    water = yaml.safe_load((data / "memory" / "water.yaml").read_text())
    answer, text = logged(water | {"logfile": True})
    assert (answer.reached, answer.estimate_mb, answer.error) == ("estimate", 136, "")
    assert text.splitlines()[-1].startswith(" Estimated Memory Peak")
    assert answer.log["dft"]["idsx"] == 6 and "posinp" not in answer.log

    monkeypatch.setattr(probing, "run_isolated", None)  # from here on, nothing can start
    again, replayed = logged(water)
    assert again == answer and text in replayed
    with pytest.raises(TypeError):
        probe(water, Watch(), fresh=True)


def test_a_damaged_cache_entry_is_made_again(tmp_path):
    first = probe(SMALL, Watch())
    (entry,) = (tmp_path / "cache").rglob("*.json")
    entry.write_text("{")
    assert probe(SMALL, Watch()) == first
    assert first.warnings == ("Odd number of electrons, no closed shell system",)


def test_the_slab_stops_at_the_early_marker(data):
    slab = to_posinp(read_structure(data / "anatase_water.xyz"))
    answer, text = logged({"dft": {"ixc": "PBE", "hgrids": 0.55}, "posinp": slab})
    assert (answer.reached, answer.estimate_mb, answer.limit) == ("orbitals", None, "")
    assert answer.log["Total Number of Orbitals"] == 1156
    assert "Poisson Kernel Creation" in answer.log and len(text.splitlines()) < 291


def test_linear_scaling_stops_though_it_prints_no_estimate():
    answer = probe(SMALL | {"import": "linear"}, Watch())
    assert (answer.reached, answer.error) == ("orbitals", "")
    assert list(answer.log)[-1] == "Total No. Support Functions"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"dft": {"nspin": 2, "mpol": 2}}, "less than the number of electrons(mpol=2 and nel= 1)"),
        ({"posinp": HYDROGEN | {"cell": [4, 4, ".inf"]}}, "vanishing unit cell volume"),
    ],
    ids=["from the debug file", "with no debug file"],
)
def test_an_error_is_in_bigdfts_words(change, words):
    assert words in probe(SMALL | change, Watch()).error


@pytest.mark.parametrize(("hgrids", "has_grid"), [(0.005, False), (0.05, True)])
def test_running_out_of_memory_is_not_the_inputs_fault(hgrids, has_grid):
    answer = probe({"dft": {"hgrids": hgrids}, "posinp": HYDROGEN}, Watch())
    assert answer.error == "" and "needs more than" in answer.limit
    assert ("Wavefunctions Descriptors, full simulation domain" in answer.log) == has_grid
    assert "Poisson Kernel Creation" not in answer.log


def test_a_cancelled_probe_leaves_nothing_in_the_cache(tmp_path):
    watch = Watch(lambda _: watch.cancel())
    with pytest.raises(Cancelled):
        probe({"dft": {"hgrids": 0.2}, "posinp": HYDROGEN}, watch)
    assert not list((tmp_path / "cache").rglob("*.json"))


def test_a_missing_or_broken_bigdft_has_a_cause_and_a_remedy(tmp_path, monkeypatch):
    monkeypatch.setenv("BIGDFT_ROOT", str(tmp_path))
    with pytest.raises(LaraError, match="BIGDFT_ROOT") as missing:
        bigdft_executable()
    assert missing.value.code == "bigdft.missing" and missing.value.remedy

    (tmp_path / "bigdft").write_text("#!/bin/sh\necho 'cannot open libmpi.so.40'; exit 127")
    (tmp_path / "bigdft").chmod(0o755)
    with pytest.raises(LaraError, match="libmpi") as broken:
        probe(SMALL, Watch())
    assert broken.value.code == "bigdft.broken"
