"""Exports t5-small from its published weights, with 8-bit weights, into the layout that transformers.js reads."""

import sys
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from optimum.exporters.onnx import main_export

folder = Path(sys.argv[1])
torch.set_num_threads(1)
weights = snapshot_download("google-t5/t5-small", allow_patterns=["*.json", "*.safetensors", "*.model"])
main_export(weights, folder, task="text2text-generation-with-past", do_validation=False)

(folder / "onnx").mkdir(exist_ok=True)
for graph in ["encoder_model", "decoder_model_merged"]:
    quantize_dynamic(
        folder / f"{graph}.onnx",
        folder / "onnx" / f"{graph}_quantized.onnx",
        weight_type=QuantType.QInt8,
        extra_options={"EnableSubgraph": True},
    )
for unquantized in folder.glob("*.onnx"):
    unquantized.unlink()
