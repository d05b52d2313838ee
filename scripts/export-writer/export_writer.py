"""Exports a model's published weights into the layout that transformers.js reads."""

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from huggingface_hub import snapshot_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from optimum.exporters.onnx import main_export
from transformers import AutoConfig

WEIGHT_FILES = ["*.json", "*.model", "merges.txt", "model.safetensors"]


def quantize_to_8_bits(graph: Path, folder: Path) -> None:
    quantize_dynamic(
        graph,
        folder / f"{graph.stem}_quantized.onnx",
        weight_type=QuantType.QInt8,
        per_channel=True,
        # Without it, products overflow on an x64 processor that lacks VNNI, and the model writes nonsense.
        reduce_range=True,
        extra_options={"EnableSubgraph": True},
    )


def quantize_to_4_bits(graph: Path, folder: Path) -> None:
    from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer

    quantizer = MatMulNBitsQuantizer(str(graph), block_size=32, is_symmetric=True)
    quantizer.process()
    quantizer.model.save_model_to_file(str(folder / f"{graph.stem}_q4.onnx"))


def keep_unquantized(graph: Path, folder: Path) -> None:
    for file in graph.parent.glob(f"{graph.name}*"):
        file.rename(folder / file.name)


def export(weights: str, folder: Path, unquantized: bool) -> None:
    if AutoConfig.from_pretrained(weights).is_encoder_decoder:
        task, graphs, quantize = "text2text", ["encoder_model", "decoder_model_merged"], quantize_to_8_bits
    else:
        task, graphs, quantize = "text", ["model"], quantize_to_4_bits
    main_export(weights, folder, task=f"{task}-generation-with-past", do_validation=False)
    (folder / "onnx").mkdir()
    for graph in graphs:
        (keep_unquantized if unquantized else quantize)(folder / f"{graph}.onnx", folder / "onnx")
    for leftover in folder.glob("*.onnx*"):
        leftover.unlink()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("name", help="the model's name on Hugging Face")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--unquantized", action="store_true", help="quicker, but four times the size")
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    weights = snapshot_download(arguments.name, allow_patterns=WEIGHT_FILES)
    arguments.folder.parent.mkdir(parents=True, exist_ok=True)
    # The folder appears whole or not at all, so callers need only see whether it exists.
    with TemporaryDirectory(dir=arguments.folder.parent) as scratch:
        staged = Path(scratch) / arguments.folder.name
        export(weights, staged, arguments.unquantized)
        staged.rename(arguments.folder)


if __name__ == "__main__":
    main()
