import type { ProseBlock } from '../block';
import type { Sentence, Token } from '../document';
import { tokenize } from '../tokens';
import { splitSentences } from './boundaries';
import { maskCitations } from './citations';
import { withoutFillers } from './fillers';

/** Up to this many words, a sentence that ends in a colon only points at what follows. */
const LEAD_IN_WORDS = 12;
const POINTS_AHEAD =
  /\b(?:following|follows|below|like (?:this|so)|here (?:is|are)|here's|for (?:example|instance))\b/i;

/** `precedesDisplay`: code, a table or a list comes next. */
export function sentencesOf(block: ProseBlock, section: number, precedesDisplay: boolean): Sentence[] {
  const hasCitations = /[[(]/.test(block.masked);
  let groups = splitSentences(
    tokenize(hasCitations ? maskCitations(block.masked) : block.masked, block.start),
  );
  if (block.speaker !== undefined) groups = groups.map(withoutFillers);

  return groups.filter(hasWords).map((tokens, index, all) => {
    if (tokens[0].spaceBefore) tokens[0] = { ...tokens[0], spaceBefore: false };
    const text = textOf(tokens);
    return {
      start: tokens[0].start,
      end: tokens[tokens.length - 1].end,
      text,
      tokens,
      section,
      block: block.kind,
      opensBlock: index === 0,
      isLeadIn: index === all.length - 1 && isLeadIn(tokens, text, precedesDisplay),
      speaker: block.speaker,
    };
  });
}

function hasWords(tokens: readonly Token[]): boolean {
  return tokens.some((token) => token.kind === 'word');
}

function textOf(tokens: readonly Token[]): string {
  const parts: string[] = [];
  for (const token of tokens) {
    if (token.spaceBefore) parts.push(' ');
    parts.push(token.text);
  }
  return parts.join('');
}

function isLeadIn(tokens: readonly Token[], text: string, precedesDisplay: boolean): boolean {
  const endsInColon = /[:：]/.test(text.slice(-1));
  if (!endsInColon && !precedesDisplay) return false;
  const isShort = tokens.filter((token) => token.kind !== 'punctuation').length <= LEAD_IN_WORDS;
  if (!endsInColon) return isShort && POINTS_AHEAD.test(text);
  return (
    isShort ||
    POINTS_AHEAD.test(text) ||
    /\b(?:are|is|includes?|including|as|to|that|of|be|by|will|if):$/.test(text)
  );
}
