"""Language models, and answers from the docs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, Protocol, TypedDict

from lara_tui.domain.base import Frozen
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Watch

Role = Literal["understand", "code", "review"]

CUT_MARK = "\n\n(The reply was cut short.)"


class CutShort(LaraError):
    """A reply that cannot be used without its end. `text` is what was written, marked."""

    def __init__(self, cause: str, remedy: str, text: str = "") -> None:
        super().__init__(cause, remedy, code="model.cut-short")
        self.text = text


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


class ChatModel(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def is_small(self) -> bool:
        """Under about 3 billion parameters: its reading of a request is never taken alone."""

    def complete(
        self,
        messages: Sequence[Message],
        watch: Watch,
        *,
        max_tokens: int,
        schema: dict[str, Any] | None = None,
        grammar: str | None = None,
        stream: bool = False,
    ) -> str:
        """The greedy reply, without the model's thoughts. A failure of the model is a LaraError.

        It follows a JSON `schema` or, in its place, a GBNF `grammar` that starts at `root`.
        A server without grammars ignores the grammar, so check the reply.

        Prose that is cut short ends with `CUT_MARK`. A reply that is cut under a schema or a
        grammar, in a code block or in a thought raises `CutShort`.

        A first message of the role `system` should be fixed: a local model reads it only once.
        """


class Embedder(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def loaded(self) -> bool:
        """Whether `embed` would answer at once."""

    def embed(self, texts: Sequence[str], watch: Watch) -> list[list[float]]:
        """A unit vector for each text. A missing embedder is a LaraError."""

    def adapted(
        self, words: Sequence[str], added: list[list[float]], adapter: Path, watch: Watch
    ) -> list[list[float]]:
        """The state of the whole text and then of each word, with an adapter's weights.

        `added` has the same rows, and is added to the words' own vectors.
        """


class Passage(Frozen):
    title: str
    text: str
    source: str = ""


class Answer(Frozen):
    answer: str
    sources: tuple[Passage, ...] = ()
    unsupported: tuple[str, ...] = ()
    """Numbers with units in a model's prose that no source or result holds."""
    model: str = ""
