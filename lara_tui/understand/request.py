"""From a request in plain words to what LARA should do about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lara_tui.domain.chat import ChatModel, Embedder
from lara_tui.domain.event import Watch
from lara_tui.domain.machine import ResourceRequest
from lara_tui.domain.parameters import OVERRIDE_PREFIX, PARAMETERS
from lara_tui.domain.plan import Plan
from lara_tui.domain.setting import Setting
from lara_tui.domain.study import Question, Study
from lara_tui.domain.understanding import Action, Understanding
from lara_tui.recipes.complete import complete
from lara_tui.recipes.draft import is_given
from lara_tui.understand import intents
from lara_tui.understand.assemble import EMPTY, assemble
from lara_tui.understand.claims import check_claims
from lara_tui.understand.dialogue import Memory, dismissed, recall, spelt_out, unanswered
from lara_tui.understand.grammar import read
from lara_tui.understand.reading import Doubt, Reading
from lara_tui.understand.settings import check_exclusions
from lara_tui.understand.suggest import add_suggestions
from lara_tui.understand.systems import STATES
from lara_tui.understand.tokens import clean

LONGEST_REQUEST = 100_000
MOST_WORDS = 1_000


def understand(
    request: str,
    watch: Watch,
    *,
    folder: Path,
    previous: Plan | None = None,
    machines: Sequence[str] = (),
    model: ChatModel | None = None,
    embedder: Embedder | None = None,
) -> Understanding:
    """Amends `previous` and answers its questions, unless the request stands on its own."""
    watch.check()
    text = clean(request)
    if refusal := _too_long(text):
        return Understanding(actions=("decline",), message=refusal)
    turn = _Turn.of(text, previous, machines)
    if settled := _without_a_study(turn):
        return settled
    study = assemble(turn.reading, turn.base, folder, turn.slot)
    add_suggestions(turn.reading, watch, model, embedder)
    return _planned(turn, study)


def restate(study: Study, name: str, text: str) -> tuple[Study, tuple[Question, ...]]:
    """One row of the settings table, edited. On a question, the study comes back as it was."""
    steps = study.steps()
    place, label = 0, ""
    if name.startswith("step "):
        _, number, name = name.split(" ", 2)
        place = min(int(number), len(steps)) - 1
    if name.startswith(tuple(f"{state} of " for state in STATES)):
        name, label = name.split(" of ", 1)
    reading = read(clean(_as_request(name, text)), continuing=True)
    step = steps[place].replace(then=None)
    edited = assemble(reading, step, Path.cwd())
    questions = tuple(doubt.question() for doubt in reading.doubts)
    if not questions and not intents.changes_study(reading):
        questions = (Question(text=f"“{text}” is not a value of {name}.", about=name),)
    if label and name in edited.settings:
        state = {name: edited.settings[name]}
        systems = (s.replace(**state) if s.label == label else s for s in step.systems)
        edited = step.replace(systems=tuple(systems))
    for before in reversed(steps[:place]):
        edited = before.replace(
            then=edited.replace(then=steps[place].then) if before is steps[place - 1] else edited
        )
    edited = edited if place else edited.replace(then=steps[0].then)
    if not questions:
        edited, questions = complete(edited)
    return (study if questions else edited), questions


def _as_request(name: str, text: str) -> str:
    kind = PARAMETERS[name].kind if name in PARAMETERS else ""
    word = text.strip().lower()
    if not word or word == "default":
        return f"default {name}"
    if kind == "flag" or word == "none":
        wanted = word in ("true", "yes", "on", "1")
        known = wanted or word in ("false", "no", "off", "0", "none")
        return (
            f"{'' if wanted else 'without '}{name.replace('_', ' ')}" if known else f"{name} {text}"
        )
    if name.startswith(OVERRIDE_PREFIX):
        return f"{name} = {text}"
    if kind == "choices" or name in ("task", "system", "reaction", "unit", "length_unit"):
        return text.replace("_", " ") if name != "system" else text
    if name.startswith("fragment") and kind != "integer":
        return f"the {text} fragment" if text[0].isalpha() else f"atoms {text}"
    unit = (
        PARAMETERS[name].unit if kind in ("number", "numbers") and word[-1] in "0123456789]" else ""
    )
    return f"{name} {text.strip('[]')} {unit}"


def _too_long(text: str) -> str:
    words = sum(word[0].isalpha() and len(word) > 2 for word in text.split())
    if len(text) > LONGEST_REQUEST or words > MOST_WORDS:
        return (
            f"A request has at most {MOST_WORDS} words and {LONGEST_REQUEST} characters. "
            "Shorten it, and put long coordinates in a file."
        )
    return ""


@dataclass
class _Turn:
    reading: Reading
    previous: Plan | None
    """None when the request starts afresh."""
    base: Study
    pending: list[Doubt]
    """Earlier doubts that this request leaves open."""
    answering: bool
    slot: float | None

    @classmethod
    def of(cls, text: str, previous: Plan | None, machines: Sequence[str]) -> "_Turn":
        memory = recall(previous)
        asked = previous.questions if previous else ()
        base = (previous.study if previous else None) or memory.draft or EMPTY
        answer, doubts = dismissed(spelt_out(text, asked), memory.doubts)
        reading = read(answer, machines, continuing=previous is not None)
        if previous and _stands_alone(reading):
            return cls(read(text, machines), None, EMPTY, [], False, None)
        reading.before = {name: base.values(name) for name in PARAMETERS}
        pending = unanswered(doubts, reading)
        slots = [doubt.slot for doubt in doubts if doubt not in pending and doubt.slot is not None]
        settled = len(pending) < len(memory.doubts) or (bool(asked) and answer != text)
        return cls(reading, previous, base, pending, settled, slots[0] if slots else None)


def _stands_alone(reading: Reading) -> bool:
    tokens = intents.unread(reading)
    first = min((mention.start for mention in reading.mentions), default=0)
    leaning = any(
        token.senses.get("follow") == "again" and not token.background for token in tokens
    ) or any(token.senses.get("follow") == "add" and token.start < first for token in tokens)
    in_a_file = reading.has("claim", "extended") and all(m.kind == "name" for m in reading.mentions)
    return bool(reading.mentions and reading.wanted) and not leaning and not in_a_file


def _without_a_study(turn: _Turn) -> Understanding | None:
    """Requests that neither make nor change a study."""
    reading = turn.reading
    resources = _resources(turn)
    if (note := intents.note_text(reading)) is not None:
        return Understanding(actions=("note",), message=note)
    actions = () if turn.answering else intents.aside_actions(reading, answering=bool(turn.pending))
    if actions == ("docs",):
        return Understanding(actions=actions)
    if intents.is_command(reading):
        return Understanding(actions=("decline",), message=intents.NO_COMMANDS)
    if actions:
        return Understanding(actions=actions, resources=resources)
    if turn.answering or intents.changes_study(reading):
        return None
    waiting = bool(turn.previous and turn.previous.questions)
    run = intents.wants_run(reading, with_study=False)
    if intents.is_off_topic(reading) and not waiting and not (run and turn.previous):
        changing = turn.previous and any(
            reading.has(cue) for cue in ("follow", "change", "word:use")
        )
        if not (changing and reading.doubts):
            return Understanding(actions=("decline",), message=intents.OFF_TOPIC)
    if reading.doubts or waiting:
        return None
    if reading.has("resource", "longer") and resources.walltime_s is None:
        return Understanding(actions=("recover",))
    if run or resources != ResourceRequest() or reading.has("act", "size"):
        return Understanding(actions=("run" if run else "size",), resources=resources)
    return None


def _resources(turn: _Turn) -> ResourceRequest:
    stated = dict(turn.reading.resources)
    sizing = turn.previous.sizing if turn.previous else None
    before = sizing.resources.walltime_s if sizing else None
    if turn.reading.has("resource", "longer") and before:
        stated.setdefault("walltime_s", 2 * before)
    return ResourceRequest(**stated)


def _planned(turn: _Turn, study: Study) -> Understanding:
    reading = turn.reading
    script = bool(turn.previous and turn.previous.workflow and not turn.previous.study)
    whole = bool(study.recipe and study.systems)
    questions: tuple[Question, ...] = ()
    if whole:
        study, questions = complete(study)
        check_exclusions(reading, study)
        if not questions:
            check_claims(reading, study)
    doubts = list(dict.fromkeys((*turn.pending, *reading.doubts)))
    unwritten = [doubt for doubt in doubts if doubt.kind == "unwritten"]
    writing = (script or bool(unwritten)) and not any(d.kind == "impossible" for d in doubts)
    if writing:  # the model is given the whole request, so it is not asked to be reworded
        blocking = [doubt for doubt in doubts if doubt.kind == "needed" or doubt.slot is not None]
    else:
        blocking = doubts
    if any(doubt.about == "system" for doubt in blocking):
        questions = ()
    elif not whole and not script and not any(doubt.slot is not None for doubt in blocking):
        questions = (Question(text="Which molecule, crystal or structure file?", about="system"),)
    questions = (*(doubt.question() for doubt in blocking), *questions)
    actions: tuple[Action, ...] = ("write" if writing else "plan",)
    if intents.wants_run(reading, with_study=True):
        actions += ("run",)
    memory = Memory(
        fresh=turn.previous is None,
        draft=None if whole else study,
        doubts=tuple(doubts) if questions else (),
    )
    return Understanding(
        actions=actions,
        study=study if whole else None,
        stated=_stated(study),
        resources=_resources(turn),
        questions=questions,
        message=" ".join(doubt.text for doubt in unwritten) if writing else "",
        notes=tuple(dict.fromkeys(reading.notes)),
        memory=memory.model_dump(mode="json"),
    )


def _stated(study: Study) -> tuple[Setting, ...]:
    states = [
        getattr(s, name) for s in study.systems[:1] for name in STATES if not study.systems[1:]
    ]
    return tuple(setting for setting in (*study.settings.values(), *states) if is_given(setting))
