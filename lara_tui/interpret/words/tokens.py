"""Cuts a request into tokens by shape alone: numbers, words, paths, coordinates, marks."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any

STRUCTURE_SUFFIXES = "xyz|extxyz|cif|pdb|mol2?|sdf|vasp|poscar|ascii|xsf|gen|traj|gro"
INPUT_SECTIONS = (
    "dft|mix|geopt|kpt|perf|output|sic|tddft|md|mode|psolver|occupation|chess|"
    "lin_general|lin_basis|lin_kernel|lin_basis_params"
)

_LARGEST = 1e12
_DECIMAL = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_GAP = r"(?:[ \t]*,[ \t]*|[ \t]+)"
_NO_VALUE = r"(?![\d.]*[ \t]*(?:k|°|%|deg|(?:,|and)[ \t]*[-+]?\d))"  # H at 90, 110, 130 degrees
ATOM_ROW = (
    rf"(?<![A-Za-z]-)\b([A-Z][a-z]?)(?:[ \t]+at\b|:)?(?:[ \t]*[(\[][ \t]*|{_GAP})"
    rf"({_DECIMAL}){_GAP}({_DECIMAL}){_GAP}({_DECIMAL}){_NO_VALUE}(?:[ \t]*[)\]])?"
)
_XYZ_HEADER = r"(?:(?<![^\n:])[ \t]*\d+[^\n]{0,20}\n[^\n]*\n[ \t]*)"
_FILE = (
    rf"\.(?i:{STRUCTURE_SUFFIXES}|ent|m?mcif|sd|smi|[ct]sv|gjf|com|pwi|inp?|ya?ml"
    r"|log|txt|out|py|ipynb|json|png|svg|dat)"
)
_SIDE = r"\d+(?:\.\d+)?"
_NO_STRIDE = rf"(?!(?<=to ){_SIDE} by {_SIDE}(?![\d.]| by))"  # from 0.3 to 0.5 by 0.1
_SMILES_ATOM = r"(?:Cl|Br|[CNOSPF])[\d()=#]*"
_GAMMA = r"\b(?:[Gg]amma|Γ)\b"
_POINT = rf"(?:{_GAMMA}|\b[GXWKLUMHNPAR]\b)"
_THEN = r"(?: ?(?:->|[-→,]) ?|,? (?:to|and|then) )"
_SHAPES = {
    "coordinates": rf"{_XYZ_HEADER}?{ATOM_ROW}(?:[\s,;/|]*(?:and\s+)?{ATOM_ROW})*",
    "bullet": r"(?<![^\n])[ \t]*(?:(?i:step) \d[.):]|\(?\d[.)])(?= +[^\W\d])",
    "smiles": r"(?i:smiles)(?:\s+(?:string|code))?(?:\s+is\b)?[\s:=]+(?![a-z]{2,}\b)"
    r"[\"'`]?(?:[^\s\"'`,;?()]|\([^\s\"'`,;?]*\))+(?:\([^\s\"'`,;?]*)?[\"'`]?"
    r"|(?<!\S)[A-Z][A-Za-z\d]*[=#(][\w()=#@+\[\]-]+(?=,? (?i:smiles))"
    r"|(?<=(?i:smiles), )[A-Z][\w()=#@+\[\]-]+"
    rf"|(?<!\S)(?=\S*[=#])(?:{_SMILES_ATOM}){{3,}}"
    r"(?![\w=#()\[-]| (?:bond|angle|dihedral|stretch|bend))"
    r"|(?<!\S)(?=\S*(?:c1c|[Cc]\(=O\)))[\w()=#@+\[\]-]+",
    "path": rf"(?<!\w)[\"'`](?:[^\"'`\n]|(?<=\w)'(?=\w))+{_FILE}[\"'`]"
    rf"|(?:[\w~.+/-]|\\ |(?<=\w)'(?=\w))*\w{_FILE}\b"
    rf"|[\w~.+/-]*\*[\w~.+/*-]*{_FILE}\b(?!\*)|[\w~.+/*-]*/\*(?![\w*])"
    r"|[\w~./-]*\b(?:POS|CONT)CAR\w*",
    "folder": r"(?<![\w/])(?:(?:~|\.{1,2})?/\w[\w/.-]*(?<!\.)|\w[\w/-]*/(?![\w/]))",
    "orbital": r"(?i:\b(?:homo ?- ?|lumo ?\+ ?)\d\b(?!\.\d))",
    "band_path": rf"(?:{_POINT}{_THEN})+{_GAMMA}(?:{_THEN}{_POINT})*|{_GAMMA}(?:{_THEN}{_POINT})+"
    rf"|(?:{_POINT}-)*G(?:-{_POINT})+|\b(?!GW\b)(?=[A-Z]*G)[GXWKLUM]{{2,}}\b",
    "key": rf"(?:input\.)?(?:{INPUT_SECTIONS})(?:\.[A-Za-z_]\w*)+",
    "basis": r"(?i:\d-\d{2,3}\+*g(?:\*+|\([\w,]+\))?|(?:aug-)?cc-p\w+|def2-?\w+|sto-?\dg)",
    "study": r"\b(?=[a-f]*\d)[0-9a-f]{8}\b(?!\.\d)",
    "dimensions": r"\b3[dD]\b(?![-+]\d)",
    "date": r"(?<=[Tt]he )(?:[12]\d|3[01])(?:st|nd|rd|th)\b(?! [a-z]*(?:atom|frame|mol|conf|res))",
    "clock": r"(?:\d+-)?\d+:\d\d(?::\d\d)?|\d+h\d\d(?:m(?:in)?)?\b",
    "number": r"(?:(?<![\w.)])[-+](?:(?<!\d [-+])|(?<=-\d [-+])|(?<= 0 \+)))?(?:"
    rf"(?P<mesh>{_NO_STRIDE}{_SIDE}(?:\s*(?:[x×*]|by)\s*{_SIDE}){{1,2}}(?![\d^]))"
    r"|(?:\d+(?:\.\d+)?\s*[x×*]\s*)?10(?:\^|\*\*)-?\d+"
    r"|(?<![\d,\[(])[1-9]\d{0,2},\d{3}(?:,000)*(?![\d.]|,\d)"
    r"|(?<!\d,)(?<!\d,[-+])(?<![\[(])\d+,\d+(?![\d.]*,[-+]?\d|\.\d|\d)"
    r"|\d+/2(?!\d)|(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:[eEdD][-+]?\d+)?)",
    "arrow": r"<?[-=]+>|[→⟶⇌↔]",
    "word": r"(?i:a\.u\.?|e\.g\.|i\.e\.|w\.r\.t\.?|vs\.|dr\.|prof\.|w/o\b|w/|cm\^?-1)"
    r"|co-[a-z]{5,}"
    r"|[^\W\d]\w*(?:'[a-z]{1,2}\b)?"
    r"(?:(?:\^\{?\d?[-+]\d?\}?|\(\d?[-+]\)|[ ]\d[-+]|[-+]\d?|\+\+|--)(?=[\s,;:?!)]|\.(?!\d)|$))?",
    "mark": r"\n|\.{2,3}|\+/?-|\S",
}
_SCANNER = re.compile("|".join(f"(?P<{name}>{shape})" for name, shape in _SHAPES.items()))
_PLAIN = str.maketrans("₀₁₂₃₄₅₆₇₈₉−–‑’‘“”\r", "0123456789---''\"\" ")
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "0123456789+-")


@dataclass(eq=False)
class Token:
    """A stretch of the request, with every meaning that it could have."""

    text: str
    start: int
    senses: dict[str, Any] = field(default_factory=dict)
    used: bool = False
    background: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def unused(self) -> "Token":
        """A copy that patterns match, whether or not a rule has used this one."""
        return Token(self.text, self.start, self.senses, background=self.background)

    def __contains__(self, sense: str) -> bool:
        return sense in self.senses

    def __getitem__(self, sense: str) -> Any:
        return self.senses[sense]


def clean(text: str) -> str:
    """Typographic quotes, dashes, subscripts and superscripts as a keyboard would give them."""
    text = unicodedata.normalize("NFC", text).translate(_PLAIN)
    return re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻]+", lambda m: "^" + m[0].translate(_RAISED), text).strip()


def scan(text: str) -> list[Token]:
    tokens: list[Token] = []
    for match in _SCANNER.finditer(text):
        shape = next(name for name in _SHAPES if match[name] is not None)
        if shape == "bullet":
            continue
        senses: dict[str, Any] = {shape: match[0]}
        if shape == "number":
            sides = [float(side) for side in re.findall(_SIDE, match["mesh"] or "")]
            value = max(sides) if sides else _number(match[0])
            senses = {"mesh": sides} if sides else {"number": value}
            senses = senses if abs(value) < _LARGEST else {"absurd": True}
        elif shape in ("dimensions", "date"):
            senses = {"word": match[0]}
        elif shape == "orbital":
            senses = {"set": (shape, match[0].upper().replace(" ", "")), "sets": shape}
        elif shape == "band_path":
            points = re.findall("[A-Z]", re.sub(_GAMMA, "G", match[0]))
            senses = {"set": ("path", "".join(points)), "sets": "path"}
        tokens.append(Token(match[0], match.start(), senses))
    return tokens


def _number(text: str) -> float:
    if power := re.fullmatch(r"(?:(.+?)\s*[x×*]\s*)?\+?10(?:\^|\*\*)(-?\d+)", text):
        return float(f"{power[1] or 1}e{power[2]}")
    if text.endswith("/2"):
        return float(text[:-2]) / 2
    thousands = re.fullmatch(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+", text)
    return float(re.sub("[dD]", "e", text.replace(",", "" if thousands else ".")).replace("^", "e"))
