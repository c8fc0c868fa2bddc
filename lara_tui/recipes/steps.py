"""What one step of a study hands to the next."""

from lara_tui.domain.study import Study
from lara_tui.recipes.case import STATES
from lara_tui.recipes.draft import Draft
from lara_tui.recipes.recipe import Recipe
from lara_tui.recipes.scans import adaptive_scans, walk_order

_INHERITED = ("functional", "hgrid", "crmult", "frmult", "pseudopotential", "dispersion", "solvent")
_OF_THE_SAME_SYSTEMS = ("kpoints", "smearing", "boundary", "cell", "linear_scaling")
_CONVERGED_BEFORE = "At most this: the value at which the step before stops."
_AS_BEFORE = "As in the step before."


def _same_systems(first: Study, second: Study) -> bool:
    return {s.structure for s in second.systems} <= {s.structure for s in first.systems}


def hands_on_geometry(before: Study, after: Study) -> bool:
    """The later step starts from the one geometry to which the earlier relaxed each system."""
    shared = {s.structure for s in before.systems} & {s.structure for s in after.systems}
    return bool(before.value("relax") and not before.scans and shared)


def carried(study: Study) -> list[str]:
    """The parameters that take the value at which the step before converged."""
    return [name for name, s in study.settings.items() if s.reason == _CONVERGED_BEFORE]


def inherit(draft: Draft, recipe: Recipe, before: Study | None) -> None:
    if before is None:
        return
    same = _same_systems(before, draft.study)
    names = [*_INHERITED, *(_OF_THE_SAME_SYSTEMS if same else ())]
    for name in names:
        setting = before.settings.get(name)
        if setting and (setting.origin == "stated" or setting.reason == _AS_BEFORE):
            draft.derive(name, setting.value, _AS_BEFORE)
    adaptive = adaptive_scans(before)
    if len(before.systems) == 1 and len(adaptive) == len(before.scans):
        for scan in adaptive:
            if scan.parameter != "kpoints":
                draft.derive(scan.parameter, walk_order(scan)[-1], _CONVERGED_BEFORE)
            elif same:
                draft.derive("kpoints", walk_order(scan)[-1], "The finest of the step before.")
    if before.value("relax") and same:
        if hands_on_geometry(before, draft.study):
            if len(draft.study.systems) == 1 and not recipe.joint:
                draft.derive("relax", recipe.name == "optimisation", "The step before relaxes it.")
        else:
            draft.derive("relax", True, "The step before gives several geometries.")
    if same and len(before.systems) == len(draft.study.systems) == 1:
        _inherit_state(draft, before)


def _inherit_state(draft: Draft, before: Study) -> None:
    old, new = before.systems[0], draft.study.systems[0]
    if not any(getattr(new, name) or draft.has(name) for name in STATES):
        draft.set_systems([new.replace(charge=old.charge, multiplicity=old.multiplicity)])
