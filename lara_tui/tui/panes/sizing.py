"""Memory per MPI rank, time, and the nodes to ask for."""

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import DataTable, Input, Label, Select, Static

from lara_tui.domain.sizing import Sizing
from lara_tui.domain.text import table
from lara_tui.domain.units import clock_time
from lara_tui.service import as_text
from lara_tui.tui.messages import ActionRequested
from lara_tui.tui.text import MUTED, cells, plain

_FIELDS = {"mpi_per_node": "MPI/node", "memory_per_node_mb": "Mem/node", "walltime_s": "Walltime"}
_EMPTY = "Memory and node counts appear here once a study has passed its checks."
_HEADROOM = as_text.NODE_COLUMNS.index("Headroom")


def _in_order(row: list[str]) -> list[str]:
    """The headroom follows from two other columns, so it gives way to the recommendation."""
    return [*row[:_HEADROOM], *row[_HEADROOM + 1 :], row[_HEADROOM]]


class SizingPane(VerticalScroll, can_focus=False):
    BORDER_TITLE = "Sizing, with memory in MB per MPI rank"

    def __init__(self) -> None:
        super().__init__(id="sizing", classes="pane")
        self.nodes: DataTable[object] = DataTable(cursor_type="row")
        self._machine = Select([("local", "local")], allow_blank=False, compact=True)
        self._summary = Static()
        self._memory = Static(classes="figure")
        self._sizing: Sizing | None = None
        self._names = ["local"]

    def compose(self) -> ComposeResult:
        with Horizontal(id="resources"):
            yield self._machine
            for name, label in _FIELDS.items():
                yield Label(label)
                yield Input(id=name, compact=True)
        yield self.nodes
        yield self._memory
        yield self._summary

    def on_mount(self) -> None:
        self.show(None)

    def list_machines(self, names: list[str]) -> None:
        with self.prevent(Select.Changed):
            self._machine.set_options((name, name) for name in names)
        self._names = names
        self.show(self._sizing)

    def show(self, sizing: Sizing | None) -> None:
        self._sizing = sizing
        self.set_class(sizing is None, "empty")
        self._summary.update(plain(sizing.summary) if sizing else plain(_EMPTY, MUTED))
        if sizing is None:
            return
        given = sizing.resources
        values = {
            "mpi_per_node": str(given.mpi_per_node),
            "memory_per_node_mb": f"{given.memory_per_node_mb / 1024:.4g}GB",
            "walltime_s": clock_time(given.walltime_s) if given.walltime_s else "",
        }
        for name, value in values.items():
            self.query_one(f"#{name}", Input).value = value
        if sizing.machine in self._names:
            with self.prevent(Select.Changed):
                self._machine.value = sizing.machine
        self.nodes.clear(columns=True).add_columns(*_in_order(as_text.node_columns(sizing)))
        for number, row in enumerate(sizing.rows):
            nodes, *rest = _in_order(as_text.node_row(row, sizing))
            self.nodes.add_row(*cells([f"{nodes} ◀" if row.nodes == given.nodes else nodes, *rest]))
            if row.nodes == given.nodes:
                self.nodes.move_cursor(row=number, scroll=False)
        # Its height is known only once it is idle, and a layout before that would keep it at 0.
        self.nodes.call_after_refresh(self.nodes.refresh, layout=True)
        self.scroll_home(animate=False)
        self._memory.update(plain(table(as_text.MEMORY_COLUMNS, as_text.memory_rows(sizing))))

    def on_select_changed(self, event: Select.Changed) -> None:
        if self._sizing and event.value == self._machine.value != self._sizing.machine:
            self.post_message(ActionRequested("resize", "machine", event.value))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.post_message(ActionRequested("resize", event.input.id, event.value))

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        if self._sizing:
            nodes = self._sizing.rows[event.cursor_row].nodes
            self.post_message(ActionRequested("resize", "nodes", str(nodes)))
