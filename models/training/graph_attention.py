"""Eq. 10 and 11: each sentence's score, from PageRank over the sentences and the decoder's state."""

import torch
from torch import Tensor, nn

from pagerank import decoder_pagerank
from ranker import unit
from writer_configs import WriterConfig

Memory = dict[str, Tensor]


class PublishedGraphAttention(nn.Module):
    def __init__(self, config: WriterConfig) -> None:
        super().__init__()
        self.config = config
        self.sentence_vertex = nn.Linear(2 * config.hidden, config.attention_width, bias=False)
        self.decoder_vertex = nn.Linear(config.decoder, config.attention_width, bias=False)

    def remember(self, sentences: Tensor, mask: Tensor) -> Memory:
        vertices = unit(self.sentence_vertex(sentences).float()) * mask[..., None]
        return {"vertices": vertices, "edges": (vertices @ vertices.transpose(1, 2)).relu()}

    def forward(self, states: Tensor, coverage: Tensor, memory: Memory) -> Tensor:  # -> [B, T, K]
        return self.rank(self.decoder_edges(states, memory), memory).sigmoid()

    def decoder_edges(self, states: Tensor, memory: Memory) -> Tensor:
        return (unit(self.decoder_vertex(states).float()) @ memory["vertices"].transpose(1, 2)).float().relu()

    def rank(self, decoder_edges: Tensor, memory: Memory) -> Tensor:
        with torch.autocast(decoder_edges.device.type, enabled=False):
            edges = memory["edges"].float()
            return decoder_pagerank(edges, decoder_edges, self.config.damping, self.config.pagerank_rounds)


class GuidedGraphAttention(PublishedGraphAttention):
    """The published sigmoid of ranks that sum to 1 is flat. This one takes their logarithm and a prior."""

    def __init__(self, config: WriterConfig) -> None:
        super().__init__(config)
        self.prior = nn.Linear(2 * config.hidden, 1)
        self.sharpness = nn.Parameter(torch.tensor(3.0))
        self.shuns_covered = nn.Linear(config.decoder, 1)

    def remember(self, sentences: Tensor, mask: Tensor) -> Memory:
        prior = self.prior(sentences).float().transpose(1, 2) - 3
        return {**super().remember(sentences, mask), "prior": prior, "sentence_mask": mask[:, None]}

    def forward(self, states: Tensor, coverage: Tensor, memory: Memory) -> Tensor:
        mask, membership = memory["sentence_mask"], memory["membership"]
        rank = self.rank(self.decoder_edges(states, memory) + 0.01 * mask, memory)
        relative = mask.sum(-1, keepdim=True) * rank / rank.sum(-1, keepdim=True)
        covered = (coverage @ membership.transpose(1, 2)) / (membership.sum(2)[:, None] + 1e-6)
        logits = self.sharpness * (relative + 1e-4).log() + memory["prior"]
        return ((logits + 4 * self.shuns_covered(states) * covered).sigmoid() + 1e-6) * mask
