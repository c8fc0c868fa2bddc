"""Grammar: which of the substances named are reactants, and which are products."""

from lara_tui.structures.elements import composition
from lara_tui.understand.patterns import occurs
from lara_tui.understand.reading import Mention, Reading
from lara_tui.understand.sources import formula_of
from lara_tui.understand.tokens import Token

_YIELDS = (
    "mark:equals|'to|'into|'give|'giving|'form|'forming|'yield|'yielding|'produce|'producing|"
    "'make|'making|'become|'goe"
)


def sign_reaction(reading: Reading) -> None:
    """Give reactants negative coefficients. Outside a reaction, "two waters" is the dimer."""
    reading.mentions.sort(key=lambda mention: mention.start)
    if not (division := _division(reading)):
        _drop_own_atoms(reading)
        _count_molecules(reading)
        return
    split, forwards = division
    if "arrow" in split or split.text == "=":
        reading.mentions = _equation(reading, split)
    for mention in reading.mentions:
        sign = -1 if (mention.start < split.start) == forwards else 1
        mention.coefficient = sign * (mention.coefficient or 1)
    split.used = True
    reading.wanted.append(reading.fact("task", ["reaction"], [split]))


def _division(reading: Reading) -> tuple[Token, bool] | None:
    """The word between the two sides, and whether the reactants come first."""
    mentions = reading.mentions
    middle = reading.between(mentions[0].end, mentions[-1].start) if mentions else []
    arrows = [token for token in middle if "arrow" in token]
    arrows = arrows or [t for t in middle if t.text == "=" and not t.used]
    if arrows:
        return (arrows[0], True) if len(arrows) == 1 else None
    only_energy = all(fact.value == "energy" for fact in reading.wanted)
    if len(mentions) == 2 and only_energy and reading.has("splitting") and _isomers(*mentions):
        return (middle[-1], True) if middle else None
    if not any(fact.value == "reaction" for fact in reading.wanted) and not reading.has("process"):
        return None
    for words, forwards in ((_YIELDS, True), ("'from", False)):
        if found := [token for token in middle if occurs(words, [token.unused()])]:
            named = any(
                fact.value not in ("energy", "reaction", "bond", "optimisation")
                for fact in reading.wanted
            )
            return None if named else (found[-1], forwards)
    return None


def _isomers(first: Mention, second: Mention) -> bool:
    return first.text != second.text and formula_of(first.text) == formula_of(second.text) != ""


def _equation(reading: Reading, arrow: Token) -> list[Mention]:
    """Without the names that only introduce it, as in "burning hydrogen: 2 H2 + O2 -> 2 H2O"."""
    opening = [
        t.start for t in reading.between(0, arrow.start) if t.text in (":", ",", ".", "?", "(")
    ]
    left = [mention for mention in reading.mentions if mention.start < arrow.start]
    start = max((at for at in opening if at < left[-1].start), default=0)
    written = [mention for mention in reading.mentions if mention.start >= start]
    formulas = {formula_of(mention.text) for mention in written}
    return [m for m in reading.mentions if m in written or formula_of(m.text) not in formulas]


def _drop_own_atoms(reading: Reading) -> None:
    """ "N2 relative to two nitrogen atoms" is an atomization energy."""
    atoms = [m for m in reading.mentions if m.form == "atom" or m.text.endswith(" atom")]
    whole = [mention for mention in reading.mentions if mention not in atoms]
    breaking = [fact for fact in reading.wanted if fact.value in ("atomization", "bond", "binding")]
    if not (atoms and len(whole) == 1 and breaking):
        return
    elements = {formula_of(m.text if m.form != "atom" else f"{m.text} atom") for m in atoms}
    if elements == set(composition(formula_of(whole[0].text)) or ()):
        reading.mentions = whole
        for fact in breaking:
            fact.name, fact.values = "task", ("atomization",)


def _count_molecules(reading: Reading) -> None:
    for mention in reading.mentions:
        if mention.coefficient == 2:
            mention.form = "pair"
        elif mention.coefficient not in (0, 1):
            said = reading.between(mention.start, mention.end)
            reading.doubt(said, "has no stored geometry. Give it as a file.", "system")
        mention.coefficient = 0
