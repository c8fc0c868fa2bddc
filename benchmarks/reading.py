"""What reading a request costs with SmolLM2-1.7B: new prompt tokens, and waiting for the model."""

import os
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from benchmarks.report import show
from lara_tui.domain.event import Watch
from lara_tui.interpret.request import understand
from lara_tui.llm.pool import Models
from lara_tui.service.api import Service

_MOST_NEW_TOKENS = 350
_PLAIN = "dipole of water with LDA"
_CHATTY = (
    "I have been staring at this all week and my supervisor is getting impatient, so I would be "
    "very grateful for a hand. Could you tell me the vibrational frequencies of HCl, with BLYP "
    "and a grid of 0.35 bohr? I would like to put it on a slide for the group meeting."
)
_LIKELY = {"picking": 0.5, "writing": 1}
"""The model picks if some reading is likely, and else writes a script."""
_CANDIDATE = "lara_tui.interpret.readings.candidate"


def _new_tokens(file: str, likely: float) -> float:
    """Over all tries, in a new process."""
    read = []
    with closing(Models(file)) as models:
        model = models.chat("understand", Watch())
        complete = model.complete

        def counted(*arguments, **options):
            reply = complete(*arguments, **options)
            read.append(model.usage["read_tokens"])
            return reply

        with (
            patch.object(model, "complete", counted),
            patch.multiple(_CANDIDATE, _SURE=1, _LIKELY=likely),
            patch("lara_tui.interpret.model.reader._WITH_A_SECOND", 0),
        ):
            understand(_CHATTY, Watch(), folder=Path(), model=model, embedder=models.embedder())
    assert read, "The model was not asked."
    return sum(read)


def _seconds_to_plan(model: str) -> float:
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, LARA_HOME=home),
        closing(Service(model, None)) as service,
    ):
        start = time.perf_counter()
        assert service.studies.plan(_PLAIN, Watch()).status == "ready"
        return time.perf_counter() - start


def measure() -> list[tuple[str, float, str]]:
    """LARA_BENCH_MODEL is the model's file, if it is not the catalogue's."""
    file = os.environ.get("LARA_BENCH_MODEL", "smollm2-1.7b")
    for likely in _LIKELY.values():
        _new_tokens(file, likely)  # saves the prefix
    most = max(_new_tokens(file, likely) for likely in _LIKELY.values())
    _seconds_to_plan("none")
    waiting = _seconds_to_plan(file) / _seconds_to_plan("none")
    return [
        (
            f"New prompt tokens of a request / {_MOST_NEW_TOKENS}",
            most / _MOST_NEW_TOKENS,
            "at most 1",
        ),
        ("Planning a plain request with the 1.7B / with no model", waiting, "about 1"),
    ]


if __name__ == "__main__":
    show(measure)
