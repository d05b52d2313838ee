"""The writer's encoder: Eq. 1-3, or the pointer-generator's flat one."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from encoder import BiLstm, TokenEmbedding
from writer_batch import Source
from writer_configs import WriterConfig


class Encoded(NamedTuple):
    words: Tensor  # [B, M, 2 * hidden]
    sentences: Tensor  # [B, K, 2 * hidden]
    document: Tensor  # [B, 2 * hidden]


class PublishedEncoder(nn.Module):
    def __init__(self, config: WriterConfig) -> None:
        super().__init__()
        self.embedding = TokenEmbedding(config.words, config.embedding, with_traits=False, word_dropout=0.0)
        self.word_encoder = BiLstm(config.embedding, config.hidden)
        self.sentence_encoder = None if config.graph == "none" else BiLstm(2 * config.hidden, config.hidden)
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, source: Source) -> Encoded:
        embedded = self.dropout(self.embedding(source.tokens))
        if self.sentence_encoder is None:
            mask = source.membership.sum(1)
            words = source.read_whole(self.word_encoder, embedded, mask)
            return Encoded(words, source.membership @ words, last_states(words, mask[:, None])[:, 0])
        words = source.read_by_sentence(self.word_encoder, embedded)  # Eq. 1
        mask = source.membership.amax(2)
        sentences = source.read_whole(self.sentence_encoder, last_states(words, source.membership), mask)
        return Encoded(words, sentences, last_states(sentences, mask[:, None])[:, 0])


def last_states(states: Tensor, membership: Tensor) -> Tensor:
    """Eq. 2 and 3: for each run of members, its last forward state joined to its last backward state."""
    forward, backward = states.chunk(2, -1)
    edge = membership[..., :1] * 0
    is_last = (membership - torch.cat([membership[..., 1:], edge], -1)).relu()
    is_first = (membership - torch.cat([edge, membership[..., :-1]], -1)).relu()
    return torch.cat([is_last @ forward, is_first @ backward], -1)


class GuidedEncoder(nn.Module):
    """The ranker's encoder, told the scores and the topics. Each word learns its sentence's place."""

    def __init__(self, config: WriterConfig) -> None:
        super().__init__()
        width = 2 * config.hidden
        self.embedding = TokenEmbedding(config.words, config.embedding, with_traits=True, word_dropout=0.1)
        self.word_encoder = BiLstm(config.embedding, config.hidden)
        self.standing = nn.Sequential(nn.Linear(3, 64), nn.ReLU(), nn.Linear(64, width))
        self.topics = nn.Linear(config.topic_count, width, bias=False) if config.topics == "encoder" else None
        self.sentence_encoder = BiLstm(width, config.hidden)
        self.context = nn.Linear(2 * width, width)
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, source: Source) -> Encoded:
        words = source.read_by_sentence(self.word_encoder, self.embedding(source.tokens))
        lengths, mask = source.membership.sum(2, keepdim=True), source.membership.amax(2)
        standing = torch.stack([source.scores, (source.scores + 1e-3).log() / 3, lengths[..., 0] / 30], -1)
        alone = (source.membership @ words) / (lengths + 1e-6) + self.standing(standing)
        if self.topics is not None:
            alone = alone + self.topics(source.topics - 0.5)[:, None] / 8
        in_context = source.read_whole(self.sentence_encoder, self.dropout(alone), mask)
        sentences = self.context(torch.cat([alone, in_context], -1)).float()
        document = (sentences * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        return Encoded(words + source.membership.transpose(1, 2) @ sentences, sentences, document)
