"""Stand-in numbers that remember which total energies they are a sum of."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import reduce
from numbers import Real
from typing import Any, Self

from lara_tui.bigdft.intercept.report import script_line

Terms = dict[int, float]


@dataclass
class Ledger:
    sums: list["StandIn"] = field(default_factory=list)
    by_value: dict[float, "StandIn"] = field(default_factory=dict)
    """Finds a number again after numpy, JSON or `float` has made a plain one of it."""
    comparisons: int = 0


ledger = Ledger()


def recognised(value: Any) -> Any:
    if isinstance(value, float) and not isinstance(value, StandIn):
        return ledger.by_value.get(value, value)
    return value


def summed(function: Callable[..., Any], *vectors: Any) -> Any:
    """A sum or a dot product by numpy, done again in a way that keeps its terms."""
    result = function(*vectors)
    is_flat = all(isinstance(v, list | tuple) or getattr(v, "ndim", 0) == 1 for v in vectors)
    lost_its_terms = isinstance(result, float) and not isinstance(result, StandIn)
    if not (lost_its_terms and is_flat and all(map(_are_numbers, vectors))):
        return result
    again = sum(reduce(operator.mul, map(recognised, row)) for row in zip(*vectors, strict=False))
    return again if isinstance(again, StandIn) else result


def multiplied(left: Any, right: Any) -> Any:
    """The items of a product of arrays are noted, so that their sum is recognised."""
    result = left * right
    if all(getattr(v, "ndim", 0) == 1 for v in (left, right)) and _are_numbers(result):
        for one, other in zip(left, right, strict=False):
            operator.mul(recognised(one), recognised(other))
    return result


def maximal_sums() -> list[tuple[Terms, int | None]]:
    """The sums that are not part of a larger one; each once, in whatever units it was used."""
    distinct: dict[object, tuple[Terms, int | None]] = {}
    for number in ledger.sums:
        if not number.absorbed:
            (_, first), *_ = ordered = sorted(number.terms.items())
            shape = tuple((index, round(weight / first, 9)) for index, weight in ordered)
            distinct.setdefault(shape, (number.terms, number.line))
    return list(distinct.values())


def _arithmetic(
    operation: Callable[[Any, Any], Any], *, reflected: bool = False
) -> Callable[["StandIn", Any], Any]:
    def method(self: "StandIn", other: Any) -> Any:
        if not isinstance(other, Real):
            return operation(other, float(self)) if reflected else operation(float(self), other)
        left, right = (recognised(other), self) if reflected else (self, recognised(other))
        value = operation(float(left), float(right))
        if operation in (operator.add, operator.sub):
            return _summed(value, left, right, operation(0, 1))
        if operation is operator.mul and not (_terms(left) and _terms(right)):
            energy, factor = (left, right) if _terms(left) else (right, left)
            return _scaled(value, energy, float(factor))
        if operation is operator.truediv and not _terms(right):
            return _scaled(value, left, 1 / float(right))
        return StandIn(value)

    return method


def _comparison(operation: Callable[[Any, Any], Any]) -> Callable[["StandIn", Any], Any]:
    def method(self: "StandIn", other: Any) -> Any:
        ledger.comparisons += 1
        return operation(float(self), float(other) if isinstance(other, StandIn) else other)

    return method


class StandIn(float):
    """A made-up result. `terms` is empty unless it is linear in total energies."""

    __array_priority__ = -1.0  # numpy's scalars defer to it, and its arrays do not
    terms: Terms
    line: int | None
    absorbed: bool

    def __new__(cls, value: float, terms: Terms | None = None, line: int | None = None) -> Self:
        self = super().__new__(cls, value)
        self.terms = {i: weight for i, weight in (terms or {}).items() if weight}
        self.line = line
        self.absorbed = False
        if len(self.terms) > 1:
            ledger.sums.append(self)
        if self.terms and value != round(value, 8):  # a round number could be anything
            ledger.by_value[value] = self
        return self

    __add__, __radd__ = _arithmetic(operator.add), _arithmetic(operator.add, reflected=True)
    __sub__, __rsub__ = _arithmetic(operator.sub), _arithmetic(operator.sub, reflected=True)
    __mul__, __rmul__ = _arithmetic(operator.mul), _arithmetic(operator.mul, reflected=True)
    __truediv__ = _arithmetic(operator.truediv)
    __rtruediv__ = _arithmetic(operator.truediv, reflected=True)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)

    def __neg__(self) -> "StandIn":
        return _scaled(-float(self), self, -1)

    def __pos__(self) -> Self:
        return self

    def __abs__(self) -> "StandIn":
        return _scaled(abs(float(self)), self, 1)  # the stand-in's sign means nothing

    def __round__(self, digits: Any = None) -> Any:
        rounded = round(float(self), digits)
        return rounded if digits is None else _scaled(rounded, self, 1)

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __reduce__(self) -> tuple[type[float], tuple[float]]:
        return float, (float(self),)


def _are_numbers(vector: Any) -> bool:
    return all(isinstance(item, Real) for item in vector)


def _terms(number: float) -> Terms:
    return number.terms if isinstance(number, StandIn) else {}


def _scaled(value: float, number: float, factor: float) -> StandIn:
    terms = {index: weight * factor for index, weight in _terms(number).items()}
    return _successor(StandIn(value, terms, getattr(number, "line", None)), number)


def _summed(value: float, left: float, right: float, sign: int) -> StandIn:
    terms = dict(_terms(left))
    for index, weight in _terms(right).items():
        total = terms.get(index, 0) + sign * weight
        terms[index] = total if abs(total) > 1e-9 * abs(weight) else 0
    return _successor(StandIn(value, terms, script_line()), left, right)


def _successor(result: StandIn, *operands: float) -> StandIn:
    for operand in operands:
        if isinstance(operand, StandIn) and result.terms:
            operand.absorbed = True
    return result
