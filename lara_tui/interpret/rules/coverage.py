"""Whatever the grammar did not use, and is not harmless, becomes a question."""

from collections.abc import Iterator

from lara_tui.domain.spelling import close_names
from lara_tui.interpret.rules.reading import Doubt, Reading
from lara_tui.interpret.words.lexicon import Limit
from lara_tui.interpret.words.patterns import occurs
from lara_tui.interpret.words.quantities import convert
from lara_tui.interpret.words.tokens import Token
from lara_tui.operations.registry import parameters
from lara_tui.structures.named import known_names

_HARMLESS = (
    "harmless|link|joint|mark|follow|wish|asks|aside|then|change|reply|ordinal|sweep|bound|stride|"
    "act|form|place|splitting|switch:on|idiom|transfer|binds|closing|numbered"
)
_NEVER_HARMLESS = "comparative|limit|negation|arrow|resource:remote|'minus"
_WORK = "'calculation|'calc|'computation|'run|'study|'simulation|'job|'dft|'scf|'test|'treatment"
_ASKS_SOMETHING = f"'how|'why|'whether / !({_WORK}|form|place|used) harmless|link 'of 'the|'a? chem"
_THERMAL = "has no effect on an electronic result, which is at 0 K and no pressure."
_ANGLE = "is an angle. Say which, as in “an H-O-H angle of 120 degrees”."
_WHY = {"degrees": _ANGLE, **dict.fromkeys(("kelvin", "celsius", "pressure", "GPa"), _THERMAL)}
_LIKELY = {"hgrid": (0.1, 0.8), "crmult": (3, 12), "distance": (0.3, 12), "smearing": (1e-4, 0.05)}
_FORMS = "Give a common name, a formula, a SMILES string (“SMILES CCO”), or a structure file."


def cover(reading: Reading) -> None:
    for run in _left_over(reading):
        limits = [token["limit"] for token in run if "limit" in token]
        reading.doubts.append(_limit(reading, run, limits[0]) if limits else _unread(reading, run))


def check_task(reading: Reading) -> None:
    """With no task named, the energy is meant; but "how stable is ozone" does ask something."""
    scanned = any(fact.scan or reading.stated(fact.name)[1:] for fact in reading.facts)
    if reading.wanted or reading.continuing or reading.doubts or scanned or reading.has("act"):
        return
    tokens = [token.unused() for token in reading.tokens if not token.background]
    if reading.mentions and occurs(_ASKS_SOMETHING, tokens):
        options = ("total energy", "optimise it", "atomization energy")
        reading.doubts.append(Doubt(text="What should be computed?", options=options, about="task"))


def unknown_substance(name: str, slot: float = 0) -> Doubt:
    close = close_names(name, known_names(), 0.75)
    text = f"“{name}” is not a molecule or crystal that LARA knows. {_FORMS}"
    return Doubt(text=text, quote=name, options=tuple(close), about="system", slot=slot)


def _blocks(token: Token, before: Token | None) -> bool:
    if token.used or (token.senses.get("dim") == "kelvin" and token["amount"].values == (0,)):
        return False
    if "limit" in token:
        return True
    if "amount" in token and token.text.isalpha() and before and before.text.lower() == "the":
        return False  # "the two molecules"
    if occurs(_NEVER_HARMLESS, [token]):
        return not token.background
    return not occurs(_HARMLESS, [token])


def _left_over(reading: Reading) -> Iterator[list[Token]]:
    """Neighbours are quoted together: "cutoff of 500 eV" is one question."""
    run: list[Token] = []
    gap: list[Token] = []
    for before, token in zip([None, *reading.tokens], reading.tokens, strict=False):
        if not _blocks(token, before):
            gap.append(token)
            continue
        owners = [t["limit"] for t in run if "limit" in t]
        rival = "limit" in token and any(owner != token["limit"] for owner in owners)
        if run and (rival or not occurs("^ link|mark:dash|mark:close|mark:slash* $", gap)):
            yield run
            run = []
        run, gap = [*run, token], []
    if run:
        yield run


def _limit(reading: Reading, run: list[Token], limit: Limit) -> Doubt:
    quote = reading.quote(run)
    quote += ")" * (quote.count("(") - quote.count(")"))
    return Doubt(
        text=f"“{quote}” {limit.why}.",
        quote=quote,
        options=limit.options,
        about=limit.about,
        kind="unwritten" if limit.kind == "unwritten" else "impossible",
    )


def _could_be(name: str, run: list[Token]) -> bool:
    """Only a value that people do give it, and in figures."""
    parameter, amount = parameters()[name], run[0]["amount"]
    low, high = _LIKELY[name]
    if run[1:] or not any(map(str.isdigit, run[0].text)):
        return False
    try:
        plain = amount.dimension != "mesh" and (bool(amount.unit) or name != "distance")
        values = (convert(value, amount.unit, parameter.unit) for value in amount.values)
        return plain and all(low <= value <= high for value in values)
    except ValueError:
        return False


def _unread(reading: Reading, run: list[Token]) -> Doubt:
    quote, first = reading.quote(run), run[0]
    lead = reading.between(0, first.start)[-3:]
    if occurs("resource:remote", run):
        text = f"Which machine is “{quote}”? `lara machines` lists them."
        return Doubt(text=text, quote=quote, about="machine")
    if why := next((_WHY[t["dim"]] for t in run if t.senses.get("dim") in _WHY), None):
        return Doubt(text=f"“{quote}” {why}", quote=quote, kind="impossible")
    if all("amount" in token and token["dim"] != "everyday" for token in run):
        text = f"What does “{quote}” set? Name the parameter with it, as in “hgrid 0.4”."
        options = tuple(f"{name} {quote}" for name in _LIKELY if _could_be(name, run))
        return Doubt(text=text, quote=quote, about="value", options=options, unknown="number")
    if "negation" in first:
        after = reading.between(first.start, first.end + 25)
        text = f"LARA could not tell what “{reading.quote(after)}” rules out. Say what to use."
        return Doubt(text=text, quote=quote, about="value", unknown="negation")
    if "unknown" in first and reading.has("act") and occurs("'on $", lead):
        text = f"“{quote}” is not a known machine. `lara machines` lists and adds them."
        return Doubt(text=text, quote=quote, about="machine")
    alone = not reading.mentions and not reading.continuing
    modifier = occurs("^ used", reading.between(run[-1].end, run[-1].end + 2)) and reading.mentions
    spare = [token.unused() for token in lead]
    in_slot = occurs("('of|mark:plus|arrow / chem joint) 'the|'a|'an? $", spare) and not modifier
    if "unknown" in first and (alone or in_slot):
        arrow = next((token for token in reading.tokens if "arrow" in token), None)
        return unknown_substance(quote, 0 if not arrow else -1 if first.start < arrow.start else 1)
    # Naming a task answers a word that may have been one, but not "muonic water".
    qualifies = modifier or occurs("follow:it|'with|'using|'in 'a|'an|'the? $", spare)
    text = (
        f"LARA does not understand “{quote}”, and it may change the study. "
        "Answer “I mean ...” with other words, or “ignore it”."
    )
    about = "" if reading.wanted or qualifies else "task"
    return Doubt(text=text, quote=quote, about=about, unknown="word")
