import { expect, test } from 'vitest';
import { readDocument } from '../../../server/document/read';
import { isErrand, isStatement, leansBack } from '../../../server/summary/grammar/standing';
import { sentenceOf } from './summarizing';

test.each([
  ['Such jobs wait for a second worker.', true],
  ['To avoid this, the queue takes a lock.', true],
  ['The worker starts again in this case.', true],
  ['They wait for a second worker.', true],
  ['This proposal adds a second worker.', false],
  ['It is possible to add a second worker.', false],
  ['To save disk space, the queue drops old jobs.', false],
])('%j leans on the sentence before it: %s', (text, leans) => {
  expect(leansBack(readDocument(`A job can fail. ${text}`, 'markdown'), 1)).toBe(leans);
});

test.each([
  ['## Design\n\nThe queue could move to another database.', false],
  ['## Open questions\n\n### Storage\n\nThe queue could move to another database.', true],
  ['## Sponsors\n\nA shipping firm pays for the work.', true],
  ['## Design\n\nPlease star the project.', true],
])('%j is an errand: %s', (text, errand) => {
  expect(isErrand(readDocument(`# Queue\n\n${text}`, 'markdown'), 0)).toBe(errand);
});

test.each([
  ['The queue keeps every job.', true],
  ['The queue keeps every job, and', false],
  ['Does the queue keep every job?', false],
])('%j is a whole statement: %s', (text, whole) => {
  expect(isStatement(sentenceOf(text))).toBe(whole);
});
