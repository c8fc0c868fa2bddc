"""CIF and POSCAR files."""

import io
import re
import warnings
from itertools import takewhile
from typing import Any

import numpy as np

from lara_tui.domain.errors import LaraError
from lara_tui.domain.structure import Structure
from lara_tui.structures.elements import element_of
from lara_tui.structures.frame import in_bigdft_frame
from lara_tui.structures.reading import Line, filled_lines, is_number, within_limit

MAX_SYMMETRIC_SITES = 1000
"""ASE's expansion of a space group takes time quadratic in the sites."""


def read_poscar(text: str) -> Structure:
    lines = filled_lines(text)
    start = next((i for i in range(len(lines) - 6) if _starts_cell(lines[i : i + 4])), None)
    if start is None:
        raise lines[0].error("a title, a scale factor and three cell vectors should start here.")
    scale, *vectors = lines[start : start + 4]
    cell = np.array([line.numbers(line.fields) for line in vectors])
    factors = _scale_factors(scale, cell)
    rest = lines[start + 4 :]
    if rest[0].fields[0].isdecimal():  # VASP 4 has no line of elements, but the title often does
        rest.insert(0, lines[0])
    names, counts, *rest = rest
    symbols = _poscar_symbols(names, counts)
    mode, *rows = rest[1:] if rest[0].fields[0][0] in "Ss" and len(rest) > 1 else rest
    if mode.fields[0][0] not in "DdCcKk":
        raise mode.error("expected Direct or Cartesian.")
    # A CONTCAR goes on with as many velocities, after a gap or a line of words.
    rows = list(takewhile(lambda row: is_number(row.fields[0]), rows))
    count = len(symbols)
    has_velocities = len(rows) >= 2 * count > 0 and rows[count].number > rows[count - 1].number + 1
    if len(rows) != count and not has_velocities:
        raise counts.wrong_count(count, len(rows))
    points = np.array([row.numbers(row.fields) for row in rows[:count]])
    positions = points @ cell if mode.fields[0][0] in "Dd" else points
    return in_bigdft_frame(symbols, positions * factors, cell * factors)


def _starts_cell(lines: list[Line]) -> bool:
    numbers = [len(list(takewhile(is_number, line.fields))) for line in lines]
    return numbers[0] in (1, 3) and numbers[1:] == [3, 3, 3]


def _scale_factors(line: Line, cell: Any) -> Any:
    factors = line.numbers(line.fields, len(list(takewhile(is_number, line.fields))))
    volume = abs(np.linalg.det(cell))
    return (-factors[0] / volume) ** (1 / 3) if factors[0] < 0 < volume else np.array(factors)


def _poscar_symbols(names: Line, counts: Line) -> list[str]:
    numbers = [counts.count(field) for field in takewhile(is_number, counts.fields)]
    labels = [re.split(r"[/_]", label)[0] for label in names.text.split("!")[0].split()]
    if len(labels) != len(numbers) or not within_limit(sum(numbers)):
        raise counts.error(
            f"these {len(numbers)} counts do not match a list of as many elements.",
            "Name the elements on the line above, as VASP 5 does.",
            "atom-count",
        )
    pairs = zip(labels, numbers, strict=True)
    return [symbol for label, number in pairs for symbol in [names.element(label)] * number]


def read_cif(text: str) -> Structure:
    from ase.io.cif import parse_cif

    lines = filled_lines(text)
    tidy = "\n".join(line.text.strip().replace("\t", " ") for line in lines)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # ASE drops a row that has too many values, with only this warning.
            warnings.filterwarnings("error", "Wrong number|Badly formed number")
            blocks = [block for block in parse_cif(io.StringIO(tidy)) if _labels(block)]
            atoms = _expanded(blocks[0], lines) if blocks else None
    except LaraError:
        raise
    except Exception as error:  # ASE's parser raises whatever the broken line leads to
        detail = str(error)[:200] or "its layout is broken"
        raise LaraError(f"it is not a valid CIF: {detail}.", code="structure.unreadable") from None
    if atoms is None:
        remedy = "Save an mmCIF file as PDB."
        raise LaraError("it has no _atom_site_label.", remedy, code="structure.unreadable")
    structure = in_bigdft_frame(atoms.symbols, atoms.positions, atoms.cell[:], atoms.pbc)
    if len(blocks) > 1:
        return structure.noted(f"The file holds {len(blocks)} structures; the first one is used.")
    return structure


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _labels(block: Any) -> list[str]:
    labels = block.get("_atom_site_type_symbol") or block.get("_atom_site_label")
    return [str(label) for label in _listed(labels)]


def _expanded(block: Any, lines: list[Line]) -> Any:
    from ase.io.cif import CIFBlock

    labels = _labels(block)
    within_limit(len(labels))
    for label, occupancy in zip(labels, _listed(block.get("_atom_site_occupancy")), strict=False):
        if not isinstance(occupancy, str) and occupancy < 0.99:
            raise LaraError(
                f"a site of {label} has an occupancy of {occupancy}.",
                "DFT needs whole atoms: give an ordered supercell.",
                code="structure.partial-occupancy",
            )
    sites = {tag: _listed(block[tag]) for tag in block if tag.startswith("_atom_site_")}
    # Left to itself, ASE takes SI for sulfur.
    symbols = {"_atom_site_type_symbol": [_site_element(label, lines) for label in labels]}
    block = CIFBlock(block.name, {**block, **sites, **symbols})
    atoms = block.get_unsymmetrized_structure()
    if atoms.cell.rank < 3:
        return atoms
    if block.get_spacegroup(subtrans_included=True).nsymop == 1:
        atoms.pbc = True
        return atoms
    if len(labels) > MAX_SYMMETRIC_SITES:
        problem = f"it has more than {MAX_SYMMETRIC_SITES} sites to expand by symmetry."
        raise LaraError(problem, "Save it in space group P1.", code="structure.too-large")
    return block.get_atoms(fractional_occupancies=False)


def _site_element(label: str, lines: list[Line]) -> str:
    if symbol := element_of(label):
        return symbol
    return next((line for line in lines if label in line.fields), lines[0]).element(label)
