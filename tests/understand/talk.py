"""Holds a conversation with `understand`, as the service does."""

from lara_tui.domain.event import Watch
from lara_tui.evaluate.case import Case
from lara_tui.evaluate.layers import converse


def talk(folder, *turns, model=None, embedder=None):
    return converse(Case(say=turns, expect="plan"), folder, Watch(), model, embedder)


def asked(understood):
    return " ".join(question.text for question in understood.questions)


def stated(understood):
    assert not understood.questions, asked(understood)
    return {n: s.value for n, s in understood.study.settings.items() if s.origin == "stated"}
