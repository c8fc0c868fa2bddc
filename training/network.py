"""Fits a model with one hidden layer to sets of features."""

from collections.abc import Collection, Sequence

import numpy as np
import torch
from torch.nn.functional import dropout

from lara_tui.interpret.readings.scorer import Matrix, Scorer
from training.linear import Slope, numbered

_WIDTH = 192
_PASSES = 20
_BATCH = 256
_RATE = 0.009
_DECAY = 0.1
_OF_VECTORS = 8
"""Brings a unit vector's numbers near the size of a feature."""
_DROPPED, _HIDDEN_DROPPED = 0.5, 0.2


def network(
    sets: Sequence[Collection[str]],
    outputs: list[str],
    slope: Slope,
    vectors: Matrix,
    bias: Matrix,
    fewest: int,
) -> Scorer:
    """By AdamW. Each step drops a share of the inputs, so that no one word decides."""
    torch.manual_seed(0)
    features = numbered(sets, fewest)
    rows = [torch.tensor([features[f] for f in sorted(own) if f in features]) for own in sets]
    dense = torch.from_numpy(vectors)
    centre = dense.mean(dim=0)
    dense = _OF_VECTORS * (dense - centre)
    first = torch.nn.EmbeddingBag(len(features), _WIDTH, mode="sum")
    torch.nn.init.normal_(first.weight, 0, 0.02)
    of_vectors = (0.03 * torch.randn(dense.shape[1], _WIDTH)).requires_grad_()
    offset, top = torch.zeros(_WIDTH, requires_grad=True), torch.nn.Linear(_WIDTH, len(outputs))
    top.bias.data[:] = torch.as_tensor(bias)
    weights = [first.weight, of_vectors, offset, *top.parameters()]
    optimiser = torch.optim.AdamW(weights, weight_decay=_DECAY, fused=True)
    batches = [b for _ in range(_PASSES) for b in torch.randperm(len(sets)).split(_BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, len(batches))
    for batch in batches:
        own = [rows[each] for each in batch.tolist()]
        starts = torch.tensor([0, *map(len, own[:-1])]).cumsum(0)
        held = torch.cat(own).long()
        hidden = first(held, starts, dropout(torch.ones(len(held)), _DROPPED)) + offset
        hidden = hidden + dropout(dense[batch], _DROPPED) @ of_vectors
        scores = top(dropout(hidden.relu(), _HIDDEN_DROPPED))
        optimiser.zero_grad()
        errors = slope(scores.detach().numpy(), batch.numpy())
        scores.backward(torch.from_numpy(errors / len(batch)).float())
        optimiser.step()
        schedule.step()
    with torch.no_grad():
        first.weight[0] = offset - _OF_VECTORS * centre @ of_vectors
        below = torch.vstack([first.weight, _OF_VECTORS * of_vectors]).numpy()
        return Scorer(outputs, features, below, np.vstack([top.bias, top.weight.T]))
