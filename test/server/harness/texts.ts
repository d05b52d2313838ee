export const PROPOSAL = `---
title: Move the job queue to Postgres
status: Rejected
---

## Problem

The job queue lives in Redis, and it loses jobs whenever a node restarts.
Last quarter we lost 412 invoices in this way.
Support spent nine days sending them again by hand.

## Design

We propose to keep the job queue in a Postgres table, beside the data that the jobs change.
A worker claims a job with a row lock and deletes it in the same transaction as its work.
Jobs that fail five times move to a table of dead letters.

### Storage

The table is partitioned by day, so that old jobs are dropped without a vacuum.
Each partition takes about two gigabytes of disk.

## Rollout

We will write to both queues for two weeks and compare them every night.
The dashboard gains a chart of the oldest waiting job.
After that the Redis cluster is switched off.
`;

const SUBJECTS = ['The harbour master', 'A young surveyor', 'The council', 'Her brother', 'The night crew'];
const VERBS = ['inspected', 'repaired', 'argued about', 'paid for', 'measured', 'abandoned', 'described'];
const OBJECTS = [
  'the north pier',
  'a leaking lock',
  'the old ledger',
  'the ferry',
  'a stone wall',
  'the tide gauge',
];

/** Markdown of at least `characters`, in chapters of distinct sentences. */
export function book(characters: number): string {
  let text = '';
  for (let index = 0; text.length < characters; index++) {
    const pick = (words: string[]): string => words[index % words.length];
    if (index % 120 === 0) text += `\n\n# Chapter ${index / 120 + 1}`;
    text += index % 6 === 0 ? '\n\n' : ' ';
    text += `${pick(SUBJECTS)} ${pick(VERBS)} ${pick(OBJECTS)} on day ${index} of the works, before the weather turned.`;
  }
  return text;
}
