"""The systems of a study: which mention is a system, which a part of one, and their states."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from lara_tui.domain.errors import LaraError
from lara_tui.domain.setting import Setting
from lara_tui.domain.structure import Named
from lara_tui.domain.study import System
from lara_tui.structures.elements import SYMBOL_BY_NAME, composition
from lara_tui.structures.geometry import components, find_fragments
from lara_tui.structures.named import molecule
from lara_tui.understand.patterns import occurs
from lara_tui.understand.reading import Doubt, Fact, Mention, Reading
from lara_tui.understand.settings import merged, setting_of
from lara_tui.understand.sources import Unresolved, resolve
from lara_tui.understand.tokens import Token

STATES = ("charge", "multiplicity")
_CRYSTAL_SETTINGS = ("kpoints", "lattice_constant", "strain", "smearing")
_SPIN_WORDS = {1: "singlet", 3: "triplet"}
_GIVEN = ("path", "search", "coordinates")


def named_systems(
    part: Reading, recipe: str, folder: Path, earlier: Sequence[System]
) -> list[System] | None:
    """None if the request names no system of its own. Uses up the states that it places."""
    mentions = _with_complexes(part, recipe)
    hosts = [mention for mention in mentions if mention.kind in _GIVEN]
    names = [m for m in mentions if m.kind == "name" and not m.coefficient]
    if hosts:
        parts = [name for name in names if not any(_listed(part, name, host) for host in hosts)]
    else:
        parts = names if _parts_of_earlier(part, recipe, names, earlier) else []
    own = [mention for mention in mentions if mention not in parts]
    if not own:
        return [with_parts(part, s, parts, recipe, folder) for s in earlier] if parts else None
    states = _placed_states(part, own, recipe)
    systems: list[System] = []
    for mention, stated in zip(own, states, strict=True):
        try:
            system = _system(part, mention, stated, recipe, folder)
        except Unresolved as unresolved:
            if unresolved.doubt not in part.doubts:
                part.doubts.append(unresolved.doubt)
            if len(own) == 1:
                part.facts += stated
            continue
        if mention in hosts:
            system = with_parts(part, system, parts, recipe, folder)
        if recipe == "reaction" or not any(_same(system, other) for other in systems):
            systems.append(system)
    return systems


def _same(first: System, second: System) -> bool:
    def states(system: System) -> list[object]:
        return [getattr(getattr(system, name), "value", None) for name in STATES]

    return first.structure == second.structure and states(first) == states(second)


def _gap(part: Reading, first: Fact | Mention, second: Fact | Mention) -> list[Token]:
    first, second = sorted((first, second), key=lambda item: item.start)
    return [Token(t.text, t.start, t.senses) for t in part.between(first.end, second.start)]


def _listed(part: Reading, name: Mention, host: Mention) -> bool:
    gap = _gap(part, name, host)
    return host.kind == "path" and occurs("^ mark:comma? joint 'of|'the|'for|place* $", gap)


def _parts_of_earlier(
    part: Reading, recipe: str, names: list[Mention], earlier: Sequence[System]
) -> bool:
    """In a talk about a file, "the water molecule" is the one in it."""
    from_file = len(earlier) == 1 and earlier[0].source.startswith(("the file", "typed"))
    pointed = part.has("word", "fragment") or part.has("claim", "extended")
    pointed = pointed or (recipe == "binding" and from_file)
    return bool(names and earlier) and pointed and all(name.form != "dimer" for name in names)


def _with_complexes(part: Reading, recipe: str) -> list[Mention]:
    """For a binding energy, two names are one complex, if its geometry is known."""
    mentions = part.mentions
    if recipe not in ("binding", "bond") or len(mentions) != 2:
        return mentions
    if any(mention.kind != "name" or mention.form == "dimer" for mention in mentions):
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
    if recipe == "equation_of_state" or periodic or claimed or "cohesive" in words:
        return "crystal"
    by_atom = ("ionisation", "electron_affinity", "spin_gap", "reaction", "solvation")
    return "atom" if recipe in by_atom or stated else ""


def _system(
    part: Reading, mention: Mention, stated: list[Fact], recipe: str, folder: Path
) -> System:
    within = next((hint.value for hint in part.hinted("folder")), ".")
    prefer = _preference(part, recipe, stated)
    if "band" in part.text.lower() and (mention.text in SYMBOL_BY_NAME or len(mention.text) == 2):
        prefer = "crystal"
    named = _in_state(resolve(mention, folder, within, prefer), stated)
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


def with_parts(
    part: Reading, host: System, names: list[Mention], recipe: str, folder: Path
) -> System:
    """A name beside a file describes it, or picks a molecule in it; either must be true."""
    structure = host.structure
    for name in names:
        try:
            atoms = composition(name.text) or composition(
                resolve(name, folder, prefer="atom").structure.formula
            )
        except Unresolved as unresolved:
            part.doubts.append(unresolved.doubt.replace(kind="unread", about="", slot=None))
            continue
        assert atoms
        formula = "".join(f"{symbol}{count}" for symbol, count in atoms.items())
        after = [Token(t.text, t.start, t.senses) for t in part.between(name.end, name.end + 25)]
        material = name.form in ("crystal", "dimer") or occurs("^ chem? claim:extended", after)
        whole = set(atoms) == set(structure.symbols) and len(components(structure)) == 1
        groups = [] if material or whole else find_fragments(structure, formula)
        extended = structure.boundary != "free" and (len(atoms) == 1 or name.text not in ("water",))
        if groups and not host.fragment:
            host = _with_fragment(part, host, name, groups, recipe, described=len(names) > 1)
        elif not groups and not (
            set(atoms) <= set(structure.symbols)
            and (
                material or whole or extended and recipe != "binding" or extended and len(names) > 1
            )
        ):
            text = f"{host.label} ({structure.formula}) holds no “{name.words}”. Which do you mean?"
            part.doubts.append(Doubt(text=text, quote=name.words, about="system"))
        elif (
            whole
            and structure.boundary == "free"
            and composition(structure.formula) != atoms
            and not material
        ):
            text = f"{host.label} is {structure.formula}, not “{name.words}”. Which do you mean?"
            part.doubts.append(Doubt(text=text, quote=name.words, about="system"))
    return host


def _with_fragment(
    part: Reading,
    host: System,
    name: Mention,
    groups: list[tuple[int, ...]],
    recipe: str,
    *,
    described: bool,
) -> System:
    if recipe not in ("binding", "bond", "structure") and not part.stated("distance"):
        together = described or part.has("claim", "extended") or part.has("faint")
        if not together and sum(map(len, groups)) < len(host.structure.symbols):
            text = (
                f"“{name.words}” is only part of {host.label}, and LARA computes the whole file. "
                "To compute the part alone, give it as a file of its own."
            )
            part.doubts.append(Doubt(text=text, quote=name.words, about="system"))
        return host
    halves = len(groups) == 2 and sum(map(len, groups)) == len(host.structure.symbols)
    if part.stated("atoms") or (halves and recipe == "structure" and not part.has("ordinal")):
        return host
    if len(groups) > 1 and not halves:
        options = tuple("atoms " + ", ".join(str(i + 1) for i in group) for group in groups[:8])
        text = f"{host.label} holds {len(groups)} of “{name.words}”. Which one?"
        part.doubts.append(Doubt(text=text, options=options, about="atoms", kind="needed"))
    return host.replace(fragment=groups[0 if part.has("ordinal", "1") else -1])
