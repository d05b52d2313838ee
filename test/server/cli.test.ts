import { beforeEach, describe, expect, it } from 'vitest';
import path from 'node:path';
import { MAX_TEXT_BYTES } from '../../server/document/refusal';
import { jsonLines, salience } from './harness/command-line';
import { sandbox, writeInto } from './harness/sandbox';
import { PROPOSAL } from './harness/texts';

let folder: string;
beforeEach(() => void (folder = sandbox()));

const file = (name: string, content: string | Uint8Array): string => writeInto(folder, name, content);
const summarize = (...args: string[]) => jsonLines(salience(['summarize', '--json', ...args]));

describe('--json', () => {
  it('ties the summary and the key sentences to the text', () => {
    const [result] = summarize('--key-sentences', '4', file('a.md', PROPOSAL));
    const lines = PROPOSAL.split('\n');

    expect(result).toMatchObject({
      device: 'cpu',
      title: 'Move the job queue to Postgres',
      status: 'Rejected',
    });
    expect(result.sentences).toHaveLength(11);
    for (const { text, start, end, line } of result.sentences) {
      expect([PROPOSAL.slice(start, end), lines[line - 1]]).toEqual([text, text]);
    }
    expect(result.sentences[6].section.slice(-2)).toEqual(['Design', 'Storage']);
    expect(Math.max(...result.sentences.map(({ score }) => score))).toBe(1);
    expect(result.keySentences).toHaveLength(4);
    expect(result.keySentences).toEqual(result.keySentences.toSorted((a, b) => a - b));
    expect(result.summary).not.toEqual([]);
    for (const { text, sources } of result.summary) {
      expect(text).toMatch(/\w/);
      expect(result.sentences[sources[0]]).toBeDefined();
    }
  });

  it('reads standard input as it reads a file', () => {
    const piped = salience(['summarize', '--json', '--language', 'markdown', '-'], { input: PROPOSAL });
    expect(jsonLines(piped)).toEqual([{ ...summarize(file('a.md', PROPOSAL))[0], file: '-' }]);
  });

  it('gives the same summary for CRLF, a byte-order mark and an upper-case ending', () => {
    const [clean, odd] = summarize(
      file('a.md', PROPOSAL),
      file('B.MD', `\ufeff${PROPOSAL.replaceAll('\n', '\r\n')}`),
    );
    expect(odd.summary).toEqual(clean.summary);
    expect(odd.sentences.map(({ line }) => line)).toEqual(clean.sentences.map(({ line }) => line));
    expect(odd.sentences[0].start).toBe(clean.sentences[0].start + clean.sentences[0].line - 1);
  });

  it('keeps versions and speakers', () => {
    const [changelog, meeting] = summarize(
      file(
        'CHANGELOG.md',
        '# Changelog\n\n## 2.1.0\n\n- Added retries to every upload\n- Fixed a crash on start\n',
      ),
      file('meeting.txt', 'Ana: We ship on Friday.\nBen: The tests still fail.\n'.repeat(4)),
    );
    expect(new Set([...changelog.summary, ...changelog.sentences].map(({ version }) => version))).toEqual(
      new Set(['2.1.0']),
    );
    expect(meeting.sentences.slice(0, 2).map(({ speaker }) => speaker)).toEqual(['Ana', 'Ben']);
    expect(meeting.summary[0].speaker).toMatch(/^(Ana|Ben)$/);
  });

  it('follows --focus', () => {
    const [{ keySentences, sentences }] = summarize(
      '--focus',
      'gigabytes of disk',
      '--key-sentences',
      '1',
      file('a.md', PROPOSAL),
    );
    expect(sentences[keySentences[0]].text).toContain('gigabytes');
  });
});

describe('bad input', () => {
  it('explains each file that cannot be read, and goes on', () => {
    const bad: [string, RegExp][] = [
      [path.join(folder, 'missing.md'), /no such file/],
      [folder, /is a folder/],
      [file('picture.png', Buffer.from('89504e470d0a1a0a0000000d', 'hex')), /binary/],
      [file('zeros.txt', new Uint8Array(64)), /binary/],
      [file('paper.PDF', '%PDF-1.7'), /pdftotext/],
      [file('huge.txt', 'a'.repeat(MAX_TEXT_BYTES + 1)), /10 MB/],
      [file('latin.txt', Buffer.from('The caf\xe9 is open.', 'latin1')), /not valid UTF-8.*--encoding/],
    ];
    const outcome = salience(['summarize', '--json', ...bad.map(([name]) => name), file('a.md', PROPOSAL)]);
    const results = jsonLines(outcome);

    expect(outcome.status).toBe(1);
    expect(results.pop()?.summary).not.toEqual([]);
    expect(results).toEqual(
      bad.map(([name, message]) => ({ file: name, error: expect.stringMatching(message) })),
    );
    expect(outcome.stderr).toBe(
      results.map((result) => `salience: ${result.file}: ${result.error}\n`).join(''),
    );
  });

  it('takes a file without prose for no error', () => {
    const outcome = salience([
      'summarize',
      '--json',
      file('empty.md', ''),
      file('code.md', '```\nx = 1\n```\n'),
    ]);
    const empty = {
      summary: [],
      keySentences: [],
      sentences: [],
      notices: [expect.stringMatching(/no prose/i)],
    };
    expect(outcome.status).toBe(0);
    expect(jsonLines(outcome)).toMatchObject([empty, empty]);
  });

  it.each([
    ['windows-1252', Buffer.from('The caf\xe9 charges \x805.', 'latin1')],
    ['utf-16le', Buffer.from('\ufeffThe café charges €5.', 'utf16le')],
  ])('reads --encoding %s', (encoding, bytes) => {
    const [{ sentences }] = summarize('--encoding', encoding, file('a.txt', bytes));
    expect(sentences).toMatchObject([{ text: 'The café charges €5.', start: 0 }]);
  });

  it.each(['--encoding', '--key-sentences', '--length', '--device'])(
    'refuses a wrong value of %s',
    (flag) => {
      const outcome = salience(['summarize', flag, 'wrong', '-']);
      expect(outcome).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(flag) });
    },
  );
});

describe('plain output', () => {
  it('shows the title and status, then the summary and the key sentences', () => {
    const { stdout, stderr } = salience(['summarize', file('a.md', PROPOSAL)]);
    expect(stdout).toMatch(/a\.md: Move the job queue to Postgres\nStatus: Rejected\n\nSummary\n {2}• \w/);
    expect(stdout).toMatch(/\n\nKey sentences\n( +\d+ [█░]{8} .+\n){3}$/);
    expect(stderr).toBe('');
  });

  it("lets none of a document's escape codes through", () => {
    const input = 'The alarm \x1b]0;owned\x1b\\ rang \x9b31m twice in the \x1b[2J night.';
    for (const flags of [[], ['--json']]) {
      const { stdout } = salience(['summarize', ...flags, '-'], { input });
      expect(stdout).toContain('alarm');
      expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    }
  });
});
