import type { RankResult, WriteResult } from '../worker/jobs';

/** One line of `--json` output. Scripts depend on it: fields may be added, but not changed. */
export interface FileSummary {
  readonly file: string;
  readonly device: string;
  /** `bundled`, or the name or folder of the writer that wrote the summary. */
  readonly writer: string;
  readonly title?: string;
  readonly status?: string;
  readonly summary: readonly FileSummaryLine[];
  readonly keySentences: readonly number[];
  readonly sentences: readonly FileSentence[];
  readonly notices: readonly string[];
}

/** What a changelog entry or a transcript's line must not be shown without. */
export interface Attribution {
  readonly version?: string;
  readonly speaker?: string;
}

export interface FileSummaryLine extends Attribution {
  readonly text: string;
  readonly sources: readonly number[];
  readonly quoted: boolean;
  /** Why its sources do not bear it out. */
  readonly unsupported?: string;
}

export interface FileSentence extends Attribution {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** The line on which it starts, from 1. */
  readonly line: number;
  readonly score: number;
  readonly section: readonly string[];
}

export function fileSummary(
  file: string,
  text: string,
  ranked: RankResult,
  written: WriteResult,
): FileSummary {
  const lineOf = lineCounter(text);
  const sentences = ranked.sentences.map(({ text, start, end, section, speaker }, index): FileSentence => {
    const { path, version } = ranked.sections[section];
    // Seven digits are all that a float32 holds.
    const score = Number(ranked.scores[index].toPrecision(7));
    return { text, start, end, line: lineOf(start), score, section: path, version, speaker };
  });
  return {
    file,
    device: written.device === 'cpu' ? ranked.device : written.device,
    writer: written.writer ?? 'bundled',
    title: ranked.title,
    status: ranked.status,
    summary: written.lines.map(({ text, sources, quoted, unsupported }) => {
      const { version, speaker } = sentences[sources[0]];
      return { text, sources, quoted, unsupported, version, speaker };
    }),
    keySentences: ranked.keySentences,
    sentences,
    notices: written.writerFailure ? [...ranked.notices, written.writerFailure] : ranked.notices,
  };
}

/** The offsets must be asked for in rising order. */
function lineCounter(text: string): (offset: number) => number {
  const lineBreak = /\r\n?|\n/g;
  let next = lineBreak.exec(text);
  let line = 1;
  return (offset) => {
    for (; next && next.index < offset; next = lineBreak.exec(text)) line++;
    return line;
  };
}
