import { code, drop, type InlineRule, unwrap } from '../inline';
import { blank, hide } from '../mask';
import { ENTITY, HTML_TAGS } from './common-inline';

/** MediaWiki markup, which has no language id of its own and so arrives as plain text. */

export const WIKI_INLINE: readonly InlineRule[] = [
  drop(/'{2,5}/),
  drop(/\[\[(?:File|Image):[^[\]]{1,500}\]\]/),
  unwrap(/\[\[(?:[^[\]|]{1,300}\|)?([^[\]]{1,300})\]\]/),
  unwrap(/\[(?:https?:\/\/|#)[^\s[\]]{1,500}\s([^[\]]{1,500})\]/),
  code(/\[(https?:\/\/[^\s[\]]{1,500})\]/),
  drop(/^[:;]+/),
  ...HTML_TAGS,
  ENTITY,
];

const OPAQUE_REGION =
  /<(pre|source|syntaxhighlight|ref|table)\b[^<>]{0,200}(?<!\/)>[^]*?(?:<\/\1>|$)|\n\{\|[^]*?(?:\n\|\}|$)|<ref[^<>]{0,200}>/g;

export function isWiki(text: string): boolean {
  return /^={2,6}[^=\n]{1,200}={2,6} *$/m.test(text);
}

/** Blanks code, tables and footnotes. A `<pre>` at the very top is the header, and stays. */
export function withoutWikiRegions(text: string): string {
  return text.replace(OPAQUE_REGION, (region: string, tag: string | undefined, at: number) => {
    if (tag === 'pre' && at < 10) return region.replace(/<\/?pre>/g, blank);
    return tag === 'ref' ? hide(region) : blank(region);
  });
}
