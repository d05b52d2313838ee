import { GFM, parser } from '@lezer/markdown';
import { describe, expect, it } from 'vitest';
import { escapeMarkdown, ordinal } from '../../../server/lsp/hover';

describe('ordinal', () => {
  it('follows English usage', () => {
    expect([1, 2, 3, 4, 11, 12, 13, 21, 112, 1002].map(ordinal).join(' ')).toBe(
      '1st 2nd 3rd 4th 11th 12th 13th 21st 112th 1,002nd',
    );
  });
});

describe('escapeMarkdown', () => {
  it.each([
    '<img src=x onerror=alert(1)>',
    '[x](command:workbench.action.quit)',
    '![x](https://example.org/x.png)',
    String.raw`\[x](y) \\`,
    'https://example.org www.example.org name@example.org <https://example.org>',
    '**a** _b_ `c` ~~d~~ &amp;',
  ])('leaves only text of %s', (text) => {
    const escaped = escapeMarkdown(text);
    const nodes = new Set<string>();
    parser
      .configure(GFM)
      .parse(`Text: ${escaped}`)
      .iterate({ enter: ({ name }) => void nodes.add(name) });

    expect([...nodes]).toEqual(['Document', 'Paragraph', 'Escape']);
    expect(escaped).not.toContain('](');
    expect(escaped.replace(/\\(.)/g, '$1')).toBe(text);
  });
});
