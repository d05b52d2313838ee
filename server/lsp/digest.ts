import type { Digest, DigestLine, SummarizeParams } from '../protocol';
import type { JobOptions } from '../worker/jobs';
import { attributionOf } from './attribution';
import type { DocumentVersion } from './document-version';

export async function digestOf(
  text: DocumentVersion,
  options: Omit<SummarizeParams, 'textDocument'>,
  job: JobOptions,
): Promise<Digest> {
  const ranked = await text.rank(options, job);
  const { lines, writerFailure } = await text.write(options, job);
  const lineOf = (sentence: number, wording: string): DigestLine => ({
    text: wording,
    line: text.document.positionAt(ranked.sentences[sentence].start).line + 1,
    ...attributionOf(ranked, sentence),
  });
  return {
    title: ranked.title,
    status: ranked.status,
    summary: lines.map((line) => ({ ...lineOf(line.sources[0], line.text), unsupported: line.unsupported })),
    keySentences: ranked.keySentences.map((sentence) => lineOf(sentence, ranked.sentences[sentence].text)),
    notices: writerFailure ? [...ranked.notices, writerFailure] : ranked.notices,
  };
}

/** For a message box. */
export function formatDigest({ title, status, summary, keySentences, notices }: Digest): string {
  const lines = (summary.length > 0 ? summary : keySentences).map(
    ({ text, line, heading, speaker, unsupported }) => {
      const place = [heading, `line ${line}`].filter(Boolean).join(', ');
      return `- ${speaker ? `${speaker}: ` : ''}${text} (${place})${unsupported ? ` Unsupported: ${unsupported}` : ''}`;
    },
  );
  return [title, status && `Status: ${status}`, ...lines, ...notices].filter(Boolean).join('\n');
}
