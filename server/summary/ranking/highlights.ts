import { isSetAside, isStatement } from '../grammar/standing';
import type { Ranking } from '../summary';

/** The shares of the highlighted sentences, best first, that reach levels 3 and 2. */
const [STRONGEST, STRONG] = [0.2, 0.5];
/** This share of the highlights goes to the best sentence of each stretch, wherever it ranks. */
const SPREAD = 0.5;

/** A level from 1 to 3 for about `share` of the sentences, and 0 for the rest. No long stretch is left bare. */
export function highlightLevels({ document, scores }: Ranking, share: number): Uint8Array {
  const setAside = isSetAside(document);
  const inScope = [...scores.keys()].filter((index) => scores[index] > 0 && !setAside(index));
  const statements = inScope.filter((index) => isStatement(document.sentences[index]));
  const offered = document.isEnglish && statements.length > 0 ? statements : inScope;
  const count = Math.min(offered.length, Math.ceil(share * offered.length));
  const byScore = (a: number, b: number): number => scores[b] - scores[a];

  const chosen = new Set<number>();
  const stretches = Math.floor(count * SPREAD);
  for (let stretch = 0; stretch < stretches; stretch++) {
    const [start, end] = [stretch, stretch + 1].map((edge) =>
      Math.floor((edge * offered.length) / stretches),
    );
    chosen.add(offered.slice(start, end).sort(byScore)[0]);
  }
  for (const index of offered.sort(byScore)) if (chosen.size < count) chosen.add(index);

  const levels = new Uint8Array(scores.length);
  [...chosen].sort(byScore).forEach((index, place) => {
    levels[index] = place < STRONGEST * count ? 3 : place < STRONG * count ? 2 : 1;
  });
  return levels;
}
