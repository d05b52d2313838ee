import { type Block, isProse } from '../block';
import { visibleText } from '../mask';
import { fieldValue } from './fields';
import { namesAPart, versionOf } from './headings';

const MAX_HEADING_LENGTH = 200;
const MAX_STATUS_LENGTH = 40;
/** A notice counts only among this many first blocks. */
const NOTICE_BLOCKS = 6;

const SUBJECT = String.raw`\bthis (?:\w+ )?(?:package|project|library|module|repo|repository|crate|tool|plugin|extension|document|proposal|pep|rfc|specification)`;
const NOTICES = [
  new RegExp(
    String.raw`${SUBJECT} (?:is|was|has been) (?:now |officially )?(deprecated|archived|obsolete|unmaintained|abandoned|discontinued|superseded|rejected|withdrawn|no longer (?:actively )?(?:maintained|supported))\b`,
    'i',
  ),
  /^\P{L}{0,9}(deprecated|archived|obsolete|unmaintained)(?:$| ?[^\p{L} ])/iu,
  /^\P{L}{0,9}(deprecat)ion (?:notice|warning)/iu,
  /[[(](deprecated|archived|unmaintained)[\])]$/i,
];

export function headingText(block: Block): string {
  return block.name ?? visibleText(block.masked).slice(0, MAX_HEADING_LENGTH);
}

/** The title that the markup or the header states, or else a first heading that stands before all prose. */
export function titleOf(blocks: readonly Block[]): string | undefined {
  const stated = blocks.find((block) => block.kind === 'title');
  const field = fieldValue(blocks, 'title');
  // A title field without spaces is often only the file's name.
  return (
    (stated && headingText(stated)) || (field?.includes(' ') ? field : (openingHeading(blocks) ?? field))
  );
}

/** The status field, a section called "Status", or an opening notice such as "This package is deprecated". */
export function statusOf(blocks: readonly Block[]): string | undefined {
  const stated = (fieldValue(blocks, 'status') ?? statusSection(blocks))?.replace(/\.$/, '');
  // A long status goes on to explain itself, and a template's lists the choices: "draft|final".
  if (stated && !stated.includes('|')) {
    return capitalized(
      stated.length > MAX_STATUS_LENGTH ? stated.slice(0, MAX_STATUS_LENGTH).split(/[\s.,;:/]/)[0] : stated,
    );
  }

  for (const block of blocks.filter((block) => block.kind !== 'display').slice(0, NOTICE_BLOCKS)) {
    const text = headingText(block);
    // Under a release, "Deprecated" heads a list of features.
    if (block.kind === 'heading' && versionOf(text, [])) break;
    const word = NOTICES.map((notice) => notice.exec(text)?.[1])
      .find(Boolean)
      ?.toLowerCase();
    if (word) return word === 'deprecat' ? 'Deprecated' : capitalized(word);
  }
  return undefined;
}

function openingHeading(blocks: readonly Block[]): string | undefined {
  const headings = blocks.filter((block) => block.kind === 'heading' && /\S/.test(block.masked));
  const [first] = headings;
  if (!first) return undefined;
  const standsFirst = !blocks.some((block) => block.start < first.start && block.kind === 'paragraph');
  const standsAlone =
    first.level === 1 && headings.length > 1 && headings.filter(({ level }) => level === 1).length === 1;
  const text = headingText(first);
  return (standsFirst || standsAlone) && text && !namesAPart(text) && !versionOf(text, []) ? text : undefined;
}

function statusSection(blocks: readonly Block[]): string | undefined {
  const at = blocks
    .slice(0, NOTICE_BLOCKS)
    .findIndex((block) => block.kind === 'heading' && /^status$/i.test(headingText(block)));
  const next = at < 0 ? undefined : blocks.at(at + 1);
  const text = next && isProse(next) ? headingText(next) : '';
  return text && text.length <= MAX_STATUS_LENGTH ? text : undefined;
}

function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
