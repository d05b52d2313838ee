/** Cuts `sentences` into at most `count` equal stretches, and gives the one of highest merit in each. */
export function bestOfEachStretch(
  sentences: readonly number[],
  count: number,
  meritOf: (sentence: number) => number,
): number[] {
  const stretches = Math.min(count, sentences.length);
  const edge = (stretch: number): number => Math.floor((stretch * sentences.length) / stretches);
  return Array.from({ length: stretches }, (_, stretch) =>
    sentences
      .slice(edge(stretch), edge(stretch + 1))
      .reduce((best, sentence) => (meritOf(sentence) > meritOf(best) ? sentence : best)),
  );
}
