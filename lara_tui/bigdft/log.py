"""Reading the start of BigDFT's log, which stops in mid-document, and its error reports."""

import json
import re
from typing import Any

import yaml

from lara_tui.structures.posinp import PERIODIC_AXES

_TOP_LEVEL_KEY = re.compile(r" [A-Za-z][^:]*:")
_WARNING = re.compile(r"#\s*WARNING:\s*(.+)")
_DROPPED = ("posinp", "Code logo", "Timestamp of this run", "Root process Hostname", "Compilation")
_LIST_ITEM = re.compile(r" {2,3}- | {4,}\S")
_MPI_NOTICE = re.compile(r"^-{60,}\n.*?^-{60,}$", re.MULTILINE | re.DOTALL)


class GrowingLog:
    """Takes a log line by line, and keeps all but the lists that grow with the atoms."""

    def __init__(self) -> None:
        self._sections: list[list[str]] = []
        self.key = ""
        """The top-level key that the last line belongs to."""
        self.warnings: list[str] = []

    def add(self, line: str) -> bool:
        """Returns whether the line was kept."""
        if (warning := _WARNING.search(line)) and warning[1].strip() not in self.warnings:
            self.warnings.append(warning[1].strip())
        if _TOP_LEVEL_KEY.match(line):
            self.key = line.partition(":")[0].strip()
            self._sections.append([])
        if not self.key or self.key.startswith(_DROPPED):
            return False
        if self.key == "Atomic structure" and _LIST_ITEM.match(line):
            return False
        self._sections[-1].append(line)
        return True

    def parsed(self) -> dict[str, Any]:
        """As plain JSON data. Read key by key, because the last one may be cut short."""
        log: dict[str, Any] = {}
        for section in self._sections:
            log |= _mapping("\n".join(section))
        plain: dict[str, Any] = json.loads(json.dumps(log, default=str))
        return plain


def grid_steps(log: dict[str, Any]) -> list[tuple[int, bool]]:
    """For each axis, the coarse grid's number of steps and whether it is periodic."""
    try:
        periodic = PERIODIC_AXES[
            str(log["Atomic System Properties"]["Boundary Conditions"]).lower()
        ]
        steps = log["Sizes of the simulation domain"]["Grid Spacing Units"]
        return list(zip(map(int, steps), periodic, strict=True))
    except (KeyError, TypeError, ValueError):
        return []


def reported_error(debug_file: str) -> str:
    """The message in the text of `debug/bigdft-err-0.yaml`, with the name of the error."""
    kind = re.search(r"^ ([A-Z][A-Z_0-9]+):", debug_file, re.MULTILINE)
    # Not read as YAML: BigDFT does not quote its messages, and they hold colons.
    for label in ("Additional Info", "Message"):
        said = re.search(rf"^( +){label} *:(.*(?:\n\1 +\S.*)*)", debug_file, re.MULTILINE)
        if said and said[2].strip():
            words = " ".join(said[2].split())
            return f"{words} ({kind[1]})" if kind else words
    return kind[1] if kind else ""


def last_words(output: str) -> str:
    """What BigDFT printed as it died, when it wrote no debug file."""
    lines = _MPI_NOTICE.sub("", output).strip().splitlines()[-60:]
    starts = (i for i, line in enumerate(lines) if re.search(r"ERROR|[Ee]rror |STOP|signal", line))
    start = next(starts, max(len(lines) - 2, 0))
    said = "\n".join(lines[start : start + 5]).partition("Backtrace")[0]
    return " ".join(said.split())[:500]


def _mapping(text: str) -> dict[str, Any]:
    try:
        loaded = yaml.load(text, Loader=yaml.CSafeLoader)
    except (yaml.YAMLError, ValueError):
        return {}
    return loaded if isinstance(loaded, dict) else {}
