"""One whole reading of a request, with all that speaks against it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lara_tui.domain.understanding import Understanding
from lara_tui.interpret.dialogue import Memory
from lara_tui.interpret.facts import HardFact
from lara_tui.interpret.readings.leftovers import Leftover
from lara_tui.interpret.rules.reading import Doubt
from lara_tui.study.readback import reading
from lara_tui.study.resolved import Resolved

_MOST_NAMED = 6
_SURE = 0.96
_LIKELY = 0.5
_ABSURD = -5


@dataclass
class Candidate:
    understood: Understanding
    """With no question or doubt left in it."""
    study: Resolved
    lacks: list[HardFact] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    """Those of the rules that may matter."""
    passed: list[str] = field(default_factory=list)
    """Words that nothing used, and that are taken to change nothing."""
    is_guess: bool = False
    """The rules did not find it by themselves."""
    is_idle: bool = False
    """It is the study before, unchanged."""
    leftovers: list[Leftover] = field(default_factory=list)
    fit: float = 0
    """The logarithm of the chance that the wording asks for its labels and its roles."""
    fit_of_labels: float = 0
    fit_by_words: float = 0
    fit_when_tuned: float = 0
    evidence: set[str] = field(default_factory=set)
    risks: set[str] = field(default_factory=set)
    measures: list[float] = field(default_factory=list)
    """The evidence that comes by degrees."""
    chance: float = 1
    """That it is what was meant."""

    @property
    def is_complete(self) -> bool:
        """Nothing is known to be wrong with it."""
        return not (self.lacks or self.doubts or self.is_idle)

    @property
    def is_absurd(self) -> bool:
        """The wording asks for quite another thing."""
        return self.fit_of_labels < _ABSURD and not self.is_likely

    @property
    def is_likely(self) -> bool:
        return self.chance > _LIKELY

    def is_beside(self, doubt: Doubt) -> bool:
        """The doubt's words stand in the user's story, and not in what is asked."""
        places = {each.place for each in self.leftovers if each.token.text in doubt.quote}
        return bool(places) and places <= {"story", "aside"}

    @property
    def unused(self) -> list[str]:
        words = [*(fact.words for fact in self.lacks), *(doubt.quote for doubt in self.doubts)]
        words += [
            each.token.text for each in self.leftovers if each.is_telling and not self.is_sure
        ]
        return [w for w in dict.fromkeys(words) if w and not any(w in o and w != o for o in words)]

    @property
    def is_sure(self) -> bool:
        return self.is_complete and self.chance > _SURE

    @property
    def option(self) -> str:
        left_out = f" (leaving out {quoted(self.unused)})" if self.unused else ""
        return reading(self.study).rstrip(".") + left_out

    def pass_over(self, facts: Sequence[HardFact]) -> None:
        words = list(dict.fromkeys(fact.words for fact in facts))
        self.lacks = [fact for fact in self.lacks if fact.words not in words]
        self.passed += [each for each in words if each not in self.passed]

    def taken(self) -> Understanding:
        passed = [each for each in self.passed if not any(word in each for word in self.unused)]
        kinds = (("Left out of the study", self.unused), ("Taken as mere wording", passed))
        notes = (f"{kind}: {quoted(words)}." for kind, words in kinds if words)
        return self.understood.replace(notes=(*self.understood.notes, *notes))


def without_doubts(understood: Understanding) -> Understanding:
    memory = Memory.model_validate(understood.memory).replace(doubts=())
    actions = tuple("plan" if action == "write" else action for action in understood.actions)
    return understood.replace(
        actions=actions, questions=(), message="", memory=memory.model_dump(mode="json")
    )


def quoted(words: Sequence[str]) -> str:
    more = f" and {len(words) - _MOST_NAMED} more" if words[_MOST_NAMED:] else ""
    return ", ".join(f"“{word}”" for word in words[:_MOST_NAMED]) + more
