"""The linear system of Eq. 11 by power iteration, since ONNX has no matrix inverse."""

import torch
from torch import Tensor


def sparse_pagerank(
    restart: Tensor, edges: tuple[Tensor, Tensor], weight: Tensor, damping: float, rounds: int
) -> Tensor:
    """Over undirected edges and a loop of weight 1 at each sentence, as pagerank.ts does in the product."""
    sources, targets, weight = torch.cat(edges), torch.cat(edges[::-1]), weight.repeat(2)
    degree = torch.ones_like(restart).index_add(0, sources, weight)
    rank = restart
    for _ in range(rounds):
        share = damping * rank / degree
        rank = ((1 - damping) * restart + share).index_add(0, targets, weight * share[sources])
    return rank


def decoder_pagerank(edges: Tensor, decoder_edges: Tensor, damping: float, rounds: int) -> Tensor:
    """The sentences' ranks in a graph that restarts at one more vertex, the decoder's state.

    `edges` [..., K, K] joins the sentences, loops included, and `decoder_edges` [..., T, K] joins each of
    T states to them. The states share `edges`, so no [T, K + 1, K + 1] matrix is built. Gives [..., T, K].
    """
    sentence_share = damping / (edges.sum(-2, keepdim=True) + decoder_edges + 1e-9)
    decoder_share = damping / (1 + decoder_edges.sum(-1, keepdim=True))
    from_decoder = decoder_share * (1 - damping + decoder_share)
    rank = decoder_share * decoder_edges
    for _ in range(rounds - 1):
        from_sentences = rank * sentence_share
        rank = from_sentences @ edges + from_decoder * decoder_edges
        returning = (from_sentences * decoder_edges).sum(-1, keepdim=True)
        from_decoder = decoder_share * (1 - damping + from_decoder + returning)
    return rank
