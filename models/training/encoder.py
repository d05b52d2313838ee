"""The pieces of the hierarchical encoder (Eq. 1-3) that the ranker and the writer share."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from examples import TRAITS, UNKNOWN


class TokenEmbedding(nn.Module):
    """A word's embedding, plus those of its traits in this document (token-features.ts) if asked for."""

    def __init__(self, words: int, width: int, *, with_traits: bool, word_dropout: float) -> None:
        super().__init__()
        self.words = nn.Embedding(words, width)
        nn.init.normal_(self.words.weight, std=0.3)
        self.traits = nn.Parameter(0.15 * torch.randn(TRAITS, width)) if with_traits else None
        self.word_dropout = word_dropout

    def forward(self, tokens: Tensor) -> Tensor:  # [..., TOKEN_WIDTH] -> [..., width]
        words, traits = tokens[..., 0], tokens[..., 1:]
        if self.training:
            words = words.masked_fill(torch.rand_like(words, dtype=torch.float) < self.word_dropout, UNKNOWN)
        if self.traits is None:
            return self.words(words)
        if torch.onnx.is_in_onnx_export():
            return self.words(words) + functional.embedding(traits, self.traits).sum(-2)
        # The same sum as one product, whose backward pass is several times quicker.
        present = self.traits.new_zeros(*words.shape, TRAITS).scatter_(-1, traits, 1.0)
        return self.words(words) + present @ self.traits


class BiLstm(nn.Module):
    """Two LSTMs, one for each direction: PyTorch's own is several times slower on packed sequences."""

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.onward, self.backward = nn.LSTM(width, hidden), nn.LSTM(width, hidden)

    def forward(self, items: Tensor, lengths: Tensor) -> Tensor:
        """Reads sequences that stand one after another: [items, width] -> [items, 2 * hidden]."""
        starts = lengths.cumsum(0) - lengths
        # Sequences are padded to the next of a few lengths, about 1.4 times apart.
        padded = (2 ** ((2 * lengths.clamp(min=8).log2()).ceil() / 2)).ceil().long()
        groups = [(padded == length).nonzero()[:, 0] for length in padded.unique()]
        sides = []
        for lstm in (self.onward, self.backward):
            grids, kept = [], []
            for group in groups:
                steps = torch.arange(int(lengths[group].max()), device=items.device)[:, None]
                offsets = steps if lstm is self.onward else lengths[group] - 1 - steps
                kept.append((steps < lengths[group]).flatten())
                grids.append((starts[group] + offsets).clamp(0, len(items) - 1))  # [steps, sequences]
            sources = torch.cat([grid.flatten() for grid in grids])
            pieces = items.index_select(0, sources).split([grid.numel() for grid in grids])
            states = [lstm(p.view(*g.shape, -1))[0].flatten(0, 1) for p, g in zip(pieces, grids, strict=True)]
            real = torch.cat(kept).nonzero()[:, 0]
            places = torch.empty_like(real).index_copy_(0, sources[real], real)
            sides.append(torch.cat(states).index_select(0, places))
        return torch.cat(sides, -1)

    def exported(self, grid: Tensor, lengths: Tensor | None = None) -> Tensor:
        """The same reading as one ONNX node: [steps, sequences, width] -> [steps, sequences, 2 * hidden]."""

        def stacked(name: str) -> Tensor:
            gates = [getattr(lstm, name).detach().chunk(4) for lstm in (self.onward, self.backward)]
            return torch.stack([torch.cat([i, o, f, c]) for i, f, c, o in gates])  # ONNX's order of gates

        biases = torch.cat([stacked("bias_ih_l0"), stacked("bias_hh_l0")], 1)
        weights = (stacked("weight_ih_l0"), stacked("weight_hh_l0"), biases)
        states = _OnnxLstm.apply(grid, *weights, lengths, self.onward.hidden_size)  # type: ignore[no-untyped-call]
        return torch.cat([states[:, 0], states[:, 1]], -1)


class _OnnxLstm(torch.autograd.Function):
    """ONNX's LSTM with `sequence_lens`. PyTorch's own export adds nodes that WebGPU leaves to the CPU."""

    @staticmethod
    def forward(_: Any, grid: Tensor, *rest: Any) -> Tensor:
        """Tracing needs only the shape."""
        return grid.new_zeros(grid.shape[0], 2, grid.shape[1], rest[-1])

    @staticmethod
    def symbolic(graph: Any, *arguments: Any) -> Any:
        *inputs, hidden = (argument for argument in arguments if argument is not None)
        return graph.op("LSTM", *inputs, hidden_size_i=hidden, direction_s="bidirectional")


def mean_by_sequence(items: Tensor, lengths: Tensor) -> Tensor:  # [items, width] -> [sequences, width]
    owners = torch.repeat_interleave(lengths)
    sums = items.new_zeros(len(lengths), items.shape[1], dtype=torch.float).index_add(
        0, owners, items.float()
    )
    return sums / lengths[:, None]
