"""Rewrites what the rules found in a request to fit a guess, for the rules to assemble."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from lara_tui.domain.machine import ResourceRequest
from lara_tui.domain.outline import Outline
from lara_tui.domain.parameters import OVERRIDE_PREFIX
from lara_tui.interpret.contents import substance_name
from lara_tui.interpret.facts import setting_in
from lara_tui.interpret.outline.settings import USUAL
from lara_tui.interpret.outline.sources import is_a_solid
from lara_tui.interpret.readings import labels as label
from lara_tui.interpret.readings import roles as role
from lara_tui.interpret.readings.amended import (
    in_another_lattice,
    lattices_in,
    rest_of_the_reaction,
)
from lara_tui.interpret.readings.arguments import CUTTING, arguments_of, put_builders
from lara_tui.interpret.readings.guess import Guess
from lara_tui.interpret.readings.ranking import Ranking
from lara_tui.interpret.rules.reactions import add_unnamed
from lara_tui.interpret.rules.reading import Fact, Mention, Reading
from lara_tui.interpret.rules.values import state_amount
from lara_tui.interpret.script.steps import OF_THE_CHOSEN, ORDER
from lara_tui.interpret.script.tables import LIMITS
from lara_tui.interpret.words.thermal import THERMAL_FUNCTIONS, THERMAL_TASK_OF
from lara_tui.interpret.words.tokens import Token
from lara_tui.operations.operation import Operation
from lara_tui.operations.registry import operations, parameters, tasks
from lara_tui.operations.settings import SETTINGS

_FORMS = {role.CRYSTAL: "crystal", role.ATOM: "atom", role.PAIR: "dimer"}
_OF_THE_JOB = ResourceRequest.model_fields.keys() - {"machine"}
"""A guess says nothing of these. "The cluster" may be in the user's story."""
_OF_ANY_MOLECULE = ("set_angle", "set_dihedral", "conformers", "dimer")
_OF_ONE_MOLECULE = {"atoms", "elements", "other"}
_GUESTS = {"solvent", "adsorbate", "other"}
_SUPERLATIVE = r"(?i)\b(?:low|high|larg|bigg|small|great|lea)e?st(?:[ -]in)?[ -]$"
_SIGNS = {role.REACTANT: -1, role.PRODUCT: 1}
_USUAL_UNITS = {"distance": "angstrom", "cell": "angstrom", "temperature": "kelvin"}
_SHAPING = ("distance", "strain", "lattice_constant", "cell", "tolerance", "charge", "multiplicity")
_FLAGS: dict[str, tuple[str, object]] = {
    label.UNRELAXED: ("relax", False),
    label.HELD: ("hold", True),
}
_FLAGS |= label.VARIANTS
_FLAGS |= {label.ASCENDING: (ORDER, label.ASCENDING), label.DESCENDING: (ORDER, label.DESCENDING)}


def compose(reading: Reading, guess: Guess, ranking: Ranking, before: Outline) -> None:
    reading.doubts = [each for each in reading.doubts if each.about in _OF_THE_JOB]
    reading.notes, reading.parts = [], []
    reading.hints = [hint for hint in reading.hints if _still_holds(hint, guess, ranking)]
    reading.mentions = _mentions(reading, guess)
    reading.mentions += in_another_lattice(reading, before)
    if "reaction_energy" in guess.labels:
        add_unnamed(reading)
    if label.LESS in guess.labels and not guess.tokens(role.DROPPED):
        _drop_quantities(reading, ranking)
    criterion = _criterion(reading)
    reading.wanted = _wanted(reading, guess)
    placed = put_builders(reading, guess)
    _built_alike(reading, before)
    reading.facts = [fact for fact in reading.facts if _stays(fact, guess, placed, ranking)]
    asked = [fact for fact in reading.facts if fact.start >= ranking.features.start]
    told = (f for f in reading.facts if f not in asked and not _inside(f, guess))
    overruled = [fact for fact in told if any(each.name == fact.name for each in asked)]
    reading.facts = [fact for fact in reading.facts if fact not in overruled]
    if label.CHOSEN in guess.labels and before.systems[1:] and not reading.mentions:
        reading.hints.append(Fact(OF_THE_CHOSEN, (True,), "", 0, 0))
    earlier = (tasks().get(step.recipe) for step in before.steps())
    named = [_operation(fact.values) for fact in reading.wanted] or earlier
    _state(reading, guess, placed, list(filter(None, named)))
    _drop(reading, guess, ranking)
    if before.systems and not reading.wanted:
        reading.mentions += rest_of_the_reaction(reading, before)
    _mark_as_added(reading, label.ALSO in guess.labels)
    reading.parts = _parts(reading, guess, ranking, criterion)


def _inside(item: Fact | Mention, guess: Guess) -> dict[Token, str]:
    return {t: own for t, own in guess.roles.items() if item.start <= t.start < item.end}


def _still_holds(hint: Fact, guess: Guess, ranking: Ranking) -> bool:
    if hint.name == "elements":
        is_of_a_bond = guess.labels & {"measure", "relax", "bond_dissociation_energy"}
        return bool(is_of_a_bond or guess.tokens("distance"))
    if hint.name == "atom_count" and hint.value == 1:
        return False  # "take one atom out" gives no size
    in_story = hint.start < ranking.features.start and hint.name in ("claim", "atom_count", "reset")
    return not in_story and hint.name not in ("thermal", "curve") and hint.value != "process"


def _mentions(reading: Reading, guess: Guess) -> list[Mention]:
    found = [each for each in reading.mentions if not _inside(each, guess)]
    if guess.tokens(*role.OF_A_SYSTEM):  # "cube files" are no folder of structures
        found = [
            each
            for each in found
            if each.kind != "search" or each.text or not reading.hinted("folder")
        ]
    for token in guess.tokens(*role.OF_A_SYSTEM):
        own, name = guess.roles[token], substance_name(token) or role.element_of(token)
        known = (each for each in reading.mentions if each.start <= token.start < each.end)
        mention = next(known, Mention("name", name, token.text, token.start, token.end))
        form = _FORMS.get(own, mention.form) if mention.kind == "name" else mention.form
        if own == role.SYSTEM and form == "crystal" and not (mention.builds or mention.prototype):
            form = ""
        mention = _in_its_lattice(mention, reading) if form == "crystal" else mention
        count = 2 if form == "pair" else abs(mention.coefficient) or 1
        sign = _SIGNS.get(own, 0)
        form = "" if sign and form == "pair" else form
        found += [replace(mention, form=form, coefficient=sign * count)] * bool(mention.text)
    # A substance that is named twice is one system: the one that says most.
    kept: dict[tuple[object, ...], Mention] = {}
    for each in sorted(found, key=lambda m: (-abs(m.coefficient), not m.builds, not m.form)):
        name = role.identity(each.text) if each.kind == "name" else each.text
        is_new = each.builds or not any(key[0] == name for key in kept if not each.coefficient)
        if is_new or label.ALSO in guess.labels or each.form == "dimer":
            kept.setdefault((name, each.coefficient > 0, repr(each.builds), each.form), each)
    is_a_path = "neb" in guess.labels
    return sorted(kept.values(), key=lambda each: (is_a_path and each.coefficient > 0, each.start))


def _built_alike(reading: Reading, before: Outline) -> None:
    """After a slab, "now gold" is the same of another crystal; after a scan, "now water" too."""
    builds = before.systems[0].builds if len(before.systems) == 1 else ()
    is_cut = builds and builds[0].operation in CUTTING
    fits_any = not reading.wanted and all(
        each.operation in _OF_ANY_MOLECULE and not each.arguments.keys() & _OF_ONE_MOLECULE
        for each in builds
    )
    for mention in (each for each in reading.mentions if not each.builds):
        if is_cut and (
            mention.form == "crystal" or (not mention.form and is_a_solid(mention.text))
        ):
            mention.form, mention.builds = "crystal", builds
        elif fits_any and not mention.form:
            mention.builds = builds


def _in_its_lattice(mention: Mention, reading: Reading) -> Mention:
    """The one lattice that is named, wherever it stands. On a slab, fcc and hcp are sites."""
    named = {token["prototype"] for token in lattices_in(reading)}
    is_open = len(named) == 1 and not (mention.prototype or mention.builds)
    is_open = is_open and len(reading.mentions) == 1 and not reading.has("claim", "extended")
    return replace(mention, prototype=named.pop()) if is_open else mention


def _wanted(reading: Reading, guess: Guess) -> list[Fact]:
    def fact(name: str, *values: str) -> Fact:
        said = next((each for each in reading.wanted if each.value == values[0]), None)
        place = said.start if said else 0 if values[0] == "energy" else len(reading.text)
        return Fact(name, values, values[-1].replace("_", " "), place, place)

    quantities = sorted(filter(label.is_quantity, guess.labels))
    functions = [each for each in quantities if each in THERMAL_FUNCTIONS]
    process = next((p for p, name in label.PROCESSES.items() if name in quantities), "")
    found = []
    if functions and (task := THERMAL_TASK_OF.get((process, functions[0]))):
        found.append(fact("task", *((process, functions[0]) if process == "reaction" else (task,))))
        quantities = [q for q in quantities if q not in (*functions, label.PROCESSES.get(process))]
    for operation in filter(None, map(operations().get, quantities)):
        if operation.name == "measure":
            measures = [each for each in reading.wanted if each.name == "measure"]
            found += [replace(f, words="measure") for f in measures] or [
                fact("measure", "distances")
            ]
        elif operation.name == "gap" and quantities[1:] and guess.tokens(role.CRYSTAL):
            found.append(fact("task", "band_gap"))
        else:
            kind = "property" if operation.reports else "task"
            found.append(fact(kind, operation.reports or operation.task))
    found += [fact("task", "optimisation")] * (label.RELAXED in guess.labels)
    if "relax" in guess.labels:
        found += [f for f in reading.wanted if f.name == "measure" and f.value == "angles"]
    return sorted(found, key=lambda each: each.start)


def _operation(values: tuple[str, ...]) -> Operation | None:
    return tasks().get(THERMAL_TASK_OF.get((values[0], values[-1]), values[0]))


def _stays(fact: Fact, guess: Guess, placed: list[Token], ranking: Ranking) -> bool:
    inside = _inside(fact, guess)
    is_asked = fact.start >= ranking.features.start
    if not (fact.values or is_asked):
        return False
    if fact.name == "relax":
        return is_asked and not guess.labels & {label.RELAXED, "relax", "equation_of_state"}
    if fact.name == "hold" or (fact.name == "cell" and not fact.values):
        return False
    if fact.name == "distance" and not fact.values:
        return guess.labels <= {"energy", "binding_energy", "relax"}
    if fact.name == "multiplicity" and "spin_gap" in guess.labels:
        return False
    if (fact.name, fact.values) == ("solvent", ("none",)) and "solvation_energy" in guess.labels:
        return False  # it has a run in vacuum anyway
    if fact.name == "orbital" and any(map(label.is_quantity, guess.labels)):
        return "orbital_cube" in guess.labels or "MO" in fact.words.upper()  # "the ones below 3 eV"
    if fact.name == "multiplicities" or fact.name.startswith(OVERRIDE_PREFIX):
        return fact.name != "multiplicities" or "multiplicity" not in inside.values()
    if any(token in placed for token in inside):
        return False
    is_derived = fact.name == "multiplicity" and any("amount" in token for token in inside)
    if role.NONE in inside.values() and (is_derived or any(map(role.may_go_unsaid, inside))):
        return is_asked and (is_derived or not guess.tokens(fact.name))
    return not inside or fact.name in inside.values()


def _state(reading: Reading, guess: Guess, placed: list[Token], named: list[Operation]) -> None:
    """What has a role, and is in no statement of the rules."""
    said = [*reading.facts, *reading.excluded, *reading.hinted("unless_stated")]
    placed = placed + [token for fact in said for token in _inside(fact, guess)]
    for operation in named:
        for name, (value, tokens) in arguments_of(operation, reading, guess, placed).items():
            if not reading.stated(name) and name not in (*SETTINGS, *_SHAPING, "multiplicities"):
                maps = isinstance(value, list)
                value = value if maps else [list(value) if isinstance(value, tuple) else value]
                reading.facts.append(reading.fact(name, value, tokens))
                placed = placed + tokens
    for token, name in ((t, own) for t, own in guess.roles.items() if t not in placed):
        if name in (*LIMITS, "count") and "amount" in token:
            amount = token["amount"]
            value = int(amount.values[0]) if name == "count" else [amount.values[0], amount.unit]
            reading.state(f"{ORDER} {name}", value, [token])
        elif name in parameters() and name != "multiplicities":
            _state_one(reading, name, token)
    states = [setting_in(token)[1] for token in guess.tokens("multiplicities", "multiplicity")]
    if "spin_gap" in guess.labels and len({*states} - {None}) == 2:
        reading.facts = [fact for fact in reading.facts if not fact.name.startswith("multiplicit")]
        both = list(dict.fromkeys(filter(None, states)))
        reading.state("multiplicities", both, guess.tokens("multiplicities", "multiplicity"))
    for fact in reading.stated("strain") if label.SHRUNK in guess.labels else ():
        fact.values = tuple(-abs(value) for value in fact.values)
    if references := guess.tokens(role.REFERENCE):
        names = {role.identity(name): name for name in map(substance_name, references[::-1])}
        reading.state(role.REFERENCE, [*reversed(names.values())], references)
    if {label.RELAXED, "equation_of_state"} <= guess.labels:
        reading.facts.append(Fact("relax", (True,), "relax", 0, 0))
    for name, value in (_FLAGS[each] for each in guess.labels & _FLAGS.keys()):
        if name == "relax" or not reading.stated(name):
            reading.facts.append(Fact(name, (value,), name, 0, 0))


def _state_one(reading: Reading, name: str, token: Token) -> None:
    if "amount" in token:
        amount = replace(token["amount"], unit=token["amount"].unit or _USUAL_UNITS.get(name, ""))
        if parameters()[name].kind.startswith(("number", "integer")):
            with suppress(TypeError):
                state_amount(reading, name, Token(token.text, 0, {"amount": amount}), [token])
    elif name in token.senses or "unit" in token:
        value = token.senses.get(name) or token["unit"]
        if "unit" not in token or value in parameters()[name].choices:  # not a result's own GPa
            reading.state(name, value, [token])
    elif setting_in(token)[0] == name:
        value = setting_in(token)[1]
        if value is not None or not reading.stated(name):
            reading.state(name, USUAL.get(name) if value is None else value, [token])


def _drop(reading: Reading, guess: Guess, ranking: Ranking) -> None:
    earlier = ranking.features.earlier
    guests = [t for t in guess.roles if earlier and earlier.of(t) <= _GUESTS]
    reading.excluded = [  # "ethanol rather than water" takes out no system
        fact
        for fact in reading.excluded
        if fact.name != "system" or not _inside(fact, guess).keys() & guests
    ]
    for token in guess.tokens(role.DROPPED) if earlier else ():
        for name in earlier.of(token) if earlier else ():
            if name in (*role.OF_A_SYSTEM, "adsorbate"):
                what = name if name == "adsorbate" else "system"
                reading.excluded.append(reading.fact(what, [substance_name(token)], [token]))
            elif name in parameters():
                said = replace(reading, facts=[], doubts=[])
                _state_one(said, name, token)
                reading.excluded += [replace(f, values=(v,)) for f in said.facts for v in f.values]


def _drop_quantities(reading: Reading, ranking: Ranking) -> None:
    for name in ranking.features.earlier_quantities & operations().keys():
        said = operations()[name].reports or operations()[name].task
        reading.excluded.append(Fact("wanted", (said,), name, 0, 0))


def _mark_as_added(reading: Reading, is_added: bool) -> None:
    for token in reading.tokens:
        if token.senses.get("follow") == "add" or token.senses.get("sweep") == "compare":
            token.senses = {"harmless": True}
    reading.tokens += [Token("", len(reading.text), {"follow": "add"}, used=True)] * is_added


def _criterion(reading: Reading) -> str:
    """What picks the members, if it is said last: "the dipole of the lowest-energy one"."""
    said = (f for f in reading.wanted if re.search(_SUPERLATIVE, reading.text[: f.start]))
    return next((fact.value for fact in said), "")


def _parts(reading: Reading, guess: Guess, ranking: Ranking, by: str) -> list[Reading]:
    """One for each step. `by` is the quantity that picks members."""
    relax = [fact for fact in reading.wanted if fact.value == "optimisation"]
    heavy = [[f] for f in reading.wanted if f.name == "task" and f not in relax]
    light = [fact for fact in reading.wanted if fact.name != "task"]
    is_chosen = label.CHOSEN in guess.labels and not reading.continuing
    groups = [*heavy, *([[each] for each in light] if is_chosen else [light] * bool(light))]
    groups = sorted(groups, key=lambda own: (is_chosen and own[0].value != by, own[0].start)) or [
        []
    ]
    steps = {
        id(fact): ranking.step(token, guess.labels)
        for fact in reading.facts
        for token in _inside(fact, guess)
        if fact.name in SETTINGS and (is_chosen or (relax and groups[0]))
    }
    if not (is_chosen or role.FIRST in steps.values() or role.LATER in steps.values()):
        return [_alone(reading, [*group, *relax], groups) for group in groups]
    first = [*groups[0], *relax] if is_chosen else relax
    later = (groups[1:] or [groups[0] or relax]) if is_chosen else groups
    may_wait = is_chosen and relax and groups[1:] and "conformers" not in guess.labels
    if may_wait and _is_nearer(relax[0], groups[1][0], groups[0][0]):
        first, later = groups[0], [[*group, *relax] for group in later]
    early = [fact for fact in reading.facts if steps.get(id(fact)) != role.LATER]
    late = [fact for fact in reading.facts if steps.get(id(fact)) != role.FIRST]
    own = [fact for fact in early if is_chosen or fact.name in (*SETTINGS, *_SHAPING)]
    late = [fact for fact in late if not fact.name.startswith(ORDER)]
    rest = (replace(reading, wanted=group, facts=list(late)) for group in later)
    return [replace(reading, wanted=first, facts=own), *rest]


def _alone(reading: Reading, wanted: list[Fact], groups: list[list[Fact]]) -> Reading:
    """One quantity of several, less the arguments that only the others take."""

    def taken(facts: Iterable[Fact]) -> set[str]:
        found = (_operation(fact.values) for fact in facts if fact.name == "task")
        return {name for each in found if each for name in each.parameters}

    others = taken(chain(*groups)) - taken(wanted) - {*SETTINGS, *_SHAPING, "relax"}
    return replace(
        reading,
        wanted=wanted,
        facts=[fact for fact in reading.facts if fact.name not in others],
        hints=[hint for hint in reading.hints if hint.name not in others]
        if others
        else reading.hints,
    )


def _is_nearer(fact: Fact, one: Fact, other: Fact) -> bool:
    return abs(fact.start - one.start) < abs(fact.start - other.start)
