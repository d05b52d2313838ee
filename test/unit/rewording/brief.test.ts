import { describe, expect, it } from 'vitest';
import { briefOf, fitBrief, passageText } from '../../../server/summary/rewording/brief';
import { book, PROPOSAL } from '../../server/harness/texts';
import { keyTexts, rank } from '../summary/summarizing';

const countWords = (text: string): number => text.split(' ').length;

async function passageOf(text: string, room: number): Promise<string> {
  return passageText(fitBrief(briefOf(await rank(text)), room, countWords));
}

describe('what a pretrained writer reads', () => {
  it("is the graph's best sentences that fit, in document order", async () => {
    const best = keyTexts(await rank(PROPOSAL), 3).join(' ');
    expect(await passageOf(PROPOSAL, countWords(best))).toBe(best);
  });

  it('can come from the end of a document of 20,000 words', async () => {
    const decision = 'This document proposes that the council close the harbour and move the ferry upriver.';
    const passage = await passageOf(`${book(120_000)}\n\n# Summary\n\n${decision}`, 200);

    expect(passage).toContain(decision);
    expect(countWords(passage)).toBeLessThanOrEqual(200);
  });

  it('leaves out what the document rejects', async () => {
    const text = `${PROPOSAL}\n## Rejected Ideas\n\nThe job queue moves to a Kafka cluster.`;
    expect(await passageOf(text, 1000)).not.toContain('Kafka');
  });

  it('is nothing of a text that is not English', async () => {
    const german = 'Die Warteschlange liegt in Redis, und sie verliert bei jedem Neustart ihre Aufträge. ';
    expect(await passageOf(german.repeat(5), 1000)).toBe('');
  });
});
