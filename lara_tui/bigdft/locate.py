"""Where the `bigdft` executable is."""

import os
import shutil
import sys
from pathlib import Path

from lara_tui import paths
from lara_tui.domain.errors import LaraError

QUICK_START = {"OMPI_MCA_pml": "ob1", "OMPI_MCA_btl": "self,sm"}
"""On one computer, Open MPI need not spend a second looking for networks."""
BRIEF_SPIN = {"OMP_WAIT_POLICY": "passive", "KMP_BLOCKTIME": "1"}
"""Threads that spin long hold each other up on a busy computer, and those that sleep at once
are slow to wake on an idle one. LLVM's and Intel's OpenMP take the millisecond between."""


def bigdft_executable() -> Path:
    if root := os.environ.get("BIGDFT_ROOT"):
        if found := shutil.which("bigdft", path=root):
            return Path(found).absolute()
        raise LaraError(
            f"BIGDFT_ROOT is {root}, which holds no bigdft executable.",
            "Set it to the folder that holds bigdft, or unset it.",
            code="bigdft.missing",
        )
    for folders in (None, Path(sys.executable).parent, paths.cache() / "bigdft" / "bin"):
        if found := shutil.which("bigdft", path=folders):
            return Path(found).absolute()
    raise LaraError(
        "The bigdft executable was not found.",
        "Install it with `lara doctor --install-bigdft`, or set BIGDFT_ROOT to its folder.",
        code="bigdft.missing",
    )


def bigdft_environment() -> dict[str, str]:
    """What to add to an environment so that PyBigDFT runs that executable on this computer."""
    folder = bigdft_executable().parent
    return {
        "BIGDFT_ROOT": str(folder),
        "PATH": os.pathsep.join([str(folder), os.environ.get("PATH", os.defpath)]),
        "GFORTRAN_UNBUFFERED_ALL": "y",
        **BRIEF_SPIN,
        **QUICK_START,
    }
