"""Reads the examples. All are model-written and model-labelled."""

import random
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from lara_tui.domain.errors import LaraError
from lara_tui.domain.graph import Graph
from lara_tui.interpret.facts import tokens_of
from lara_tui.interpret.readings.features import Features
from lara_tui.interpret.readings.labels import LESS, OTHER, UNCLEAR, labels_for, labels_of
from lara_tui.interpret.readings.roles import NONE, Roles, kind_of, possible_roles
from lara_tui.operations.registry import operations
from lara_tui.study.parse import parse
from training.edits import edits

FOLDER = Path(__file__).parent
_BYSTANDERS = "ammonia, benzene, methanol, copper, silicon, ozone, toluene, graphene, acetone, urea"
_SUBJECTS = ("methane", "ammonia", "benzene", "CO2", "furan", "HCN", "ethylene", "formaldehyde")
_WITH_A_STORY = 0.08


class Part(NamedTuple):
    """The role of one chemical, number or method."""

    place: int
    features: set[str]
    roles: set[str]
    """Any of them is right."""
    possible: set[str]
    step: str


@dataclass
class Example:
    turns: list[str]
    features: Features
    labels: set[str]
    scripts: list[str]
    """Each would do. There is none for a phrasing, or for what should be asked about."""
    graph: Graph | None = None
    is_phrasing: bool = False
    is_partial: bool = False
    """Its labels do not say whether it sorts, picks or holds anything."""
    is_held_out: bool = False

    @cached_property
    def parts(self) -> list[Part]:
        if self.graph is None:
            return []
        features, roles, found = self.features, Roles(self.graph), []
        labels = labels_of(self.graph) | self.labels & {LESS}
        for place, token in enumerate(features.tokens):
            if kind_of(token):
                possible = possible_roles(token, labels) | features.may_drop(token)
                own = roles.of(token, features.earlier) & possible or {NONE}
                of_it = features.of_a_token(token, labels)
                found.append(Part(place, of_it, own, possible, roles.step_of(token)))
        return found


def phrasings() -> Iterator[Example]:
    partial = dict.fromkeys((*_lines(FOLDER / "phrasings.txt"), *_declared()))
    for line in (*partial, *_lines(FOLDER / "modified_phrasings.txt")):
        names, _, masked = line.partition(": ")
        name = random.Random(line).choice(_SUBJECTS)
        text = re.sub(r"\bN\b", "3", re.sub(r"\b[XY]\b", name, masked))
        labels = labels_for(set(names.split()))
        labels |= {UNCLEAR} if OTHER in labels else set()
        features = Features(tokens_of(text))
        yield Example([text], features, labels, [], is_phrasing=True, is_partial=line in partial)


def _declared() -> Iterator[str]:
    """What each operation says that it is called."""
    for each in operations().values():
        phrases = (" ".join(phrase.split()) for phrase in each.words.split(","))
        wordings = (*(f"{phrase} of X" for phrase in phrases if phrase[3:]), *each.requests)
        if each.task and each.name not in ("single_point", "measure"):
            yield from (f"{each.name}: {wording}" for wording in wordings)


def requests() -> Iterator[Example]:
    """In the format of `lara eval`. A follow-up has the script that it amends as `before`."""
    for case in (*_written_out(), *edits(_lines(FOLDER / "edits.txt"))):
        turns, scripts = _listed(case["say"]), _listed(case.get("study", []))
        try:
            graph = parse(scripts[0]) if scripts else None
            before = parse(case["before"]) if "before" in case else None
        except LaraError as error:
            print(f"{turns[-1][:40]}: {error}")
            continue
        features = Features(tokens_of(turns[-1]), before, continuing=bool(before))
        labels = features.asks_for(graph) if graph else {UNCLEAR}
        is_held_out = zlib.crc32(case.get("after", turns[-1]).encode()) % 4 == 0
        yield Example(turns, features, labels, scripts, graph, is_held_out=is_held_out)


def _written_out() -> Iterator[dict[str, Any]]:
    for file in sorted((FOLDER / "requests").glob("*.yaml")):
        yield from _with_stories(yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader))


def _with_stories(cases: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Some short requests again, beside a remark on a chemical that is no part of them."""
    stories, chemicals = _lines(FOLDER / "stories.txt"), _BYSTANDERS.split(", ")
    for case in cases:
        yield case
        chance = random.Random(str(case["say"]))
        story, chemical = chance.choice(stories), chance.choice(chemicals)
        is_fit = "study" in case and "before" not in case and chemical not in str(case).lower()
        if is_fit and len(case["say"]) in range(25, 100) and chance.random() < _WITH_A_STORY:
            told = story.replace("X", chemical).replace("...", case["say"].rstrip(".") + ".")
            yield case | {"say": told.replace("?.", "?"), "after": case["say"]}


def words(kind: str) -> list[str]:
    return [word for line in _lines(FOLDER / f"{kind}_words.txt") for word in line.split()]


def _listed(given: str | list[str]) -> list[str]:
    return [str(each) for each in (given if isinstance(given, list) else [given])]


def _lines(file: Path) -> list[str]:
    lines = file.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
