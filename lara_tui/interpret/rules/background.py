"""Tells why the user asks ("for my thesis") from what they ask."""

import re
from itertools import groupby

from lara_tui.interpret.rules.reading import Doubt, Reading
from lara_tui.interpret.words.patterns import find, occurs
from lara_tui.interpret.words.tokens import Token

SYSTEM = "chem|path|smiles|coordinates|place"
WANTED = "task|property|measure|faint|process|curve"
SCIENCE = f"{SYSTEM}|{WANTED}|param|set|functional|limit|amount|key|input|form|claim|machine"
_OF_A_BUILDER = "'top|'bridge|'hollow 'site / 'adsorbate|'constraint|'unfreeze"
_QUALIFIER = "unknown|chem|claim|topic:spectra"
_POINTS_BACK = "binds:back / chem any? ('on|'in|'inside 'it|'them / 'there)"
_TRIVIA = "^ chem ('is|'are 'a|'an|'the|one|'used|'widely|'important / 'play|'matter)"
_INSTRUCTION = f"{WANTED}|param|set|functional|wish|path"
_SHORTEST_STORY = 5  # words: "Broyden mixing." is an instruction
_TECHNICAL = re.compile(r"\w*\d\w*|\w{4,}(?:ated|ised|ized|ionic|yl)")


def set_aside(reading: Reading) -> None:
    """Mark background, and use up what in it cannot be meant for the study.

    Settings and named limits are never dropped, wherever they stand.
    """
    for sentence in pieces(reading.tokens, "stop"):
        if not (reading.built and occurs(_OF_A_BUILDER, sentence)):
            _mark(sentence)
    _drop_signature(reading.tokens)
    proper = [token for token in reading.tokens if not token.background]
    if not reading.continuing and not occurs(SCIENCE, proper):
        proper = []
    named = {token["chem"] for token in proper if "chem" in token}
    for is_aside, run in groupby(reading.tokens, lambda token: token.background):
        aside = list(run)
        binding = is_aside and (occurs(_POINTS_BACK, proper) or _qualifies(aside, proper))
        if not (dropped := _use_up(aside, proper) if is_aside else []):
            continue
        quote = reading.quote(aside).rstrip(".!;")
        telling = [t for t in dropped if occurs(_QUALIFIER, [t.unused()])]
        if binding and any(token.senses.get("chem") not in named for token in telling):
            text = f"“{quote}” may change the study, and LARA cannot tell how. Say it as a setting."
            reading.doubts.append(Doubt(text=text, quote=quote, about="value", unknown="aside"))
        else:
            reading.notes.append(f"Read as background, not as part of the study: “{quote}”.")
    for token in reading.tokens:
        token.background = token.background and (token.used or not occurs(SCIENCE, [token]))


def _drop_signature(tokens: list[Token]) -> None:
    for match in find("closing mark+ name=(unknown|harmless+) mark* $", tokens):
        if len(match["name"]) <= 3 and all(token.text.istitle() for token in match["name"]):
            for token in match["name"]:
                token.used = True


def _qualifies(aside: list[Token], proper: list[Token]) -> bool:
    """It lays down a rule, speaks of the very system, or follows the request with no excuse."""
    if occurs(f"{WANTED}|{SYSTEM}", aside) and not occurs(SCIENCE, proper):
        return True  # it is the request
    asked = occurs(WANTED, [token for token in proper if token.start < aside[0].start])
    if asked and not occurs("aside|closing|'i|'me|'we|'us|'you|'your|idiom", aside):
        return True
    if asked and occurs("aside:report any* 'with|'using|'including 'the|'a|'an? unknown", aside):
        return True
    subject = "'the|'our|'my form:molecule|form:crystal|'sample|'system|'compound|'species|chem"
    reported = occurs("aside:report", aside) and not occurs("unknown", aside)
    return occurs(f"binds:duty / {subject} 'is|'are|'sit|'has|'lie|unknown", aside) and not reported


def pieces(tokens: list[Token], mark: str) -> list[list[Token]]:
    found: list[list[Token]] = [[]]
    for token in tokens:
        found[-1].append(token)
        if token.senses.get("mark") == mark:
            found.append([])
    return [piece for piece in found if piece]


def request_start(tokens: list[Token]) -> int:
    """Where the asking begins, if the user's story comes first."""
    found: list[tuple[int, int]] = []
    for sentence in pieces([token.unused() for token in tokens], "stop"):
        cue = next((n for n, token in enumerate(sentence) if _asks(token)), None)
        is_polite = cue is not None or sentence[-1].text == "?"
        if cue is None:
            cue = next((n for n, token in enumerate(sentence) if "wish" in token), 0)
        breaks = [t.end for t in sentence[:cue] if occurs("mark:comma|joint:and|'so", [t])]
        is_own_story = occurs("'i|'we|aside", sentence[:cue]) and occurs(SYSTEM, sentence[cue:])
        start = breaks[-1] if breaks and is_own_story else sentence[0].start
        is_wish = is_polite or occurs("wish", sentence) or not occurs("'i|'we|aside", sentence[:3])
        is_wish = is_wish or occurs("idiom|'love|'lovely|'nice|'great|'grateful", sentence)
        if is_wish and occurs(f"{WANTED}|param:distance|param:lattice_constant", sentence[cue:]):
            found.append((0 if is_polite else 2, start))
        elif is_polite and occurs(f"{SYSTEM}|amount", sentence):
            found.append((1, start))
    start = min(found, default=(0, 0))[1]
    return start * (sum(token.start < start for token in tokens) > _SHORTEST_STORY)


def _asks(token: Token) -> bool:
    return token.text.lower() in ("could you", "can you", "would you", "please", "kindly")


def _is_preamble(clause: list[Token], following: list[Token]) -> bool:
    """A remark such as "methane is a potent greenhouse gas", or a reason followed by "so"."""
    if occurs(_TRIVIA, clause):
        return not occurs(_INSTRUCTION, [token for token in clause if token.text != "gas"])
    return occurs("^ 'so", following) and not occurs(f"{SCIENCE}|follow:it", clause)


def _mark(sentence: list[Token]) -> None:
    long = sum("mark" not in token for token in sentence) >= _SHORTEST_STORY
    aside = long and not occurs(f"{SCIENCE}|wish|follow|act|unit|resource", sentence)
    clauses, asking = pieces(sentence, "comma"), False
    for clause, following in zip(clauses, [*clauses[1:], []], strict=True):
        if _is_preamble(clause, following):
            for token in clause:
                token.background = True
            continue
        aside = aside and not occurs(SCIENCE, clause)
        asking = asking and not aside and occurs("^ joint? chem|symbol", clause)  # a list goes on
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


def _use_up(aside: list[Token], proper: list[Token]) -> list[Token]:
    """Returns what was dropped that the user might think counts."""
    senses = ["negation", "sweep", "counted", "resource", "bound", "dim:time", "sign"]
    topics = ["chem", "form", "claim"] if occurs(SYSTEM, proper) else []
    topics += [WANTED] if occurs(WANTED, proper) else []
    topics += ["param"] if proper and not occurs("amount|set|functional|solvent", aside) else []
    if occurs("aside:report", aside) and proper:
        topics += [
            "topic:code",
            "topic:spectra",
            "dim:energy",
            "dim:Debye",
            "dim:degrees",
            "dim:GPa",
        ]
        topics += ["functional"] if occurs("functional", proper) else []
        topics += [] if occurs("param", aside) else ["dim:none", "dim:length"]
    dropped = []
    for token in aside:
        unknown = "unknown" in token and not _TECHNICAL.fullmatch(token.text.lower())
        year = re.fullmatch(r"(19|20)\d\d", token.text) is not None
        topic = bool(topics) and occurs("|".join(topics), [token])
        dropped += [token] if unknown or topic else []
        idle = occurs("|".join(senses), [token]) and not occurs("set|param|limit|functional", aside)
        token.used = token.used or unknown or year or topic or idle
    return dropped
