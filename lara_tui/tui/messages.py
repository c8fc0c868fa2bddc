"""How a widget asks for something to be done."""

from textual.message import Message


class ActionRequested(Message):
    """Starts the flow of that name."""

    def __init__(self, action: str, *arguments: object) -> None:
        super().__init__()
        self.action = action
        self.arguments = arguments
