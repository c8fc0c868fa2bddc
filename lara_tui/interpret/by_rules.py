"""What the rules make of one turn."""

from pathlib import Path

from lara_tui.domain.machine import ResourceRequest
from lara_tui.domain.outline import Outline
from lara_tui.domain.question import Question
from lara_tui.domain.setting import Setting
from lara_tui.domain.understanding import Action, Understanding
from lara_tui.interpret.dialogue import Memory, only_number
from lara_tui.interpret.outline.assemble import assemble
from lara_tui.interpret.outline.claims import check_claims, solvent_questions
from lara_tui.interpret.outline.loaded import answered, with_sets
from lara_tui.interpret.outline.settings import check_exclusions
from lara_tui.interpret.rules import intents
from lara_tui.interpret.rules.building.systems import check_builds
from lara_tui.interpret.rules.parts import ask_about_unnamed_parts
from lara_tui.interpret.script.edits import amended
from lara_tui.interpret.script.steps import STATES
from lara_tui.interpret.script.translate import Translation, to_study
from lara_tui.interpret.turn import Turn

_OF_THE_SYSTEM = ("claim", "elements", "atom_count", "last_atoms", "fixed_unit")


def by_rules(turn: Turn) -> Understanding:
    """The study that the turn's reading makes, with a question for each doubt."""
    reading, folder = turn.reading, turn.folder
    study = assemble(reading, answered(reading, turn.base, folder), folder, turn.slot)
    return _planned(turn, with_sets(reading, study, folder), folder)


def without_a_study(turn: Turn) -> Understanding | None:
    """Requests that neither make nor change a study."""
    reading = turn.reading
    resources = resources_of(turn)
    notes = (intents.UNCHANGED,) if turn.previous and reading.facts else ()
    if (note := intents.note_text(reading)) is not None:
        return Understanding(actions=("note",), message=note, notes=notes)
    actions = () if turn.answering else intents.aside_actions(reading)
    if actions == ("docs",):
        return Understanding(actions=actions)
    if intents.is_command(reading):
        return Understanding(actions=("decline",), message=intents.NO_COMMANDS)
    if intents.names_a_script(reading) and not actions:
        return Understanding(actions=("decline",), message=intents.A_SCRIPT)
    if actions:
        return Understanding(actions=actions, resources=resources)
    if unclear := intents.other_study(reading, turn.base):
        return Understanding(actions=("decline",), message=unclear)
    if (
        turn.answering
        or turn.pending
        or intents.changes_study(reading)
        or (turn.previous and turn.previous.questions)
    ):
        return None
    run = intents.wants_run(reading, with_study=False)
    if intents.is_off_topic(reading) and not (run and turn.previous):
        return Understanding(actions=("decline",), message=intents.refusal(reading))
    if run and (later := intents.postponed(reading)):
        return Understanding(actions=("decline",), message=later)
    if reading.doubts:
        return None
    if reading.has("resource", "longer") and resources.walltime_s is None:
        return Understanding(actions=("recover",))
    if run or resources != ResourceRequest() or reading.has("act", "size"):
        return Understanding(actions=("run" if run else "size",), resources=resources)
    return None


def resources_of(turn: Turn) -> ResourceRequest:
    stated = dict(turn.reading.resources)
    sizing = turn.previous.sizing if turn.previous else None
    before = sizing.resources.walltime_s if sizing else None
    if turn.reading.has("resource", "longer") and before:
        stated.setdefault("walltime_s", 2 * before)
    return ResourceRequest(**stated)


def _planned(turn: Turn, study: Outline, folder: Path) -> Understanding:
    reading = turn.reading
    whole = bool(study.recipe and study.systems)
    asked: tuple[Question, ...] = ()
    found = Translation(None, None, (), ())
    if whole:
        found = (
            amended(turn.scripted, turn.base, study) if turn.scripted else to_study(study, folder)
        )
        study = found.outline or study
        asked = found.questions + solvent_questions(study)
        check_exclusions(reading, found.settings)
        check_claims(reading, study)
        if not (turn.scripted and found.questions):
            check_builds(reading, turn.base, study)
        ask_about_unnamed_parts(reading, study)
    elif not turn.about_a_script:
        asked = (Question(text="Which molecule, crystal or structure file?", about="system"),)
    doubts = list(dict.fromkeys((*turn.pending, *reading.doubts)))
    kinds = {doubt.kind for doubt in doubts if doubt.about != "unit"}  # code can give any unit
    writing = (turn.about_a_script or "unwritten" in kinds) and "impossible" not in kinds
    # A model that writes the code is given the request whole, so it need not be reworded.
    blocking = [d for d in doubts if not writing or d.kind == "needed" or d.slot is not None]
    if any(doubt.about == "system" for doubt in blocking):
        asked = ()
    idle = not (doubts or asked or turn.answering or reading.resources or reading.facts)
    if idle and turn.previous and found.study == turn.previous.study:
        reading.notes.append(intents.UNCHANGED)
    run = intents.wants_run(reading, with_study=True)
    if run and (later := intents.postponed(reading)):
        run = False
        reading.notes.append(later)
    reading.notes += intents.unanswered_questions(reading)
    memory = Memory(
        fresh=turn.previous is None,
        draft=None if whole else study,
        hints=() if whole else tuple(hint for hint in reading.hints if hint.name in _OF_THE_SYSTEM),
        doubts=tuple(doubts),
        just_set=only_number(reading, study),
    )
    action: Action = "write" if writing else "plan"
    return Understanding(
        actions=(action, "run") if run else (action,),
        outline=found.outline,
        study=found.study,
        settings=found.settings,
        stated=_stated(study),
        resources=resources_of(turn),
        questions=(*(doubt.question() for doubt in blocking), *asked),
        message=" ".join(d.text for d in doubts if writing and d.kind == "unwritten"),
        notes=tuple(dict.fromkeys(reading.notes)),
        memory=memory.model_dump(mode="json"),
    )


def _stated(study: Outline) -> tuple[Setting, ...]:
    states = [
        getattr(s, name) for s in study.systems[:1] for name in STATES if not study.systems[1:]
    ]
    return tuple(
        setting for setting in (*study.settings.values(), *states) if setting and setting.is_given
    )
