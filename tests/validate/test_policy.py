"""These scripts are only read. None is run."""

import pytest

from lara_tui.validate.policy.rules import check_policy

FAULTS = {
    "shell": [
        "import subprocess",
        "import os\nos.system('ls')",
        "import os as o\no.popen('ls')",
        "from os import system as go",
        "from os import *\nsystem('ls')",
        "import os\nrun = os.system\nrun('ls')",
        "import os\ngetattr(os, 'system')('ls')",
        "import os\ndef go(module):\n    module.execv('ls', [])\ngo(os)",
        "import shutil\nshutil.os.system('ls')",
        "from BigDFT.Calculators import os\nos.system('ls')",
        "from BigDFT.Calculators import SystemCalculator as C\nC().run(name='a; ls')",
        "from BigDFT.Calculators import SystemCalculator as C\nC(mpi_run='sbatch')",
        "from BigDFT.Calculators import SystemCalculator as C\nc = C()\nc.command = 'ls'",
        "import os\nos.environ.update(BIGDFT_MPIRUN='ls; mpirun')",
        "import os\nos.environ['BIGDFT_MPIRUN'] = 'ls && mpirun'",
    ],
    "network": [
        "import socket\nsocket.create_connection(address)",
        "from socket import socket",
        "import urllib.request",
        "from urllib import request",
        "def never():\n    import requests as r",
        "import numpy as np\nnp.loadtxt('https://example.invalid/a.dat')",
    ],
    "scheduler": [
        "from remotemanager import Dataset",
        "from BigDFT.Interop import RemoteManagerInterop",
    ],
    "dynamic-code": [
        "eval('1')",
        "run = exec",
        "__import__('os')",
        "import importlib\nimportlib.import_module('os')",
        "import builtins\nbuiltins.exec('1')",
        "import sys\nsys.modules['os']",
        "import os\ngetattr(os, 'sys' + 'tem')",
        "().__class__.__base__.__subclasses__()",
        "import ctypes",
    ],
    "outside-folder": [
        "open('/data/out.txt', 'w')",
        "open(file='../out.txt')",
        "open('a/../../out.txt')",
        "folder = '/data'\nopen(f'{folder}/{name}.xyz')",
        "open('/data/%s' % name)",
        "def save(path):\n    open(path, 'w')\nsave('../a')",
        "files = ['a', '/data/b']\nfor file in files:\n    open(file)",
        "from pathlib import Path\n(Path.home() / 'notes').read_text()",
        "from pathlib import Path\nPath.cwd().parent.joinpath('a').write_text('')",
        "from pathlib import Path\n(Path(__file__).parents[1] / 'a').touch()",
        "import os\nos.listdir(os.path.expanduser('~'))",
        "import os\nos.remove(os.path.join(os.environ['HOME'], 'a'))",
        "import os\nos.chdir('..')",
        "import shutil\nshutil.copy('a', '/data')",
        "import numpy as np\nnp.savetxt('/data/a', [])",
        "figure.savefig('../a.png')",
        "calc.run(posinp='/data/a.xyz')",
    ],
}

SOUND = [
    "import os\nos.makedirs(os.path.join('runs', 'a'), exist_ok=True)\nos.remove('runs/b')",
    "import os\nos.environ['OMP_NUM_THREADS'] = '2'\nprint(os.environ.get('HOME'), os.cpu_count())",
    "import os\nos.environ['BIGDFT_MPIRUN'] = 'srun -n 4'",
    "import os\nos.chdir('runs')\nopen('../a')\nos.chdir('..')",
    "import os\nopen(os.path.join(os.path.dirname(__file__), 'a.xyz'))\nopen(os.devnull)",
    "from pathlib import Path\n(Path(__file__).resolve().parent / 'a').write_text('/data')",
    "import hashlib, json\nkey = hashlib.sha256(json.dumps({}).encode()).hexdigest()\nopen(key)",
    "import matplotlib.pyplot as plt\nplt.xlabel('/eV')\nplt.savefig('a.png')",
    "open(folder + '/a.txt', 'w').write('/data')\nopen(f'{folder}/a')\n'a/b'.split('/')",
    "path = '/data'\npath = 'a'\nopen(path)",
    "import re, ast\nre.compile('a')\nast.literal_eval('1')\nmodel.eval()",
    "def compile(x):\n    return x\ncompile(1)",
    "system = make()\nsystem.system\n# os.system('ls')\nprint('import subprocess')",
    "import socket, platform\nprint(socket.gethostname(), platform.system())",
    "from importlib.metadata import version\nfrom urllib.parse import quote",
    "getattr(log, name)\nvars(log)",
    "from BigDFT.Calculators import SystemCalculator as C\nC(mpi_run='mpirun -np 2').run(name='a')",
]


@pytest.mark.parametrize(
    ("kind", "code"), [(kind, code) for kind, codes in FAULTS.items() for code in codes]
)
def test_faults(kind, code):
    assert {finding.code for finding in check_policy(code)} == {f"policy.{kind}"}


@pytest.mark.parametrize("code", SOUND)
def test_sound(code):
    assert check_policy(code) == []


def test_a_finding_names_the_line_and_the_real_function():
    (finding,) = check_policy("import os as o\n\no.system('ls')\n")
    assert finding.line == 3
    assert "`os.system`" in finding.message
