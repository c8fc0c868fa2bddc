"""The systems of an outline that come from files: their states, answers and sets."""

from pathlib import Path
from typing import Any

from lara_tui.bigdft.input import BigDFTInput
from lara_tui.domain.errors import LaraError
from lara_tui.domain.outline import Loading, Outline, System
from lara_tui.domain.question import Question
from lara_tui.interpret.outline.files import file_loading, loading_of
from lara_tui.interpret.outline.settings import setting_of
from lara_tui.interpret.rules.files import ANSWER, EVERY
from lara_tui.interpret.rules.reading import Doubt, Reading
from lara_tui.interpret.script.steps import STATES
from lara_tui.interpret.script.translate import chained
from lara_tui.study.state import from_file, open_question

_MOST_NOTES = 5


def system_of(loading: Loading, part: Reading) -> System:
    named = max(loading.readable, key=lambda each: len(each.structure.symbols))
    system = System(
        label=named.label, structure=named.structure, source=named.source, loading=loading
    )
    notes = dict.fromkeys(note for each in loading.readable for note in each.structure.notes)
    part.notes += [note for note in list(notes)[:_MOST_NOTES] if note not in part.notes]
    if more := len(list(notes)[_MOST_NOTES:]):
        part.notes.append(f"Its structures have {more} more such notes.")
    if loading.operation == "structures":
        label = ", ".join(loading.subject)
        if not (part.hinted(ANSWER) or loading.subject[1:] or "*" in label):
            part.notes.append(
                f"{label} holds {len(loading.members)} structures, and each is taken. "
                "For one of them, say “the last frame” or “frame 1”."
            )
        return system.replace(label=label, source=f"the files {label}")
    own = {name: value for name in STATES if (value := getattr(named, name))}
    return system.replace(**{name: from_file(named, name, own[name]) for name in own})


def answered(reading: Reading, base: Outline, folder: Path) -> Outline:
    """With the answers that a follow-up gives put to the files that asked."""
    if reading.mentions:
        return base
    systems = [system for step in base.steps() for system in step.systems]
    changed: dict[int, System] = {}
    asking = next((system for system in systems if _question(system)), None)
    charges = [fact for fact in reading.stated("charge") if not fact.scan]
    if asking and len(charges) == 1 and getattr(_question(asking), "about", "") == "charge":
        reading.facts.remove(charges[0])  # so that the other systems keep their own
        charge = setting_of(charges[0]).replace(reason="The file left it open.")
        charged = (system for system in systems if system.loading == asking.loading)
        changed = {id(s): s.replace(charge=charge) for s in charged}
    for hint in reading.hinted(ANSWER):
        concerned = [system for system in systems if _takes(system, hint.value[0])]
        if asking in concerned and hint.value[0] != "frame":
            concerned = [system for system in concerned if system.loading == asking.loading]
        if not concerned:
            text = f"“{hint.words}” is about a file, and no file of this study leaves that open."
            reading.doubts.append(Doubt(text=text, quote=hint.words, about="system"))
        for system in concerned:
            try:
                latest = changed.get(id(system), system)
                changed[id(system)] = _read_again(reading, latest, dict([hint.value]), folder)
            except LaraError as error:
                reading.doubts.append(Doubt(text=str(error), about=ANSWER))
    steps = [
        step.replace(systems=tuple(changed.get(id(system), system) for system in step.systems))
        for step in base.steps()
    ]
    return chained(steps) if changed else base


def _question(system: System) -> Question | None:
    spin = system.multiplicity.value if system.multiplicity else None
    members = system.loading.readable if system.loading else []
    asked = [open_question(each, system.charge, spin) for each in members]
    return asked[0] if asked and all(asked) else None


def _takes(system: System, name: str) -> bool:
    if not (loading := system.loading):
        return False
    asks = any(q.about == name for each in loading.readable for q in each.questions)
    is_one_of_many = name == "frame" and len(loading.members) > 1 and len(loading.subject) == 1
    return asks or is_one_of_many or name in loading.answers


def _read_again(reading: Reading, system: System, answer: dict[str, Any], folder: Path) -> System:
    assert system.loading
    subject, answers = system.loading.subject, system.loading.answers | answer
    if system.loading.operation == "coordinates":
        loading = loading_of("coordinates", subject, answers, folder)
    else:
        loading = file_loading([subject] if isinstance(subject, str) else subject, answers, folder)
    stated = {n: s for n in STATES if (s := getattr(system, n)) and s.origin != "file"}
    kept = {"coefficient": system.coefficient, "fragment": system.fragment}
    return system_of(loading, reading).replace(**stated, **kept)


def with_sets(reading: Reading, study: Outline, folder: Path) -> Outline:
    """Files beside a set join it. What cannot hold for every member is asked about."""
    steps = [_with_own_task(reading, _one_set(reading, step, folder)) for step in study.steps()]
    systems = [system for step in steps for system in step.systems]
    for hint in reading.hinted(ANSWER) if reading.mentions else ():
        loadings = [system.loading for system in systems if system.loading]
        means_parts = hint.value[1] == EVERY and "molecule" in hint.words.lower()
        if systems and not any(each.members[means_parts:] for each in loadings):
            why = "needs a file of several structures" if loadings else "is about a file"
            text = f"“{hint.words}” {why}, and {systems[0].label} is not one."
            reading.doubts.append(Doubt(text=text, quote=hint.words, about="system"))
    for system in filter(_is_mixed, systems):
        if system.fragment or reading.hinted("elements") or reading.hinted("last_atoms"):
            text = (
                f"The members of {system.label} have different atoms, so LARA cannot pick the "
                "same ones in each. Ask about the whole of each, or give a file of one kind."
            )
            reading.doubts.append(Doubt(text=text, about="system", kind="needed"))
    return chained(steps)


def _is_mixed(system: System) -> bool:
    members = system.loading.readable if system.loading else []
    return len({each.structure.symbols for each in members}) > 1


def _one_set(reading: Reading, step: Outline, folder: Path) -> Outline:
    loadings = [system.loading for system in step.systems]
    sets = [each for each in loadings if each and each.operation == "structures"]
    if not (sets and loadings[1:]) or step.recipe == "reaction":
        return step
    patterns = []
    for system in step.systems:
        own = system.loading
        stated = any(s and s.origin != "file" for s in (system.charge, system.multiplicity))
        if not own or stated or "structure" not in own.operation or own.answers != sets[0].answers:
            text = (
                f"A set can be joined by other files as they stand, but not by {system.label} as "
                "it is asked for here. Which of them should this study compute?"
            )
            options = tuple(each.label for each in step.systems)
            reading.doubts.append(Doubt(text=text, options=options, about="system", kind="needed"))
            return step
        patterns += [own.subject] if isinstance(own.subject, str) else own.subject
    whole = file_loading(patterns, sets[0].answers, folder)
    return step.replace(systems=(system_of(whole, reading),))


def _with_own_task(reading: Reading, step: Outline) -> Outline:
    """An input file that relaxes its atoms does so here too, unless another task is asked for."""
    members = [each for s in step.systems if s.loading for each in s.loading.readable]
    is_unasked = reading.mentions and not reading.wanted and step.recipe == "single_point"
    if is_unasked and members and all(BigDFTInput(each.input).relax for each in members):
        return step.replace(recipe="optimisation")
    return step
