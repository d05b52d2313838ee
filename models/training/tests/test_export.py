"""PyTorch, in padded batches, and ONNX Runtime, as the product feeds it, give the same numbers."""

import json

import numpy as np
import onnxruntime
import torch
from conftest import CPU, WORDS, ranker_example, writer_example
from pytest import approx

from export import export_ranker, export_writer
from pagerank import sparse_pagerank
from ranker import Ranker, RankerBatch, RankerConfig
from writer_batch import WriterBatch


def run(file, **inputs):
    session = onnxruntime.InferenceSession(file)
    typed = {
        k: np.asarray(v, np.int32 if np.asarray(v).dtype.kind == "i" else np.float32)
        for k, v in inputs.items()
    }
    outputs = session.run(None, {given.name: typed[given.name] for given in session.get_inputs()})
    return {output.name: value for output, value in zip(session.get_outputs(), outputs, strict=True)}


def grid_of(lengths):
    steps = np.arange(lengths.max())[:, None]
    return np.where(steps < lengths, lengths.cumsum() - lengths + steps, 0), steps < lengths


def vocabulary_in(folder):
    (folder / "words.txt").write_text("word\n")
    return folder / "words.txt"


def onnx_ranks(folder, example):
    lengths = example["lengths"]
    grid, real = grid_of(lengths)
    words = run(
        folder / "words.onnx",
        tokens=example["tokens"].reshape(-1, 6)[grid],
        lengths=lengths,
        pooling=(real / lengths)[..., None],
        headings=example["headings"].reshape(len(lengths), -1),
    )
    judged = run(folder / "sentences.onnx", **words, features=example["features"].reshape(len(lengths), -1))
    batch, vectors = RankerBatch([example], CPU), torch.tensor(judged["vectors"])
    weight = batch.overlap * (1 + (vectors[batch.edges[0]] * vectors[batch.edges[1]]).sum(1)) / 2
    return sparse_pagerank(torch.tensor(judged["logits"]).softmax(0), batch.edges, weight, 0.5, 30).numpy()


def test_the_ranker_gives_the_same_scores(tmp_path):
    torch.manual_seed(0)
    model = Ranker(RankerConfig(words=WORDS)).eval()
    export_ranker(model, tmp_path, vocabulary_in(tmp_path), {})
    example = ranker_example(1)

    ranks = model(RankerBatch([example, ranker_example(2, (4, 30, 8, 2))], CPU))[0].detach().numpy()

    assert onnx_ranks(tmp_path, example) == approx(ranks[:6], abs=1e-4)


def test_a_large_table_is_stored_in_bytes_and_moves_scores_little(tmp_path):
    torch.manual_seed(0)
    model = Ranker(RankerConfig(words=30_000)).eval()
    export_ranker(model, tmp_path, vocabulary_in(tmp_path), {})
    example = ranker_example(1)

    assert json.loads((tmp_path / "manifest.json").read_text())["files"]["words.onnx"] < 1.2 * 30_000 * 128
    assert onnx_ranks(tmp_path, example) == approx(
        model(RankerBatch([example], CPU))[0].detach().numpy(), rel=0.02
    )


def test_every_writer_gives_the_same_next_word_probabilities(writer, tmp_path):
    export_writer(writer, tmp_path, vocabulary_in(tmp_path), None, {})
    example = writer_example(1)
    batch = WriterBatch([example, writer_example(2, (8, 8, 4, 9, 5))], 100, CPU)
    with torch.no_grad():
        memory, attended, logits, beta = writer(batch)

    lengths, places = example["lengths"], example["lengths"].sum()
    owners = np.repeat(np.arange(len(lengths)), lengths)
    fed = run(
        tmp_path / "encode.onnx",
        tokens=example["tokens"].reshape(1, -1, 6),
        membership=(owners == np.arange(len(lengths))[:, None])[None],
        scores=example["scores"][None],
        topics=example["topics"][None],
        grid=grid_of(lengths)[0],
        cells=(np.arange(places) - (lengths.cumsum() - lengths)[owners]) * len(lengths) + owners,
        lengths=lengths,
    )
    if writer.content is not None:
        content = writer.content(memory["words"])[0, :places].sigmoid().detach().numpy()
        assert fed["content"][0] == approx(content, abs=1e-4)
    for step in range(batch.words.shape[1]):
        # Row 1 follows the target; row 0 is another hypothesis, which must not disturb it.
        read = np.arange(places) == batch.previous_places[0, step].item()
        copies = batch.previous_copies[0, step, :places].numpy()
        output = run(
            tmp_path / "step.onnx",
            **fed,
            parents=[0, min(step, 1)],
            words=[[9, batch.previous_words[0, step].item()]],
            read=[[read * 0.0, read]],
            copies=[[copies * 0, copies]],
        )
        fed |= {
            name.removeprefix("next_"): value for name, value in output.items() if name.startswith("next_")
        }
        assert output["generated"][0, 1] == approx((beta * logits.softmax(-1))[0, step].numpy(), abs=1e-4)
        assert output["attention"][0, 1] == approx(attended.attention[0, step, :places].numpy(), abs=1e-4)
