"""Grammar: settings named in words, negations, and what is to be computed."""

from lara_tui.interpret.rules.reading import Fact, Reading, Rule, accept
from lara_tui.interpret.words.patterns import Match, occurs

_WITHOUT = {
    "dispersion": "none",
    "solvent": "none",
    "smearing": 0.0,
    "linear_scaling": False,
    "empty_orbitals": 0,
    "kpoints": [1, 1, 1],
    "charge": 0,
}
_BIGDFT_DEFAULTS = {
    "hgrid": 0.45,
    "crmult": 5.0,
    "frmult": 8.0,
    "pseudopotential": "built-in",
    "functional": "LDA",
}


def _negate(reading: Reading, match: Match) -> bool | None:
    """ "Without D3" states a value. "Not LDA" only rules one out, and is checked at the end."""
    token, said = match["x"][0], match.tokens
    contrast = occurs("negation:instead|change", said)
    name, value = token["set"] if "set" in token else (token.senses.get("param", ""), None)

    def rule_out(what: str, which: object) -> None:
        reading.excluded.append(reading.fact(what, [which], said))

    def imply(instead: object) -> None:
        reading.hints.append(reading.fact("unless_stated", [(name, instead)], said))

    if "functional" in token:
        rule_out("functional", token["functional"])
    elif "chem" in token:
        if not (contrast or occurs("'not", said) or reading.continuing):
            return False
        rule_out("system", token["chem"])
    elif "limit" in token:
        # "Non-linear" is as unclear as "linear", but "no need for high accuracy" is clear.
        return bool(token["limit"].kind != "unclear" or token["topic"] in ("degree", "accuracy"))
    elif token.senses.get("task") == "optimisation":
        reading.state("relax", False, said)
    elif "claim" in token:
        reading.state("multiplicity", 1, said)
    elif value == "nlcc" and not contrast:
        imply("built-in")
    elif name in _WITHOUT and value != "none" and (value is None or name != "charge"):
        imply(_WITHOUT[name])
    elif value is not None:
        rule_out(name, value)
    elif "unit" in token:
        rule_out("unit", token["unit"])
    elif name:
        reading.hints.append(reading.fact("reset", [name], said))
    else:
        rule_out("wanted", token.senses.get("property") or token["task"])
    return None


def _negate_each(reading: Reading, match: Match) -> bool:
    """ "Drop water and ammonia" takes out both."""
    for token in match["x"] if reading.continuing else ():
        if occurs("functional|chem", [token]):
            _negate(reading, Match(match.tokens, {"x": [token]}))
    return reading.continuing


def _negate_value(reading: Reading, match: Match) -> bool:
    """ "Drop hgrid 0.3" neither resets the spacing nor states one."""
    if reading.continuing:
        reading.pass_over(match["p"])
    return False


def _keep(reading: Reading, match: Match) -> None:
    """Two negations: "drop everything but LDA"."""
    reading.pass_over(match.tokens)


def _negate_amount(reading: Reading, match: Match) -> bool:
    """In "0.3, not 0.4" the second value says nothing, provided there is a first."""
    return sum("amount" in token for token in reading.tokens) > 1


def _hold(reading: Reading, match: Match) -> None:
    reading.hints.append(reading.fact("hold", [True], match.tokens))


def _set(reading: Reading, match: Match) -> bool:
    token = match["x"][0]
    name, value = token["set"]
    reading.state(name, value, match.tokens)
    return "task" not in token


def _other_medium(reading: Reading, match: Match) -> bool:
    """In "vacuum versus water", water is a solvent, if something else is the system."""
    token = match["x"][0]
    others = any(occurs("chem", [other]) for other in reading.tokens if other is not token)
    if medium := others or bool(reading.mentions) or reading.continuing:
        media = [match.tokens[0]["set"][1], token["solvent"]]
        reading.facts.append(reading.fact("solvent", media, match.tokens))
    return medium


def _signed_ion(reading: Reading, match: Match) -> bool | None:
    charge = match["v"][0]["amount"].values[0]
    sign = match["x"][0]["set"][1] if "set" in match["x"][0] else charge
    if match["v"][0].text[0] not in "+-" or charge % 1 or sign * charge <= 0:
        return False
    reading.state("charge", int(charge), match.tokens)
    return None


def _with_its_ion(reading: Reading, match: Match) -> None:
    """ "Water and its cation" starts from neutral; "the anion and the cation" does not."""
    earlier = [t for t in reading.between(0, match.tokens[0].start) if occurs("sets:charge", [t])]
    charges = [token["set"][1] for token in earlier] or [0]
    for token in earlier:
        token.used = True
    reading.facts.append(reading.fact("charge", [*charges, match["x"][0]["set"][1]], match.tokens))


def _ion_made(reading: Reading, match: Match) -> bool:
    """In an ionisation energy, "the cation" is the product, and no charge of the system."""
    task = {1: "ionisation", -1: "electron_affinity"}.get(match["x"][0]["set"][1])
    named = any("chem" in t for t in reading.between(0, match.tokens[0].start))
    return bool(task and named) and reading.has("task", task)


def _electron_transfer(reading: Reading, match: Match) -> None:
    verb = next(token for token in match.tokens if "transfer" in token)
    reading.wanted.append(reading.fact("task", [verb["transfer"]], match.tokens))


def _process(reading: Reading, match: Match) -> None:
    token = match.tokens[0]
    reading.wanted.append(Fact("property", ("energy",), "energy", token.start, token.end))
    reading.hints.append(reading.fact("claim", ["process"], [token]))


def _functional(reading: Reading, match: Match) -> None:
    reading.state("functional", match["x"][0]["functional"], match.tokens)


def _functional_or_molecule(reading: Reading, match: Match) -> bool | None:
    """HF is Hartree-Fock after "with" or beside other functionals, else hydrogen fluoride."""
    token = match["x"][0]
    before = reading.between(0, token.start)
    after = reading.between(token.end, len(reading.text))
    spare = [t.unused() for t in before[-3:]]
    method = occurs("(functional joint|mark:comma+ / 'with|'using|'use|'at 'the?) $", spare)
    method = method or occurs("^ (joint|mark:comma+ functional / 'level|'theory|'method)", after)
    others = [t for t in reading.tokens if t is not token and occurs("chem|path|smiles", [t])]
    if occurs("'of|'for|mark:plus|arrow|amount 'the? $", spare) or occurs(
        "^ mark:plus|arrow", after
    ):
        return False
    listed = occurs("chem joint|mark:comma+ $", spare) or occurs("^ joint|mark:comma+ chem", after)
    if not method and (listed or not others):
        return False
    reading.state("functional", token["functional"], match.tokens)
    return None


def _defaults(reading: Reading, match: Match) -> None:
    named = match["p"][0]["param"] if match["p"] else None
    for name, value in _BIGDFT_DEFAULTS.items():
        if named in (None, name) or (named == "rmult" and name.endswith(named)):
            reading.hints.append(reading.fact("unless_stated", [(name, value)], match.tokens))


def _reset(reading: Reading, match: Match) -> None:
    reading.hints.append(reading.fact("reset", [match["p"][0]["param"]], match.tokens))


def _back_to_usual(reading: Reading, match: Match) -> bool:
    if reading.continuing:
        _reset(reading, match)
    return reading.continuing


def _optimiser(reading: Reading, match: Match) -> None:
    reading.state("input.geopt.method", match["x"][0]["optimiser"], match.tokens)


def _boundary(reading: Reading, match: Match) -> None:
    reading.state("boundary", match["x"][0].text.lower(), match.tokens)


def _result_unit(reading: Reading, match: Match) -> bool | None:
    token = match.tokens[0]
    name = {"energy": "unit", "tension": "unit", "length": "length_unit"}.get(token["measures"])
    if token["unit"] == "au":
        reading.hints.append(reading.fact("fixed_unit", ["au"], match.tokens))
    elif name:
        reading.state(name, token["unit"], match.tokens)
    elif token["unit"] in ("Debye", "GPa", "Ha/bohr"):
        reading.hints.append(reading.fact("fixed_unit", [token["unit"]], match.tokens))
    else:
        return False
    return None


def _spin_gap(reading: Reading, match: Match) -> bool | None:
    states = [t["set"][1] for t in match.tokens if t.senses.get("sets") == "multiplicity"]
    reading.wanted.append(reading.fact("task", ["spin_gap"], match.tokens))
    reading.state("multiplicities", states, match.tokens)
    return None


def _wanted(reading: Reading, match: Match) -> None:
    token = match.tokens[0]
    name = next(sense for sense in ("task", "faint", "property", "measure") if sense in token)
    reading.wanted.append(reading.fact(name, [token[name]], [token]))
    if token[name] == "spin_gap" and not token.text.lower().startswith("spin"):  # S-T gap
        reading.state("multiplicities", [1, 3], [token])
    if token.text.lower() == "adsorbed":
        reading.hints.append(reading.fact("claim", ["extended"], [token]))


def _formation(reading: Reading, match: Match) -> bool:
    """A formation energy is a reaction energy once the request says from what."""
    given = reading.has("word", "from") or reading.has("arrow")
    if given := given and len(reading.mentions) > 1:
        reading.wanted.append(reading.fact("task", ["reaction"], match.tokens))
    return given


def _curve(reading: Reading, match: Match) -> None:
    reading.hints.append(reading.fact("curve", ["distance"], match.tokens))


def _claim(reading: Reading, match: Match) -> None:
    reading.hints.append(reading.fact("claim", [match.tokens[0]["claim"]], match.tokens))


def _reverse(reading: Reading, match: Match) -> bool:
    if is_a_follow_up := reading.continuing and not reading.mentions:
        reading.hints.append(reading.fact("reverse", [True], match.tokens))
    return is_a_follow_up


_NEGATABLE = "functional|set|param|task|property|claim:polarised|unit|limit|chem"
_FILL = "link|'any|'use|'using|'with|'in|'for|'want|'do|'include|'including|'apply|'about|'it*"
_ONE = "'the|prototype? chem|functional"
_END = "(mark:stop|mark:comma|'please|'too / $)"
_USUAL = "'default|'usual|'standard|'normal|'tabulated"
_SPIN = "sets:multiplicity"
NEGATIONS: tuple[Rule, ...] = (
    ("negation 'everything|'all 'else? 'but|'except|'save|'bar", _keep),
    (
        "transfer link|one|'off|'away|'out|'extra|'another|'outermost* noun:electron",
        _electron_transfer,
    ),
    ("^ 'no mark:comma", accept),
    (f"negation {_FILL} act:run follow:it|'anything|'yet*", _hold),
    (f"negation {_FILL} amount", _negate_amount),
    (f"negation:not 'the? p=(numeric) link* amount {_END}", _negate_value),
    (f"negation:not x=(({_ONE} mark:comma?)+ joint:and {_ONE}) context=({_END})", _negate_each),
    (
        "change 'the? param? 'from? x=(functional|set|chem)"
        " context=('to|'with|'by|'for functional|set|chem)",
        _negate,
    ),
    (
        f"negation {_FILL} 'geometry|'structure|prototype? x=({_NEGATABLE})"
        " (param:pseudopotential|param:functional|param:dispersion|param:solvent|solvent)?",
        _negate,
    ),
    ("x=(param|set) mark:equals? switch:off", _negate),
    ("'take 'the? x=(param:dispersion|param:solvent|sets:dispersion) 'away|'out", _negate),
    ("'no x=(param:dispersion|param:smearing|param:solvent|sets:pseudopotential)", _negate),
    ("switch:on", accept),
)
CHOICES: tuple[Rule, ...] = (
    ("defaults p=(param)?", _defaults),
    ("'default p=(param)", _reset),
    (f"{_USUAL} p=(param) !(link* amount)", _back_to_usual),
    (f"p=(param) link+ {_USUAL} !(amount|param)", _back_to_usual),
    ("topic:undo 'the p=(param) !('to|link* amount)", _back_to_usual),
    (
        f"{_SPIN} mark:dash|mark:slash|'to? {_SPIN} property:energy? property:gap|splitting",
        _spin_gap,
    ),
    ("v=(dim:none) x=(sets:charge|form:ion)", _signed_ion),
    ("param:boundary link* x=('free|'surface)", _boundary),
    ("context=('the|task:optimisation) 'resulting? x=(sets:charge) !('of|chem)", _ion_made),
    ("joint 'its|'the x=(sets:charge) !('of|chem|claim)", _with_its_ion),
    ("sets:solvent joint|'to x=(solvent) !(form)", _other_medium),
    ("x=(set)", _set),
    ("!(chem) x=(functional)", _functional),
    ("x=(functional)", _functional_or_molecule),
    ("x=(optimiser)", _optimiser),
)
WANTED: tuple[Rule, ...] = (
    ("topic:formation", _formation),
    ("unit", _result_unit),
    ("process", _process),
    ("curve", _curve),
    ("reverse", _reverse),
    ("claim", _claim),
    ("task|faint|property|measure", _wanted),
)
