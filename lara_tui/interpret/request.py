"""From a request in plain words to what LARA should do about it."""

from collections.abc import Sequence
from pathlib import Path

from lara_tui.domain.chat import ChatModel, Embedder
from lara_tui.domain.event import Watch
from lara_tui.domain.plan import Plan
from lara_tui.domain.understanding import Understanding
from lara_tui.interpret.by_rules import by_rules
from lara_tui.interpret.choice import Choice
from lara_tui.interpret.dialogue import Memory
from lara_tui.interpret.replies import replied
from lara_tui.interpret.rules.reading import Earlier
from lara_tui.interpret.script.answers import answered_script
from lara_tui.interpret.turn import Turn
from lara_tui.interpret.words.positions import with_symbols
from lara_tui.interpret.words.tokens import clean, scan

LONGEST_REQUEST = 100_000
LONGEST_WORD = 500
MOST_WORDS = 600


def understand(
    request: str,
    watch: Watch,
    *,
    folder: Path,
    previous: Plan | None = None,
    machines: Sequence[str] = (),
    model: ChatModel | None = None,
    embedder: Embedder | None = None,
    earlier: Earlier | None = None,
    objection: tuple[str, str] | None = None,
) -> Understanding:
    """Amends `previous` and answers its questions, unless the request stands on its own.

    `objection` sends a script back to the model that wrote it, with what is wrong with it.
    """
    watch.check()
    text = clean(request)
    if refusal := _too_long(text):
        return Understanding(actions=("decline",), message=refusal)
    text = with_symbols(text)
    if reply := replied(text, previous):
        return reply
    if script := answered_script(text, previous):
        memory = Memory(fresh=False).model_dump(mode="json")
        return Understanding(actions=("plan",), study=script, memory=memory)
    turn = Turn.of(text, previous, machines, folder, earlier)
    if objection and model:
        from lara_tui.interpret.model.reader import ModelReader

        return ModelReader(model, turn, by_rules(turn), watch).reconsidered(objection)
    understood = Choice(turn, watch, embedder, model).made()
    return understood.replace(notes=(*turn.notes, *understood.notes))


def _too_long(text: str) -> str:
    unbroken = max(map(len, text.split()), default=0)
    if len(text) > LONGEST_REQUEST or unbroken > LONGEST_WORD or len(scan(text)) > MOST_WORDS:
        return (
            f"A request has at most {MOST_WORDS} words or marks, of at most {LONGEST_WORD} "
            f"characters each and {LONGEST_REQUEST} in all. Put long coordinates in a file."
        )
    return ""
