"""Kinds of reading that are never taken unasked, however well they score.

Each may be right, but is easily the opposite of what was meant.
"""

from lara_tui.interpret.contents import substance_name
from lara_tui.interpret.readings.candidate import Candidate
from lara_tui.interpret.readings.features import Features
from lara_tui.interpret.readings.labels import (
    ALSO,
    ASCENDING,
    DESCENDING,
    LESS,
    NARROWS,
    is_quantity,
    labels_of,
    named_in,
)
from lara_tui.interpret.readings.outright import labels_said
from lara_tui.interpret.readings.roles import NONE, Roles, identity, kind_of
from lara_tui.interpret.words.patterns import find, occurs

SAME_WORK = "does the same work"
"""Evidence of a follow-up's reading."""
_NEGATIVE = {"solvation_energy", "binding_energy", "homo", "lumo"}
"""The strongest of these is the lowest."""
_TAKES_OUT = "negation|change|'out|'away|'off|'delete|'minus|'cut|'lose|mark:dash"


def risks(candidate: Candidate, features: Features) -> set[str]:
    graph, asking, evidence = candidate.study.graph, features.asking, candidate.evidence
    labels, roles = labels_of(graph), Roles(graph)
    says_less = LESS in evidence or any(t.text.lower() in ("only", "just") for t in asking)
    says_also = any(t.text.lower() in ("also", "too", "additionally") for t in asking)
    has_an_order = {ASCENDING, DESCENDING} & dict(labels_said(features)).keys()
    denied = (token for match in find("'not x=(amount)", asking) for token in match["x"])
    adds_a_quantity = ALSO in evidence and named_in(asking) and sum(map(is_quantity, labels)) > 1
    takes_out = occurs(_TAKES_OUT, features.tokens)
    is_for_another = occurs("'same|'repeat 'for chem", asking)
    is_by_size = DESCENDING in labels and not (has_an_order or occurs("'highest", asking))
    flags = {
        "narrows, and no word says how": NARROWS in evidence and not says_less,
        "takes out, and no word says so": LESS in evidence and not takes_out,
        "says also, and replaces": says_also and not says_less and features.lost_quantities(graph),
        "the same for another, and more": adds_a_quantity and is_for_another,
        "denies, and changes nothing": SAME_WORK in evidence and occurs("negation", asking),
        "holds a denied number": any(roles.of(token) != {NONE} for token in denied),
        "either": occurs("'either chem|path|functional joint:or", asking),
        "sorted by what is negative": is_by_size and labels & _NEGATIVE,
        "a list has a member from the story": _has_a_member_from_the_story(roles, features),
    }
    return {name for name, holds in flags.items() if holds}


def _has_a_member_from_the_story(roles: Roles, features: Features) -> bool:
    for role in roles.lists():
        members = (t for t in features.tokens if kind_of(t) and role in roles.of(t))
        last = {identity(substance_name(token) or token.text): token.start for token in members}
        if len({start < features.start for start in last.values()}) > 1:
            return True
    return False
