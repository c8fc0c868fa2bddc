"""Charges and fragments: their names and refusals, a Hückel model's tables, and one real run."""

import csv
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from pytest import approx
from rdkit import Chem
from rdkit.Chem import AllChem
from scipy.io import mmwrite
from scipy.sparse import coo_matrix

from lara_tui.bigdft.intercept.matrices import leave_matrices
from lara_tui.domain.event import Watch
from lara_tui.domain.machine import ResourceRequest
from lara_tui.domain.plan import Plan
from lara_tui.domain.result import Result
from lara_tui.domain.study import Study
from lara_tui.domain.units import BOHR_IN_ANGSTROM, PER_HARTREE
from lara_tui.results.plots import plots
from lara_tui.results.report import result_table
from lara_tui.study.resolve import resolve
from tests.operations.built import pdb_text
from tests.operations.model_bigdft import Springs
from tests.studies.outlines import build, record_of, resolved
from tests.support import run_to_end

KCAL = PER_HARTREE["kcal/mol"]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def typed(*atoms, more=""):
    rows = "\\n".join(" ".join(map(str, atom)) for atom in atoms)
    return f'coordinates("{rows}"{more})'


def chain(*places, more=""):
    return typed(*(("H", 0, 0, z) for z in places), more=more)


def water(x):
    return [("O", x, 0, 0), ("H", x + 0.59, 0.76, 0), ("H", x + 0.59, -0.76, 0)]


def pdb(name, *residues, hydrogens=True):
    """Each is a sequence, or SMILES with a residue's name and number. They lie side by side."""
    lines = []
    for place, each in enumerate(residues):
        is_peptide = isinstance(each, str)
        made = Chem.MolFromSequence(each) if is_peptide else Chem.MolFromSmiles(each[0])
        made = Chem.AddHs(made, addResidueInfo=is_peptide)
        AllChem.EmbedMolecule(made, randomSeed=1)
        for atom, (x, y, z) in zip(
            made.GetAtoms(), made.GetConformer().GetPositions(), strict=True
        ):
            known = atom.GetPDBResidueInfo()
            kind, number = (known.GetResidueName(), known.GetResidueNumber()) if known else each[1:]
            symbol = atom.GetSymbol()
            if hydrogens or symbol != "H":
                lines.append(
                    f"HETATM{len(lines) + 1:5}  {symbol:<3} {kind:>3}  {number:4}    "
                    f"{x + 16 * place:8.3f}{y:8.3f}{z:8.3f}  1.00  0.00{symbol:>12}"
                )
    Path(name).write_text("\n".join(lines))
    return f'structure("{name}", charge=0)'


def planned(call):
    return list(resolved(f"report({call})", Path.cwd()).all_calls())[-1]


def question(call):
    (asked,) = resolve(Study(script=f"report({call})", folders=(str(Path.cwd()),))).questions
    return asked.text


class Hueckel(Springs):
    """Hydrogen atoms with one orthonormal function each, whose coupling falls with distance."""

    def __init__(self, smeared=False, lost=0.0):
        super().__init__()
        self.smeared, self.lost = smeared, lost

    def calculate(self, label, key, inp, posinp, flows):
        self.labels.append(label)
        places = np.array([atom["H"] for atom in posinp["positions"]])
        lengths = np.linalg.norm(places[:, None] - places, axis=2)
        self.h = -np.exp(-1.5 * lengths) * (lengths > 0) - np.diag(0.002 * places[:, 2] % 0.02)
        filled = np.linalg.eigh(self.h)[1][:, : len(places) // 2]
        self.k = np.eye(len(places)) if self.smeared else 2 * filled @ filled.T
        poles = [
            {"sym": "H", "nzion": 1, "q0": [self.lost - n], "q1": [0.0, 0.1, 0.0]}
            for n in self.k.diagonal()
        ]
        leave_matrices(Path(key), poles)
        for name, matrix in (("kxs", self.k), ("sinvh", self.h)):
            mmwrite(f"{key}/{name}_sparse.mtx", coo_matrix(matrix))
        log = {"Multipole coefficients": {"values": poles}}
        return label, SimpleNamespace(srcdir=".", data_directory=key, log=log)


def codes(rows):
    return {warning["code"] for row in rows for warning in row.get("warnings", ())}


def as_plan(rows):
    return Plan.model_construct(results=tuple(map(Result.model_validate, rows)))


def test_residues_molecules_and_ions_have_a_chemists_names():
    file = pdb("a.pdb", "AG", "AG", ("O", "HOH", 7), ("CO", "MOH", 8))
    names = ["ALA 1", "GLY 2", "ALA 1 #2", "GLY 2 #2", "HOH 7", "MOH 8"]
    assert list(planned(f"fragment_analysis({file})").value("groups")) == names
    whole = planned(f'fragment_analysis({file}, by="molecule")').value("groups")
    assert list(whole) == ["ALA 1 to GLY 2", "ALA 1 #2 to GLY 2 #2", "HOH 7", "MOH 8"]
    ion = typed(("Na", -2.2, 0, 0), *water(0), *water(3), more=", charge=1")
    assert list(planned(f"fragment_charges({ion})").value("groups")) == ["Na 1", "H2O 2", "H2O 3"]


def test_a_files_own_fragments_need_not_be_bonded_or_hold_hydrogen():
    rows = ["Ne 0 0 0 A", "Ne 0 0 3 B", "Ne 0 0 6 A", "Ne 0 0 9 B"]
    Path("a.xyz").write_text("\n".join(["4", "Properties=species:S:1:pos:R:3:frag:S:1", *rows]))
    groups = planned('fragment_analysis(structure("a.xyz"))').value("groups")
    assert groups == {"A": [0, 2], "B": [1, 3]}


def test_residues_outlast_a_builder_and_a_relaxation():
    file = pdb("a.pdb", "AG")
    before = planned(f"fragment_analysis({file})").value("groups")
    after = planned(f"fragment_analysis(relax(protonate({file}, atom=1)))").value("groups")
    assert after == before | {"ALA 1": [*before["ALA 1"], 20]}
    fewer = planned(f"fragment_analysis(deprotonate({file}, atom=20))").value("groups")
    assert [len(atoms) for atoms in fewer.values()] == [11, 8]


@pytest.mark.parametrize(
    ("call", "by"),
    [
        ('fragment_analysis("water dimer")', "molecule"),
        ('fragment_analysis("ethanol")', "auto"),
        ('bond_orders("ethanol")', "atom"),
    ],
)
def test_the_default_fragments_follow_from_the_system(call, by):
    assert planned(call).value("by") == by


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("", "MOH 8"),
        (', target="moh"', "MOH 8"),
        (", target=2", "GLY 2"),
        (', target="Gly2"', "GLY 2"),
        (', target="water 7"', "HOH 7"),
        (', target="MOH", by="auto"', "MOH 8"),
        (', target="atoms 21-23"', "HOH 7"),
        (", atoms=(21, 22)", "HO (target)"),
    ],
)
def test_the_target_is_found_by_name_number_or_atoms(given, name):
    file = pdb("a.pdb", "AG", ("O", "HOH", 7), ("CO", "MOH", 8))
    assert list(planned(f"fragment_interactions({file}{given})").value("chosen")) == [name]


def test_a_doubtful_target_or_a_bare_protein_is_asked_about():
    two = pdb("two.pdb", "GG", ("C", "CH4", 7), ("CO", "MOH", 8))
    assert "2 possible ligands" in question(f"fragment_interactions({two})")
    assert "2 fragments called 'GLY'" in question(f'fragment_interactions({two}, target="GLY")')
    assert "no fragments called 'ATP'" in question(f'fragment_interactions({two}, target="ATP")')
    pdb("bare.pdb", "AG", hydrogens=False)
    kept = 'structure("bare.pdb", hydrogens="keep", charge=0)'
    assert "ALA 1 in bare.pdb has no hydrogen" in question(f"atomic_charges({kept})")
    added = planned(f"fragment_analysis({kept.replace('keep', 'add')})")
    assert list(added.value("groups")) == ["ALA 1", "GLY 2"]


@pytest.mark.parametrize(
    ("call", "asked"),
    [
        ('atomic_charges("water", functional=["PBE", "B3LYP"])', "crashes with B3LYP"),
        ('atomic_charges("water", linear_scaling=False)', "only from linear scaling"),
        ('atomic_charges("water", smearing=0.01)', "no smearing"),
        ('atomic_charges(molecule("water", cell=12), kpoints=2)', "no k-points"),
        ('atomic_charges("water", input={"lin_general.charge_multipoles": 0})', "to be 11"),
        ('atomic_charges("water", solvent="water")', "wrong in a solvent"),
        ('atomic_charges(crystal("Si"))', "supercell"),
        ('atomic_charges(crystal("Al"))', "need a gap"),
        ('atomic_charges("O2")', "unpaired electrons"),
        (f"atomic_charges({typed(('Ag', 0, 0, 0), more=', charge=1, multiplicity=1')})", "for Ag"),
        ('fragment_analysis("water", by="residue")', "no residues"),
        ('bond_orders("water", by="molecule")', "single fragment"),
        ('fragment_interactions("water")', "Which is the target"),
        ('fragment_interactions("water", target=1)', "is all of water"),
        (f"fragment_purity({chain(-0.3, 11.3 - 0.3, more=', cell=12')}, by='auto')", "cross the"),
    ],
)
def test_what_has_no_answer_is_asked_about(call, asked):
    assert asked in question(call)


def test_other_results_keep_their_mode_and_sodium_gets_its_basis():
    def inputs(script):
        return [each.input for each in record_of(build(script)).calculations]

    both = 'report(energy("NaCl"), atomic_charges("NaCl"), bond_orders("NaCl"))'
    cubic, linear = inputs(both)
    assert "import" not in cubic
    assert linear["lin_basis_params"] == {"Na": {"nbasis": 5}}
    (shared,) = inputs(f'method(linear_scaling=True, functional="LDA")\n{both}')
    assert "lin_basis_params" not in shared


def test_the_tables_are_traces_of_the_density_matrix():
    model = Hueckel()
    purity, charge, orders = model.run(
        f"h = {chain(0, 0.74, 2.2, 2.94, 5.5, 6.24)}\nreport(fragment_analysis(h), bond_orders(h))"
    )
    k = model.k
    assert len(model.labels) == 1
    assert purity["labels"] == {
        "fragment": ["H2 1", "H2 2", "H2 3"],
        "atoms": ["1-2", "3-4", "5-6"],
    }
    assert purity["value"][0] == approx(np.trace(k[:2, :2] @ k[:2, :2] / 4 - k[:2, :2] / 2))
    assert charge["value"][1] == approx(2 - k[2, 2] - k[3, 3])
    assert orders["labels"] == {"from": ["H2 1", "H2 2"], "to": ["H2 2", "H2 3"]}
    assert orders["value"][0] == approx((k[:2, 2:4] ** 2).sum())
    assert codes([purity]) == set()


def test_interactions_come_strongest_first_and_are_plotted():
    model, places = Hueckel(), np.array([0, 0.74, 3.2, 3.94, 5.5, 6.24])
    rows = model.run(f"report(fragment_interactions({chain(*places)}, target=2), unit='eV')")
    energy, coulomb, _ = rows
    assert energy["labels"] == {"target": ["H2 2"] * 2, "fragment": ["H2 3", "H2 1"]}
    assert energy["value"][0] == approx((model.k * model.h)[2:4, 4:].sum() * PER_HARTREE["eV"])
    # Each dipole as two large charges close together.
    z = (places[:, None] / BOHR_IN_ANGSTROM + [0, 0.005, -0.005]).ravel()
    q = np.ravel([[1 - n, 10, -10] for n in model.k.diagonal()])
    pairs = np.outer(q[6:12], q[12:]) / abs(z[6:12, None] - z[12:])
    assert coulomb["value"][0] == approx(pairs.sum() * PER_HARTREE["eV"], rel=1e-3)
    assert list(plots(as_plan(rows), None)[0].categories) == ["H2 3", "H2 1"]


def test_impure_residues_are_a_finding_and_merge_until_pure():
    places = [0, 0.74, 3, 3.74, 6, 6.74]
    kinds = ["AAA A   1", "BBB A   2", "BBB A   2", "BBB A   2", "CCC B   3", "CCC B   3"]
    Path("h.pdb").write_text(
        "\n".join(
            f"HETATM{n:5}  H{n}  {kind}    {0:8.3f}{0:8.3f}{z:8.3f}  1.00  0.00{'H':>12}"
            for n, (kind, z) in enumerate(zip(kinds, places, strict=True))
        )
    )
    file = f'structure("{Path("h.pdb").resolve()}")'
    (cut,) = Hueckel().run(f"report(fragment_purity({file}))")
    assert "AAA 1 (A) (-0.500)" in cut["warnings"][0]["message"]
    (merged,) = Hueckel().run(f'report(fragment_purity({file}, by="auto"))')
    assert merged["labels"]["fragment"] == ["AAA 1 (A) + BBB 2 (A)", "CCC 3 (B)"]
    assert codes([merged]) == set()
    (atoms,) = Hueckel().run(f'report(fragment_charges({chain(*places)}, by="auto"))')
    assert atoms["labels"]["fragment"] == ["H2 1", "H2 2", "H2 3"]


def test_lost_charge_and_a_closed_gap_are_findings():
    script = f"report(bond_orders({chain(0, 0.74)}))"
    assert codes(Hueckel(lost=0.1).run(script)) == {"charge-sum"}
    assert codes(Hueckel(smeared=True).run(script)) == {"no-gap"}


def test_each_member_of_a_list_has_a_table_of_all_its_fragments():
    many = chain(*(3 * n + dz for n in range(300) for dz in (0, 0.74)))
    rows = Hueckel().run(f"report(fragment_analysis([{chain(0, 0.74, 3, 3.74)}, {many}]))")
    first, second = (part.splitlines() for part in result_table(as_plan(rows)).split("\n\n"))
    assert (len(first), len(second)) == (4, 302)
    assert second[1].split() == ["fragment", "atoms", "purity", "fragment", "charge", "(e)"]
    assert second[-1].split()[:3] == ["H2", "300", "599-600"]


def test_a_large_system_plans_for_lumi(service):
    Path("box.xyz").write_text(
        "1029\n\n"
        + "\n".join(
            f"{symbol} {x + 3.1 * i} {y + 3.1 * j} {z + 3.1 * k}"
            for i, j, k in np.ndindex(7, 7, 7)
            for symbol, x, y, z in water(0)
        )
    )
    script = f'report(fragment_analysis(structure("{Path("box.xyz").resolve()}"), hgrid=0.5))'
    plan = service.studies.plan(script, Watch())
    assert (plan.status, len(plan.calculations)) == ("ready", 1)

    def warnings(**stated):
        sized = service.studies.size(plan.id, ResourceRequest(machine="lumi", **stated), Watch())
        return [finding.code for finding in sized.sizing.findings if finding.severity != "note"]

    assert (warnings(), warnings(nodes=4)) == (["sizing.large-linear"], [])


def test_two_h2_with_the_real_bigdft_to_the_table_and_the_export(service, tmp_path):
    tee = ("H", 0, 0, -0.37), ("H", 0, 0, 0.37), ("H", 2.2, 0, 0), ("H", 2.94, 0, 0)
    Path("tee.pdb").write_text(pdb_text({"DIH": tee[:2], "ONE": tee[2:3], "TWO": tee[3:]}))
    script = f"""
        method(functional="LDA", hgrid=0.5, crmult=3.5, frmult=4)
        h = {typed(*tee)}
        report(atomic_charges(h), fragment_analysis(h), fragment_interactions(h))
        report(bond_orders(h, by="atom"), name="bonds")
        cut = structure("{Path("tee.pdb").resolve()}", charge=0)
        report(fragment_purity(cut), name="residues")
        report(fragment_purity(cut, by="auto"), name="merged")
    """
    done = run_to_end(service, service.studies.plan(script, Watch()))
    notes = {"bigdft.checks-not-reached", "run.bigdft-warning"}
    doubts = {finding.code for finding in done.findings} - notes
    assert (done.status, doubts) == ("done", {"run.impure-fragment"})
    *tables, residues, merged = done.results
    charges, purity, _, energy, _, between, bonds = (result.value for result in tables)
    assert residues.value == approx([purity[0], -0.5, -0.5], abs=0.01)  # half of a bond each
    assert list(merged.labels["fragment"]) == ["DIH 1", "ONE 2 + TWO 3"]
    assert merged.value == approx(purity, abs=1e-6)
    assert charges == approx([0] * 4, abs=0.02) and sum(charges) == approx(0, abs=1e-4)
    assert bonds[:2] == approx([1, 1], abs=0.02)
    # The density matrix is idempotent, so what a fragment lacks in purity is in its bonds.
    assert purity == approx([-between[0] / 4] * 2, abs=1e-5) and between[0] > 1e-5
    assert energy[0] < 0
    service.records.export(done.id, tmp_path / "out", Watch())
    rows = csv.DictReader((tmp_path / "out" / "results.csv").read_text().splitlines())
    exported = [
        (r["fragment"], r["atoms"], float(r["value"])) for r in rows if r["name"] == "purity"
    ]
    assert exported == [("H2 1", "1-2", purity[0]), ("H2 2", "3-4", purity[1])]
    assert "| H2 2 | 3-4 |" in (tmp_path / "out" / "report.md").read_text()
