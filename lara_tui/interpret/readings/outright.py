"""What a request says outright. No fitted score may turn it into its opposite."""

import re
from collections.abc import Iterator

from lara_tui.interpret.readings.features import Features
from lara_tui.interpret.readings.labels import (
    ALSO,
    ASCENDING,
    DESCENDING,
    LESS,
    RELAXED,
    SHRUNK,
    VARIANTS,
    is_quantity,
    labels_for,
    named_in,
)
from lara_tui.interpret.readings.roles import DROPPED, NONE
from lara_tui.interpret.words.patterns import find, occurs
from lara_tui.interpret.words.tokens import Token

_HIGH = "(?:big|larg|high|great|strong)\\w*"
_LOW = "(?:small|low|weak)\\w*"
_FALLING = rf"descending|decreasing order|{_HIGH} (?:first|to {_LOW})|{_LOW} last"
_RISING = rf"ascending|increasing order|{_LOW} (?:first|to {_HIGH})|{_HIGH} last"
_OPPOSITES = (
    (_FALLING, _RISING, {DESCENDING: True, ASCENDING: False}),
    (_RISING, _FALLING, {ASCENDING: True, DESCENDING: False}),
    ("stretch|dilat|expand|tensil", "squeez|compress|shr[iu]nk|contract", {SHRUNK: False}),
    ("(?:electron|charge|total) density", "spin|unpaired|magnet", {"spin_density=True": False}),
)
"""Words, those that would take them back, and what they say of each label."""
_BESIDE_THE_LAST = (
    r"^(?:and |now )?(?:versus|vs\b|minus th|\+ [X(])|relative to (?:that of )?X|"
    r"all (?:\w+ )?in (?:one|a|the same) table|in the same table|"
    r"(?:show|give|report|see)(?: me| them)? both(?:[.!]|$)"
)
_A_FIRST_GUESS = r"(?:bond length|distance|angle)\b[^.]*\bstarting (?:from|at) N[^,.]*\W*$"
_DROPPING = "(^ / mark|joint|wish|follow) negation:not link|param|limit* $"
_REFUSED = (
    "(negation:not 'need|'want|'after / 'not|negation:instead)"
    " 'a|'an|'the|'its|'any? x=(task|property)"
)
_POINTING = "'the|'that|'this|'which any? any? $"
_OTHER_LIMIT = {
    "below": r"over|above|exceed\w*|at least|(?:more|greater|higher|larger) than",
    "above": r"under|below|at most|(?:less|lower|smaller) than",
}


def labels_said(features: Features) -> Iterator[tuple[str, bool]]:
    for words, opposite, labels in _OPPOSITES:
        if _has(words, features.text) and not _has(opposite, features.text):
            yield from labels.items()
    if features.earlier and _has(_BESIDE_THE_LAST, features.text):
        yield ALSO, True
    if any(_is_taken_out(token, features) for token in features.tokens):
        yield LESS, True
    stated = ("{}={}".format(*token["set"]) for token in features.asking if "set" in token)
    yield from ((each, True) for each in stated if each in VARIANTS)
    if _has(_A_FIRST_GUESS, features.text):
        yield RELAXED, True
    yield from ((each, False) for each in _quantities_refused(features))
    denials = list(find("negation:not 'be|'to|'any|'need* task:optimisation", features.tokens))
    relaxing = list(find("task:optimisation", features.tokens))
    if denials and len(denials) == len(relaxing) and not features.earlier:
        yield RELAXED, False


def _quantities_refused(features: Features) -> set[str]:
    """ "I don't need the adsorption energy". In a follow-up, that takes one out instead."""
    refused = [token for match in find(_REFUSED, features.tokens) for token in match["x"]]
    others = [token for token in features.tokens if token not in refused]
    labels = labels_for(named_in(refused)) - labels_for(named_in(others)) - {"relax", "energy"}
    return set() if features.earlier else set(filter(is_quantity, labels))


def roles_denied(token: Token, features: Features) -> set[str]:
    """ "Over 3 eV" is no upper limit, unless such members are thrown out."""
    if _is_taken_out(token, features) and features.earlier:
        return features.earlier.of(token) | {NONE}
    before = features.tokens[: features.tokens.index(token)]
    if occurs("'keep|'keeping 'the? $", before) and not occurs("negation|'out", features.tokens):
        return {DROPPED}
    after = " ".join(each.text for each in features.tokens[len(before) : len(before) + 2])
    if token.senses.get("dim") == "mesh" and re.search(r"\d ?k(?:\b|p)", after):
        return {"size", "cell"}
    has_a_face = re.search(r"\( \d{3} \)", " ".join(each.text for each in features.tokens))
    if has_a_face and re.fullmatch(r"\d+x\d+x1", token.text):
        return {"size"}  # no slab has one layer
    if before and before[-1].text == "h":
        return {"timestep", "smearing", "distance"}
    if "one" in token and occurs(_POINTING, before):
        return {"count"}  # "the lowest one"
    if "amount" not in token or occurs("negation", features.tokens):
        return set()
    lead = " ".join(each.text for each in features.tokens if each.start < token.start)
    return {role for role, words in _OTHER_LIMIT.items() if _has(f"(?:{words})$", lead)}


def _is_taken_out(token: Token, features: Features) -> bool:
    """ "Drop hgrid 0.3", where that is one of a list, and no other number is given."""
    earlier, numbers = features.earlier, [each for each in features.tokens if "amount" in each]
    if not (earlier and numbers == [token] and earlier.of(token) & earlier.lists()):
        return False
    return occurs(_DROPPING, features.tokens[: features.tokens.index(token)])


def _has(words: str, text: str) -> bool:
    return bool(re.search(rf"(?<!\w)(?:{words})", text, re.IGNORECASE))
