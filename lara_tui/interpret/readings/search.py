"""The whole readings of a turn that need no language model, the best first."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy, deepcopy
from dataclasses import replace
from functools import cached_property

import numpy as np

from lara_tui.domain.errors import LaraError
from lara_tui.domain.understanding import Understanding
from lara_tui.interpret.by_rules import by_rules
from lara_tui.interpret.contents import Contents
from lara_tui.interpret.dialogue import Memory
from lara_tui.interpret.facts import hard_facts
from lara_tui.interpret.readings.candidate import Candidate, without_doubts
from lara_tui.interpret.readings.compose import compose
from lara_tui.interpret.readings.differences import between_members, less_a_value
from lara_tui.interpret.readings.guess import Guess, guesses
from lara_tui.interpret.readings.labels import (
    ALSO,
    DIFFERENCE,
    LESS,
    OTHER,
    is_quantity,
    labels_for,
    labels_of,
    losses,
    named_in,
    ways_to_ask,
)
from lara_tui.interpret.readings.leftovers import leftovers
from lara_tui.interpret.readings.ranking import Ranking, fit_by_words
from lara_tui.interpret.readings.risks import SAME_WORK, risks
from lara_tui.interpret.readings.roles import DROPPED, NONE, Roles, kind_of
from lara_tui.interpret.readings.trust import chances, evidence, measures
from lara_tui.interpret.rules.reading import Doubt
from lara_tui.interpret.turn import Turn
from lara_tui.interpret.words.patterns import occurs
from lara_tui.interpret.words.tokens import Token
from lara_tui.study.compare import is_same
from lara_tui.study.parse import parse
from lara_tui.study.resolve import resolve
from lara_tui.study.resolved import Resolved

_MOST_TRIED = 8
_RIVALS = 3
_NEVER_SURE = 0.7
_FAR_BEHIND = 3.0
"""As the logarithm of a ratio of chances, like each cost."""
_COST_OF_A_FACT = 1.5
_NO_GROUND = -6
_NO_ASIDE = -3
_FITS_WELL, _FITS_BADLY = -1, -5
_A_CHANGE = "ranged / 'from any any? any? 'to"


class Search:
    def __init__(
        self, turn: Turn, ruled: Understanding, tokens: list[Token], ranking: Ranking | None
    ) -> None:
        """`turn` is as yet unassembled. With no `ranking`, the rules' reading is the only one."""
        self._turn, self._ruled, self.ranking = turn, ruled, ranking
        self._facts = [fact for fact in hard_facts(tokens) if fact.kind != "order"]
        self._doubts = Memory.model_validate(ruled.memory).doubts
        self._before = turn.before
        self.question: Understanding | None = None
        """The likeliest guess, if it lacks only what an operation must ask."""
        self.leaves_nothing_out = False
        """Of that guess."""

    def candidates(self, behind: float = _FAR_BEHIND) -> list[Candidate]:
        own = self.judged(self._ruled)
        if not self.ranking:
            return [own] if own else []
        found = [own] if own else []
        is_answered = self._turn.picks_an_answer and own and not self._doubts
        for guess in [] if is_answered else self._guesses(self.ranking, behind):
            if found and guess.fit < max(each.fit for each in found) - behind:
                break
            found += self._tried(guess, self.ranking, is_first=found in ([], [own]))
        distinct: list[Candidate] = []
        for candidate in sorted(found, key=lambda each: (-each.fit, len(each.doubts))):
            twin = next((each for each in distinct if is_same(each.study, candidate.study)), None)
            if twin is None:
                distinct.append(candidate)
            elif candidate is own or twin is own:
                twin.is_guess = False
        for candidate in distinct:
            rivals = [each.fit for each in distinct if each is not candidate]
            lead = candidate.fit - float(np.logaddexp.reduce([-np.inf, *rivals]))
            candidate.evidence |= evidence(candidate, self.ranking, self._ruled)
            candidate.risks = risks(candidate, self.ranking.features)
            candidate.evidence |= candidate.risks
            candidate.measures = measures(candidate, lead, self.ranking)
        for candidate, chance in zip(distinct, chances(distinct), strict=True):
            is_suspect = candidate.fit < _FITS_BADLY or candidate.risks
            most = _NEVER_SURE if is_suspect else 1
            candidate.chance = 1 if is_answered else min(chance, most)
        distinct.sort(key=lambda each: (-each.chance, -each.fit))
        return distinct

    def rivals(self, best: Candidate) -> list[Candidate]:
        """The next readings that hold the hard facts and change something, however unlikely."""
        found = copy(self).candidates(3 * _FAR_BEHIND)
        others = (each for each in found if not (each.lacks or is_same(each.study, best.study)))
        return [each for each in others if "unchanged" not in each.evidence][:_RIVALS]

    def judged(self, understood: Understanding) -> Candidate | None:
        """None if it is no whole study, or has a question that only the user can answer."""
        doubts = Memory.model_validate(understood.memory).doubts
        ignorable = {doubt.text for doubt in doubts if doubt.kind != "needed"}
        if not understood.study or any(q.text not in ignorable for q in understood.questions):
            return None
        try:
            study = resolve(understood.study)
        except LaraError:
            return None
        is_own = understood is self._ruled
        return self.scored(without_doubts(understood), study, doubts, by_rules=is_own)

    def scored(
        self, understood: Understanding, study: Resolved, own: tuple[Doubt, ...], *, by_rules: bool
    ) -> Candidate | None:
        contents = Contents(study)
        if contents.ruled_out(self._facts):
            return None
        candidate = Candidate(understood, study, contents.lacks(self._facts), is_guess=not by_rules)
        previous = self._turn.previous
        if previous and previous.study and not (previous.questions or self._turn.reading.resources):
            candidate.is_idle = previous.study.script == study.study.script and not self._facts
            candidate.evidence |= (
                {"unchanged"} if previous.study.script == study.study.script else set()
            )
            if self._earlier and is_same(self._earlier, study):
                candidate.evidence.add(SAME_WORK)
        if not self.ranking:
            candidate.doubts = list(own)
            return candidate
        asked = self.ranking.features.asks_for(study.graph)
        labels, roles = labels_of(study.graph) | asked & {LESS}, Roles(study.graph)
        ways = ways_to_ask(asked, study)
        candidate.evidence |= asked & {ALSO, LESS, DIFFERENCE}
        candidate.fit = candidate.fit_of_labels = max(map(self.ranking.fit, ways))
        candidate.fit_by_words = max(fit_by_words(self.ranking.features, each) for each in ways)
        candidate.fit_when_tuned = max(map(self.ranking.fit_when_tuned, ways))
        candidate.evidence |= losses(self._before, study.graph) if self._before else set()
        idle = []
        for token in filter(kind_of, self.ranking.features.tokens):
            scores = self.ranking.roles(token, labels)
            played = self.ranking.features.played(token, roles)
            candidate.fit += max(scores.get(role, -_COST_OF_A_FACT) for role in played)
            likeliest = max(scores, key=scores.__getitem__)
            if likeliest == DROPPED and likeliest in played:
                candidate.lacks = [fact for fact in candidate.lacks if fact.token is not token]
            idle += [token] * (likeliest == NONE)
        beside = [f for f in candidate.lacks if f.token not in self.ranking.features.asking]
        roleless = (fact for fact in beside if fact.token in idle or not kind_of(fact.token))
        if wording := [fact for fact in roleless if fact.may_be_wording]:
            candidate.pass_over(wording)
            candidate.evidence.add("passed what may be wording")
        lost = {fact.words for fact in candidate.lacks if fact.token not in idle}
        candidate.fit -= _COST_OF_A_FACT * len(lost)
        candidate.evidence |= {"lacks what has a role"} if lost else set()
        if any(node.arguments.get("fixed_layers") for node in study.graph.nodes):
            labels = labels | {"fix_atoms"}
        for doubt in dict.fromkeys((*own, *(each for each in self._doubts if each.quote))):
            self._weigh(candidate, doubt, labels, self.ranking, is_own=doubt in own)
        return candidate

    @cached_property
    def _earlier(self) -> Resolved | None:
        with suppress(LaraError):
            if self._turn.previous and self._turn.previous.study:
                return resolve(self._turn.previous.study)
        return None

    def _weigh(
        self, candidate: Candidate, doubt: Doubt, labels: set[str], ranking: Ranking, is_own: bool
    ) -> None:
        """A doubt stands if the rules know what is wrong, in words that such a study seldom has."""
        words = leftovers(doubt, self._turn.reading.text, labels, ranking) if doubt.quote else []
        candidate.leftovers += words
        unusual = [each for each in words if each.record != "usual" and each.place != "story"]
        if limits := [each for each in words if "limit" in each.token]:
            unusual = [each for each in unusual if each in limits]  # not the words beside it
        if doubt.about in ("system", "value", "cell", "task"):  # "next to" is mostly just English
            unusual = [e for e in unusual if e.record != "common" or e.place == "beside"]
        is_firm = doubt.is_firm or (is_own and candidate.is_guess)
        is_firm |= doubt.slot is not None and any(
            each.record == "new" and each.place != "aside" for each in unusual
        )
        is_named = is_firm and (unusual or (is_own and not words) or doubt.is_a_bad_value)
        kind = doubt.unknown or f"{doubt.kind} {doubt.about}"
        is_open = doubt in self._turn.pending or (is_own and not doubt.quote)
        is_open |= doubt.about == "solvent" and self._may_be_a_medium(doubt)
        is_open |= any(each.is_a_setting_run_together for each in unusual)
        is_open |= doubt.unknown == "negation" and any(each.is_by_a_method for each in words)
        if is_open or is_named or doubt.about == "functional":
            candidate.doubts.append(doubt)
        elif words:
            has_a_value = any(map(str.isdigit, doubt.quote))  # which is not passed over
            candidate.passed += [w.token.text for w in words] if has_a_value else [doubt.quote]
            candidate.evidence.add(f"passed {kind}")
            candidate.evidence |= {f"passed a firm {e.record} {e.place}" for e in words if is_firm}
        else:
            candidate.evidence.add(f"overruled {kind}")

    def _may_be_a_medium(self, doubt: Doubt) -> bool:
        """ "And in chloroform?", "with DMSO as the solvent"; but not "the N-H in ammonia"."""
        reading = self._turn.reading
        is_named = any("chem" in each and each.text in doubt.quote for each in reading.tokens)
        is_meant = self._before or (is_named and reading.has("param", "solvent"))
        return bool(is_meant) and not reading.hinted("elements")

    @property
    def is_asked_for(self) -> bool:
        """The wording surely asks for some study."""
        odds = self.ranking.odds if self.ranking else {}
        return max((each for label, each in odds.items() if label != OTHER), default=0) > 0

    @property
    def is_a_study(self) -> bool:
        """And surely no question to the docs or the history."""
        return bool(self.ranking and self.ranking.aside < _NO_ASIDE)

    @property
    def is_an_aside(self) -> bool:
        return self.ranking is None or self.ranking.aside > -1

    def allows(self, candidate: Candidate) -> bool:
        """The wording gives some ground for each of its quantities."""
        asked = labels_of(candidate.study.graph) - (
            labels_of(self._before) if self._before else set()
        )
        if not self.ranking:
            named = labels_of(parse(self._ruled.study.script)) if self._ruled.study else set()
            is_named = self._turn.reading.wanted and named
            return not is_named or all(each in named for each in filter(is_quantity, asked))
        asked -= labels_for(named_in(self.ranking.features.tokens))
        return all(
            self.ranking.odds.get(each, 0) > _NO_GROUND for each in filter(is_quantity, asked)
        )

    def _guesses(self, ranking: Ranking, behind: float) -> list[Guess]:
        before = labels_of(self._before) if self._before else set()
        found = guesses(ranking, before if self._turn.previous else None)[:_MOST_TRIED]
        return [guess for guess in found if guess.fit > found[0].fit - 1.5 * behind]

    def _tried(self, guess: Guess, ranking: Ranking, *, is_first: bool) -> Iterator[Candidate]:
        turn = replace(self._turn, reading=deepcopy(self._turn.reading))
        compose(turn.reading, guess, ranking, turn.base)
        understood = by_rules(turn)
        candidate = self.judged(understood)
        is_whole = all(doubt["about"] == "size" for doubt in understood.memory["doubts"])
        if is_first and is_whole and understood.outline and understood.questions:
            is_full = self._accounts_for_all(guess, ranking)
            if not self.question and (is_full or ranking.unclear < 0):
                self.question, self.leaves_nothing_out = understood, is_full
        if candidate and (study := _subtracted(candidate.study, guess, ranking)):
            understood = candidate.understood.replace(outline=None, study=study.study)
            is_sound = not study.questions  # a profile of one member is none
            candidate = self.scored(understood, study, (), by_rules=False) if is_sound else None
        yield from [candidate] if candidate else ()

    def _accounts_for_all(self, guess: Guess, ranking: Ranking) -> bool:
        """Each hard fact has a role, and what the rules doubt is usual wording for such a study."""
        text = self._turn.reading.text
        # A needed system is a doubt of how names stand to each other, which the roles settle.
        quoted = [d for d in self._doubts if d.quote and (d.kind, d.about) != ("needed", "system")]
        words = [word for each in quoted for word in leftovers(each, text, guess.labels, ranking)]
        doubted = {word.token for word in words}
        return (
            ranking.fit(guess.labels) > _FITS_WELL
            and not any(word.is_telling for word in words)
            and not any(doubt.about == "functional" or doubt.is_a_bad_value for doubt in quoted)
            and not any(guess.roles.get(fact.token) == NONE for fact in self._facts)
            and all(fact.token in doubted for fact in self._facts if fact.kind == "impossible")
        )


def _subtracted(study: Resolved, guess: Guess, ranking: Ranking) -> Resolved | None:
    with suppress(LaraError, KeyError):
        if values := guess.tokens("value"):
            return less_a_value(study, values[0])
        if DIFFERENCE in guess.labels:
            return between_members(study, is_a_change=occurs(_A_CHANGE, ranking.features.asking))
    return None
