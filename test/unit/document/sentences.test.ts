import { describe, expect, it } from 'vitest';
import { MAX_SENTENCE_TOKENS } from '../../../server/document/prose/boundaries';
import { readDocument } from '../../../server/document/read';
import { factsOf, lines, paragraphs, textsOf } from './reading';

const startsOf = (text: string, languageId = 'plaintext'): number[] =>
  readDocument(text, languageId).sentences.map((sentence) => sentence.start);

describe('sentence boundaries', () => {
  it.each([
    [['PUMP FAILED.', 'CALL NOW.']],
    [['It is. . .', 'So it is.']],
    [['The door is locked.']],
    [['Ship it.', 'Tests pass.']],
    [['Zyqtel bought Orvane for $4.2m.', 'Shares rose.']],
    [['Ito et al. [2019] agree.', 'We differ.']],
    [['Use v1.2.3, e.g. in Fig. 3 of setup.py.', 'See https://example.org/a?b=1.', 'Done.']],
    [['Dr. Berg met J. R. Ito at 5 p.m. on Friday.', 'They left the U.S.', 'The U.S. Senate stayed.']],
    [['"Is it done?" she asked.', '"Yes."', '(It was not.)', 'Why?']],
    [['We chose plan B.', 'It failed.']],
    [['Install the package.', 'npm does the rest.', 'It is old.', 'iOS is not.']],
    [['See...[42 42 42 42 42 42 42 42 42 42 42 42]']],
    [['<img src=x onerror=alert(1)> and [x](command:workbench.action.quit) stay text.']],
    [['Мы пришли.', 'Они ушли.']],
  ])('finds %j', (sentences) => {
    expect(textsOf(sentences.join(' '))).toEqual(sentences);
  });

  it.each([
    [['今天下雨。', '他说：“我们不去了！”', '你呢？']],
    [['今日は雨です。', '「行かない。」', '明日は晴れます。']],
  ])('needs no spaces in %j', (sentences) => {
    expect(textsOf(sentences.join(''))).toEqual(sentences);
  });

  it('keeps a paragraph without capitals in one piece, and takes none for a heading', () => {
    const article = ['storm hits town', 'gov. ito said "go!" and 3 left.', 'update: all are safe.'];
    const document = readDocument(paragraphs(...article), 'plaintext');
    expect(document.sentences.map(({ text, speaker }) => [text, speaker])).toEqual(
      article.map((text) => [text, undefined]),
    );
    expect(document.sections).toHaveLength(1);
  });

  it('keeps every copy of a repeated sentence', () => {
    expect(textsOf('So it is. '.repeat(50))).toHaveLength(50);
  });

  it('cuts run-on text into bounded sentences and loses no word', () => {
    const lengths = readDocument('word '.repeat(5000), 'plaintext').sentences.map(
      ({ tokens }) => tokens.length,
    );
    expect(lengths).toEqual(Array(5000 / MAX_SENTENCE_TOKENS).fill(MAX_SENTENCE_TOKENS));
  });

  it('cuts run-on text at a pause where there is one', () => {
    expect(textsOf(`${'go '.repeat(150)}on; ${'go '.repeat(150)}`)[0]).toMatch(/on;$/);
  });
});

describe('sentence ranges', () => {
  it('count UTF-16 units', () => expect(startsOf('🚀 Go. Stop.')).toEqual([0, 7]));
  it('count both characters of CRLF', () => expect(startsOf('One.\r\nTwo.\r\nThree.')).toEqual([0, 6, 12]));
  it('count a byte-order mark', () => expect(startsOf('\uFEFFOne.')).toEqual([1]));

  it('tell a repeated word from its earlier copy', () => {
    const source = 'Run it.\nRun `it` again.';
    const ranges = readDocument(source, 'markdown').sentences.map(({ start, end }) =>
      source.slice(start, end),
    );
    expect(ranges).toEqual(source.split('\n'));
  });
});

describe('sentence text', () => {
  it.each([
    ['Cells divide [1, 3–5].', 'Cells divide.'],
    ['Cells divide [1], [2].', 'Cells divide.'],
    ['Cells divide (Ito et al., 2019; Berg and Li, 2020).', 'Cells divide.'],
    ['The proof is in [4].', 'The proof is in [4].'],
    ['TLS [RFC8446] is defined in [RFC8446].', 'TLS is defined in RFC8446.'],
    ['Read items[1] first (March, 2020).', 'Read items[1] first (March, 2020).'],
    ['Fix the cache (#12) (9f67671)', 'Fix the cache'],
    ['A well-\nknown fault.', 'A well-known fault.'],
    ['It is \x1b[31mred\x1b[0m.', 'It is red.'],
  ])('of %j is %j', (source, text) => {
    expect(textsOf(source)).toEqual([text]);
  });
});

describe('lead-ins', () => {
  it('are the sentences that only point at what follows', () => {
    const long =
      'The cache drops its oldest entries whenever the disk has less than one gigabyte of room left:';
    const source = paragraphs(
      'It is fast. For example:',
      '    run()',
      'Use the following.',
      lines('- One'),
      long,
      '- Two',
    );
    expect(factsOf(source, 'markdown', (sentence) => sentence.isLeadIn)).toEqual({
      'It is fast.': false,
      'For example:': true,
      'Use the following.': true,
      One: false,
      [long]: false,
      Two: false,
    });
  });
});

describe('language', () => {
  it.each([
    ['The pump failed on Monday, and the crew of the night shift replaced it.', true],
    ['Ship it.', true],
    ['Add Zürich. Fix de la Cruz bug with the parser.', true],
    ['Die Pumpe ist am Montag ausgefallen, und die Nachtschicht hat sie ersetzt.', false],
    ['La pompe est tombée en panne et les ouvriers ont dû la remplacer.', false],
    ['La bomba falló el lunes y los obreros la cambiaron.', false],
    ['水泵在星期一坏了。夜班工人更换了它。', false],
    ['Насос сломался в понедельник.', false],
  ])('of %j is English: %s', (text, expected) => {
    expect(readDocument(text, 'plaintext').isEnglish).toBe(expected);
  });
});
