import { expect, it } from 'vitest';
import { summaryMarkdown } from '../../../extension/commands/summary-markdown';

it('writes a summary as Markdown in which text stays text and any path is a link', () => {
  const lines = [
    { text: 'Call [x](y) on <b> with *max_size*.', heading: 'Design', line: 7 },
    { text: 'We ship.', heading: '', speaker: 'Ana', line: 9 },
  ];

  expect(
    summaryMarkdown({ title: 'Plan', status: 'Draft', path: 'a b/c (1).md', lines }).split('\n'),
  ).toEqual([
    '**Plan** (Draft)',
    '',
    String.raw`- Call \[x\](y) on \<b> with \*max_size\*. (Design, [a b/c (1).md:7](a%20b/c%20%281%29.md#L7))`,
    '- Ana: We ship. ([a b/c (1).md:9](a%20b/c%20%281%29.md#L9))',
    '',
  ]);
});

it('keeps the flag of an unsupported line', () => {
  const lines = [{ text: 'We ship.', heading: '', line: 9, unsupported: 'It drops a *negation*.' }];

  expect(summaryMarkdown({ title: 'Plan', path: 'a.md', lines }).split('\n')).toContain(
    String.raw`- We ship. ([a.md:9](a.md#L9)) **Unsupported:** It drops a \*negation\*.`,
  );
});
