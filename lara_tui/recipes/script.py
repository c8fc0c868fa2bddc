"""What the steps of one workflow share while its code is written."""

import json
import math
import re
from collections.abc import Container, Iterable
from typing import Any

from lara_tui.domain.parameters import PARAMETERS
from lara_tui.domain.structure import Structure


def literal(value: Any) -> str:
    """Python source for plain data. All text that comes from the user goes through here."""
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False) if value.isprintable() else ascii(value)
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{literal(k)}: {literal(v)}' for k, v in value.items())}}}"
    if isinstance(value, float):
        return repr(float(value)) if math.isfinite(value) else f'float("{value}")'
    return repr(value)


def indented(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" if line else "" for line in lines]


def variable_name(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", text.lower()).strip("_")


def _unused(name: str, taken: Container[str]) -> str:
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}_{number}"
    return candidate


class Script:
    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self.helpers: set[str] = set()
        self.constants: dict[str, float] = {}
        self.geometries: dict[str, Structure] = {}
        self.relaxed: dict[Structure, str] = {}
        """The variable that holds the geometry to which an earlier step relaxed a structure."""
        self._calculations: dict[tuple[str, ...], str] = {}
        self._variables = {*reserved, *PARAMETERS}

    def call(self, helper: str, *arguments: object) -> str:
        """A call of one of the helper functions, which the workflow will then define."""
        self.helpers.add(helper)
        return f"{helper}({', '.join(map(str, arguments))})"

    def variable(self, wanted: str) -> str:
        name = _unused(variable_name(wanted), self._variables)
        self._variables.add(name)
        return name

    def geometry(self, structure: Structure) -> str:
        """The variable that holds this structure, as BigDFT's `posinp` dictionary."""
        for name, known in self.geometries.items():
            if known == structure:
                return name
        # The suffix keeps indium and arsenic from becoming the keywords `in` and `as`.
        name = self.variable(f"{structure.formula}_geometry")
        self.geometries[name] = structure
        return name

    def calculation_name(self, wanted: str, *identity: str) -> str:
        """One name for each distinct calculation, safe in a file name and in a shell."""
        if identity not in self._calculations:
            safe = re.sub(r"[^A-Za-z0-9]+", "_", wanted)
            self._calculations[identity] = _unused(safe, self._calculations.values())
        return self._calculations[identity]
