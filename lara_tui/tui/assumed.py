"""What LARA assumed for a study, in one line."""

from lara_tui.domain.plan import Plan
from lara_tui.domain.text import listed, value_text

USUAL = {("charge", "0"), ("multiplicity", "1"), ("properties", "energy")}
_IN_THE_READING = {"functional", "built", "intermediates"}
_FIRST = ("kpoints", "hgrid")
_MOST_NAMED = 2


def assumed(plan: Plan) -> str:
    """The mesh and grid, what LARA worked out, then its defaults. The usual ones go unsaid."""
    rows = sorted(
        (setting for setting in plan.settings if not setting.is_given),
        key=lambda each: (each.name not in _FIRST, each.origin == "default"),
    )
    owners: dict[tuple[str, str], dict[str, None]] = {}
    for each in rows:
        name, _, owner = each.name.partition(" of ")
        value = value_text(each.value)
        if (name, value) not in USUAL and not (plan.reading and name in _IN_THE_READING):
            owners.setdefault((name, f"{value} {each.unit}".strip()), {})[owner] = None
    parts = []
    for (name, value), own in owners.items():
        whose = listed(filter(None, own)) if len(own) <= _MOST_NAMED else f"{len(own)} systems"
        parts.append(f"{name} {value} for {whose}" if whose else f"{name} {value}")
    return "; ".join(parts)
