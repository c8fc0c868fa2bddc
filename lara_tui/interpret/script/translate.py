"""From an outline to a resolved study, or to the questions that stand in the way."""

from dataclasses import dataclass
from pathlib import Path

from lara_tui.domain.errors import ScriptError
from lara_tui.domain.outline import Outline
from lara_tui.domain.question import Question, Unanswered
from lara_tui.domain.setting import Setting
from lara_tui.domain.study import Study
from lara_tui.interpret.script.steps import STATES, tidied, with_band_gaps
from lara_tui.interpret.script.write import write_script
from lara_tui.operations.registry import tasks
from lara_tui.study.method import unused_question
from lara_tui.study.resolve import resolve
from lara_tui.study.shown import shown_settings


@dataclass(frozen=True)
class Translation:
    outline: Outline | None
    """With its values checked and its open ranges filled. None if the script says more."""
    study: Study | None
    settings: tuple[Setting, ...]
    questions: tuple[Question, ...]


def to_study(outline: Outline, folder: Path | str) -> Translation:
    """A study past a limit is returned as it is: planning it says so."""
    steps: list[Outline] = []
    study, questions = None, []
    asked = list(with_band_gaps(outline.steps()))
    try:
        for step in asked:
            steps.append(tidied(step, steps[-1] if steps else None))
        study = write_script(steps, str(folder))
        resolved = resolve(study)
        questions = [question.replace(line=None) for question in resolved.questions]
    except Unanswered as unanswered:
        questions = [unanswered.question]
    except ScriptError as error:
        if error.about:
            setting = next(s.settings[error.about] for s in steps if error.about in s.settings)
            questions = [
                unused_question(error.about, setting.words, tasks()[steps[-1].recipe].title)
            ]
        elif error.code not in ("dry-run.too-many-calculations", "study.too-large"):
            questions = [Question(text=str(error))]
    else:
        if not questions:
            return Translation(chained(steps), study, shown_settings(resolved), ())
    whole = chained([*steps, *asked[len(steps) :]])
    return Translation(whole, None if questions else study, given_settings(whole), tuple(questions))


def chained(steps: list[Outline]) -> Outline:
    outline = steps[-1].replace(then=None)
    for step in reversed(steps[:-1]):
        outline = step.replace(then=outline)
    return outline


def given_settings(outline: Outline) -> tuple[Setting, ...]:
    """The table of settings while a question keeps the defaults from being known."""
    rows = []
    for number, step in enumerate(outline.steps(), 1):
        own = [Setting(name="task", value=step.recipe, origin="stated")]
        for system in step.systems:
            own.append(
                Setting(name="system", value=system.label, origin="stated", reason=system.source)
            )
            suffix = f" of {system.label}" if step.systems[1:] else ""
            states = filter(None, (getattr(system, name) for name in STATES))
            own += [state.replace(name=state.name + suffix) for state in states]
        own += [scan.as_setting() for scan in step.scans]
        prefix = f"step {number} " if number > 1 else ""
        rows += [row.replace(name=prefix + row.name) for row in (*own, *step.settings.values())]
    return tuple(rows)
