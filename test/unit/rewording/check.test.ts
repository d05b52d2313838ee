import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../server/document/read';
import { briefSentence } from '../../../server/summary/rewording/brief';
import { sourceOf } from '../../../server/summary/rewording/link';
import { checkedLine } from '../../../server/summary/rewording/reword';
import { sentencesIn } from '../../../server/summary/rewording/written-text';
import type { SummaryLine } from '../../../server/summary/summary';

function check(written: string, text: string): SummaryLine {
  const document = readDocument(text, 'markdown');
  const sources = document.sentences.map((_, index) => sourceOf(briefSentence(document, index)));
  return checkedLine(written, sources);
}

const QUEUE =
  'The queue lives in Redis. Last quarter we lost 1,200 invoices. Support spent nine days sending them again.';
const OPTIONS = 'The strict option rejects octals. The start option sets the first line.';
const KEYS = 'On macOS keys are kept by the Keychain, on Linux they are kept by libsecret.';

describe('a written line', () => {
  it('is linked to each sentence that it draws on, and to the words that it copied', () => {
    const { sources, copied } = check('We lost 1200 invoices, and support spent 9 days sending them.', QUEUE);

    expect(sources).toEqual([2, 1]);
    expect(copied.map(({ start, end }) => QUEUE.slice(start, end))).toEqual([
      'Support spent nine days sending them',
      'we lost 1,200 invoices',
    ]);
  });

  it('gets back the capitals of its source, and is then a quotation', () => {
    expect(check('the queue lives in redis.', QUEUE)).toMatchObject({
      text: 'The queue lives in Redis.',
      quoted: true,
    });
    expect(check('clients speak XMPp.', 'All clients speak XMPP.').text).toBe('Clients speak XMPP.');
  });

  it.each([
    ['Support spent 9 days sending invoices again.', QUEUE],
    ['The document describes a queue that lives in Redis.', QUEUE],
    ['Fieldbook stores every change.', '# Fieldbook\n\nThe app stores every change on the tablet.'],
    ["Jobs aren't lost.", 'Jobs are never lost when a node restarts.'],
    ['The start option sets the first line.', OPTIONS],
    ['The job queue is switched off daily.', 'The job queue grows. It is switched off daily.'],
  ])('passes: %s', (written, text) => {
    expect(check(written, text).unsupported).toBeUndefined();
  });

  it.each([
    ['Last quarter we lost 1,300 invoices.', QUEUE, 'do not mention “1,300”'],
    ['The queue lives in Kafka.', QUEUE, 'do not mention “Kafka”'],
    ['Customers were furious about the invoices.', QUEUE, 'do not say “Customers”, “furious”'],
    ['The queue does not live in Redis.', QUEUE, 'has a negation'],
    ['Jobs are lost.', 'Jobs are never lost.', 'drops a negation'],
    [
      'The tablet locks itself.',
      'If it is offline for a month, the tablet locks itself.',
      'drops a condition',
    ],
    ['The start option sets the last line.', OPTIONS, 'says “last” where its source says “first”'],
    ['The strict option sets the first line.', OPTIONS, 'joins two different statements'],
    ['On macOS keys are kept by libsecret.', KEYS, 'joins two different statements'],
    ['The job queue is switched off.', 'The job queue grows. The old cluster is switched off.', 'at “is”'],
    [
      'The strict comparator is a set of rules for the range.',
      'The strict comparator tests a version. A range is a set of rules for the range.',
      'at “is”',
    ],
    ['It is what it is.', QUEUE, 'has no source'],
  ])('is flagged, and still has a source to look at: %s', (written, text, reason) => {
    const { unsupported, sources } = check(written, text);
    expect(unsupported).toContain(reason);
    expect(sources).not.toEqual([]);
  });
});

describe("a model's text", () => {
  it.each([
    ['jobs are lost . support sent them again .', ['jobs are lost.', 'support sent them again.']],
    ['jobs are lost. see e.g. the log of v1.2.', ['jobs are lost.', 'see e.g. the log of v1.2.']],
    ['Here is a summary:\n\n1. **Jobs** are lost.\n2. We move.', ['Jobs are lost.', 'We move.']],
    ['Jobs \x1b\x00are lost.', ['Jobs are lost.']],
    ['', []],
  ])('%j becomes sentences', (written, sentences) => {
    expect(sentencesIn(written)).toEqual(sentences);
  });
});
