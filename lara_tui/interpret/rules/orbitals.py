"""Grammar: which orbitals go to cube files."""

import re

from lara_tui.interpret.rules.reading import Reading, Rule
from lara_tui.interpret.words.patterns import Match
from lara_tui.interpret.words.tokens import Token


def name_orbitals(reading: Reading) -> None:
    """Those that the request names take the place of any that was guessed."""
    named = {token: name for token in reading.tokens if (name := _orbital(token))}
    is_below = any(fact.value == "HOMO-1" for fact in reading.stated("orbital"))
    if named and not (is_below and {*named.values()} == {"HOMO"}):  # "the one under the HOMO"
        fact = reading.fact("orbital", list(dict.fromkeys(named.values())), list(named))
        reading.facts = [*(each for each in reading.facts if each.name != "orbital"), fact]


def names_only_orbitals(reading: Reading) -> bool:
    """After a cube, "the LUMO" is another cube, unless it is its energy that is asked for."""
    is_of_energy = re.search(r"(?i)energ|\blevel|\bev\b|\bwhere\b", reading.text)
    wanted = {fact.value for fact in reading.wanted}
    return bool(wanted) and wanted <= {"homo", "lumo"} and not is_of_energy


def _orbital(token: Token) -> str:
    if token.senses.get("sets") == "orbital":
        return str(token["set"][1])
    if token.senses.get("property") in ("homo", "lumo"):
        return str(token["property"]).upper()
    in_a_phrase = re.search("HOMO|LUMO", token.text.upper())
    return in_a_phrase[0] if in_a_phrase and token.senses.get("task") == "orbital_cube" else ""


def _cube(reading: Reading, match: Match) -> bool:
    """Beside an orbital, a cube is no box."""
    has_a_size = any(token.senses.get("dim") == "length" for token in reading.tokens)
    if is_of_one := any(map(_orbital, reading.tokens)) and not has_a_size:
        reading.wanted.append(reading.fact("task", ["orbital_cube"], match.tokens))
    return is_of_one


RULES: tuple[Rule, ...] = (("'cube 'file?", _cube),)
