"""Which expressions of a script are made from results.

Stand-in energies mark themselves, but numpy strips the mark. So names are followed through the
source as well, in the order in which it is written.
"""

import ast

_RESULTS = {
    *("energy", "forces", "forcemax", "dipole", "evals", "fermi_level", "astruct", "pressure"),
    *("stress_tensor", "magnetization", "ionic_energy", "hartree_energy", "XC_energy"),
    *("get_potential_energy", "get_forces", "get_stress", "seek_convergence"),
}
_SHAPE_ONLY = {"len", "isinstance", "hasattr", "range"}
_COLLECTORS = {"append", "extend", "insert", "update", "add", "setdefault"}


def dependent_nodes(tree: ast.AST, *, with_choices: bool = False) -> set[ast.AST]:
    """A choice is the value at which a loop was left, if results decide when to leave it."""
    follower = _Follower(with_choices)
    follower.visit(tree)
    return follower.dependent


class _Follower(ast.NodeVisitor):
    def __init__(self, with_choices: bool) -> None:
        self._with_choices = with_choices
        self.dependent: set[ast.AST] = set()
        self._names: set[str] = set()
        self._under_dependent_test = False

    def generic_visit(self, node: ast.AST) -> None:
        super().generic_visit(node)
        if _is_result(node) or not self.dependent.isdisjoint(ast.iter_child_nodes(node)):
            self.dependent.add(node)

    def visit_Name(self, node: ast.Name) -> None:
        if node.id in self._names:
            self.dependent.add(node)

    def visit_Call(self, node: ast.Call) -> None:
        self.generic_visit(node)
        match node.func:
            case ast.Name(id=name) if name in _SHAPE_ONLY:
                self.dependent.discard(node)
            case ast.Attribute(attr="run"):  # a log is not a result until it is read
                self.dependent.discard(node)
            case ast.Attribute(attr=method) if node in self.dependent and _changes_object(method):
                self._bind(node.func, True)

    def visit_Assign(self, node: ast.Assign) -> None:
        self.visit(node.value)
        for target in node.targets:
            self._bind(target, node.value in self.dependent or self._under_dependent_test)

    def visit_AnnAssign(self, node: ast.AnnAssign | ast.NamedExpr) -> None:
        self.generic_visit(node)
        self._bind(node.target, node.value in self.dependent)

    visit_NamedExpr = visit_AnnAssign

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        self.generic_visit(node)
        self._bind(node.target, node in self.dependent)

    def visit_If(self, node: ast.If) -> None:
        self.visit(node.test)
        outer = self._under_dependent_test
        self._under_dependent_test |= node.test in self.dependent
        self._visit_all(node.body + node.orelse)
        self._under_dependent_test = outer

    def visit_For(self, node: ast.For) -> None:
        self.visit(node.iter)
        for _ in range(2):  # the second round sees what the first one left behind
            self._bind(node.target, node.iter in self.dependent)
            self._visit_all(node.body)
        self._visit_all(node.orelse)
        if self._with_choices and any(map(self._breaks_on_results, ast.walk(node))):
            self._bind(node.target, True)

    def visit_While(self, node: ast.While) -> None:
        self._visit_all([node.test, *node.body] * 2 + [*node.orelse])

    def visit_ListComp(
        self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
    ) -> None:
        outer = set(self._names)
        for loop in node.generators:
            self.visit(loop.iter)
            self._bind(loop.target, loop.iter in self.dependent)
        self.generic_visit(node)
        self._names = outer

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        outer = self._names
        self._names = outer - {arg.arg for arg in ast.walk(node.args) if isinstance(arg, ast.arg)}
        self._visit_all(node.body)
        returns = [part for part in ast.walk(node) if isinstance(part, ast.Return | ast.Yield)]
        self._names = outer if self.dependent.isdisjoint(returns) else outer | {node.name}

    def _breaks_on_results(self, node: ast.AST) -> bool:
        match node:
            case ast.If(test=test, body=[*_, ast.Break()]):
                return test in self.dependent
        return False

    def _visit_all(self, nodes: list[ast.stmt] | list[ast.AST]) -> None:
        for node in nodes:
            self.visit(node)

    def _bind(self, target: ast.expr, dependent: bool) -> None:
        match target:
            case ast.Name(id=name):
                (self._names.add if dependent else self._names.discard)(name)
            case ast.Tuple(elts=parts) | ast.List(elts=parts):
                for part in parts:
                    self._bind(part, dependent)
            case ast.Subscript(value=whole) | ast.Attribute(value=whole) if dependent:
                self._bind(whole, True)


def _is_result(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(attr=name):
            return name in _RESULTS
        case ast.keyword(arg="attribute"):  # Dataset.fetch_results
            return True
        case ast.Subscript(value=ast.Attribute(attr="log"), slice=ast.Constant(value=str(key))):
            return key[:1].isupper() and key != "BigDFT infocode"  # the rest echoes the input
    return False


def _changes_object(method: str) -> bool:
    return method in _COLLECTORS or method.startswith(("set_", "update_", "translate"))
