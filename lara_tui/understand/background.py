"""Tells why the user asks ("for my thesis") from what they ask."""

import re
from itertools import groupby

from lara_tui.understand.patterns import occurs
from lara_tui.understand.reading import Reading
from lara_tui.understand.tokens import Token

SYSTEM = "chem|path|smiles|coordinates|place"
WANTED = "task|property|measure|faint|process|curve"
SCIENCE = f"{SYSTEM}|{WANTED}|param|set|functional|limit|amount|key|input|form|claim|machine"
_SHORTEST_STORY = 5  # words: "Broyden mixing." is an instruction
_TECHNICAL = re.compile(r"\w*\d\w*|\w{4,}(?:ated|ised|ized|ionic|yl)")


def set_aside(reading: Reading) -> None:
    """Mark background, and use up what in it cannot be meant for the study.

    Settings and named limits are never dropped, wherever they stand.
    """
    for sentence in _pieces(reading.tokens, "stop"):
        _mark(sentence)
    proper = [token for token in reading.tokens if not token.background]
    if not reading.continuing and not occurs(SCIENCE, proper):
        proper = []
    for is_aside, run in groupby(reading.tokens, lambda token: token.background):
        aside = list(run)
        if is_aside and _use_up(aside, proper):
            quote = reading.quote(aside).rstrip(".!")
            reading.notes.append(f"Read as background, not as part of the study: “{quote}”.")
    for token in reading.tokens:
        token.background = token.background and (token.used or not occurs(SCIENCE, [token]))


def _pieces(tokens: list[Token], mark: str) -> list[list[Token]]:
    pieces: list[list[Token]] = [[]]
    for token in tokens:
        pieces[-1].append(token)
        if token.senses.get("mark") == mark:
            pieces.append([])
    return [piece for piece in pieces if piece]


def _mark(sentence: list[Token]) -> None:
    aside = len(sentence) > _SHORTEST_STORY and not occurs(f"{SCIENCE}|wish|follow|act", sentence)
    for clause in _pieces(sentence, "comma"):
        aside = aside and not occurs(SCIENCE, clause)
        asking = False
        for i, token in enumerate(clause):
            kind = token.senses.get("aside")
            if kind == "purpose" or (kind and not asking):
                aside = True
                for earlier in clause[:i] if not asking else ():
                    earlier.background = True
            elif aside and occurs("(follow:it 'should|'must / reply:meant) $", clause[: i + 1]):
                aside, asking = False, True
            elif asking and occurs("'with|'using|'under", [token]):
                aside = False
            elif "wish" in token and (not aside or occurs(f"{SCIENCE}|follow|'use", clause[i:])):
                aside, asking = False, True
            elif not aside and occurs(WANTED, [token]) and not occurs("aside:report", clause):
                asking = True
            token.background = aside


def _use_up(aside: list[Token], proper: list[Token]) -> bool:
    """Whether anything was dropped that the user might think counts."""
    senses = ["negation", "sweep", "unit", "counted", "resource", "bound", "dim:time", "sign"]
    topics = ["chem", "form", "claim"] if occurs(SYSTEM, proper) else []
    topics += [WANTED] if occurs(WANTED, proper) else []
    topics += ["param"] if proper and not occurs("amount|set|functional|solvent", aside) else []
    if occurs("aside:report", aside) and proper:
        topics += ["topic:code", "dim:energy", "dim:debye", "dim:degrees", "dim:GPa"]
        topics += ["functional"] if occurs("functional", proper) else []
        topics += [] if occurs("param", aside) else ["dim:none", "dim:length"]
    worth_saying = False
    for token in aside:
        unknown = "unknown" in token and not _TECHNICAL.fullmatch(token.text.lower())
        year = re.fullmatch(r"(19|20)\d\d", token.text) is not None
        topic = bool(topics) and occurs("|".join(topics), [token])
        worth_saying = worth_saying or unknown or topic
        idle = occurs("|".join(senses), [token]) and not occurs("set|param|limit|functional", aside)
        token.used = token.used or unknown or year or topic or idle
    return worth_saying
