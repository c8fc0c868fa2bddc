"""Units, and amounts as people type them."""

import re

from lara_tui.domain.errors import UsageError

BOHR_IN_ANGSTROM = 0.52917721092  # the value that BigDFT uses

PER_HARTREE = {
    "Ha": 1.0,
    "mHa": 1000.0,
    "Ry": 2.0,
    "eV": 27.211386245988,
    "meV": 27211.386245988,
    "kcal/mol": 627.5094740631,
    "kJ/mol": 2625.4996394799,
    "cm-1": 219474.6313632,
}
PER_ANGSTROM = {"angstrom": 1.0, "bohr": 1 / BOHR_IN_ANGSTROM, "nm": 0.1, "pm": 100.0}

_NUMBER = r"\d+(?:[.,]\d{1,2}(?!\d)|\.\d+)?"
_MEGABYTES = {"m": 1, "g": 1024, "t": 1024**2}
_SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1}
_TIME_PART = rf"({_NUMBER})\s*(d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)"


def _decimal(text: str) -> float:
    return float(text.replace(",", "."))


def parse_megabytes(text: str) -> int:
    """Read `26GB`. As in BigDFT and the schedulers, a GB is 1024 MB."""
    match = re.fullmatch(rf"({_NUMBER})\s*([mgt])(?:i?b|o)?", text.strip().lower())
    if not match or not (megabytes := round(_decimal(match[1]) * _MEGABYTES[match[2]])):
        raise UsageError(f"{text!r} is not an amount of memory.", "Write it like 26GB or 500MB.")
    return megabytes


def parse_seconds(text: str) -> int:
    """Read `1.5h`, `1h30`, `30 min` or `2-12:00:00`. `90` and `1:30` are ambiguous, so refused."""
    cleaned = re.sub(r"(?<=\dh)(\d\d)$", r"\1m", text.strip().lower())
    seconds = 0.0
    if clock := re.fullmatch(r"(?:(\d+)-)?(\d+):([0-5]\d):([0-5]\d)", cleaned):
        seconds = sum(int(n) * s for n, s in zip(clock.groups("0"), _SECONDS.values(), strict=True))
    elif re.fullmatch(rf"(?:{_TIME_PART}\s*)+", cleaned):
        seconds = sum(_decimal(n) * _SECONDS[u[0]] for n, u in re.findall(_TIME_PART, cleaned))
    if seconds < 1:
        raise UsageError(f"{text!r} is not a duration.", "Write it like 30min, 1.5h or 02:00:00.")
    return round(seconds)


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60:02d}:{minutes % 60:02d}:{rest:02d}"
