"""Reads a structure in any supported format, and writes one in BigDFT's."""

import re
import unicodedata
from pathlib import Path
from typing import Any

from lara_tui.domain.errors import LaraError
from lara_tui.domain.structure import Structure
from lara_tui.structures.posinp import from_posinp
from lara_tui.structures.reading import MAX_FILE_BYTES, filled_lines, within_limit
from lara_tui.structures.xyz import read_xyz

_FORMAT_BY_SUFFIX = {
    ".xyz": "xyz", ".extxyz": "xyz", ".exyz": "xyz", ".pdb": "pdb", ".ent": "pdb", ".mol2": "mol2",
    ".cif": "cif", ".vasp": "poscar", ".poscar": "poscar", ".yaml": "yaml", ".yml": "yaml",
}  # fmt: skip
_FORMAT_BY_CONTENT = {
    "mol2": r"@<TRIPOS>",
    "cif": r"^[ \t]*_atom_site",
    "pdb": r"^[ \t]*(?:ATOM[ \t]|HETATM)[ \t]*\d",
    "yaml": r"\bpositions[\"']?[ \t]*:\s*[-\[]",
    "poscar": r"^[ \t]*(?:direct|cartesian)[ \t]*$",
}


def is_structure_file(path: Path) -> bool:
    """By its name; a YAML file must also list positions, and not be one of BigDFT's logs."""
    kind = format_of_name(path.name)
    try:
        if kind != "yaml" or not path.is_file():
            return kind is not None and path.is_file()
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            start = file.read(100_000)
    except OSError:
        return False
    return "Code logo" not in start and bool(re.search(r"(?i)\bpositions\W? *:", start))


def read_structure(path: Path) -> Structure:
    try:
        if not path.is_file():
            problem = "is not a file" if path.exists() else "does not exist"
            raise LaraError(f"{path} {problem}.", "Check the path.", code="structure.missing")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise _too_large(path.name)
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        cause = f"{path} cannot be read: {error.strerror}."
        raise LaraError(cause, code="structure.unreadable") from None
    return parse_structure(text, path.name)


def parse_structure(text: str, name: str = "") -> Structure:
    """The file's name gives the format; without one, the content does."""
    if len(text) > MAX_FILE_BYTES:
        raise _too_large(name or "The text")
    try:
        structure = _parse(text, name)
        if not within_limit(len(structure.symbols)):
            raise LaraError("it holds no atoms.", code="structure.unreadable")
    except LaraError as error:
        separator = ", " if error.cause.startswith("line ") else ": "
        cause = f"{name or 'The coordinates'}{separator}{error.cause}"
        raise LaraError(cause, error.remedy, code=error.code) from None
    return structure


def to_xyz(structure: Structure) -> str:
    """In BigDFT's dialect, which PyBigDFT's `read_xyz` reads with its cell."""
    lengths = [] if structure.boundary == "free" else [length or 0.0 for length in structure.cell]
    atoms = zip(structure.symbols, structure.positions, strict=True)
    lines = [
        f"{len(structure.symbols)} angstroem",
        " ".join([structure.boundary, *map(str, lengths)]),
        *(f"{symbol:<2} {x:15.9f} {y:15.9f} {z:15.9f}" for symbol, (x, y, z) in atoms),
    ]
    return "\n".join(lines) + "\n"


def _too_large(name: str) -> LaraError:
    return LaraError(
        f"{name} is larger than the limit of {MAX_FILE_BYTES // 10**6} MB.",
        "If it is a trajectory, save the one structure that you need.",
        code="structure.too-large",
    )


def format_of_name(name: str) -> str | None:
    path = Path(name.lower())
    is_vasp = path.suffix in ("", ".txt") and re.search("poscar|contcar", path.stem)
    if is_vasp or (path.stem in ("poscar", "contcar") and path.suffix not in _FORMAT_BY_SUFFIX):
        return "poscar"
    return _FORMAT_BY_SUFFIX.get(path.suffix)


def _parse(text: str, name: str) -> Structure:
    if "\0" in text:
        raise LaraError("it is not UTF-8 text.", "Save it as UTF-8.", code="structure.unreadable")
    # What word processors and web pages make of spaces, minus signs and line ends.
    text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-")
    text = re.sub(r"\r+\n?", "\n", re.sub("[\ufeff\u200b\x1a]", "", text))
    text = re.sub(r"(?m)^ *```\w* *$", "", text)  # pasted from a chat
    if not text.strip():
        raise LaraError("it is empty.", code="structure.unreadable")
    by_content = (k for k, sign in _FORMAT_BY_CONTENT.items() if re.search(f"(?im){sign}", text))
    kind = format_of_name(name) or next(by_content, "xyz")
    if kind == "xyz":
        return read_xyz(text)
    if kind == "yaml":
        return _read_yaml(text)
    from lara_tui.structures.molecular import read_mol2, read_pdb
    from lara_tui.structures.solids import read_cif, read_poscar

    return {"pdb": read_pdb, "mol2": read_mol2, "cif": read_cif, "poscar": read_poscar}[kind](text)


def _read_yaml(text: str) -> Structure:
    import yaml

    from lara_tui.structures.frame import in_bigdft_frame

    try:
        # The base loader leaves every value as text, as BigDFT's parser does.
        document = yaml.load(text.expandtabs(2), Loader=yaml.CBaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"line {mark.line + 1}: " if mark else ""
        cause = f"{where}it is not valid YAML: {getattr(error, 'problem', error)}."
        raise LaraError(cause, code="structure.unreadable") from None
    posinp = _lower_keys(document).get("posinp", document)
    posinp = _lower_keys(posinp)
    if str(posinp.get("units")).lower() == "angstrom":
        posinp["units"] = "angstroem"
    try:
        atoms = from_posinp(posinp)
    except LaraError as error:
        raise _located(error, text) from None
    a, b, c = (length or 0 for length in atoms.cell)
    vectors, periodic = [[a, 0, 0], [0, b, 0], [0, 0, c]], [bool(a), bool(b), bool(c)]
    structure = in_bigdft_frame(
        atoms.symbols, atoms.positions, vectors, periodic, find_vacuum=False
    )
    if "units" not in posinp:
        return structure.noted("The file states no units, so it is read in bohr, as BigDFT does.")
    return structure


def _lower_keys(document: Any) -> dict[str, Any]:
    items = document.items() if isinstance(document, dict) else ()
    return {key.lower(): value for key, value in items}


def _located(error: LaraError, text: str) -> LaraError:
    """Add the line of the word that the error quotes."""
    if quoted := re.search(r"'([^']+)'", error.cause):
        for line in filled_lines(text):
            if re.search(rf"(?<!\w){re.escape(quoted[1])}(?!\w)", line.text):
                return LaraError(
                    f"line {line.number}: {error.cause}", error.remedy, code=error.code
                )
    return error
