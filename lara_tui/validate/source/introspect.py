"""Run as a child process: writes what the installed PyBigDFT offers to a JSON file."""

import ast
import importlib
import inspect
import json
import re
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

_PROGRAMS = ("BigDFT.scripts", "BigDFT.check_examples")  # importing these would run them
_DATA = {"kind": "data"}


def describe() -> dict[str, Any]:
    import BigDFT

    root = Path(BigDFT.__file__).parent
    sources = {_module_name(file, root): file.read_text("utf-8") for file in root.rglob("*.py")}
    trees = {name: ast.parse(source) for name, source in sources.items()}
    namespaces: dict[str, dict[str, Any] | None] = {"builtins.dict": _class_members(dict, {})}
    for name in sorted(sources):
        module = _imported(name)
        contents = vars(module) if module else {}
        namespaces[name] = {key: _member(value) for key, value in contents.items()} or None
        for cls in contents.values():
            if inspect.isclass(cls) and cls.__module__ == name:
                namespaces[_path(cls)] = _class_members(cls, trees)
    for name in sorted(sources):
        while "." in name:
            package, _, last = name.rpartition(".")
            members = namespaces.setdefault(package, {})
            if members is not None:
                members[last] = {"kind": "module", "path": name}
            name = package
    options = re.findall(r"run_options(?:\.get\(|\[)['\"](\w+)", sources["BigDFT.Calculators"])
    return {"namespaces": namespaces, "run_options": options}


def _module_name(file: Path, root: Path) -> str:
    parts = file.relative_to(root.parent).with_suffix("").parts
    return ".".join(parts).removesuffix(".__init__")


def _imported(name: str) -> ModuleType | None:
    try:
        return None if name.startswith(_PROGRAMS) else importlib.import_module(name)
    except Exception:  # an interface to a program that is not installed
        return None


def _path(thing: Any) -> str:
    return f"{thing.__module__}.{thing.__qualname__}"


def _member(value: Any) -> dict[str, Any]:
    if inspect.ismodule(value):
        return {"kind": "module", "path": value.__name__}
    if inspect.isclass(value):
        return {"kind": "class", "path": _path(value), "parameters": _parameters(value)}
    if inspect.isfunction(value):
        return {"kind": "function", "path": _path(value), "parameters": _parameters(value)}
    return {"kind": "unknown"}


def _parameters(function: Any) -> list[tuple[str, int, str | None]] | None:
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    return [(p.name, p.kind, None if p.default is p.empty else repr(p.default)) for p in parameters]


def _class_members(cls: type, trees: dict[str, ast.Module]) -> dict[str, Any] | None:
    """None if its instances gain attributes that cannot be listed."""
    members: dict[str, Any] = {}
    dynamic = _dynamic_members(cls)
    for base in cls.__mro__:
        if base.__module__ not in trees:
            if base.__module__ not in ("builtins", "collections.abc"):
                return None
            continue
        for node in ast.walk(trees[base.__module__]):
            if isinstance(node, ast.ClassDef) and node.name == base.__name__:
                if dynamic is None and re.search(r"setattr\(|__getattr__", ast.unparse(node)):
                    return None
                members |= {name: {"kind": "unknown"} for name in _assigned_to_self(node)}
    for name in dir(cls):
        value = inspect.getattr_static(cls, name)
        if isinstance(value, property):
            members[name] = _DATA
        elif name not in members:
            members[name] = _method(cls, name, value)
    return members | (dynamic or {})


def _method(cls: type, name: str, value: Any) -> dict[str, Any]:
    if not inspect.isroutine(value):
        return {"kind": "unknown"}
    parameters = None
    if isinstance(value, classmethod | staticmethod):
        parameters = _parameters(getattr(cls, name))
    elif inspect.isfunction(value):
        parameters = (_parameters(value) or [])[1:]
    return {"kind": "method", "path": f"{_path(cls)}.{name}", "parameters": parameters}


def _dynamic_members(cls: type) -> dict[str, Any] | None:
    """An Inputfile gains its actions when it is made, and a Logfile its quantities when read."""
    from BigDFT.Inputfiles import Inputfile
    from BigDFT.Logfiles import BUILTIN, Logfile

    if cls is Logfile:
        return dict.fromkeys(BUILTIN, _DATA)
    if cls is Inputfile:
        return {
            name: {"kind": "method", "path": f"{_path(cls)}.{name}", "parameters": _parameters(act)}
            for name, act in vars(Inputfile()).items()
        }
    return None


def _assigned_to_self(tree: ast.AST) -> set[str]:
    return {
        node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value) == "self"
    }


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(describe()), encoding="utf-8")
