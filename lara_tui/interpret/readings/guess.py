"""Another reading of a request: a set of labels, and a role for each chemical and number."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product

from lara_tui.interpret.contents import substance_name
from lara_tui.interpret.outline.sources import formula_of
from lara_tui.interpret.readings.labels import HELD, LESS, OTHER, RELAXED, is_quantity, labels_for
from lara_tui.interpret.readings.ranking import Ranking
from lara_tui.interpret.readings.roles import (
    CRYSTAL,
    OF_A_SYSTEM,
    PRODUCT,
    REACTANT,
    SYSTEM,
    kind_of,
)
from lara_tui.interpret.words.tokens import Token
from lara_tui.structures.elements import composition

_OPEN_LABELS = 6
_LABEL_SETS = 6
_MOST_SPECIES = 5
_WORST_ROLE = 3.0
"""How far below a token's best role another is still tried, as a logarithm."""


@dataclass(frozen=True)
class Guess:
    labels: frozenset[str]
    roles: dict[Token, str]
    fit: float
    """The logarithm of its chance."""

    def tokens(self, *roles: str) -> list[Token]:
        return [token for token, role in self.roles.items() if role in roles]


def guesses(ranking: Ranking, before: set[str] | None) -> list[Guess]:
    """The likeliest first. `before` are the labels of the study that the request amends."""
    sets = sorted(set(_label_sets(ranking, before)), key=lambda s: (-ranking.fit(s), sorted(s)))
    found = (guess for each in sets[:_LABEL_SETS] for guess in _with_roles(ranking, each, before))
    return sorted(found, key=lambda guess: -guess.fit)


def _label_sets(ranking: Ranking, before: set[str] | None) -> Iterator[frozenset[str]]:
    """The likeliest, with up to two of the least certain labels the other way."""
    has_a_number = any("amount" in each and "one" not in each for each in ranking.features.tokens)
    barred = {OTHER} if before or has_a_number else {OTHER, HELD}
    odds = {label: each for label, each in ranking.odds.items() if label not in barred}
    likeliest = {label for label in odds if odds[label] > 0}
    quantities = sorted(filter(is_quantity, odds), key=lambda label: -odds[label])
    doubtful = sorted(odds, key=lambda label: abs(odds[label]))[:_OPEN_LABELS]
    doubtful += sorted(labels_for(ranking.named) & odds.keys() - likeliest)
    for count in range(3):
        for turned in combinations(dict.fromkeys([*doubtful, *quantities[:3], RELAXED]), count):
            labels = labels_for(likeliest ^ set(turned))
            labels -= ranking.features.earlier_quantities if LESS in labels else set()
            if before is not None or any(map(is_quantity, labels)):
                yield frozenset(labels)


def _with_roles(
    ranking: Ranking, labels: frozenset[str], before: set[str] | None
) -> Iterator[Guess]:
    """The best role for each token, and then the second best for one of them."""
    whole = labels | (before or set())
    scores = {t: ranking.roles(t, whole) for t in ranking.features.tokens if kind_of(t)}
    ranked = {
        token: sorted(own, key=lambda role: (-own[role], role)) for token, own in scores.items()
    }
    best = {token: roles[0] for token, roles in ranked.items()}
    fit = ranking.fit(labels) + sum(scores[token][role] for token, role in best.items())
    yield Guess(labels, best, fit)
    solids = [token for token, role in best.items() if role == SYSTEM and CRYSTAL in scores[token]]
    if solids[1:]:  # a list is all of molecules, or all of crystals
        loss = sum(scores[token][SYSTEM] - scores[token][CRYSTAL] for token in solids)
        yield Guess(labels, best | dict.fromkeys(solids, CRYSTAL), fit - loss)
    pair = [token for token, role in best.items() if role == SYSTEM and "other" in scores[token]]
    if len(pair) == 2 and "dimer" in labels:  # one complex, sooner than a dimer of each
        yield Guess(labels, best | {pair[1]: "other"}, fit)
    for sides in _balanced(best) if "reaction_energy" in labels else ():
        loss = sum(
            scores[token][best[token]] - scores[token][side] for token, side in sides.items()
        )
        if sides.items() - best.items():
            yield Guess(labels, best | sides, fit - min(loss, _WORST_ROLE + loss / 10))
    for token, roles in ranked.items():
        for role in roles[1:3]:
            if (loss := scores[token][roles[0]] - scores[token][role]) < _WORST_ROLE:
                yield Guess(labels, best | {token: role}, fit - loss)


def _balanced(roles: dict[Token, str]) -> Iterator[dict[Token, str]]:
    """The ways to put the substances on two sides that have the same elements."""
    named = (token for token, role in roles.items() if role in OF_A_SYSTEM)
    formulas = {token: formula_of(substance_name(token)) for token in named}
    elements = {formula: set(composition(formula) or ()) for formula in formulas.values()}
    if len(elements) > _MOST_SPECIES or not all(elements.values()):
        return
    for sides in product((REACTANT, PRODUCT), repeat=len(elements)):
        side_of = dict(zip(elements, sides, strict=True))
        left, right = (
            {each for formula in elements if side_of[formula] == side for each in elements[formula]}
            for side in (REACTANT, PRODUCT)
        )
        if left and left == right:
            yield {token: side_of[formula] for token, formula in formulas.items()}
