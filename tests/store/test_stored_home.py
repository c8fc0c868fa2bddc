"""A home that version 0.1 wrote. Never regenerate it: every later version must open it whole."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from lara_tui.domain.event import Watch
from lara_tui.preferences import load_preferences
from lara_tui.service import machines


def test_it_opens_whole_and_its_study_can_be_amended(service, data, lara_home):
    shutil.copytree(data / "stored", lara_home, dirs_exist_ok=True)
    with closing(sqlite3.connect(lara_home / "history.sqlite")) as connection:
        connection.executescript((lara_home / "history.sql").read_text(encoding="utf-8"))

    asked, done = service.records.conversation()
    assert (asked.status, done.status) == ("needs_input", "done")
    assert done.results[0].value == pytest.approx(-2.83, abs=0.01)
    assert [summary.id for summary in service.records.search("helium done")] == [done.id]
    assert service.jobs.attempt(done.id).versions["PyBigDFT"] == "1.9.6.1"
    assert "approved" in [entry["event"] for entry in service.jobs.audit(10)]
    assert load_preferences().models == {"default": "none"}
    assert machines.named("lumi").account == "project_1"

    amended = service.studies.plan("also set crmult to 6", Watch(), on=done.id)
    assert amended.calculations[0].input["dft"]["ixc"] == "LDA"
