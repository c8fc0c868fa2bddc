"""A run that was cut short from outside."""

from lara_tui.results.proposal import Failure, Proposal


def resume(_: Failure) -> Proposal:
    return Proposal("Run it again as it is.")


def resubmit(failure: Failure) -> Proposal | None:
    """The same script would be rejected again."""
    changed = failure.plan.requested.amended(failure.requested) != failure.plan.requested
    return Proposal("Submit it with the resources now asked for.") if changed else None
