"""One plain sentence that says what a study computes, made from its graph."""

import re
from typing import Any

from lara_tui.domain.graph import ARITHMETIC, CHOSEN, ITEM, Axis, Node, nodes_in, upstream
from lara_tui.domain.text import listed, value_text
from lara_tui.operations.analyse.screening import best, highest, lowest, ranked, within
from lara_tui.operations.registry import operations
from lara_tui.operations.settings import SETTINGS
from lara_tui.study.resolved import PlannedReport, Resolved

_MOST_NAMED = 4
_LONGEST_PHRASE = 400
_UNNAMED = {"charge", "multiplicity", "height", "down", "vacuum", "atom"}
"""The arguments of a builder that its product's label leaves out."""
_PICKERS = (lowest, highest, ranked, best, within)
_LIMITS = {"above": "at least {}", "below": "at most {}", "window": "within {} of the lowest"}
_PAIRS = {("adsorbate", "system"): "{} on {}", ("initial", "final"): "the path from {} to {}"}
"""Two systems that are not alike in role, by their arguments."""
_SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "over"}
_OF_WHAT = r" of (?!state|formation|mass)"


def reading(resolved: Resolved) -> str:
    """Empty while the study has a question."""
    phrases = _Phrases(resolved)
    asked = (each for each in resolved.reports if each.report in resolved.graph.reports)
    distinct = list({phrases.report(each): each for each in asked}.values())
    text = "; ".join(
        (_Phrases(resolved, before.report.node) if before else phrases).report(each)
        for before, each in zip([None, *distinct], distinct, strict=False)
    )
    return f"{text[:1].upper()}{text[1:]}." if text else ""


def _listed(words: list[str], many: str) -> str:
    return many if len(words) > _MOST_NAMED else listed(words)


class _Phrases:
    def __init__(self, resolved: Resolved, previous: Node | None = None) -> None:
        """`previous` is what the clause before reports. This can point at it, and at its system."""
        self._resolved = resolved
        self._made: dict[Node, str] = {}
        self._previous = previous

    def report(self, planned: PlannedReport) -> str:
        report = planned.report
        named = f"{report.name}: " if report.name else ""
        units = "".join(f", in {unit}" for unit in report.units.values())
        self._made |= self._said_before(report.node)
        return named + self._node(report.node) + units

    def _said_before(self, now: Node) -> dict[Node, str]:
        if (last := self._previous) is None or last is now:
            return {}
        if last.type == "system":
            return {last: "that system" if not last.axes else "those systems"}
        said = {last: "those results" if last.axes else "that result"}
        systems = [each for each in last.inputs() if each.type == "system"]
        if len(systems) == 1 and systems[0] not in {now, *self._resolved.known}:
            said[systems[0]] = "the same system" + "s" * bool(systems[0].axes)
        return said

    def _node(self, node: Node) -> str:
        if node not in self._made:
            phrase = self._phrase(node)
            too_long = f"the script's step “{node.id}”"
            self._made[node] = phrase if len(phrase) < _LONGEST_PHRASE else too_long
        return self._made[node]

    def _phrase(self, node: Node) -> str:
        inputs = [self._node(each) for each in node.arguments.values() if isinstance(each, Node)]
        if node.operation == ITEM:
            items = node.arguments["items"].values
            return _listed([self._node(item) for item in items], f"{len(items)} systems")
        if node.operation == CHOSEN:
            return self._picked(node.arguments["result"], as_systems=node.type == "system")
        if node.operation in ARITHMETIC:
            terms = [f"({self._value(term)})" for term in node.arguments.values()]
            sign = _SIGNS.get(node.operation)
            crossed = node.axes and all(each.axes != node.axes for each in node.inputs())
            whole = f" {sign} ".join(terms) if sign else f"the {node.operation} of {terms[0]}"
            return whole + ", for every combination" * bool(crossed)
        operation = operations()[node.operation]
        if operation.function in _PICKERS:
            return self._picked(node, as_systems=False)
        if node.operation == "quantity":
            return " ".join(self._value(each) for each in node.arguments.values()).strip()
        if node.operation == "pick":
            return f"the {self._value(node.arguments['name'])} from {inputs[0]}"
        given = {
            name: value for name, value in node.arguments.items() if name in operation.parameters
        }
        if node in self._resolved.known:
            labels = list(dict.fromkeys(s.label for s in self._resolved.values[node].values()))
            subject = _listed(labels, f"{len(labels)} systems")
            named = {*list(operation.parameters)[:1]} if operation.loads else set(given) - _UNNAMED
            given = {name: value for name, value in given.items() if name not in named}
        else:
            subject = self._subject(node)
        given.pop("with_energy", None)
        if isinstance(asked := given.get("properties"), list) and len(asked) <= _MOST_NAMED:
            del given["properties"]  # the subject names them
        details = [
            self._argument(name, value, operation.parameters[name].unit)
            for name, value in given.items()
        ]
        details += [
            f"{name} {_listed([*map(self._node, value)], f'{len(value)} systems')}"
            for name, value in node.arguments.items()
            if name not in {"systems", *operation.parameters}
            and isinstance(value, list)
            and nodes_in(value)
            and node not in self._resolved.known
            and not self._reaction(node)
        ]
        subject += f" ({', '.join(details)})" if details else ""
        method = self._method(node) if operation.calculates else ""
        other_method = any(" with " in each and method not in each for each in inputs)
        after_choice = any(each.operation == CHOSEN for each in upstream(node))
        if after_choice and node.operation == "relax":
            return f"({subject.removesuffix(' relaxed')}) relaxed{method}"
        placed = re.sub(_OF_WHAT, lambda _: f",{method}, of ", subject, count=1)
        if method and (other_method or after_choice) and placed != subject:
            return placed
        return subject.removesuffix(method) + method

    def _picked(self, node: Node, *, as_systems: bool) -> str:
        given = node.arguments
        if operations()[node.operation].function not in _PICKERS:
            return f"the system with {self._node(node)}"
        table = self._node(given["results"])
        if as_systems and self._node(node) == "that result":
            return "the system with that result"
        what = table.removeprefix("the ") if table.startswith("the ") else f"value of {table}"
        among = ""
        if given["results"].operation == CHOSEN:
            what, among = "value", f", among {table}"
        lists = [axis.name for axis in node.reduces]
        if len(given["results"].axes) > 1:
            what += f" (over {listed(lists)})"
        if isinstance(descending := given.get("descending"), Axis):
            end = "lowest and highest"
        else:
            end = "highest" if descending or node.operation == "highest" else "lowest"
        systems = "systems" if as_systems else "members"
        if node.operation == "ranked":
            phrase = "the systems in order of " * as_systems + f"the {what}, ranked from the {end}"
        elif node.operation == "best":
            count = self._value(given.get("count", operations()["best"].defaults["count"]))
            phrase = f"the {count} {systems} with the {end} {what}"
        elif node.operation == "within":
            limits = (_LIMITS[k].format(self._value(v)) for k, v in given.items() if k in _LIMITS)
            phrase = f"the {systems} for which the {what} is {listed(limits)}"
        else:
            phrase = "the system with " * as_systems + f"the {end} {what}"
        return phrase + among

    def _subject(self, node: Node) -> str:
        operation = operations()[node.operation]
        call = next(iter(self._resolved.calls[node].values()))
        title = operation.title if operation.title[:2].isupper() else operation.title.lower()
        title = title.replace("gibbs", "Gibbs").replace("birch-murnaghan", "Birch-Murnaghan")
        if reaction := self._reaction(node):
            return f"the {title} of {reaction}"
        inputs = [
            self._node(v)
            for k, v in node.arguments.items()
            if k not in operation.parameters and isinstance(v, Node)
        ]
        if systems := node.arguments.get("systems"):
            inputs.append(_listed([*map(self._node, systems)], f"{len(systems)} systems"))
        of = listed(inputs)
        for names, form in _PAIRS.items():
            pair = [node.arguments.get(name) for name in names]
            if len(inputs) == 2 and all(isinstance(each, Node) for each in pair):
                of = form.format(*map(self._value, pair))
        if node.operation == "relax":
            return f"{of} relaxed"
        if node.type == "system":
            return of if node.operation.startswith("set_") else f"{of}, {operation.title.lower()}"
        if node.operation == "single_point":
            return f"the {_listed(call.value('properties') or ['energy'], 'properties')} of {of}"
        lists = listed(axis.name.replace("_", " ") for axis in node.reduces)
        over = f" over {lists}" if lists and not title.endswith(f" {lists}") else ""
        return f"the {title}{over} of {of}" if of else f"the {title}"

    def _reaction(self, node: Node) -> str:
        call = next(iter(self._resolved.calls[node].values()))
        return next((row.value for row in call.shown if row.name == "reaction"), "")

    def _method(self, node: Node) -> str:
        assert node.scope
        method = self._resolved.methods[node.scope]
        functionals = listed(method.values("functional"))
        given = [
            self._argument(name, value, SETTINGS[name].unit if name in SETTINGS else "")
            for name, value in node.scope.settings.items()
            if name != "functional"
        ]
        return f" with {', '.join([functionals, *given])}"

    def _argument(self, name: str, value: Any, unit: str) -> str:
        words = name.replace("_", " ")
        if isinstance(value, bool):
            return words if value else f"no {words}"
        if isinstance(value, Node):
            return f"{words} from {self._node(value)}"
        return f"{words} {self._value(value)} {unit}".strip()

    def _value(self, value: Any) -> str:
        if isinstance(value, Node):
            return self._node(value)
        if isinstance(value, Axis):
            words = [value_text(each) for each in value.values]
            return _listed(words, f"at {len(words)} values from {words[0]} to {words[-1]}")
        return value_text(value)[:_LONGEST_PHRASE]
