"""The infrared intensities of a molecule's vibrations, and its spectrum."""

from __future__ import annotations

import numpy as np

from lara_tui.domain.parameters import Parameter
from lara_tui.operations.call import Call
from lara_tui.operations.compute.vibrations import (
    DISPLACEMENT,
    displaced_forces,
    displaced_runs,
    hessian_of,
    in_every_run,
    is_correctable,
    is_free,
    lacks_displacements,
    normal_modes,
    prepare_vibrations,
    relaxed_modes,
    tight_scf,
)
from lara_tui.operations.operation import Curve, operation
from lara_tui.runtime.method import Method
from lara_tui.runtime.quantity import Quantity, together
from lara_tui.runtime.system import System

KM_PER_MOLE = 974.88  # for a dipole derivative of 1 e / sqrt(Da)


def _prepare(call: Call) -> None:
    if call.system.charge or not is_free(call.system):
        raise call.ask(
            f"LARA has IR intensities for free, neutral molecules, and {call.system.label} is not "
            "one. Do you want the frequencies alone?",
            "frequencies",
            about="task",
        )
    prepare_vibrations(call)


@operation(
    title="IR intensities",
    example='report(ir_intensities(molecule("water")))',
    results={"IR intensities": ["km/mol"], "frequencies": ["cm-1"]},
    arguments=[DISPLACEMENT],
    words="""ir intensity, infrared intensity, ir band strength, infrared band strength, ir
    activity, ir active, infrared active, ir intens, stick spectrum""",
    curves=[Curve("IR intensities", "frequencies", "IR intensities", sticks=True)],
    requests=(
        "IR intensities of water",
        "What are the infrared intensities of CO2?",
        "Optimise ammonia and give its infrared band strengths",
    ),
    prepare=_prepare,
    method_defaults=tight_scf,
    lacks=lacks_displacements,
)
def ir_intensities(
    system: System,
    method: Method,
    relax: bool = True,
    displacement: float = 0.02,
    *,
    masses: dict[str, float],
) -> Quantity:
    """The strength of each harmonic mode, from the dipole's derivatives, with its frequency."""
    system, modes = relaxed_modes(system, method, relax, displacement, masses)
    forces, ripple = displaced_forces(system, method, displacement, masses)
    if is_correctable(system, forces, ripple):
        forces = forces - ripple
    _, motions = normal_modes(system, hessian_of(forces, displacement), masses)
    logged = [log.dipole for log, _ in displaced_runs(system, method, displacement)]
    dipoles, _ = in_every_run(system, method, logged)
    slopes = motions @ (dipoles[::2] - dipoles[1::2]) / (2 * displacement)
    strengths = (KM_PER_MOLE * (slopes**2).sum(axis=1)).tolist()
    beside = [Quantity("frequencies", modes.tolist(), "cm-1")]
    return Quantity("IR intensities", strengths, "km/mol", beside)


def _prepare_spectrum(call: Call) -> None:
    call.default("line_width", 30.0, "About that of a measured band; it only shapes the plot.")
    _prepare(call)


@operation(
    title="IR spectrum",
    example='report(ir_spectrum(molecule("water"), line_width=20))',
    results={
        "IR spectrum": ["km/mol/cm-1"],
        "wavenumbers": ["cm-1"],
        "IR intensities": ["km/mol"],
        "frequencies": ["cm-1"],
    },
    arguments=[
        DISPLACEMENT,
        Parameter(
            "line_width",
            "number",
            "full width of a band at half its height",
            "cm-1",
            (2, 500),
            words="line width, linewidth, fwhm, full width at half maximum, band width, peak width",
        ),
    ],
    words="""ir spectrum, ir spectra, infrared spectrum, infrared spectra, ftir spectrum, ftir, ir
    absorption, infrared absorption, ir absorption spectrum, infrared absorption spectrum, ir
    spectroscopy, infrared spectroscopy""",
    requests=(
        "Infrared spectrum of formaldehyde",
        "Compute the IR spectrum of methanol with B3LYP",
        "Compare the IR spectra of H2O and D2O",
    ),
    curves=[Curve("IR spectrum", "wavenumbers", "IR spectrum")],
    prepare=_prepare_spectrum,
    method_defaults=tight_scf,
    lacks=lacks_displacements,
)
def ir_spectrum(
    system: System,
    method: Method,
    relax: bool = True,
    displacement: float = 0.02,
    line_width: float = 30.0,
    *,
    masses: dict[str, float],
) -> Quantity:
    """Absorption against wavenumber: a Lorentzian for each real mode, its area the intensity."""
    lines = ir_intensities(system, method, relax, displacement, masses=masses)
    strengths, modes = np.array(lines.value, float), np.array(lines.others[0].value, float)
    grid = np.arange(0, max(4000, modes.max() + 10 * line_width), line_width / 6)
    half = line_width / 2
    bands = half / np.pi / ((grid[:, None] - modes) ** 2 + half**2)
    spectrum = Quantity("IR spectrum", (bands @ (strengths * (modes > 0))).tolist(), "km/mol/cm-1")
    return together([spectrum, Quantity("wavenumbers", grid.tolist(), "cm-1"), lines])
