"""Expected times in words, with no more digits than they deserve."""

from datetime import UTC, datetime

from lara_tui.domain.job import Attempt
from lara_tui.domain.sizing import ROUGH_RANGE

_UNITS = (("days", 86400, 2), ("h", 3600, 1.5), ("min", 60, 1.5), ("s", 1, 0))
"""Each with its seconds, and the count from which it is used."""


def time_text(seconds: float, rough: bool = False) -> str:
    """A rough time is a range in whole numbers, such as "16 s to 2 min" or "4 to 30 h"."""
    if not rough:
        return " ".join(_in_its_unit(seconds, whole=False))
    low, high = (_in_its_unit(seconds * factor, whole=True) for factor in ROUGH_RANGE)
    start = () if low == high else (low[0], "to") if low[1] == high[1] else (*low, "to")
    return " ".join([*start, *high])


def _in_its_unit(seconds: float, *, whole: bool) -> tuple[str, str]:
    seconds = max(1, seconds)
    name, size = next((name, size) for name, size, least in _UNITS if seconds >= least * size)
    count = seconds / size
    return _figure(round(count) if whole or size == 1 else count), name


def about(seconds: float, rough: bool) -> str:
    return f"{'roughly' if rough else 'about'} {time_text(seconds, rough)}"


def node_hours_text(hours: float, rough: bool = False) -> str:
    ends = [hours * factor for factor in (ROUGH_RANGE if rough else (1,))]
    if ends[0] < 0.01:
        return f"<{_figure(max(0.01, ends[-1]))}"
    return " to ".join(map(_figure, ends))


def most_node_hours(nodes: int, walltime_s: int) -> str:
    return f"at most {nodes * walltime_s / 3600:,.1f} node-hours"


def time_left_text(attempt: Attempt) -> str:
    if (left := attempt.seconds_left(datetime.now(UTC))) is None or not attempt.outlook:
        return ""
    if not left:
        return "longer than expected"
    is_rough = attempt.outlook.rough and not attempt.outlook.ended
    return f"{'roughly' if is_rough else 'about'} {time_text(left)} left"


def _figure(number: float) -> str:
    return f"{float(f'{number:.2g}'):,.10g}"
