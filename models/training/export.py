"""Exports a run of the ranker or a writer to a model folder that the product opens."""

import argparse
import json
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from onnx_graphs import ranker_graphs, writer_graphs
from ranker import Ranker, RankerConfig
from trainer import read_checkpoint
from writer import Writer
from writer_configs import WriterConfig

FORMAT = 1  # as in server/runtime/manifest.ts
READINGS = Path(__file__).with_name("readings.json")
LARGE_TABLE = 500_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--vocabulary", type=Path, required=True)
    parser.add_argument("--topics", type=Path, help="the topic model's run, for a writer that uses topics")
    parser.add_argument("--set", type=json.loads, default={}, help='other settings, as in {"alpha": 1.0}')
    arguments = parser.parse_args()

    saved = read_checkpoint(arguments.run)
    training = {"steps": saved["step"], "cpuMinutes": round(saved["cpu_seconds"] / 60, 1)}
    if "reading" in saved["config"]:
        writer = Writer(replace(WriterConfig(**saved["config"]), **arguments.set))
        if writer.config.topics != "none" and arguments.topics is None:
            parser.error("this writer uses topics: name their run with --topics")
        writer.load_state_dict(saved["model"])
        export_writer(writer, arguments.folder, arguments.vocabulary, arguments.topics, training)
    else:
        ranker = Ranker(replace(RankerConfig(**saved["config"]), **arguments.set))
        ranker.load_state_dict(saved["model"])
        export_ranker(ranker, arguments.folder, arguments.vocabulary, training)


def export_ranker(model: Ranker, folder: Path, vocabulary: Path, training: Mapping[str, float]) -> None:
    facts = {"kind": "ranker", "damping": model.config.damping, "training": training}
    _write_folder(folder, facts, ranker_graphs(model.eval()), vocabulary, [])


def export_writer(
    model: Writer, folder: Path, vocabulary: Path, topics: Path | None, training: Mapping[str, float]
) -> None:
    config = model.config
    search = {
        "generatedWords": config.generated_words,
        "beamSize": config.beam_size,
        "alpha": config.alpha,
        "minTokens": config.min_tokens,
        "maxTokens": config.max_tokens,
        "covscoreWeight": config.covscore_weight,
        "contentWeight": config.content_weight,
    }
    reading = json.loads(READINGS.read_text())[config.reading]
    facts = {"kind": "writer", "reading": reading, "search": search, "training": training}
    topic_files = [topics / "topics.json", topics / "topics.bin"] if topics else []
    _write_folder(folder, facts, writer_graphs(model.eval()), vocabulary, topic_files)


def _write_folder(
    folder: Path,
    facts: Mapping[str, Any],
    graphs: Mapping[str, onnx.ModelProto],
    vocabulary: Path,
    copies: Sequence[Path],
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    files = [shutil.copyfile(vocabulary, folder / "vocabulary.txt")]
    files += [shutil.copyfile(file, folder / file.name) for file in copies]
    for name, graph in graphs.items():
        files.append(folder / f"{name}.onnx")
        onnx.save(with_small_tables(graph), files[-1])
    manifest = {"format": FORMAT, **facts, "files": {file.name: file.stat().st_size for file in files}}
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")


def with_small_tables(model: onnx.ModelProto) -> onnx.ModelProto:
    """Stores large embeddings as bytes with a scale a row. Only the rows that are looked up become floats."""
    graph = model.graph
    for table in [t for t in graph.initializer if len(t.dims) == 2 and np.prod(t.dims) >= LARGE_TABLE]:
        readers = [node for node in graph.node if table.name in node.input]
        if any(node.op_type != "Gather" for node in readers):
            continue
        values, name = numpy_helper.to_array(table), table.name
        scales = np.abs(values).max(1, keepdims=True) / 127 + 1e-12
        stored = ((values / scales).round() + 128).astype(np.uint8)
        graph.initializer.remove(table)
        graph.initializer.append(numpy_helper.from_array(stored, name))
        graph.initializer.append(numpy_helper.from_array(scales, f"{name}.scales"))
        for node in readers:
            node.op_type, node.domain = "GatherBlockQuantized", "com.microsoft"
            node.input.append(f"{name}.scales")
            del node.attribute[:]
            node.attribute.extend(
                helper.make_attribute(*pair) for pair in [("bits", 8), ("block_size", values.shape[1])]
            )
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
    return model


if __name__ == "__main__":
    main()
