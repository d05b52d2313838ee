import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../server/document/read';

const PARAGRAPH = `The café's pump isn't "broken", said Dr. Berg of the well-known team. It runs at 4.2 bar, e.g. on Mondays.`;
const ITEM = 'Replace the valve before the winter comes';

/** Each format's document, given its wrapped paragraph and list item. */
const DOCUMENTS: Readonly<Record<string, (paragraph: string[], item: string[]) => string>> = {
  plaintext: (text, item) => `Pump Notes\n==========\n\n${text.join('\n')}\n\n- ${item.join('\n  ')}\n`,
  markdown: (text, item) =>
    `---\nstatus: Draft\n---\n# Pump Notes\n\n> ${text.join('\n> ')}\n\n- ${item.join('\n  ')}\n`,
  restructuredtext: (text, item) =>
    `Pump Notes\n==========\n\n${text.join('\n')}\n\n* ${item.join('\n  ')}\n`,
  asciidoc: (text, item) => `= Pump Notes\n\n${text.join('\n')}\n\n* ${item.join('\n')}\n`,
  latex: (text, item) => `\\section{Pump Notes}\n${text.join('\n')}\n\n${item.join('\n')}\n`,
  html: (text, item) => `<h1>Pump Notes</h1>\n<p>${text.join('\n')}</p>\n<li>${item.join('\n')}</li>\n`,
  java: (text, item) => `/**\n * ${text.join('\n * ')}\n */\n// ${item.join('\n// ')}\n`,
};

const DISGUISES: Readonly<Record<string, (text: string) => string>> = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\uFEFF${text}`,
  'non-breaking spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'curly quotes': (text) => text.replaceAll("'", '’').replace(/"(\w+)"/g, '“$1”'),
  'decomposed accents': (text) => text.normalize('NFD'),
  tabs: (text) => text.replace(/(?<=[a-z.]) (?=\w)/g, '\t'),
  'trailing spaces': (text) => text.replaceAll('\n', '  \t\n'),
};

function wrapped(text: string, width: number): string[] {
  return (text.match(new RegExp(`\\S.{0,${width}}(?= |$)`, 'g')) ?? []).map(String);
}

function meaningOf(source: string, languageId: string) {
  const { title, status, sections, sentences } = readDocument(source, languageId);
  const described = sentences.map(({ tokens, section, block }) => ({
    keys: tokens.map(({ key }) => key),
    path: sections[section].path,
    block,
  }));
  return { title, status, sentences: described };
}

describe.each(Object.entries(DOCUMENTS))('%s', (languageId, documentOf) => {
  const clean = documentOf(wrapped(PARAGRAPH, 60), [ITEM]);
  const expected = meaningOf(clean, languageId);

  it('has three sentences when clean', () => expect(expected.sentences).toHaveLength(3));

  it.each(Object.entries(DISGUISES))('reads the same with %s', (_, disguise) => {
    expect(meaningOf(disguise(clean), languageId)).toEqual(expected);
  });

  it.each([12, 25, 40, 200])('reads the same when wrapped at %i columns', (width) => {
    expect(meaningOf(documentOf(wrapped(PARAGRAPH, width), wrapped(ITEM, width)), languageId)).toEqual(
      expected,
    );
  });
});
