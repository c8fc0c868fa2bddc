"""A computed quantity."""

from typing import Any

from lara_tui.domain.base import Frozen


class Result(Frozen):
    name: str
    value: Any
    """A number, a list of numbers or of such lists, or text."""
    unit: str = ""
    at: dict[str, Any] = {}
    """The point of a scan or comparison: `{"hgrid": 0.4}`, `{"system": "N2"}`."""
