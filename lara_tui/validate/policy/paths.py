"""The paths that a script opens, as far as its text tells."""

import ast
import posixpath
import re
from collections.abc import Callable, Sequence
from itertools import islice, product

from lara_tui.validate.source.inference import Inference
from lara_tui.validate.source.names import Source

_ANY = "…"
"""Stands for a part of a text that is only known when the script runs."""
_MAX_TEXTS = 64
_MAX_DEPTH = 60
_MAX_LENGTH = 4096

_FILE_FUNCTION = re.compile(
    r"""(builtins|io|codecs|gzip|bz2|lzma|tarfile|shelve)\.open | (shutil|glob|fileinput)\..*
    | os\.(open|remove|unlink|rename|renames|replace|rmdir|removedirs|mkdir|makedirs|listdir
        |scandir|walk|chdir|chmod|chown|link|symlink|truncate|utime|mkfifo)
    | numpy\.(load|save|fromfile|genfromtxt|memmap).* | pandas\.read_.* | ase\.io\..*
    | contextlib\.chdir | sqlite3\.connect | zipfile\.ZipFile | h5py\.File | io\.FileIO
    | logging\.FileHandler | futile\..* | BigDFT\.(IO\.XYZ.*|Logfiles\.\w+)""",
    re.VERBOSE,
)
_FILE_METHODS = re.compile(
    "savefig|imsave|imread|tofile|to_(csv|json|pickle|excel|file)|extractall|from_yaml|create_tar"
    "|set_psp_(file|directory)|change_data_directory|rename|(sym|hard)link_to"
)
_PATH_METHODS = re.compile(
    "open|(read|write)_(text|bytes)|unlink|mkdir|rmdir|touch|rename|chmod|iterdir|r?glob|walk"
    "|(sym|hard)link_to"
)
_FILE_KEYWORDS = {"run_dir", "outdir", "posinp", "filename", "fname", "directory", "dir", "archive"}

_PLACES = {
    "pathlib.Path.home": "~",
    "pathlib.Path.cwd": ".",
    "os.getcwd": ".",
    "os.curdir": ".",
    "os.pardir": "..",
    "os.sep": "/",
    "os.path.sep": "/",
    "tempfile.gettempdir": "/tmp",
    "builtins.__file__": "workflow.py",
}
_FOLDER_VARIABLES = {"HOME", "TMPDIR", "SCRATCH", "WORK", "WORKDIR", "STORE"}
_JOINING = re.compile(
    r"pathlib\.\w*Path|builtins\.str|os\.fspath"
    r"|os\.path\.(join|abspath|realpath|normpath|expanduser|expandvars)"
)
_DEVICES = {"/dev/null", "/dev/stdout", "/dev/stderr"}


class Paths:
    def __init__(self, types: Inference) -> None:
        self._types = types
        self._known: dict[ast.AST, set[str]] = {}
        self._depth = 0
        self._descends = any(
            not _escapes(path)
            for node in types.names.nodes
            if isinstance(node, ast.Call) and "os.chdir" in types.paths(node.func)
            for path in self.opened_by(node)
        )

    def is_outside(self, path: str) -> bool:
        """A script that changes into a subfolder may come back up by one level."""
        return _escapes(posixpath.join("sub", path) if self._descends else path) or path[:1] in "~$"

    def opened_by(self, call: ast.Call) -> list[str]:
        given = [keyword.value for keyword in call.keywords if keyword.arg in _FILE_KEYWORDS]
        method = call.func.attr if isinstance(call.func, ast.Attribute) else ""
        callees = self._types.paths(call.func)
        if any(map(_FILE_FUNCTION.fullmatch, callees)):
            both = any(re.match(r"shutil\.|os\.(re|.*link)", callee) for callee in callees)
            given += call.args[: 2 if both else 1]
            given += [k.value for k in call.keywords if k.arg in ("file", "path", "src", "dst")]
        elif _FILE_METHODS.fullmatch(method):
            given += call.args[:1]
        if isinstance(call.func, ast.Attribute) and _PATH_METHODS.fullmatch(method):
            given.append(call.func.value)
        return sorted(text for node in given for text in self.texts(node) if text)

    def texts(self, node: ast.AST) -> set[str]:
        """What a string or path can be."""
        if node not in self._known:
            if self._depth > _MAX_DEPTH:
                return {_ANY}
            self._known[node] = {_ANY}
            self._depth += 1
            self._known[node] = self._places(node) or self._evaluate(node)
            self._depth -= 1
        return self._known[node]

    def _places(self, node: ast.AST) -> set[str]:
        named = self._types.paths(node.func if isinstance(node, ast.Call) else node)
        return {_PLACES[name] for name in named if name in _PLACES}

    def _evaluate(self, node: ast.AST) -> set[str]:
        match node:
            case ast.Constant(value=str(text)):
                return {text}
            case ast.Name():
                return {text for s in self._types.names.sources(node) for text in self._source(s)}
            case ast.JoinedStr(values=parts):
                return self._combined(parts, "".join)
            case ast.FormattedValue(value=inner) | ast.BinOp(left=inner, op=ast.Mod()):
                return self.texts(inner)
            case ast.BinOp(op=ast.Add()):
                return self._combined([node.left, node.right], "".join)
            case ast.BinOp(op=ast.Div()):
                return self._combined([node.left, node.right], _joined)
            case ast.IfExp():
                return self.texts(node.body) | self.texts(node.orelse)
            case ast.Attribute(attr="parent"):
                return self._above(node.value, 1)
            case ast.Subscript(ast.Attribute(path, "parents"), ast.Constant(int(level))):
                return self._above(path, min(level + 1, _MAX_DEPTH))
            case ast.Subscript(value=table, slice=key) if "os.environ" in self._types.paths(table):
                return self._environment(key)
            case ast.Call():
                return self._call(node)
        return {_ANY}

    def _call(self, call: ast.Call) -> set[str]:
        callees = self._types.paths(call.func)
        if any(map(_JOINING.fullmatch, callees)):
            return self._combined(call.args, _joined)
        if "os.path.dirname" in callees and call.args:
            return self._above(call.args[0], 1)
        if callees & {"os.getenv", "os.environ.get"} and call.args:
            return self._environment(call.args[0])
        match call.func:
            case ast.Attribute(owner, "joinpath"):
                return self._combined([owner, *call.args], _joined)
            case ast.Attribute(
                owner, "resolve" | "absolute" | "expanduser" | "format" | "with_suffix"
            ):
                return self.texts(owner)
        return {_ANY}

    def _source(self, source: Source) -> set[str]:
        match source.node, source.steps:
            case ast.expr() as value, ():
                return self.texts(value)
            case ast.List(elts=items) | ast.Tuple(elts=items), ("each",):
                return {text for item in items for text in self.texts(item)}
            case ast.Tuple(elts=items), (int(place),) if place < len(items):
                return self.texts(items[place])
            case ast.Name() as name, steps:
                return {
                    text
                    for inner in self._types.names.sources(name)
                    if not isinstance(inner.node, ast.Name)
                    for text in self._source(Source(inner.node, inner.steps + steps))
                }
        return {_ANY}

    def _environment(self, key: ast.expr) -> set[str]:
        return {f"${name}" if name in _FOLDER_VARIABLES else _ANY for name in self.texts(key)}

    def _above(self, path: ast.expr, levels: int) -> set[str]:
        # An unknown part may hold any number of folders.
        return {text if _ANY in text else text + "/.." * levels for text in self.texts(path)}

    def _combined(
        self, parts: Sequence[ast.expr], join: Callable[[Sequence[str]], str]
    ) -> set[str]:
        choices = product(*(sorted(self.texts(part)) for part in parts))
        return {join(choice)[:_MAX_LENGTH] for choice in islice(choices, _MAX_TEXTS)}


def _joined(parts: Sequence[str]) -> str:
    return posixpath.join("", *parts) or "."


def _escapes(path: str) -> bool:
    return path not in _DEVICES and posixpath.normpath(path).split("/")[0] in ("", "..")
