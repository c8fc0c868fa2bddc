"""Where each name in a script can have got its value. Nothing is run or imported."""

import ast
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from lara_tui.validate.source.edits import end_of

Step = int | Literal["each"]

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_SCOPES = (ast.Module, ast.ClassDef, *_FUNCTIONS, *_COMPREHENSIONS)
_LOOPS = (ast.For, ast.AsyncFor, ast.While)
_MAX_SOURCES = 32
"""Past this many a value counts as unknown, which keeps long scripts quick to check."""


@dataclass(frozen=True)
class Source:
    """An expression or definition, or an import. With neither, the value is unknown."""

    node: ast.AST | None = None
    steps: tuple[Step, ...] = ()
    """How the value is taken out of the expression's: by looping over it, or by position."""
    imported: str = ""


class Names:
    def __init__(self, tree: ast.Module) -> None:
        self.nodes = list(ast.walk(tree))
        self.parent = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self._starred: list[str] = []
        self._bindings: dict[tuple[ast.AST, str], list[ast.AST]] = defaultdict(list)
        self._uses: dict[str, list[ast.Name]] = defaultdict(list)
        self._attributes: dict[str, list[ast.AST]] = defaultdict(list)
        self._shared = {
            name
            for node in self.nodes
            if isinstance(node, ast.Global | ast.Nonlocal)
            for name in node.names
        }
        self._field: dict[ast.AST, str] = {}
        """Which part of its parent a node is, such as `body` or `orelse`."""
        for node in sorted(self.nodes, key=_start):
            self._note(node)

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parent:
            node = self.parent[node]
            yield node

    def scope(self, node: ast.AST) -> ast.AST:
        return next(above for above in self.ancestors(node) if isinstance(above, _SCOPES))

    def sources(self, use: ast.Name) -> list[Source]:
        if use.id in self._shared:
            bindings = [
                b for (_, name), some in self._bindings.items() if name == use.id for b in some
            ]
        elif home := self._home(use):
            bindings = self._reaching(use, home)
        else:
            return [Source(imported=f"{m}.{use.id}") for m in ("builtins", *self._starred)]
        sources = [source for b in bindings[:_MAX_SOURCES] for source in self._sources(b)]
        return sources if 0 < len(bindings) <= _MAX_SOURCES else [*sources, Source()]

    def attribute_sources(self, name: str) -> list[Source]:
        """All that the script assigns to an attribute of this name, on any object."""
        targets = self._attributes[name]
        return [*map(self._assigned, targets)] if 0 < len(targets) <= _MAX_SOURCES else [Source()]

    def uses(self, name: str) -> list[ast.Name]:
        """Every reading of a name, in any scope."""
        return self._uses[name]

    def _note(self, node: ast.AST) -> None:
        for field, content in ast.iter_fields(node):
            children = content if isinstance(content, list) else [content]
            self._field |= {child: field for child in children if isinstance(child, ast.AST)}
        match node:
            case ast.Name(ctx=ast.Load()):
                self._uses[node.id].append(node)
            case ast.Attribute(ctx=ast.Store()):
                self._attributes[node.attr].append(node)
            case ast.alias(name="*"):
                self._starred.append(self._imported(node).removesuffix(".*"))
            case ast.alias():
                self._bindings[self.scope(node), node.asname or node.name.split(".")[0]] += [node]
            case (
                ast.Name(id=name, ctx=ast.Store())
                | ast.arg(arg=name)
                | ast.FunctionDef(name=name)
                | ast.AsyncFunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.ExceptHandler(name=str(name))
                | ast.MatchAs(name=str(name))
                | ast.MatchStar(name=str(name))
            ):
                self._bindings[self.scope(node), name] += [node]

    def _home(self, use: ast.Name) -> ast.AST | None:
        own = self.scope(use)
        for scope in self.ancestors(use):
            visible = scope is own or not isinstance(scope, ast.ClassDef)
            if visible and (scope, use.id) in self._bindings:
                return scope
        return None

    def _reaching(self, use: ast.Name, home: ast.AST) -> list[ast.AST]:
        """The last binding that always comes before the use, and those that may follow it."""
        bindings = self._bindings[home, use.id]
        path = [use, *self.ancestors(use)]
        path = path[: path.index(home) + 1]
        if len(bindings) == 1 or any(isinstance(node, _FUNCTIONS) for node in path[:-1]):
            return bindings
        before = bisect(bindings, _start(use), key=_start)
        recent = range(before)[::-1][:_MAX_SOURCES]
        last = next((i for i in recent if self._always_before(bindings[i], path)), None)
        if last is None:
            return bindings
        around_last = set(self.ancestors(bindings[last]))
        if loops := [node for node in path if isinstance(node, _LOOPS) and node not in around_last]:
            return bindings[last : bisect(bindings, end_of(loops[-1]), key=_start)]
        # In `x = f(x)` the target is written first but bound last.
        assignments = [node for node in path if isinstance(node, ast.Assign)]
        return [b for b in bindings[last:before] if self.parent[b] not in assignments]

    def _always_before(self, binding: ast.AST, path: list[ast.AST]) -> bool:
        statement = next(n for n in (binding, *self.ancestors(binding)) if isinstance(n, ast.stmt))
        if isinstance(self.parent[binding], ast.NamedExpr) or isinstance(binding, ast.pattern):
            return False
        if statement in path[1:] and isinstance(statement, ast.For | ast.With | ast.FunctionDef):
            return self._field[path[path.index(statement) - 1]] == "body"
        block = self.parent[statement]
        if block not in path[1:] or isinstance(statement, ast.For | ast.Try):
            return False
        holder = path[path.index(block) - 1]
        return self._field[statement] == self._field[holder] and _start(statement) < _start(holder)

    def _sources(self, binding: ast.AST) -> list[Source]:
        match binding:
            case ast.alias():
                return [Source(imported=self._imported(binding))]
            case ast.arg():
                return self._arguments(binding)
            case ast.FunctionDef(decorator_list=[]):
                return [Source(binding)]
            case ast.Name():
                return [self._assigned(binding)]
        return [Source()]

    def _imported(self, alias: ast.alias) -> str:
        statement = self.parent[alias]
        if isinstance(statement, ast.ImportFrom):
            return f"{'.' * statement.level}{statement.module or ''}.{alias.name}"
        return alias.name if alias.asname else alias.name.split(".")[0]

    def _assigned(self, target: ast.AST, steps: tuple[Step, ...] = ()) -> Source:
        match self.parent[target]:
            case ast.Assign(value=value) | ast.AnnAssign(value=value) | ast.NamedExpr(value=value):
                return Source(value, steps)
            case ast.withitem(context_expr=value):
                return Source(value, steps)
            case ast.For(iter=value) | ast.comprehension(iter=value):
                return Source(value, ("each", *steps))
            case ast.Tuple(elts=parts) | ast.List(elts=parts) as whole:
                if not any(isinstance(part, ast.Starred) for part in parts):
                    place = next(i for i, part in enumerate(parts) if part is target)
                    return self._assigned(whole, (place, *steps))
        return Source()

    def _arguments(self, parameter: ast.arg) -> list[Source]:
        """What the script's own calls pass for a parameter."""
        function = self.scope(parameter)
        if not isinstance(function, ast.FunctionDef) or function.decorator_list:
            return [Source()]
        arguments = function.args
        positional = [*arguments.posonlyargs, *arguments.args]
        defaults: dict[ast.arg, ast.expr | None] = {
            **dict(zip(reversed(positional), reversed(arguments.defaults), strict=False)),
            **dict(zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)),
        }
        sources = []
        for use in self._uses[function.name]:
            call = self.parent[use]
            if not isinstance(call, ast.Call) or call.func is not use or is_unpacked(call):
                sources.append(Source())
                continue
            given = {p.arg: value for p, value in zip(positional, call.args, strict=False)}
            given |= {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
            sources.append(Source(given.get(parameter.arg, defaults.get(parameter))))
        return sources or [Source(defaults.get(parameter)), Source()]


def is_unpacked(call: ast.Call) -> bool:
    """Whether `*` or `**` hides some of the arguments."""
    starred = any(isinstance(argument, ast.Starred) for argument in call.args)
    return starred or any(keyword.arg is None for keyword in call.keywords)


def _start(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "lineno", 0), getattr(node, "col_offset", 0)
