"""Numbers with their units, and lists and ranges of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from lara_tui.domain.units import (
    KELVIN_PER_HARTREE,
    PER_ANGSTROM,
    PER_GIGAPASCAL,
    PER_HARTREE,
    PER_HARTREE_PER_AREA,
    PER_HARTREE_PER_KELVIN,
    UNITS,
    ZERO_CELSIUS,
    converted,
)
from lara_tui.interpret.words.patterns import Match, find, occurs
from lara_tui.interpret.words.tokens import Token

MOST_POINTS = 200
DEFAULT_POINTS = 5
MEGABYTES = {"MB": 1, "GB": 1024, "TB": 1024**2}
SECONDS = {"seconds": 1, "minutes": 60, "hours": 3600, "days": 86400}
_DIMENSIONS: dict[str, Mapping[str, float]] = {
    "length": PER_ANGSTROM,
    "energy": PER_HARTREE,
    "entropy": PER_HARTREE_PER_KELVIN,
    "pressure": {unit: size for unit, size in PER_GIGAPASCAL.items() if unit != "GPa"},
    "memory": MEGABYTES,
    "time": SECONDS,
    "duration": UNITS["time"],
    "tension": PER_HARTREE_PER_AREA,
}


@dataclass(frozen=True)
class Amount:
    values: tuple[Any, ...]
    """Numbers, or for a mesh lists of numbers."""
    unit: str = ""
    span: bool = False
    """The two values are the ends of a range."""
    step: float | None = None
    points: int | None = None

    @property
    def dimension(self) -> str:
        if isinstance(self.values[0], list):
            return "mesh"
        return dimension_of(self.unit)

    def expanded(self, whole: bool = False) -> list[Any]:
        """Every value. A range that cannot be walked is a ValueError that says why."""
        if not self.span:
            return list(self.values)
        first, last = self.values
        if isinstance(first, list):
            reach = max(abs(b - a) for a, b in zip(first, last, strict=False))
            parts = Amount((0, reach), span=True, step=self.step).expanded(whole=True)
            pairs = list(zip(first, last, strict=False))
            return [[round(a + (b - a) * part / reach) for a, b in pairs] for part in parts]
        step = self.step if self.step is not None or self.points or not whole else 1
        if step is None:
            step = abs(last - first) / max((self.points or DEFAULT_POINTS) - 1, 1)
        if step == 0 or abs(step) > abs(last - first) + 1e-9:
            raise ValueError("is a range that its step cannot walk.")
        count = int(abs((last - first) / step) + 1e-6) + 1
        if count > MOST_POINTS:
            raise ValueError(f"gives {count} points, and a scan has at most {MOST_POINTS}.")
        stride = abs(step) if last > first else -abs(step)
        return [round(first + i * stride, 10) for i in range(count)]


def dimension_of(unit: str) -> str:
    found = next((name for name, units in _DIMENSIONS.items() if unit in units), None)
    return found or ("force" if "/" in unit else unit or "none")


def convert(value: float, unit: str, target: str) -> float:
    """A ValueError if the two do not measure the same thing."""
    if unit == "au":
        unit = {"length": "bohr", "energy": "Ha", "force": "Ha/bohr"}.get(
            dimension_of(target), "au"
        )
    if unit in ("", target) or (unit, target) in (("percent", "%"), ("degrees", "degree")):
        return value
    if (unit, target) == ("kelvin", "Ha"):
        return value / KELVIN_PER_HARTREE
    if unit in ("kelvin", "celsius") and target == "K":
        return round(value + ZERO_CELSIUS * (unit == "celsius"), 8)
    if dimension_of(unit) != dimension_of(target) and not {unit, target} <= {*PER_GIGAPASCAL}:
        raise ValueError(f"is in {unit}, which does not fit here.")
    return float(f"{converted(value, unit, target):.12g}")


def gather(text: str, tokens: list[Token]) -> None:
    """Replace each quantity, list and range by one token with the senses `amount` and `dim`."""

    def merge(run: list[Token], senses: dict[str, Any]) -> None:
        at = next(i for i, token in enumerate(tokens) if token is run[0])
        tokens[at : at + len(run)] = [Token(text[run[0].start : run[-1].end], run[0].start, senses)]

    def merge_amount(run: list[Token], amount: Amount, **more: Any) -> None:
        merge(run, {**more, "amount": amount, "dim": amount.dimension})

    force = "e=(measures:energy) mark:slash|'per l=(measures:length|counted:angstrom)"
    for match in find(force, tokens):
        length = match["l"][0].senses.get("unit", "angstrom")
        merge(match.tokens, {"unit": f"{match['e'][0]['unit']}/{length}", "measures": "force"})
    for match in find(
        "j=('joule) any* ('by|'per number? counted:kelvin / 'per counted:degrees)", tokens
    ):
        match["j"][0].senses = {"unit": "J/mol/K", "measures": "entropy"}
    for match in find(_QUANTITY, tokens):
        run, amount = _quantity(match)
        wordy = not amount.unit and amount.values == (1,) and not run[-1].text[-1].isdigit()
        merge_amount(run, amount, **({"harmless": True, "one": True} if wordy else {}))
    for match in find(_BY_WAY_OF, tokens):
        amounts = [token["amount"] for token in match.tokens if "amount" in token]
        if all(each.unit in ("", amounts[-1].unit) for each in amounts):
            merge_amount(
                match.tokens, Amount(tuple(a.values[0] for a in amounts), amounts[-1].unit)
            )
    for match in find(
        "a=(amount) ('to|'through|'until|towards:end|mark:dash|mark:dots) b=(amount)", tokens
    ):
        before = [token for token in tokens if token.start < match["a"][0].start]
        of_a_grid = occurs(f"{_GRID} link|amount|mark|joint* $", before)
        is_tolerance = of_a_grid and match["b"][0]["dim"] == "energy"  # "0.3 to 1 meV"
        if not is_tolerance and (span := _joined(match["a"][0], match["b"][0])):
            merge_amount(match.tokens, replace(span, span=True), ranged=True)
    for match in find("'between a=(amount) joint:and b=(amount)", tokens):
        if span := _joined(match["a"][0], match["b"][0]):
            merge_amount(match.tokens, replace(span, span=True), ranged=True)
    for match in find(_STRIDE, tokens):
        if walked := _walked(match):
            merge_amount(match.tokens, walked, ranged=True)
    for match in find("r=(ranged) !(dim:points) any+ s=(dim:points)", tokens):
        ranged, count = match["r"][0], match["s"][0]
        if not (ranged["amount"].step or ranged["amount"].points) and (walked := _walked(match)):
            ranged.senses["amount"], count.used = walked, True
    while pair := next((m for m in find(_LIST, tokens) if _extends(m, tokens)), None):
        listed = _joined(pair["a"][0], pair["b"][0])
        assert listed
        merge_amount(pair.tokens, listed)


_GRID = "param:hgrid|param:crmult|param:frmult"
_NO_UNIT = "stride link* number / 'k mark:equals? mesh / 'k number number"
_QUANTITY = f"s=(sign)? n=(number|mesh) (mark:dash? !({_NO_UNIT}) u=(unit|counted))?"
_STRIDE = (
    "r=(ranged) mark:comma|mark:open? 'in|'with|'using|'at|'by|'over? 'a? "
    "(stride link* / 'by)? s=(amount) t=(stride|dim:steps)?"
)
_BY_WAY_OF = "amount 'through|'via|'to amount (mark:comma|joint:and+ amount)* 'to amount"
_LIST = "a=(amount) (mark:comma joint? / joint|mark:slash)? b=(amount)"


def _quantity(match: Match) -> tuple[list[Token], Amount]:
    number = match["n"][0]
    value = number["mesh"] if "mesh" in number else number["number"]
    run, unit = match.tokens, ""
    if match["u"]:
        word = match["u"][0]
        unit = word.senses.get("unit") or word["counted"]
        if word.text in ("a", "H", "S") and number.text.isalnum():  # not Å, hours or seconds
            run, unit = [*match["s"], number], ""
    sign = match["s"][0]["sign"] if match["s"] and "number" in number else "plus"
    if sign == "both":
        return run, Amount((-value, value), unit, span=True)
    return run, Amount((-value if sign == "minus" else value,), unit)


def _joined(left: Token, right: Token) -> Amount | None:
    """One amount, if the unit of the second could be meant for both."""
    first, second = left["amount"], right["amount"]
    if first.span or second.span or "harmless" in left or "harmless" in right:
        return None
    shareable: tuple[str, ...] = ("length", "percent", "nodes", "au", "energy", "degrees")
    shareable += ("kelvin", "celsius", "pressure")
    shared = not first.unit and second.dimension in shareable
    if (first.dimension == "mesh") != (second.dimension == "mesh"):
        return None
    if first.unit == second.unit or shared:
        return Amount((*first.values, *second.values), second.unit)
    return None


def _walked(match: Match) -> Amount | None:
    span: Amount = match["r"][0]["amount"]
    stride: Amount = match["s"][0]["amount"]
    value = stride.values[0]
    if stride.dimension == "mesh":
        return None
    if stride.unit in ("points", "steps") and value >= 2 and value == int(value):
        return replace(span, points=int(value))
    if stride.unit == "steps":
        return replace(span, step=value)
    if not occurs("stride|'by", match.tokens):
        return None
    try:
        unit = span.unit or stride.unit
        return replace(span, step=convert(value, stride.unit, unit), unit=unit)
    except ValueError:
        return None


def _extends(match: Match, tokens: list[Token]) -> bool:
    """Whether `b` continues the list: in "hgrid 0.4, 10 Å box" it has an owner of its own."""
    left, right = match["a"][0], match["b"][0]
    if not _joined(left, right):
        return False
    before = [token for token in tokens if token.start < left.start]
    after = [token for token in tokens if token.start > right.start]
    if left["amount"].unit and occurs("^ stride|counted:steps", after):  # 150 fs, 0.25 fs steps
        return False
    if not occurs("numeric|form:atom link* $", before):
        return not occurs("^ chem", after) or right["dim"] != "none"
    owned = occurs("^ numeric !(link* amount)", after)
    return left["dim"] == "energy" or not (owned or right["dim"] in ("nodes", "energy"))
