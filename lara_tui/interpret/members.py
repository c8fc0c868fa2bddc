"""Follow-ups that point at members of a list by their place: "the first two", "the last one"."""

import re
from typing import Any, NamedTuple

from lara_tui.domain.outline import Outline, System
from lara_tui.domain.text import listed, value_text
from lara_tui.interpret.script.steps import STATES, is_joint, picks
from lara_tui.interpret.words.spelt_numbers import ONE_TO_TEN, count_of
from lara_tui.operations.registry import operations, parameters, tasks

_PLACES = {"first": 0, "former": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "sixth": 5}
_PLACES |= {"last": -1, "latter": -1}
_PLACE = "|".join(_PLACES)
_OF_A_SYSTEM = "molecule|system|species|compound|crystal|metal|material|structure|file"
_COUNT = "|".join(("[2-9]", *ONE_TO_TEN[1:]))
_POINTING = re.compile(
    rf"(?<!between )\bthe (?:(?P<end>first|last|middle) (?P<count>{_COUNT})"
    rf"|(?P<ends>two ends|end ?points)|(?P<middle>middle)"
    rf"|(?P<places>(?:{_PLACE})(?:(?:,| and|, and)(?: the)? (?:{_PLACE}))*))(?: (?P<noun>\w+))??"
    r"(?= ?(?:$|[,.;:!?]|(?:and|but|with|for|from|in|to|by|on|at|is|are|does|doesn't|can|only|"
    r"please|instead|out|too|again|then)\b))",
    re.IGNORECASE,
)
_OF_A_STUDY = r"(?i)\b(?:as|like|than|back to|undo|repeat|(?:re)?run|redo|submit|cancel|scrap) $"
"""After these, "the last one" may be the study before."""


class _List(NamedTuple):
    nouns: str
    """What a member may be called."""
    members: list[str]
    form: str = "{}"
    """The words around those that are named."""


def by_name(text: str, before: Outline) -> tuple[str, list[str]]:
    """The text with the members' own names, and a note for each phrase."""
    lists, notes = _lists(before), []

    def named(match: re.Match[str]) -> str:
        noun = (match["noun"] or "one").lower()
        fitting = [each for each in lists if re.fullmatch(f"(?:one|{each.nouns})s?", noun)]
        is_alone = (match["places"] or "").lower() in ("first", "last") and noun == "one"
        if len(fitting) != 1 or (is_alone and re.search(_OF_A_STUDY, text[: match.start()])):
            return match[0]
        _, members, form = fitting[0]
        places = _places(match, len(members))
        if not places or not all(-len(members) <= place < len(members) for place in places):
            return match[0]
        said = form.format(listed(members[place] for place in places))
        notes.append(f"Read “{match[0]}” as “{said}”.")
        return said

    return _POINTING.sub(named, text), notes


def _places(match: re.Match[str], length: int) -> list[int]:
    if match["places"]:
        return [_PLACES[word] for word in re.findall(_PLACE, match["places"].lower())]
    if match["ends"]:
        return [0, -1]
    count = count_of((match["count"] or "one").lower())
    spare, end = length - count, (match["end"] or "middle").lower()
    if spare < 0 or (end == "middle" and spare % 2):
        return []
    start = {"first": 0, "middle": spare // 2, "last": spare}[end]
    return list(range(start, start + count))


def _lists(before: Outline) -> list[_List]:
    """None after a ranking, whose own order may be meant."""
    if before.then or before.recipe not in tasks() or picks(before):
        return []
    values = {scan.parameter: list(scan.values) for scan in before.scans}
    known = dict(parameters())
    for build in (build for system in before.systems for build in system.builds):
        values |= {name: own for name, own in build.arguments.items() if isinstance(own, list)}
        known |= operations()[build.operation].parameters
    units = {name: parameter.unit for name, parameter in known.items()}
    found = [_of_values(name, own, units.get(name, "")) for name, own in values.items()]
    if before.systems[1:] and not is_joint(before):
        is_sayable = all(map(_is_its_label, before.systems))
        found.append(_List(_OF_A_SYSTEM, [each.label for each in before.systems] * is_sayable))
    return found


def _is_its_label(system: System) -> bool:
    """Its label alone gives the same system again."""
    states = (getattr(system, name) for name in STATES)
    is_stated = any(state and state.is_given and not state.reason for state in states)
    return not (is_stated or system.builds or (system.loading and system.loading.members[1:]))


def _of_values(name: str, values: list[Any], unit: str) -> _List:
    nouns = f"point|value|{name.split('_')[-1]}"
    if isinstance(values[0], str):
        members = [value.replace("none", f"no {name}") for value in values]
        return _List(nouns, members, "the {} site" if name == "site" else "{}")
    members = ["x".join(map(str, v)) if isinstance(v, list) else value_text(v) for v in values]
    return _List(nouns, members, f"{name.replace('_', ' ')} {{}} {unit}".strip())
