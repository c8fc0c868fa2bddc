"""Where the search puts the right passage for the model-labelled questions."""

import re
from pathlib import Path

import yaml

from lara_tui.domain.event import Watch


def _labels(name):
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8"))


def _titled(endings):
    return lambda passage: passage.title.endswith(tuple(endings))


def _holding(patterns):
    return lambda passage: all(
        re.search(pattern, f"{passage.title}\n{passage.text}", re.IGNORECASE)
        for pattern in patterns
    )


TITLES = _labels("questions")
TUNING = {question: _titled(endings) for question, endings in TITLES.items()} | {
    question: _holding(patterns) for question, patterns in _labels("user_questions").items()
}
HELD_OUT = {question: _holding(patterns) for question, patterns in _labels("held_out").items()}


def missed(index, method, questions, top=5):
    return [
        question
        for question, is_right in questions.items()
        if not any(map(is_right, index.search(question, Watch(), top, method=method)))
    ]
