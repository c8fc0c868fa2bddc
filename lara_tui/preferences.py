"""The user's settings.toml."""

import os
import tomllib
from pathlib import Path
from typing import Literal

import tomli_w
from pydantic import ValidationError

from lara_tui import paths
from lara_tui.domain.base import Frozen
from lara_tui.domain.errors import LaraError


class Preferences(Frozen):
    format: Literal[1] = 1
    theme: str = "textual-dark"
    keys: dict[str, str] = {}
    """Keys by action name."""
    models: dict[Literal["default", "understand", "code", "review"], str] = {}
    """For each role, what `--model` would take."""
    model_offered: bool = False


def preferences_file() -> Path:
    return paths.home() / "settings.toml"


def load_preferences() -> Preferences:
    file = preferences_file()
    if not file.exists():
        return Preferences()
    try:
        return Preferences.model_validate(tomllib.loads(file.read_text(encoding="utf-8-sig")))
    except ValidationError as error:
        problem = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
    except ValueError as error:
        problem = str(error)
    raise LaraError(f"{file} cannot be read: {problem}.", "Correct it or delete it.")


def save_preferences(preferences: Preferences) -> None:
    draft = preferences_file().with_suffix(f".{os.getpid()}.tmp")
    draft.write_text(tomli_w.dumps(preferences.model_dump()), encoding="utf-8")
    draft.replace(preferences_file())
