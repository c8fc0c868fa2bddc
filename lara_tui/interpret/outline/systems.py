"""The systems of a study: which mention is a system, which a part of one, and their states."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from lara_tui.domain.errors import LaraError
from lara_tui.domain.outline import System
from lara_tui.domain.setting import Setting
from lara_tui.domain.structure import Named
from lara_tui.interpret.outline.files import brought
from lara_tui.interpret.outline.loaded import system_of
from lara_tui.interpret.outline.settings import merged, setting_of
from lara_tui.interpret.outline.sources import (
    Unresolved,
    formula_of,
    is_a_solid,
    is_users_own,
    resolve,
)
from lara_tui.interpret.rules.building.systems import built_from
from lara_tui.interpret.rules.parts import names_its_molecules, with_parts
from lara_tui.interpret.rules.reading import PAIRED, Doubt, Fact, Mention, Reading
from lara_tui.interpret.script.steps import STATES
from lara_tui.interpret.words.patterns import occurs
from lara_tui.interpret.words.tokens import Token
from lara_tui.structures.elements import SYMBOL_BY_NAME, composition
from lara_tui.structures.geometry import components
from lara_tui.structures.named import molecule

_CRYSTAL_SETTINGS = ("kpoints", "lattice_constant", "strain", "smearing")
_OF_CRYSTALS = ("equation_of_state", "relax_cell", "band_structure", "band_gap", "vacancy_energy")
_SPIN_WORDS = {1: "singlet", 3: "triplet"}
_GIVEN = ("path", "search", "coordinates")


def named_systems(
    part: Reading, recipe: str, folder: Path, earlier: Sequence[System]
) -> list[System] | None:
    """None if the request names no system of its own. Uses up the states that it places."""
    mentions = _with_complexes(part, recipe)
    hosts = [mention for mention in mentions if mention.kind in _GIVEN]
    names = [m for m in mentions if m.kind == "name" and not (m.coefficient or m.builds)]
    if hosts:
        parts = [name for name in names if not any(_listed(part, name, host) for host in hosts)]
    else:
        parts = names if _parts_of_earlier(part, recipe, names, earlier) else []
    own = [mention for mention in mentions if mention not in parts]
    if not own:
        return [with_parts(part, s, parts, recipe) for s in earlier] if parts else None
    for pair in pairwise(own):
        if not part.is_guessed or occurs("'in|'on 'a|'an|'the? $", _gap(part, *pair)):
            _check_listed(part, *pair, recipe)
    of_atoms = earlier and all(len(system.structure.symbols) == 1 for system in earlier)
    if of_atoms or (recipe in ("ionisation", "electron_affinity") and part.has("form", "atom")):
        for mention in (m for m in own if m.text in SYMBOL_BY_NAME and not m.form):
            mention.form = "atom"  # after a chlorine atom, "fluorine" is no F2
    states = _placed_states(part, own, recipe)
    systems: list[System] = []
    for mention, stated in zip(own, states, strict=True):
        try:
            system = _system(part, mention, [] if mention.builds else stated, recipe, folder)
        except Unresolved as unresolved:
            if unresolved.doubt not in part.doubts:
                part.doubts.append(unresolved.doubt)
            if len(own) == 1:
                part.facts += stated
            continue
        if mention.builds:
            system = built_from(part, mention, system, stated, earlier, folder)
        if mention in hosts:
            system = with_parts(part, system, parts, recipe)
        if recipe == "reaction" or not any(_same(system, other) for other in systems):
            systems.append(system)
    return systems


def _check_listed(part: Reading, first: Mention, second: Mention, recipe: str) -> None:
    """ "CO and copper" are compared. "CO on copper" is one system, and has no geometry."""
    gap = _gap(part, first, second)
    if _is_atom_of(first, second, gap):
        text = f"“{second.words}” seems to mean an atom of {first.words}. What is meant?"
        options = (first.words, f"{first.words} and {second.words}")
        part.doubts.append(Doubt(text=text, options=options, about="system", kind="needed"))
    apart = occurs("joint|mark:comma|mark:stop|mark:slash|mark:open|mark:equals|then", gap)
    apart = apart and not occurs("'inside|'within|'onto 'a|'an|'the? $", gap)
    compared = (part.has("sweep") or part.has("splitting")) and not occurs("'on|'in", gap)
    if not (apart or compared or first.text == second.text or recipe in ("reaction", "neb")):
        quote = part.text[first.start : second.end]
        text = f"LARA has no geometry for “{quote}”. Give it as a file, or name one system."
        options = (first.words, f"{first.words} and {second.words}")
        doubt = Doubt(text=text, quote=quote, options=options, about="system", kind="needed")
        part.doubts.append(doubt)


def _is_atom_of(whole: Mention, name: Mention, gap: list[Token]) -> bool:
    """As in "optimise ammonia; the nitrogen stays put", or "knock out one oxygen"."""
    pointed = "(mark:stop|mark:comma any* 'the / 'keep|'hold|'leave 'the / act:recover) $"
    is_plural = name.words.lower().endswith(f"{name.text}s")  # "both hydrogens"
    is_pointed = not name.form and (is_plural or occurs(pointed, gap))
    is_taken = name.words.lower().startswith("one ") and occurs("!(mark|joint) any $", gap)
    if name.coefficient or not (is_pointed or is_taken):
        return False
    atoms = composition(formula_of(whole.text)) or ()
    return len(atoms) > 1 and SYMBOL_BY_NAME.get(name.text) in atoms


def _same(first: System, second: System) -> bool:
    def states(system: System) -> list[object]:
        return [getattr(getattr(system, name), "value", None) for name in STATES]

    sizes = {len(system.loading.members) if system.loading else 1 for system in (first, second)}
    alike = first.structure == second.structure and first.builds == second.builds
    return alike and states(first) == states(second) and sizes == {1}


def _gap(part: Reading, first: Fact | Mention, second: Fact | Mention) -> list[Token]:
    first, second = sorted((first, second), key=lambda item: item.start)
    return [t.unused() for t in part.between(first.end, second.start)]


def _listed(part: Reading, name: Mention, host: Mention) -> bool:
    gap = _gap(part, name, host)
    return host.kind == "path" and occurs("^ mark:comma? joint 'of|'the|'for|place* $", gap)


def _parts_of_earlier(
    part: Reading, recipe: str, names: list[Mention], earlier: Sequence[System]
) -> bool:
    """In a talk about a file, "the water molecule" is the one in it."""
    if names_its_molecules(part, earlier):
        return True
    from_file = len(earlier) == 1 and is_users_own(earlier[0])
    has_a_surface = any(is_users_own(each) or each.structure.boundary != "free" for each in earlier)
    pointed = part.has("word", "fragment") or (has_a_surface and part.has("claim", "extended"))
    pointed = pointed or (recipe == "binding" and from_file)
    return bool(names and earlier) and pointed and all(name.form not in PAIRED for name in names)


def _with_complexes(part: Reading, recipe: str) -> list[Mention]:
    """For a binding energy, two names are one complex, if its geometry is known."""
    mentions = part.mentions
    if recipe not in ("binding", "bond") or len(mentions) != 2:
        return mentions
    if any(
        mention.kind != "name" or mention.form in PAIRED or mention.builds for mention in mentions
    ):
        return mentions
    first, second = mentions
    whole = replace(first, words=part.text[first.start : second.end], end=second.end, form="")
    with suppress(LaraError):
        found = [molecule(mention.text) for mention in mentions]
        if recipe == "bond" or all(f and len(components(f.structure)) > 1 for f in found):
            return mentions
        if found[0] and found[0] == found[1]:
            return [replace(whole, form="dimer")]
        labels = [f.label.removesuffix(" atom") if f else "" for f in found]
        if all(labels) and molecule("-".join(labels)):
            return [replace(whole, text="-".join(labels))]
    text = f"A binding energy needs the geometry of “{whole.words}” together. Which file holds it?"
    part.doubts.append(Doubt(text=text, about="system", kind="needed"))
    return []


def _placed_states(part: Reading, mentions: list[Mention], recipe: str) -> list[list[Fact]]:
    """A charge or spin beside a name is that system's. One that stands apart is for all."""
    placed: list[list[Fact]] = [[] for _ in mentions]
    for fact in [fact for fact in part.facts if fact.name in STATES and not fact.scan]:
        alike = part.stated(fact.name)
        before = [i for i, m in enumerate(mentions) if m.start < fact.start]
        after = [i for i, m in enumerate(mentions) if m.start > fact.start]
        glue = "^ 'state|'of|'for|'the|claim|sets|mark:dash|property:energy* $"
        if after and occurs(glue, _gap(part, fact, mentions[after[0]])):
            owners = after[:1]
        elif before and (
            len(alike) > 1 or recipe == "reaction" or _attached(part, fact, mentions[before[-1]])
        ):
            owners = before[-1:]
        else:
            owners = list(range(len(mentions)))
        for owner in owners:
            placed[owner].append(fact)
    if len(mentions) == 1:
        names = [fact.name for fact in placed[0]]
        placed[0] = [fact for fact in placed[0] if names.count(fact.name) == 1]
    elif any(len(part.stated(name)) > len(mentions) for name in STATES):
        return [[] for _ in mentions]
    part.facts = [fact for fact in part.facts if not any(fact in own for own in placed)]
    return placed


def _attached(part: Reading, fact: Fact, mention: Mention) -> bool:
    plural = fact.words.lower().endswith("ions")
    return not plural and occurs("^ mark:open|claim* $", _gap(part, mention, fact))


def _preference(part: Reading, recipe: str, stated: list[Fact]) -> str:
    periodic = any(fact.name in _CRYSTAL_SETTINGS for fact in part.facts)
    words = " ".join(fact.words.lower() for fact in part.wanted)
    claimed = any(hint.value in ("crystal", "cell") for hint in part.hinted("claim"))
    claimed |= bool(part.hinted("crystal")) or any(
        f.value == "cell" for f in part.stated("at_minimum")
    )
    if recipe in _OF_CRYSTALS or periodic or claimed or "cohesive" in words:
        return "crystal"
    by_atom = ("ionisation", "electron_affinity", "spin_gap", "reaction", "solvation")
    return "atom" if recipe in by_atom or stated else ""


def _system(
    part: Reading, mention: Mention, stated: list[Fact], recipe: str, folder: Path
) -> System:
    if mention.kind in _GIVEN or mention.study is not None:
        system = system_of(brought(part, mention, folder), part)
        given = {fact.name: setting_of(fact) for fact in stated}
        return system.replace(coefficient=mention.coefficient, **given)
    prefer = _preference(part, recipe, stated)
    of_bands = any(fact.value == "dos" or "band" in fact.words.lower() for fact in part.wanted)
    if of_bands and is_a_solid(mention.text):
        prefer = "crystal"
    size = next((fact.value for fact in part.stated("lattice_constant") if fact.values), None)
    named = _in_state(resolve(mention, prefer, size), stated)
    states: dict[str, Setting] = {}
    for name, value in (("charge", named.charge or None), ("multiplicity", named.multiplicity)):
        own = [Fact(name, (value,), mention.words, mention.start, mention.end)] if value else []
        facts = own + [fact for fact in stated if fact.name == name]
        if len({fact.value for fact in facts}) > 1:
            said = [fact.words for fact in facts]
            text = f"“{said[0]}” and “{said[-1]}” give different values of {name}. Which holds?"
            options = tuple(f"{name} {fact.value}" for fact in facts)
            part.doubts.append(Doubt(text=text, options=options, about=name, kind="needed"))
        elif facts and (fact := merged(part, facts[-1:])):
            reason = "Part of the name." if own and name == "charge" else ""
            states[name] = setting_of(fact).replace(reason=reason)
    part.notes += [note for note in named.structure.notes if note not in part.notes]
    return System(
        label=named.label,
        structure=named.structure,
        source=named.source,
        coefficient=mention.coefficient,
        charge=states.get("charge"),
        multiplicity=states.get("multiplicity"),
    )


def _in_state(named: Named, stated: list[Fact]) -> Named:
    """Triplet methylene has a geometry of its own."""
    for fact in stated:
        if fact.name == "multiplicity" and fact.value in _SPIN_WORDS and not named.charge:
            with suppress(LaraError):
                return molecule(f"{_SPIN_WORDS[fact.value]} {named.label}") or named
    return named
