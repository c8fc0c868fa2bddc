"""What one turn leaves for the next, and how an answer meets the open questions."""

import re
from collections.abc import Sequence
from typing import Literal

from pydantic import ValidationError

from lara_tui.domain.base import Frozen
from lara_tui.domain.outline import Outline
from lara_tui.domain.plan import Plan
from lara_tui.domain.question import Question
from lara_tui.domain.understanding import Understanding
from lara_tui.interpret.rules.reading import IGNORE, Doubt, Fact, Reading
from lara_tui.interpret.script.steps import STATES
from lara_tui.interpret.words.lexicon import read_words
from lara_tui.interpret.words.patterns import find, occurs
from lara_tui.interpret.words.tokens import Token
from lara_tui.operations.registry import parameters

_IGNORING = "reply:ignore|negation:not"
_BARE_VALUE = "^ 'use|'make|'it|'try|'sorry|reply|link|mark* v=(sign? number|mesh) unit|counted? $"
_AMENDED_VALUE = (
    "^ 'use|'make|'sorry|'no|'change|'go|follow:it|follow:again|reply|link|mark*"
    " v=(sign? number) unit=(unit)? 'instead|'please|'then|mark* $"
)
_WORDS_OF_A_VALUE = 3
_EVERYTHING = "'all|'both|'them|'those|'these|'everything|'anyway"
BOTH = r"(?:do |try |run |use )?(?:both|all)(?: of them| two| three)?"
_COURTESY = r"(?:\W|\b(?:please|oh|oops|no|ok|okay|sorry|actually|just|thanks|hmm|wait|then)\b)*"


class Memory(Frozen):
    format: Literal[1] = 1
    fresh: bool = True
    draft: Outline | None = None
    """What is known of a study that still lacks its recipe or its system."""
    hints: tuple[Fact, ...] = ()
    """What was said of that system, to be checked when it is known."""
    doubts: tuple[Doubt, ...] = ()
    readings: dict[str, Understanding] = {}
    """The whole studies on offer, by the text of their options."""
    just_set: tuple[str, str] | None = None
    """The one number that the turn set: its parameter, and the unit that it was given in."""


def recall(previous: Plan | None) -> Memory:
    """Nothing is open unless the user was asked something."""
    if not (previous and previous.understanding):
        return Memory()
    try:
        memory = Memory.model_validate(previous.understanding.memory)
    except ValidationError:  # from another version: the study itself still holds
        return Memory()
    return memory.replace(just_set=None) if previous.questions else Memory(just_set=memory.just_set)


def is_only(pattern: str, text: str) -> bool:
    """The turn says this and nothing else."""
    whole = f"{_COURTESY}(?:{pattern}){_COURTESY}"
    return len(text) < 100 and bool(re.fullmatch(whole, text, re.IGNORECASE))


def only_number(reading: Reading, study: Outline) -> tuple[str, str] | None:
    """What a bare value in the next turn would amend, if this turn leaves no doubt of it."""
    numbers = [token for token in reading.tokens if "amount" in token and not token.background]
    if len(numbers) != 1 or study.then:
        return None
    amount = numbers[0]["amount"]
    facts = [fact for fact in reading.facts if fact.start <= numbers[0].start < fact.end]
    if len(facts) != 1 or facts[0].scan or not isinstance(facts[0].value, int | float):
        return None
    name, value = facts[0].name, facts[0].value
    # "Two unpaired electrons" and "compressed by 3%" set another number than they hold.
    as_said = value == amount.values[0] or (amount.unit and value > 0)
    return (name, amount.unit) if as_said and (name in study.settings or name in STATES) else None


def named_value(text: str, just_set: tuple[str, str] | None) -> str:
    """ "Make it 0.25" after "a 0.2 Å grid" is "hgrid = 0.25 angstrom". Otherwise empty."""
    match = next(find(_AMENDED_VALUE, read_words(text, ())[0]), None) if just_set else None
    if not (match and just_set):
        return ""
    name, unit = just_set
    value = text[match["v"][0].start : match["v"][-1].end]
    return f"{name} = {value} {match['unit'][0].text if match['unit'] else unit}".strip()


def spelt_out(text: str, questions: Sequence[Question]) -> str:
    """The whole answer, for an option's number, a word of it, "yes", or a bare value."""
    if not questions:
        return text
    question = questions[0]
    tokens, _ = read_words(text, ())
    if occurs("^ 'no mark* $", tokens):
        return ""
    real = [option for option in question.options if not option.startswith(IGNORE)]
    if is_only(BOTH, text) and real[1:]:
        return _all_of(real if "all" in text.lower() else real[:2])
    if option := _picked(text.strip(" .!").lower(), tokens, question.options):
        return option
    numeric = question.about in parameters() and parameters()[question.about].bounds
    if numeric and (match := next(find(_BARE_VALUE, tokens), None)):
        return f"{question.about} {text[match['v'][0].start :]}"
    return text


def _all_of(options: list[str]) -> str:
    """ "hgrid 0.4" and "hgrid 0.3" are "hgrid 0.4 and 0.3"."""
    lead = options[0].partition(" ")[0] + " "
    return " and ".join([options[0], *(option.removeprefix(lead) for option in options[1:])])


def _picked(bare: str, tokens: list[Token], options: Sequence[str]) -> str | None:
    real = [option for option in options if option != IGNORE]
    if match := next(find("^ harmless|link* p=(param) harmless|mark* $", tokens), None):
        bare = match["p"][0]["param"]
    word = re.compile(rf"(?<![\w.-]){re.escape(bare)}(?![\w.])")
    holding = [option for option in options if word.search(option.lower())]
    if bare.isdigit() and any(option.split()[_WORDS_OF_A_VALUE:] for option in real):
        holding = []  # it is a value only among values, such as "charge 1" and "charge 2"
    if len(holding) == 1 and bare and not occurs("^ negation|follow $", tokens):
        return holding[0]
    if number := re.fullmatch(r"(?:option |number |#)?([1-9])\)?", bare):
        return options[int(number[1]) - 1] if int(number[1]) <= len(options) else None
    if match := next(find("^ 'the? n=(ordinal) 'one|'option? $", tokens), None):
        place = int(match["n"][0]["ordinal"])
        return real[place - 1] if real and place <= len(real) else None
    agreed = occurs("^ reply:yes reply:yes|mark|'please* $", tokens)
    return (real or options)[0] if agreed and len(real or options) == 1 else None


def dismissed(text: str, doubts: Sequence[Doubt]) -> tuple[str, list[Doubt]]:
    """The answer less its "ignore it" or "I mean", and the doubts that remain."""
    tokens, _ = read_words(text, ())
    ignorable = [doubt for doubt in doubts if doubt.kind != "needed"]
    cue = next((token for token in tokens if occurs(f"{_IGNORING}|reply:meant", [token])), None)
    if not (ignorable and cue):
        return text, list(doubts)
    after = [token for token in tokens if token.start > cue.start]
    gone, end = ignorable[:1], cue.end
    if IGNORE in text and text in ignorable[0].options:
        end = len(text)
    elif cue.senses.get("reply") == "meant":
        gone = [doubt for doubt in gone if doubt.slot is None]
    elif naming := [(d, token) for d in ignorable for token in after if _names(token, d)]:
        gone, end = [doubt for doubt, _ in naming], max(token.end for _, token in naming)
    elif "reply" not in cue or not occurs(
        f"^ ({_EVERYTHING}|follow:it|mark|joint|'please / $)", after
    ):
        return text, list(doubts)
    elif occurs(_EVERYTHING, tokens) or "ahead" in cue.text:
        gone = ignorable
    return text[: cue.start] + text[end:], [doubt for doubt in doubts if doubt not in gone]


def _names(token: Token, doubt: Doubt) -> bool:
    """By a word of its quote; or by its kind: "the basis set" for "def2-TZVP"."""
    if token.senses.get("topic") == "thermal" and "0 K" in doubt.text:
        return True
    if "limit" in token and token["limit"].why in doubt.text:
        return True
    quoted = re.search(rf"\b{re.escape(token.text)}\b", doubt.quote, re.IGNORECASE)
    return bool(quoted) and not occurs("harmless|link|mark", [token])


def unanswered(doubts: Sequence[Doubt], reading: Reading) -> list[Doubt]:
    """Those about which the answer states nothing. One statement answers one vague doubt."""
    names = {fact.name for fact in reading.facts} | set(reading.resources)
    names |= {hint.value[0] for hint in reading.hinted("unless_stated")}
    names |= {hint.value for hint in reading.hinted("reset")}
    names |= {name for hint in reading.hinted("build") for name in hint.value.arguments}
    names |= {"relax"} if reading.has("task", "optimisation") else set()
    once = {
        "value": len(reading.facts) + len(reading.hinted("curve")),
        "system": len(reading.mentions),
        "task": len(reading.wanted),
        "any": len([*reading.facts, *reading.wanted, *reading.mentions, *reading.hints]),
    }
    left = []
    for doubt in doubts:
        if once.get(doubt.about, 0) > 0:
            once[doubt.about] -= doubt.about == "value" or doubt.slot is not None
        elif doubt.about not in names and not _reworded(doubt, reading):
            left.append(doubt)
    return left


def _reworded(doubt: Doubt, reading: Reading) -> bool:
    """The answer has the unread word within a name, or part of it: "N2" for "N2now"."""
    if doubt.kind != "unread" or doubt.about not in ("", "task") or not doubt.quote.isalnum():
        return False
    word = doubt.quote.lower()
    said = [item.words.lower() for item in reading.mentions]
    return any(word in name or (len(name) > 1 and word.startswith(name)) for name in said)
