"""Errors that are shown to people instead of a traceback."""


class LaraError(Exception):
    """Something went wrong; says why, and what to do about it."""

    def __init__(self, cause: str, remedy: str = "", *, code: str = "error") -> None:
        super().__init__(f"{cause} {remedy}".strip())
        self.cause = cause
        self.remedy = remedy
        self.code = code


class UsageError(LaraError):
    """An argument that names nothing known, or cannot be read."""


class Cancelled(Exception):
    """The user stopped the work in progress."""
