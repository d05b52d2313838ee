import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../server/document/read';
import {
  MAX_TEXT_BYTES,
  refuseByContent,
  refuseByName,
  refuseBySize,
  UnreadableError,
} from '../../../server/document/refusal';

describe('refusals', () => {
  it('say what to do with a PDF or Word file', () => {
    expect(() => refuseByName('Report.PDF')).toThrow(/pdftotext/);
    expect(() => refuseByName('report.docx')).toThrow(/plain text/);
    expect(() => refuseByContent('%PDF-1.7\n')).toThrow(/pdftotext/);
    expect(() => refuseByContent('PK\x03\x04\0[Content_Types].xml')).toThrow(/plain text/);
    expect(() => refuseByName('pdf.md')).not.toThrow();
  });

  it('name the cause when UTF-16 was read in the wrong byte order', () => {
    const swapped = new TextDecoder('utf-16be').decode(Buffer.from('\ufeffHi.', 'utf16le'));
    expect(() => refuseByContent(swapped)).toThrow(/byte order/);
  });

  it('begin just past the limit, which counts bytes', () => {
    expect(() => refuseBySize(MAX_TEXT_BYTES)).not.toThrow();
    expect(() => refuseBySize(MAX_TEXT_BYTES + 1)).toThrow(/10 MB/);
    expect(() => refuseByContent('é'.repeat(MAX_TEXT_BYTES / 2 + 1))).toThrow(/10 MB/);
  });

  it('take in binary data, but not a stray control character', () => {
    expect(() => readDocument('\x7fELF\0\0', 'plaintext')).toThrow(UnreadableError);
    expect(() => readDocument('\ufffd\x05a'.repeat(9), 'plaintext')).toThrow(/binary/);
    expect(readDocument('One\x02two\x03.', 'plaintext').sentences[0].text).toBe('One two.');
  });
});
