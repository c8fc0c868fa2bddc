"""Faulty and sound scripts, each through the whole ladder and the real BigDFT."""

import re
from pathlib import Path

import pytest

from lara_tui.domain.event import Watch
from lara_tui.domain.workflow import Workflow
from lara_tui.validate.ladder import validate

FOLDER = Path(__file__).parent / "script_set"
PRELUDE = (FOLDER / "prelude.txt").read_text()


def scripts(file):
    """By name: the workflow, and the rest of its heading."""
    found = {}
    for section in (FOLDER / file).read_text().split("\n== ")[1:]:
        heading, _, body = section.partition("\n")
        name, *marks = heading.split()
        code, *files = re.split(r"^-- (\S+)\n", body + "\n", flags=re.MULTILINE)
        beside = dict(zip(files[::2], map(str.encode, files[1::2]), strict=True))
        code = code if marks == ["alone"] else PRELUDE + code
        found[name] = Workflow(code=code, author="user", files=beside), marks
    return found


FAULTY, SOUND = scripts("faulty.txt"), scripts("sound.txt")


@pytest.mark.parametrize("name", FAULTY)
def test_a_faulty_script_is_flagged_on_its_line(name):
    workflow, (severity, code) = FAULTY[name]
    line = workflow.code[: workflow.code.index("# <")].count("\n") + 1
    findings = validate(workflow, Watch()).findings
    assert (severity, code, line) in [(f.severity, f.code, f.line) for f in findings]
    assert all(f.message and f.fix for f in findings if f.severity != "note")


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_script_raises_no_alarm(name):
    validation = validate(SOUND[name][0], Watch())
    assert [f for f in validation.findings if f.severity != "note"] == []
    assert {stage.name: stage.status for stage in validation.stages}["physics"] == "passed"
    assert validation.record.calculations or name == "centroid-without-scf"


def test_impossible_polarisation_is_refused_in_bigdfts_own_words():
    findings = validate(FAULTY["paper-hydrogen-mpol-2"][0], Watch()).findings
    assert any("less than the number of electrons" in finding.message for finding in findings)
