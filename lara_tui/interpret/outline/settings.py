"""Puts a request's statements about settings on top of those stated before."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from lara_tui.domain.outline import Outline, Scan
from lara_tui.domain.setting import Setting
from lara_tui.interpret.rules.reading import Doubt, Fact, Reading
from lara_tui.interpret.words.patterns import occurs
from lara_tui.operations.arguments import STATE
from lara_tui.operations.registry import parameters
from lara_tui.operations.settings import OF_RELAXING, SETTINGS

METHOD = tuple(name for name, s in SETTINGS.items() if name not in OF_RELAXING and s.kind != "keys")
SYSTEM = (*(state.name for state in STATE), "distance", "atoms", "strain")
USUAL = {"dispersion": "d3", "solvent": "water", "smearing": 0.01}
"""What a parameter named with no value is taken to mean."""
_LISTING = (
    "^ param|mark:close* (joint|mark:comma|mark:slash)+"
    " 'with|'in|'the|'a|'an|'using|'at|'for|'as|'then|param|negation* $"
)
_RESETS = {"rmult": ("crmult", "frmult"), "unpaired": ("multiplicity",), "spin": ("multiplicity",)}


def setting_of(fact: Fact) -> Setting:
    unit = parameters()[fact.name].unit if fact.name in parameters() else ""
    return Setting(name=fact.name, value=fact.value, origin="stated", unit=unit, words=fact.words)


def with_fact(study: Outline, fact: Fact) -> Outline:
    """A value replaces a scan of the same parameter, and a scan a value."""
    study = without(study, fact.name)
    if not fact.scan:
        return study.with_settings(setting_of(fact))
    scan = Scan(parameter=fact.name, values=fact.values, origin="stated", words=fact.words)
    return study.replace(scans=(*study.scans, scan))


def without(study: Outline, name: str) -> Outline:
    return study.replace(
        settings={key: setting for key, setting in study.settings.items() if key != name},
        scans=tuple(scan for scan in study.scans if scan.parameter != name),
    )


def resets(reading: Reading) -> list[str]:
    named = (hint.value for hint in reading.hinted("reset"))
    return [name for given in named for name in _RESETS.get(given, (given,))]


def implied(reading: Reading) -> list[Fact]:
    """Values that hold unless the request states another, as "BigDFT's defaults" does.

    "With and without dispersion" states both.
    """
    facts = []
    for hint in reading.hinted("unless_stated"):
        name, value = hint.value
        fact = replace(hint, name=name, values=(value,))
        others = reading.stated(name)
        given = [t["set"][1] for t in reading.between(hint.start, hint.end) if "set" in t]
        if others:
            # "D3 without dispersion" is a contradiction, but "D3, not D2" is only D3.
            denied = not given or any(given[0] in other.values for other in others)
            if "default" not in hint.words.lower() and (denied or reading.has("sweep")):
                facts.append(fact)
        elif reading.text[: hint.start].lower().endswith("with and ") and (given or name in USUAL):
            facts.append(replace(fact, values=((given or [USUAL[name]])[0], value), scan=True))
        else:
            facts.append(fact)
    return facts


def merged(reading: Reading, facts: list[Fact]) -> Fact | None:
    """One statement for a parameter: several in a list are a scan, and otherwise they clash."""
    facts = sorted(facts, key=lambda fact: fact.start)
    first = facts[0]
    values = [value for fact in facts for value in fact.values]
    distinct = [value for i, value in enumerate(values) if value not in values[:i]]
    if len(facts) == 1 or (len(distinct) == 1 and not any(fact.scan for fact in facts)):
        return first
    words = reading.text[first.start : facts[-1].end]
    if first.name == "atoms":
        return replace(first, values=([atom for atoms in values for atom in atoms],), words=words)
    comparing = reading.has("sweep") or reading.has("joint", "versus")
    # A member of the list may come up before or after it too: "LDA overbinds, so LDA and PBE".
    ways = ({repr(f.values): f for f in order}.values() for order in (facts, facts[::-1]))
    lists = (pairwise(sorted(way, key=lambda fact: fact.start)) for way in ways)
    if comparing or any(all(_listed(reading, a, b) for a, b in pairs) for pairs in lists):
        return replace(first, values=tuple(distinct), words=words, scan=True)
    said = [fact.words for fact in facts]
    text = f"“{said[0]}” and “{said[-1]}” give different values of {first.name}. Which holds?"
    reading.doubts.append(Doubt(text=text, options=tuple(said), about=first.name, kind="needed"))
    return None


def _listed(reading: Reading, first: Fact, second: Fact) -> bool:
    """ "PBE and LDA" is a list. "hgrid 0.4 and hgrid 0.3" and "PBE or LDA" are undecided,
    and "in vacuum, with the solvent on" is a contradiction.
    """
    gap = [t.unused() for t in reading.between(first.end, second.start)]
    is_parallel = reading.text[: first.start].lower().endswith("with ")
    if occurs("mark:stop", gap) or (occurs("^ mark:comma 'with", gap) and not is_parallel):
        return reading.has("follow", "add")
    if reading.is_guessed:
        return True
    repeated = any("numeric" in token for token in reading.between(second.start, second.end))
    return occurs(_LISTING, gap) and not repeated and not occurs("joint:or", gap)


def values_shown(settings: Iterable[Setting], name: str) -> tuple[Any, ...]:
    """Every value that a parameter takes in the first step of a table of settings."""
    rows = [row.value for row in settings if row.name.partition(" of ")[0] == name]
    is_sequence = name in parameters() and parameters()[name].is_sequence

    def is_scan(value: Any) -> bool:
        return isinstance(value, list) and (not is_sequence or isinstance(value[0], list))

    return tuple(each for value in rows for each in (value if is_scan(value) else [value]))


def check_exclusions(reading: Reading, shown: Sequence[Setting]) -> None:
    """What was ruled out must not come back as a default."""
    for fact in reading.excluded:
        if fact.name in parameters() and fact.value in values_shown(shown, fact.name):
            text = f"“{fact.words}” rules out {fact.name} {fact.value}. What should it be instead?"
            reading.doubts.append(Doubt(text=text, quote=fact.words, about=fact.name))


def same_value(first: Any, second: Any) -> bool:
    """Numbers may have been rounded on their way from another unit."""
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(same_value, first, second))
    numbers = isinstance(first, int | float) and isinstance(second, int | float)
    return bool(abs(first - second) <= 2e-3 * abs(second) if numbers else first == second)
