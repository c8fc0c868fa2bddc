"""One request in its place in a conversation."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

from lara_tui.domain.errors import LaraError
from lara_tui.domain.graph import Graph
from lara_tui.domain.outline import Outline
from lara_tui.domain.plan import Plan
from lara_tui.domain.study import Study
from lara_tui.interpret.dialogue import dismissed, named_value, recall, spelt_out, unanswered
from lara_tui.interpret.members import by_name
from lara_tui.interpret.outline.assemble import EMPTY
from lara_tui.interpret.outline.files import with_names_quoted
from lara_tui.interpret.outline.settings import values_shown
from lara_tui.interpret.outline.sources import is_users_own
from lara_tui.interpret.relative import Absolute, absolute
from lara_tui.interpret.rules.grammar import read
from lara_tui.interpret.rules.parts import elements_of, names_its_molecules
from lara_tui.interpret.rules.reading import PAIRED, Doubt, Earlier, Reading
from lara_tui.interpret.script.edits import outline_of
from lara_tui.interpret.script.steps import STATES
from lara_tui.interpret.words.patterns import occurs
from lara_tui.operations.registry import parameters
from lara_tui.study.parse import parse


@dataclass
class Turn:
    reading: Reading
    folder: Path
    previous: Plan | None = None
    """None when the request starts afresh."""
    base: Outline = EMPTY
    pending: list[Doubt] = field(default_factory=list)
    """Earlier doubts that this request leaves open."""
    answering: bool = False
    """Not of what follows "Is this the study?", which may be any follow-up."""
    slot: float | None = None
    """Set when the request supplies a system that the one before failed to name."""
    scripted: Study | None = None
    """The study before, if a person or a model wrote its script."""
    text: str = ""
    """As typed, but for relative values and places. The reading's spells out a picked option."""
    notes: Sequence[str] = ()
    """How those were read."""
    machines: Sequence[str] = ()

    @classmethod
    def of(
        cls,
        text: str,
        previous: Plan | None,
        machines: Sequence[str],
        folder: Path,
        earlier: Earlier | None,
    ) -> Self:
        text, unclear_files = with_names_quoted(text, folder)
        stated = absolute(text, previous.settings) if previous else Absolute(text)
        if previous and previous.outline and not previous.questions:  # else it picks an option
            stated.text, notes = by_name(stated.text, previous.outline)
            stated.notes += notes
        turn = cls._after(previous, stated.text, machines, folder)
        if turn.previous:
            text = stated.text
            turn.notes = stated.notes
            turn.pending += stated.doubts
        elif stated.text != text:  # it starts afresh
            turn = cls._after(None, text, machines, folder)
        turn.text, turn.machines = text, machines
        turn.reading.doubts += unclear_files
        if earlier:  # in a follow-up, "the geometry I optimised" is of the system in hand
            systems = turn.base.systems
            in_hand = systems[0].structure.formula if len(systems) == 1 else ""
            turn.reading.earlier = lambda study, formula: earlier(study, formula or in_hand)
        return turn

    @classmethod
    def _after(
        cls, previous: Plan | None, text: str, machines: Sequence[str], folder: Path
    ) -> Self:
        if previous is None:
            return cls(read(text, machines), folder)
        memory = recall(previous)
        scripted = None if previous.outline else previous.study
        base = previous.outline or (scripted and outline_of(scripted)) or memory.draft or EMPTY
        named = named_value(text, memory.just_set)
        answer, doubts = dismissed(named or spelt_out(text, previous.questions), memory.doubts)
        built = [b.operation for step in base.steps() for s in step.systems for b in s.builds]
        reading = read(answer, machines, continuing=True, built=built)
        if named:
            reading.notes.append(f"Read “{text}” as “{named}”.")
        if _stands_alone(reading, base):
            return cls(read(text, machines), folder)
        reading.before = {
            name: base.values(name) or values_shown(previous.settings, name)
            for name in parameters()
            if name not in STATES or base.values(name)
        }
        reading.hints += memory.hints
        pending = unanswered(doubts, reading)
        slots = (doubt.slot for doubt in doubts if doubt not in pending and doubt.slot is not None)
        closed = (doubt for doubt in memory.doubts if doubt not in pending)
        answering = answer != text or any(doubt.about != "any" for doubt in closed)
        return cls(reading, folder, previous, base, pending, answering, next(slots, None), scripted)

    @cached_property
    def before(self) -> Graph | None:
        """The study that the request amends."""
        with suppress(LaraError):
            if self.previous and self.previous.study:
                return parse(self.previous.study.script)
        return None

    @property
    def picks_an_answer(self) -> bool:
        """An option, a bare value or "ignore it", and no words of the user's own."""
        return self.answering and self.reading.text != self.text

    @property
    def about_a_script(self) -> bool:
        """The study before is Python alone."""
        before = self.previous
        return bool(before and before.workflow and not (before.study or before.outline))


def _stands_alone(reading: Reading, base: Outline) -> bool:
    """It names a task and a system, and neither "now", "also" nor "the water" points back."""
    if not (reading.mentions and reading.wanted) or names_its_molecules(reading, base.systems):
        return False
    if reading.mentions[0].kind == "path" and {f.value for f in reading.wanted} == {"geometry"}:
        return False  # "take the coordinates from water.xyz"
    first = reading.mentions[0].start
    lead = [token.unused() for token in reading.between(0, first)]
    atom = any(reading.mentions[0].text in elements_of(system) for system in base.systems)
    ends = set(reading.mentions[0].words.split("-"))
    if len(ends) > 1 and any(ends < {*elements_of(system)} for system in base.systems):
        return False  # "it's the C-O that I care about"
    if atom and occurs("'on|'at 'the $", lead):  # "the force on the oxygen"
        return False
    cues = [(t.senses.get("follow"), t.start) for t in reading.tokens if not t.background]
    leaning = any(cue == "again" or (cue == "add" and at < first) for cue, at in cues)
    leaning = leaning or occurs("'instead mark* $", [token.unused() for token in reading.tokens])
    molecules = all(m.kind == "name" and m.form not in PAIRED for m in reading.mentions)
    in_a_file = reading.has("claim", "extended") or any(
        f.value == "binding" for f in reading.wanted
    )
    hosts = any(is_users_own(system) or system.builds for system in base.systems)
    plain = not any(mention.builds for mention in reading.mentions)
    return not leaning and not (molecules and plain and in_a_file and hosts)
