"""First word embeddings, from the input table of a small public sentence encoder."""

from collections.abc import Sequence

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

MODEL = "sentence-transformers/all-MiniLM-L6-v2"


def pretrained_embeddings(words: Sequence[str], width: int) -> Tensor:
    """Each word is the mean of its word pieces, reduced to `width` principal components."""
    table = load_file(hf_hub_download(MODEL, "model.safetensors"))["embeddings.word_embeddings.weight"]
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()
    pieces = ([i for i in tokenizer.encode(word, add_special_tokens=False).ids if i] or [0] for word in words)
    vectors = torch.stack([table[ids].mean(0) for ids in pieces])
    vectors -= vectors.mean(0)
    reduced = vectors @ torch.linalg.svd(vectors, full_matrices=False).Vh[:width].T
    return 0.3 * reduced / reduced.std(1, keepdim=True)
