import json
import os
import shutil
import subprocess

import pytest

from tests.support import H2, lara

NO_NETWORK = ["unshare", "--map-root-user", "--net"]


@pytest.mark.skipif(
    not os.environ.get("LARA_TEST_BUNDLE"), reason="it writes 6 GB; set LARA_TEST_BUNDLE=1"
)
def test_the_unpacked_bundle_works_with_no_network(tmp_path, reference):
    def offline(*arguments):
        environment = {"HOME": str(tmp_path), "PATH": os.defpath, "LANG": "C.UTF-8"}
        command = [*NO_NETWORK, tmp_path / "lara" / "lara", *arguments, "--json"]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    try:
        assert lara("bundle", tmp_path / "lara.tar", "--model", "none").returncode == 0
        subprocess.run(["tar", "-xf", "lara.tar"], cwd=tmp_path, check=True)
        shipped = set(tmp_path.glob("lara/cache/index/*"))
        assert "set_xc" in str(offline("ask", "How do I choose the PBE functional?")["sources"])
        assert set(tmp_path.glob("lara/cache/index/*")) == shipped
        energy = offline("run", H2, "--yes")["results"][0]["value"]
        assert energy == pytest.approx(reference["energy_h2_lda_default"], abs=1e-6)
    finally:
        shutil.rmtree(tmp_path)
