"""The tables, against the installed BigDFT and PyBigDFT."""

import pytest
from BigDFT.Inputfiles import Inputfile

from lara_tui.bigdft.probe import probe
from lara_tui.bigdft.pseudopotentials import NLCC_ELEMENTS, has_pseudopotential, valence_electrons
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Watch
from lara_tui.structures.elements import SYMBOLS


def table(family, functional):
    covered = [symbol for symbol in SYMBOLS if has_pseudopotential(symbol, family, functional)]
    return {symbol: valence_electrons(symbol, family, functional) for symbol in covered}


def ask_bigdft(symbols, functional):
    positions = [{s: [i % 5 * 3, i // 5 % 5 * 3, i // 25 * 3]} for i, s in enumerate(symbols)]
    dft = {"ixc": functional, "hgrids": 1.0, "rmult": [2, 2]}
    return probe({"dft": dft, "posinp": {"positions": positions}}, Watch())


@pytest.mark.parametrize("functional", ["LDA", "PBE"])
def test_built_in_valences_are_bigdfts(functional):
    expected = table("built-in", functional)
    properties = ask_bigdft(expected, functional).log["Properties of atoms in the system"]
    assert {entry["Symbol"]: entry["No. of Electrons"] for entry in properties} == expected


@pytest.mark.parametrize(("symbol", "functional"), [("Ce", "PBE"), ("Lu", "PBE"), ("Fr", "LDA")])
def test_what_the_table_lacks_bigdft_lacks(symbol, functional):
    assert "no registered pseudo" in ask_bigdft([symbol], functional).error
    with pytest.raises(LaraError, match=symbol):
        valence_electrons(symbol, "built-in", functional)


@pytest.mark.parametrize(
    ("family", "functional"), [("nlcc", "PBE"), ("krack", "PBE"), ("krack", "LDA")]
)
def test_other_families_are_pybigdfts(family, functional):
    inp = Inputfile()
    inp.set_psp_nlcc() if family == "nlcc" else inp.set_psp_krack(functional)
    given = {key.removeprefix("psppar."): block["No. of Electrons"] for key, block in inp.items()}
    assert given == table(family, functional)
    assert (given.keys() == NLCC_ELEMENTS) == (family == "nlcc")
