/** Eq. 13 and 14: how much a hypothesis has attended to the same words again. */
export interface Covscore {
  /** The sum of all its attention so far. */
  readonly coverage: Float32Array;
  readonly steps: number;
  /** The running mean of each step's coverage loss. It is a loss, so the search subtracts it. */
  readonly value: number;
}

export function firstCovscore(places: number): Covscore {
  return { coverage: new Float32Array(places), steps: 0, value: 0 };
}

export function nextCovscore(previous: Covscore, attention: Float32Array): Covscore {
  const coverage = previous.coverage.slice();
  let loss = 0;
  for (let place = 0; place < coverage.length; place++) {
    loss += Math.min(attention[place], coverage[place]);
    coverage[place] += attention[place];
  }
  const steps = previous.steps + 1;
  return { coverage, steps, value: previous.value + (loss - previous.value) / steps };
}
