import type { Sentence } from '../document';
import { ENGLISH_MARKERS, FOREIGN_MARKERS } from './words';

const SAMPLED_SENTENCES = 400;
const MAX_OTHER_SCRIPT_SHARE = 0.3;
/** So many words without English function words are not English, whatever else they are. */
const TELLING_WORD_COUNT = 60;
const MIN_ENGLISH_SHARE = 0.03;
const MIN_ACCENTED_SHARE = 0.1;

/** Judges by script and by function words. A text too short to tell counts as English. */
export function isEnglish(sentences: readonly Sentence[]): boolean {
  const count = { words: 0, english: 0, foreign: 0, accented: 0, otherScript: 0 };
  const step = Math.ceil(sentences.length / SAMPLED_SENTENCES);
  for (let index = 0; index < sentences.length; index += step) {
    for (const { kind, key } of sentences[index].tokens) {
      if (kind !== 'word') continue;
      count.words++;
      if (ENGLISH_MARKERS.has(key)) count.english++;
      else if (FOREIGN_MARKERS.has(key)) count.foreign++;
      else if (/[^ -~]/.test(key)) count[/\p{sc=Latin}/u.test(key) ? 'accented' : 'otherScript']++;
    }
  }
  if (count.otherScript > count.words * MAX_OTHER_SCRIPT_SHARE) return false;
  if (count.foreign > count.english + 1) return false;
  const lacksEnglish = count.words >= TELLING_WORD_COUNT && count.english < count.words * MIN_ENGLISH_SHARE;
  return !(lacksEnglish && count.accented > count.words * MIN_ACCENTED_SHARE);
}
