export const MAX_TEXT_BYTES = 10 * 1024 * 1024;

/** The input is not text that can be read. The message is written for the user. */
export class UnreadableError extends Error {
  override readonly name = 'UnreadableError';
}

const PDF =
  'This is a PDF file. Copy its text into an editor, or convert it with pdftotext, and summarize that.';
const WORD =
  'This is a Word or other office document. Save it as plain text, or convert it with pandoc, and summarize that.';
const BINARY =
  'This file is binary, not text. If it is text in another encoding, such as UTF-16, reopen it with that (--encoding on the command line).';
const SWAPPED_BYTES =
  'This file is UTF-16 in the other byte order. Reopen it with that (--encoding utf-16be or utf-16le on the command line).';

const BY_ENDING: readonly [RegExp, string][] = [
  [/\.pdf$/i, PDF],
  [/\.(?:doc[xm]?|odt|rtf)$/i, WORD],
];

const SAMPLE_LENGTH = 8192;
const MAX_UNPRINTABLE_SHARE = 0.1;

export function refuseByName(fileName: string): void {
  for (const [ending, message] of BY_ENDING) {
    if (ending.test(fileName)) throw new UnreadableError(message);
  }
}

export function refuseBySize(bytes: number): void {
  if (bytes <= MAX_TEXT_BYTES) return;
  throw new UnreadableError('This text is larger than the limit of 10 MB. Split it and summarize the parts.');
}

export function refuseByContent(text: string): void {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (/^%PDF-\d/.test(sample)) throw new UnreadableError(PDF);
  if (sample.startsWith('\ufffe')) throw new UnreadableError(SWAPPED_BYTES);
  if (isOfficeDocument(sample)) throw new UnreadableError(WORD);
  refuseBySize(text.length);
  // A UTF-16 unit takes at most three bytes, so most texts need no counting.
  if (text.length * 3 > MAX_TEXT_BYTES) refuseBySize(new TextEncoder().encode(text).length);
  if (isBinary(sample)) throw new UnreadableError(BINARY);
}

function isOfficeDocument(sample: string): boolean {
  const isZip = sample.startsWith('PK\x03\x04');
  return sample.startsWith('{\\rtf') || (isZip && /\[Content_Types\]|word\/|opendocument/.test(sample));
}

function isBinary(sample: string): boolean {
  // eslint-disable-next-line no-control-regex
  const unprintable = sample.match(/[\x01-\x08\x0e-\x1a\x1c-\x1f\ufffd]/g)?.length ?? 0;
  return sample.includes('\0') || unprintable > Math.max(2, sample.length * MAX_UNPRINTABLE_SHARE);
}
