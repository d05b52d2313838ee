/** Real documents of the sizes that the benchmark needs, from the validation splits of a data folder. */
import path from 'node:path';
import { readSplit, type Row } from '../../models/training/examples/corpus';
import type { Source } from '../../server/worker/jobs';

const ARTICLE_WORDS = { least: 750, most: 850 };

export class Documents {
  private constructor(
    private readonly news: readonly string[],
    private readonly technical: readonly string[],
  ) {}

  static async read(dataFolder: string): Promise<Documents> {
    const textsOf = async (corpus: string, isWanted: (row: Row) => boolean): Promise<string[]> => {
      const texts = [];
      for await (const row of readSplit(path.join(dataFolder, corpus), 'validation'))
        if (isWanted(row)) texts.push(row.document);
      return texts;
    };
    return new Documents(
      // The other articles are stored lowercased and tokenized.
      await textsOf('news', ({ kind }) => kind === 'cnn'),
      await textsOf('technical', ({ languageId }) => languageId === 'markdown'),
    );
  }

  articles(count: number): Source[] {
    const fits = (words: number): boolean => words >= ARTICLE_WORDS.least && words <= ARTICLE_WORDS.most;
    const texts = this.news.filter((text) => fits(text.split(/\s+/).length));
    if (texts.length < count) throw new Error(`The data has only ${texts.length} articles of 800 words.`);
    return texts.slice(0, count).map((text) => ({ text, languageId: 'plaintext' }));
  }

  /** Articles end to end, cut into texts of `words`. They are plain text, which every peer can read. */
  plainTexts(words: number, count: number): Source[] {
    const all = this.news.join('\n\n').split(/(?<=\s)(?=\S)/, words * count);
    if (all.length < words * count) throw new Error(`The data has only ${all.length} words of news.`);
    return Array.from({ length: count }, (_, index) => ({
      text: all.slice(index * words, (index + 1) * words).join(''),
      languageId: 'plaintext',
    }));
  }

  /** All prose, and so the most work for its size. */
  plainBook(characters: number): Source {
    return { text: endToEnd(this.news, characters), languageId: 'plaintext' };
  }

  markdownBook(characters: number): Source {
    return { text: endToEnd(this.technical, characters), languageId: 'markdown' };
  }
}

/** From the start again, if the texts run out. */
function endToEnd(texts: readonly string[], characters: number): string {
  return ''.padEnd(characters, `${texts.join('\n\n')}\n\n`);
}
