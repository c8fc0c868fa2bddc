"""What kind of request this is: a study, a question, an order to run, or none of these."""

import re

from lara_tui.domain.outline import Outline
from lara_tui.domain.understanding import Action
from lara_tui.interpret.rules.background import SCIENCE, SYSTEM, WANTED, pieces
from lara_tui.interpret.rules.reading import Mention, Reading
from lara_tui.interpret.words.patterns import find, occurs
from lara_tui.interpret.words.tokens import Token

NO_COMMANDS = (
    "LARA does not run shell commands or manage files and accounts. "
    "It plans, checks and runs BigDFT studies: describe one, such as “energy of water with PBE”. "
    "To stop a job, use `lara cancel`."
)
PURPOSE = (
    "LARA plans and runs BigDFT studies and answers questions about them: "
    "try “atomization energy of N2 with PBE”, or “what is hgrid?”."
)
A_SCRIPT = (
    "A request describes a study, and cannot name a script. Use `lara check FILE` for one, "
    "or /check in the app."
)
UNCHANGED = "The study is unchanged. To change it, say the setting on its own."
_TRADE = (
    "'dft|'bigdft|'pybigdft|'lara|'scf|'wavelet|'logfile|'inputfile|'systemcalculator|'remotemanager|"
    "family|'workflow|'recipe|'calculation|'calculator|'fragment|'slurm|'job|'machine|resource|counted:nodes|counted:ranks"
)
_MY_RUNS = (
    "'my|'our|'previous|'past|'earlier|'recent|'last|'failed|'list any? any? any? "
    "'run|'study|'job|'calculation|'result"
)
_OF_THE_RECORD = (
    "^ 'show|'list|'me|'the|'all* ('yesterday|'today 'run|'study|'job|'calculation|'result"
    " / 'study|'job|'calculation|'result 'from|'of|'since 'yesterday|'today|'last|amount|study)"
    " / ^ 'what|'anything 'is|'still|'has* 'running|'finished|'queued"
)
_RECALLING = re.compile(r"\W*(?:remind me (?:of|what)|how \w+ (?:was|were))\b", re.I)
_ASKING = "^ 'so|'and|'but|'ok|mark|aside:story* asks"
_ORDER = (
    "(^ / 'i|'we|mark|wish|joint|follow:again) "
    "'need|'want|'compute|'calculate|'run|'redo|'repeat|'rerun|'use|'submit|task:optimisation"
)
_OF_THE_LAST_RUN = (
    "act:diagnose|act:recover|'job|'run|'calculation|'study"
    " / ^ 'the|'my|'our|'that|'this|'it|chem"  # a report, and no order
)
_AMENDS = (
    "(^ / mark|joint|then|reply|wish|'just|'you|'now) "
    "'use|'redo|'repeat|'rerun|'try|'add|'set|'make|'stop|change|act:recover / 'same|'but|'instead"
    " / follow:again functional|set|numeric"
)
_INQUIRY = re.compile(r"\W*(?:how|wh\w+|should|is|are|was|were|did|does|have|do i|can i)\b", re.I)
_OF_THIS_STUDY = (
    f"'its {WANTED} / functional|set 'give mark* $ / 'you 'get 'for|'with / 'the measure mark* $"
)
_DAYS = "'monday|'tuesday|'wednesday|'thursday|'friday|'saturday|'sunday"
_LATER = (
    f"'tomorrow|'tonight|'later|'overnight|'weekend|'midnight|'noon|'evening|'after|{_DAYS}"
    " / 'this|'the 'morning|'afternoon|'night / 'at 'night / 'next 'week|'month|'year"
    " / 'at|'in dim:time / 'if|'when|'once|'unless 'the|'it|'my|'i|'there|'that"
)
_DEADLINE = "'by|'before|'for|'until|'till|'due|'need|'over|'under"
_ANOTHER_STUDY = (
    "act:run|'rerun x=(many=('both|'all|'everything|'them)"
    " !(set|functional|param|amount|chem|'the|'as|'on)"
    " / 'the|'my|'that !('same|'current|'new|'latest|'last|'whole|'full|'updated|'usual)"
    " (harmless|comparative|ordinal / 'most|'more|'less harmless) dim:none|'job|'study|'calculation"
    " / 'the functional|set|chem dim:none (mark|'on|harmless / $)"
    " / 'the 'other|'rest|'former (mark / $))"
)
_OPENING = "^ harmless|mark|follow:again*"


def unread(reading: Reading) -> list[Token]:
    """The request's own tokens, as they were before the grammar used them."""
    return [token.unused() for token in reading.tokens]


def is_command(reading: Reading) -> bool:
    """A shell word, or shell syntax, that no rule found a harmless use for."""
    words = [token for token in reading.tokens if occurs("act:shell", [token])]
    words = [word for word in words if not (word.background and reading.wanted)]
    editing = reading.continuing and reading.has("topic", "logic")
    job = all(t.text.lower() in ("ssh", "sbatch") for t in words) and reading.has("machine")
    return bool(words and not editing and not job) or bool(
        re.search(r"&&|\|\s*\w*sh\b", reading.text)
    )


def names_a_script(reading: Reading) -> bool:
    paths = (token.text.strip("\"'`") for token in reading.tokens if "path" in token)
    return any(path.endswith((".py", ".ipynb")) for path in paths) and not reading.has(
        "topic", "logic"
    )


def note_text(reading: Reading) -> str | None:
    """What the user wants remembered, if the request opens by saying so."""
    tokens = unread(reading)
    if not occurs("^ 'please|'and|'also|'ok|wish|mark* act:note !('to)", tokens):
        return None
    cue = next(token for token in tokens if token.senses.get("act") == "note")
    text = re.sub(r"^\W*(?:(?:that|saying)\b)?\W*", "", reading.text[cue.end :])
    return text or reading.text


def aside_actions(reading: Reading) -> tuple[Action, ...]:
    """Actions that leave the study as it is. Empty if the request is about a study."""
    tokens = unread(reading)
    general = occurs(f"{_OPENING} act:docs", tokens) and not occurs("follow:it|'my", tokens)
    if _orders_a_change(reading, tokens):
        return ()
    if _is_history(reading, tokens):
        return ("history",)
    failures: tuple[Action, ...] = ("diagnose", "recover")
    failures = tuple(action for action in failures if occurs(f"act:{action}", tokens))
    log = any(map(_is_log, reading.mentions))
    if failures and _is_ongoing(reading) and not (log or reading.continuing or _is_study(reading)):
        return ("docs",)
    if failures and not general and (log or not _is_study(reading)):
        amends = reading.facts and reading.continuing and not _is_question(reading, tokens)
        return () if amends else failures
    if occurs("act:size", tokens) and (reading.continuing or reading.mentions) and not general:
        return ()
    return ("docs",) if _is_docs(reading, tokens) else ()


def _orders_a_change(reading: Reading, tokens: list[Token]) -> bool:
    """ "Why did it fail? Use PBE0" and "try again with N2" state what no other action keeps."""
    if not reading.continuing or any(map(_is_log, reading.mentions)):
        return False
    hints = [hint for hint in reading.hints if hint.name not in ("hold", "folder")]
    settings = [fact.start for fact in (*reading.facts, *reading.excluded, *hints)]
    settings += [token.start for token in reading.tokens if occurs("limit|amount", [token])]
    if settings and occurs("mark|reply|'just ('do 'that|'so / act:run) mark|'please* $", tokens):
        return True
    if _retries_after_a_change(reading, tokens):
        return True
    for sentence in pieces(tokens, "stop"):
        order = next(find(_AMENDS, sentence), None)
        told = occurs("mark:comma 'please|'just? 'use|'set|'redo|change", sentence)
        if order is None or (_INQUIRY.match(reading.quote(sentence)) and not told):
            continue
        rest = [token for token in sentence if token.start >= order.tokens[-1].start]
        if any(rest[0].start <= start < rest[-1].end for start in settings):
            return True
        if occurs("^ act:recover 'from? element|path|param:spin|param:charge", rest):
            return True
        if occurs(f"'with|'for|'using|'as 'the|'a|'an? {SYSTEM}|{WANTED}|param|unknown", rest):
            return changes_study(reading) or bool(reading.doubts)
    return False


def _retries_after_a_change(reading: Reading, tokens: list[Token]) -> bool:
    """ "Switch to ammonia and try again", but not "take the water job and resubmit it"."""
    retry = next(
        find("joint:and|then|mark:comma|mark:stop 'please|'just? act:recover", tokens), None
    )
    lead = [token for token in tokens if retry and token.start < retry.tokens[0].start]
    if not lead or occurs(_OF_THE_LAST_RUN, lead):
        return False
    starts = [fact.start for fact in (*reading.wanted, *reading.hinted("build"))]
    starts += [mention.start for mention in reading.mentions]
    return any(start < lead[-1].end for start in starts)


def _is_log(mention: Mention) -> bool:
    return bool(re.search(r"\.(ya?ml|log|out)$", mention.text))


def _is_ongoing(reading: Reading) -> bool:
    """ "Why is my SCF not converging?" asks for advice; "why did it fail?" is about one run."""
    tokens = unread(reading)
    cues = [token.text.lower() for token in tokens if occurs("act:diagnose", [token])]
    past = occurs("'did|'was|study|'job|'run", tokens)
    return any("converg" in cue and "did" not in cue for cue in cues) and not past


def _is_study(reading: Reading) -> bool:
    return bool(reading.mentions and reading.wanted)


def _is_question(reading: Reading, tokens: list[Token]) -> bool:
    return "?" in reading.text or occurs(_ASKING, tokens)


def _is_history(reading: Reading, tokens: list[Token]) -> bool:
    if occurs(f"{_ORDER} / 'why|act:recover", tokens):
        return False
    runs = [match.tokens[-1] for match in find(_MY_RUNS, tokens)]
    if _is_study(reading):  # "Our results look odd. Test hgrid on methane." asks for a new study
        asked = min(fact.start for fact in reading.wanted)
        anew = "mark:stop / mark:comma 'please? wish"
        runs = [run for run in runs if not occurs(anew, reading.between(run.end, asked))]
    if occurs("study", reading.tokens) and not occurs("act:diagnose", tokens):
        return True
    if occurs(_OF_THE_RECORD, tokens) or _RECALLING.match(reading.text):
        return True
    if occurs("act:history", tokens) or any(noun.text.endswith("s") for noun in runs):
        return True
    return bool(runs) and not _is_study(reading) and not occurs("act:diagnose|act:size", tokens)


def _is_docs(reading: Reading, tokens: list[Token]) -> bool:
    cues = [token.text.lower() for token in tokens if token.senses.get("act") == "docs"]
    if not occurs(f"{SCIENCE}|{_TRADE}", tokens) and "_" not in reading.text:
        return bool(cues) and occurs("'you|'can", tokens) and not reading.doubts
    if any(cue.startswith(("how", "why", "explain")) for cue in cues):
        return True
    if reading.continuing and changes_study(reading) and occurs(_OF_THIS_STUDY, tokens):
        return False
    question = _is_question(reading, tokens)
    if cues:
        return not _is_study(reading) and (question or not reading.facts)
    if not question or occurs(SYSTEM, tokens):
        return False
    return not (reading.continuing or reading.wanted) or _is_about_words(reading, tokens)


def _is_about_words(reading: Reading, tokens: list[Token]) -> bool:
    """ "What is hgrid?" as against "what about PBE0?" and "what is the energy of foo?"."""
    if not occurs(_ASKING, tokens):
        return False
    if any(doubt.slot is not None for doubt in reading.doubts) and occurs(
        "'of 'the? unknown", tokens
    ):
        return False
    leaning = occurs("follow", tokens) or occurs("'the set? task|property|measure", tokens)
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
        orders = [match.tokens[0].text.lower() for match in find("act:run", tokens)]
        pointed = any(order.endswith(" it") and order != "do it" for order in orders)
        return pointed or occurs("joint:and|then act:run (mark|$ / 'on machine)", tokens)
    asking = occurs("act:size", tokens) or occurs("^ asks !('it)", tokens)
    agrees = occurs("(^ / mark) reply:yes / reply:yes (mark / $)", tokens)  # not "right above it"
    return (agrees or occurs("act:run|'rerun", tokens)) and not asking


def postponed(reading: Reading) -> str:
    """Why "run it tomorrow" is no order to run now. Empty if it names no time or condition."""
    words = [token for token in unread(reading) if not token.background]
    for sentence in pieces(words, "stop"):
        if not occurs("act:run|'rerun|reply:yes", sentence):
            continue
        for match in find(_LATER, sentence):
            lead = [token for token in sentence if token.start < match.tokens[0].start]
            if not occurs(f"{_DEADLINE} follow:it|'the|'next? $", lead):
                return (
                    f"LARA cannot put off a run (“{reading.quote(sentence).rstrip('.!')}”), so "
                    "nothing is submitted. Say “run it” when it should start."
                )
    return ""


def other_study(reading: Reading, current: Outline) -> str:
    """Why "run the big one" is no order to run the study in hand."""
    match = next(find(_ANOTHER_STUDY, unread(reading)), None)
    if not (match and reading.continuing) or reading.wanted or (match["many"] and reading.facts):
        return ""
    if match["many"] and (current.scans or current.systems[1:] or current.then):
        return ""
    last = match["x"][-1]
    named = any(mention.start >= last.start for mention in reading.mentions)
    if named or ("amount" in last and last.text.lower() != "one"):
        return ""
    return (
        f"Which study is “{reading.quote(match['x'])}”? Nothing is submitted. "
        "Say “run it” for the current one, or use `lara run ID` for another."
    )


def unanswered_questions(reading: Reading) -> list[str]:
    """A note for each question that stands beside an amendment, and is no part of it."""
    if not (reading.continuing and changes_study(reading)):
        return []
    said = [item.start for item in (*reading.facts, *reading.wanted, *reading.hints)]
    said += [mention.start for mention in reading.mentions]
    notes = []
    for sentence in pieces(unread(reading), "stop"):
        for clause in pieces(sentence, "comma"):
            quote = reading.quote(clause)
            failure = occurs("'why|'what any* act:diagnose / 'diagnose|'happened", clause)
            asks = _INQUIRY.match(quote) and (quote.endswith("?") or occurs("^ 'why", clause))
            states = any(clause[0].start <= start < clause[-1].end for start in said)
            if failure or (asks and not states and not occurs("act:size|act:run", clause)):
                notes.append(f"“{quote}” was not answered. Ask it on its own.")
    return notes


def is_off_topic(reading: Reading) -> bool:
    """ "Make it zwitterionic" is not understood, but it is about the study."""
    tokens = unread(reading)
    amending = reading.continuing and reading.doubts and occurs("follow|change|'use|'with", tokens)
    return not amending and not occurs(f"{SCIENCE}|{_TRADE}|act:run|act:size|clock|unit", tokens)


def refusal(reading: Reading) -> str:
    """A greeting is only told what LARA does."""
    return f"That is not a request that LARA can serve. {PURPOSE}" if reading.doubts else PURPOSE
