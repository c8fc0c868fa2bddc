"""Numbers with units in prose, and whether a text holds them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

# The spellings of each unit. Those of one or two letters are matched with their case.
_UNITS = (
    "Ha/bohr|hartree/bohr|hartree per bohr",
    "eV/Å|eV/A|eV/angstroms?",
    "kcal/mol|kcal mol-1|kcal per mole?|kcal",
    "kJ/mol|kJ mol-1|kJ per mole?|kJ",
    r"cm-1|cm\^-1|cm⁻¹|1/cm|wavenumbers?",
    "mHa|millihartrees?",
    "meV",
    r"Ha|Eh|hartrees?",
    r"AU|au|a\.u\.|atomic units?",
    "eV|electron ?volts?",
    "Ry|rydbergs?",
    "bohrs?|a0",
    "Å|Å|A|[aå]ngstr(?:oe?|ö)ms?",
    "nm|nanomet(?:er|re)s?",
    "pm|picomet(?:er|re)s?",
    "D|debyes?",
    "°|degrees?|deg",
    "K|kelvin",
    "GPa",
    "kbar",
    "THz",
    "amu|Da",
    "µB|μB",
    "%|percent",
    "kB|KB|KiB",
    "MB|MiB|megabytes?",
    "GB|GiB|gigabytes?",
    "TB|TiB",
    "fs|femtoseconds?",
    "ps|picoseconds?",
    "ms|milliseconds?",
    "s|sec|seconds?",
    "min|minutes?",
    "h|hours?",
    "days?",
)
_UNIT = "(?:{})(?![^\\W_])".format(
    "|".join(
        "({})".format("|".join(s if len(s) <= 2 else f"(?i:{s})" for s in spellings.split("|")))
        for spellings in _UNITS
    )
)
_NUMBER = re.compile(
    r"(?<![\w.])(?P<sign>[-+−–])?(?P<digits>\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+\.\d+|\d+|\.\d+)"
    r"(?:(?:\.?[eE]| ?[x×] ?10\^)(?P<power>[-+]?\d{1,3}))?"
)
_ANY_UNIT = re.compile(rf"(?<![^\W\d]){_UNIT}")
# The unit of "0.3 to 0.45 bohr" belongs to both numbers. Markdown may come between.
_UNIT_AFTER = re.compile(
    rf"(?:\**(?: ?[-–] ?| to | and | or |, )\**[-−]?\d[\d.]*){{0,8}}[*`]*[^\S\n]?-?{_UNIT}"
)
_LABEL = re.compile(r"[1-7][sD]\b")  # the 2s orbital, a 3D grid


@dataclass(frozen=True)
class Quantity:
    written: str
    sign: str
    size: Decimal
    unit: int | None


def quantities(text: str) -> Iterator[Quantity]:
    """Every number, with or without a unit."""
    for number in _NUMBER.finditer(text):
        size = Decimal(f"{number['digits'].replace(',', '')}e{number['power'] or 0}")
        sign = re.sub("[−–]", "-", number["sign"] or "")
        written, unit = number[0], None
        after = _UNIT_AFTER.match(text, number.end())
        if after and not _LABEL.match(text, number.start()):
            unit = after.lastindex
            name = after[unit or 0]
            written += name if name in "°%" else f" {name}"
        yield Quantity(written, sign, size, unit)


def holds(text: str, claim: Quantity) -> bool:
    """A bare number counts if the text names the unit elsewhere, as a table's heading does."""
    names_unit = any(unit.lastindex == claim.unit for unit in _ANY_UNIT.finditer(text))
    return any(
        (given.unit == claim.unit or (given.unit is None and names_unit)) and _agrees(claim, given)
        for given in quantities(text)
    )


def _agrees(claim: Quantity, given: Quantity) -> bool:
    """The claim may drop a sign, as in "bound by 5.0", and round to two figures or more."""
    if claim.sign and claim.sign != (given.sign or "+"):
        return False
    _, figures, last_place = claim.size.as_tuple()
    rounding = Decimal(f"0.5e{last_place}") if len(figures) > 1 else 0
    return abs(claim.size - given.size) <= rounding
