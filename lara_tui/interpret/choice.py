"""Takes a reading of a turn that leaves no doubt, or else asks one question."""

from copy import deepcopy
from dataclasses import replace

from lara_tui.domain.chat import ChatModel, Embedder
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Watch
from lara_tui.domain.understanding import Understanding
from lara_tui.interpret.by_rules import by_rules, without_a_study
from lara_tui.interpret.dialogue import Memory
from lara_tui.interpret.facts import hard_facts, tokens_of
from lara_tui.interpret.one_question import asking
from lara_tui.interpret.plain import fits_the_words, is_plain
from lara_tui.interpret.readings.candidate import Candidate
from lara_tui.interpret.readings.features import Features
from lara_tui.interpret.readings.labels import NARROWS
from lara_tui.interpret.readings.ranking import Ranking
from lara_tui.interpret.readings.search import Search
from lara_tui.interpret.rules.intents import NO_COMMANDS, is_command, is_off_topic
from lara_tui.interpret.turn import Turn

_MAY_BE_A_STUDY = 0.3
_PLAIN_ENOUGH = 0.7
_FITS = -3


class Choice:
    def __init__(
        self,
        turn: Turn,
        watch: Watch,
        embedder: Embedder | None,
        model: ChatModel | None,
    ) -> None:
        self._turn = turn
        self._watch, self._embedder, self._model = watch, embedder, model
        self._tokens = tokens_of(turn.reading.text, turn.machines)
        self._features = Features(self._tokens, turn.before, continuing=bool(turn.previous))
        self._notes: list[str] = []

    def made(self) -> Understanding:
        aside = without_a_study(self._turn)
        if aside and not self._may_be_a_study(aside):
            return aside
        unassembled = replace(self._turn, reading=deepcopy(self._turn.reading))
        plain, ruled = is_plain(self._turn, self._tokens), by_rules(self._turn)
        if not aside and (self._turn.about_a_script or (plain and self._stands(ruled))):
            return asking(ruled) if ruled.questions else ruled
        search = self._search(unassembled, ruled)
        if aside and search.is_a_study and aside.actions != ("decline",):
            aside = None
        if aside and not self._is_open(search):
            return aside
        candidates = search.candidates() if search.is_asked_for or not aside else []
        if plain and not (aside or ruled.questions) and _has_no_rival(candidates):
            return ruled
        if plain and not ruled.questions and not any(each.is_likely for each in candidates):
            candidates.sort(key=lambda each: each.is_guess)  # every word has its part in the first
        found = self._with_the_model(ruled, search, candidates)
        if found is None and candidates and candidates[0].is_sure:
            # A word is not passed over if it makes the likeliest guess raise a question.
            raised = search.question if candidates[0].passed else None
            found = asking(raised) if raised else candidates[0].taken()
        is_likely = bool(candidates) and candidates[0].chance > _MAY_BE_A_STUDY
        if aside and not is_likely and (found is None or found.questions):
            return aside
        is_better = search.leaves_nothing_out or not _names_the_cause(ruled, plain)
        if found is None and search.question and is_better and not is_likely:
            found = asking(search.question)
        found = found or asking(ruled, candidates)
        return found.replace(notes=(*found.notes, *self._notes, *self._refused_orders()))

    def _stands(self, ruled: Understanding) -> bool:
        """Of a plain request: no other reading is looked for."""
        if ruled.memory["doubts"]:
            return False
        if self._turn.answering or ruled.questions or not ruled.study:
            return self._turn.answering or not ruled.questions
        reading, previous = self._turn.reading, self._turn.previous
        if ruled.outline and ruled.outline.then and not (previous or reading.has("then")):
            return False  # words for two quantities may be of one: "BDE, as an enthalpy"
        is_unchanged = previous and previous.study and previous.study.script == ruled.study.script
        if is_unchanged and not (reading.facts or reading.resources or reading.mentions):
            return False
        return fits_the_words(self._turn, ruled.study, self._features)

    def _with_the_model(
        self, ruled: Understanding, search: Search, candidates: list[Candidate]
    ) -> Understanding | None:
        if self._model is None:
            return None
        from lara_tui.interpret.model.reader import ModelReader

        reader = ModelReader(self._model, self._turn, ruled, self._watch)
        found = reader.settled(search, candidates)
        self._notes += reader.notes
        return found

    def _may_be_a_study(self, aside: Understanding) -> bool:
        """The rules take unusual wording for a question, a command or another subject."""
        reading = self._turn.reading
        if aside.actions == ("decline",) and is_command(reading):
            return bool(reading.mentions and reading.wanted)
        if aside.actions == ("decline",):
            says_enough = bool(reading.tokens[3:]) or reading.has("comparative")
            return reading.continuing and is_off_topic(reading) and says_enough
        if aside.actions == ("history",):
            is_an_amendment = reading.continuing and reading.facts
            return bool(is_an_amendment or (reading.mentions and (reading.facts or reading.wanted)))
        return aside.actions == ("docs",)

    def _is_open(self, search: Search) -> bool:
        """A whole reading may yet show that it is a study."""
        is_large = bool(self._model and not self._model.is_small)
        reading = self._turn.reading
        has_a_subject = bool(reading.mentions or reading.continuing)
        return has_a_subject and not search.is_an_aside and (search.is_asked_for or is_large)

    def _search(self, turn: Turn, ruled: Understanding) -> Search:
        ranking = None
        try:
            if self._embedder:
                ranking = Ranking(self._features, self._embedder, self._watch)
        except LaraError as error:
            self._notes.append(f"The embedder could not rank other readings. {error}")
        return Search(turn, ruled, self._tokens, ranking)

    def _refused_orders(self) -> list[str]:
        orders = [f.token for f in hard_facts(self._tokens) if f.kind == "order"]
        if self._turn.reading.has("machine"):
            orders = [order for order in orders if order.text.lower() not in ("ssh", "sbatch")]
        why = NO_COMMANDS.partition(". ")[0]
        return [f"“{order.text}” will not be done: {why}." for order in orders[:1]]


def _has_no_rival(candidates: list[Candidate]) -> bool:
    """The rules' own reading is still the best, so their words were only unusual."""
    best = next(iter(candidates), None)
    is_own = best and best.is_complete and not best.is_guess and best.chance > _PLAIN_ENOUGH
    return bool(best and is_own and best.fit_of_labels > _FITS and NARROWS not in best.evidence)


def _names_the_cause(ruled: Understanding, plain: bool) -> bool:
    """Then the rules' question is better than that of a guess."""
    doubts = Memory.model_validate(ruled.memory).doubts
    return any(doubt.is_firm for doubt in doubts) or (plain and bool(ruled.questions))
