"""Tunes the embedder's model, by low-rank adapters, as `readings.tuned` runs it."""

from collections.abc import Sequence
from itertools import accumulate, batched
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, dropout
from torch.optim.lr_scheduler import OneCycleLR
from transformers import AutoModel

from lara_tui.llm.encoder import FIRST, LAST, load_tokenizer, word_pieces
from training.examples import Example
from training.linear import as_lines, marks, numbered
from training.ranking import label_targets

_RANK, _TAG_WIDTH, _FOUND_WIDTH = 24, 96, 256
_BATCH = 32
_RATE, _ADAPTER_RATE = 3e-3, 1e-3
_FEWEST_USES = 4
_MASK, _MASKED = 103, 0.05
"""The id of [MASK], and the share of pieces that it hides, so that no one word decides."""


class Network(nn.Module):
    def __init__(self, folder: Path, tags: int, bias: Any, roles: int) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(
            folder,
            attention_probs_dropout_prob=0,
            hidden_dropout_prob=0,
            attn_implementation="eager",
        )
        self.base, width = base.requires_grad_(False), base.config.hidden_size
        layers = base.encoder.named_modules(prefix="encoder")
        self.adapted = {name: each for name, each in layers if isinstance(each, nn.Linear)}
        self.adapters = nn.ModuleList(map(_adapter, self.adapted.values()))
        self.tags = nn.EmbeddingBag(tags, _TAG_WIDTH, mode="sum")
        nn.init.normal_(self.tags.weight, 0, 0.01)
        self.widen = nn.Linear(_TAG_WIDTH, width, bias=False)
        self.find = nn.Linear(width, _FOUND_WIDTH)
        self.labels = nn.Linear(_FOUND_WIDTH + width, len(bias))
        self.labels.bias.data[:] = torch.as_tensor(bias)
        self.roles = nn.Linear(width + _FOUND_WIDTH, roles)

    def forward(self, batch: dict[str, Any]) -> tuple[Tensor, Tensor]:
        ids, owns, is_row = batch["ids"], batch["owns"], batch["is_row"][..., None]
        kept = dropout(torch.ones(len(batch["tags"])), 0.2, self.training)
        added = 0.3 * self.widen(self.tags(batch["tags"], batch["starts"], kept))
        is_hidden = (torch.rand(ids.shape) < _MASKED * self.training) & (ids > _MASK)
        given = self.base.embeddings.word_embeddings(ids.masked_fill(is_hidden, _MASK))
        given = given + owns.mT @ added.view(*owns.shape[:2], -1)
        with torch.autocast("cpu", torch.bfloat16):
            pieces = self.base(inputs_embeds=given, attention_mask=ids > 0).last_hidden_state
        states = owns @ pieces.float() / owns.sum(2, keepdim=True).clamp(min=1)
        states = dropout(states, 0.15, self.training)
        found = (self.find(states).relu() * is_row).amax(1)
        whole = torch.cat([found, states.sum(1) / is_row.sum(1)], 1)
        examples, rows = batch["parts"]
        of_parts = torch.cat([states[examples, rows], found[examples]], 1)
        return self.labels(dropout(whole, 0.1, self.training)), self.roles(of_parts)


def _adapter(layer: nn.Linear) -> nn.Module:
    down, up = nn.Linear(layer.in_features, _RANK, bias=False), nn.Linear(_RANK, layer.out_features)
    nn.init.zeros_(up.weight)
    nn.init.zeros_(up.bias)
    layer.register_forward_hook(lambda _, given, found: found + up(down(given[0])))
    return nn.Sequential(down, up)


class Tuning:
    def __init__(self, examples: Sequence[Example], folder: Path) -> None:
        torch.manual_seed(0)
        self._examples, tokenizer = examples, load_tokenizer(folder)
        self._labels, self._wanted, self._counted, bias = label_targets(examples)
        self._roles = sorted({role for e in examples for part in e.parts for role in part.roles})
        self._tags = numbered([own for e in examples for own in e.features.tags], _FEWEST_USES)
        self._pieces = [
            [(FIRST, 0), *word_pieces(tokenizer, each.features.words), (LAST, 0)]
            for each in examples
        ]
        self.network = Network(folder, len(self._tags), bias, len(self._roles))

    def fit(self, places: Sequence[int], passes: int, pace: float = 1) -> None:
        """Goes on from the weights that it has, on the examples at these places."""
        network = self.network.train()
        nn.ModuleList(network.adapted.values()).bfloat16()
        heads = (network.tags, network.widen, network.find, network.labels, network.roles)
        groups = [{"params": nn.ModuleList(own).parameters()} for own in (heads, network.adapters)]
        optimiser = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
        batches = [own for _ in range(passes) for own in self._of_like_length(places)]
        rates = [pace * _RATE, pace * _ADAPTER_RATE]
        schedule = OneCycleLR(optimiser, rates, len(batches), pct_start=0.1)
        for own in batches:
            optimiser.zero_grad()
            self._loss(own).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 5)
            optimiser.step()
            schedule.step()

    def store(self, file: Path) -> None:
        network = self.network
        weights = {"tags": network.tags.weight, "widen": 0.3 * network.widen.weight}
        for name in ("find", "labels", "roles"):
            weights |= dict(getattr(network, name).named_parameters(prefix=name))
        for name, (down, up) in zip(network.adapted, network.adapters, strict=True):
            weights |= {f"{name}.down": down.weight, f"{name}.up": up.weight}
            weights[f"{name}.bias"] = up.bias
        arrays: dict[str, Any] = {n: each.detach().half().numpy() for n, each in weights.items()}
        names = {"tags": self._tags, "labels": self._labels, "roles": self._roles}
        arrays |= {f"names of {part}": as_lines(own) for part, own in names.items()}
        np.savez_compressed(file, **arrays)

    def batch(self, places: Sequence[int]) -> dict[str, Any]:
        examples, pieces = [self._examples[p] for p in places], [self._pieces[p] for p in places]
        lengths = torch.tensor([len(each.features.tags) for each in examples])
        most, longest = int(lengths.max()), max(map(len, pieces))
        padded = [own + [(0, -1)] * (longest - len(own)) for own in pieces]
        ids, owners = torch.tensor(padded).unbind(2)
        tags = [
            sorted(self._tags[tag] for tag in own if tag in self._tags)
            for each in examples
            for own in each.features.tags + [set()] * (most - len(each.features.tags))
        ]
        parts = [(row, part.place + 1) for row, each in enumerate(examples) for part in each.parts]
        return {
            "ids": ids,
            "owns": (owners[:, None] == torch.arange(most)[:, None]).float(),
            "is_row": torch.arange(most) < lengths[:, None],
            "tags": torch.tensor([tag for own in tags for tag in own]),
            "starts": torch.tensor([0, *accumulate(map(len, tags[:-1]))]),
            "parts": torch.tensor(parts).long().view(-1, 2).T,
        }

    def _of_like_length(self, places: Sequence[int]) -> list[tuple[int, ...]]:
        """A batch is padded to its longest."""
        lengths = torch.tensor([len(self._pieces[each]) for each in places])
        order = (lengths * (1 + 0.15 * torch.rand(len(places)))).argsort().tolist()
        batches = list(batched((places[each] for each in order), _BATCH))
        return [batches[each] for each in torch.randperm(len(batches)).tolist()]

    def _loss(self, places: Sequence[int]) -> Tensor:
        odds, scores = self.network(self.batch(places))
        wanted, counted = (torch.tensor(e[list(places)]) for e in (self._wanted, self._counted))
        loss = binary_cross_entropy_with_logits(odds, wanted, counted, reduction="sum")
        parts = [part for place in places for part in self._examples[place].parts]
        for sign, sets in ((2, [p.possible for p in parts]), (-2, [p.roles for p in parts])):
            is_barred = torch.tensor(marks(sets, self._roles)).view(scores.shape) == 0
            loss = loss + sign * scores.masked_fill(is_barred, -1e4).logsumexp(1).sum()
        return loss / _BATCH
