"""What the grammar finds in one request, before it is put together as a study."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from lara_tui.domain.base import Frozen
from lara_tui.domain.outline import Build, Loading
from lara_tui.domain.question import Question
from lara_tui.interpret.words.patterns import Match, find
from lara_tui.interpret.words.tokens import Token
from lara_tui.operations.settings import SETTINGS

IGNORE = "ignore it"
PAIRED = ("dimer", "pair")
Kind = Literal["name", "path", "search", "smiles", "coordinates"]
Earlier = Callable[[str, str], list[Loading]]
"""The geometries of the study with an id; with no id, the relaxed ones with a formula."""


class Doubt(Frozen):
    """A question that stays open, over any number of turns, until it is answered."""

    text: str
    quote: str = ""
    options: tuple[str, ...] = ()
    about: str = ""
    """What an answer must state: a parameter, `system`, `task`, or `value` for any setting."""
    kind: Literal["unread", "impossible", "unwritten", "needed"] = "unread"
    """Only what is `needed` cannot be ignored."""
    unknown: Literal["", "word", "negation", "number", "aside", "atom"] = ""
    """What the rules could make nothing of, if they have no more to say of it than that."""
    slot: float | None = None
    """The answer is one more system, with this coefficient, and replaces none."""

    @property
    def is_firm(self) -> bool:
        """No other reading of the words around it can lift it."""
        return self.kind in ("impossible", "unwritten") or self.is_a_bad_value

    @property
    def is_a_bad_value(self) -> bool:
        is_of_a_setting = self.about in (*SETTINGS, "charge") and self.kind == "unread"
        return is_of_a_setting and any(map(str.isdigit, self.quote))

    def question(self) -> Question:
        ignorable = self.kind != "needed" and not any(o.startswith(IGNORE) for o in self.options)
        options = (*self.options, IGNORE) if ignorable else self.options
        return Question(text=self.text, options=options, about=self.about)


@dataclass
class Fact:
    """One statement: a setting, a scan, or something to compute."""

    name: str
    values: tuple[Any, ...]
    words: str
    start: int
    end: int
    scan: bool = False

    @property
    def value(self) -> Any:
        return self.values[0]


@dataclass
class Mention:
    """A system as the request names it."""

    kind: Kind
    text: str
    words: str
    start: int
    end: int
    form: str = ""
    prototype: str | None = None
    builds: tuple[Build, ...] = ()
    coefficient: float = 0
    study: str | None = None
    """The earlier study whose geometry of it is meant; empty for whichever has one."""


@dataclass
class Reading:
    text: str
    tokens: list[Token]
    continuing: bool = False
    """Whether there is an earlier study that the request may lean on."""
    built: Sequence[str] = ()
    """The builders of that study."""
    parts: "list[Reading] | None" = None
    """One for each step, if a guess has settled them."""
    before: dict[str, tuple[Any, ...]] = field(default_factory=dict)
    """The values of that study's parameters."""
    facts: list[Fact] = field(default_factory=list)
    wanted: list[Fact] = field(default_factory=list)
    """Named `task`, `faint`, `property` or `measure`."""
    hints: list[Fact] = field(default_factory=list)
    """Statements that mean something only once the system is known."""
    excluded: list[Fact] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    loose_builds: list[Build] = field(default_factory=list)
    """Building phrases that hold no system's name, whichever system they were given to."""
    resources: dict[str, Any] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    earlier: Earlier = field(default=lambda study, formula: [])

    @property
    def is_guessed(self) -> bool:
        """Its names and values have their roles, so no doubt arises from how they stand."""
        return self.parts is not None

    def pass_over(self, tokens: Sequence[Token]) -> None:
        """Words that have been read as a whole, so that no rule sees their own senses."""
        for token in tokens:
            token.used, token.senses = True, {"harmless": True, "word": token.text.lower()}

    def quote(self, tokens: Sequence[Token]) -> str:
        return self.text[tokens[0].start : tokens[-1].end].strip(" ,([")

    def fact(self, name: str, values: Sequence[Any], tokens: Sequence[Token]) -> Fact:
        span = tokens[0].start, tokens[-1].end
        return Fact(name, tuple(values), self.quote(tokens), *span, scan=len(values) != 1)

    def state(self, name: str, value: Any, tokens: Sequence[Token]) -> None:
        self.facts.append(self.fact(name, [value], tokens))

    def doubt(
        self, tokens: Sequence[Token], why: str, about: str = "", options: Sequence[str] = ()
    ) -> None:
        quote = self.quote(tokens)
        text = f"“{quote}” {why}"
        self.doubts.append(Doubt(text=text, quote=quote, about=about, options=tuple(options)))

    def has(self, sense: str, value: str | None = None) -> bool:
        """Whether the request proper, used or not, holds a token with this sense."""
        return any(
            sense in token and value in (None, token[sense]) and not token.background
            for token in self.tokens
        )

    def stated(self, name: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.name == name]

    def hinted(self, name: str) -> list[Fact]:
        return [hint for hint in self.hints if hint.name == name]

    def between(self, start: int, end: int) -> list[Token]:
        return [token for token in self.tokens if start <= token.start < end]

    def apply(self, rules: Sequence["Rule"]) -> None:
        """A rule uses what it matches, but for its `context`, unless it returns False."""
        for pattern, handler in rules:
            for match in find(pattern, self.tokens):
                if handler(self, match) is not False:
                    context = {id(token) for token in match["context"]}
                    for token in match.tokens:
                        token.used = token.used or id(token) not in context


Rule = tuple[str, Callable[[Reading, Match], bool | None]]


def accept(reading: Reading, match: Match) -> None:
    """For wording that changes nothing."""
