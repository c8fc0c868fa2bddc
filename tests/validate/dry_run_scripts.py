"""What the scripts of the dry run's tests start with."""

from textwrap import dedent

from lara_tui.domain.event import Watch
from lara_tui.domain.workflow import Workflow
from lara_tui.validate.dry_run import record_workflow

PRELUDE = """\
import numpy as np
from BigDFT.Calculators import SystemCalculator
from BigDFT.Inputfiles import Inputfile
calc = SystemCalculator()
def h2(d=0.74):
    return {"units": "angstroem", "positions": [{"H": [0.0, 0.0, 0.0]}, {"H": [0.0, 0.0, d]}]}
def run(name="h2", d=0.74, **dft):
    return calc.run(name=name, input={"dft": dft}, posinp=h2(d))
"""
RUN_LINE = PRELUDE.count("\n")


def script(body, files=None, author="user"):
    code = PRELUDE + dedent(body).lstrip("\n")
    return Workflow(code=code, author=author, files=files or {})


def recorded(body, files=None, watch=None):
    return record_workflow(script(body, files), watch or Watch())


def sound(body, files=None):
    record, findings = recorded(body, files)
    assert findings == []
    return record


def summary(findings):
    """With lines counted from the start of the body."""
    return [(f.code, f.severity, f.line and f.line - RUN_LINE) for f in findings]
