import re

import pytest

from lara_tui.domain.event import Watch
from lara_tui.domain.workflow import Workflow
from lara_tui.rag.chunks import from_text
from lara_tui.rag.corpus import guide_files
from lara_tui.validate.ladder import validate

EXAMPLES = [
    pytest.param(code, id=f"{file.stem}-{number}")
    for file in guide_files()
    for number, code in enumerate(re.findall(r"(?s)```python\n(.*?)```", file.read_text("utf-8")))
]


def test_every_guide_has_an_example_and_no_section_is_cut():
    assert len(guide_files()) >= 25
    for file in guide_files():
        text = file.read_text("utf-8")
        assert "```python" in text
        assert len(from_text(text, file.stem, "")) == text.count("\n## "), file.name


@pytest.mark.parametrize("code", EXAMPLES)
def test_the_example_passes_the_ladder(code):
    validation = validate(Workflow(code=code, author="user"), Watch())
    assert [finding for finding in validation.findings if finding.severity != "note"] == []
    assert {stage.status for stage in validation.stages[:4]} <= {"passed", "partial"}
