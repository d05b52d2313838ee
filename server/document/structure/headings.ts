import type { SectionRole } from '../document';

const CONTENTS = /^(?:(?:table of )?contents|toc|index|in this article|on this page)$/;

/** Each pattern is tried on a heading's bare name. The first match decides. */
const ROLES: readonly (readonly [SectionRole, RegExp])[] = [
  [
    'summary',
    /^(?:abstract|(?:executive |simple |short |brief )?summary|tl;? ?dr|synopsis|in (?:brief|short|a nutshell))$/,
  ],
  [
    'rejected',
    /^(?:non[- ]?(?:goals?|requirements?|objectives?)|anti-?goals?|(?:out of|not in) scope|out-of-scope)\b/,
  ],
  [
    'rejected',
    /^(?:rejected|abandoned|discarded|dismissed|deferred|withdrawn)(?:$|\W.*\b(?:idea|alternative|proposal|option|approach|design|feature|solution|suggestion)|:)/,
  ],
  [
    'rejected',
    /^(?:(?:rationale|drawbacks) (?:and|&) |considered |other |possible |design )?alternatives?(?: considered.*| [([].*| optional| \w{1,2}(?:[:.].*)?)?$/,
  ],
  [
    'rejected',
    /^(?:alternat(?:iv)?e|other) (?:approach|design|solution|proposal|implementation|option)\w* (?:considered|rejected)$/,
  ],
  [
    'rejected',
    /^alternat(?:iv)?e (?:implementation )?(?:approach|design|solution|proposal|idea|mechanism)(?:e?s)?$/,
  ],
  [
    'boilerplate',
    /^(?:(?:normative|informative|informational|non-normative|external|other) )?references?(?: and (?:footnotes|notes|links))?$(?<!reference)/,
  ],
  [
    'boilerplate',
    /^(?:bibliography|works cited|literature cited|footnotes|see also|further reading|(?:related|external|useful) (?:links|information|topics|articles|content|issues)|links)$/,
  ],
  ['boilerplate', CONTENTS],
  [
    'boilerplate',
    /^(?:(?:\w+ )?licen[sc]e|licen[sc]ing|(?:full )?copyright(?: (?:notice|statement|waiver|and licen[sc]\w+))?|intellectual property(?: \w+){0,2}|disclaimer(?: of validity)?|legal notices?|status of this (?:memo|document))$/,
  ],
  [
    'boilerplate',
    /^(?:acknowledge?ments?|credits|thanks|contributors|authors?|maintainers|sponsors|backers|(?:author|editor|contributor)s?'?s? (?:address(?:es)?|contributions|information)|funding|release signoff checklist|competing interests)$/,
  ],
];

const URGENT = /\b(?:breaking|security|incompatible|vulnerabilit)/;
const RELEASE_NOTES = /\b(?:change ?log|changes|release notes|releases|history|news|what's new)\b/;

/** Names of parts of a document, which are never the name of the whole. */
const PART =
  /^(?:meta(?:data)?|introduction|motivation|background|overview|rationale|proposal|specification|definitions|description|problem(?: \w+)?|goals|preamble|usage|installation|status|context|preface|(?:chapter|part|section) (?:1|i|one)\b.*)$/;

const NUMBERING = /^(?:appendix [a-z\d]+[.:]?|(?:\d+|[a-z])(?:\.\d+)+\.?|\d+[.)]?|(?:[a-z]|[ivx]+)[.)]) /;
const VERSION =
  /^\[?(?:(?:version|release|changes in(?: version)?) |[\w@/.-]+[ @](?=v?\d+\.\d+\.\d))?\[?v?(\d+\.\d+(?:\.[\dx]+){0,2}(?:[-+]?[a-z][a-z\d.]*)?)\]?(?=$|[ ,:])(.*)/i;
const DATED = /^\W*$|\b(?:19|20)\d\d\b|unreleased/i;

/** The role that a heading gives its section, if any. */
export function roleOf(heading: string): SectionRole | undefined {
  const name = nameOf(heading);
  return ROLES.find(([, pattern]) => pattern.test(name))?.[0];
}

/** Whether a heading inside a release marks what must not be missed. */
export function isUrgent(heading: string): boolean {
  return URGENT.test(nameOf(heading));
}

export function namesContents(heading: string): boolean {
  return CONTENTS.test(nameOf(heading));
}

export function namesAPart(heading: string): boolean {
  return NUMBERING.test(heading.toLowerCase()) || PART.test(nameOf(heading)) || roleOf(heading) !== undefined;
}

/** The release that a heading names: "[1.2.0] - 2024-05-01", "v2.1", "Unreleased"; but not "2.1 Storage". */
export function versionOf(heading: string, outerHeadings: readonly string[]): string | undefined {
  if (/^\[?unreleased\]?$/i.test(heading)) return 'Unreleased';
  const match = VERSION.exec(heading);
  if (!match) return undefined;
  const [, version, rest] = match;
  const isInChangelog = outerHeadings.length === 1 && RELEASE_NOTES.test(nameOf(outerHeadings[0]));
  const isMarked = /^(?:\[|v\d|version |release )/i.test(heading);
  const isDated =
    DATED.test(rest) && !/^ (?!jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|released)\p{L}/iu.test(rest);
  return isDated ||
    (isMarked && /^ ?[-–—:(]/.test(rest)) ||
    (isInChangelog && (isMarked || !/^ \p{L}/u.test(rest)))
    ? version
    : undefined;
}

/** A heading in lower case, without its number, emoji or closing mark. */
function nameOf(heading: string): string {
  return heading
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(NUMBERING, '')
    .replace(/^[^\p{L}\d]+|[^\p{L}\d)]+$/gu, '');
}
