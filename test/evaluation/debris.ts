/**
 * Signs of markup in what should be prose. This file shares nothing with the readers, so that it can judge them.
 * It cannot tell inline code from prose: a sentence that quotes markup on purpose counts as well.
 */
const DEBRIS: Readonly<Record<string, RegExp>> = {
  'backtick or fence': /`|~~~/,
  'link or image':
    /\]\((?:https?:|[#./]|\S+\.\w+[)#])|!\[[^\]]*\][([]|[a-z] [a-z]+\]\[|\[\^\w+\]|^\[[^\]]+\]: /i,
  emphasis:
    /\*\*[a-z]+[ :*]|[a-z.:]\*\*(?:\s|$)|(?:^|\s)[*_][a-z]+:? [^*_]*[a-z.][*_](?:\s|$)|^_[A-Z][a-z]+:? |'''/i,
  'table or rule': /^\||\|$|\|\s*:?-{3}|\+[-=]{2,}|[-=_]{5}/,
  'heading, bullet or quote mark': /^(?:#{1,6}|={1,6}|[-*+>•]|\[[ x]\])\s|\s={2,}$/,
  html: /<\/[a-z]+\d?>|<(?:a|img|br|div|p|span|td|tr|li|pre|code|sup|sub|ref)(?: [a-z]+=[^>]*)? ?\/?>|<!--|-->|&(?:nbsp|amp|lt|gt|quot|#\d+);/,
  template: /\{%|%\}|\{\{[<%]|\{\{ ?(?:site|page)\.|\[![A-Z]{3,}|:::/,
  restructuredtext: /(?:^|\s)\.\. [\w-]+::|^\.\. |\]_(?:\W|$)|>_(?:\s|$)|[a-z]::$/,
  asciidoc:
    /\b(?:link|xref|image|footnote|mailto):\S*\[|https?:\S+\[|<<[\w-]+(?:,[^>]+)?>>|^\[(?:source|NOTE|TIP)/,
  latex: /\\(?:begin|end|cite[pt]?|ref|label|emph|text(?:bf|it)|section|item|footnote)\b|\$\$/,
  'page furniture': /\[Page \d+\]|\.{5}|(?:\. ){5}/,
  // eslint-disable-next-line no-control-regex
  'control character': /[\0-\x1f]/,
};

export function hasDebris(text: string): boolean {
  return debrisIn(text) !== undefined;
}

/** The name of the first kind of debris in a text. Each line is judged alone. */
export function debrisIn(text: string): string | undefined {
  const lines = text.split('\n');
  return Object.keys(DEBRIS).find((kind) => lines.some((line) => DEBRIS[kind].test(line)));
}
