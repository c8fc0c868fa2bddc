"""What the ranking sees of a request: its words, with each chemical and number masked."""

import math
import re
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import combinations, pairwise

import numpy as np

from lara_tui.domain.graph import Graph
from lara_tui.interpret.contents import substance_name
from lara_tui.interpret.facts import setting_in
from lara_tui.interpret.outline.sources import formula_of, is_a_solid
from lara_tui.interpret.readings.labels import (
    LESS,
    NARROWS,
    UNRELAXED,
    is_quantity,
    labels_asked,
    labels_for,
    labels_of,
    losses,
    named_in,
)
from lara_tui.interpret.readings.roles import (
    DROPPED,
    NONE,
    OF_A_SYSTEM,
    Roles,
    element_of,
    identity,
    kind_of,
)
from lara_tui.interpret.rules.background import pieces, request_start
from lara_tui.interpret.words.lexicon import normal
from lara_tui.interpret.words.patterns import occurs
from lara_tui.interpret.words.tokens import Token
from lara_tui.structures.elements import composition
from lara_tui.structures.named import is_known

_ASKING = "chem|path|smiles|task|property|measure|unit|dim:degrees|dim:mesh|faint|'how|'whether"
_TELLING = (
    "task", "property", "faint", "measure", "thermal", "param", "sets", "dim", "claim", "form",
    "topic", "sweep", "follow", "negation", "transfer", "joint", "aside", "measures", "prototype",
)  # fmt: skip
_FLAGS = ("arrow", "comparative", "splitting", "process", "curve", "then", "unknown", "path")
_QUANTITIES = ("task:", "property:", "thermal:", "faint:", "measure:")
_OF_THE_WHOLE = ("has ", "systems ", "names ", "after a list")
_WINDOW = 6


class Features:
    def __init__(
        self, tokens: list[Token], before: Graph | None = None, *, continuing: bool = False
    ) -> None:
        self._before, self.earlier = before, Roles(before) if before else None
        self._earlier_labels = labels_of(before) if before else set()
        self.tokens, self._continuing = tokens, continuing
        self.start = request_start(tokens)
        self._words = [_word(token) for token in tokens]

    @cached_property
    def asking(self) -> list[Token]:
        """The sentences that can hold the request."""
        sentences = pieces([each for each in self.tokens if each.start >= self.start], "stop")
        asking = [each for each in sentences if occurs(_ASKING, each) or each[-1].text == "?"]
        return [token for sentence in asking or sentences for token in sentence]

    @cached_property
    def text(self) -> str:
        """Without the method, and with X for a system or an earlier quantity."""
        words = ("X" if self._earlier_in(each) else _masked(each) for each in self.asking)
        return re.sub(r" (?=[,.?!;:])", "", " ".join(filter(None, words)))

    @cached_property
    def of_the_request(self) -> set[str]:
        rest = [token for token in self.tokens if token not in self.asking]
        systems = {substance_name(token) for token in self.asking} - {""}
        tags = {tag for token in self.asking for tag in _tags(token)}
        found = terms_of(self.text) | tags | set(self._kinds()) | self._named(tags, rest)
        if self._can_react():
            found |= {f"can react {tag}" for tag in ("", *tags)}
        if self.earlier:
            found |= {f"after a list of {role}" for role in self.earlier.lists()}
            found |= set(self._of_what_was())
        found |= {f"beside {tag}" for token in rest for tag in (*_tags(token), _word(token))}
        found |= {f"after {label} {tag}" for label in self._earlier_labels for tag in ("", *tags)}
        found |= {f"follow-up {term}" for term in terms_of(self.text) if self._continuing}
        return found | {f"systems {min(len(systems), 4)}"} | {*["follow-up"] * self._continuing}

    @property
    def words(self) -> list[str]:
        """For the tuned model, a word for each token."""
        return ["file" if kind_of(each) == "file" else each.text for each in self.tokens]

    @cached_property
    def tags(self) -> list[set[str]]:
        """What code knows of the whole request, and then of each token."""
        whole = {each for each in self.of_the_request if each.startswith(_OF_THE_WHOLE)}
        whole |= {f"after {label}" for label in self._earlier_labels}
        whole |= self.of_the_request & {"follow-up", "can react "}
        return [whole, *({*self._known_of(token)} for token in self.tokens)]

    def _known_of(self, token: Token) -> Iterator[str]:
        yield from (f"word {_word(token)}", *_tags(token))
        yield from ["asked"] * (token in self.asking) + ["earlier"] * bool(self._earlier_in(token))
        if kind_of(token):
            yield from (f"is {e}" for e in self._shape(token) if e != normal(token.text))
            yield from (f"was {e}" for e in (self.earlier.of(token) if self.earlier else ()))
            yield from (f"had {e}" for e in (self.earlier.like(token) if self.earlier else ()))

    def _named(self, tags: set[str], rest: list[Token]) -> set[str]:
        """Quantities in pairs; or those of the story, if the question says only "it"."""
        if own := sorted(tag for tag in tags if tag.startswith(_QUANTITIES)):
            return {f"{first} with {second}" for first, second in combinations(own, 2)}
        told = {tag for token in rest for tag in _tags(token)}
        quantities = {tag for tag in told if tag.startswith(_QUANTITIES)}
        return quantities | {f"only beside {tag}" for tag in told}

    def _of_what_was(self) -> Iterator[str]:
        """Nobody adds what is there already, or takes out what is not."""
        for token in filter(kind_of, self.tokens):
            yield f"names {'an earlier' if self.may_drop(token) else 'a new'} {kind_of(token)}"
        if self.earlier_quantities:
            several = len(list(filter(is_quantity, self._earlier_labels))) > 1
            yield f"names an earlier quantity{' of several' * several}"

    def _can_react(self) -> bool:
        """Some of its compounds can be made of the others."""
        names = {substance_name(token) for token in self.tokens if "chem" in token} - {""}
        formulas = {identity(name): composition(formula_of(name)) for name in names}
        atoms = [each for each in formulas.values() if each and each.total() > 1]
        counts = [[each[symbol] for symbol in set().union(*atoms)] for each in atoms]
        return len(atoms) > 1 and bool(np.linalg.matrix_rank(counts) < len(atoms))

    @cached_property
    def _elements(self) -> set[str]:
        """Those of its compounds."""
        names = {substance_name(token) for token in self.tokens if not element_of(token)} - {""}
        return {each for name in names for each in composition(formula_of(name)) or ()}

    def _kinds(self) -> Iterator[str]:
        """What the masks hide."""
        for token in self.tokens:
            kind, name = kind_of(token), substance_name(token)
            if kind == "substance":
                spelling = "element" if element_of(token) else "compound"
                yield f"has {spelling}{' solid' * is_a_solid(name or token.text)}"
                if spelling == "element" and self._elements:
                    yield f"has {'an own' if element_of(token) in self._elements else 'a new'} atom"
            elif kind == "number":
                yield from (f"has {each}" for each in _shape_of_a_number(token))
            elif kind:
                yield f"has {kind} {setting_in(token)[0] or token.senses.get('unit', '')}"

    def asks_for(self, after: Graph) -> set[str]:
        """The request's labels, if that is the study which it means."""
        labels = labels_asked(self._before, after)
        if not self._before or NARROWS not in losses(self._before, after):
            return labels
        roles, lost = Roles(after), self._earlier_labels - labels_of(after)
        is_named = any(DROPPED in roles.of(t, self.earlier) for t in filter(kind_of, self.tokens))
        return (
            labels - {UNRELAXED} | {LESS} if is_named or lost & self.earlier_quantities else labels
        )

    def lost_quantities(self, after: Graph) -> set[str]:
        return set(filter(is_quantity, self._earlier_labels - labels_of(after))) - {"relax"}

    @cached_property
    def earlier_quantities(self) -> set[str]:
        """Those of the study before that the request names."""
        return {label for token in self.tokens for label in self._earlier_in(token)}

    def _earlier_in(self, token: Token) -> set[str]:
        if not (self._earlier_labels and token.senses.keys() & {"task", "property"}):
            return set()
        named = {token["thermal"]} if "thermal" in token else named_in([token])
        return set(filter(is_quantity, labels_for(named) & self._earlier_labels)) - {"relax"}

    def of_a_token(self, token: Token, labels: Collection[str]) -> set[str]:
        """Each begins with the token's kind, since no two kinds share a role."""
        kind, shape = kind_of(token), list(self._shape(token))
        found = {*shape, *self._context(token), *(f"for {label}" for label in labels)}
        found |= {f"{shape[0]} for {label}" for label in labels}
        found |= {f"{shape[0]} {each}" for each in self._neighbours(token, 1)}
        if self.earlier:
            found |= {f"was {role}" for role in self.earlier.of(token)}
            found |= {f"{shape[0]} had {role}" for role in self.earlier.like(token)}
            found |= {f"had {role}" for role in self.earlier.like(token)}
        return {f"{kind} {each}" for each in found}

    def played(self, token: Token, roles: Roles) -> set[str]:
        """A name that alone brings in a system has that role, whatever else it may be."""
        played, name = roles.of(token, self.earlier), substance_name(token)
        is_a_word = "amount" in token and token.text.isalpha()  # "the two radicals"
        if is_a_word or (setting_in(token) == ("solvent", "none") and not roles.lists() & played):
            return played | {NONE}  # it may hold without having been asked for
        is_alone = sum(substance_name(each) == name for each in self.tokens) == 1
        return (is_alone and not self.may_drop(token) and played & {*OF_A_SYSTEM}) or played

    def may_drop(self, token: Token) -> set[str]:
        """That role, if the study before has the token's value."""
        return {DROPPED} if self.earlier and self.earlier.of(token) != {NONE} else set()

    def _shape(self, token: Token) -> Iterator[str]:
        """The most telling first."""
        kind = kind_of(token)
        if kind == "number":
            yield from _shape_of_a_number(token)
        elif kind == "substance":
            yield from self._shape_of_a_substance(token)
        else:
            yield "{} {}".format(*setting_in(token)) if kind == "setting" else _word(token)
            yield from [normal(token.text)] * (kind != "file")

    def _shape_of_a_substance(self, token: Token) -> Iterator[str]:
        name, element = substance_name(token), element_of(token)
        others = [
            each for each in self.tokens if each is not token and kind_of(each) == "substance"
        ]
        spelling = "symbol" if token.text == element else "element" if element else "compound"
        spelling += " solid" * is_a_solid(name or element)
        yield spelling + " word" * ("chem" not in token) + " solvent" * ("solvent" in token)
        yield from (normal(token.text), f"others {min(len(others), 3)}")
        if element and self._elements:
            yield f"{'an own' if element in self._elements else 'a new'} atom"
        yield from ["no molecule"] * (bool(name) and not is_known(name))
        yield from ["plural"] * (token.text.lower() == f"{name}s")
        yield from ["functional"] * ("functional" in token)
        forms = {each["form"] for each in self.tokens if "form" in each}
        yield from (f"{spelling} in a request with {form}" for form in forms)
        if token not in self.asking or token.start < self.start:
            asked = {substance_name(each) for each in self.asking} - {""}
            yield f"outside, {'named again' if name in asked else 'another' if asked else 'alone'}"
        yield from ["beside a file"] * any(kind_of(each) == "file" for each in self.tokens)
        for other in others:
            side = "before" if other.start < token.start else "after"
            is_same = substance_name(other) == name or (element and element_of(other) == element)
            yield f"{'same' if is_same else 'element' if element_of(other) else 'compound'} {side}"
            if element in (composition(substance_name(other)) or ()) and not is_same:
                yield "part of another"

    def _context(self, token: Token) -> Iterator[str]:
        place = self.tokens.index(token)
        yield from self._neighbours(token, 3)
        yield "story" if token.start < self.start else "asked" if token in self.asking else "aside"
        if self._continuing:
            yield from ("follow-up", *(f"follow-up {each}" for each in self._neighbours(token, 2)))
        for side, step in (("left", -1), ("right", 1)):
            run = self.tokens[:place][::-1] if step < 0 else self.tokens[place + 1 :]
            words = [self._words[place + step * n] for n in range(1, len(run) + 1)]
            sentence = words[: words.index(".")] if "." in words else words
            yield from (f"{side} pair {' '.join(words[:size])}" for size in (2, 3))
            yield from (f"near {side} {word}" for word in sentence[:_WINDOW])
            yield from (f"far {side} {t}" for each in run[: len(sentence)] for t in _tags(each))
            # In a list, what stands before or after the whole list counts.
            own = self._words[place]
            outside = [word for word in words if word not in (own, "<substance>", ",", "and", "+")]
            yield f"past the list {side} {' '.join(outside[:1])}"
            yield f"past the list {side} {' '.join(outside[:2])}"
            nearest = next((each for each in run[:_WINDOW] if "param" in each), None)
            yield f"parameter {side} {nearest['param'] if nearest else ''}"

    def _neighbours(self, token: Token, reach: int) -> Iterator[str]:
        place = self.tokens.index(token)
        for step in (n for n in range(-reach, reach + 1) if n):
            if 0 <= place + step < len(self.tokens):
                yield f"{step} {self._words[place + step]}"
                yield from (f"{step} {tag}" for tag in _tags(self.tokens[place + step]))
            else:
                yield f"{step} end"


def terms_of(text: str) -> set[str]:
    words = [normal(word) for word in re.findall(r"[^\W\d]+", text)]
    return {*words, *(word[:5] for word in words), *map(" ".join, pairwise(words))}


def _masked(token: Token) -> str:
    if occurs("chem|path|smiles|coordinates", [token]):
        return "X"
    if "amount" in token and not token.text.isalpha():
        return f"N {token['amount'].unit}".strip()
    return "" if occurs("functional|machine|sets:dispersion", [token]) else token.text.strip()


def _word(token: Token) -> str:
    if token.senses.get("mark") == "stop":
        return "."
    kind = kind_of(token)
    return f"<{token.senses.get('measures', kind)}>" if kind else normal(token.text)


def _tags(token: Token) -> Iterator[str]:
    yield from (f"{sense}:{token[sense]}" for sense in _TELLING if sense in token)
    yield from (f"{sense}:" for sense in _FLAGS if sense in token)
    yield from [f"limit:{token['limit'].kind}"] if "limit" in token else ()


def _shape_of_a_number(token: Token) -> Iterator[str]:
    amount, dimension = token["amount"], token["dim"]
    first = amount.values[0]
    if dimension == "mesh":
        yield from (f"mesh of {len(first)}", f"mesh ends {first[-1]:g}", f"alike {len({*first})}")
        return
    size = round(2 * math.log10(abs(first))) if first else "zero"
    spelling = "word" if token.text.isalpha() else "decimal" if "." in token.text else "whole"
    several = "several" if amount.values[1:] else "one"
    yield f"{dimension} {spelling} {several}"
    yield from (dimension, several, f"{dimension} {size}", f"{spelling} {size}")
    yield from ["face"] * bool(re.fullmatch(r"[0-2]([ ,]*-?[0-2]){2,3}", token.text))
    yield from ["range"] * amount.span + ["negative"] * (first < 0)
