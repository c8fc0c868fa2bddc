"""What a model's reading does to those of the rules.

A large model's verified reading stands where the rules are in doubt. A small model only settles
a mild doubt, or adds an option. Where two readings are both sound, the user picks.
"""

from contextlib import suppress
from dataclasses import replace

from lara_tui.domain.chat import ChatModel, Message
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Watch
from lara_tui.domain.study import Study
from lara_tui.domain.understanding import Understanding
from lara_tui.interpret.contents import Contents
from lara_tui.interpret.dialogue import Memory
from lara_tui.interpret.facts import HardFact, hard_facts, tokens_of
from lara_tui.interpret.model.picking import picks_the_first
from lara_tui.interpret.model.prompt import messages
from lara_tui.interpret.model.writer import Reply, Writer
from lara_tui.interpret.one_question import asking
from lara_tui.interpret.readings.candidate import Candidate, without_doubts
from lara_tui.interpret.readings.search import Search
from lara_tui.interpret.turn import Turn
from lara_tui.interpret.verify import stated_origins
from lara_tui.interpret.words.lexicon import Limit
from lara_tui.interpret.words.patterns import occurs
from lara_tui.study.compare import combines, differences, is_same
from lara_tui.study.resolve import resolve
from lara_tui.study.resolved import Resolved
from lara_tui.study.shown import shown_settings

_TWO_READINGS = "The rules and the model read this differently. Which is the study?"
_WITH_A_SECOND = 0.9
"""The least chance of a reading that a small model's agreement settles."""


class ModelReader:
    def __init__(self, model: ChatModel, turn: Turn, ruled: Understanding, watch: Watch) -> None:
        self._model, self._turn, self._ruled, self._watch = model, turn, ruled, watch
        previous = turn.previous
        is_open = bool(previous and previous.questions)
        said = turn.reading.text if turn.answering else turn.text  # an option, not its number
        self._requests = [*(previous.requests if previous and is_open else ()), said]
        self._current = previous.study if previous and not is_open else None
        self._facts = [each for each in self._facts_of(turn.text) if each.kind != "order"]
        self._facts += [  # an answer may have replaced a number, or what cannot be done
            fact
            for request in self._requests[:-1]
            for fact in self._facts_of(request)
            if fact.kind in ("substance", "file", "setting")
        ]
        self.notes: list[str] = []

    def settled(self, search: Search, others: list[Candidate]) -> Understanding | None:
        """None leaves it to the readings in `others`."""
        best = others[0] if others else None
        sure = best if best and best.is_sure else None
        needs_the_user = self._is_impossible or (best and best.lacks and not best.is_absurd)
        if self._model.is_small and (sure or needs_the_user):
            return None  # it could change nothing
        if self._model.is_small and best and best.is_likely:
            return self._seconded(search, best)
        reply = self.reply()
        if reply.question and not self._model.is_small:
            asks = f"{self._model.name} asks: {reply.question}"
            return asking(self._ruled, others, asks) if sure or not self._ruled.questions else None
        if reply.needs_python and not (self._model.is_small or self._is_beyond_code):
            return self._as_python()
        if not (own := self.candidate(reply)):
            is_asked = not (sure or self._model.is_small or self._is_impossible)
            return self._with_its_question(reply.study) if reply.study and is_asked else None
        own = search.scored(own.understood, own.study, (), by_rules=False) or own
        own.doubts, own.leftovers = [], []
        has_ground = combines(own.study) or search.allows(own)
        if self._model.is_small:
            is_new = not any(is_same(each.study, own.study) for each in others)
            offered = sorted([*others, own], key=lambda each: -each.fit)
            return asking(self._ruled, offered) if has_ground and is_new and not own.lacks else None
        twin = next((each for each in others if _does_the_work(each, own)), None)
        if twin and twin.is_likely:
            own.pass_over([fact for fact in own.lacks if self._may_be_left(fact)])
        if sure and twin is not sure and _does_the_work(own, sure):
            sure = None  # the model's has the same calculations, and reports more of them
        if sure and twin is not sure:
            own.fit = sure.fit
            return asking(self._ruled, [own, sure], _TWO_READINGS)
        if sure or (has_ground and not own.lacks):
            return sure.taken() if sure else self._agreed(own, twin)
        own.fit = max(each.fit for each in (own, *others))
        return asking(self._ruled, [own, *(each for each in others if each is not twin)])

    def _seconded(self, search: Search, best: Candidate) -> Understanding | None:
        """The best reading, if a small model too picks it from among its rivals."""
        if not (best.is_complete and best.chance > _WITH_A_SECOND):
            return None
        studies = [each.study for each in (best, *search.rivals(best))]
        try:
            agrees = picks_the_first(
                self._model, self._watch, self._requests, self._before(), studies
            )
        except LaraError as error:
            self.notes.append(f"The model {self._model.name} gave no usable reading. {error}")
            return None
        return replace(best, chance=1).taken() if agrees else None

    def reconsidered(self, objection: tuple[str, str]) -> Understanding:
        own = self.candidate(self.reply(objection))
        return own.understood if own and not own.lacks else self._ruled

    def reply(self, objection: tuple[str, str] | None = None) -> Reply:
        """`objection` is a script of the model's, and what is wrong with it."""
        previous, ruled = self._turn.previous, self._ruled
        earlier = self._current.origins if self._current else ()
        blank = Study(
            script="",
            folders=(str(self._turn.folder),),
            origin="model",
            origins=(*stated_origins(ruled), *(s for s in earlier if s.origin == "stated")),
            structures=self._current.structures if self._current else {},
        )
        story = [*(previous.requests if previous else ()), self._turn.text]
        said = [token for request in story for token in tokens_of(request, self._turn.machines)]
        resets = occurs("negation|'default|defaults", tokens_of(self._turn.text))
        writer = Writer(self._model, self._watch, blank, self._facts, said, self._before(), resets)
        current = self._current.script if self._current else ""
        prompt = messages(self._requests, current, is_small=self._model.is_small)
        if objection:
            script, why = objection
            again: Message = {
                "role": "user",
                "content": f"{why}\nReply with the whole script again.",
            }
            prompt += [{"role": "assistant", "content": script}, again]
        reply = writer.write(prompt)
        if reply.fault and not reply.study:
            self.notes.append(f"The model {self._model.name} gave no usable reading. {reply.fault}")
        return reply

    def candidate(self, reply: Reply) -> Candidate | None:
        if not reply.study or reply.study.questions:
            return None
        return Candidate(
            self._of(reply.study), reply.study, Contents(reply.study).lacks(self._facts)
        )

    def _facts_of(self, request: str) -> list[HardFact]:
        return hard_facts(tokens_of(request, self._turn.machines))

    def _may_be_left(self, fact: HardFact) -> bool:
        """By two readers that agree: mere wording, or what a follow-up names to take it out."""
        before = self._before()
        return fact.may_be_wording or bool(before and Contents(before).holds(fact))

    def _agreed(self, own: Candidate, twin: Candidate | None) -> Understanding:
        """The rules' form of the same study takes any follow-up."""
        return replace(own, understood=twin.understood).taken() if twin else own.taken()

    @property
    def _is_impossible(self) -> bool:
        return bool(self._limits())

    @property
    def _is_beyond_code(self) -> bool:
        """Code can give a result in any unit."""
        return any(limit.about != "unit" for limit in self._limits())

    def _limits(self) -> list[Limit]:
        return [f.token["limit"] for f in self._facts if f.kind == "impossible" and not f.negated]

    def _before(self) -> Resolved | None:
        with suppress(LaraError):
            return resolve(self._current) if self._current else None
        return None

    def _of(self, study: Resolved) -> Understanding:
        memory = Memory(fresh=self._turn.previous is None).model_dump(mode="json")
        return without_doubts(self._ruled).replace(
            by_model=True,
            outline=None,
            study=study.study,
            settings=shown_settings(study),
            notes=(),
            memory=memory,
        )

    def _with_its_question(self, study: Resolved) -> Understanding:
        """The script is not kept: it could not be verified. The answer has it written again."""
        question = study.questions[0].replace(line=None)
        return asking(self._ruled, text=question.text).replace(questions=(question,))

    def _as_python(self) -> Understanding:
        ruled = without_doubts(self._ruled)
        actions = tuple("write" if action == "plan" else action for action in ruled.actions)
        return ruled.replace(actions=actions, message="No operation covers this.")


def _does_the_work(one: Candidate, other: Candidate) -> bool:
    """It has the other's calculations and no more, and gives all of its results."""
    return not differences(other.study, one.study)
