"""Install LARA's environment under .pixi, with the system's Python 3 and no root."""

import fcntl
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STATE = ROOT / ".pixi"
OWN_PIXI = STATE / "tools" / "bin" / "pixi"

FETCH_PIXI = """
import asyncio, os, sys, rattler
async def fetch():
    packages = await rattler.solve(
        ["conda-forge"], ["pixi"], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(packages, target_prefix=sys.argv[1])
asyncio.run(fetch())
os._exit(0)  # rattler's threads can crash the interpreter's shutdown
"""


def run(*command, **options):
    return subprocess.run([str(word) for word in command], check=True, **options)


def fetch_pixi():
    """Get pixi from conda-forge through py-rattler, a library from pixi's makers."""
    print("LARA: fetching pixi", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        pip = [sys.executable, "-m", "pip"]
        if subprocess.run([*pip, "--version"], capture_output=True).returncode:
            run(sys.executable, "-m", "venv", Path(scratch, "venv"))
            pip[0] = Path(scratch, "venv", "bin", "python")
        run(*pip, "install", "--quiet", "--target", Path(scratch, "lib"), "py-rattler")
        environment = {**os.environ, "PYTHONPATH": str(Path(scratch, "lib"))}
        run(sys.executable, "-c", FETCH_PIXI, STATE / "tools", env=environment)


def write_activation(pixi):
    """Record the environment's variables, so that later starts need neither pixi nor network."""
    clean = {k: v for k, v in os.environ.items() if k in ("HOME", "PATH") or k.startswith("SSL_")}
    hook = run(pixi, "shell-hook", "--json", "--frozen", cwd=ROOT, env=clean, capture_output=True)
    variables = json.loads(hook.stdout)["environment_variables"]
    variables.pop("PATH")
    lines = [f"export {name}={shlex.quote(value)}" for name, value in variables.items()]
    lines.append('export PATH="$CONDA_PREFIX/bin:$PATH"')
    (STATE / "activate.sh").write_text("\n".join(lines) + "\n")


def install():
    if not OWN_PIXI.exists():
        fetch_pixi()
    print("LARA: installing BigDFT and the Python packages (about 3 GB, once)", flush=True)
    run(OWN_PIXI, "install", "--manifest-path", ROOT / "pyproject.toml")
    write_activation(OWN_PIXI)
    shutil.copy(ROOT / "pyproject.toml", STATE / "installed.toml")


if __name__ == "__main__":
    STATE.mkdir(exist_ok=True)
    with (STATE / "install.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            install()
        except subprocess.CalledProcessError as error:
            sys.exit(
                f"LARA: set-up stopped: {Path(error.cmd[0]).name} failed, see above. It needs "
                "conda-forge, PyPI and Python's pip or venv. Offline, see docs/offline.md."
            )
