"""Whether the rules' reading of a turn leaves so little doubt that no other is looked for."""

import re

from lara_tui.domain.study import Study
from lara_tui.interpret.contents import Contents
from lara_tui.interpret.facts import hard_facts
from lara_tui.interpret.readings.features import Features
from lara_tui.interpret.readings.labels import NARROWS, losses, ways_to_ask
from lara_tui.interpret.readings.ranking import asks_by_words, fit_by_words
from lara_tui.interpret.readings.roles import NONE, Roles
from lara_tui.interpret.rules.intents import unread
from lara_tui.interpret.rules.reading import Reading
from lara_tui.interpret.turn import Turn
from lara_tui.interpret.words.lexicon import normal
from lara_tui.interpret.words.patterns import find, occurs
from lara_tui.interpret.words.tokens import Token
from lara_tui.operations.registry import built_in_operations, operations
from lara_tui.study.resolve import resolve

_PLAIN = (
    "link|mark|joint|wish|then|follow|act|reply|change|sweep|asks|form|"
    "'with|'using|'in|'for|'on|'me|'from|'by|'each|'per|'first|'i|'calculation|'thing|'thanks|"
    f"'every|'all|'file|'folder|'directory|'{normal('xyz')}"
)
_UNUSUAL = -1
"""The logarithm of a chance."""


def is_plain(turn: Turn, tokens: list[Token]) -> bool:
    """One sentence, in which every word has a part or only holds the others together.

    `turn` is as yet unassembled.
    """
    reading = turn.reading
    folders = {match.tokens[-1].start for match in find("'folder|'directory any", unread(reading))}
    spare = [t for t in reading.tokens if (not t.used or t.background) and t.start not in folders]
    is_named = reading.continuing or any(fact.name != "faint" for fact in reading.wanted)
    return (
        all(occurs(_PLAIN, [token]) and not token.background for token in spare)
        and (not occurs("asks", spare) or (is_named and not reading.wanted[2:]))
        and not (reading.doubts or occurs("mark:stop !(coordinates) any", tokens))
        and not _has_two_senses(turn, spare)
    )


def fits_the_words(turn: Turn, study: Study, features: Features) -> bool:
    """It has every member of a list, and such wording does ask for such a study."""
    found = resolve(study)
    facts = hard_facts(features.tokens)
    if turn.reading.excluded and Contents(found).ruled_out(facts):
        return False
    listed = [fact for fact in facts if fact.listed_with]
    roles = Roles(found.graph)
    unplaced = [fact for fact in listed if roles.of(fact.token) == {NONE}]
    if unplaced and Contents(found).lacks(unplaced):
        return False
    if turn.before and (turn.reading.wanted or turn.reading.mentions):
        return False  # only the ranking can tell "also" from "instead" in any wording
    if not (turn.reading.wanted or turn.before):
        # A system alone asks for its energy. The words that build one ask for nothing.
        is_built = any(mention.builds for mention in turn.reading.mentions)
        return is_built or not asks_by_words(features) - {"energy"}
    used = {operations().get(node.operation) for node in found.graph.nodes} - {None}
    if not (found.calculates and used <= {*built_in_operations()}):
        return True  # the examples know no such study
    is_clear = turn.reading.excluded or occurs("'only|'just|'instead", unread(turn.reading))
    if turn.before and NARROWS in losses(turn.before, found.graph) and not is_clear:
        return False
    ways = ways_to_ask(features.asks_for(found.graph), found)
    ways += [each - {"energy"} for each in ways if len(each) > 1]  # "then its energy"
    return any(fit_by_words(features, each) > _UNUSUAL for each in ways)


def _has_two_senses(turn: Turn, spare: list[Token]) -> bool:
    reading = turn.reading
    is_added = reading.has("follow", "add") and not occurs("'set|change", unread(reading))
    by_name = all(mention.kind == "name" for mention in reading.mentions)
    measured = [fact for fact in reading.wanted if fact.value in ("distances", "angles")]
    return any(
        (
            # Of the stored geometry, or of the optimised one?
            by_name and any("bond" not in fact.words.lower() for fact in measured),
            # In its place, or beside it?
            is_added and any(turn.base.values(fact.name) for fact in reading.facts),
            # A mesh, or a supercell?
            any(not re.search("(?i)[a-wyz]", fact.words) for fact in reading.stated("kpoints")),
            # A comparison, or a difference?
            occurs("splitting", spare),
            # Two solutes, or a solute and its solvent?
            reading.has("task", "solvation")
            and reading.mentions[1:]
            and not any(fact.value in fact.words.lower() for fact in reading.stated("solvent")),
            # Grimme's correction, or deuterium?
            occurs("'for|'of|'do|'now 'd2", unread(reading)),
            _may_be_a_molecule(reading),
        )
    )


def _may_be_a_molecule(reading: Reading) -> bool:
    """HF, where it is read as a functional and no word such as "with" says that it is one."""
    tokens = unread(reading)
    if occurs("'with|'using|'use|'at|param:functional", tokens) or reading.stated("functional")[1:]:
        return False
    taken = {fact.start for fact in reading.stated("functional")}
    return any("chem" in token and token.start in taken for token in tokens)
