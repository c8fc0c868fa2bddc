import subprocess
import sys

import pytest

from lara_tui.validate.api.rules import check_api
from lara_tui.validate.source import pybigdft
from lara_tui.validate.source.inference import RETURNS

START = """\
from BigDFT.Calculators import SystemCalculator
from BigDFT.Database.Molecules import get_molecule
from BigDFT.Inputfiles import Inputfile
inp, calc, mol = Inputfile(), SystemCalculator(), get_molecule("N2")
log = calc.run(input=inp, sys=mol)
"""

FAULTS = [
    ("from BigDFT.Calculator import SystemCalculator", "unknown-module", "BigDFT.Calculators"),
    ("from bigdft.Systems import System", "unknown-module", "BigDFT.Systems"),
    ("from PyBigDFT.Systems import System", "unknown-module", "BigDFT.Systems"),
    ("from BigDFT.Molecules import get_molecule", "unknown-module", "Database.Molecules"),
    ("import BigDFT.Database.Molecule as M", "unknown-module", "Database.Molecules"),
    ("from BigDFT.Inputfiles import InputFile", "unknown-name", "`Inputfile`"),
    ("from BigDFT import System", "unknown-name", "from BigDFT.Systems import"),
    ("from BigDFT import IO\nIO.read_xzy(f)", "unknown-attribute", "read_xyz"),
    ("mol.get_center_of_mass()", "unknown-attribute", "`centroid`"),
    ("if False:\n    inp.set_hgrids(0.4)", "unknown-attribute", "set_hgrid(hgrids=0.4)"),
    ("mol.positions", "unknown-attribute", "get_posinp"),
    ("from BigDFT.Inputfiles import Inputfiles", "unknown-name", "`Inputfile`"),
    ("log.total_energy", "unknown-attribute", "`energy`"),
    ("log[-1].forcmax", "unknown-attribute", "forcemax"),
    ("for f in mol.values():\n    for a in f:\n        a.symbol", "unknown-attribute", "`sym`"),
    ("[f.centriod for _, f in mol.items()]", "unknown-attribute", "centroid"),
    ("for i, a in enumerate(mol.get_atoms()):\n    a.position", "unknown-attribute", "get_pos"),
    (
        "def run():\n    return 1, calc.run()\n_, out = run()\nout.enrgy",
        "unknown-attribute",
        "energy",
    ),
    ("def tune(i):\n    i.set_functional('PBE')\ntune(inp)", "unknown-attribute", "set_xc"),
    ("logs = {}\nlogs['a'] = log\nlogs['a'].enrgy", "unknown-attribute", "energy"),
    ("x = 1\nx = mol\nx.centre", "unknown-attribute", "centroid"),
    ("inp.copy().set_xc('PBE')", "unknown-attribute", "deepcopy"),
    ("try:\n    x = 1\n    log.enrgy\nexcept Exception:\n    pass", "unknown-attribute", "energy"),
    ("mol.centroid()", "not-callable", "parentheses"),
    ("log.energy()", "not-callable", "parentheses"),
    ("calc.run(posinp=mol.get_posinp)", "not-called", "get_posinp(...)"),
    ("inp.optimize_geometry", "not-called", "optimize_geometry(...)"),
    ("inp.hgrid = 0.3", "no-effect", "set_hgrid"),
    ("inp.set_hgrid(hgrid=0.4)", "unknown-argument", "`hgrids`"),
    ("calc.run(inp=inp)", "unknown-argument", "`input`"),
    ("SystemCalculator(threads=2)", "unknown-argument", "omp"),
    ("calc.run(inp)", "wrong-arguments", "keywords only"),
    ("inp.set_kpt_mesh('mpgrid', [2, 2, 2])", "wrong-arguments", "ngkpt=None"),
    ("get_molecule()", "wrong-arguments", "name"),
]

SOUND = [
    "inp.set_xc('PBE'); inp.set_rmult(coarse=5, fine=8); inp['dft'].update(a=1); inp.items()",
    "log.energy, log.evals, log.log, log.nkpt, log.memory, log.get_dos().plot(), len(log)",
    "calc.run(input=inp, posinp=mol.get_posinp(), name='a', run_dir='b', skip=True, omp=2)",
    "calc.run(**options); inp.set_hgrid(*grid); Inputfile.from_log(log).set_xc()",
    "mol.cell.get_posinp(); mol.conmat; [key.upper() for key in mol]",
    "mol = mol.get_posinp()\nmol.keys()",
    "mol = load()\nmol.anything()",
    "if flag:\n    mol = load()\nmol.anything()",
    "for _ in 'ab':\n    if flag:\n        mol.upper()\n    mol = 'text'",
    "def own(mol):\n    return mol.anything()\nown(load())",
    "def change():\n    global mol\n    mol = load()\nchange()\nmol.anything()",
    "[mol.upper() for mol in names]",
    "both = {'a': mol, 'b': log}\nboth['b'].energy",
    "things = [mol]\nthings.extend(others)\nthings[1].anything",
    "try:\n    mol.get_center_of_mass()\nexcept AttributeError:\n    mol.centroid",
    "try:\n    from BigDFT.Old import Thing\nexcept ImportError:\n    Thing = None",
    "if hasattr(log, 'gap'):\n    log.gap",
    "def n(x):\n    if isinstance(x, Other):\n        return x.size\nn(mol)",
    "mol.label = 'a'\nprint(mol.label)",
    "class Mine(Inputfile):\n    def tune(self): ...\nMine().tune()",
    "from BigDFT import InputActions as A\nA.set_xc(inp, 'PBE'); inp.remove(A.set_xc)",
    "from BigDFT.Datasets import Dataset\nDataset(label='a', input=inp).run(anything=1)",
    "from BigDFT.PostProcessing import BigDFTool\nBigDFTool().added_at_run_time()",
    "import analysis, numpy.linalg\nfrom BigDFT.Systems import *\nSystem().centroid",
    "for step in (inp.set_symmetry, inp.calculate_dipole):\n    step()",
]


@pytest.mark.parametrize(("code", "kind", "advice"), FAULTS)
def test_faults(code, kind, advice):
    (finding,) = check_api(START + code)
    assert finding.code == f"api.{kind}"
    assert advice in finding.fix
    assert finding.line > START.count("\n")


@pytest.mark.parametrize("code", SOUND)
def test_sound(code):
    assert check_api(START + code) == []


def test_every_listed_return_type_belongs_to_a_real_function():
    namespaces = pybigdft.pybigdft().namespaces
    for function, kind in RETURNS.items():
        owner, _, name = function.rpartition(".")
        assert name in namespaces[owner]
        assert namespaces[kind]


def test_a_warm_check_imports_neither_pybigdft_nor_what_the_script_names(tmp_path):
    check_api(START)
    (tmp_path / "numpyy.py").write_text("raise SystemExit('imported')")
    script = (
        "import sys; from lara_tui.validate.api.rules import check_api\n"
        f"assert check_api({START + 'import numpyy.sub'!r}) == []\n"
        "assert 'BigDFT' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == 0


def test_a_damaged_description_is_made_again(tmp_path, monkeypatch):
    expected = pybigdft.pybigdft()
    monkeypatch.setenv("LARA_CACHE", str(tmp_path))
    pybigdft.description_file().write_text("{")
    assert pybigdft.pybigdft.__wrapped__().namespaces.keys() == expected.namespaces.keys()
    assert list(tmp_path.iterdir()) == [pybigdft.description_file()]


def test_a_fault_is_found_at_the_end_of_a_long_generated_script():
    atoms = "atom = Atom({'H': [0, 0, 0]})\natoms.append(atom)\n" * 2000
    code = f"from BigDFT.Atoms import Atom\natoms = []\n{atoms}atoms[0].symbol"
    assert [finding.line for finding in check_api(code)] == [4003]
