import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readDocument } from '../../../server/document/read';
import { loadTopics } from '../../../server/runtime/model-folder';
import { TopicModel } from '../../../server/summary/topics/topic-model';
import { mainTopics } from '../../../server/summary/topics/topics';

test("a topic's probability is the sigmoid of its bias and its lemmas' weights, at a fixed length", () => {
  const facts = { lemmas: ['boat boats', 'tax taxes'], bias: [0, -0.1], scale: 0.01, length: 10 };
  const model = new TopicModel(facts, Int8Array.of(30, 0, -30, 60));

  const [boats, taxes] = model.topicsOf(readDocument('A boat pays no tax, and boats sink.', 'plaintext'));
  expect(boats).toBeCloseTo(1 / (1 + Math.exp(-10 * (0.2 - 0.1))));
  expect(taxes).toBeCloseTo(1 / (1 + Math.exp(-10 * (0.2 - 0.1))));
  expect(model.topicsOf(readDocument('Taxes rose.', 'plaintext'))[0]).toBeCloseTo(1 / (1 + Math.exp(3)));
});

test("the main topics are made of the document's own words, none twice", async () => {
  const text = readFileSync('extension/media/sample.md', 'utf8');
  const topics = mainTopics(readDocument(text, 'markdown'), await loadTopics('models/writer'));

  const words = topics.flatMap((topic) => topic.words);
  expect(topics.length).toBeGreaterThan(1);
  expect(new Set(words).size).toBe(words.length);
  for (const word of words) expect(text.toLowerCase()).toContain(word);
});
