"""The Replicated Softmax (Hinton and Salakhutdinov, 2009), as Yang uses it."""

import torch
from torch import Tensor, nn


class ReplicatedSoftmax(nn.Module):
    def __init__(self, lemmas: int, topics: int) -> None:
        super().__init__()
        self.weights = nn.Parameter(0.01 * torch.randn(lemmas, topics))
        self.lemma_bias = nn.Parameter(torch.zeros(lemmas))
        self.topic_bias = nn.Parameter(torch.zeros(topics))

    def topics(self, counts: Tensor) -> Tensor:
        """p(h_j = 1 | V) for documents as lemma counts [B, lemmas]."""
        return self._topic_input(counts).sigmoid()

    def lemmas(self, topics: Tensor) -> Tensor:
        """p(v = k | h), which all of a document's words share."""
        return (self.lemma_bias + topics @ self.weights.T).float().softmax(-1)

    def free_energy(self, counts: Tensor) -> Tensor:
        return -(counts * self.lemma_bias).sum(-1) - nn.functional.softplus(self._topic_input(counts)).sum(-1)

    def contrastive_divergence(self, counts: Tensor, length: int) -> Tensor:
        """A loss whose gradient is CD-1's, for documents of `length` words."""
        with torch.no_grad():
            chances = self.lemmas(self.topics(counts).bernoulli())
            dreamt = counted(chances.multinomial(length, replacement=True), counts.shape[1])
        return (self.free_energy(counts) - self.free_energy(dreamt)).mean() / length

    def _topic_input(self, counts: Tensor) -> Tensor:
        return counts.sum(-1, keepdim=True) * self.topic_bias + (counts @ self.weights).float()


def counted(lemma_ids: Tensor, lemmas: int) -> Tensor:  # [B, words] -> [B, lemmas]
    counts = torch.zeros(len(lemma_ids), lemmas, device=lemma_ids.device)
    return counts.scatter_add_(1, lemma_ids, torch.ones_like(lemma_ids, dtype=torch.float))
