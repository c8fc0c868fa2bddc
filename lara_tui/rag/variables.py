"""BigDFT's input variables, as its own log describes them."""

import os
import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from lara_tui.bigdft.locate import bigdft_environment, bigdft_executable
from lara_tui.domain.chat import Passage
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Progressed, Watch
from lara_tui.sandbox.process import Limits, run_process

SOURCE = "BigDFT's log"

_HELIUM = {"posinp": {"units": "bohr", "positions": [{"He": [0.0, 0.0, 0.0]}]}}
# The log lists some variables only once the feature that they belong to is on.
_FEATURES: dict[str, Any] = {
    "kpt": {"method": "mpgrid"},
    "geopt": {"method": "SQNM"},
    "psolver": {"environment": {"cavity": "soft-sphere"}},
    "md": {"thermostat": "nose_hoover_chain"},
}
_LINE = re.compile(r"(?P<indent> +)(?P<key>\w+) *:(?P<value>[^#]*)(?:#(?P<about>.*))?")


@dataclass
class _Variable:
    path: tuple[str, ...]
    default: str
    about: str


def variable_passages(watch: Watch) -> list[Passage]:
    watch.emit(Progressed("Reading BigDFT's input variables"))
    found: dict[tuple[str, ...], _Variable] = {}
    for features in ({}, _FEATURES):
        for variable in _variables(_echoed_input(_HELIUM | features, watch)):
            found.setdefault(variable.path, variable)
    if not found:
        raise LaraError("bigdft did not print its input variables.", code="bigdft.broken")
    return [_passage(variable) for variable in found.values()]


def _echoed_input(input: dict[str, Any], watch: Watch) -> list[str]:
    """The log from the first input section to the pseudopotentials, where BigDFT is stopped."""
    with tempfile.TemporaryDirectory(prefix="lara-variables-") as folder:
        Path(folder, "input.yaml").write_text(yaml.safe_dump(input), encoding="utf-8")
        finished = run_process(
            [bigdft_executable(), "-l", "no"],
            watch,
            cwd=Path(folder),
            env=os.environ | bigdft_environment() | {"OMP_NUM_THREADS": "1"},
            limits=Limits(seconds=300),
            on_line=lambda line: line.startswith(" Data Writing directory"),
        )
    return finished.output.partition("Input parameters")[2].splitlines()


def _variables(lines: list[str]) -> Iterator[_Variable]:
    variables: list[_Variable] = []
    parents: list[str] = []
    for line in lines:
        if entry := _LINE.fullmatch(line):
            parents[len(entry["indent"]) // 2 :] = [entry["key"]]
            about = (entry["about"] or "").strip()
            variables.append(_Variable(tuple(parents), entry["value"].strip(), about))
        elif variables and (continued := re.fullmatch(r" +#  +(.*)", line)):
            variables[-1].about += f" {continued[1].strip()}"
    return (variable for variable in variables if variable.about and len(variable.path) > 1)


def _passage(variable: _Variable) -> Passage:
    *sections, key = variable.path
    place = "".join(f'.setdefault("{section}", {{}})' for section in sections)
    default = f" Default: {variable.default}" if variable.default else ""
    return Passage(
        title=f"Input variable {'.'.join(variable.path)}",
        text=f'{key}: {variable.about.rstrip(".")}.{default}\n\n`inp{place}["{key}"] = ...`',
        source=SOURCE,
    )
