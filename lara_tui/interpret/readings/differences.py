"""A reading's result less another: a value that the request quotes, or that of a second member."""

import ast
from copy import deepcopy

from lara_tui.domain.literal import literal
from lara_tui.interpret.words.tokens import Token
from lara_tui.study.parse import HEADER
from lara_tui.study.resolve import resolve
from lara_tui.study.resolved import Resolved


def less_a_value(study: Resolved, value: Token) -> Resolved:
    """The study's last result, and that less a value which the request holds it against."""
    amount = value["amount"]
    known = f"quantity({literal(amount.values[0])}, {literal(amount.unit)})"
    head, _, tail = study.study.script.rpartition("report(")
    report = next(n for n in ast.walk(ast.parse(f"report({tail}")) if isinstance(n, ast.Call))
    script = f"{head}result = {ast.unparse(report.args[0])}\nreport(result, result - {known})\n"
    return resolve(study.study.replace(script=script))


def between_members(study: Resolved, *, is_a_change: bool) -> Resolved | None:
    """The results at the two ends of the study's one list, and the first less the last.

    A change "from" one "to" the other is the last less the first. None if there is no such list.
    """
    tree = ast.parse(study.study.script)
    lists = [node for node in ast.walk(tree) if isinstance(node, ast.List)]
    if len(lists) != 1 or not (len(lists[0].elts) == 2 or is_a_change):
        return None
    lines, unit = [HEADER], ""
    for name, place in (("first", 0), ("second", -1)):
        for statement in _WithMember(place).visit(deepcopy(tree)).body:
            call = statement.value
            if not (isinstance(call, ast.Call) and ast.unparse(call.func) == "report"):
                lines.append(ast.unparse(statement))
                continue
            lines.append(f"{name} = {ast.unparse(call.args[0])}")
            unit = "".join(f", {ast.unparse(each)}" for each in call.keywords if each.arg == "unit")
            break
    results = ("second - first" if is_a_change else "first - second", "first", "second")
    lines += [f"report({each}{unit})" for each in results]
    return resolve(study.study.replace(script="\n".join(lines) + "\n"))


class _WithMember(ast.NodeTransformer):
    def __init__(self, place: int) -> None:
        self._place = place

    def visit_List(self, node: ast.List) -> ast.expr:
        return node.elts[self._place]
