import { isProseLanguage, languageIdOfFile } from '../document/languages';
import { refuseByName, refuseBySize, UnreadableError } from '../document/refusal';
import type { FileInspection, FileStats } from '../protocol';

/** `plaintext` is also the language of every unknown file, so there the name itself must say so. */
const PLAIN_TEXT_NAME = /\.te?xt$|^(?:readme|changelog|changes|news|contributing)$/i;

export function inspectFile({ name, size = 0 }: FileStats): FileInspection {
  const languageId = languageIdOfFile(name);
  const isProse = languageId === 'plaintext' ? PLAIN_TEXT_NAME.test(name) : isProseLanguage(languageId);
  try {
    refuseByName(name);
    refuseBySize(size);
    return { languageId, isProse };
  } catch (error) {
    if (error instanceof UnreadableError) return { languageId, isProse, refusal: error.message };
    throw error;
  }
}
