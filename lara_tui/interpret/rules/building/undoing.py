"""Phrases that take a builder back: "without the vacancy", "unfreeze everything"."""

from collections.abc import Sequence

from lara_tui.domain.outline import Build
from lara_tui.interpret.rules.building.phrase import Phrase, build

UNDO = "undo"
"""In place of an operation. Its one argument, of the same name, is the builder."""
_WITHOUT = (
    r"(?:without|(?:with )?no|undo|remove|drop|lift|lose|forget|get rid of|take (?:out|off|away))"
    r"(?: (?:the|that|any|all(?: the)?))?"
)
_WORDS = {
    "add_adsorbate": ("adsorbate", r"(?:the )?(?:clean|bare) (?:slab|surface)"),
    "vacancy": ("vacancy|defect", r"(?:the )?(?:perfect|pristine) (?:cell|crystal|supercell)"),
    "substitute": ("dopant|doping|impurity|substitution|defect", "undoped"),
    "supercell": ("supercell", r"(?:just|only|back to) the unit cell"),
    "protonate": ("(?:extra )?proton|protonation", "unprotonated"),
    "set_isotope": ("isotopes?|deuterium|deuteration", "undeuterated|(?:ordinary|normal) isotopes"),
    "fix_atoms": (
        "constraints?|(?:fixed|frozen) atoms",
        r"(?:un(?:freeze|fix|pin)|release|free) (?:it|them|everything|(?:all|the|all the) atoms)"
        r"|let (?:everything|all(?: the)? atoms) move|nothing (?:fixed|frozen)|unconstrained",
    ),
}
"""What each builder adds, and words for the system without it."""


def _phrase(builder: str, added: str, plain: str) -> Phrase:
    needs = (builder, "surface") if builder == "fix_atoms" else (builder,)
    return Phrase(f"{_WITHOUT} (?:{added})|{plain}", lambda _: build(UNDO, undo=builder), needs)


PHRASES = tuple(_phrase(builder, *words) for builder, words in _WORDS.items())


def undone(builds: Sequence[Build], builder: str) -> list[Build]:
    """A slab holds its own fixed layers."""
    gone = "fixed_layers" if builder == "fix_atoms" else ""
    return [
        each.replace(arguments={name: own for name, own in each.arguments.items() if name != gone})
        for each in builds
        if each.operation != builder
    ]
