import type { Document } from '../../document/document';

/** What `train_topics.py` exports beside the weights. */
export interface TopicFacts {
  /** Each lemma's forms, separated by spaces. */
  readonly lemmas: readonly string[];
  readonly bias: readonly number[];
  /** What one step of a stored weight is worth. */
  readonly scale: number;
  /** The number of words that every document counts as. */
  readonly length: number;
}

/** A trained Replicated Softmax. One sparse sum runs it, so it needs no ONNX graph. */
export class TopicModel {
  private readonly lemmaOf = new Map<string, number>();

  /** `weights` has a row of topics for each lemma. */
  constructor(
    private readonly facts: TopicFacts,
    private readonly weights: Int8Array,
  ) {
    facts.lemmas.forEach((forms, lemma) => {
      for (const form of forms.split(' ')) this.lemmaOf.set(form, lemma);
    });
  }

  /** The lemmas that the document uses, each with its count and its first form. */
  lemmasIn({ sentences }: Document): Map<number, { count: number; form: string }> {
    const uses = new Map<number, { count: number; form: string }>();
    for (const { tokens } of sentences) {
      for (const { key } of tokens) {
        const lemma = this.lemmaOf.get(key);
        if (lemma === undefined) continue;
        const use = uses.get(lemma);
        if (use) use.count++;
        else uses.set(lemma, { count: 1, form: key });
      }
    }
    return uses;
  }

  /** Yang's vector `l`: the probability that each topic is on. */
  topicsOf(document: Document): Float32Array {
    const { bias, length } = this.facts;
    const uses = this.lemmasIn(document);
    const total = [...uses.values()].reduce((sum, { count }) => sum + count, 0);
    const inputs = Float32Array.from(bias);
    for (const [lemma, { count }] of uses) {
      for (let topic = 0; topic < bias.length; topic++)
        inputs[topic] += (count / total) * this.weight(lemma, topic);
    }
    return inputs.map((input) => 1 / (1 + Math.exp(-length * input)));
  }

  weight(lemma: number, topic: number): number {
    return this.weights[lemma * this.facts.bias.length + topic] * this.facts.scale;
  }
}
