"""LARA's tools for MCP clients. None of them approves or starts a job."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import anyio.to_thread
from mcp.server.fastmcp import FastMCP
from pydantic import Field, PositiveInt

from lara_tui.domain.event import Watch
from lara_tui.domain.machine import ResourceRequest
from lara_tui.domain.units import parse_megabytes
from lara_tui.service import machines
from lara_tui.service.api import Service
from lara_tui.service.as_json import attempt_json, plan_json
from lara_tui.service.vocabulary import recipe_guide

Json = dict[str, Any]

_INSTRUCTIONS = """LARA turns a DFT study in plain words into a BigDFT workflow that is checked, \
dry-run and sized. Only a person can approve a run, in the LARA app or with `lara run ID`. \
If a plan needs input, put its questions to the person and pass the answer to `plan` with `on`.
Studies that need no language model:
"""


def serve(model: str | None, machine: str | None) -> None:
    with closing(Service(model, machine)) as service:
        _server(service).run("stdio")


async def _in_thread[T](work: Callable[[Watch], T]) -> T:
    """Keeps the server responsive, and stops the work if the client gives up."""
    watch = Watch()
    try:
        return await anyio.to_thread.run_sync(work, watch, abandon_on_cancel=True)
    finally:
        watch.cancel()


def _server(service: Service) -> FastMCP:
    guide = "\n".join(f'- {title}: "{example}"' for title, _, example in recipe_guide())
    server = FastMCP("lara", instructions=_INSTRUCTIONS + guide, log_level="WARNING")

    @server.tool()
    async def plan(request: str, on: str | None = None, machine: str | None = None) -> Json:
        """Understand a request, then build, check and size its workflow. Never runs it.

        `on` is the id of a study that the request answers or amends.
        """
        wanted = ResourceRequest(machine=machine)
        return plan_json(
            await _in_thread(lambda w: service.studies.plan(request, w, on=on, resources=wanted))
        )

    @server.tool()
    async def check(path: str, machine: str | None = None) -> Json:
        """Check and size the PyBigDFT script in a file."""
        wanted = ResourceRequest(machine=machine)
        return plan_json(await _in_thread(lambda w: service.studies.check(Path(path), w, wanted)))

    @server.tool()
    async def size(
        id: str,
        machine: str | None = None,
        mpi_per_node: PositiveInt | None = None,
        memory_per_node: str | None = None,
        nodes: tuple[PositiveInt, ...] | None = None,
    ) -> Json:
        """Memory per MPI rank for each node count. `memory_per_node` is written like 26GB."""
        wanted = ResourceRequest(
            machine=machine,
            mpi_per_node=mpi_per_node,
            memory_per_node_mb=parse_megabytes(memory_per_node) if memory_per_node else None,
            node_counts=nodes,
        )
        return plan_json(await _in_thread(lambda w: service.studies.size(id, wanted, w)))

    @server.tool()
    async def search_docs(query: str, limit: Annotated[int, Field(ge=1, le=50)] = 5) -> Json:
        """Passages of the BigDFT docs and guides, best first."""
        passages = await _in_thread(lambda w: service.library.search(query, w, limit))
        return {"passages": [passage.model_dump() for passage in passages]}

    @server.tool()
    def list_machines() -> Json:
        """The machines that a study can be sized for."""
        shown = {"name", "description", "scheduler", "cores_per_node", "memory_per_node_mb"}
        listed = [m.model_dump(mode="json", include={*shown, "queues"}) for m in machines.listed()]
        return {"machines": listed}

    @server.tool()
    async def jobs() -> Json:
        """Recent jobs, and the studies that wait for a person's approval."""
        attempts = await _in_thread(service.jobs.refreshed)
        return {
            "jobs": [attempt_json(attempt) for attempt in attempts],
            "awaiting_approval": service.jobs.requested(),
        }

    @server.tool()
    async def results(id: str) -> Json:
        """A study with its status, findings and, once it is done, results."""
        study = await _in_thread(lambda w: service.jobs.show(id, w))
        return plan_json(study, service.jobs.attempt(study.id))

    @server.tool()
    async def request_run(id: str) -> Json:
        """Ask a person to approve a ready study. Nothing runs until they do."""
        await _in_thread(lambda _: service.jobs.request_run(id, "MCP client"))
        return {
            "id": id,
            "status": "awaiting_approval",
            "message": f"A person must approve it in the LARA app, or with `lara run {id}`.",
        }

    return server
