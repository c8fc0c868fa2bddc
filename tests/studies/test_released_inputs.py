import json
import os
import subprocess
import sys

from tests.conftest import DATA


def test_each_evaluation_case_gives_bigdft_the_inputs_that_the_first_release_gave():
    released = json.loads((DATA / "released_inputs.json").read_text(encoding="utf-8"))
    command = [sys.executable, "-m", "tests.studies.record_cases"]
    # It forks, and a child would wait for ever on its parent's threads of linear algebra.
    alone = os.environ | {
        "OMP_NUM_THREADS": "1",
        "MKL_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
    }
    printed = subprocess.run(
        command, cwd=DATA.parents[1], env=alone, stdout=subprocess.PIPE, check=True
    )
    found = json.loads(printed.stdout.splitlines()[-1])
    assert len(released) == 288
    assert {case: found.get(case) for case in released} == released
