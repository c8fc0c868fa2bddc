"""Finds the building phrases of a request, and the system that each one is about."""

import re
from dataclasses import dataclass

from lara_tui.domain.outline import Build
from lara_tui.interpret.rules.building import molecules, solids, undoing
from lara_tui.interpret.rules.building.phrase import Found, Misfit, Phrase, masked
from lara_tui.interpret.rules.reading import Doubt, Fact, Mention, Reading
from lara_tui.interpret.words.patterns import find, occurs
from lara_tui.interpret.words.tokens import Token
from lara_tui.structures.elements import SYMBOLS

BUILD = "build"
"""The hint for a phrase about the system of the study before."""
_OF_A_CRYSTAL = ("surface", "supercell", "vacancy")
_MEMBERS = ("site", "miller", "angle", "dihedral", "height", "vacuum", "layers")
_GLUE = "^ 'a|'an|'the|'of|'in|'with|'and|'it|mark:comma|form|claim* $"


@dataclass
class Said:
    build: Build
    start: int
    end: int
    base: int | None
    """Where the system's name ends, if the phrase holds it."""


def read_builds(reading: Reading) -> list[Said]:
    said: list[Said] = []
    text = masked(reading)
    for phrase in (*undoing.PHRASES, *solids.PHRASES, *molecules.PHRASES):
        present = {*reading.built, *(each.build.operation for each in said)}
        if phrase.needs and present.isdisjoint(phrase.needs):
            continue
        for match in re.finditer(rf"(?<![\w§£°])(?:{phrase.pattern})(?![\w§£°])", text):
            if each := _said(phrase, Found(reading, match)):
                said.append(each)
                text = masked(reading)
    return sorted(said, key=lambda each: each.start)


def _said(phrase: Phrase, found: Found) -> Said | None:
    tokens, base = found.tokens(), found.tokens("base")
    start, end = found.match.span()
    # A word that is only partly in the phrase means something else, as in "surface energy".
    if any((t.start < start or t.end > end) and t not in found.tokens("v") for t in tokens):
        return None
    denial = next(find("negation 'a|'an|'the|'any? $", found.reading.between(0, start)), None)
    if denial and (base or not found.reading.continuing):
        return None
    try:
        build = phrase.meaning(found).replace(words=found.reading.quote(tokens))
    except Misfit:
        return None
    if denial:
        _take_out(found.reading, build, [*denial.tokens, *tokens])
        return None
    for token in tokens:
        if token not in (*base, *found.tokens("kept")):
            token.used, token.senses = True, {"claim": "built"}
        elif "symbol" in token and token in base:
            token.senses["chem"] = token["symbol"]
    return Said(build, tokens[0].start, tokens[-1].end, base[-1].end if base else None)


def _take_out(reading: Reading, build: Build, tokens: list[Token]) -> None:
    """ "Drop the bridge site" names members of a list."""
    for name in (name for name in _MEMBERS if name in build.arguments):
        given = build.arguments[name]
        values = given if isinstance(given, list) else [given]
        reading.excluded += [reading.fact(name, [value], tokens) for value in values]
        reading.pass_over(tokens)


def attach_builds(reading: Reading, said: list[Said]) -> None:
    """To the mentions. With none, they are about the study before."""
    for each in sorted(said, key=lambda each: each.base is None):
        words = each.build.words
        if not reading.mentions and reading.continuing and each.base is None:
            reading.hints.append(Fact(BUILD, (each.build,), words, each.start, each.end))
            continue
        owners = _owners(reading, each, said)
        reading.loose_builds += [each.build] * (each.base is None)
        for mention in owners:
            mention.builds += (each.build,)
            if each.build.operation in _OF_A_CRYSTAL and mention.kind == "name":
                mention.form = "crystal"
            elif each.build.operation == "dimer":
                is_atom = "atom" in words.lower() or mention.text in SYMBOLS
                mention.form = "molecule" if "molecule" in words.lower() else "atom" * is_atom
        if not owners:
            text = f"Which system is “{words}” about? Say it beside that system's name."
            reading.doubts.append(Doubt(text=text, quote=words, about="system"))
    for mention in (each for each in reading.mentions if each.builds):
        mention.builds = tuple(sorted(mention.builds, key=lambda b: reading.text.find(b.words)))


def _owners(reading: Reading, said: Said, every: list[Said]) -> list[Mention]:
    mentions = reading.mentions
    if said.base is not None:
        return [mention for mention in mentions if mention.start < said.base <= mention.end]
    cut = [m for m in mentions if any(build.operation == "surface" for build in m.builds)]
    if len(cut) == 1 and not said.build.operation:  # a size, a site or a height is a slab's
        return cut
    slabs = all(any(b.operation == "surface" for b in mention.builds) for mention in mentions)
    rivals = [each for each in every if each.build.arguments.keys() == said.build.arguments.keys()]
    if mentions[1:] and not (slabs and len(rivals) == 1 and "clean" not in reading.text.lower()):
        beside = [m for m in mentions if _has(reading, m, said, _GLUE)]
        leads = [m for m in beside if m.start >= said.end and not _has(reading, m, said, "joint")]
        trails = [m for m in beside if m.end <= said.start and not _has(reading, m, said, "joint")]
        return leads[:1] or trails[-1:]
    return [mention for mention in mentions if not _has(reading, mention, said, "then")]


def _has(reading: Reading, mention: Mention, said: Said, pattern: str) -> bool:
    """Whether the words between the two fit the pattern."""
    between = reading.between(min(mention.end, said.end), max(mention.start, said.start))
    return occurs(pattern, [token.unused() for token in between])
