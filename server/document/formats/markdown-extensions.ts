import { blank, HIDDEN } from '../mask';

/** Block syntax that CommonMark lacks, rewritten at equal length into what it has. */

const FRONT_MATTER = /^\s*(---|\+\+\+) *\n(?=[^\n]*[:=#])[^]*?\n(?:\1|\.\.\.) *(?=\n|$)/;
const FENCE = /^[ \t>]{0,40}(`{3,}(?=[^`]*$)|~{3,})/;
const MAX_DEPTH = 16;
const CONTAINER = String.raw`[ \t]{0,9}(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])`;
const TOO_DEEP = new RegExp(String.raw`^(?:${CONTAINER}){${MAX_DEPTH}}|^[ \t]{${MAX_DEPTH * 8}}`);
const ADMONITION = /^ {0,3}(?:!!!|\?\?\?\+?) +\w/;

/** Lines that only steer a site generator: `:::note`, `{% if %}`, `{{< tabs >}}`, MDX's imports. */
const DIRECTIVE =
  /^[ \t>]{0,40}(?::::.*|\{%[^%]*%\}|\{\{[<%][^{}]*\}\}|\{\{ ?site\.data\.alerts[^{}]*\}\}|\{:[^{}]*\}|\[!INCLUDE.*\]|\[\[?_?TOC_?\]\]?|import .*(?:from ['"].*|['"];)|\{\/\*.*\*\/\}|<\/?[A-Z][a-z][\w.]*(?: [^<>]*)?>) *$/;

/** Regions that hold no prose, by what opens and what closes them. */
const OPAQUE_REGIONS: readonly (readonly [RegExp, RegExp])[] = [
  [/^\s*\$\$(?!.*\$\$)/, /\$\$/],
  [/^\s*\\\[\s*$/, /\\\]/],
  [/^\\begin\{/, /\\end\{/],
  [/^\s*\{%-? ?(?:highlight|comment|capture)\b(?!.*\{%-? ?end)/, /\{%-? ?end(?:highlight|comment|capture)/],
  [/^\s*\{\{[<%] ?(?:highlight|mermaid)\b/, /\{\{[<%] ?\/(?:highlight|mermaid)/],
  [/^(?:export (?:const|default|function)|import \{[^}]*$)/, /^\s*$/],
];

export function frontMatterOf(text: string): string {
  return FRONT_MATTER.exec(text)?.[0] ?? '';
}

export function toCommonMark(text: string): string {
  let fence: string | undefined;
  let regionEnd: RegExp | undefined;
  let isInAdmonition = false;

  const rewrite = (line: string): string => {
    // The parser's work for each line grows with the depth of nesting.
    if (TOO_DEEP.test(line))
      return line.replace(/^[\s>+*\d.)-]+/, (marks) => '> '.padEnd(marks.length, HIDDEN));
    if (regionEnd) {
      if (regionEnd.test(line)) regionEnd = undefined;
      return blank(line);
    }
    const fenceMark = FENCE.exec(line)?.[1];
    if (fence !== undefined) {
      if (fenceMark?.startsWith(fence)) fence = undefined;
      return line;
    }
    fence = fenceMark;
    if (fence !== undefined) return line;

    regionEnd = OPAQUE_REGIONS.find(([opening]) => opening.test(line))?.[1];
    if (/^\S/.test(line)) isInAdmonition = ADMONITION.test(line);
    if (regionEnd || ADMONITION.test(line) || DIRECTIVE.test(line)) return blank(line);
    // An admonition's body is indented like code.
    return isInAdmonition ? line.replace(/^ {4}/, '  > ') : line;
  };
  return text.split('\n').map(rewrite).join('\n');
}
