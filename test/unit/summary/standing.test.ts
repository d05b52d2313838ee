import { expect, test } from 'vitest';
import { readDocument } from '../../../server/document/read';
import {
  isErrand,
  isListEntry,
  isStatement,
  leansBack,
  needsPrevious,
} from '../../../server/summary/grammar/standing';
import { sentenceOf } from './summarizing';

test.each([
  ['Such jobs wait for a second worker.', true],
  ['To avoid this, the queue takes a lock.', true],
  ['The worker starts again in this case.', true],
  ['Its log is kept for a week.', true],
  ['They wait for a second worker.', true],
  ['This proposal adds a second worker.', false],
  ['It is passed to the second worker.', true],
  ['It is recommended to add a second worker.', false],
  ['It is possible to add a second worker.', false],
  ['To save disk space, the queue drops old jobs.', false],
])('%j leans on the sentence before it: %s', (text, leans) => {
  expect(leansBack(readDocument(`A job can fail. ${text}`, 'markdown'), 1)).toBe(leans);
});

test.each([
  ['The client has to handle this as well.', true],
  ['A second worker would meet this need.', true],
  ['By taking a lock they can avoid the fault.', true],
  ['The limit shown above is too low.', true],
  ['When a worker is lost, the queue logs this event.', false],
  ['This document describes a worker that meets this need.', false],
])('%j needs the sentence before it in a summary: %s', (text, needs) => {
  expect(needsPrevious(readDocument(`A job can fail. ${text}`, 'markdown'), 1)).toBe(needs);
});

test.each([
  ['- `retries` - The number of times that a job is tried.', true],
  ['## Glossary\n\nA pair that a worker sends to the queue.', true],
  ['- Real-time progress reports', true],
  ['- The queue tries each job three times.', false],
  ['## 2.0.0\n\n- queue: try each job three times', false],
])('%j is a mere entry of a list: %s', (text, entry) => {
  expect(isListEntry(readDocument(text, 'markdown'), 0)).toBe(entry);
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
  ['(It needs version 2 or later.)', false],
  ['A fast queue Get started · Read the docs · Report a bug', false],
  ['Does the queue keep every job?', false],
])('%j is a whole statement: %s', (text, whole) => {
  expect(isStatement(sentenceOf(text))).toBe(whole);
});
