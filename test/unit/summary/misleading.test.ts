/** True quotes and near misses that would mislead a reader. */
import { expect, test } from 'vitest';
import { highlightLevels } from '../../../server/summary/ranking/highlights';
import { PROPOSAL } from '../../server/harness/texts';
import { keyTexts, rank, summaryOf, write } from './summarizing';

/** Everything that the panel or the highlights would offer. */
async function offered(text: string) {
  const ranking = await rank(text);
  const levels = highlightLevels(ranking, 1);
  return [
    ...(await write(ranking, 'long')).map((line) => line.text),
    ...keyTexts(ranking, 50),
    ...ranking.document.sentences.filter((_, index) => levels[index] > 0).map((sentence) => sentence.text),
  ].join('\n');
}

test.each(['## Non-Goals', '## Rejected Ideas\n\n### A smaller API', '## Alternatives considered'])(
  'what stands under %j is never offered',
  async (headings) => {
    const sentence = 'This proposal removes the host field from the job queue API.';
    expect(await offered(`${PROPOSAL}\n## Plan\n\n${sentence}`)).toContain('host field');
    expect(await offered(`${PROPOSAL}\n${headings}\n\n${sentence}`)).not.toContain('host field');
  },
);

test.each(['Abstract', 'Summary', 'TL;DR'])("a document's own %s ranks at the top", async (heading) => {
  const own = ['Invoices keep getting lost.', 'A table with row locks would stop that for little money.'];
  const ranking = await rank(
    PROPOSAL.replace('## Problem', `## ${heading}\n\n${own.join(' ')}\n\n## Problem`),
  );
  expect(keyTexts(ranking, 2)).toEqual(own);
});

const README_BODY = `
## Install

Run the installer and restart your shell. Version 3 needs Node 20 or later.

## Usage

This document describes how the command reads every log file in a folder and writes one report for each day.
The report lists the slowest requests, the commonest errors and the busiest hours.
You can pass a pattern to limit which log files are read.`;

test.each([
  'Tidelog is a small reporter for web server logs.',
  'A small reporter for web server logs.',
  'Turn web server logs into daily reports',
])('the summary of a README opens with "%s"', async (definition) => {
  const summary = await summaryOf(`# Tidelog\n\n[![build](b.svg)](ci)\n\n${definition}\n${README_BODY}`);
  expect(summary[0]).toBe(definition);
});

test('a README whose title is a logo opens with its tagline too', async () => {
  const tagline = 'Small, quick and without any settings.';
  expect((await summaryOf(`![logo](logo.png)\n\n${tagline}\n${README_BODY}`))[0]).toBe(tagline);
});

test('a README without a title opens with its description', async () => {
  const tagline = 'Small, quick and without any settings.';
  expect((await summaryOf(`## Description\n\n${tagline}\n${README_BODY}`))[0]).toBe(tagline);
});

test('a README that is mostly its history still opens with its tagline', async () => {
  const history = [...Array(12).keys()]
    .map((n) => `### 1.${n}.0\n\n- Mend fault ${n} in the reader`)
    .join('\n\n');
  const tagline = 'A small reporter for web server logs.';
  const summary = await summaryOf(`# Tidelog\n\n${tagline}\n${README_BODY}\n\n## Changelog\n\n${history}`);
  expect(summary[0]).toBe(tagline);
});

test("a deprecation notice becomes a README's status, not its definition", async () => {
  const notice = '> This package is deprecated, and gets no more fixes.';
  const ranking = await rank(`# Tidelog\n\n${notice}\n\nTidelog is a reporter for logs.\n${README_BODY}`);
  expect(ranking.document).toMatchObject({ title: 'Tidelog', status: 'Deprecated' });
  expect((await write(ranking, 'line'))[0].text).toBe('Tidelog is a reporter for logs.');
});

test("a changelog's newest and breaking entries come first, each with its version", async () => {
  const ranking = await rank(`# Changelog

## 1.9.0
- Add a report of the slowest requests for each day
- Read compressed log files without unpacking them

## 2.0.0
### Added
- Show the busiest hours in a small chart
### Breaking changes
- Drop support for the old settings file

## 1.2.0
- Fix a crash on log files without a last newline`);
  const { sentences, sections } = ranking.document;
  const lines = await write(ranking);
  const versions = lines.map(({ sources }) => sections[sentences[sources[0]].section].version);

  expect(lines[0].text).toBe('Drop support for the old settings file');
  expect(versions).toEqual([...versions].sort().reverse());
  expect(versions).not.toContain(undefined);
});

test('a sentence that leans on the one before comes with it or not at all', async () => {
  const [before, leaning] = [
    'There is a fast mode too.',
    'In this mode, the job queue loses jobs in Postgres.',
  ];
  const ranking = await rank(`${PROPOSAL}\n## Modes\n\n${before} ${leaning}`);
  const favoured = {
    ...ranking,
    scores: ranking.scores.map((score, i, all) => (i === all.length - 1 ? 1 : score / 9)),
  };

  const summary = (await write(favoured)).map((line) => line.text);
  for (const texts of [summary, keyTexts(favoured, 3)]) {
    expect(texts.includes(leaning) && !texts.includes(before)).toBe(false);
  }
  expect(keyTexts(favoured, 50)).toContain(leaning);
});

test('a line is given with the heading that it depends on', async () => {
  const ranking = await rank('# Keys\n\n### getPassword\n\nYields the password, or null.');
  const { sentences, sections } = ranking.document;
  const [line] = await write(ranking);
  expect(sections[sentences[line.sources[0]].section].path.at(-1)).toBe('getPassword');
});

test('two sentences are never spliced, nor one cut into a falsehood', async () => {
  const sentences = [
    'On macOS keys are kept by the Keychain, on Linux they are kept by libsecret.',
    'The strict option rejects octals.',
    'The start option sets the first line.',
  ];
  const summary = await summaryOf(sentences.join(' '));
  expect(summary.length).toBeGreaterThan(0);
  expect(sentences).toEqual(expect.arrayContaining(summary));
});

test("a transcript's line keeps its speaker and drops its fillers", async () => {
  const turns = ['Ana: So uh , um we we ship on Friday .', 'Ben: Um , okay .', 'Ana: Yeah .', 'Ben: Right .'];
  const ranking = await rank(turns.join('\n'), 'plaintext');
  const [line] = await write(ranking, 'line');
  expect(line.text).toMatch(/^(?:So,? )?we ship on Friday\.$/i);
  expect(ranking.document.sentences[line.sources[0]].speaker).toBe('Ana');
});

test('a page of tables and code says how little of it is prose', async () => {
  const table = `| Flag | Default |\n|---|---|\n${'| --retries | three times at most |\n'.repeat(30)}`;
  const { notices } = await rank(`The flags are listed here.\n\n${table}`);
  expect(notices).toEqual([expect.stringMatching(/^Only \d% of this text is prose/)]);
});

test('a banner, an appeal and a pointer do not speak for a README', async () => {
  const text = `I am looking for a new job this spring.

# Tidelog

A small reporter for web server logs. Please consider starring this reporter for web server logs.
For more on the reports of log files, see the manual.\n${README_BODY}`;
  const ranking = await rank(text);
  expect((await write(ranking, 'line'))[0].text).toBe('A small reporter for web server logs.');
  expect(keyTexts(ranking, 3).join(' ')).not.toMatch(/starring|see the manual|installer/);
});
