"""Whatever the grammar did not use, and is not harmless, becomes a question."""

from collections.abc import Iterator
from difflib import get_close_matches

from lara_tui.structures.named import known_names
from lara_tui.understand.lexicon import Limit
from lara_tui.understand.patterns import occurs
from lara_tui.understand.reading import Doubt, Reading
from lara_tui.understand.tokens import Token

_HARMLESS = (
    "harmless|link|joint|mark|follow|wish|asks|aside|then|change|reply|ordinal|sweep|bound|stride|"
    "act|form|place|splitting|switch:on"
)
_NEVER_HARMLESS = "limit|negation|arrow|resource:remote"
_THERMAL = (
    "is not something that LARA can set: it computes electronic energies at 0 K and no pressure."
)
_WHY = {
    "kelvin": _THERMAL,
    "celsius": _THERMAL,
    "pressure": _THERMAL,
    "GPa": _THERMAL,
    "degrees": "is an angle, and LARA does not build geometries from angles. Give a file or coordinates.",
}
_FORMS = "Give a common name, a formula, a SMILES string (“SMILES CCO”), or a structure file."


def cover(reading: Reading) -> None:
    for run in _left_over(reading):
        limits = [token["limit"] for token in run if "limit" in token]
        reading.doubts.append(_limit(reading, run, limits[0]) if limits else _unread(reading, run))


def unknown_substance(name: str, slot: float = 0) -> Doubt:
    close = get_close_matches(name.lower(), known_names(), 3, 0.75)
    text = f"“{name}” is not a molecule or crystal that LARA knows. {_FORMS}"
    return Doubt(text=text, quote=name, options=tuple(close), about="system", slot=slot)


def _blocks(token: Token, before: Token | None) -> bool:
    if token.used or token.senses.get("dim") == "kelvin" and token["amount"].values == (0,):
        return False
    if "limit" in token:
        return True
    if "amount" in token and token.text.isalpha() and before and before.text.lower() == "the":
        return False  # "the two molecules"
    return (
        occurs(_NEVER_HARMLESS, [token]) and not token.background or not occurs(_HARMLESS, [token])
    )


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


def _unread(reading: Reading, run: list[Token]) -> Doubt:
    quote, first = reading.quote(run), run[0]
    lead = reading.between(0, first.start)[-3:]
    if occurs("resource:remote", run):
        text = f"Which machine is “{quote}”? `lara machines` lists them."
        return Doubt(text=text, quote=quote, about="machine")
    if why := next((_WHY[t["dim"]] for t in run if t.senses.get("dim") in _WHY), None):
        return Doubt(text=f"“{quote}” {why}", quote=quote, kind="impossible")
    if all("amount" in token for token in run):
        text = f"What does “{quote}” set? Name the parameter with it, as in “hgrid 0.4”."
        return Doubt(text=text, quote=quote, about="value")
    if "negation" in first:
        after = reading.between(first.start, first.end + 25)
        text = f"LARA could not tell what “{reading.quote(after)}” rules out. Say what to use."
        return Doubt(text=text, quote=quote, about="value")
    if "unknown" in first and reading.has("act") and occurs("'on $", lead):
        text = f"“{quote}” is not a known machine. `lara machines` lists and adds them."
        return Doubt(text=text, quote=quote, about="machine")
    alone = not reading.mentions and not reading.continuing
    if "unknown" in first and (alone or occurs("'of|mark:plus 'the|'a|'an? $", lead)):
        return unknown_substance(quote)
    text = f"LARA does not understand “{quote}”, and it may change the study. Say it another way."
    return Doubt(text=text, quote=quote, about="" if reading.wanted else "task")
