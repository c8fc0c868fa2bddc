"""Boundary conditions, and what depends on them: k-points and charge."""

from collections.abc import Iterator

from lara_tui.domain.finding import Finding
from lara_tui.domain.text import listed
from lara_tui.structures.geometry import VACUUM
from lara_tui.validate.physics.run import ISOLATING_VACUUM, Run
from lara_tui.validate.physics.survey import Survey

_BOUNDARIES = ("", "z", "xz", "xyz")


def check_cell(run: Run, survey: Survey) -> Iterator[Finding]:
    periodic = "".join(axis for axis, size in zip("xyz", run.structure.cell, strict=True) if size)
    if periodic not in _BOUNDARIES:
        yield run.finding(
            "cell.vacuum-axis",
            "error",
            f"The cell is periodic along {listed(periodic)}, but BigDFT needs a slab's "
            "vacuum along y, and a wire along z.",
            "Rotate the atoms, the cell and the k-point mesh: a slab's cell is [a, inf, c].",
        )
        return
    yield from _kpoints(run, survey)
    if periodic and abs(run.charge) > 0:
        stated = survey.stated("charge", "dft.qcharge")
        yield run.finding(
            "cell.charged",
            "note" if stated else "warning" if periodic == "xyz" else "error",
            f"A charge of {run.charge:+g} in a periodic cell interacts with its images, so the "
            "energy depends on the cell's size, and BigDFT does not correct for it.",
            "Use free boundaries for an ion; for a defect, extrapolate over cell sizes.",
        )


def _kpoints(run: Run, survey: Survey) -> Iterator[Finding]:
    mesh, method = run.asked_mesh, str(run.input.get("kpt.method")).lower()
    text = "x".join(f"{points:g}" for points in mesh)
    if run.structure.boundary == "free":
        # A molecule may share its input with the solid that it is set against.
        alone = all(other.structure.boundary == "free" for other in survey.runs.values())
        if alone and (max(mesh) > 1 or run.input.get("kpt.kptrlen")):
            yield run.finding(
                "kpoints.no-cell",
                "error",
                f"K-points are asked for, but {run.formula} has no cell, so BigDFT ignores them "
                "and computes an isolated cluster.",
                "For a solid, give the cell; for a molecule, remove the k-points.",
            )
        return
    if method == "mpgrid" and run.input.given("kpt.ngkpt") is None:
        fix = "Call inp.set_kpt_mesh('mpgrid', ngkpt=[4, 4, 4])."
        message = "The k-point method is mpgrid, but with no ngkpt only Γ is sampled."
        yield run.finding("kpoints.no-mesh", "warning", message, fix)
    axes = list(zip("xyz", mesh, run.vacuum, strict=True))
    wasted = [axis for axis, points, vacuum in axes if points > 1 and vacuum > VACUUM]
    missed = [axis for axis, points, vacuum in axes if points == 1 and vacuum < ISOLATING_VACUUM]
    if wasted and missed:
        swap = {wasted[0]: missed[-1], missed[-1]: wasted[0]}
        right = [round(mesh["xyz".index(swap.get(axis, axis))]) for axis in "xyz"]
        yield run.finding(
            "kpoints.vacuum-axis",
            "error",
            f"The {text} mesh samples {wasted[0]}, which is the vacuum, and not {missed[-1]}.",
            f"Use {right}.",
        )
