import type { Block } from '../block';
import { blank, HIDDEN, visibleText } from '../mask';
import { hasFillers } from '../prose/fillers';
import { isFieldName } from './fields';

const TIME = String.raw`[\[\(]?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?[\]\)]?`;
const NAME = String.raw`\p{Lu}[\p{L}\p{M}.'’\-]{0,24}(?: [\p{Lu}\d][\p{L}\p{M}\d.'’\-]{0,24}){0,3}`;
/** `Ana:`, `[00:12] Dr. Berg:`, `Speaker 2 (10:03):`, each perhaps in bold. */
const TURN = new RegExp(
  String.raw`^ {0,8}(?:${TIME} +)?${HIDDEN}{0,8}(${NAME})${HIDDEN}{0,8}(?: ${TIME})?:${HIDDEN}{0,8}(?=\s)`,
  'gmu',
);
const LABEL =
  /^(?:note|warning|caution|important|tip|example|todo|fixme|returns?|args|usage|see|summary|error|step \d+)$/i;
/** Transcribers' notes: `{vocalsound}`, `[inaudible]`. */
const NOISE = /\{[a-z]{3,20}\}|[[(](?:inaudible|laughter|laughs|crosstalk|applause|pause|silence)[\])]/gi;
/** A speaker may go on for several paragraphs, of which only the first has the name. */
const MIN_SPOKEN_SHARE = 0.4;

interface Turn {
  readonly speaker: string;
  readonly at: number;
  readonly speechAt: number;
}

/** If the paragraphs are a conversation, makes a block of each turn and names its speaker. */
export function markSpeakers(blocks: readonly Block[]): readonly Block[] {
  const turns = blocks.map(turnsIn);
  if (!isConversation(blocks, turns)) return blocks;

  let speaker: string | undefined;
  return blocks.flatMap((block, index) => {
    if (block.kind === 'heading') speaker = undefined;
    if (block.kind !== 'paragraph') return [block];
    const speech = (from: number, to?: number): Block => {
      const masked = block.masked.slice(from, to).replace(NOISE, blank);
      return { kind: 'paragraph', start: block.start + from, masked, speaker };
    };
    const parts = [speech(0, turns[index].at(0)?.at)];
    for (const [number, turn] of turns[index].entries()) {
      speaker = turn.speaker;
      parts.push(speech(turn.speechAt, turns[index].at(number + 1)?.at));
    }
    return parts;
  });
}

function turnsIn(block: Block): Turn[] {
  if (block.kind !== 'paragraph' || !block.masked.includes(':')) return [];
  return [...block.masked.matchAll(TURN)]
    .map((match) => ({
      speaker: visibleText(match[1]),
      at: match.index,
      speechAt: match.index + match[0].length,
    }))
    .filter(({ speaker }) => !LABEL.test(speaker) && !isFieldName(speaker));
}

/** A glossary and a dateline also have names before colons; but in talk, people speak again or hesitate. */
function isConversation(blocks: readonly Block[], turns: readonly Turn[][]): boolean {
  const speakers = turns.flat().map((turn) => turn.speaker);
  const spoken = blocks.filter((_, index) => turns[index].length > 0);

  if (speakers.length === 0 || sizeOf(spoken) < MIN_SPOKEN_SHARE * sizeOf(blocks)) return false;
  const isAllTurns = speakers.length > 1 && spoken.length === blocks.length;
  return (
    isAllTurns || new Set(speakers).size < speakers.length || spoken.some((block) => hasFillers(block.masked))
  );
}

function sizeOf(blocks: readonly Block[]): number {
  return blocks.reduce((size, block) => size + block.masked.length, 0);
}
