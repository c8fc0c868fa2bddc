"""The one question of a turn. Its first option is the best whole reading."""

from collections.abc import Sequence

from lara_tui.domain.question import Question
from lara_tui.domain.understanding import Understanding
from lara_tui.interpret.dialogue import Memory
from lara_tui.interpret.readings.candidate import Candidate, quoted
from lara_tui.interpret.rules.reading import IGNORE, Doubt

_MOST_READINGS = 3
_MOST_OPTIONS = 5
_FITS_WELL = -1
_UNLIKELY = 0.35
_MAY_NEED_NO_CODE = 0.25
_NO_CHANGE = "LARA finds no change to the study in that. Say what to change, or keep it as it is."


def asking(
    ruled: Understanding,
    candidates: Sequence[Candidate] = (),
    text: str = "",
) -> Understanding:
    """`ruled` with one question. Its other doubts stay open for the turns after."""
    memory = Memory.model_validate(ruled.memory)
    is_sound = ruled.questions and not memory.doubts  # but for what an operation must know
    offered = [each for each in candidates if not (each.is_absurd or each.is_idle)]
    if is_sound and not (offered and offered[0].is_complete and offered[0].is_likely):
        offered = []
    is_explained = any(not d.unknown and d.about in ("system", "size") for d in memory.doubts)
    if is_explained and offered and offered[0].chance < _UNLIKELY and not text:
        offered = []  # the rules can say what is wrong, which beats a guess
    offered = [each for each in offered if _is_a_rival(each, offered[0])]
    if "write" in ruled.actions and not (text or (offered and _needs_no_code(offered[0]))):
        return ruled.replace(questions=ruled.questions[:1])
    if not offered and not text:
        if not candidates or (ruled.questions and not _is_done(candidates[0], memory.doubts)):
            questions = _joined(ruled.questions, memory.doubts)
            if candidates and not is_sound:  # "ignore it" would miss the point
                questions = tuple(_without_ignoring(each) for each in questions)
            return ruled.replace(questions=questions)
        offered = list(candidates[:1])
        text = _NO_CHANGE * offered[0].is_idle
    if not text and "unchanged" in offered[0].evidence and not (offered[0].unused or memory.doubts):
        text = _NO_CHANGE
    readings: dict[str, Understanding] = {}
    for each in offered[:_MOST_READINGS]:
        readings.setdefault(each.option, each.taken())
    doubts = offered[0].doubts if offered else list(memory.doubts)
    if offered and not doubts:
        doubts = [each for each in memory.doubts if each.quote in offered[0].unused]
    if offered and not (offered[0].unused or doubts):
        named = (doubt for doubt in memory.doubts if not doubt.unknown)
        doubts = [each for each in named if each.options and not each.quote][:1]
    if offered and not doubts:
        numbers = {fact.words for fact in offered[0].lacks if fact.kind == "number"}
        doubts = [doubt for doubt in memory.doubts if doubt.quote in numbers and doubt.options]
    own = next((doubt for doubt in doubts if doubt.options), None)
    answers = [option for option in (own.options if own else ()) if not option.startswith(IGNORE)]
    first = own and _needs_a_value(own, offered[0] if offered else None)
    options = [*answers, *readings] if first else [*readings, *answers]
    question = Question(
        text=text or _text(offered, doubts),
        options=tuple(options[:_MOST_OPTIONS]),
        about=(own or doubts[0]).about if doubts else "",
    )
    # An answer in words is read against the best reading, and the doubts that it leaves.
    is_the_rules = first or not offered or any(doubt.slot is not None for doubt in doubts)
    base = ruled if is_the_rules else offered[0].understood
    doubts = list(dict.fromkeys([*doubts, *memory.doubts])) if is_the_rules else doubts
    open_doubts = (own, *(doubt for doubt in doubts if doubt != own)) if own else tuple(doubts)
    open_doubts = open_doubts or (Doubt(text=question.text, about="any"),)
    kept = Memory.model_validate(base.memory).replace(doubts=open_doubts, readings=readings)
    return base.replace(
        actions=("plan", *(action for action in ruled.actions if action == "run")),
        questions=(question,),
        by_model=False,
        notes=() if offered else base.notes,  # a reading's own come when it is taken
        memory=kept.replace(fresh=memory.fresh).model_dump(mode="json"),
    )


def _is_done(best: Candidate, doubts: Sequence[Doubt]) -> bool:
    """It asks for what the study gives already, in words that the rules do not know."""
    is_wording = bool(doubts) and all(each.quote and each.kind == "unread" for each in doubts)
    is_familiar = best.leftovers and all(
        each.record in ("usual", "common") for each in best.leftovers
    )
    return bool(is_wording and is_familiar) and best.is_idle and best.fit > _FITS_WELL


def _needs_a_value(doubt: Doubt, best: Candidate | None) -> bool:
    """Then its values come before the readings that go without."""
    if doubt.unknown != "number" and doubt.about in ("", "system", "task"):
        return False
    if best is None:
        return True
    if best.understood.by_model:
        return False
    if doubt.kind == "impossible" or doubt.about == "solvent":
        return not best.is_beside(doubt)
    return not (best.is_guess or (best.is_likely and doubt not in best.doubts))


def _is_a_rival(other: Candidate, best: Candidate) -> bool:
    return other.chance > best.chance / 12 and other.fit_of_labels > best.fit_of_labels - 2.5


def _needs_no_code(best: Candidate) -> bool:
    is_unwritten = any(doubt.kind == "unwritten" for doubt in best.doubts)
    return best.chance > _MAY_NEED_NO_CODE and not is_unwritten


def _without_ignoring(question: Question) -> Question:
    return question.replace(options=tuple(o for o in question.options if not o.startswith(IGNORE)))


def _joined(questions: Sequence[Question], doubts: Sequence[Doubt]) -> tuple[Question, ...]:
    """The first, which says what else is open."""
    if not questions[1:]:
        return tuple(questions)
    words = {doubt.text: doubt.quote for doubt in doubts if doubt.unknown == "word"}
    unknown = [words[each.text] for each in questions[1:] if each.text in words]
    others = [each.text for each in questions[1:] if each.text not in words]
    rest = " ".join(others + [f"LARA does not understand {quoted(unknown)}."] * bool(unknown))
    return (questions[0].replace(text=f"{questions[0].text}\nAlso open: {rest}"),)


def _text(offered: Sequence[Candidate], doubts: Sequence[Doubt]) -> str:
    best = offered[0]
    explained = [doubt for doubt in doubts if doubt.unknown not in ("word", "negation", "atom")]
    words = [w for w in best.unused if not any(w in doubt.quote for doubt in explained)]
    unknown = f"LARA found no use for {quoted(words)}, which may change the study." if words else ""
    ask = "Which is the study?" if offered[1:] else "Is this the study?"
    parts = [*(doubt.text for doubt in explained), unknown]
    return " ".join(
        filter(None, [*parts, "" if explained else f"{ask} If not, say what to change."])
    )
