"""Phrases as regular expressions over a request whose substances and sizes are masked.

In the masked text a substance or a file is a run of §, a length of £, and an angle of °.
The rest is in lower case, and every character keeps its place.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from lara_tui.domain.outline import Build
from lara_tui.interpret.rules.reading import Reading
from lara_tui.interpret.words.quantities import convert
from lara_tui.interpret.words.spelt_numbers import ONE_TO_TEN, count_of
from lara_tui.interpret.words.tokens import Token
from lara_tui.structures.elements import SYMBOL_BY_NAME

_MASKS = {"length": "£", "degrees": "°"}
_SUBSTANCE = ("chem", "symbol", "element", "path", "smiles")

THE = r"(?:(?:an?|the|its) )?"
ONE = r"(?:(?:an?|the|one|a single|single) )?"
COUNT = rf"(?:\d{{1,4}}|{'|'.join(ONE_TO_TEN)})"
NUMBERS = r"\d+(?:(?: ?- ?| to |,? and |, ?)\d+)*"
AND = r"(?:,? and |, | or | vs\.? | versus )"
OF = r"(?: (?:in|of|from|to|into|on)(?= (?:an?|the|bulk|§+|\d\w*)(?!\w)))?"
"""Before the system: left to the other rules, "in silicon" would name a solvent."""


@dataclass(frozen=True)
class Found:
    reading: Reading
    match: re.Match[str]

    def __getitem__(self, group: str) -> str:
        """As masked. Empty if the phrase has no such part."""
        return self.match.groupdict().get(group) or ""

    def tokens(self, group: str | int = 0) -> list[Token]:
        if isinstance(group, str) and not self[group]:
            return []
        start, end = self.match.span(group)
        return [token for token in self.reading.tokens if start < token.end and token.start < end]

    def substances(self, group: str) -> list[Token]:
        return [token for token in self.tokens(group) if _is_substance(token)]

    def element(self, group: str) -> str | None:
        """None if the part is absent. Raises Misfit if it is another substance."""
        for token in self.tokens(group):
            name = token.text.lower().removesuffix("s").removesuffix(" atom")
            if not (symbol := token.senses.get("element") or SYMBOL_BY_NAME.get(name)):
                raise Misfit
            return str(symbol)
        return None

    def count(self, group: str) -> int | None:
        return count_of(self[group]) if self[group] else None

    def integers(self, group: str) -> tuple[int, ...]:
        return tuple(map(int, re.findall(r"\d{1,9}", self[group])))

    def values(self, group: str, unit: str) -> Any:
        """One number, or a list for a scan."""
        amount = self.tokens(group)[0].senses.get("amount")
        if amount is None or amount.dimension == "mesh":
            raise Misfit
        try:
            values = [convert(value, amount.unit, unit) for value in amount.expanded()]
        except ValueError:
            raise Misfit from None
        return values if values[1:] else values[0]


class Misfit(Exception):
    """The words match, but do not mean this phrase. They are left to the other rules."""


class Phrase(NamedTuple):
    pattern: str
    """The parts named `base`, which is the system itself, and `kept` are left to other rules."""
    meaning: Callable[[Found], Build]
    needs: tuple[str, ...] = ()
    """It is read only beside one of these operations, in this request or the study before."""


def build(operation: str = "", **arguments: Any) -> Build:
    """With no operation, the arguments are for the last builder that takes them."""
    given = {name: value for name, value in arguments.items() if value not in (None, (), "")}
    return Build(operation=operation, arguments=given)


def masked(reading: Reading) -> str:
    text = [character.lower()[0] for character in reading.text]
    for token in reading.tokens:
        mask = "§" if _is_substance(token) else _MASKS.get(token.senses.get("dim", ""))
        if mask := "\0" if token.used or token.background else mask:
            text[token.start : token.end] = mask * len(token.text)
    return "".join(text)


def _is_substance(token: Token) -> bool:
    return any(sense in token for sense in _SUBSTANCE) and token.text != "At"
