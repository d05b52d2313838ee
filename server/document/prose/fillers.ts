import type { Token } from '../document';
import { setOf } from './words';

const FILLERS = setOf('uh um uhm umm erm er eh ah mm mmm hmm hm mhm huh');
/** Doubled, these can be grammar and not a stutter. */
const MAY_REPEAT = setOf('had very');
const LONGEST_RESTART = 4;

export function hasFillers(text: string): boolean {
  return /\b(?:uh|uhm?|um|erm)\b/.test(text);
}

/** Spoken words without their hesitations ("uh,") and restarts ("we we", "it is, it is"). */
export function withoutFillers(tokens: readonly Token[]): Token[] {
  const kept: Token[] = [];
  let followsFiller = false;
  for (const token of tokens) {
    if (FILLERS.has(token.key) && (token.text.length < 2 || token.text !== token.text.toUpperCase())) {
      if (kept.at(-1)?.key === ',') kept.pop();
      followsFiller = true;
    } else if (!followsFiller || (token.key !== ',' && token.key !== '-')) {
      kept.push(followsFiller && token.kind !== 'punctuation' ? { ...token, spaceBefore: true } : token);
      followsFiller = false;
      dropRestart(kept);
    }
  }
  while (kept[0]?.key === ',') kept.shift();
  if (kept.at(-1)?.key === ',') kept.pop();
  return kept;
}

/** Drops the last words if they repeat those before them. */
function dropRestart(kept: Token[]): void {
  const last = kept[kept.length - 1];
  if (last.kind !== 'word' || MAY_REPEAT.has(last.key)) return;
  for (let length = 1; length <= LONGEST_RESTART && 2 * length <= kept.length; length++) {
    const repeatAt = kept.length - length;
    const firstEnd = [',', '-'].includes(kept[repeatAt - 1].key) ? repeatAt - 1 : repeatAt;
    if (kept.slice(repeatAt).every((token, index) => token.key === kept[firstEnd - length + index]?.key)) {
      kept.length = firstEnd;
      return;
    }
  }
}
