import type { Attribution, FileSentence, FileSummary, FileSummaryLine } from './file-summary';
import { printable, type Style } from './terminal';

const BAR_CELLS = 8;

/** A file's summary for a person to read. */
export function formatSummary(summary: FileSummary, style: Style): string {
  const { file, title, status, sentences } = summary;
  const heading = [
    style.bold(printable(title ? `${file}: ${title}` : file)),
    ...(status ? [style.bold(`Status: ${printable(status)}`)] : []),
  ];
  const titled = (name: string, lines: string[]): string[] =>
    lines.length > 0 ? [style.bold(name), ...lines] : [];
  const blocks = [
    heading,
    titled(
      'Summary',
      summary.summary.flatMap((line) => formatSummaryLine(line, sentences, style)),
    ),
    titled(
      'Key sentences',
      formatKeySentences(
        summary.keySentences.map((index) => sentences[index]),
        style,
      ),
    ),
    summary.notices.map((notice) => `Note: ${printable(notice)}`),
  ];
  return blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n');
}

function formatSummaryLine(
  line: FileSummaryLine,
  sentences: readonly FileSentence[],
  style: Style,
): string[] {
  const numbers = [...new Set(line.sources.map((index) => sentences[index].line))];
  const origin = `${line.quoted ? 'quoted from ' : ''}${numbers.length > 1 ? 'lines' : 'line'} ${numbers.join(', ')}`;
  const text = `${attributed(line)} (${origin})`;
  if (!line.unsupported) return hangingLines('  • ', 4, text, style);
  // The flag stays on the sentence's line in a pipe, where `grep` would part the two.
  return hangingLines('  ! ', 4, `${text} Unsupported: ${printable(line.unsupported)}`, style).map(
    style.warning,
  );
}

function formatKeySentences(sentences: readonly FileSentence[], style: Style): string[] {
  const numberWidth = String(sentences.at(-1)?.line).length + 2;
  return sentences.flatMap((sentence) => {
    const filled = Math.max(1, Math.round(sentence.score * BAR_CELLS));
    const bar = style.accent('█'.repeat(filled)) + style.dim('░'.repeat(BAR_CELLS - filled));
    const lead = `${style.dim(String(sentence.line).padStart(numberWidth))} ${bar} `;
    return hangingLines(lead, numberWidth + BAR_CELLS + 2, attributed(sentence), style);
  });
}

function attributed({ text, version, speaker }: Attribution & { readonly text: string }): string {
  return printable(`${version ? `[${version}] ` : ''}${speaker ? `${speaker}: ` : ''}${text}`);
}

/** Wraps `text` between words, after a `lead` that is `indent` columns wide. */
function hangingLines(lead: string, indent: number, text: string, { columns }: Style): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.length - 1;
    if (last >= 0 && indent + lines[last].length + 1 + word.length <= columns) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines.map((line, index) => (index === 0 ? lead : ' '.repeat(indent)) + line);
}
