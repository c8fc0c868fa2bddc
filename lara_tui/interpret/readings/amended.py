"""The systems of the study before, where a follow-up names only what changes in them."""

from collections import Counter

from lara_tui.domain.outline import Outline, System
from lara_tui.interpret.outline.sources import formula_of
from lara_tui.interpret.rules.reading import Mention, Reading
from lara_tui.interpret.words.tokens import Token
from lara_tui.structures.elements import composition


def lattices_in(reading: Reading) -> list[Token]:
    """Less "diamond" where it is the substance."""
    return [token for token in reading.tokens if "prototype" in token and "chem" not in token]


def in_another_lattice(reading: Reading, before: Outline) -> list[Mention]:
    """ "Suppose it were bcc". With an adsorbate, fcc and hcp are sites."""
    named = lattices_in(reading)
    crystals = [s for s in before.systems if s.structure.boundary == "periodic" and not s.loading]
    if reading.mentions or not named or len(crystals) != len(before.systems):
        return []
    said = named[-1]
    return [
        Mention("name", name, name, said.start, said.end, "crystal", said["prototype"])
        for name in ((each.material or each).label.split()[-1] for each in crystals)
    ]


def rest_of_the_reaction(reading: Reading, before: Outline) -> list[Mention]:
    """ "Burn ethane instead": each new species takes the place of the most alike on its side."""
    named = [each for each in reading.mentions if each.coefficient]
    if not named or not all(each.coefficient and not each.builds for each in before.systems):
        return []
    said = {formula_of(each.text) for each in named}
    gone = {formula_of(fact.value) for fact in reading.excluded if fact.name == "system"}
    rest = [each for each in before.systems if each.structure.formula not in said | gone]
    earlier = {each.structure.formula for each in before.systems}
    for new in (each for each in named if formula_of(each.text) not in earlier and not gone):
        if side := [each for each in rest if each.coefficient * new.coefficient > 0]:
            rest.remove(max(side, key=lambda each: _likeness(each, new)))
    signs = ((each.label, 1 if each.coefficient > 0 else -1) for each in rest)
    return [Mention("name", label, label, 0, 0, coefficient=sign) for label, sign in signs]


def _likeness(old: System, new: Mention) -> tuple[float, int]:
    own, other = set(old.structure.symbols), composition(formula_of(new.text)) or Counter()
    shared = len(own & {*other}) / len(own | {*other})
    return shared, -abs(len(old.structure.symbols) - sum(other.values()))
