import { readDocument } from '../../../server/document/read';
import { loadRanker, loadWriter } from '../../../server/runtime/model-folder';
import { openNetwork } from '../../../server/runtime/network';
import { keySentences } from '../../../server/summary/ranking/key-sentences';
import { rankDocument } from '../../../server/summary/ranking/rank';
import type { Ranking, SummaryLength } from '../../../server/summary/summary';
import { writeSummary } from '../../../server/summary/writing/write';

const open = (path: string) => openNetwork(path, 'cpu');
export const goOn = () => Promise.resolve();
export const ranker = loadRanker('models/ranker', open);
export const writer = loadWriter('models/writer', open);

export async function rank(text: string, languageId = 'markdown') {
  return rankDocument(readDocument(text, languageId), await ranker, goOn);
}

export async function write(ranking: Ranking, length: SummaryLength | 'line' = 'medium') {
  return writeSummary(ranking, await writer, length, goOn);
}

export async function summaryOf(text: string, languageId = 'markdown') {
  return (await write(await rank(text, languageId))).map((line) => line.text);
}

export function keyTexts(ranking: Ranking, count: number) {
  return keySentences(ranking, count).map((index) => ranking.document.sentences[index].text);
}

export function sentenceOf(text: string) {
  const { sentences } = readDocument(text, 'plaintext');
  if (sentences.length !== 1) throw new Error(`Not one sentence: ${text}`);
  return sentences[0];
}
