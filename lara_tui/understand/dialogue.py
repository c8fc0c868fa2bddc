"""What one turn leaves for the next, and how an answer meets the open questions."""

import re
from collections.abc import Sequence
from typing import Literal

from pydantic import ValidationError

from lara_tui.domain.base import Frozen
from lara_tui.domain.parameters import PARAMETERS
from lara_tui.domain.plan import Plan
from lara_tui.domain.study import Question, Study
from lara_tui.understand.lexicon import read_words
from lara_tui.understand.patterns import occurs
from lara_tui.understand.reading import IGNORE, Doubt, Reading
from lara_tui.understand.tokens import Token

_IGNORING = "reply:ignore|negation:not"
_EVERYTHING = "'all|'both|'them|'those|'these|'everything|'anyway"


class Memory(Frozen):
    format: Literal[1] = 1
    fresh: bool = True
    draft: Study | None = None
    """What is known of a study that still lacks its recipe or its system."""
    doubts: tuple[Doubt, ...] = ()


def recall(previous: Plan | None) -> Memory:
    stored = previous.understanding.memory if previous and previous.understanding else {}
    try:
        return Memory.model_validate(stored)
    except ValidationError:  # from another version: the study itself still holds
        return Memory()


def spelt_out(text: str, questions: Sequence[Question]) -> str:
    """An option's number, a word of it, "yes", or a bare value, as the whole answer."""
    if not questions:
        return text
    question, bare = questions[0], text.strip(" .!").lower()
    options = question.options
    tokens, _ = read_words(bare, ())
    number = re.fullmatch(r"(?:option |number |#)?(\d)\)?", bare)
    holding = [
        o for o in options if re.search(rf"(?<![\w.-]){re.escape(bare)}(?![\w.])", o.lower())
    ]
    numeric = question.about in PARAMETERS and PARAMETERS[question.about].kind not in (
        "text",
        "choice",
    )
    if len(holding) == 1 and not occurs("negation|follow", tokens):
        return holding[0]
    if number and 1 <= int(number[1]) <= len(options):
        return options[int(number[1]) - 1]
    if occurs("^ 'the? ordinal 'one|'option? $", tokens):
        place = int(next(token["ordinal"] for token in tokens if "ordinal" in token))
        real = [option for option in options if option != IGNORE]
        return real[place - 1] if real and place <= len(real) else text
    sole = [option for option in options if option != IGNORE] or options
    if len(sole) == 1 and occurs("^ reply:yes (reply:yes|mark|'please)* $", tokens):
        return sole[0]
    if numeric and occurs(
        "^ 'use|'make|'it|'try|'ok|'sorry|reply|link|mark* sign? number|mesh unit|counted? $",
        tokens,
    ):
        value = next(token for token in tokens if occurs("sign|number|mesh", [token]))
        return f"{question.about} {text[value.start :]}"
    return text


def dismissed(text: str, doubts: Sequence[Doubt]) -> tuple[str, list[Doubt]]:
    """The answer less its "ignore it", and the doubts that remain."""
    tokens, _ = read_words(text, ())
    open_ = [doubt for doubt in doubts if doubt.kind != "needed"]
    if not open_ or not occurs(f"{_IGNORING}|reply:meant", tokens):
        return text, list(doubts)
    if text.lower() in (option for doubt in open_ for option in doubt.options if IGNORE in option):
        return "", [doubt for doubt in doubts if doubt is not open_[0]]
    cue = next(token for token in tokens if occurs(f"{_IGNORING}|reply:meant", [token]))
    after = [token for token in tokens if token.start > cue.start]
    words = {
        token.text.lower(): token for token in after if not occurs("harmless|link|mark", [token])
    }
    named = [d for d in open_ if any(w in d.quote.lower() for w in words) or _of_its_kind(d, after)]
    if "reply" in cue and cue["reply"] == "meant":
        return text[cue.end :], [doubt for doubt in doubts if doubt is not open_[0]]
    if named:
        ends = [
            t.end
            for t in after
            if any(t.text.lower() in d.quote.lower() for d in named) or "limit" in t
        ]
        return text[: cue.start] + text[max(ends) :], [d for d in doubts if d not in named]
    if "reply" not in cue or not occurs(
        f"^ ({_EVERYTHING}|follow:it|mark|joint|'please / $)", after
    ):
        return text, list(doubts)
    gone = open_ if occurs(_EVERYTHING, tokens) or "ahead" in cue.text else open_[:1]
    return text[: cue.start] + text[cue.end :], [doubt for doubt in doubts if doubt not in gone]


def _of_its_kind(doubt: Doubt, tokens: list[Token]) -> bool:
    """ "Forget the temperature" dismisses "300 K"."""
    thermal = any(token.senses.get("topic") == "thermal" for token in tokens)
    return thermal and "0 K" in doubt.text


def unanswered(doubts: Sequence[Doubt], reading: Reading) -> list[Doubt]:
    """Those about which the answer states nothing. One statement answers one vague doubt."""
    names = {fact.name for fact in reading.facts} | set(reading.resources)
    names |= {hint.value[0] for hint in reading.hinted("unless_stated")}
    names |= {hint.value for hint in reading.hinted("reset")}
    once = {
        "value": len(reading.facts) + len(reading.hinted("curve")),
        "system": len(reading.mentions),
        "task": len(reading.wanted),
    }
    left = []
    for doubt in doubts:
        if once.get(doubt.about, 0) > 0:
            once[doubt.about] -= doubt.about == "value" or doubt.slot is not None
        elif doubt.about not in names:
            left.append(doubt)
    return left
