import { describe, expect, it } from 'vitest';
import { isProseLanguage, languageIdOfFile } from '../../../server/document/languages';

describe('languages', () => {
  it.each([
    ['docs/README.MD', 'markdown', true],
    ['paper.v2.tex', 'latex', true],
    ['notes.Rmd', 'rmd', true],
    ['C:\\a.py\\NOTES', 'plaintext', true],
    ['data.unknown', 'plaintext', true],
    ['main.py', 'python', false],
    ['build/Dockerfile', 'dockerfile', false],
  ])('%s is %s', (fileName, languageId, isProse) => {
    expect(languageIdOfFile(fileName)).toBe(languageId);
    expect(isProseLanguage(languageId)).toBe(isProse);
  });
});
