"""Has a small model say what a request asks for, in the words of one of its readings.

Such a model seldom writes a right script, but it can tell near readings apart.
"""

import json
from collections.abc import Sequence
from importlib.resources import files

from lara_tui.domain.chat import ChatModel, Message
from lara_tui.domain.event import Progressed, Watch
from lara_tui.study.readback import reading
from lara_tui.study.resolved import Resolved

_TOKENS = 200


def picks_the_first(
    model: ChatModel,
    watch: Watch,
    requests: Sequence[str],
    before: Resolved | None,
    studies: Sequence[Resolved],
) -> bool:
    """The model is not told which is first. With no other to pick, it is not asked."""
    first, *others = dict.fromkeys(f"Compute: {reading(each)}" for each in studies)
    if not others:
        return False
    lines = [f"Before: {reading(before)}"] if before else []
    lines += [f"Request: {request}" for request in requests]
    instructions = files(__package__).joinpath("restating.md").read_text(encoding="utf-8")
    prompt: list[Message] = [
        {"role": "system", "content": instructions},
        {"role": "user", "content": "\n".join(lines)},
    ]
    sentences = " | ".join(
        json.dumps(each, ensure_ascii=False) for each in sorted([first, *others])
    )
    watch.emit(Progressed(f"{model.name} is reading the request"))
    reply = model.complete(prompt, watch, max_tokens=_TOKENS, grammar=f"root ::= {sentences}")
    return reply.strip() == first
