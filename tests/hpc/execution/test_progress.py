"""How far the SCF of a running job has come."""

import json

from lara_tui.hpc.execution.folder import JobFolder
from lara_tui.results.trace import read_trace

_START = "---\n Ground State Optimization:\n"
_CYCLE = """ itrp:  {}, Mixing on: Density, RhoPot delta per volume unit:  &rpnrm0002  {},
 iter:  1, tr(H): -3.84041850843001242E-01, gnrm:  1.28E-01, D: -2.51E-01,
 iter:  2, FKS: -1.17473627473307873E+00, gnrm:  8.19E-02, D:  2.50E-03,  #final
"""


def test_with_smearing_it_counts_the_cycles_of_mixing_as_the_results_do(tmp_path):
    run = {"name": "a", "input": {}, "log": "log.yaml", "exit_code": None, "reused": False}
    (tmp_path / "runs.json").write_text(json.dumps({"runs": [run | {"converged": False}]}))
    assert JobFolder(tmp_path).scf_progress() == ""
    cycles = [_CYCLE.format(n, f"1.20E-0{n}") for n in range(2, 7)]
    log = tmp_path / "log.yaml"
    log.write_text("".join([_START, *cycles[:3], _START, *cycles]))
    assert JobFolder(tmp_path).scf_progress() == "iteration 5, residue 1.2e-06"
    assert len(read_trace(log).steps[-1].progress) == 5
