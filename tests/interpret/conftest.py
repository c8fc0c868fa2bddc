from contextlib import closing
from functools import partial

import pytest

from lara_tui.evaluate.case import Case
from lara_tui.llm.pool import Models
from tests.interpret.talk import talk


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("requests")
    Case(say="", expect="plan").stage(folder)
    return folder


@pytest.fixture(scope="session")
def say(folder):
    return partial(talk, folder)


@pytest.fixture(scope="module")
def ranked(folder):
    """`say`, with the real embedder."""
    with closing(Models("none")) as models:
        yield partial(talk, folder, embedder=models.embedder())
