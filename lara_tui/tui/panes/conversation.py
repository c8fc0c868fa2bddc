"""What was asked and what LARA answered."""

from collections.abc import Sequence
from typing import Literal

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import OptionList, Static

from lara_tui.tui.messages import ActionRequested
from lara_tui.tui.text import plain

Tone = Literal["user", "reply", "quiet", "good", "warning", "error", "figure"]

_WELCOME = (
    "Describe a DFT study in plain words. LARA writes the PyBigDFT workflow, checks it, dry-runs "
    "it with BigDFT and sizes it. Nothing runs until you approve it."
)


class Choices(OptionList):
    """Picking an example puts it in the prompt. Picking an answer to the open question sends it."""

    def __init__(self, options: Sequence[str], numbered: bool) -> None:
        marks = [f"{n}." if numbered else "›" for n in range(1, len(options) + 1)]
        super().__init__(*(plain(f"{m} {o}") for m, o in zip(marks, options, strict=True)))
        self._choices, self.is_open = options, numbered

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        action = "pick" if self.is_open else "suggest"
        self.post_message(ActionRequested(action, self._choices[event.option_index]))


class Conversation(VerticalScroll):
    BORDER_TITLE = "Conversation"

    def __init__(self) -> None:
        super().__init__(id="conversation", classes="pane chosen")
        self._said: list[str] = []
        self._draft: Static | None = None
        self._drafted = ""

    def compose(self) -> ComposeResult:
        yield Static(plain("LARA", "bold $text-accent") + plain(f"\n{_WELCOME}"), classes="reply")

    @property
    def text(self) -> str:
        return "\n\n".join(self._said) + "\n"

    def say(self, text: str, tone: Tone = "reply") -> None:
        if not text:
            return
        text = f"> {text}" if tone == "user" else text
        self._said.append(text)
        self.mount(Static(plain(text), classes=tone))
        if tone == "user":
            self.anchor()  # follows the end until the user scrolls away from it
            for choices in self.query(Choices):
                choices.is_open = False

    def fold(self, summary: str, details: str) -> None:
        """The summary is cut to the pane's width. The class `unfolded` shows the details."""
        self._said.append(details)
        if summary:
            self.mount(Static(plain(summary), classes="quiet summary"))
        self.mount(Static(plain(details), classes="quiet details"))

    def say_markdown(self, text: str) -> None:
        """It may be longer than the pane, which then stays at the question."""
        from lara_tui.tui.panes.answer import rendered

        if text:
            self._said.append(text)
            self.mount(rendered(text))

    def on_markdown_table_of_contents_updated(self) -> None:
        """A rendered answer has its height only now."""
        if asked := self.query(".user"):
            self.anchor(False)  # a released one takes hold again at the end of a short text
            self.scroll_y = max(self.scroll_y, 0)  # anchored, a short text sits at the bottom
            self.call_after_refresh(self.scroll_to_widget, asked.last(), top=True, animate=False)

    def offer(self, options: Sequence[str], numbered: bool = False) -> None:
        if options:
            self.mount(Choices(options, numbered))

    def stream(self, tokens: str) -> None:
        """A model's words as they come; `end_stream` removes them before the checked reply."""
        if self._draft is None:
            self._draft = Static(classes="quiet")
            self.mount(self._draft)
        self._drafted += tokens
        self._draft.update(plain(self._drafted))

    def end_stream(self) -> None:
        if self._draft:
            self._draft.remove()
        self._draft, self._drafted = None, ""

    def clear(self) -> None:
        self._said.clear()
        self.remove_children()
        self.anchor()
