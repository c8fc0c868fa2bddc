"""Inputs that BigDFT 1.9.6 accepts, and on which it fails or writes nothing after the dry run."""

from collections.abc import Iterator

from lara_tui.bigdft.input import BigDFTInput
from lara_tui.bigdft.memory_shape import support_radius
from lara_tui.domain.finding import Finding
from lara_tui.domain.units import BOHR_IN_ANGSTROM
from lara_tui.validate.physics.run import Run
from lara_tui.validate.physics.survey import Survey

_GAUSSIAN_ANALYSIS = 10
_CELL_DYNAMICS = 13
_MARGIN_POINTS = 27.5
"""Of the grid, around a support function. Measured with water, at spacings of 0.4 to 0.5 bohr."""
_OFF = ("none", "no", "false", "0")


def check_crashes(run: Run, _: Survey) -> Iterator[Finding]:
    for code, message, fix in (*_crashes(run.input), *_of_a_small_cell(run)):
        yield run.finding(f"crash.{code}", "error", message, fix)


def _of_a_small_cell(run: Run) -> Iterator[tuple[str, str, str]]:
    log = run.calculation.probe.log if run.calculation.probe else {}
    edges = [edge for edge in run.structure.cell or () if edge]
    if not (edges and run.input.linear_scaling and "Box Grid spacings" in log):
        return
    radius = max(support_radius(log, symbol, "rloc") for symbol in run.atoms)
    needed = (2 * radius + _MARGIN_POINTS * max(log["Box Grid spacings"])) * BOHR_IN_ANGSTROM
    if min(edges) < needed:
        yield (
            "linear-cell",
            f"By linear scaling, BigDFT 1.9.6 stops in a cell of {min(edges):.1f} Å: its support "
            f"functions need {needed:.1f} Å on this grid.",
            "Repeat or enlarge the cell, or use a smaller hgrid.",
        )


def _crashes(input: BigDFTInput) -> Iterator[tuple[str, str, str]]:
    def word(path: str) -> str:
        return str(input.get(path)).lower()

    if input.number("dft.inputpsiid") == _GAUSSIAN_ANALYSIS:
        yield (
            "pdos",
            "With inputpsiid 10, which calculate_pdos() sets, BigDFT 1.9.6 crashes after the SCF.",
            "For atomic charges, use linear scaling: inp.load('linear'), with lin_general's "
            "charge_multipoles at 11. For the total density of states, call log.get_dos().",
        )
    if word("tddft.tddft_approach") not in _OFF:
        has_states = input.number("dft.norbv") != 0
        yield (
            "tddft",
            "TDDFT crashes BigDFT 1.9.6 after the SCF."
            if has_states
            else "TDDFT does nothing without virtual states, and crashes BigDFT 1.9.6 with them.",
            "Take the lowest triplet's energy from a run with nspin 2 and mpol 2, or orbital gaps "
            "from inp.extract_virtual_states(n, davidson=True).",
        )
    if input.linear_scaling and input.solvent != "none":
        yield (
            "linear-solvent",
            "By linear scaling in a solvent, BigDFT 1.9.6 gives water an energy 30 Ha too low.",
            "Leave out the solvent, or linear scaling.",
        )
    if word("kpt.bands") not in _OFF:
        yield (
            "bands",
            "With kpt's bands, BigDFT 1.9.6 stops after the SCF and writes no energy.",
            "With kpt's method 'manual', list the mesh and then the path in kpt, and give the "
            "path's points a wkpt of 0. log.evals then has every point.",
        )
    orbitals = word("output.orbitals")
    unwritten = orbitals in _OFF and word("dft.output_wf") in _OFF
    if orbitals == "cube" or (input.number("dft.nplot") > 0 and unwritten):
        cause = "the orbitals' format 'cube'" if orbitals == "cube" else "nplot alone"
        yield (
            "orbital-cubes",
            f"With {cause}, BigDFT 1.9.6 ends well and writes no cube file.",
            "Call inp.write_orbitals_on_disk('text_with_cube').",
        )
    if word("geopt.method") == "neb":
        yield (
            "neb",
            "With the method NEB, BigDFT 1.9.6 stops with an error after the first SCF.",
            "Use ase.mep.NEB, with a BigASECalculator for each image.",
        )
    if word("geopt.method") == "ab6md" and input.number("geopt.ionmov") == _CELL_DYNAMICS:
        yield (
            "cell-relaxation",
            "BigDFT 1.9.6 cannot move the cell: with ionmov 13 it stops with an error.",
            "Ask for relax_cell, or compute the energy for several cells and fit it.",
        )
