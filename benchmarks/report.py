"""How a benchmark's figures are printed."""

from collections.abc import Callable


def show(measure: Callable[[], list[tuple[str, float, str]]]) -> None:
    for what, value, target in measure():
        print(f"{what:<72} {value:>9.3f}   target: {target}", flush=True)
