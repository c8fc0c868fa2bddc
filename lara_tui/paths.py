"""Where LARA keeps things."""

import os
from pathlib import Path
from typing import Literal

import platformdirs

_PACKAGE = Path(__file__).parent


def home() -> Path:
    """Settings, machine profiles, history and job folders."""
    return _folder("LARA_HOME", platformdirs.user_data_path("lara"))


def cache() -> Path:
    """Downloads and whatever can be rebuilt, shared between homes."""
    return _folder("LARA_CACHE", platformdirs.user_cache_path("lara"))


def shipped(name: Literal["machines", "models", "corpus"]) -> Path:
    """A data folder: inside the package in a wheel, beside it in a checkout."""
    packaged = _PACKAGE / "data" / name
    return packaged if packaged.is_dir() else _PACKAGE.parent / name


def expanded(name: str | Path) -> Path:
    """With `~` as the home folder. `Path.expanduser` raises for a name such as `~draft.xyz`."""
    return Path(os.path.expanduser(name))  # noqa: PTH111


def _folder(variable: str, default: Path) -> Path:
    folder = expanded(os.environ.get(variable) or default).absolute()
    folder.mkdir(parents=True, exist_ok=True)
    return folder
