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
  const lines = await text.write(options, job);
  const lineOf = (sentence: number, wording: string): DigestLine => ({
    text: wording,
    line: text.document.positionAt(ranked.sentences[sentence].start).line + 1,
    ...attributionOf(ranked, sentence),
  });
  return {
    title: ranked.title,
    status: ranked.status,
    summary: lines.map((line) => lineOf(line.sources[0], line.text)),
    keySentences: ranked.keySentences.map((sentence) => lineOf(sentence, ranked.sentences[sentence].text)),
    notices: ranked.notices,
  };
}

/** For a message box. */
export function formatDigest({ title, status, summary, keySentences, notices }: Digest): string {
  const lines = (summary.length > 0 ? summary : keySentences).map(({ text, line, heading, speaker }) => {
    const place = [heading, `line ${line}`].filter(Boolean).join(', ');
    return `- ${speaker ? `${speaker}: ` : ''}${text} (${place})`;
  });
  return [title, status && `Status: ${status}`, ...lines, ...notices].filter(Boolean).join('\n');
}
