"""The table of named molecules in molecules.txt."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from lara_tui.structures.elements import hill_spelling


@dataclass(frozen=True)
class Entry:
    names: tuple[str, ...]
    spellings: tuple[str, ...]
    """Formulas that mean this molecule and no isomer of it, without the charge."""
    formula: str
    charge: int
    collection: str
    key: str
    multiplicity: int | None


@cache
def entries() -> tuple[Entry, ...]:
    lines = files(__package__).joinpath("molecules.txt").read_text(encoding="utf-8").splitlines()
    return tuple(_entry(line) for line in lines if line and not line.startswith("#"))


def _entry(line: str) -> Entry:
    names, formulas, geometry, *state = (column.strip() for column in line.split("|"))
    formulas, _, charge = formulas.partition("^")
    collection, _, key = geometry.partition(" ")
    written = formulas.split()
    return Entry(
        names=tuple(names.split("; ")),
        spellings=tuple(formula for formula in written if not formula.startswith("~")),
        formula=hill_spelling(written[0].removeprefix("~")),
        charge=int(charge or 0),
        collection=collection,
        key=key or written[0],
        multiplicity=int(state[0]) if state else None,
    )
