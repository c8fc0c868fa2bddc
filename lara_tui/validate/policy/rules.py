"""Stage 2: no shell, network, scheduler, dynamic code, or files outside the study's folder.

This is a guard against mistakes, not containment: the sandbox does that.
"""

import ast
import re
from collections.abc import Iterator
from fnmatch import translate

from lara_tui.domain.finding import Finding
from lara_tui.validate.policy.paths import Paths
from lara_tui.validate.source.inference import CALCULATOR, Inference, Instance
from lara_tui.validate.source.pybigdft import pybigdft
from lara_tui.validate.syntax import parse

# Each name stands for everything under it too.
_FORBIDDEN = {
    "shell": """subprocess pty pexpect sh plumbum commands posix os.system os.popen os.exec*
        os.spawn* os.posix_spawn* os.fork* os.kill* os.startfile asyncio.create_subprocess_*
        asyncio.subprocess IPython.get_ipython pip ensurepip""",
    "network": """socket _socket socketserver ssl http urllib urllib3 requests httpx aiohttp ftplib
        smtplib poplib imaplib telnetlib xmlrpc webbrowser websocket websockets paramiko fabric
        asyncssh pycurl wget zmq boto3 huggingface_hub pubchempy mp_api asyncio.open_*connection
        asyncio.start_*server multiprocessing.connection logging.handlers.*Socket*
        logging.handlers.HTTPHandler logging.handlers.SMTPHandler""",
    "scheduler": """remotemanager BigDFT.Interop.RemoteManagerInterop pyslurm simple_slurm submitit
        drmaa dask_jobqueue parsl aiida fireworks""",
    "dynamic-code": """builtins.eval builtins.exec builtins.compile builtins.__import__
        builtins.__builtins__ builtins.__dict__ builtins.breakpoint os.__dict__ importlib imp runpy
        code codeop marshal ctypes cffi sys.modules pkgutil.resolve_name pydoc.locate
        types.FunctionType types.CodeType BigDFT.Logfiles.perform_operations
        BigDFT.Logfiles.process_logfiles""",
}
_PATTERNS = {
    kind: re.compile("|".join(translate(p) for n in names.split() for p in (n, f"{n}.*")))
    for kind, names in _FORBIDDEN.items()
}
_HARMLESS = (
    "socket.gethostname",
    "urllib.parse",
    "importlib.metadata",
    "importlib.resources",
    "importlib.util.find_spec",
)
_ESCAPES = {"__globals__", "__subclasses__", "__builtins__", "__import__", "__loader__"}
_GATEWAYS = {"os", "sys", "builtins"}

_EXPLANATIONS = {
    "shell": ("starts or controls other programs", "Start BigDFT through `SystemCalculator`."),
    "network": ("uses the network", "Put the data in a file beside the script."),
    "scheduler": ("submits jobs", "Leave that to LARA, which submits the workflow once approved."),
    "dynamic-code": ("runs code that cannot be checked", "Write the code or import out in full."),
    "outside-folder": (
        "is outside the study's folder",
        "Use a relative path, and copy any file that is read into the script's folder.",
    ),
}

# PyBigDFT pastes these into a shell command without quoting them.
_PASTED_OPTIONS = {"name", "run_dir", "outdir", "run_names", "taskgroup_size", "mpi_run"}
_PASTED_VARIABLES = {"BIGDFT_MPIRUN", "BIGDFT_ROOT"}
_SHELL_SYNTAX = re.compile(r"[;&|`<>\n]|\$\(")
_OTHER_PROGRAM = re.compile(r"\s*(\S*/)?(sbatch|salloc|qsub|bsub|oarsub|ssh|(ba)?sh|curl|rm)\s")


def check_policy(code: str) -> list[Finding]:
    tree = parse(code)
    if tree is None:
        return []
    types = Inference(tree, pybigdft())
    paths = Paths(types)
    found: dict[tuple[int, str], Finding] = {}
    for node in types.names.nodes:
        for kind, what in _breaches(node, types, paths):
            line = getattr(node, "lineno", 0)
            does, fix = _EXPLANATIONS[kind]
            message = f"`{what}` {does}, which the policy for workflows does not allow."
            found.setdefault(
                (line, kind),
                Finding(
                    code=f"policy.{kind}", severity="error", message=message, fix=fix, line=line
                ),
            )
    return [found[key] for key in sorted(found)]


def _breaches(node: ast.AST, types: Inference, paths: Paths) -> Iterator[tuple[str, str]]:
    for name in _names_reached(node, types):
        # Modules hold the modules that they import, as in `shutil.os.system`.
        name = re.sub(r"^.*\.(?=(os|sys|subprocess|socket|builtins)\.)", "", name)
        if not any(f"{ok}.".startswith(f"{name}.") or name.startswith(ok) for ok in _HARMLESS):
            kinds = (kind for kind, pattern in _PATTERNS.items() if pattern.match(name))
            yield from ((kind, name.removeprefix("builtins.")) for kind in kinds)
    match node:
        case ast.Attribute(attr=name) | ast.Constant(value=str(name)) if name in _ESCAPES:
            yield "dynamic-code", name
        case ast.Attribute(attr="command", ctx=ast.Store()):
            if Instance(CALCULATOR) in types.values(node.value):
                yield "shell", "command"
        case ast.Assign([ast.Subscript(slice=ast.Constant(str(key)))]) if key in _PASTED_VARIABLES:
            yield from _pasted(node.value, paths)
        case ast.keyword(arg=key) if key in _PASTED_VARIABLES:
            yield from _pasted(node.value, paths)
        case ast.Call():
            yield from _call_breaches(node, types, paths)


def _names_reached(node: ast.AST, types: Inference) -> list[str]:
    match node:
        case ast.Import():
            return [alias.name for alias in node.names]
        case ast.ImportFrom(level=0):
            return [f"{node.module}.{alias.name}" for alias in node.names]
        case ast.Name(ctx=ast.Load()) | ast.Attribute() | ast.Call():
            return sorted(types.paths(node))
    return []


def _call_breaches(call: ast.Call, types: Inference, paths: Paths) -> Iterator[tuple[str, str]]:
    callees = types.paths(call.func)
    if callees & {"builtins.getattr", "builtins.vars"} and call.args:
        computed = len(call.args) == 1 or not isinstance(call.args[1], ast.Constant)
        if computed and types.paths(call.args[0]) & _GATEWAYS:
            yield "dynamic-code", ast.unparse(call)
    if any(callee.startswith(("BigDFT.Calculators.", "BigDFT.Datasets.")) for callee in callees):
        for keyword in call.keywords:
            if keyword.arg in _PASTED_OPTIONS:
                yield from _pasted(keyword.value, paths)
    for path in paths.opened_by(call):
        if re.match(r"(https?|ftp|s3)://", path):
            yield "network", path
        elif paths.is_outside(path):
            yield "outside-folder", path


def _pasted(value: ast.expr, paths: Paths) -> Iterator[tuple[str, str]]:
    for text in sorted(paths.texts(value)):
        if _SHELL_SYNTAX.search(text) or _OTHER_PROGRAM.match(f"{text} "):
            yield "shell", text
