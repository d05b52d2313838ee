"""The writer: a pointer-generator (Eq. 4-8) with graph attention, coverage and topics as its config says."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from graph_attention import GuidedGraphAttention, Memory, PublishedGraphAttention
from word_attention import AdditiveAttention, BilinearAttention
from writer_batch import Source, WriterBatch
from writer_configs import WriterConfig
from writer_encoder import GuidedEncoder, PublishedEncoder

# For each source word: is it in the summary at least once ... four times, and is the pair that it ends?
COUNTED_USES = 4


class State(NamedTuple):
    hidden: Tensor  # [B, 1, decoder]
    cell: Tensor  # [B, 1, decoder]
    context: Tensor  # [B, 1, 2 * hidden]
    coverage: Tensor  # [B, 1, M]


class Attended(NamedTuple):
    states: Tensor  # [B, T, decoder]
    context: Tensor  # [B, T, 2 * hidden]
    attention: Tensor  # [B, T, M]
    graph: Tensor  # [B, T, K]
    coverage: Tensor  # [B, T, M], before each step


class Writer(nn.Module):
    def __init__(self, config: WriterConfig) -> None:
        super().__init__()
        self.config = config
        width, guided = 2 * config.hidden, config.is_guided
        self.encoder = GuidedEncoder(config) if guided else PublishedEncoder(config)
        self.first_state = nn.Linear(width, 2 * config.decoder)
        self.decoder = nn.LSTM(config.embedding + width, config.decoder, batch_first=True)
        self.word_attention = BilinearAttention(config) if guided else AdditiveAttention(config)
        graphs = {"published": PublishedGraphAttention, "guided": GuidedGraphAttention}
        self.graph_attention = graphs[config.graph](config) if config.graph in graphs else None
        self.combine = nn.Linear(width + config.decoder, config.decoder)
        self.vocabulary = nn.Linear(config.decoder, config.generated_words)
        self.beta = nn.Linear(config.embedding + width + config.decoder, 1)
        self.topic_logits = None
        if config.topics == "logits":
            self.topic_logits = nn.Linear(config.topic_count, config.generated_words, bias=False)
            nn.init.zeros_(self.topic_logits.weight)
        self.content = None
        if guided:
            self.content = nn.Sequential(nn.Linear(width, 128), nn.ReLU(), nn.Linear(128, COUNTED_USES + 1))
        self.dropout = nn.Dropout(config.dropout)

    def encode(self, source: Source) -> tuple[Memory, State]:
        words, sentences, document = self.encoder(source)
        memory = {"words": words, "keys": self.word_attention.key(words), "membership": source.membership}
        memory["padding"] = -1e4 * (1 - source.membership.sum(1, keepdim=True))
        if self.graph_attention is not None:
            memory |= self.graph_attention.remember(sentences, source.membership.amax(2))
        if self.topic_logits is not None:
            memory["topic_logits"] = self.topic_logits(source.topics)[:, None]
        hidden, cell = self.first_state(document).float().tanh()[:, None].chunk(2, -1)
        return memory, State(hidden, cell, document[:, None] * 0, memory["padding"] * 0)

    def step(
        self, memory: Memory, state: State, embedded: Tensor, read: Tensor, copies: Tensor
    ) -> tuple[Attended, State]:
        """`read` [B, 1, M] marks where the last word was copied from, and `copies` all its occurrences."""
        fed = read @ memory["words"] if self.config.is_guided else state.context
        lstm = self.decoder.get_parameter
        gates = functional.linear(
            torch.cat([embedded, fed.float()], -1), lstm("weight_ih_l0"), lstm("bias_ih_l0")
        )
        gates = gates + functional.linear(state.hidden, lstm("weight_hh_l0"), lstm("bias_hh_l0"))
        enter, keep, candidate, reveal = gates.float().chunk(4, -1)
        cell = keep.sigmoid() * state.cell + enter.sigmoid() * candidate.tanh()
        hidden = reveal.sigmoid() * cell.tanh()

        if self.config.coverage == "written":
            coverage = (state.coverage + copies).clamp(max=1)
            attended = self.attend(memory, hidden, coverage, read)
        else:
            attended = self.attend(memory, hidden, state.coverage, read)
            coverage = (
                state.coverage + attended.attention if self.config.coverage != "none" else state.coverage
            )
        return attended, State(hidden, cell, attended.context, coverage)

    def attend(self, memory: Memory, states: Tensor, coverage: Tensor, read: Tensor) -> Attended:
        follows = torch.cat([read[..., :1] * 0, read[..., :-1]], -1)
        energies = self.word_attention(states, memory["keys"], coverage, follows).float() + memory["padding"]
        if self.graph_attention is None:
            attention = energies.softmax(-1)
            graph = attention @ memory["membership"].transpose(1, 2)
        else:
            graph = self.graph_attention(states, coverage, memory)
            with torch.autocast(graph.device.type, enabled=False):
                attention = (energies + (graph.float() @ memory["membership"] + 1e-9).log()).softmax(
                    -1
                )  # Eq. 5
        return Attended(states, (attention @ memory["words"]).float(), attention, graph, coverage)  # Eq. 4

    def predict(self, memory: Memory, attended: Attended, embedded: Tensor) -> tuple[Tensor, Tensor]:
        """The vocabulary's logits (Eq. 7, and Yang's topic term) and beta (Eq. 8)."""
        seen = self.dropout(torch.cat([attended.context, attended.states], -1))
        logits = self.vocabulary(self.combine(seen))
        if self.topic_logits is not None:
            logits = logits + memory["topic_logits"]
        return logits.float(), self.beta(torch.cat([embedded, seen], -1)).float().sigmoid()

    def forward(self, batch: WriterBatch) -> tuple[Memory, Attended, Tensor, Tensor]:
        """Every step of the batch's targets, with the true previous words fed in."""
        memory, state = self.encode(batch.source)
        embedded = self.encoder.embedding.words(batch.previous_words)
        places = torch.arange(batch.copies.shape[2], device=embedded.device)
        read = (batch.previous_places[..., None] == places).float()
        if self.config.is_guided:
            # No step feeds on the attention before it, so one call does them all.
            inputs = torch.cat([embedded, (read @ memory["words"]).float()], -1)
            first = (state.hidden.transpose(0, 1).contiguous(), state.cell.transpose(0, 1).contiguous())
            coverage = batch.previous_copies.cumsum(1).clamp(max=1) * (self.config.coverage == "written")
            attended = self.attend(memory, self.decoder(inputs, first)[0].float(), coverage, read)
        else:
            steps = []
            for fed in zip(
                embedded.split(1, 1), read.split(1, 1), batch.previous_copies.split(1, 1), strict=True
            ):
                one, state = self.step(memory, state, *fed)
                steps.append(one)
            attended = Attended(*(torch.cat(field, 1) for field in zip(*steps, strict=True)))
        return memory, attended, *self.predict(memory, attended, embedded)
