"""A name beside a file describes it, or picks a molecule in it. Either must be true."""

import re
from collections.abc import Sequence
from functools import cache

from lara_tui.domain.outline import Outline, System
from lara_tui.domain.text import listed
from lara_tui.interpret.outline.sources import formula_of, is_users_own
from lara_tui.interpret.rules.reading import PAIRED, Doubt, Mention, Reading
from lara_tui.interpret.words.patterns import Match, find, occurs
from lara_tui.operations.settings import SETTINGS
from lara_tui.structures.elements import SYMBOL_BY_NAME, composition, hill_spelling
from lara_tui.structures.geometry import Group, components, find_fragments

_MOST_OPTIONS = 8
_USUAL_SOLVENTS = (
    "water, methanol, ethanol, isopropanol, acetonitrile, acetone, DMSO, DMF, THF, toluene, "
    "benzene, hexane, cyclohexane, chloroform, dichloromethane, diethyl ether, mesitylene"
)
_ANOTHER = "('same|'again|'repeat|'redo 'thing? 'for / 'now|'and / sweep:compare 'with|'to) 'the $"
_UNNAMED = (
    "(^ / 'of|'for|'just|'only|follow|task:optimisation) x=('the|'a|'one|'each"
    " (bare=('clean|'bare|'pristine|'naked|'empty) chem? claim:extended"
    " / 'isolated|'free|'single|'lone|'adsorbed|ordinal?"
    " noun=('molecule|'monomer|'adsorbate|'fragment|'substrate)))"
    " !('on|'onto|'with|joint:and 'the|'a|'its? claim:extended|'adsorbate|'molecule)"
)


def with_parts(part: Reading, host: System, names: list[Mention], recipe: str) -> System:
    structure = host.structure
    for name in names:
        formula = hill_spelling(name.text) or formula_of(name.text)
        if formula == structure.formula or _is_material(part, host, name, formula):
            continue
        if not (groups := find_fragments(structure, formula) if formula else []):
            text = f"{host.label} ({structure.formula}) holds no “{name.words}”. Which do you mean?"
            part.doubts.append(Doubt(text=text, quote=name.words, about="system"))
        elif recipe in ("binding", "bond", "structure") or part.stated("distance"):
            host = host if host.fragment else _with_fragment(part, host, name, groups, recipe)
        elif len(names) == 1 and sum(map(len, groups)) < len(structure.symbols):
            _check_whole_is_meant(part, host, name)
    return host


def names_its_molecules(part: Reading, earlier: Sequence[System]) -> bool:
    """ "The two waters" and "each water" are those of the file in hand."""
    if len(earlier) != 1 or not is_users_own(earlier[0]) or len(part.mentions) != 1:
        return False
    (name,) = part.mentions
    is_counted = re.search(
        r"(?i)\b(?:the (?:two|three|four)|each|both) \w+$", part.text[: name.end]
    )
    formula = formula_of(name.text.removesuffix(" dimer")) if name.kind == "name" else ""
    return bool(is_counted and formula and find_fragments(earlier[0].structure, formula)[1:])


def ask_about_edits(part: Reading, earlier: Sequence[System]) -> None:
    """ "Only the hydrogens" and "add a water" speak of the structure in hand, and name no other."""
    if len(earlier) != 1:
        return
    host = earlier[0]
    inside = elements_of(host)
    swapped = any(fact.name == "system" and fact.value in inside for fact in part.excluded)
    for name in [mention for mention in part.mentions if mention.kind == "name"]:
        lead = [token.unused() for token in part.between(0, name.start)]
        own = name.text in inside and name.form in ("", "atom") and not _is_measured(part)
        pointed = occurs("'the|'its|'one|act:recover $", lead) and not occurs(_ANOTHER, lead)
        is_an_edit = swapped or occurs("'add 'a|'an|'another|'one $", lead)
        if (own and pointed) or (is_an_edit and not (name.builds or part.is_guessed)):
            text = (
                f"Is “{name.words}” a new system, or a change to {host.label}? "
                "For a change, say it as in “replace one H by F” or “fix the O atoms”."
            )
            options = (f"same for {name.words}", f"compare with {name.words}")
            part.doubts.append(Doubt(text=text, quote=name.words, options=options, about="system"))
            part.mentions = [mention for mention in part.mentions if mention is not name]
            part.excluded = [fact for fact in part.excluded if fact.name != "system"]


def ask_about_solvents(part: Reading, before: Outline) -> None:
    """After a study in ethanol, "acetonitrile instead" may be the solvent or the solute."""
    is_dissolved = {*before.values("solvent")} - {"none"} or before.recipe == "solvation"
    if part.wanted or part.stated("solvent") or not (before.systems and is_dissolved):
        return
    for name in part.mentions[:1] if not part.mentions[1:] else ():
        lead = [token.unused() for token in part.between(0, name.start)]
        is_placed = occurs("'of|'for|follow:add 'the? $", lead) or bool(name.form)
        is_placed = is_placed or part.has("word", "solute") or part.has("form", "molecule")
        is_placed = is_placed or any(fact.name == "system" for fact in part.excluded)
        if not (is_placed or name.builds) and formula_of(name.text) in _solvent_formulas():
            media = [each for each in SETTINGS["solvent"].choices if each != "none"]
            text = f"Is “{name.words}” the solute or the solvent? BigDFT's are {listed(media)}."
            options = (*[f"in {name.text}"] * (name.text in media), f"same for {name.words}")
            part.doubts.append(Doubt(text=text, options=options, about="any", kind="needed"))
            part.mentions = []


@cache
def _solvent_formulas() -> set[str]:
    return {formula_of(name) for name in _USUAL_SOLVENTS.split(", ")}


def ask_about_unnamed_parts(reading: Reading, study: Outline) -> None:
    """ "The clean slab" and "the monomer" fit a file only if it holds nothing else."""
    if any(step.recipe in ("binding", "structure") for step in study.steps()):
        return
    if study.values("distance") or any(doubt.about == "system" for doubt in reading.doubts):
        return
    words = [token.unused() for token in reading.tokens if not token.background]
    for match in find(_UNNAMED, words):
        if match["noun"] and match["noun"][0].text.lower().endswith("s"):
            continue
        hosts = [s for s in study.systems if is_users_own(s) and _holds_more(s, match)]
        if hosts and len(hosts) == len(study.systems):
            why = (
                f"may be only part of {hosts[0].label} ({hosts[0].structure.formula}), and LARA "
                "computes the whole file. Give the part as a file of its own."
            )
            reading.doubt(match["x"], why, "system", ("ignore it and use the whole file",))


def _holds_more(host: System, match: Match) -> bool:
    """What is chemisorbed is bonded to its slab, so one piece does not prove a slab clean."""
    structure = host.structure
    if len(components(structure)) > 1:
        return True
    if match["bare"] or occurs("'substrate", match["noun"]):
        return len(set(structure.symbols)) > 1
    return structure.boundary == "surface"


def elements_of(compound: System) -> set[str]:
    """By name and by symbol. Empty for one element alone, whose name is the system's."""
    symbols = set(compound.structure.symbols)
    names = {name for name, symbol in SYMBOL_BY_NAME.items() if symbol in symbols}
    return names | symbols if len(symbols) > 1 else set()


def _is_measured(part: Reading) -> bool:
    return any(
        fact.name in ("measure", "task") and fact.value != "optimisation" for fact in part.wanted
    )


def _is_material(part: Reading, host: System, name: Mention, formula: str) -> bool:
    """ "The TiO2 surface", "the water dimer" and "silicon" name elements, and no one molecule."""
    elements, structure = set(composition(formula) or ()), host.structure
    if not elements or not elements <= set(structure.symbols):
        return False
    after = [token.unused() for token in part.between(name.end, name.end + 25)]
    before = [token.unused() for token in part.between(name.start - 12, name.start)]
    if name.form in ("crystal", *PAIRED) or occurs("^ chem? claim:extended", after):
        return True
    if len(components(structure)) == 1 and elements == set(structure.symbols):
        return structure.boundary != "free"
    return occurs("'on|'onto|'to 'the? $", before) and not find_fragments(structure, formula)


def _check_whole_is_meant(part: Reading, host: System, name: Mention) -> None:
    if not (part.has("claim") or part.has("faint")):
        text = (
            f"“{name.words}” is only part of {host.label}, and LARA computes the whole file. "
            "To compute the part alone, give it as a file of its own."
        )
        part.doubts.append(Doubt(text=text, quote=name.words, about="system"))


def _with_fragment(
    part: Reading, host: System, name: Mention, groups: list[Group], recipe: str
) -> System:
    halves = len(groups) == 2 and sum(map(len, groups)) == len(host.structure.symbols)
    if part.stated("atoms") or (halves and recipe == "structure" and not part.has("ordinal")):
        return host
    place = next((int(token["ordinal"]) for token in part.tokens if "ordinal" in token), None)
    if place is not None and place <= len(groups):
        return host.replace(fragment=groups[place - 1])
    if len(groups) > 1 and not halves:
        numbers = (", ".join(str(atom + 1) for atom in group) for group in groups[:_MOST_OPTIONS])
        text = f"{host.label} holds {len(groups)} of “{name.words}”. Which one?"
        options = tuple(f"atoms {atoms}" for atoms in numbers)
        part.doubts.append(Doubt(text=text, options=options, about="atoms", kind="needed"))
    return host.replace(fragment=groups[-1])
