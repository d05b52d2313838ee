import { describe, expect, it } from 'vitest';
import { hasDebris } from '../../evaluation/debris';

describe('the check for markup debris', () => {
  it.each([
    'See [it](https://example.org).',
    'Run `it`.',
    'It is **bold** text.',
    '| a | b |',
    'Fine.\n## Heading',
    'A <br> break&nbsp;here.',
    '{% endif %} It ends.',
    'As shown [1]_ before.',
    'See link:a.html[it].',
    'As in \\cite{ito}.',
    'Berg [Page 3]',
  ])('finds it in %j', (text) => expect(hasDebris(text)).toBe(true));

  it.each([
    'It costs $5 (or 2 * 3).',
    'Use Vec<T>, a[i][j] and __init__.',
    'One.\nSee https://example.org/a_b.',
  ])('passes %j', (text) => expect(hasDebris(text)).toBe(false));
});
