import { WriteStream } from 'node:tty';
import { afterEach, describe, expect, it, vi } from 'vitest';
import type { FileSummary } from '../../../server/cli/file-summary';
import { formatSummary } from '../../../server/cli/format-summary';
import { jsonLine, styleOf } from '../../../server/cli/terminal';

const SUMMARY: FileSummary = {
  file: 'a.md',
  device: 'cpu',
  writer: 'bundled',
  title: 'Releases',
  status: 'Deprecated',
  summary: [
    { text: 'Uploads retry.', sources: [0, 1], quoted: false, version: '2.1' },
    { text: 'We ship it on Friday if the tests pass.', sources: [1], quoted: true, speaker: 'Ana' },
  ],
  keySentences: [0, 1],
  sentences: [
    { text: 'Uploads now retry.', start: 0, end: 1, line: 9, score: 1, section: [], version: '2.1' },
    {
      text: 'We ship it on Friday if the tests pass.',
      start: 2,
      end: 3,
      line: 12,
      score: 0.5,
      section: [],
      speaker: 'Ana',
    },
  ],
  notices: ['Little of it is prose.'],
};

const PIPE = styleOf({ isTTY: false } as WriteStream);
const terminal = (columns: number) =>
  styleOf({ isTTY: true, columns, hasColors: WriteStream.prototype.hasColors } as WriteStream);

afterEach(() => void vi.unstubAllEnvs());

describe('a summary for a person', () => {
  it('shows where each line came from, and wraps to the terminal', () => {
    vi.stubEnv('FORCE_COLOR', undefined);
    vi.stubEnv('NO_COLOR', '1');
    expect(formatSummary(SUMMARY, terminal(44)).split('\n')).toEqual([
      'a.md: Releases',
      'Status: Deprecated',
      '',
      'Summary',
      '  • [2.1] Uploads retry. (lines 9, 12)',
      '  • Ana: We ship it on Friday if the tests',
      '    pass. (quoted from line 12)',
      '',
      'Key sentences',
      '   9 ████████ [2.1] Uploads now retry.',
      '  12 ████░░░░ Ana: We ship it on Friday if',
      '              the tests pass.',
      '',
      'Note: Little of it is prose.',
    ]);
  });

  it('flags an unsupported line, on that line', () => {
    const summary = [{ text: 'Uploads fail.', sources: [0], quoted: false, unsupported: 'No \x1b.' }];
    expect(formatSummary({ ...SUMMARY, summary }, PIPE).split('\n')).toContain(
      '  ! Uploads fail. (line 9) Unsupported: No \\u001b.',
    );
  });

  it('is coloured on a terminal only', () => {
    vi.stubEnv('NO_COLOR', undefined);
    vi.stubEnv('FORCE_COLOR', '1');
    expect(formatSummary(SUMMARY, terminal(80))).toContain('\x1b[1mSummary');
    expect(formatSummary(SUMMARY, PIPE)).not.toContain('\x1b');
  });

  it('spells out control codes wherever a document can put them', () => {
    const text = '\x1b[2J\x9b\u202e';
    const hostile: FileSummary = {
      ...SUMMARY,
      ...{ file: text, title: text, status: text, notices: [text] },
      summary: [{ text, sources: [0], quoted: false, version: text, speaker: text }],
      sentences: SUMMARY.sentences.map((sentence) => ({ ...sentence, text })),
    };
    expect(formatSummary(hostile, PIPE).split('\\u001b[2J\\u009b\\u202e')).toHaveLength(10);
    expect(jsonLine(hostile)).toMatch(/^[ -~]*$/);
    expect(JSON.parse(jsonLine(hostile))).toEqual(hostile);
  });
});
