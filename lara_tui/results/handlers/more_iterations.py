"""An SCF that was still falling when it was stopped."""

from lara_tui.results.handlers.caps import raise_cap
from lara_tui.results.proposal import Failure, Proposal

_AT_LEAST = 50


def more_iterations(failure: Failure) -> Proposal | None:
    mixing = bool(failure.trace.steps[-1].residues)
    section, key = ("mix", "itrpmax") if mixing else ("dft", "itermax")
    old = int(failure.trace.parameter(section, key, _AT_LEAST))
    study = failure.plan.study
    override = f"input.{section}.{key}"
    setting = override if study and override in study.settings else "itermax"
    return raise_cap(failure, setting, {key, "nit"}, old, max(_AT_LEAST, 3 * old))
