import { expect, test } from 'vitest';
import { bootstrapInterval, measure, plainWords } from '../../evaluation/measures';
import { rouge } from '../../evaluation/rouge';

test('ROUGE counts stemmed words and pairs, each as often as both texts have it', () => {
  const { rouge1, rouge2 } = rouge('The boats sank, the crew swam.', 'The boat sank quickly.');
  expect(rouge1).toEqual({ precision: 3 / 6, recall: 3 / 4, f1: 6 / 10 });
  expect(rouge2).toEqual({ precision: 2 / 5, recall: 2 / 3, f1: 4 / 8 });
});

test('the order of sentences costs ROUGE-L, but not ROUGE-Lsum', () => {
  const { rougeL, rougeLsum } = rouge('c d\na b', 'a b\nc d');
  expect([rougeL.f1, rougeLsum.f1]).toEqual([0.5, 1]);
});

test('repeated and new n-grams are shares of the summary', () => {
  expect(measure(['a b a b x'], 'a x', plainWords('a b c'))).toMatchObject({
    words: 5,
    'repeated 2': 1 / 5,
    'new to source 1': 1 / 5,
    'new to source 2': 2 / 4,
    'new to reference 1': 2 / 5,
  });
});

test('the bootstrap interval of 400 coin tosses is about two standard errors wide each way', () => {
  const [low, high] = bootstrapInterval(Array.from({ length: 400 }, (_, toss) => toss % 2));
  expect(low).toBeCloseTo(0.451, 1.8);
  expect(high).toBeCloseTo(0.549, 1.8);
});
