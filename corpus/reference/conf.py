"""The API reference of the installed PyBigDFT and remotemanager. LARA builds a copy of it."""

from importlib.util import find_spec
from pathlib import Path

from sphinx.ext import apidoc

project = "PyBigDFT and remotemanager"
extensions = ["sphinx.ext.autodoc", "sphinx.ext.napoleon", "sphinx.ext.todo"]
autodoc_member_order = "bysource"
autodoc_default_options = {"ignore-module-all": True}  # or re-exports appear three times
toc_object_entries = False
autodoc_typehints = "none"
autodoc_mock_imports = ["ase", "future", "IPython"]

# Programs, internals, and hundreds of another code's input options.
LEFT_OUT = {
    "BigDFT": ["scripts", "check_examples.py", "Interop/NTChem"],
    "remotemanager": ["utils", "storage", "JUBEInterop", "connection/testing_object.py"],
}

for package, parts in LEFT_OUT.items():
    root = Path(find_spec(package).origin).parent
    options = ["-q", "--separate", "--no-toc", "-o", str(Path(__file__).parent)]
    apidoc.main([*options, str(root), *(str(root / part) for part in parts)])
