import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../server/document/read';
import { factsOf, lines, paragraphs, textsOf } from './reading';

const rolesOf = (text: string, languageId = 'markdown') =>
  factsOf(text, languageId, (sentence, { sections }) => sections[sentence.section].role);

describe('sections', () => {
  it('span their subsections', () => {
    const source = paragraphs('# A', '## B', 'Text.', '# C');
    const spans = readDocument(source, 'markdown').sections.map(({ path, start, end }) => [path, start, end]);
    const atC = source.indexOf('# C');
    expect(spans).toEqual([
      [[], 0, source.length],
      [['A'], 0, atC],
      [['A', 'B'], 5, atC],
      [['C'], atC, source.length],
    ]);
  });

  it.each([
    ['Abstract', 'summary'],
    ['TL;DR', 'summary'],
    ['1. Executive Summary', 'summary'],
    ['Non-Goals', 'rejected'],
    ['Rejected Ideas', 'rejected'],
    ['Alternatives considered', 'rejected'],
    ['4.2 Out of scope', 'rejected'],
    ['Normative References', 'boilerplate'],
    ['📄 License', 'boilerplate'],
    ['Acknowledgements', 'boilerplate'],
    ['⚠ BREAKING CHANGES', 'urgent'],
    ['Reference', 'body'],
    ['Weak references', 'body'],
    ['Rejected requests', 'body'],
    ['Summary statistics', 'body'],
    ['Security', 'body'],
  ])('under %j and below it have the role %s', (heading, role) => {
    const source = paragraphs(`## ${heading}`, 'One.', '### Detail', 'Two.', '## Design', 'Three.');
    expect(rolesOf(source)).toEqual({ 'One.': role, 'Two.': role, 'Three.': 'body' });
  });

  it('do not stand below a table of contents', () => {
    expect(rolesOf(paragraphs('## Contents', '- Use', '### Use', 'Run it.'))).toEqual({ 'Run it.': 'body' });
  });

  it.each(['markdown', 'plaintext', 'restructuredtext', 'asciidoc'])(
    'are also made by labels in %s',
    (languageId) => {
      const source = paragraphs('TL;DR: Use files.', 'Non-goals:', '* Speed.\n* Scale.', 'Files are simple.');
      expect(rolesOf(source, languageId)).toEqual({
        'TL;DR: Use files.': 'summary',
        'Speed.': 'rejected',
        'Scale.': 'rejected',
        'Files are simple.': 'body',
      });
    },
  );
});

describe('a changelog', () => {
  it('gives each bullet its version and marks what is urgent', () => {
    const source = lines(
      '# Changelog',
      '## [Unreleased]',
      '- Add tags',
      '## [2.0.0](https://example.org) - 2024-05-01',
      '### Security',
      '- Escape names',
      '### Fixed',
      '- Keep order ([abc1234](https://example.org))',
      '- **BREAKING:** drop XML',
      '## v1.9',
      '- First release',
      '',
      '[Unreleased]: https://example.org/compare',
    );
    expect(
      factsOf(source, 'markdown', ({ section }, { sections }) => [
        sections[section].version,
        sections[section].role,
      ]),
    ).toEqual({
      'Add tags': ['Unreleased', 'body'],
      'Escape names': ['2.0.0', 'urgent'],
      'Keep order': ['2.0.0', 'body'],
      'BREAKING: drop XML': ['2.0.0', 'urgent'],
      'First release': ['1.9', 'body'],
    });
  });

  it.each(['2.1 Storage', '2.1.3. Changes since 2019', '3.2 The 2020 survey'])(
    'is not made by the heading %j',
    (heading) => {
      expect(readDocument(`## ${heading}`, 'markdown').sections[1].version).toBeUndefined();
    },
  );
});

describe('title and status', () => {
  it.each([
    ['markdown', '---\ntitle: "Slow Start"\nstatus: rejected\n---\n\nText.', 'Rejected'],
    ['markdown', '# Slow Start\n\n* Authors: Ana\n* Status: **Withdrawn**\n\nText.', 'Withdrawn'],
    ['markdown', '# Slow Start\n\n| | |\n|-|-|\n| Author | Ana |\n| Status | Draft |\n\nText.', 'Draft'],
    ['markdown', '# Slow Start\n\n## Status\n\nSuperseded\n\n## Context\n\nText.', 'Superseded'],
    ['markdown', '# Slow Start\n\n> **This package is deprecated.**\n\nText.', 'Deprecated'],
    ['markdown', '# Slow Start\n\nIt finds deprecated calls.\n\nText.', undefined],
    ['restructuredtext', 'PEP: 1\nTitle: Slow Start\nStatus: Rejected\n\nText.', 'Rejected'],
    ['restructuredtext', '==========\nSlow Start\n==========\n\n:Status: Final\n\nText.', 'Final'],
    ['asciidoc', '= Slow Start\nAna Berg\n:status: Draft\n\nText.', 'Draft'],
    ['plaintext', '<pre>\n  Title: Slow Start\n  Status: Closed\n</pre>\n\n==Idea==\n\nText.', 'Closed'],
    ['latex', '\\title{Slow \\emph{Start}}\n\\begin{document}\nText.', undefined],
    ['html', '<title>Slow Start</title><p>Text.', undefined],
  ])('are found in %s: %j', (languageId, source, status) => {
    const document = readDocument(source, languageId);
    expect([document.title, document.status]).toEqual(['Slow Start', status]);
    expect(document.sentences.at(-1)?.text).toBe('Text.');
    expect(document.sentences.filter(({ text }) => /Ana|Status|Title/.test(text))).toEqual([]);
  });

  it.each([
    ['markdown', '# Motivation\n\nText.\n\n# Design\n\nText.'],
    ['plaintext', 'LONDON, England (News) -- A storm hit\n\nIt was over by noon.'],
    ['plaintext', 'March 3, 2015\n\nA storm hit.'],
  ])('are not guessed from %s %j', (languageId, source) => {
    expect(readDocument(source, languageId).title).toBeUndefined();
  });
});

describe('a transcript', () => {
  const speakersOf = (text: string, languageId = 'plaintext') =>
    factsOf(text, languageId, ({ speaker }) => speaker);

  it('keeps the speaker and drops the fillers', () => {
    expect(speakersOf('Ana: So uh , um we we ship on Friday .')).toEqual({ 'So we ship on Friday.': 'Ana' });
  });

  it('has turns on adjacent lines, with times, and over several paragraphs', () => {
    const source = lines(
      '[00:01] Dr. Berg: It is, it is late {laugh}.',
      "[00:09] Ana: Let 's stop.",
      '',
      'Really.',
      '',
      'Ana: Bye.',
    );
    expect(speakersOf(source)).toEqual({
      'It is late.': 'Dr. Berg',
      "Let's stop.": 'Ana',
      'Really.': 'Ana',
      'Bye.': 'Ana',
    });
  });

  it('may have its names in bold', () => {
    expect(speakersOf('**Ana:** Ready?\n\n**Ben**: Yes.', 'markdown')).toEqual({
      'Ready?': 'Ana',
      'Yes.': 'Ben',
    });
  });

  it('is not made by a dateline', () => {
    expect(speakersOf('Oslo: A storm hit.\n\nIt is over.')).toEqual({
      'Oslo: A storm hit.': undefined,
      'It is over.': undefined,
    });
  });
});

describe('what is no prose', () => {
  it.each(['', ' \n', '# One\n\n## Two', '```\nprint("Hi. Bye.")\n```'])(
    'leaves %j without sentences',
    (source) => {
      expect(readDocument(source, 'markdown')).toMatchObject({ sentences: [], isEnglish: true });
    },
  );

  it('takes in licence headers and reference entries', () => {
    const source = paragraphs(
      'Copyright (c) 2024 Ana Berg.',
      'It works.',
      '[1] Ito, K., "Pumps", 2019.',
      '## References',
      '1. Pumps. 2019.',
    );
    expect(textsOf(source, 'markdown')).toEqual(['It works.']);
  });

  it('shows in the share of prose', () => {
    expect(readDocument('All prose.', 'markdown').proseShare).toBe(1);
    expect(readDocument(`Few words.\n\n${'    run(x)\n'.repeat(50)}`, 'markdown').proseShare).toBeCloseTo(
      9 / 309,
    );
  });
});
