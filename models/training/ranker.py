"""The ranker: the first paper's hierarchical encoder and sentence graph, trained to score before decoding."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from encoder import BiLstm, TokenEmbedding, mean_by_sequence
from examples import HEADING_WIDTH, SENTENCE_WIDTH, TOKEN_WIDTH, Example, joined
from pagerank import sparse_pagerank


@dataclass(frozen=True)
class RankerConfig:
    words: int = 30_000
    embedding: int = 128
    hidden: int = 64  # of each direction, in both encoders
    heading: int = 48
    graph_vector: int = 16
    damping: float = 0.5
    dropout: float = 0.15
    word_dropout: float = 0.1


class RankerBatch:
    """Documents one after another, as one graph without edges between them."""

    def __init__(self, examples: Sequence[Example], device: torch.device) -> None:
        def column(name: str) -> Tensor:
            return joined((example[name] for example in examples), device)

        self.sizes = [len(example["lengths"]) for example in examples]
        self.tokens = column("tokens").view(-1, TOKEN_WIDTH)
        self.headings = column("headings").view(-1, HEADING_WIDTH)
        self.features = column("features").view(-1, SENTENCE_WIDTH)
        self.lengths, self.windows, self.overlap = column("lengths"), column("windows"), column("overlap")
        edge_counts = [len(example["overlap"]) for example in examples]
        shift = joined([np.repeat(np.cumsum([0, *self.sizes[:-1]]), edge_counts)], device)
        self.edges = (column("edge_from") + shift, column("edge_to") + shift)


class Ranker(nn.Module):
    def __init__(self, config: RankerConfig) -> None:
        super().__init__()
        self.config = config
        width = 2 * config.hidden
        self.embedding = TokenEmbedding(
            config.words, config.embedding, with_traits=True, word_dropout=config.word_dropout
        )
        self.word_encoder = BiLstm(config.embedding, config.hidden)
        self.heading = nn.Linear(2 * config.embedding, config.heading)
        self.sentence_input = nn.Linear(width + config.heading, width)
        self.standing = nn.Sequential(nn.Linear(SENTENCE_WIDTH, width), nn.ReLU(), nn.Linear(width, width))
        self.norm = nn.LayerNorm(width)
        self.sentence_encoder = BiLstm(width, config.hidden)
        self.head = nn.Sequential(
            nn.Linear(2 * width, width), nn.ReLU(), nn.Linear(width, 1 + config.graph_vector)
        )
        self.in_summary = nn.Linear(width, 2)  # a word, and the pair that it ends; for training only
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, batch: RankerBatch) -> tuple[Tensor, Tensor]:
        """Each sentence's PageRank within its document, and each token's `in_summary` logits."""
        word_states = self.word_encoder(self.embedding(batch.tokens), batch.lengths)
        meaning = self.with_heading(mean_by_sequence(word_states, batch.lengths), batch.headings)
        sentences = self.place(meaning, batch.features)
        prior, vectors = self.judge(sentences, self.sentence_encoder(sentences, batch.windows))
        restart = torch.cat([document.softmax(0) for document in prior.split(batch.sizes)])
        cosine = (vectors[batch.edges[0]] * vectors[batch.edges[1]]).sum(-1)
        weight = batch.overlap * (1 + cosine) / 2
        rank = sparse_pagerank(restart, batch.edges, weight, self.config.damping, rounds=12)
        return rank, self.in_summary(word_states).float()

    def with_heading(self, sentences: Tensor, headings: Tensor) -> Tensor:  # [K, width], [K, HEADING_WIDTH]
        own_and_above = self.embedding.words(headings).reshape(
            -1, 2, HEADING_WIDTH // 2, self.config.embedding
        )
        heading = self.heading(own_and_above.sum(2).reshape(-1, 2 * self.config.embedding)).tanh()
        return self.sentence_input(self.dropout(torch.cat([sentences, heading.float()], -1)))

    def place(self, meaning: Tensor, features: Tensor) -> Tensor:
        return self.dropout(self.norm(meaning + self.standing(features)))

    def judge(self, sentences: Tensor, in_context: Tensor) -> tuple[Tensor, Tensor]:
        """Each sentence's prior, as a logit [K], and its unit vector for Eq. 10 [K, graph_vector]."""
        output = self.head(torch.cat([sentences, in_context.to(sentences.dtype)], -1)).float()
        return 3 * output[:, 0], unit(output[:, 1:])


def unit(vectors: Tensor) -> Tensor:
    return vectors / ((vectors * vectors).sum(-1, keepdim=True) + 1e-9).sqrt()
