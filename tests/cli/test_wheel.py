import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support import H2, lara_json

ROOT = Path(__file__).parents[2]


def test_the_wheel_runs_a_study_away_from_the_checkout(tmp_path, reference):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site packages"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}

    where = "from lara_tui.paths import shipped; print(shipped('corpus'), shipped('models'))"
    found = subprocess.run([sys.executable, "-c", where], capture_output=True, text=True, **away)
    assert found.stdout.count(str(site)) == 2
    done = lara_json("run", H2, "--yes", "--model", "none", **away)
    assert done["results"][0]["value"] == pytest.approx(
        reference["energy_h2_lda_default"], abs=1e-6
    )
