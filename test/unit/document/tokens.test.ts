import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../server/document/read';
import { keysOf } from '../../../server/document/tokens';

describe('tokens', () => {
  it.each([
    ['A well-known read/write lock', 'a well - known read / write lock'],
    ["Don't say it's Ana's; we'll see", "do n't say it 's ana 's ; we 'll see"],
    ['It’s “fine”', 'it \'s " fine "'],
    ['$4.2m, 95,000 or 1.2.3', '$ 4.2m , 95,000 or 1.2.3'],
    ['1,2 and 3', '1 , 2 and 3'],
    ['setup.py, e.g. snake_case in the U.S. on .NET', 'setup.py , e.g. snake_case in the u.s. on .net'],
    ['wait -- no — yes – so… well...', 'wait -- no -- yes -- so ... well ...'],
    ['pages 3–5', 'pages 3 - 5'],
    ["O'Brien?!", "o'brien ? !"],
    ['Cafe\u0301', 'café'],
    ['(see https://example.org/a_(b)?c=1).', '( see https://example.org/a_(b)?c=1 ) .'],
    ['Write to ana@example.org.', 'write to ana@example.org .'],
    ['hy\u00adphen', 'hyphen'],
    ['👩‍🚀 go', '👩‍🚀 go'],
  ])('cuts %j into %j', (text, keys) => {
    expect(keysOf(text)).toEqual(keys.split(' '));
  });

  it('keeps the space before punctuation that is code', () => {
    const [{ text }] = readDocument('Use `,` or `;` between items.', 'markdown').sentences;
    expect(text).toBe('Use , or ; between items.');
  });

  it('gives each token its kind, text, spacing and source range', () => {
    const source = 'Run `npm ci` 3 times &amp; re-*read*.';
    const [{ tokens }] = readDocument(source, 'markdown').sentences;
    expect(
      tokens.map(({ kind, text, spaceBefore, start, end }) => [
        kind,
        text,
        spaceBefore,
        source.slice(start, end),
      ]),
    ).toEqual([
      ['word', 'Run', false, 'Run'],
      ['code', 'npm ci', true, '`npm ci`'],
      ['number', '3', true, '3'],
      ['word', 'times', true, 'times'],
      ['punctuation', '&', true, '&amp;'],
      ['word', 're', true, 're'],
      ['punctuation', '-', false, '-'],
      ['word', 'read', false, 'read'],
      ['punctuation', '.', false, '.'],
    ]);
  });
});
