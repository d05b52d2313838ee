import { type Block, isProse } from '../block';
import { withoutMarks } from '../mask';

const FIELD = /^:?([A-Za-z][\w .()/-]{0,30}?) ?:(?:\s+(.*))?$/;
const FIELD_NAME =
  /^(?:title|status|(?:co-?)?authors?(?:\(s\))?|(?:start |creation |publication )?date|created|(?:last[ -])?(?:updated|modified)|version|(?:feature )?name|(?:pep|bip|eip|rfc|jep)(?: pr| pull request)?|proposal|reviewers?|review manager|approvers?|owners?|editors?|sponsor|licen[sc]e|category|type|tags|keywords|from|to|cc|subject|attendees|discussions?(?:[ -]to| at)?|implementation|(?:tracking )?issues?)$/i;
/** A header ends at the first real prose, and within this many blocks. */
const HEADER_BLOCKS = 60;
const MAX_OPENING_PARAGRAPHS = 2;

export function isFieldName(name: string): boolean {
  return FIELD_NAME.test(name);
}

/** Finds the `Author: ...` lines at the top of a document, which its markup calls paragraphs or list items. */
export function markHeaderFields(blocks: readonly Block[]): Block[] {
  const marked = [...blocks];
  let paragraphs = 0;
  let previous: 'none' | 'field' | 'open field' = 'none';
  for (const [index, block] of blocks.slice(0, HEADER_BLOCKS).entries()) {
    if (!isProse(block)) {
      previous = 'none';
      continue;
    }
    const lines = linesIn(block);
    const names = lines.map((line) => FIELD.exec(line)?.[1]);
    const isSentence = /\p{Ll}[.!?]$/u.test(lines[lines.length - 1]) && lines.join(' ').split(' ').length > 6;
    const isKnown = names[0] !== undefined && /^\p{Lu}/u.test(names[0]) && isFieldName(names[0]);
    const isList = names[0] !== undefined && names.filter((name) => name && isFieldName(name)).length > 1;
    const continues = previous !== 'none' && block.kind === 'item' && (previous === 'open field' || names[0]);
    if (
      isList ||
      (isKnown && (!isSentence || /^status$/i.test(names[0] ?? ''))) ||
      (continues && !isSentence)
    ) {
      marked[index] = { ...block, kind: 'fields' };
      if (names[0] !== undefined) previous = lines[0].endsWith(':') ? 'open field' : 'field';
    } else if (block.kind !== 'item') {
      if (++paragraphs > MAX_OPENING_PARAGRAPHS) break;
      previous = 'none';
    }
  }
  return marked;
}

/** The value of the first field of that name, in the header. */
export function fieldValue(blocks: readonly Block[], name: string): string | undefined {
  const pattern = new RegExp(String.raw`^[:|\s*]{0,9}${name}[ *]{0,20}[:=|][ *]*(.*)`, 'i');
  for (const block of blocks.slice(0, HEADER_BLOCKS)) {
    if (block.kind !== 'fields') continue;
    for (const line of linesIn(block)) {
      const value = pattern.exec(line)?.[1].split(/ \|| {2}| #/)[0];
      const bare = value
        ?.replace(/`|\*\*|:\w+:$/g, '')
        .trim()
        .replace(/^(["'])(.*)\1$/, '$2');
      if (bare && /[\p{L}\d]/u.test(bare)) return bare;
    }
  }
  return undefined;
}

const MAX_LINE_LENGTH = 300;

function linesIn(block: Block): string[] {
  return withoutMarks(block.masked)
    .trim()
    .split('\n', 100)
    .map((line) => {
      const text = line.trim();
      return text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH)} ${text.slice(-2)}` : text;
    });
}
