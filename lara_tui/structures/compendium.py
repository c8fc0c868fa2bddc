"""The 76,000 compounds of the `chemicals` package, by name or formula.

Its tables are searched in place: its own index takes seconds to build, and keeps only one
compound for a name that several share.
"""

import mmap
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from lara_tui.structures.elements import composition, hill_spelling

_CURATED = ("chemical identifiers example user db", "Inorganic db", "Anion db", "Cation db")
_PUBCHEM = ("chemical identifiers pubchem small", "chemical identifiers pubchem large")
_FIRST_NAME = 7  # the columns before it: PubChem id, CAS, formula, mass, SMILES, InChI, its key

# Synonyms include trade names such as `balance` and `prism`, so one must look like chemistry.
_STEM = re.compile(
    "meth|eth[aeoy]|prop|but[aeiy-]|pent|hex|hept|oct[aey-]|non[aey]|dec[aey]|benz|phen|naphth"
    "|tolu|xyl|cycl|chlor|brom|fluor|iod|nitr|amin|amid|sulf|thi|phosph|sil[aiy]|bor[aio]|hydr|ox[aioy]"
    "|acet|form[ai]|carb|cyan|pyr|az[aeio]|fur[af]|yl|glyc|gluc|ic acid$|ose$"
)
_ENDING = re.compile(
    r"(?:[aeiyo]ne|ol|ole|al|[iy]de|[ai]te|ile|ose|[iau]n|yl|ium|acid|er|urea)\)?$"
)
# The tables give these as synonyms of the bare molecule.
_OTHER_SUBSTANCE = re.compile(
    r"hydrate|hydro(?:chlor|brom)ide|\bhcl\b|salt|poly|mixture|solution|resin|[;%]|(?:di|tri)mer\b"
    r"|\boil\b|\bion\b|radical|complex"
)
_STEREO = re.compile(r"(?:^|[ ,(-])(?:cis|trans|\d*[ezrs]|[dl]|meso|endo|exo)(?=[,)-])")
_PREFIX = re.compile(r"(?:(?:[\d,]+|[omp]|cis|trans|[dl]|\([ezrs+-]\))-){1,2}")
# Classes of compounds, solids, and the English words that pass for chemistry or are main names.
_EVERYDAY = frozenset(
    """
    alcohol aldehyde amide amine ester ether ketone sugar oxide monoxide peroxide carbide nitride
    carbonyl halide alkane alkene beryl glycogen kaolin pyrite silica silicone accelerate blazer
    carbine chaps cyclone formal india pipes release selective sylvan talbot
    """.split()  # noqa: SIM905
)
_MONOVALENT = ("H", "F", "Cl", "Br", "I")


class Compound(NamedTuple):
    name: str
    formula: str
    smiles: str
    key: str
    """The InChIKey. Stereoisomers share its first 14 letters."""

    @property
    def has_stereo(self) -> bool:
        return bool(re.search(r"[/\\@]", self.smiles))


@lru_cache(maxsize=1024)
def by_name(name: str) -> tuple[Compound, ...]:
    """The compounds that a name can mean: those that it is the main name of, if there are any."""
    is_short = len(name) < (4 if name.isupper() else 5)  # TCNQ, but not `stop`
    name = name.lower().replace("sulph", "sulf")
    is_a_class = name in _EVERYDAY or name in ("nitrogen oxide", "sulfur oxide", "carbon oxide")
    if is_short or is_a_class or not re.search("[a-z]{3}", name):
        return ()
    rows = [row for row in _rows_with(f"\t{name}") if name in map(str.lower, row[_FIRST_NAME:])]
    if _STEREO.search(name):  # the tables give cis-X as a name of the unspecified X too
        rows = [row for row in rows if _compound(row).has_stereo]
    if main := [row for row in rows if name in _main_names(row)]:
        # Some radicals and isotopes have the name of the ordinary molecule.
        found = _distinct([row for row in main if not re.search(r"\[(?!C@)", row[4])] or main)
    else:
        synonyms = [row for row in rows if _is_sound_synonym(name, row)]
        found = _distinct(
            [*synonyms, *(_with_prefix(name) if rows and _ENDING.search(name) else ())]
        )
    if _OTHER_SUBSTANCE.search(name):
        return tuple(compound for compound in found if main and "." in compound.smiles)
    return found


def _main_names(row: list[str]) -> list[str]:
    return [name.lower() for name in row[_FIRST_NAME : _FIRST_NAME + 2]]


def _with_prefix(name: str) -> list[list[str]]:
    """The tables give `xylene` to o-xylene alone, though it fits m- and p-xylene as well."""
    return [
        row
        for row in _rows_with(f"-{name}")
        if any(_PREFIX.fullmatch(main.removesuffix(name)) for main in _main_names(row))
    ]


def _is_sound_synonym(name: str, row: list[str]) -> bool:
    if not (_STEM.search(name) and _ENDING.search(name)):
        return False
    main = " ".join(_main_names(row))
    is_neutral = not re.search(r"[+-]\d?$", row[2])
    # The anion's name is listed for its acid, and the cation's for its base.
    is_ion = (name.endswith("ate") and " " not in name) or name.endswith("ium")
    is_salt = re.search(r"ium\b", name) and "ium" not in main
    return not (is_neutral and (is_salt or (is_ion and "acid" in main)))


@lru_cache(maxsize=1024)
def by_formula(formula: str) -> tuple[Compound, ...]:
    """The neutral molecules with these atoms, or else the salts."""
    hill = hill_spelling(formula)
    rows = [row for row in _rows_with(f"\t{hill}", lower=False) if row[2] == hill] if hill else []
    return _distinct([row for row in rows if "." not in row[4]] or rows)


def has_one_isomer(formula: str) -> bool:
    """Whether the one molecule in the tables is the only one that a chemist would mean."""
    atoms = composition(formula) or Counter()
    centres = sum(count for symbol, count in atoms.items() if symbol not in _MONOVALENT)
    return centres <= 1 or not atoms["C"] or (len(atoms) == 2 and "H" not in atoms and centres < 4)


def stereoisomers(compound: Compound) -> tuple[Compound, ...]:
    return tuple(
        other
        for other in by_formula(compound.formula)
        if other.key[:14] == compound.key[:14] and other.has_stereo and other.key != compound.key
    )


def _compound(row: list[str]) -> Compound:
    return Compound(row[_FIRST_NAME + 1] or row[_FIRST_NAME], row[2], row[4], row[6] or row[4])


def _distinct(rows: list[list[str]]) -> tuple[Compound, ...]:
    compounds = [_compound(row) for row in rows if row[4]]
    return tuple({compound.key: compound for compound in reversed(compounds)}.values())[::-1]


def _rows_with(ending: str, *, lower: bool = True) -> Iterator[list[str]]:
    """The rows in which some field ends so."""
    wanted = ending.encode(errors="replace")
    for name in (*_CURATED, *_PUBCHEM):
        table, in_lower_case = _table(name)
        searched, at = in_lower_case if lower else table, 0
        while (at := searched.find(wanted, at) + 1) > 0:
            end = at - 1 + len(wanted)
            if searched[end : end + 1] in b"\t\r\n":
                start, at = table.rfind(b"\n", 0, at) + 1, table.find(b"\n", at) % (len(table) + 1)
                yield table[start:at].decode().rstrip("\r").split("\t")


@cache
def _table(name: str) -> tuple[bytes | mmap.mmap, bytes | mmap.mmap]:
    """As it is, and with its names in lower case, as PubChem's already are."""
    package = find_spec("chemicals")  # found, not imported
    assert package and package.origin
    with (Path(package.origin).parent / "Identifiers" / f"{name}.tsv").open("rb") as file:
        table = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    return table, table if name in _PUBCHEM else table[:].lower()
