import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDocument } from '../../../server/document/read';
import { keysOf } from '../../../server/document/tokens';
import { isSupported } from '../../../server/summary/writing/check';
import { trimsOf } from '../../../server/summary/grammar/trims';
import { sentenceOf } from './summarizing';

/** `[…]` marks the words that are left out. */
function allows(marked: string) {
  const source = sentenceOf(marked.replace(/[[\]]/g, ''));
  return isSupported(keysOf(marked.replace(/\[.*?\]/g, '').replace(/\.$/, '')), source);
}

describe('a sentence may lose', () => {
  test.each([
    ['nothing', 'The queue keeps every job in one table.'],
    ['a connective', '[However, ]the queue keeps every job in one table.'],
    ['a dateline', '[Oslo (Wire) -- ]The harbour reopened to ferries on Monday.'],
    ['a reason before it', '[Because disks are slow, ]the server keeps recent pages in memory.'],
    ['a bracket', 'The queue[ (see the next chapter)] keeps every job in one table.'],
    ['an aside in dashes', 'The queue[ -- our oldest service --] keeps every job in one table.'],
    ['a relative clause', 'Ito[, who led the work,] agreed to move the queue in May.'],
    ['a participle aside', 'The envelope[, described in the annex,] binds a file to a time.'],
    ['an age', 'The police arrested Ito[, 54,] in the harbour of Osaka.'],
    ['a last clause', 'The server keeps recent pages in memory[, which makes a second visit quick].'],
    ['a second verb', 'This document defines a format for invoices[ and describes its use in shops].'],
    ['a second clause', 'The server has a cache for recent pages[; the client has a smaller one].'],
    ['examples', 'The reader supports many common markup languages[, such as Markdown and HTML].'],
    ['an aim', 'This release adds a cache of recent pages[ to reduce the load on disks].'],
    ["a story's detail", 'The harbour was closed on Monday morning[ after a storm sank two boats].'],
    ['two parts', '[In addition, ]the queue[ (see the next chapter)] keeps every job in one table.'],
  ])('%s', (_, marked) => expect(allows(marked)).toBe(true));
});

describe('a sentence keeps', () => {
  test.each([
    ['two cases apart', 'On macOS keys are kept by [the Keychain, on Linux they are kept by ]libsecret.'],
    ['a negation', 'The server does [not ]keep recent pages in memory.'],
    ['a negated clause', 'The server keeps recent pages in memory[, which is not safe on shared hosts].'],
    ['a condition', 'The server deletes the oldest pages at night[, unless the disk has room].'],
    ['an opening condition', '[If the disk is full, ]the server deletes the oldest pages at night.'],
    ['a condition of time', 'The server must delete the oldest pages[ after the backup ends].'],
    [
      'what follows from its conditions',
      'If the disk is full, the queue has old jobs in it[, and the night is over, then all stop].',
    ],
    [
      'the conclusion of a condition after a connective',
      'However, if the disk is full and the queue has old jobs in it[, the server stops at once].',
    ],
    [
      'the examples of a gerund',
      'The old client library does no useful checking[ such as bounds and types].',
    ],
    ['the rest of a name', 'The totals are set when you run the job Adjust Stock[ - All Items by Date].'],
    ['how a thing is done', 'The team will design the new admin tools[ so that old habits still work].'],
    ['when a thing happened', 'The vote was held in May, and the last release shipped[ after that date].'],
    [
      'what it points at',
      '[Because the log is cut at times, ]the client will need to be able to handle this.',
    ],
    ['what a figure measures', 'The whole client library is just 50 KB[ (minified and gzipped)].'],
    ['a list after a colon', 'The tool reads a project to see: how each file is used[, which are lost].'],
    [
      'where a change leads',
      'The library in the core is upgraded from version nine[, which is old, to the latest].',
    ],
    ['the date that it holds for', 'This page lists every mirror of the archive[, as of late 2012].'],
    ['where it holds', 'The server sends every page in a compressed form[, where the client supports it].'],
    ['what it requires', 'The server reads the optional[ (and deprecated)] settings file at every start.'],
    ['the noun of its adjectives', 'We have designed and tested a reliable[, logging-based store for jobs].'],
    [
      'an object that a phrase holds back',
      'We studied the queue and found, through tracing, load tests[, as well as reviews that it leaks].',
    ],
    ['a reservation', 'The new cache makes every page load faster[, but it doubles the memory].'],
    ['a scope in brackets', 'The server keeps[ (for now)] every recent page in memory.'],
    ['a short name', 'The Job Queue Service[ (JQS)] keeps every job in one table.'],
    ['whose claim it is', 'The captain was asleep in his cabin all night[, the owner said].'],
    ['the aim of an instruction', '[To delete every job, ]you run the purge command twice.'],
    ['what a negation denies', 'We did not choose the old database engine[ because it was cheap].'],
    ['the rest of a list', 'The report has a unique hardware identifier[, timing data, and a checksum].'],
    ['the examples of a bare noun', 'Authors of new plugins should avoid names[ such as test and demo].'],
    ['what a verb allows', 'The new flag allows every cluster administrator[ to reduce the load].'],
    ['its verb', 'The ferry bought by the council last year[, which was late, sank on Monday].'],
    ['its closing bracket', 'The queue keeps every job (even the failed ones[ from last year)].'],
    ['its ending', 'The queue keeps every job in[ one table].'],
  ])('%s', (_, marked) => expect(allows(marked)).toBe(false));
});

test.each([
  'the strict option sets the first line',
  'the strict strict option rejects octals',
  'the option strict rejects octals',
])('"%s" is not supported by "The strict option rejects octals."', (line) => {
  expect(isSupported(keysOf(line), sentenceOf('The strict option rejects octals.'))).toBe(false);
});

test('any trim keeps its words in order, and every negation and condition', () => {
  const pieces =
    `the server|Ito|keeps|was closed|recent pages|in memory|,|,|;|:|--|(|)|"|and|which|because|after
    |such as|not|never|unless|if|However,|using|to reduce|54|he`.split(/\s*\|/);
  const texts = fc.array(fc.constantFrom(...pieces), { minLength: 5, maxLength: 25, size: 'max' });
  let shortened = 0;
  fc.assert(
    fc.property(texts, (words) => {
      for (const sentence of readDocument(`The server keeps ${words.join(' ')}.`, 'plaintext').sentences) {
        const limits = (trim: readonly number[]) =>
          trim.filter((index) => /^(?:not|never|unless|if)$/.test(sentence.tokens[index].key));
        const [whole, ...trims] = trimsOf(sentence);
        shortened += trims.length;
        for (const trim of trims) {
          expect(trim).toEqual(whole.filter((index) => trim.includes(index)));
          expect(limits(trim)).toEqual(limits(whole));
        }
      }
    }),
    { seed: 4, numRuns: 2000 },
  );
  expect(shortened).toBeGreaterThan(20);
});
