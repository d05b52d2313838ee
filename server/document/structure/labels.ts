import { type Block, isProse, MINOR_LEVEL, sectionEndAt } from '../block';
import { visibleText } from '../mask';
import { isUrgent, roleOf } from './headings';

const LABEL_LEVEL = MINOR_LEVEL + 1;
const LABEL = /^[^\p{L}\d]{0,4}(\p{Lu}[\p{L} ;-]{2,30}?|tl;dr)(?:[:\]]|$)(.?)/u;

/**
 * A label such as "Non-goals:", "TL;DR:" or "BREAKING:" does a heading's work. Gives it a section:
 * its own block or, where it stands alone, the list or paragraph that follows.
 */
export function markLabels(blocks: readonly Block[]): Block[] {
  const marked: Block[] = [];
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index];
    const [, name, rest] = (isProse(block) && LABEL.exec(visibleText(block.masked.slice(0, 60)))) || [];
    const standsAlone = rest === '';
    if (!name || !isTelling(name, standsAlone) || (standsAlone && block.kind !== 'paragraph')) {
      marked.push(block);
      continue;
    }
    marked.push({ kind: 'heading', start: block.start, masked: '', name, level: LABEL_LEVEL });
    if (!standsAlone) marked.push(block);
    else if (blocks.at(index + 1)?.kind === 'paragraph') marked.push(blocks[++index]);
    else while (blocks.at(index + 1)?.kind === 'item') marked.push(blocks[++index]);
    marked.push(sectionEndAt(blocks[index].start + blocks[index].masked.length, LABEL_LEVEL));
  }
  return marked;
}

function isTelling(name: string, standsAlone: boolean): boolean {
  const role = roleOf(name);
  if (role === undefined) return /^\S+(?: changes?| fix(?:es)?)?$/i.test(name) && isUrgent(name);
  return standsAlone || role !== 'boilerplate';
}
