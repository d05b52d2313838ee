/** What kinds of document promise their readers and the training data does not teach the ranker. */
import type { Document, Sentence } from '../../document/document';
import { keysOf } from '../../document/tokens';
import { normalized } from './pagerank';
import { isErrand, isSetAside, isStatement } from '../grammar/standing';
import { verbAt } from '../grammar/verbs';

const SET_ASIDE = 0.01;
const ERRAND = 0.03;
const OWN_SUMMARY_SENTENCES = 12;
const DEFINITION_WITHIN = 4;
const LONGEST_NAME = 4;
const LONGEST_BLURB = 15;
const DESCRIPTION = /^(?:description|about|what is (?:it|this)\??)$/i;
const README_PART = /^(?:install(?:ation)?|usage|contributing)$/i;
const OLDER_VERSION = 0.25;
const URGENT = 3;

/** The ranker's restart vector, moved toward the sentences that must come first. */
export function withConventions(document: Document, prior: Float32Array): Float32Array {
  const setAside = isSetAside(document);
  const restart = (isChangelog(document) ? newestFirst(document, prior) : prior).map(
    (weight, index) => weight * (setAside(index) ? SET_ASIDE : isErrand(document, index) ? ERRAND : 1),
  );
  const top = restart.reduce((most, weight) => Math.max(most, weight), 0);
  const ownSummary = ownSummaryOf(document);
  for (const index of ownSummary) restart[index] += 2 * top;
  const definition = ownSummary.length > 0 ? undefined : definitionOf(document);
  if (definition !== undefined) restart[definition] += 2 * top;
  return normalized(restart);
}

/** Sorts sentences as a summary shows them: in document order, but a changelog's newest and urgent ones first. */
export function byPresentation(document: Document): (a: number, b: number) => number {
  if (!isChangelog(document)) return (a, b) => a - b;
  const age = versionAges(document);
  const isRoutine = (index: number): number => Number(sectionOf(document, index).role !== 'urgent');
  return (a, b) => age(a) - age(b) || isRoutine(a) - isRoutine(b) || a - b;
}

/** Only a summary near the start: a late one sums up a chapter, or the changes between drafts. */
function ownSummaryOf(document: Document): number[] {
  const indices = [...document.sentences.keys()].filter(
    (index) => sectionOf(document, index).role === 'summary',
  );
  if (indices.length === 0 || indices[0] > Math.max(OWN_SUMMARY_SENTENCES, document.sentences.length / 10))
    return [];
  const { section } = document.sentences[indices[0]];
  return indices
    .filter((index) => document.sentences[index].section === section)
    .slice(0, OWN_SUMMARY_SENTENCES);
}

/** The opening sentence that says what a README's subject is: "Tidy is a formatter", or its tagline. */
function definitionOf(document: Document): number | undefined {
  if (isChangelog(document) || (document.title === undefined && !opensWithBlurb(document))) return undefined;
  const name = keysOf(document.title ?? '').filter((key) => /\w/.test(key));
  if (name.length > LONGEST_NAME) return undefined;
  const setAside = isSetAside(document);
  const opening = [...document.sentences.keys()]
    .filter((index) => !setAside(index) && !isErrand(document, index))
    .slice(0, DEFINITION_WITHIN);
  // A banner may stand above a title that is a heading.
  const depth = (index: number): number => sectionOf(document, index).path.length;
  const titleDepth = Number(
    opening.some((index) => depth(index) === 1 && sectionOf(document, index).path[0] === document.title),
  );
  const isUnderTitle = (index: number): boolean => depth(index) === titleDepth;
  const statements = opening.filter((index) => mayDefine(document.sentences[index]));
  const named = statements.find((index) => defines(document.sentences[index], name));
  return document.title === undefined
    ? (named ?? statements.at(0))
    : statements.find((index) => index === named || isUnderTitle(index));
}

function mayDefine(sentence: Sentence): boolean {
  const isNotice = sentence.tokens.some(({ key }) =>
    /^(?:deprecated|archived|unmaintained|maintained)$/.test(key),
  );
  return isStatement(sentence) && sentence.block !== 'item' && sentence.block !== 'note' && !isNotice;
}

/** "Tidy is a …". Where the name is not known, any subject will do. */
function defines({ tokens }: Sentence, name: readonly string[]): boolean {
  const keys = tokens.map(({ key }) => key);
  const verb = keys.findIndex((_, at) => verbAt(tokens, at)?.isSure);
  const isNamed = verb > 0 && (name.length === 0 || keys.slice(0, verb).some((key) => name.includes(key)));
  return isNamed && verb <= 6 && /^(?:is|are) (?:an?|the)$/.test(keys.slice(verb, verb + 2).join(' '));
}

/** Where a README's title is a logo, a few sentences come before its first heading, or under "Description". */
function opensWithBlurb({ sentences, sections }: Document): boolean {
  const blurb = sentences.findIndex(({ section }) => section > 0);
  const isDescription = DESCRIPTION.test(sections[sentences[0]?.section ?? 0].path.at(-1) ?? '');
  return sections.length > 2 && ((blurb > 0 && blurb <= LONGEST_BLURB) || isDescription);
}

/** A README stays one, however long the history at its end. */
function isChangelog({ sentences, sections }: Document): boolean {
  const isReadme = sections.some(({ path, version }) => !version && README_PART.test(path.at(-1) ?? ''));
  return (
    !isReadme &&
    sentences.filter(({ section }) => sections[section].version !== undefined).length > sentences.length / 2
  );
}

function newestFirst(document: Document, prior: Float32Array): Float32Array {
  const age = versionAges(document);
  return prior.map((weight, index) => {
    const urgency = sectionOf(document, index).role === 'urgent' ? URGENT : 1;
    // The ranker never saw a changelog, so its opinion only breaks ties.
    return weight ** 0.1 * urgency * OLDER_VERSION ** Math.min(age(index), 8);
  });
}

/** How many releases lie between a sentence's and the newest. "Unreleased" sorts after every number. */
function versionAges(document: Document): (index: number) => number {
  const used = new Set(document.sentences.flatMap(({ section }) => document.sections[section].version ?? []));
  const { compare } = new Intl.Collator('en', { numeric: true });
  const release = (version: string): string => version.replace(/^v/i, '').replace(/(?<=\d)-?[a-z].*$/i, '');
  const newest = [...used].sort((a, b) => compare(release(b), release(a)));
  const ages = new Map<string | undefined, number>(newest.map((version, age) => [version, age]));
  return (index) => ages.get(sectionOf(document, index).version) ?? ages.size;
}

function sectionOf({ sentences, sections }: Document, index: number): Document['sections'][number] {
  return sections[sentences[index].section];
}
