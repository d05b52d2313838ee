import { createReadStream } from 'node:fs';
import { refuseByName, refuseBySize, UnreadableError } from '../document/refusal';

const EXPLANATIONS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder. Name the files in it, such as FOLDER/*.md.',
  EACCES: 'You do not have permission to read this file.',
};

/** The text of a file, or of standard input for `-`, without its byte-order mark. */
export async function readInput(file: string, encoding: string): Promise<string> {
  refuseByName(file);
  const decoder = new TextDecoder(encoding, { fatal: true });
  let text = '';
  let bytes = 0;
  try {
    // A pipe has no size to ask for and may never end, so the limit is checked while reading.
    for await (const chunk of (file === '-'
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      refuseBySize((bytes += chunk.length));
      text += decoder.decode(chunk, { stream: true });
    }
    return text + decoder.decode();
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
      throw new UnreadableError(
        `This file is not valid ${encoding.toUpperCase()}: it is binary, or text in another encoding. ` +
          'If it is text, name the encoding, such as --encoding utf-16le, utf-16be or windows-1252.',
      );
    }
    throw code in EXPLANATIONS ? new UnreadableError(EXPLANATIONS[code]) : error;
  }
}
