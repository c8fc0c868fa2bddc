"""The share of the model-labelled questions whose right passage is in the top five."""

from pathlib import Path

import yaml

from lara_tui.domain.event import Watch

QUESTIONS = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text("utf-8"))
HELD_OUT = yaml.safe_load(Path(__file__).with_name("held_out.yaml").read_text("utf-8"))


def missed(index, method, questions=QUESTIONS):
    return [
        question
        for question, endings in questions.items()
        if not any(
            passage.title.endswith(tuple(endings))
            for passage in index.search(question, Watch(), 5, method=method)
        )
    ]


def top_five(index, method, questions):
    return 1 - len(missed(index, method, questions)) / len(questions)
