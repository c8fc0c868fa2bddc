"""Grammar: molecules, crystals, files, solvents and reactions."""

import re
from typing import Any

from lara_tui.interpret.rules.reading import Kind, Mention, Reading, Rule, accept
from lara_tui.interpret.words.patterns import Match, occurs
from lara_tui.interpret.words.tokens import STRUCTURE_SUFFIXES, Token
from lara_tui.structures.elements import composition

_AFTER_A_SUBSTANCE = "mark|joint|arrow|functional|set|param|'with|'using|'in|'at|'on|'for|'please"


def _mention(reading: Reading, said: list[Token], kind: Kind, text: str, **more: Any) -> None:
    words = reading.quote(said)
    reading.mentions.append(Mention(kind, text, words, said[0].start, said[-1].end, **more))


def _path(reading: Reading, match: Match) -> bool | None:
    text = match.tokens[0].text.strip("\"'`").replace("\\ ", " ")
    is_output = text.endswith(".csv") and not re.search(
        r"(?i)\b(of|for|from|each|every|all)\b(?!.*\b(to|as|into|save|write|put)\b)",
        reading.text[: match.tokens[0].start],
    )
    if is_output or re.search(r"\.(py|json|png|svg)$", text):
        return False
    _mention(reading, match.tokens, "path", text)
    return None


def _folder(reading: Reading, match: Match) -> bool | None:
    token = match["name"][0]
    name = re.search(r"[\w.~/-]*$", reading.text[: token.end])
    if "mark" in token or not name:
        return False
    for part in reading.between(name.start(), token.end):
        part.used = True
    here = token.text.lower() in ("this", "current", "working", "same", "the", "my", "that")
    reading.hints.append(reading.fact("folder", ["." if here else name[0]], match.tokens))
    return None


def _search(reading: Reading, match: Match) -> None:
    """A file that is described and not named, unless it is one that the request also names."""
    suffix = match["kind"][0].text.lower() if match["kind"] else ""
    named = reading.mentions or (reading.continuing and not reading.hinted("folder"))
    if not named and (suffix or not reading.has("chem") or reading.hinted("folder")):
        _mention(reading, match.tokens, "search", suffix)


def _smiles(reading: Reading, match: Match) -> None:
    text = re.split(r"\s+|^(?i:smiles)[:=]", match.tokens[0].text)[-1].strip(":\"'`").rstrip(".")
    _mention(reading, match.tokens, "smiles", text.strip("\"'`"))


def _coordinates(reading: Reading, match: Match) -> None:
    units = [token["unit"] for token in match.tokens if "unit" in token]
    _mention(reading, match["x"], "coordinates", match["x"][0].text, form=units[0] if units else "")


def _pair(reading: Reading, match: Match) -> None:
    elements = [token["element"] for token in match.tokens if "element" in token]
    said = [token for token in match.tokens if "element" in token]
    reading.hints.append(reading.fact("elements", elements, said))


def _two_alike(reading: Reading, match: Match) -> bool | None:
    """ "How far apart are the two hydrogens?" """
    if not reading.has("param", "distance") or reading.has("word", "molecule"):
        return False
    reading.hints.append(reading.fact("elements", [match["x"][0]["element"]] * 2, match.tokens))
    return None


def _joined_pair(reading: Reading, match: Match) -> bool | None:
    """In "the OH bond of water", OH is no molecule."""
    token = match["x"][0]
    atoms = composition(token["chem"])
    others = [t for t in reading.tokens if t is not token and occurs("chem", [t])]
    if (
        not atoms
        or not token.text.isalpha()
        or atoms.total() > 3
        or not (others or reading.mentions)
    ):
        return False
    reading.hints.append(reading.fact("elements", re.findall("[A-Z][a-z]?", token.text), [token]))
    return None


def _solvent(reading: Reading, match: Match) -> bool | None:
    """Water is the solvent if something else is the system, or was."""
    token = match["x"][0]
    others = [t for t in reading.tokens if t not in match.tokens and occurs("chem", [t])]
    before = [t.unused() for t in reading.between(0, match.tokens[0].start)]
    explicit = any(t.senses.get("param") == "solvent" for t in match.tokens)
    located = occurs("measure|param:distance|property:forces|element $", before)
    earlier = reading.mentions or any(other.start < token.start for other in others)
    earlier = earlier or occurs("'of|'for 'the? unknown+ $", before)
    if occurs("faint:reaction|'swap|'bring|'throw", before[-2:]) and "solvent" not in token:
        return False  # "burns in oxygen", "swap in thiophene"
    if occurs("measure|param:distance 'in chem joint|mark:comma+ $", before):
        return False
    if explicit and not (others or reading.mentions or reading.continuing):
        return False
    if not explicit and not earlier and (located or not (others or reading.continuing)):
        return False
    names = [t for t in match["x"] if "chem" in t]
    if unknown := [t for t in names if "solvent" not in t]:
        after = reading.between(match.tokens[-1].end, match.tokens[-1].end + 1)
        opening = not earlier and occurs("mark:comma", after)  # "In THF, what is ..."
        has_a_solute = earlier or (reading.continuing and not others)
        is_a_medium = not composition(unknown[0].text) or occurs("task:solvation 'it? $", before)
        if not (explicit or opening or (has_a_solute and is_a_medium)):
            return False
        options = ["in water", "in ethanol", "in mesitylene"]
        reading.doubt(unknown, "is not one of BigDFT's implicit solvents.", "solvent", options)
        return None
    reading.facts.append(reading.fact("solvent", [t["solvent"] for t in names], match.tokens))
    return None


def _is_symbol(reading: Reading, token: Token, context: list[Token]) -> bool:
    """Whether "He", "In" or "K" is an element here, and not a word or a unit."""
    after = [t.unused() for t in reading.between(token.end, token.end + 8)]
    if occurs("^ arrow|mark:plus", after):
        return True
    if len(token.text) != 2 or "element" not in token:
        return bool(context) and occurs(f"^ ({_AFTER_A_SUBSTANCE} / $)", after)
    before = reading.text[: token.start].rstrip(" ").rpartition(" ")[2]
    inside = before[-1:].isalnum() and not before.istitle()  # where English has no capital
    alone = not (reading.continuing or reading.mentions or reading.has("chem"))
    subject = alone and occurs("^ (property|task|functional|mark|'on|'with / $)", after)
    listed = occurs("^ mark:comma|joint chem|symbol", after) or (
        token.text != "In" and occurs("^ element", after)
    )
    return bool(context) or inside or subject or listed


def _substance(reading: Reading, match: Match) -> bool | None:
    token = match["x"][0]
    around = [t for t in match.tokens if t is not token]
    if not (occurs("chem|form", match.tokens) or _is_symbol(reading, token, match["context"])):
        return False
    forms = {t["form"] for t in around if "form" in t}
    prototype = next((t["prototype"] for t in around if "prototype" in t), None)
    form = next((f for f in ("dimer", "crystal", "ion", "atom", "molecule") if f in forms), "")
    count = match["n"][0]["amount"].values if match["n"] else (0,)
    if len(count) > 1 or count[0] < 0:
        return False
    said = [t for t in match.tokens if t not in match["context"]]
    name = token.senses.get("chem") or token["symbol"]
    form = "crystal" if prototype else form
    _mention(reading, said, "name", name, form=form, prototype=prototype, coefficient=count[0])
    return None


def _bracketed_dimer(reading: Reading, match: Match) -> bool | None:
    if match["n"][0].text != "2":
        return False
    _mention(reading, match.tokens, "name", match["x"][0]["chem"], form="dimer")
    return None


def _size(reading: Reading, match: Match) -> None:
    reading.hints.append(reading.fact("atom_count", match.tokens[0]["amount"].values, match.tokens))


def _cubic(reading: Reading, match: Match) -> None:
    reading.hints.append(reading.fact("claim", ["crystal"], match.tokens))


def _diamond_lattice(reading: Reading, match: Match) -> bool:
    match["x"][0].senses = {"prototype": "diamond"}
    return False


def _loose_form(reading: Reading, match: Match) -> None:
    reading.hints.append(reading.fact("claim", [match.tokens[0]["form"]], match.tokens))


_KINDS = "|".join(f"'{suffix}" for suffix in STRUCTURE_SUFFIXES.replace("2?", "2").split("|"))
_UNIT = "(mark:open|'in|'unit|mark:equals|mark:comma* measures:length|unit:au mark:close?)"
_BOND = "param:distance|measure:angles|task:frequencies|task:bond|curve"
_SOLVENT = "param:solvent"
_AROUND = "form|prototype"
_LATTICE = "'in|'with|mark:comma 'the|'its|'a? prototype"
FILES: tuple[Rule, ...] = (
    ("path", _path),
    ("smiles", _smiles),
    (f"({_UNIT} 'are|'is|mark*)? x=(coordinates) (mark:stop? 'all? 'in? {_UNIT})?", _coordinates),
    ("name=(folder)", _folder),
    ("place:folder 'called|'named? mark:quote? !(harmless|link|mark) name=(any)", _folder),
    ("name=(any) mark:quote? place:folder", _folder),
    ("place:folder 'called|'named? mark:quote? name=(any)", _folder),
    (f"kind=({_KINDS})? place:file", _search),
    ("kind=('xyz|'cif|'pdb)", _search),
)
PAIRS: tuple[Rule, ...] = (
    (f"element (mark:dash|mark:equals|mark:dots element)+ context=({_BOND})", _pair),
    ("context=(param:distance 'between 'the?) element form:atom? joint:and 'the? element", _pair),
    ("'the dim:none x=(element) form:atom? context=('in|'of)", _two_alike),
    (f"x=(chem) context=({_BOND})", _joined_pair),
)
SUBSTANCES: tuple[Rule, ...] = (
    (
        f"('in 'a|'an|'both? {_SOLVENT}* / {_SOLVENT}+ link|'in|'for*)"
        f" x=(chem (joint|mark:comma+ solvent)*) {_SOLVENT}*",
        _solvent,
    ),
    (f"x=(solvent) 'as? 'the|'a|'an? {_SOLVENT}+", _solvent),
    (f"x=(chem) 'as 'the|'a|'an? {_SOLVENT}+", _solvent),
    ("'cubic context=(chem)", _cubic),
    ("x=('diamond) element", _diamond_lattice),
    ("mark:open 'g mark:close", accept),
    ("mark:open x=(chem) mark:close n=(dim:none)", _bracketed_dimer),
    (f"n=(dim:none)? ({_AROUND} 'of?)* x=(chem) (mark:open? {_AROUND} / {_LATTICE})*", _substance),
    (
        f"context=('of|'for|arrow|mark:plus|joint 'the|'a|'an?)? n=(dim:none)? {_AROUND}*"
        f" x=(symbol) !(amount) {_AROUND}*",
        _substance,
    ),
    ("dim:atoms", _size),
    ("form:crystal|form:dimer|form:ion", _loose_form),
)
