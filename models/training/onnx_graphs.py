"""The networks as the four graphs that the product runs. docs/models.md lists their inputs and outputs."""

import io
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import onnx
import torch
from torch import Tensor, nn

from encoder import BiLstm
from examples import HEADING_WIDTH, SENTENCE_WIDTH, TOKEN_WIDTH
from ranker import Ranker
from writer import State, Writer
from writer_batch import Source

# WebGPU has no LSTM kernel for later opsets.
OPSET = 18
# Tracing sizes: each differs from every fixed width, so an axis is known by its size.
AXES = {7: "sentences", 13: "steps", 29: "places", 11: "beam"}
SENTENCES, STEPS, PLACES, BEAM = AXES

Tensors = dict[str, Tensor]


def ranker_graphs(model: Ranker) -> dict[str, onnx.ModelProto]:
    def words(given: Tensors) -> Tensors:
        states = model.word_encoder.exported(model.embedding(given["tokens"]), given["lengths"])
        return {"meanings": model.with_heading((states * given["pooling"]).sum(0), given["headings"])}

    def sentences(given: Tensors) -> Tensors:
        placed = model.place(given["meanings"], given["features"])
        logits, vectors = model.judge(placed, model.sentence_encoder.exported(placed[:, None])[:, 0])
        return {"logits": logits, "vectors": vectors}

    word_inputs = {
        "tokens": _integers(STEPS, SENTENCES, TOKEN_WIDTH),
        "lengths": _integers(SENTENCES),
        "pooling": torch.ones(STEPS, SENTENCES, 1),
        "headings": _integers(SENTENCES, HEADING_WIDTH),
    }
    sentence_inputs = {**words(word_inputs), "features": torch.ones(SENTENCES, SENTENCE_WIDTH)}
    return {
        "words": _trace(model, words, word_inputs),
        "sentences": _trace(model, sentences, sentence_inputs),
    }


def writer_graphs(model: Writer) -> dict[str, onnx.ModelProto]:
    def encode(given: Tensors) -> Tensors:
        memory, state = model.encode(_OnePassage(**given))
        content = {} if model.content is None else {"content": model.content(memory["words"]).sigmoid()}
        return {**_prefixed("memory_", memory), **_prefixed("state_", state._asdict()), **content}

    def step(given: Tensors) -> Tensors:
        """The beam's hypotheses take the place of steps, so all share one copy of the memory."""
        memory = {name.removeprefix("memory_"): v for name, v in given.items() if name.startswith("memory_")}
        state = State(*(given[f"state_{name}"].index_select(1, given["parents"]) for name in State._fields))
        embedded = model.encoder.embedding.words(given["words"])
        attended, state = model.step(memory, state, embedded, given["read"], given["copies"])
        logits, beta = model.predict(memory, attended, embedded)
        seen = {"attention": attended.attention, "graph": attended.graph, "beta": beta}
        return {"generated": beta * logits.softmax(-1), **seen, **_prefixed("next_state_", state._asdict())}

    passage = {
        "tokens": _integers(1, PLACES, TOKEN_WIDTH),
        "membership": torch.ones(1, SENTENCES, PLACES),
        "scores": torch.ones(1, SENTENCES),
        "topics": torch.ones(1, model.config.topic_count),
        "grid": _integers(STEPS, SENTENCES),
        "cells": _integers(PLACES),
        "lengths": _integers(SENTENCES),
    }
    encoded = encode(passage)
    step_inputs = {
        **{name: value for name, value in encoded.items() if name.startswith("memory_")},
        **{name: value.repeat(1, BEAM, 1) for name, value in encoded.items() if name.startswith("state_")},
        "parents": _integers(BEAM),
        "words": _integers(1, BEAM),
        "read": torch.ones(1, BEAM, PLACES),
        "copies": torch.ones(1, BEAM, PLACES),
    }
    return {"encode": _trace(model, encode, passage), "step": _trace(model, step, step_inputs)}


@dataclass
class _OnePassage(Source):
    """A source without padding, with the indices that passage.ts works out."""

    grid: Tensor  # [steps, K]: the place of each step of each sentence
    cells: Tensor  # [M]: the cell of the grid that holds each place
    lengths: Tensor  # [K]

    def read_by_sentence(self, lstm: BiLstm, words: Tensor) -> Tensor:
        states = lstm.exported(nn.functional.embedding(self.grid, words[0]), self.lengths)
        return states.reshape(-1, 2 * lstm.onward.hidden_size).index_select(0, self.cells)[None]

    def read_whole(self, lstm: BiLstm, items: Tensor, mask: Tensor) -> Tensor:
        return lstm.exported(items.transpose(0, 1)).transpose(0, 1)


def _trace(model: nn.Module, run: Callable[[Tensors], Tensors], inputs: Tensors) -> onnx.ModelProto:
    class Graph(nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, *tensors: Tensor) -> tuple[Tensor, ...]:
            return tuple(run(dict(zip(inputs, tensors, strict=True))).values())

    # Each axis has its own name: a step's states may have other rows than its words.
    axes = {
        name: {axis: f"{name}_{AXES[size]}" for axis, size in enumerate(tensor.shape) if size in AXES}
        for name, tensor in inputs.items()
    }
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            Graph().eval(),
            tuple(tensor.detach().clone() for tensor in inputs.values()),
            buffer,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=list(run(inputs)),
            dynamic_axes=axes,
            opset_version=OPSET,
            dynamo=False,
        )
    graph = onnx.load_from_string(buffer.getvalue())
    for output in graph.graph.output:
        for dimension in output.type.tensor_type.shape.dim:
            dimension.Clear()  # The tracer takes the sizes after a hand-made LSTM node for fixed.
    return graph


def _integers(*shape: int) -> Tensor:
    return torch.ones(shape, dtype=torch.int32)


def _prefixed(prefix: str, tensors: Mapping[str, Tensor]) -> Tensors:
    return {prefix + name: tensor for name, tensor in tensors.items()}
