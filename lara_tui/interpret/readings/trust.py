"""The chance that a reading is the study that was meant, from all that speaks for and against it.

The weights come from requests that the ranking had not seen.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from lara_tui.domain.understanding import Understanding
from lara_tui.interpret.contents import substance_name
from lara_tui.interpret.facts import setting_in
from lara_tui.interpret.readings.candidate import Candidate
from lara_tui.interpret.readings.labels import (
    ASCENDING,
    CHOSEN,
    DESCENDING,
    LESS,
    PROCESSES,
    RELAXED,
    is_builder,
    is_quantity,
    labels_for,
    labels_of,
    named_in,
)
from lara_tui.interpret.readings.ranking import Ranking
from lara_tui.interpret.readings.roles import Roles, identity, kind_of
from lara_tui.interpret.readings.scorer import model
from lara_tui.interpret.words.patterns import occurs
from lara_tui.interpret.words.thermal import THERMAL_FUNCTIONS

_PROCESSES = set(PROCESSES.values())
_SAID_IN_PASSING = {"energy", "relax", RELAXED}
_OF_A_LIST = "^ form|mark:close? joint|mark:comma|mark:slash|mark:plus* link|form* $"


def chances(candidates: Sequence[Candidate]) -> list[float]:
    """They share one whole with the chance that none is right, whose score is zero."""
    scores = [model("trust").scores(each.evidence, each.measures)["right"] for each in candidates]
    total = float(np.logaddexp.reduce([0, *scores]))
    return [math.exp(score - total) for score in scores]


def measures(candidate: Candidate, lead: float, ranking: Ranking) -> list[float]:
    """`lead` is the logarithm of its odds against all other readings."""
    words = [each for each in candidate.leftovers if each.record != "usual"]
    unusual = [each for each in words if each.record != "common"]
    of_roles = candidate.fit_of_labels - candidate.fit
    fits = (candidate.fit_of_labels, candidate.fit_by_words, candidate.fit_when_tuned)
    misfits = (*(-each for each in fits), of_roles)
    return [
        *(math.log(max(misfit, 0) + 0.05) for misfit in misfits),
        *(min(misfit, 6) / 2 for misfit in misfits),
        min(max(lead, 0), 5) / 2,
        max(min(lead, 0), -5) / 2,
        *(min(max(ranking.unclear - least, 0), 4) / 2 for least in (-7, -3, 0)),
        min(max(ranking.unclear_when_tuned + 6, 0), 8) / 4,
        math.log1p(len(words)),
        *(
            2 * max((each.changing for each in unusual if each.place == place), default=0)
            for place in ("story", "aside", "asked", "beside")
        ),
    ]


def evidence(candidate: Candidate, ranking: Ranking, ruled: Understanding) -> set[str]:
    labels = labels_of(candidate.study.graph)
    words = [each for each in candidate.leftovers if each.record != "usual"]
    doubts = [doubt for doubt in ruled.memory["doubts"] if not doubt["quote"]]
    asking = ranking.features.asking
    named = labels_for(ranking.named | labels & {"orbital_cube"})  # there "the LUMO" is a cube
    told = [token for token in ranking.features.tokens if token.start >= ranking.features.start]
    in_asking = {identity(name) for name in map(substance_name, asking) if name}
    in_story = {identity(name) for name in map(substance_name, ranking.features.tokens) if name}
    left_out = {identity(substance_name(f.token)) for f in candidate.lacks if f.kind == "substance"}
    flags = {
        "idle": candidate.is_idle,
        "a task is named and not done": not named - _SAID_IN_PASSING <= labels,
        "no task is named": not ranking.named,
        "negation": any("negation" in token for token in asking),
        "the rules have a question": bool(ruled.questions and not ruled.memory["doubts"]),
        "the rules agree": not candidate.is_guess,
        "the rules are sure": not (candidate.is_guess or ruled.memory["doubts"]),
        "the rules are sure of another": candidate.is_guess and not ruled.questions,
        "follow-up": not ruled.memory["fresh"],
        "built": any(map(is_builder, labels)),
        "only a geometry or an energy": labels <= {"energy", "relax", "measure"},
        "two steps": CHOSEN in labels,
        "sorted": bool(labels & {ASCENDING, DESCENDING}),
        "a system is in the story alone": bool(in_story - in_asking - left_out),
        "a setting is stated twice": _stated_twice(ranking),
        "several quantities": len(list(filter(is_quantity, labels))) > 1,
        "several labels": len(labels) > 2,
    }
    flags["a number is relative"] = occurs("amount comparative / 'another|'further amount", asking)
    is_undone = not labels_for(named_in(told)) - _SAID_IN_PASSING <= labels
    flags["a task is named after the story and not done"] = (
        is_undone and LESS not in candidate.evidence
    )
    done = {node.operation for node in candidate.study.graph.nodes}
    flags["a function beside a process"] = bool(done & {*THERMAL_FUNCTIONS} and labels & _PROCESSES)
    systems = candidate.understood.outline.systems if candidate.understood.outline else ()
    materials = {each.material.label for each in systems if each.material}
    flags["plain beside built"] = any(
        each.label in materials for each in systems if not each.builds
    )
    flags["several builders"] = len(list(filter(is_builder, labels))) > 1
    flags["a count of one"] = any(
        n.arguments.get("count") == 1 for n in candidate.study.graph.nodes
    )
    found = {name for name, holds in flags.items() if holds}
    found |= {*_joined_from_afar(candidate, ranking), *_against_the_rules(candidate, ruled)}
    found |= {f"lacks a {fact.kind}" for fact in candidate.lacks}
    found |= {f"in doubt: {doubt.kind}" for doubt in candidate.doubts}
    found |= {f"against the rules: {doubt['kind']} {doubt['about']}" for doubt in doubts}
    found |= {f"follow-up {word.record}" for word in words if flags["follow-up"]}
    return found | {f"{word.record} {word.place}" for word in words}


def _joined_from_afar(candidate: Candidate, ranking: Ranking) -> Iterator[str]:
    """One list, from values that the request does not list together."""
    roles, tokens = Roles(candidate.study.graph), ranking.features.tokens
    for role in roles.lists():
        places: dict[str, int] = {}
        for place, token in enumerate(tokens):
            if kind_of(token) and role in roles.of(token):
                places.setdefault(identity(substance_name(token) or token.text), place)
        for first, second in pairwise(places.values()):
            gap = tokens[first + 1 : second]
            if not occurs(_OF_A_LIST, gap):
                yield f"a list of {kind_of(tokens[first])} from afar"
                yield from ["a list from two sentences"] * occurs("mark:stop", gap)


def _against_the_rules(candidate: Candidate, ruled: Understanding) -> Iterator[str]:
    """The rules read a setting as stated, and the reading gives it another value."""
    own = {row.name: row.value for row in candidate.understood.settings}
    for row in ruled.settings:
        if row.origin == "stated" and own.get(row.name, row.value) != row.value:
            is_denied = row.value in (False, "none")
            yield f"changes {'what is denied' if is_denied else 'a stated ' + row.name}"


def _stated_twice(ranking: Ranking) -> bool:
    """The story has one value of a setting, and the question another."""
    features = ranking.features
    stated = [(t in features.asking, *setting_in(t)) for t in features.tokens if kind_of(t)]
    told, asked = ({each[1:] for each in stated if each[0] == side} for side in (False, True))
    return bool({name for name, _ in told - asked} & {name for name, _ in asked if name})
