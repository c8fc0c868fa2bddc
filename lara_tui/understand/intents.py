"""What kind of request this is: a study, a question, an order to run, or none of LARA's business."""

import re
from dataclasses import replace

from lara_tui.domain.understanding import Action
from lara_tui.understand.background import SCIENCE, SYSTEM
from lara_tui.understand.patterns import occurs
from lara_tui.understand.reading import Reading
from lara_tui.understand.tokens import Token

NO_COMMANDS = (
    "LARA does not run shell commands or manage files and accounts. "
    "It plans, checks and runs BigDFT studies: describe one, such as “energy of water with PBE”."
)
OFF_TOPIC = (
    "That is not a request that LARA can serve. It plans and runs BigDFT studies and answers "
    "questions about them: try “atomization energy of N2 with PBE”, or “what is hgrid?”."
)
_TRADE = (
    "'dft|'bigdft|'pybigdft|'lara|'scf|'wavelet|'logfile|'inputfile|'systemcalculator|'remotemanager|"
    "'workflow|'recipe|'calculation|'calculator|'fragment|'slurm|'job|'machine|resource|counted:nodes|counted:ranks"
)
_MY_RUNS = "'my|'our|'previous|'past|'earlier|'recent|'failed any? any? any? 'run|'study|'job|'calculation|'result"
_OPENING = "^ harmless|mark|follow:again*"


def unread(reading: Reading) -> list[Token]:
    """The request's own tokens, as they were before the grammar used them."""
    return [token.unused() for token in reading.tokens]


def is_command(reading: Reading) -> bool:
    """A shell word, or shell syntax, that no rule found a harmless use for."""
    words = [token for token in reading.tokens if occurs("act:shell", [token])]
    editing = reading.continuing and reading.has("topic", "logic")
    job = all(t.text.lower() in ("ssh", "sbatch") for t in words) and reading.has("machine")
    return bool(words and not editing and not job) or bool(
        re.search(r"&&|\|\s*\w*sh\b", reading.text)
    )


def note_text(reading: Reading) -> str | None:
    """What the user wants remembered, if the request opens by saying so."""
    tokens = unread(reading)
    if not occurs("^ 'please|'and|'also|'ok|wish|mark* act:note !('to)", tokens):
        return None
    cue = next(token for token in tokens if token.senses.get("act") == "note")
    text = re.sub(r"^\W*(?:(?:that|saying)\b)?\W*", "", reading.text[cue.end :])
    return text or reading.text


def aside_actions(reading: Reading, *, answering: bool) -> tuple[Action, ...]:
    """Actions that leave the study as it is. Empty if the request is about a study."""
    tokens = unread(reading)
    cues = {token["act"] for token in tokens if "act" in token}
    question = occurs("^ ('so|'and|'but|'ok|mark|aside:story)* asks", tokens) or "?" in reading.text
    study = bool(reading.mentions and reading.wanted)
    logs = any(re.search(r"\.(ya?ml|log|out)$", m.text) for m in reading.mentions)
    general = occurs(f"{_OPENING} act:docs", tokens) and not occurs("follow:it|'my", tokens)
    past = "history" in cues or occurs(_MY_RUNS, tokens)
    if past and not _orders(tokens) and not occurs("'why|act:recover", tokens):
        return ("history",)
    if cues & {"diagnose", "recover"} and (not study or logs) and not general:
        changes = bool(reading.facts) and reading.continuing and not question
        wanted: tuple[Action, ...] = ("diagnose", "recover")
        return () if changes else tuple(action for action in wanted if action in cues)
    if not occurs(f"{SCIENCE}|{_TRADE}", tokens) and not reading.text.count("_"):
        return ("docs",) if general and occurs("'you|'can", tokens) and not reading.doubts else ()
    if "size" in cues and (reading.continuing or reading.mentions) and not general:
        return ()
    manual = occurs(
        "act:docs", [t for t in tokens if t.text.lower().startswith(("how", "why", "explain"))]
    )
    if (
        "docs" in cues
        and not (study and not manual)
        and not (reading.facts and not question and not manual)
    ):
        return ("docs",) if not answering or question else ()
    if question and not occurs(SYSTEM, tokens) and _is_about_words(reading, tokens):
        return ("docs",)
    return ()


def _orders(tokens: list[Token]) -> bool:
    verbs = "'compute|'calculate|'run|'redo|'repeat|'rerun|'use|'submit|task:optimisation"
    return occurs(f"(^ / mark|wish|joint|follow:again) {verbs}", tokens)


def _is_about_words(reading: Reading, tokens: list[Token]) -> bool:
    """ "What is hgrid?" as against "what about PBE0?" and "what is the energy of foo?"."""
    if not occurs("^ 'so|'and|'but|'ok|mark|aside:story* asks", tokens):
        return False
    if any(doubt.slot is not None for doubt in reading.doubts) and occurs(
        "'of 'the? unknown", tokens
    ):
        return False
    leaning = occurs("follow", tokens) or occurs("'the task|property|measure", tokens)
    return not (reading.continuing and leaning) and not occurs("^ 'do 'a|'an|'the", tokens)


def changes_study(reading: Reading) -> bool:
    hints = [hint for hint in reading.hints if hint.name not in ("hold", "folder")]
    return bool(reading.facts or reading.wanted or reading.mentions or hints or reading.excluded)


def wants_run(reading: Reading, *, with_study: bool) -> bool:
    """ "Run a single point on water" asks for a plan; "…and run it" asks for a run as well."""
    if reading.hinted("hold"):
        return False
    tokens = [token for token in unread(reading) if not token.background]
    if with_study:
        pointed = any(
            t.text.lower().endswith(" it") for t in tokens if "act" in t and t["act"] == "run"
        )
        return pointed or occurs("joint:and|then act:run (mark|$ / 'on machine)", tokens)
    asking = occurs("act:size", tokens) or occurs("^ asks !('it)", tokens)
    return occurs("act:run|'rerun|reply:yes", tokens) and not asking


def is_off_topic(reading: Reading) -> bool:
    return not occurs(f"{SCIENCE}|{_TRADE}|act:run|act:size|clock|unit", unread(reading))
