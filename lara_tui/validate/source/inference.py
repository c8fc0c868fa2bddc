"""Simple type inference: the set of things that an expression can be."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from lara_tui.validate.source.names import Names, Source, Step
from lara_tui.validate.source.pybigdft import Description, Member

ATOM = "BigDFT.Atoms.Atom"
CALCULATOR = "BigDFT.Calculators.SystemCalculator"
FRAGMENT = "BigDFT.Fragments.Fragment"
INPUTFILE = "BigDFT.Inputfiles.Inputfile"
LOGFILE = "BigDFT.Logfiles.Logfile"
SYSTEM = "BigDFT.Systems.System"


@dataclass(frozen=True)
class Instance:
    of: str


@dataclass(frozen=True)
class Foreign:
    """Something imported from outside PyBigDFT, known by its dotted name alone."""

    path: str


@dataclass(frozen=True)
class Collection:
    kind: Literal["list", "dict"]
    items: "Values"


@dataclass(frozen=True)
class Row:
    """A tuple."""

    items: "tuple[Values, ...]"


type Value = Instance | Foreign | Collection | Row | Member | ast.FunctionDef | None
"""None stands for anything else."""
type Values = frozenset[Value]

UNKNOWN: Values = frozenset({None})

# PyBigDFT has no annotations, so what its commonly used functions return is listed here.
_RETURNED_BY = {
    SYSTEM: (
        "BigDFT.Database.Molecules.get_molecule",
        *(f"BigDFT.IO.read_{kind}" for kind in ("xyz", "pdb", "mol2", "yaml")),
        *(f"BigDFT.Systems.system_from_{kind}" for kind in ("log", "dict_positions", "df")),
        *(f"{SYSTEM}.{name}" for name in ("subsystem", "rename_fragments", "reform_superunits")),
        "BigDFT.Systems.lineup_system",
    ),
    FRAGMENT: ("BigDFT.Interop.ASEInterop.ase_to_bigdft", "BigDFT.Fragments.lineup_fragment"),
    LOGFILE: (f"{CALCULATOR}.run",),
    INPUTFILE: (f"{INPUTFILE}.from_log", f"{INPUTFILE}.from_yaml"),
    "BigDFT.DoS.DoS": (f"{LOGFILE}.get_dos",),
    "builtins.dict": (f"{INPUTFILE}.copy", f"{SYSTEM}.get_posinp"),
}
RETURNS = {function: kind for kind, functions in _RETURNED_BY.items() for function in functions}
_INDEXED = {SYSTEM: FRAGMENT, FRAGMENT: ATOM, LOGFILE: LOGFILE}
_LOOPED = {FRAGMENT: ATOM, LOGFILE: LOGFILE, "BigDFT.IO.XYZReader": ATOM}
_RELISTING = {f"builtins.{name}" for name in ("list", "tuple", "sorted", "reversed", "iter")}
_MAX_DEPTH = 60


class Inference:
    def __init__(self, tree: ast.Module, api: Description) -> None:
        self.names = Names(tree)
        self._api = api
        self._known: dict[ast.AST, Values] = {}
        self._put_into: dict[str, Values] = {}
        self._depth = 0

    def values(self, node: ast.AST) -> Values:
        if node not in self._known:
            if self._depth > _MAX_DEPTH:
                return UNKNOWN
            self._known[node] = UNKNOWN  # the answer for a value defined by itself
            self._depth += 1
            self._known[node] = self._infer(node)
            self._depth -= 1
        return self._known[node]

    def paths(self, node: ast.AST) -> set[str]:
        """The dotted names of the modules, classes and functions that an expression can be."""
        return {v.path for v in self.values(node) if isinstance(v, Foreign | Member) and v.path}

    def imported(self, path: str) -> Value:
        top, *rest = path.split(".")
        value: Value = Member(kind="module", path=top) if top == "BigDFT" else Foreign(top)
        for name in rest:
            value = self.attribute(value, name)
        return value

    def members(self, value: Value) -> dict[str, Member] | None:
        """All the attributes of a value, if they are known."""
        match value:
            case Instance(of=path) | Member(kind="module" | "class", path=path):
                return self._api.namespaces.get(path)
        return None

    def attribute(self, value: Value, name: str) -> Value:
        if value == Instance(SYSTEM) and name == "cell":
            return Instance("BigDFT.UnitCells.UnitCell")
        members = self.members(value)
        if members is None:
            return Foreign(f"{value.path}.{name}") if isinstance(value, Foreign | Member) else None
        member = members.get(name)
        if member is None or member.kind == "unknown":
            return None
        if isinstance(value, Member) and value.kind == "class":
            return member.replace(parameters=None) if member.kind == "method" else None
        outside = member.kind in ("module", "function") and not member.path.startswith("BigDFT")
        return Foreign(member.path) if outside else member

    def _infer(self, node: ast.AST) -> Values:
        match node:
            case ast.Name():
                return self._variable(node)
            case ast.Attribute(value=ast.Name("self")):
                return self._own_attribute(node.attr)
            case ast.Attribute():
                return frozenset(self.attribute(v, node.attr) for v in self.values(node.value))
            case ast.Call():
                return self._call(node)
            case ast.Subscript():
                return _union(_indexed(value, node.slice) for value in self.values(node.value))
            case ast.Tuple(elts=parts) if not any(isinstance(p, ast.Starred) for p in parts):
                return _only(Row(tuple(self.values(part) for part in parts)))
            case ast.List(elts=parts) | ast.Set(elts=parts):
                return _list(self._any_of(parts))
            case ast.ListComp(elt=item) | ast.GeneratorExp(elt=item):
                return _list(self.values(item))
            case ast.Dict(values=parts) if all(node.keys):
                return _only(Collection("dict", self._any_of(parts)))
            case ast.DictComp(value=item):
                return _only(Collection("dict", self.values(item)))
            case ast.IfExp():
                return self._any_of([node.body, node.orelse])
            case ast.BoolOp():
                return self._any_of(node.values)
            case ast.NamedExpr():
                return self.values(node.value)
            case ast.FunctionDef():
                return _only(node)
            case ast.Constant(value=None):
                return frozenset()  # a placeholder until the real value comes
        return UNKNOWN

    def _any_of(self, nodes: Iterable[ast.AST]) -> Values:
        return _union(self.values(node) for node in nodes)

    def _variable(self, name: ast.Name) -> Values:
        values = _union(self._source(source) for source in self.names.sources(name))
        if not any(isinstance(value, Collection) for value in values):
            return values
        if name.id not in self._put_into:
            self._put_into[name.id] = UNKNOWN
            self._put_into[name.id] = _union(map(self._added, self.names.uses(name.id)))
        added = self._put_into[name.id]
        return frozenset(
            Collection(v.kind, v.items | added) if isinstance(v, Collection) else v for v in values
        )

    def _own_attribute(self, name: str) -> Values:
        """What is put into a list or dictionary is followed only for variables."""
        values = _union(map(self._source, self.names.attribute_sources(name)))
        return frozenset(None if isinstance(value, Collection) else value for value in values)

    def _source(self, source: Source) -> Values:
        if source.imported:
            return _only(self.imported(source.imported))
        values = self.values(source.node) if source.node else UNKNOWN
        for step in source.steps:
            values = _taken(values, step)
        return values

    def _added(self, collection: ast.Name) -> Values:
        """What this use of a list or dictionary puts into it."""
        access = self.names.parent[collection]
        match access, self.names.parent.get(access):
            case ast.Subscript(ctx=ast.Store()), ast.Assign(value=item):
                return self.values(item)
            case ast.Attribute(attr="append" | "add"), ast.Call(args=[item]):
                return self.values(item)
            case ast.Attribute(attr="extend" | "insert" | "update" | "setdefault"), _:
                return UNKNOWN
            case ast.Subscript(ctx=ast.Store()), _:
                return UNKNOWN
        return frozenset()

    def _call(self, call: ast.Call) -> Values:
        if isinstance(call.func, ast.Attribute):
            owners = self.values(call.func.value)
            views = [_view(owner, call.func.attr) for owner in owners]
            if any(views):
                return _union(view or UNKNOWN for view in views)
        return _union(self._returned(callee, call) for callee in self.values(call.func))

    def _returned(self, callee: Value, call: ast.Call) -> Values:
        match callee, call.args:
            case Member(kind="class", path=path), _:
                return _only(Instance(path))
            case Member(path=path), _ if path in RETURNS:
                return _only(Instance(RETURNS[path]))
            case ast.FunctionDef() as function, _:
                return self._result(function)
            case Foreign("copy.copy" | "copy.deepcopy"), [original]:
                return self.values(original)
            case Foreign("builtins.getattr"), [owner, ast.Constant(value=str(name)), *default]:
                found = frozenset(self.attribute(value, name) for value in self.values(owner))
                return found | self._any_of(default)
            case Foreign("builtins.next" | "builtins.min" | "builtins.max"), [items]:
                return self._each(items)
            case Foreign("builtins.enumerate"), [items, *_]:
                return _list(_only(Row((UNKNOWN, self._each(items)))))
            case Foreign("builtins.zip"), lists if not any(
                isinstance(items, ast.Starred) for items in lists
            ):
                return _list(_only(Row(tuple(self._each(items) for items in lists))))
            case Foreign(path), [items] if path in _RELISTING:
                return _list(self._each(items))
        return UNKNOWN

    def _each(self, items: ast.AST) -> Values:
        return _taken(self.values(items), "each")

    def _result(self, function: ast.FunctionDef) -> Values:
        own = [
            node
            for node in ast.walk(function)
            if isinstance(node, ast.Return | ast.Yield | ast.YieldFrom)
            and self.names.scope(node) is function
        ]
        if not all(isinstance(node, ast.Return) for node in own):
            return UNKNOWN
        return self._any_of(node.value for node in own if node.value)


def _only(value: Value) -> Values:
    return frozenset({value})


def _list(items: Values) -> Values:
    return _only(Collection("list", items))


def _union(sets: Iterable[Values]) -> Values:
    return frozenset().union(*sets)


def _instance(path: str | None) -> Values:
    return _only(Instance(path)) if path else UNKNOWN


def _view(owner: Value, method: str) -> Values | None:
    """The result of a method that gives a mapping's contents."""
    if owner == Instance(SYSTEM):
        if method == "get_atoms":
            return _list(_instance(ATOM))
        owner = Collection("dict", _instance(FRAGMENT))
    match owner, method:
        case Collection("dict", items), "values":
            return _list(items)
        case Collection("dict", items), "items":
            return _list(_only(Row((UNKNOWN, items))))
    return None


def _indexed(value: Value, index: ast.expr) -> Values:
    match value, index:
        case Collection("list"), ast.Slice():
            return _only(value)
        case _, ast.Slice():
            return UNKNOWN
        case Collection(items=items), _:
            return items
        case Row(), ast.Constant(value=int(place)):
            return _taken(_only(value), place)
        case Instance(of=path), _:
            return _instance(_INDEXED.get(path))
    return UNKNOWN


def _taken(values: Values, step: Step) -> Values:
    def one(value: Value) -> Values:
        match value:
            case Collection("list", items):
                return items
            case Row(items) if step == "each":
                return _union(items)
            case Row(items) if isinstance(step, int) and step < len(items):
                return items[step]
            case Instance(of=path):
                return _instance(_LOOPED.get(path))
        return UNKNOWN

    return _union(one(value) for value in values)
