"""PDB and mol2 files. They are read here so that an error can name its line."""

import re
from itertools import takewhile

from lara_tui.domain.structure import Structure
from lara_tui.structures.elements import element_of
from lara_tui.structures.frame import cell_vectors, in_bigdft_frame
from lara_tui.structures.reading import Line, filled_lines, within_limit

_DECIMAL = re.compile(r"-?\d*\.\d{3}(?:\d+(?=\s|$))?")


def read_pdb(text: str) -> Structure:
    lines = [Line(line.number, line.text.lstrip()) for line in filled_lines(text)]
    model = takewhile(lambda line: not _is_record(line, "ENDMDL"), lines)
    records = [line for line in model if _is_record(line, "ATOM", "HETATM")]
    within_limit(len(records))
    rows = _first_locations(records)
    structure = _structure([_pdb_atom(row) for row in rows])
    if rows and (box := next((line for line in lines if _is_record(line, "CRYST1")), None)):
        is_p1 = not box.fields[7:] or _is_p1(box.fields[7:])
        structure = _in_cell(structure, box.numbers(box.fields[1:], 6), is_p1)
    if (models := sum(_is_record(line, "MODEL") for line in lines)) > 1:
        structure = structure.noted(f"The file holds {models} models; the first one is used.")
    if len(rows) < len(records):
        structure = structure.noted("Of each atom's alternate locations, the first one is used.")
    if {"C", "N", "O"} <= set(structure.symbols) and "H" not in structure.symbols:
        structure = structure.noted("The file has no hydrogen atoms, and none were added.")
    return structure


def _is_record(line: Line, *names: str) -> bool:
    return line.text[:6].upper().startswith(names)


def _is_p1(group: list[str]) -> bool:
    """`P 1` or `P1`, with the count of molecules after it; `P 1 21 1` is another group."""
    return bool(re.fullmatch(r"[Pp] ?1(?: \d+)?", " ".join(group)))


def _in_columns(line: Line) -> bool:
    return line.text[34:51:8] == "..." and "\t" not in line.text


def _first_locations(records: list[Line]) -> list[Line]:
    chosen: dict[str, str] = {}  # by residue

    def is_first(line: Line) -> bool:
        location = line.text[16] if _in_columns(line) else " "
        return location == " " or chosen.setdefault(line.text[21:27], location) == location

    return [line for line in records if is_first(line)]


def _pdb_atom(line: Line) -> tuple[str, list[float]]:
    text = line.text
    if _in_columns(line):
        position = line.numbers([text[start : start + 8].strip() for start in (30, 38, 46)])
        stated = re.search(r"[A-Za-z]+", text[72:80].split()[-1]) if text[76:80].strip() else None
        return line.element(stated[0] if stated else _element_in_name(text[12:16])), position
    position = line.numbers(_DECIMAL.findall(text))
    if not re.fullmatch(r"[A-Za-z]{1,2}(?:\d[+-])?", line.fields[-1]):
        raise line.error("the columns are out of place, and no element ends the line.")
    return line.element(line.fields[-1]), position


def _element_in_name(name: str) -> str:
    """` CA ` is an alpha carbon, `CA  ` is calcium and `HG11` is a hydrogen."""
    letters = "".join(re.findall(r"[A-Za-z]+", name)[:1])
    if letters[1:2].islower() or (name[0].isalpha() and len(name.strip()) < 4):
        return letters[:2] if element_of(letters[:2]) else letters[:1]
    return letters[:1]


def read_mol2(text: str) -> Structure:
    sections: dict[str, list[Line]] = {}
    current: list[Line] = []
    molecules = 0
    for line in filled_lines(text):
        title = line.text.strip().upper()
        if title.startswith("@<TRIPOS>"):
            molecules += title.endswith("MOLECULE")
            current = sections.setdefault(title[9:], []) if molecules < 2 else []
        elif not title.startswith("#"):
            current.append(line)
    rows = sections.get("ATOM", [])
    within_limit(len(rows))
    counts = [line for line in sections.get("MOLECULE", []) if line.fields[0].isdecimal()]
    if counts and (announced := counts[-1].count(counts[-1].fields[0])) != len(rows):
        raise counts[-1].wrong_count(announced, len(rows))
    structure = _structure([_mol2_atom(row) for row in rows if not _is_lone_pair(row)])
    if rows and sections.get("CRYSIN"):
        box = sections["CRYSIN"][0]
        structure = _in_cell(structure, box.numbers(box.fields, 6), box.fields[6:7] in ([], ["1"]))
    if molecules > 1:
        structure = structure.noted(f"The file holds {molecules} molecules; the first is used.")
    return structure


def _is_lone_pair(row: Line) -> bool:
    return "".join(row.fields[5:6]).upper() == "LP"


def _mol2_atom(row: Line) -> tuple[str, list[float]]:
    position = row.numbers(row.fields[2:])
    name, kind = row.fields[1], "".join(row.fields[5:6]).partition(".")[0]
    # A force field's types are not elements: in GAFF, `ca` is a carbon and `ho` a hydrogen.
    if kind.islower() and kind[0] in "chnops" and not name.lower().startswith(kind[:2]):
        kind = kind[0]
    elif kind in ("ca", "cd", "ce", "na", "nb", "nd", "ne", "ho", "os") and name[:2].isupper():
        raise row.error(f"the type {kind!r} could be either of two elements.", "Use SYBYL types.")
    return row.element(kind or name), position


def _structure(atoms: list[tuple[str, list[float]]]) -> Structure:
    return Structure.model_validate(
        {"symbols": [symbol for symbol, _ in atoms], "positions": [xyz for _, xyz in atoms]}
    )


def _in_cell(structure: Structure, parameters: list[float], is_p1: bool) -> Structure:
    if max(parameters[:3]) <= 1:  # the formats' way of saying that there is no cell
        return structure
    if not is_p1:
        return structure.noted(
            "The file lists only a crystal's asymmetric unit, so it is taken as an isolated "
            "molecule. For the crystal, give a CIF file."
        )
    return in_bigdft_frame(structure.symbols, structure.positions, cell_vectors(parameters))
