"""An optimisation that ran out of steps."""

from dataclasses import replace
from pathlib import Path

from lara_tui.domain.errors import LaraError
from lara_tui.domain.study import Study
from lara_tui.results.handlers.caps import raise_cap
from lara_tui.results.proposal import Failure, Proposal
from lara_tui.structures.files import read_structure

_AT_LEAST = 50


def more_steps(failure: Failure) -> Proposal | None:
    old = int(failure.trace.parameter("geopt", "ncount_cluster_x"))
    keys = {"ncount_cluster_x", "nsteps"}
    proposal = raise_cap(failure, "max_steps", keys, old, max(_AT_LEAST, 3 * old))
    if proposal and proposal.study and (moved := _from_last_geometry(failure, proposal.study)):
        return replace(proposal, study=moved, change=f"{proposal.change} Start where it stopped.")
    return proposal


def _from_last_geometry(failure: Failure, study: Study) -> Study | None:
    """Only where that one optimisation is the whole study, so nothing else starts from it."""
    if not failure.recipe_study or len(failure.plan.calculations) != 1 or study.then:
        return None
    run, (system,) = failure.attempt.runs[-1], study.systems
    checked = failure.plan.calculations[0].structure
    final = Path(failure.attempt.folder, run.log).with_name(f"final_{run.name}.yaml")
    try:
        last = read_structure(final)
    except LaraError:
        return None
    reshaped = {"distance", "strain", "lattice_constant", "cell"} & study.settings.keys()
    if reshaped - {"distance"} or not checked or last.symbols != checked.symbols:
        return None
    moved = system.replace(
        structure=system.structure.replace(positions=last.positions),
        source=f"the last geometry of study {failure.plan.id}",
    )
    # A stated distance was the starting point, and would undo the steps taken.
    kept = {name: s for name, s in study.settings.items() if name != "distance"}
    return study.replace(systems=(moved,), settings=kept)
