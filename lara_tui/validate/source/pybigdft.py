"""What the installed PyBigDFT offers. Importing it all is slow, so a description is cached."""

import inspect
import sys
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError

from lara_tui import paths
from lara_tui.domain.base import Frozen
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Watch
from lara_tui.sandbox.process import run_process

_FORMAT = 2


class _Shown(str):
    """A default value, of which only the text is known."""

    def __repr__(self) -> str:
        return str(self)


class Member(Frozen):
    kind: Literal["module", "class", "function", "method", "data", "unknown"]
    path: str = ""
    """Where it is defined."""
    parameters: tuple[tuple[str, Any, str | None], ...] | None = None
    """The name, `inspect` kind and default of each, without `self`."""

    @property
    def signature(self) -> inspect.Signature | None:
        if self.parameters is None:
            return None
        return inspect.Signature(
            [
                inspect.Parameter(name, kind, default=_Shown(text) if text else inspect._empty)
                for name, kind, text in self.parameters
            ]
        )


class Description(Frozen):
    namespaces: dict[str, dict[str, Member] | None]
    """The members of each module and class; None where they cannot be listed."""
    run_options: frozenset[str]
    """The keywords that `SystemCalculator.run` reads. It takes any other, and ignores it."""

    def home_of(self, name: str) -> str | None:
        """The one module that defines or holds a name, leaving out other programs' interfaces."""
        homes = [
            module
            for module, members in self.namespaces.items()
            if members
            and name in members
            and members[name].kind != "method"
            and members[name].path == f"{module}.{name}"
        ]
        homes = [home for home in homes if ".Interop." not in home] or homes
        return homes[0] if len(homes) == 1 else None


def description_file() -> Path:
    return paths.cache() / f"pybigdft-{version('PyBigDFT')}-api-{_FORMAT}.json"


@cache
def pybigdft() -> Description:
    file = description_file()
    try:
        return Description.model_validate_json(file.read_bytes())
    except (FileNotFoundError, ValidationError):
        _introspect(file)
    return Description.model_validate_json(file.read_bytes())


def _introspect(file: Path) -> None:
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, file.name)
        command = [sys.executable, "-m", "lara_tui.validate.source.introspect", str(draft)]
        child = run_process(command, Watch(), cwd=Path(folder))
        if child.status:
            raise LaraError(
                f"PyBigDFT cannot be inspected: {child.output.strip().rpartition('\n')[2]}",
                "Reinstall PyBigDFT.",
                code="api.unavailable",
            )
        draft.replace(file)
