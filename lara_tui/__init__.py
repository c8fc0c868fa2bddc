"""LARA: from a DFT study in plain words to a checked, sized PyBigDFT workflow.

The names below are the public Python API. Every submodule is internal.
"""

from typing import TYPE_CHECKING, Any

from lara_tui.domain.errors import LaraError

if TYPE_CHECKING:
    from lara_tui.notebook import Lara

__all__ = ["Lara", "LaraError"]


def __getattr__(name: str) -> Any:
    if name != "Lara":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from lara_tui.notebook import Lara  # on demand, since every command imports this package

    return Lara
