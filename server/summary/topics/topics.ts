import type { Document } from '../../document/document';
import { highest } from '../ranking/sentence-graph';
import type { Topic } from '../summary';
import type { TopicModel } from './topic-model';

const [TOPICS, WORDS] = [4, 3];
const COMMON_LEMMAS = 60;

/** The topics that best explain the document's frequent words. No word stands in two of them. */
export function mainTopics(document: Document, model: TopicModel): Topic[] {
  if (!document.isEnglish) return [];
  const presence = model.topicsOf(document);
  let unexplained = [...model.lemmasIn(document)]
    .filter(([, { count }]) => count > 1)
    .sort(([, a], [, b]) => b.count - a.count)
    .slice(0, COMMON_LEMMAS);

  const topics: Topic[] = [];
  while (topics.length < TOPICS && unexplained.length >= WORDS) {
    const lemmas = unexplained;
    const offers = Array.from(presence, (chance, topic) => {
      const pulls = lemmas.map(
        ([lemma, { count }]) => chance * model.weight(lemma, topic) * Math.sqrt(count),
      );
      const words = highest(pulls.keys(), pulls, WORDS);
      return { words, strength: pulls[words[0]] + 2 * pulls[words[WORDS - 1]] };
    });
    const { words, strength } = offers.reduce((best, offer) =>
      offer.strength > best.strength ? offer : best,
    );
    if (strength <= 0) break;
    topics.push({ words: words.map((word) => lemmas[word][1].form) });
    unexplained = lemmas.filter((_, word) => !words.includes(word));
  }
  return topics;
}
