/** Brings the Penn Treebank tokens of the DailyMail rows back to ordinary text. */

const REWRITES: readonly (readonly [RegExp, string])[] = [
  [/-l[rsc]b-/g, '('],
  [/-r[rsc]b-/g, ')'],
  [/`` ?| ?''/g, '"'],
  [/ (n['’]t|['’](?:s|re|ve|ll|d|m))(?= |$)/g, '$1'],
  [/(^| )['‘`] (.*?) ['’](?= |$)/g, "$1'$2'"],
  [/(^| )[‘`] /g, "$1'"],
  [/ ['’](?= |$)/g, "'"],
  [/ ([.,;:!?%)])(?=[ '"]|$)/g, '$1'],
  [/([($£€#]) /g, '$1'],
];

/** "25 - year - old" as it was written. Before a word that opens a clause, the mark was a dash. */
export function joinHyphens(tokens: string): string {
  return tokens.replace(/(?<=\w) - (?=\w)(?!(?:but|which|who|including|despite|after|because|with) )/g, '-');
}

export function detokenize(tokens: string): string {
  return REWRITES.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), tokens).trim();
}

/** Splits at stand-alone stops. A quotation mark after one goes with it if that closes a quotation. */
export function splitTokenized(article: string): string[] {
  const sentences: string[] = [];
  for (const piece of article.trim().split(/(?<= [.!?]) /)) {
    const previous = sentences.at(-1) ?? '';
    const mark = /^(''|['’"”])(?: |$)/.exec(piece);
    const isOpen = (previous.match(/(?:^| )(?:''|``|['‘’`"“”])(?= |$)/g)?.length ?? 0) % 2 === 1;
    const closes = mark !== null && previous !== '' && (mark[1] !== "'" || isOpen);
    if (closes) sentences[sentences.length - 1] += ` ${mark[1]}`;
    const rest = closes ? piece.slice(mark[0].length) : piece;
    if (rest) sentences.push(rest);
  }
  return sentences;
}
