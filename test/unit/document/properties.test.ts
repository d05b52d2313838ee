import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Document } from '../../../server/document/document';
import { MAX_SENTENCE_TOKENS } from '../../../server/document/prose/boundaries';
import { readDocument } from '../../../server/document/read';

const LANGUAGES = [
  'plaintext',
  'markdown',
  'restructuredtext',
  'asciidoc',
  'latex',
  'html',
  'typescript',
  'python',
];

const MARKUP = [
  ...'* ** _ ` `` ``` $ $$ [ ] ( ) ]( ![ { } {% %} {{ }} < > | # == --- ---- :: ::: \\ % ~ + " """ /* */ //'.split(
    ' ',
  ),
  ...'<p> </p> <code> </code> <pre> <h1> </h1> <li> <br> <!-- --> <ref> &amp; &#x1F680; &#1; :ref: [1] [abstract]'.split(
    ' ',
  ),
  ...'\\emph{ \\section{ \\title{ \\cite{ \\item \\begin{abstract} \\end{abstract} \\begin{document} \\verb \\"o \\( \\)'.split(
    ' ',
  ),
  ...[
    '- ',
    '> ',
    '# ',
    '1. ',
    '.. note:: ',
    'Ana: ',
    'Status: ',
    'Non-goals:',
    '[Page 1]',
    'Request for Comments: 1',
  ],
];
const PROSE = [
  'The',
  'pump',
  "isn't",
  'uh',
  '4.2',
  'e.g.',
  '.',
  '. ',
  ', ',
  'é',
  'e\u0301',
  '🚀',
  '水泵。',
  'https://a.org',
];
const SPACE = [' ', '    ', '\t', '\n', '\n\n', '\r\n', '\u00a0', '\u200b'];

const soup = fc
  .array(fc.oneof(fc.constantFrom(...MARKUP), fc.constantFrom(...PROSE), fc.constantFrom(...SPACE)), {
    maxLength: 80,
    size: 'max',
  })
  .map((pieces) => pieces.join(''));
const anyText = fc
  .string({ unit: 'binary', maxLength: 200 })
  .map((text) => text.replace(/[\p{Cc}\ufffd]/gu, '\n'));

/** The ways in which a document breaks the promises of its types. */
function faultsOf(source: string, { sentences, sections, proseShare }: Document): string[] {
  const faults: string[] = [];
  const check = (holds: boolean, fault: string): void => void (holds || faults.push(fault));
  let end = 0;
  for (const { tokens, ...sentence } of sentences) {
    const section = sections[sentence.section];
    check(section.start <= sentence.start && sentence.end <= section.end, 'sentence outside its section');
    check(sentence.start === tokens[0].start && sentence.end === tokens.at(-1)?.end, 'sentence range');
    check(tokens.length <= MAX_SENTENCE_TOKENS, 'sentence too long');
    check(
      sentence.text === tokens.map(({ text, spaceBefore }) => (spaceBefore ? ' ' : '') + text).join(''),
      'text',
    );
    check(!/\p{Cc}|^\s|\s$/u.test(sentence.text), 'control character or outer space');
    for (const token of tokens) {
      check(end <= token.start && token.start < token.end && token.end <= source.length, 'token range');
      check(
        comesFrom(token.text, source.slice(token.start, token.end)),
        `token ${token.text} is not in its range`,
      );
      end = token.end;
    }
  }
  check(
    sections.every(
      ({ start, end }, index) =>
        start >= (sections[index - 1]?.start ?? 0) && start <= end && end <= source.length,
    ),
    'section range',
  );
  check(proseShare >= 0 && proseShare <= 1, 'share of prose');
  return faults;
}

/** Markup may lie between a token's letters; entities and commands stand for letters that are not there. */
function comesFrom(text: string, source: string): boolean {
  if (/[&\\]/.test(source)) return true;
  let at = 0;
  return (text.match(/[\p{L}\p{N}]/gu) ?? []).every((letter) => (at = source.indexOf(letter, at) + 1) > 0);
}

describe.each(LANGUAGES)('the reader for %s', (languageId) => {
  it('gives ordered, disjoint ranges that map back to the source, whatever the text', () => {
    const property = fc.property(fc.oneof({ arbitrary: soup, weight: 5 }, anyText), (source) => {
      expect(faultsOf(source, readDocument(source, languageId))).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it('survives deep nesting and constructs that never close', () => {
    for (const opener of [
      '> ',
      '- ',
      '[',
      '*a ',
      '`',
      '{',
      '<div>',
      '<a ',
      '\\emph{',
      '\\begin{table}',
      '/*',
      'a',
    ]) {
      const source = `Go ${opener.repeat(10_000)}\n${opener.repeat(10_000)}`;
      expect(faultsOf(source, readDocument(source, languageId)), opener).toEqual([]);
    }
  });
});

describe('a million of one character', () => {
  it.each([...'a.!*[ \n'])('%j holds no sentence', (character) => {
    expect(readDocument(character.repeat(1_000_000), 'plaintext').sentences).toEqual([]);
  });
});
