"""Turns that only steer the conversation: a pick among readings, "both", "undo", "never mind"."""

from lara_tui.domain.plan import Plan
from lara_tui.domain.study import Study
from lara_tui.domain.understanding import Understanding
from lara_tui.interpret.dialogue import BOTH, Memory, is_only, recall, spelt_out
from lara_tui.interpret.script.steps import curve_of
from lara_tui.interpret.script.translate import chained, to_study
from lara_tui.interpret.words.tokens import clean
from lara_tui.operations.settings import SETTINGS
from lara_tui.study.compare import given_names
from lara_tui.study.resolve import resolve

_UNDO = (
    r"(?:undo|revert|roll ?back|go back|scratch|scrap|take back|never ?mind|forget)"
    r"(?: (?:about )?(?:it|that|this"
    r"|(?:the|that|my) (?:last |previous )?(?:change|step|one|question)))?"
    r"|go back to (?:the (?:previous|last|earlier) (?:one|version|study)|how it was|before)"
    r"|cancel (?:the|that|my) (?:last |previous )?change"  # a bare "cancel" may be of a job
    r"|(?:go )?(?:one|a) step back|(?:go )?back (?:one|a) step"
    r"|(?:put|change|set|switch) it back(?: (?:to )?(?:how|as|the way) it was)?"
)
_MINIMUM = (
    r"(?:\W|\b(?:so|and|now|where|what|s|is|does|can|could|you|find|locate|tell|give|get|me|it|a|"
    r"the|that|this|its)\b)*(?:minimum|bottom(?: out)?|lowest point)"
    r"(?: (?:of|on|in|along) (?:it|that|(?:the|that|this) (?:curve|scan|well)))?(?: is| lies?)?"
)
_YES = r"yes|yep|yeah|y|sure|correct|right|exactly|that one|that's (?:it|right)|go ahead|ok|okay"


def replied(text: str, previous: Plan | None) -> Understanding | None:
    if is_only(_UNDO, text):
        return Understanding(actions=("undo",))
    if not previous:
        return None
    if not previous.questions:
        return _already_found(text, previous)
    readings = recall(previous).readings
    options = previous.questions[0].options
    if is_only(_YES, text) and options and options[0] in readings:
        text = options[0]
    if is_only(BOTH, text) and readings.keys() >= {*options[:2]} and options[1:]:
        return _together(list(readings.values())[: 3 if "all" in text.lower() else 2], previous)
    typed = next((reading for option, reading in readings.items() if clean(option) == text), None)
    picked = typed or readings.get(spelt_out(text, previous.questions))
    return picked and _as_an_answer(picked)


def _already_found(text: str, previous: Plan) -> Understanding | None:
    """ "Where is the minimum?" after a scan, which reports that unasked."""
    outline = previous.outline
    if not (outline and is_only(_MINIMUM, text) and curve_of(outline.steps()[-1])):
        return None
    return Understanding(
        actions=("plan",),
        outline=outline,
        study=previous.study,
        settings=previous.settings,
        notes=("The study is unchanged: its results give the minimum of the scan.",),
        memory=Memory(fresh=False).model_dump(mode="json"),
    )


def _as_an_answer(picked: Understanding) -> Understanding:
    memory = Memory.model_validate(picked.memory).replace(fresh=False)
    return picked.replace(by_model=False, memory=memory.model_dump(mode="json"))


def _then_defaults(study: Study) -> str:
    """The script, and a line that keeps its method from what follows."""
    names = sorted(given_names(resolve(study)) & SETTINGS.keys())
    return f"{study.script}method({', '.join(f'{name}=None' for name in names)})\n"


def _together(readings: list[Understanding], previous: Plan) -> Understanding:
    """One script after the other. Each names its own method."""
    outlines = [each.outline for each in readings]
    studies = [each.study for each in readings if each.study]
    if all(outlines):
        steps = [step for outline in outlines if outline for step in outline.steps()]
        found = to_study(chained(steps), previous.folder)
        if not found.questions:
            return _as_an_answer(readings[0].replace(**vars(found)))
    study = studies[0].replace(
        script="".join(map(_then_defaults, studies[:-1])) + studies[-1].script,
        origin="model" if any(each.origin == "model" for each in studies) else "derived",
        origins=tuple(origin for each in studies for origin in each.origins),
        structures={key: found for each in studies for key, found in each.structures.items()},
    )
    return _as_an_answer(readings[0].replace(outline=None, study=study, settings=()))
