"""Follow-ups that give a value by the one before: "twice as long", "raise it by 200 K"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from lara_tui.domain.setting import Setting
from lara_tui.interpret.facts import is_of_no_study, tokens_of
from lara_tui.interpret.rules.reading import Doubt
from lara_tui.interpret.words.patterns import occurs
from lara_tui.interpret.words.quantities import convert
from lara_tui.interpret.words.tokens import Token

_BETWEEN_CLAUSES = r"\b(?:and|but|so|with)\b|[;:!?]|[.,](?!\d)"
_FACTORS = {
    r"twice (?:as|the|that)|doubl(?:e|ed|ing)(?!.bond)": 2, r"tripl(?:e|ed|ing)(?!.bond)": 3,
    r"quadrupl(?:e|ed)": 4, r"half|halv(?:e|ed|ing)": 0.5,
}  # fmt: skip
_UP = (
    "raise|increase|bump|extend|lengthen|widen|up|higher|hotter|warmer|longer|thicker|wider|larger|"
    "bigger|further|farther|more|extra|additional|another|loosen|looser|stretch"
)
_DOWN = (
    "lower|decrease|reduce|cut|drop|shorten|narrow|down|cooler|colder|shorter|thinner|narrower|"
    "smaller|closer|less|fewer|tighten|tighter|divide|remove"
)
_SAID_OF = {
    "long|short|length": ("duration", "steps"),
    "thick|thin|layer": ("layers",),
    "hot|warm|cool|cold|heat": ("temperature",),
    "wid|broad|narrow": ("line_width", "broadening"),
    "far|further|close|apart|separation|stretch": ("distance", "height"),
    "spacing": ("hgrid",),
    r"step\b": ("timestep", "angle_step"),
}
_NO_NOUN = (
    r"(?:\W|\d|\b(?:it|that|this|them|now|then|please|just|try|make|go|use|by|in|as|a|of|all|"
    rf"factor|many|much|high|big|large|times|instead|again|{_UP}|{_DOWN}|{'|'.join(_FACTORS)})\b)*"
)
_NOT_A_SIZE = ("charge", "multiplicity", "strain")
_SAYS_MORE = "chem|path|functional|unit|machine|negation:not|resource:walltime|task !(harmless)"


@dataclass
class Absolute:
    text: str
    notes: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)


@dataclass(frozen=True)
class _Change:
    factor: float = 1
    step: float = 0
    unit: str = ""

    def of(self, row: Setting) -> list[float] | None:
        """None if it does not fit."""
        values = row.value if isinstance(row.value, list) else [row.value]
        try:
            step = convert(self.step, self.unit, row.unit) - convert(0, self.unit, row.unit)
        except ValueError:
            return None
        new = [round(value * self.factor + step, 10) for value in values]
        is_whole = row.unit or isinstance(values[0], float) or not any(each % 1 for each in new)
        return new if is_whole else None


def absolute(text: str, before: Sequence[Setting]) -> Absolute:
    """With the new value in the place of each clause that gives it so."""
    found, rows = Absolute(text), [*filter(_is_a_size, before), *_layers_in(before)]
    for clause in (each.strip() for each in re.split(_BETWEEN_CLAUSES, text)):
        tokens = tokens_of(clause)
        if not (change := _change(clause, tokens)):
            found.doubts += _with_no_value(clause, text, rows)
            continue
        fitting = [row for row in rows if change.of(row)]
        meant = next(filter(None, _meant(clause, tokens, change, fitting)), [])
        if re.search(rf"{re.escape(clause)}\W*(?:so|to|i\.e\.)?\W*\d", text):
            continue  # "half as many, 40"
        others = [token for token in tokens if token.text.lower() != "remove"]
        if len(meant) == 1 and not occurs(_SAYS_MORE, others):
            stated = _statement(meant[0], change.of(meant[0]) or [])
            found.text = found.text.replace(clause, stated, 1)
            found.notes.append(f"Read “{clause}” as “{stated}”.")
        elif change.unit and fitting:  # the step must not be taken for the value
            step = next(token.text for token in tokens if "amount" in token)
            found.text = found.text.replace(clause, clause.replace(step, "some", 1), 1)
            why = f"“{clause}” is a change. Give the new value itself."
            found.doubts.append(Doubt(text=why, about="value", kind="needed"))
    return found


def _with_no_value(clause: str, text: str, rows: list[Setting]) -> list[Doubt]:
    """After dynamics, "longer" is no wish for more walltime."""
    is_timed = any(row.name == "timestep" for row in rows)
    if not (is_timed and re.search(r"(?i)(?<!no )\b(?:longer|shorter)\b(?! than| wall)", clause)):
        return []
    if occurs("dim:duration|dim:steps|dim:time|param:steps", tokens_of(text)):
        return []
    why = f"“{clause}” gives no value. How long should the dynamics run?"
    return [Doubt(text=why, about="value", kind="needed")]


def _is_a_size(row: Setting) -> bool:
    values = row.value if isinstance(row.value, list) and row.unit else [row.value]
    return row.name not in _NOT_A_SIZE and {*map(type, values or [None])} <= {int, float}


def _layers_in(before: Sequence[Setting]) -> Iterator[Setting]:
    """The last number of a slab's size."""
    names = {row.name for row in before}
    for row in before if "miller" in names and "layers" not in names else ():
        if row.name == "size" and len(row.value) == 3 and isinstance(row.value[2], int):
            yield row.replace(name="layers", value=row.value[2])


def _has(words: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{words})\b", text, re.IGNORECASE))


def _change(clause: str, tokens: list[Token]) -> _Change | None:
    numbers = [token for token in tokens if "amount" in token]
    sign = -1 if _has(_DOWN, clause) else 1
    if not numbers:
        factor = next((each for words, each in _FACTORS.items() if _has(words, clause)), None)
        return _Change(factor if factor < 1 else factor**sign) if factor else None
    number, amount = numbers[0], numbers[0]["amount"]
    if numbers[1:] or amount.values[1:] or amount.dimension == "mesh" or is_of_no_study(number):
        return None
    lead, rest, value = clause[: number.start].strip(), clause[number.end :], amount.values[0]
    if value > 0 and (re.match(r"(?i) ?(?:times \w|-?fold\b)", rest) or _has("factor of$", lead)):
        return _Change(value**sign)
    is_a_step = _has(rf"(?:{_UP}|{_DOWN})\b.*\bby$|(?:another|further|extra|additional)$", lead)
    is_a_step |= _has("(?:add|remove)$", lead) and bool(re.match(r"(?i) (?:layer|image)", rest))
    if not (is_a_step or re.match(rf"(?i)(?: \w+)? (?:{_UP}|{_DOWN})\b(?<! up)(?<!down)", rest)):
        return None
    if amount.unit == "percent":
        return _Change(1 + sign * value / 100)
    return _Change(
        step=sign * value, unit="" if amount.unit in ("steps", "points") else amount.unit
    )


def _meant(
    clause: str, tokens: list[Token], change: _Change, rows: list[Setting]
) -> Iterator[list[Setting]]:
    """The settings that the clause may speak of, by ever weaker signs."""
    named = {token["param"] for token in tokens if "param" in token and token.text != "step"}
    described = {
        n for words, own in _SAID_OF.items() if _has(rf"(?:{words})\w*", clause) for n in own
    }
    nouns = [row for row in rows if _has(row.name.split("_")[-1], clause)]
    by_name = [row for row in rows if row.name in named]
    for found in (by_name, nouns, [row for row in rows if row.name in described]):
        yield [row for row in found if row.is_given] or found
    words = " ".join(token.text for token in tokens if "amount" not in token)
    if tokens[1:] and re.fullmatch(_NO_NOUN, words, re.IGNORECASE):
        yield [row for row in rows if row.is_given and (change.unit or not change.step)]


def _statement(row: Setting, values: list[float]) -> str:
    said = ", ".join(f"{value:g}" for value in values)
    name = row.name.removeprefix("external_")
    return f"{name} {said} {row.unit}".strip() if name != "layers" else f"{said} layers"
