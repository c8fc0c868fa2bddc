"""The base of every domain type."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """An immutable value that survives a round trip through JSON."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,  # keeps imports out of the time to first paint
        ser_json_bytes="base64",
        val_json_bytes="base64",
        ser_json_inf_nan="constants",  # BigDFT writes a free axis as an infinite cell length
    )

    def replace(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)
