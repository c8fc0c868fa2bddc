"""XYZ files (plain, extended, BigDFT's dialect), and coordinates typed with no header."""

import re

from lara_tui.domain.structure import Structure
from lara_tui.structures.elements import SYMBOLS, atomic_number, element_of
from lara_tui.structures.posinp import ANGSTROMS_PER_UNIT, PERIODIC_AXES
from lara_tui.structures.reading import Line, filled_lines, is_number, within_limit

_UNITS = ANGSTROMS_PER_UNIT | {
    **dict.fromkeys(("angstrom", "angstroms", "ångström", "ang", "å"), 1.0),
    **dict.fromkeys(("bohrs", "au", "a.u."), ANGSTROMS_PER_UNIT["bohr"]),
    "nm": 10.0,
    "pm": 0.01,
}
_UNIT = "|".join(re.escape(unit) for unit in _UNITS if unit not in ("reduced", "atomic"))
# "H2 at 1.4 bohr" and "energy in a.u." say nothing of the coordinates.
_UNIT_IN_COMMENT = re.compile(
    rf"(?:^\W*(?:in\s+)?|\b(?:units?|coordinates|positions|geometry)\W+(?:in\s+)?)({_UNIT})\W*$"
    rf"|\bunits?\s*[=:]\W*({_UNIT})\b|\b(?:in |\()(bohrs?)\W*$",
    re.IGNORECASE,
)
_UNIT_WORDS = re.compile(rf"(?:\bunits?\s+)?(?:\bin\s+)?\b({_UNIT})(?!\w)", re.IGNORECASE)
_CELL_WORDS = PERIODIC_AXES.keys() - {"free"}


def read_xyz(text: str) -> Structure:
    lines = filled_lines(text)
    if not _is_count(lines[0]):
        return _read_bare(text)
    starts = [0]
    while (end := _frame_end(lines, starts[-1])) < len(lines):
        starts.append(end)
    structure = _read_frame(lines[starts[-1] :])
    if len(starts) > 1:
        return structure.noted(f"The file holds {len(starts)} structures; the last one is used.")
    return structure


def _fields(line: Line) -> list[str]:
    """Split at spaces or semicolons, and at commas unless they are decimal."""
    fields = re.split(r"[\s;]+", line.text.replace('"', "").strip("\t ;,"))
    if len(fields) < 4 or fields[0].endswith(",") or fields[1].endswith(","):
        return [field for field in re.split(r"[\s;,]+", " ".join(fields)) if field] or [""]
    return fields


def _is_count(line: Line) -> bool:
    return _fields(line)[0].isdecimal() and not _is_atom(line)


def _is_atom(line: Line) -> bool:
    fields = _fields(line)
    return len(fields) >= 4 and all(map(is_number, fields[1:4]))


def _has_comment(lines: list[Line], start: int) -> bool:
    """The comment may be blank, left out, or pushed down by blank lines."""
    if start + 1 == len(lines):
        return False
    line = lines[start + 1]
    first = _fields(line)[0]
    if line.number == lines[start].number + 1:
        return not (_is_atom(line) and element_of(first))
    is_cell = first.lower() in _CELL_WORDS or "=" in line.text
    return is_cell or not is_number("".join(_fields(line)[1:2]))


def _frame_end(lines: list[Line], start: int) -> int:
    body = range(start + 1 + _has_comment(lines, start), len(lines))
    lines[start].count(_fields(lines[start])[0])  # past the limit, refuse before reading on
    return next((i for i in body if _starts_frame(lines[i])), len(lines))


def _starts_frame(line: Line) -> bool:
    """Unlike a row that opens with an index or an atomic number."""
    count, *rest = _fields(line)
    return count.isdecimal() and (not rest or rest[0].lower() in (*_UNITS, "atoms"))


def _read_frame(lines: list[Line]) -> Structure:
    header, has_comment = lines[0], _has_comment(lines, 0)
    comment = lines[1] if has_comment else Line(header.number + 1, "")
    count = header.count(_fields(header)[0])
    rows = [line for line in lines[1 + has_comment :] if not line.text.lstrip().startswith("#")]
    # BigDFT appends the forces to its output, and people append remarks.
    ends = [i for i, row in enumerate(rows) if row.fields[0].lower() == "forces"]
    rows = rows[: min(ends, default=len(rows))]
    if not any(map(_is_atom, rows[count:])):
        rows = [*rows[:count], *(row for row in rows[count:] if element_of(_fields(row)[0]))]
    unit = _header_unit(header) or _comment_unit(comment)
    structure = _atoms(rows[: count + 1], _UNITS[unit or "angstroem"], *_columns(comment))
    if len(rows) != count:
        raise header.wrong_count(count, len(rows))
    if unit and not _header_unit(header):
        structure = structure.noted(f"The coordinates are read in {unit}, as the comment says.")
    return _with_cell(structure, comment, unit or "angstroem")


def _header_unit(header: Line) -> str | None:
    word = "".join(_fields(header)[1:2]).lower()
    if word in _UNITS:
        return word
    if word.isalpha() and word not in ("atom", "atoms"):
        raise header.error(f"{word!r} is not a unit.", "Write angstroem or bohr.", "unknown-unit")
    return None


def _comment_unit(comment: Line) -> str | None:
    match = _UNIT_IN_COMMENT.search(comment.text[:500].strip())
    word = "".join(match.groups("")) if match else ""
    return word.lower() if word and word != "Au" else None


def _keyword(comment: Line, key: str) -> list[str] | None:
    pattern = rf"""\b{key}\s*=\s*(?:["'\[{{]([^"'=]*)["'\]}}]|(\S+))"""
    match = re.search(pattern, comment.text, re.IGNORECASE)
    return re.findall(r"[^\s,:\[\]]+", match[1] or match[2] or "") if match else None


def _columns(comment: Line) -> tuple[int, int]:
    """Where an extended file keeps the element and the position."""
    described = _keyword(comment, "Properties") or []
    starts, column = {}, 0
    for name, width in zip(described[::3], described[2::3], strict=False):
        starts[name.lower()] = column
        column += comment.count(width)
    return starts.get("species", starts.get("z", 0)), starts.get("pos", 1)


def _atoms(rows: list[Line], scale: float, label: int = 0, position: int = 1) -> Structure:
    symbols, positions = [], []
    for row in rows:
        fields = _fields(row)
        symbols.append(row.element("".join(fields[label : label + 1])))
        rest = fields[position:]
        # As in GAMESS and Gaussian: `O 8.0 x y z`. Taking the first three would misplace the atom.
        if len(rest) == 4 and _has_number_column(rows, position):
            rest = rest[1:]
        positions.append([x * scale for x in row.numbers(rest)])
    return Structure.model_validate({"symbols": symbols, "positions": positions})


def _has_number_column(rows: list[Line], position: int) -> bool:
    sample = [_fields(row) for row in rows[:3]]
    return position == 1 and all(
        len(fields) == 5 and _names_element(fields[1], fields[0]) for fields in sample
    )


def _names_element(field: str, label: str) -> bool:
    symbol = element_of(label)
    return bool(symbol and re.fullmatch(rf"{atomic_number(symbol)}(?:\.0?)?", field))


def _with_cell(structure: Structure, comment: Line, unit: str) -> Structure:
    scale = _UNITS[unit]
    boundary, *words = _fields(comment)
    lengths = [re.sub(r"(?i)^\.?inf.*", "0", word) for word in words]
    if (lattice := _keyword(comment, "Lattice")) is not None:
        values = [x * scale for x in comment.numbers(lattice, 9)]
        flags = _keyword(comment, "pbc") or ["T"] * 3
        if len(flags) != 3 or not all(flag[0] in "TtFf10" for flag in flags):
            raise comment.error("pbc is not three flags.", 'Write it like pbc="T T F".')
        from lara_tui.structures.frame import in_bigdft_frame

        vectors = [values[:3], values[3:6], values[6:]]
        periodic = [flag[0] in "Tt1" for flag in flags]
        framed = in_bigdft_frame(structure.symbols, structure.positions, vectors, periodic)
        return framed.noted(*structure.notes)
    if boundary.lower() not in _CELL_WORDS or not (lengths and all(map(is_number, lengths[:2]))):
        if unit == "reduced":
            raise comment.error("reduced coordinates need a cell.", "Add `periodic a b c`.", "cell")
        return structure
    flags_by_axis = PERIODIC_AXES[boundary.lower()]
    sizes = comment.numbers(lengths)
    cell = [size * scale if on else None for size, on in zip(sizes, flags_by_axis, strict=True)]
    if any(length is not None and length <= 0 for length in cell):
        remedy = "A slab is written `surface a 0 c`, with its vacuum along y."
        raise comment.error("a periodic axis has no length.", remedy, "cell")
    if len(lengths) == 6 and is_number(lengths[3]) and comment.numbers(lengths[3:]) != [90] * 3:
        raise comment.error("the cell is not orthogonal.", "Save it as a CIF.", "non-orthogonal")
    stretch = [length / scale if length and unit == "reduced" else 1 for length in cell]
    positions = [[x * s for x, s in zip(p, stretch, strict=True)] for p in structure.positions]
    return Structure.model_validate(dict(structure) | {"positions": positions, "cell": cell})


def _read_bare(text: str) -> Structure:
    """Atoms one after another, on any lines, with a unit before or after them."""
    unit, rows = "angstroem", []
    for line in filled_lines(text):
        words = re.sub(r"[()\[\]:=]", " ", line.text.partition("#")[0])
        if (stated := _UNIT_WORDS.search(words)) and stated[1] not in SYMBOLS:  # Au is gold
            unit, words = stated[1].lower(), _UNIT_WORDS.sub(" ", words)
        atoms = re.split(r"(?<=[\d.])[\s;,/|]+(?:and )?(?=[A-Za-z])", words.strip(" \t.;,"))
        rows += [Line(line.number, atom) for atom in atoms if atom]
    within_limit(len(rows))
    return _atoms(rows, _UNITS[unit])
