"""Grammar: settings with numbers, and their units."""

from dataclasses import replace
from typing import Any

import yaml

from lara_tui.bigdft.functionals import find_functional, functional_of
from lara_tui.domain.parameters import OVERRIDE_PREFIX
from lara_tui.interpret.rules.reading import Reading, Rule
from lara_tui.interpret.words.patterns import Match, occurs
from lara_tui.interpret.words.quantities import Amount, convert
from lara_tui.interpret.words.thermal import THERMAL_TASKS
from lara_tui.interpret.words.tokens import Token
from lara_tui.operations.registry import parameters

_NEEDS_UNIT = {"distance": ("Å", "bohr"), "cell": ("Å", "bohr"), "tolerance": ("Ha", "eV")}
_NEEDS_UNIT |= {"temperature": ("K", "°C"), "pressure": ("bar", "atm")}
_COUNTED = {"max_steps": "steps", "itermax": "steps", "kpoints": "points"}
_LETTERS = {"k": "kpoints", "m": "multiplicity", "d": "distance"}
_KEY_PARAMETERS = {
    "dft.hgrids": "hgrid",
    "dft.rmult": "rmult",
    "dft.qcharge": "charge",
    "dft.mpol": "unpaired",
    "dft.gnrm_cv": "gnrm_cv",
    "dft.itermax": "itermax",
}


def state_amount(reading: Reading, name: str, token: Token, said: list[Token]) -> None:
    """Give a parameter the value or values of an amount, or ask why it cannot have them."""
    amount: Amount = token["amount"]
    lead = [word.unused() for word in reading.between(0, said[0].start)]
    changed = occurs("change 'the|follow:it|'from* $", lead) and not reading.has("sweep")
    if amount.span and changed and amount.step is None and amount.points is None:
        amount = Amount(amount.values[1:], amount.unit)
    if name in ("rmult", "charge", "multiplicity", "atoms") and "," in token.text:
        amount = _comma_as_separator(amount, token.text)
    if name == "rmult" and len(amount.values) == 2 and not amount.span:
        for radius, value in zip(("crmult", "frmult"), amount.values, strict=True):
            state_amount(reading, radius, Token("", 0, {"amount": Amount((value,))}), said)
        return
    if name == "hgrid" and not amount.span and amount.values == amount.values[:1] * 3:
        amount = replace(amount, values=amount.values[:1])  # one for each axis
    if _are_two_states(reading, said[0], amount):
        reading.state("multiplicities", [int(value) for value in amount.values], said)
        return
    target = {"rmult": "crmult", "unpaired": "multiplicity", "spin": "multiplicity"}.get(name, name)
    if not amount.unit and target in _NEEDS_UNIT:
        options = [f"{target} {token.text} {unit}" for unit in _NEEDS_UNIT[target]]
        reading.doubt(said, "has no unit. Which is it?", target, options)
        return
    try:
        values = _values(name, target, amount)
    except ValueError as error:
        reading.doubt(said, str(error), target)
        return
    if amount.span and amount.step is None and parameters()[target].kind == "number":
        reading.notes.append(f"“{reading.quote(said)}” is taken as {len(values)} even points.")
    reading.facts.append(reading.fact(target, values, said))


def _are_two_states(reading: Reading, word: Token, amount: Amount) -> bool:
    """A spin gap or an ionisation has two multiplicities; an energy is compared across them."""
    compared = (
        reading.has("sweep") or reading.has("property", "energy") or amount.dimension != "none"
    )
    return word.text.lower() == "multiplicities" and len(amount.values) == 2 and not compared


def _comma_as_separator(amount: Amount, text: str) -> Amount:
    if len(amount.values) > 1:
        return amount
    return replace(amount, values=tuple(float(part) for part in text.split(",") if part.isdigit()))


def _values(name: str, target: str, amount: Amount) -> list[Any]:
    parameter = parameters()[target]
    unit = "" if amount.unit == _COUNTED.get(target) else amount.unit
    values = amount.expanded(whole=parameter.kind.startswith("integer") or target.endswith("rmult"))
    if target == "kpoints":
        return _meshes(values, amount)
    if target == "cell":
        sides = values[0] if amount.dimension == "mesh" else values
        if len(sides) not in (1, 3) or amount.span or (sides is not values and len(values) > 1):
            raise ValueError("is not a box: give one length, or three.")
        return [[convert(side, unit, parameter.unit) for side in sides]]
    if amount.dimension == "mesh" or not values:
        raise ValueError(f"is not a value of {target}.")
    if name == "spin" and any(value != 0 and value % 1 == 0 for value in values):
        raise ValueError("could be S, the unpaired electrons or 2S + 1. Give the multiplicity.")
    values = [{"unpaired": v + 1, "spin": 2 * v + 1}.get(name, v) for v in values]
    values = [convert(value, unit, parameter.unit) for value in values]
    if parameter.kind.startswith("integer"):
        if any(value % 1 for value in values):
            raise ValueError("must be a whole number.")
        values = [int(value) for value in values]
    return [values] if parameter.kind == "integers" else values


def _meshes(values: list[Any], amount: Amount) -> list[list[int]]:
    if amount.dimension != "mesh":
        if len(values) == 1 and values != [1]:
            raise ValueError("is not a mesh. Write it like 4x4x4.")
        as_one_mesh = len(values) == 3 and not amount.span and sorted(set(values)) != values
        values = [values] if as_one_mesh else [[n] * 3 for n in values]
    if any(side % 1 for mesh in values for side in mesh):
        raise ValueError("must be whole numbers.")
    return [[int(side) for side in mesh] for mesh in values]


def _bind(reading: Reading, match: Match) -> bool | None:
    name = (match["p"] or match["q"])[0]["param"]
    token = (match["v"] or match["w"])[0]
    if token["dim"] == "mesh" and name == "hgrid":
        name = "kpoints"
    elif name == "kpoints" and token["dim"] == "length":
        name = "hgrid"
    elif name == "steps" and token["dim"] == "duration":
        name = "timestep"
    elif name in ("tolerance", "gnrm_cv") and token["dim"] in ("force", "energy"):
        name = {"force": "force_tolerance", "energy": "tolerance"}[token["dim"]]
    elif (
        name == "itermax"
        and _optimising(reading)
        and "scf" not in reading.quote(match.tokens).lower()
    ):
        name = "itermax" if "itermax" in reading.quote(match.tokens) else "max_steps"
    elif token["dim"] == "energy" and name != "smearing" and reading.has("sweep"):
        return False  # "converge hgrid to 1 meV" gives the tolerance
    elif token["dim"] == "atoms" or (token.text.isalpha() and name == "distance"):
        return False
    if "harmless" in token and name not in ("unpaired", "charge", "multiplicity", "empty_orbitals"):
        return False
    if occurs("'by", match.tokens):
        reading.doubt(match.tokens, "is a change. Give the new value itself.", name)
        return None
    if match["unit"] and not token["amount"].unit:
        token.senses["amount"] = replace(token["amount"], unit=match["unit"][0]["unit"])
    elif match["unit"]:
        return False
    state_amount(reading, name, token, match.tokens)
    return None


def _optimising(reading: Reading) -> bool:
    return reading.has("task", "optimisation")


def _override(reading: Reading, match: Match) -> bool | None:
    key, token = match["k"][0], match["v"][0]
    word = key.text.lower()
    path = key.text.removeprefix(OVERRIDE_PREFIX) if "key" in key else f"{key['input']}.{word}"
    if "amount" in token and path in _KEY_PARAMETERS:
        state_amount(reading, _KEY_PARAMETERS[path], token, match.tokens)
    elif path == "dft.ixc" and (found := functional_of(token.text) or find_functional(token.text)):
        reading.state("functional", found.name, match.tokens)
    elif "amount" in token:
        amount: Amount = token["amount"]
        if amount.unit or amount.span or amount.dimension == "mesh":
            reading.doubt(match.tokens, "must be a plain value, in BigDFT's own units.")
            return None
        values = [int(value) if value % 1 == 0 else value for value in amount.values]
        reading.state(OVERRIDE_PREFIX + path, values if values[1:] else values[0], match.tokens)
    elif "word" in token and (match["is"] or not occurs("harmless|link", [token])):
        reading.state(OVERRIDE_PREFIX + path, yaml.safe_load(token.text), match.tokens)
    else:
        return False
    return None


def _total_spin(reading: Reading, match: Match) -> bool | None:
    amount = match["v"][0]["amount"]
    if len(amount.values) > 1 or (2 * amount.values[0]) % 1:
        return False
    reading.state("multiplicity", int(2 * amount.values[0] + 1), match.tokens)
    return None


def _grid_spacing(reading: Reading, match: Match) -> None:
    state_amount(reading, "hgrid", match["v"][0], match.tokens)


def _small_h(reading: Reading, match: Match) -> bool:
    if spacing := match.tokens[0].text == "h":  # H is hydrogen
        _grid_spacing(reading, match)
    return spacing


def _by_letter(reading: Reading, match: Match) -> None:
    state_amount(reading, _LETTERS[match["x"][0].text.lower()], match["v"][0], match.tokens)


def _lattice_constant(reading: Reading, match: Match) -> None:
    state_amount(reading, "lattice_constant", match["v"][0], match.tokens)


def _simulated_time(reading: Reading, match: Match) -> None:
    state_amount(reading, "timestep" if match["each"] else "duration", match["v"][0], match.tokens)


def _atoms(reading: Reading, match: Match) -> None:
    state_amount(reading, "atoms", match["v"][0], match.tokens)


def _atoms_at_an_end(reading: Reading, match: Match) -> None:
    count = int(match["v"][0]["amount"].values[0])
    if match["end"][0]["ordinal"] == "0":
        reading.hints.append(reading.fact("last_atoms", [count], match.tokens))
    else:
        reading.state("atoms", list(range(1, min(count, 10**5) + 1)), match.tokens)


def _thermal(reading: Reading, match: Match) -> bool:
    """Later rules read the word as "energy", or as its process; `join_functions` restores it."""
    token = match.tokens[0]
    reading.hints.append(reading.fact("thermal", THERMAL_TASKS[token["thermal"]], [token]))
    return False


def _condition(reading: Reading, match: Match) -> bool:
    token = match["v"][0]
    if match["celsius"]:
        token.senses["amount"] = replace(token["amount"], unit="celsius")
    name = "pressure" if token["dim"] in ("pressure", "GPa") else "temperature"
    if not match["smearing"] and not match["after"]:
        state_amount(reading, name, token, match.tokens)
    return not match["smearing"] and not match["after"]


def _entropy_unit(reading: Reading, match: Match) -> None:
    if not (match.tokens[0]["unit"] == "J/mol/K" and occurs("measures:energy", reading.tokens)):
        reading.state("unit", match.tokens[0]["unit"], match.tokens)


def _hydration(reading: Reading, match: Match) -> bool:
    """Beside an equation it names the reaction, and asks for no solvent."""
    return reading.has("arrow")


_CONDITION = "dim:kelvin|dim:celsius|dim:pressure|dim:GPa"
_TO = "link|bound|towards|'from|'over|'by|sweep:scan*"
RULES: tuple[Rule, ...] = (
    ("thermal", _thermal),
    (
        "(smearing=(param:smearing link*) / 't|'p mark:equals)?"
        f" v=({_CONDITION}) after=(param:smearing !(link* amount))?",
        _condition,
    ),
    ("'at v=(dim:none) celsius=('c) !(mark:dash|mark:plus|arrow)", _condition),
    ("measures:entropy", _entropy_unit),
    ("'hydration ('of 'a|'an? 'alkene)?", _hydration),
    ("k=(key|input) is=(mark:equals|'to|'set|'is*) 'of? mark:open? v=(any)", _override),
    ("'s mark:equals v=(dim:none)", _total_spin),
    ("'h mark:equals v=(amount)", _grid_spacing),
    ("'h v=(dim:none)", _small_h),
    ("x=('k|'m|'d) mark:equals v=(amount)", _by_letter),
    ("x=('k) v=(dim:mesh|dim:none)", _by_letter),
    ("'a mark:equals v=(dim:length|dim:none)", _lattice_constant),
    ("end=(first_or_last) v=(dim:atoms)", _atoms_at_an_end),
    ("form:atom 'number|'indice|'index? mark:open? v=(dim:none)", _atoms),
    (
        f"p=(numeric) {_TO} v=(amount) !(numeric !({_TO} amount)) (mark:open unit=(unit))?"
        " / w=(amount) mark:dash|'of|'cubic|'wide? q=(numeric)",
        _bind,
    ),
    ("v=(dim:duration) each=('per|'a|'each|mark:slash 'step)", _simulated_time),
    ("'for v=(dim:duration) !(harmless|link|mark:slash* numeric !(link* amount))", _simulated_time),
)
