import { code, drop, type InlineRule, maskerOf, replace, unwrap } from '../inline';
import { BACKTICKS, emphasis, ENTITY, HTML_TAGS, URLS } from './common-inline';

const LABEL = String.raw`(?:\\[^]|[^\[\]\\]|\[(?:[^\[\]]|\[[^\[\]]{0,99}\]){0,300}\]){0,600}`;
const TARGET = String.raw`(?:\((?:[^()]|\([^()]{0,300}\)){0,2000}\)|\[[^\[\]]{0,200}\])`;
const IMAGE = String.raw`!\[${LABEL}\]${TARGET}?`;
/** A label that holds no letter is a footnote's number or a "back to top" arrow. */
const MARKER_LINK = String.raw`\[(?:\\?\[\d{1,3}\\?\]|[↑↩¶§#])\]${TARGET}`;

/** Changelogs end each entry with links to its commit and its pull request. */
const COMMIT_LINK = String.raw`\[\x60?(?=[a-f]*\d)[\da-f]{7,40}\x60?\]${TARGET}`;
const CHANGE_LINKS = String.raw`\((?:${COMMIT_LINK}|\[#\d{1,7}\]${TARGET})\)|${COMMIT_LINK}(?= *$)`;

export const LINK = new RegExp(String.raw`\[(${LABEL})\]${TARGET}`, 'u');

/** Liquid, Hugo and DocFX. A tag that stands for a value stays, as code, so that its sentence is still whole. */
const TEMPLATE_TAGS: readonly InlineRule[] = [
  drop(/\{%(?:[^%]){0,1000}%\}|\{\{[<%][^{}]{0,1000}\}\}|\{\{\s*site\.data\.alerts[^{}]{0,99}\}\}/),
  code(/\{\{\s*(?:[\w-]{1,40}\.){0,8}([^{}]{1,200})\}\}/),
  code(/\[!INCLUDE ?\[([^[\]]{1,200})\]\([^()]{0,300}\)\]/),
  drop(/\[![A-Za-z][^[\]]{0,200}(?:\[[^[\]]{0,200}\]\([^()]{0,300}\))?\](?![([])/),
  drop(/:::[a-z-]{1,20} [^\n]{0,1000}?:::/),
  code(/<xref:([^<>?*]{1,300})[^<>]{0,99}>/),
];

const EMPHASIS: readonly InlineRule[] = [
  unwrap(/\*{3}(?![\s*])([^*]{1,600})\*{3}/),
  unwrap(/_{3}(?![\s_])([^_]{1,600})_{3}/),
  unwrap(/\*\*(?![\s*])((?:[^*]|\*(?!\*)){1,1000})\*\*/),
  emphasis('_', 2),
  emphasis('\\*'),
  emphasis('_'),
];

/**
 * Lezer's own inline parser takes quadratic time on unclosed brackets and emphasis,
 * and knows neither maths nor templates, so it is used for blocks only.
 */
export const maskMarkdown = maskerOf([
  code(/\\\(([^()]{0,200}[\\^_=][^()]{0,200})\\\)/),
  replace(/\\[!-/:-@[-`{-~]/, ([escape]) => escape[1]),
  drop(/\\(?= *$)/),
  code(/\$`([^`]{1,1000})`\$/),
  ...BACKTICKS,
  code(/\$\$([^$]{1,2000})\$\$/),
  code(/\$(?<![\w$]\$)(?![\s$])([^$]{1,400})(?<![\s(])\$(?![\d\w])/),
  ...URLS,
  ...TEMPLATE_TAGS,
  drop(new RegExp(String.raw`${IMAGE}|${MARKER_LINK}|${CHANGE_LINKS}`, 'u')),
  drop(/\[\^[^[\]\s]{1,99}\]|\^\[[^[\]]{1,1000}\]|\[-?@[^[\]]{1,300}\](?![([])/),
  unwrap(/\[\[(?:[^[\]|]{1,200}\|)?([^[\]]{1,200})\]\](?![([])/),
  unwrap(new RegExp(String.raw`(?<![\w\]])${LINK.source}|\[(${LABEL})\](?=\((?:http|[#./]))${TARGET}`, 'u')),
  // A shortcut link. Citations, and brackets that hold numbers or lists, are left as they are.
  unwrap(/\[(?<![\w\]]\[)(?![A-Z][A-Z\d]{1,20}\])([\p{L}`*_][^[\],]{1,99})\]/u),
  drop(/\{(?:#[\w:-]|\.[a-z]|: ?[.#\w])[^{}]{0,200}\}/),
  ...HTML_TAGS,
  drop(/<\/[A-Za-z][\w.-]{0,40}>|<[A-Za-z][\w.-]{0,40}\s+[\w-]{1,40}=[^<>]{0,1000}>|<[A-Z][\w.]{0,40}\s?\/>/),
  ENTITY,
  ...EMPHASIS,
  drop(/~~(?![\s~])[^~]{1,1000}~~/),
  drop(/\*\*(?:(?<=[\p{L}.:]\*\*)(?!\w)|(?<!\S\*\*)(?=\p{Lu}))/u),
  // An emoji's name in the middle of a sentence stands for a word.
  code(/:(?<=[a-z] :)([a-z][a-z_\d]{2,30}):(?= [a-z])/),
  drop(/:(?<!\S:)[a-z][a-z_\d]{2,30}:(?!\S)/),
]);
