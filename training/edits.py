"""Follow-ups that edit a list: each wording of edits.txt, on each kind of list."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import Any

_MOLECULES = ("water", "methane", "N2", "CO2", "benzene", "HCl", "ethanol", "SO2", "formaldehyde")
_FUNCTIONALS = ("LDA", "BLYP", "PBE0", "B3LYP", "RPBE")
_TEMPERATURES = (200, 350, 500, 800, 1200)
_QUANTITIES = {
    "dipole": "dipole", "HOMO": "homo", "polarisability": "polarizability",
    "ionisation energy": "ionisation_energy", "electron affinity": "electron_affinity",
    "atomization energy": "atomization_energy",
}  # fmt: skip
_THERMAL = {"entropy": "entropy", "heat capacity": "heat_capacity", "enthalpy": "enthalpy"}
_KINDS_OF_A_WORDING = 3

Study = Callable[[Sequence[Any]], tuple[str, str]]
"""From the members of a list to a request and its script."""


def edits(lines: Sequence[str]) -> Iterator[dict[str, Any]]:
    for edit, _, wordings in (line.partition(": ") for line in lines):
        for wording in wordings.split(" | "):
            chance = random.Random(wording)
            for members, said, study in chance.sample(list(_lists(chance)), _KINDS_OF_A_WORDING):
                named, *others = chance.sample(list(members), chance.choice((2, 3)))
                every = chance.sample([named, *others], len(others) + 1)
                before, after = {
                    "also": (others, [*others, named]),
                    "instead": (others[:1], [named]),
                    "less": (every, [each for each in every if each != named]),
                    "only": (every, [named]),
                }[edit]
                first, script = study(before)
                say = [first, wording.replace("X", said.format(named))]
                yield {"say": say, "before": script, "study": study(after)[1], "after": wording}


def _lists(chance: random.Random) -> Iterator[tuple[Sequence[Any], str, Study]]:
    """The possible members, how one is said, and the study."""
    name = chance.choice(_MOLECULES)
    words, operation = chance.choice(list(_QUANTITIES.items()))
    function, thermal = chance.choice(list(_THERMAL.items()))

    def of_molecules(own: Sequence[str]) -> tuple[str, str]:
        return f"{words} of {_and(own)}", f"report({operation}({_written(own)}))"

    def of_functionals(own: Sequence[str]) -> tuple[str, str]:
        script = f"method(functional={_written(own)}); report({operation}({name!r}))"
        return f"{words} of {name} with {_and(own)}", script

    def of_temperatures(own: Sequence[int]) -> tuple[str, str]:
        script = f"report({thermal}({name!r}, temperature={_written(own)}))"
        return f"{function} of {name} at {_and(own)} K", script

    def of_quantities(own: Sequence[str]) -> tuple[str, str]:
        reports = (f"report({_QUANTITIES[each]}({name!r}))" for each in own)
        return f"{_and(own)} of {name}", "; ".join(reports)

    yield _MOLECULES, "{}", of_molecules
    yield _FUNCTIONALS, "{}", of_functionals
    yield _TEMPERATURES, "{} K", of_temperatures
    yield list(_QUANTITIES), "the {}", of_quantities


def _and(members: Sequence[Any]) -> str:
    *rest, last = map(str, members)
    return f"{', '.join(rest)} and {last}" if rest else last


def _written(members: Sequence[Any]) -> str:
    return repr(list(members) if members[1:] else members[0])
