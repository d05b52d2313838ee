import type { ProseBlock } from '../block';
import type { Sentence, Token } from '../document';
import { tokenize } from '../tokens';
import { splitSentences } from './boundaries';
import { maskCitations } from './citations';
import { withoutFillers } from './fillers';
import { setOf } from './words';

const CODE_SYMBOLS = setOf('< > { } = | \\');
const MAX_SYMBOLS_PER_WORD = 0.4;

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

  return groups
    .filter(isWording)
    .map(withoutBullet)
    .map((tokens, index, all) => {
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

/** It has words, and is not a scrap of code that its author left unmarked. */
function isWording(tokens: readonly Token[]): boolean {
  let [words, symbols] = [0, 0];
  for (const { kind, key } of tokens) {
    if (kind === 'word') words++;
    else if (kind === 'punctuation' && CODE_SYMBOLS.has(key)) symbols++;
  }
  return words > 0 && (tokens[tokens.length - 1].key === '.' || symbols < words * MAX_SYMBOLS_PER_WORD);
}

/** Authors type bullets and check boxes also where their markup makes no list of them. */
function withoutBullet(tokens: Token[]): Token[] {
  if (tokens[0].kind !== 'punctuation') return tokens;
  const bullet = /^(?:[-*+•] |\[ ?[xX]?\] )/.exec(textOf(tokens.slice(0, 4)).trimStart())?.[0];
  const rest = tokens.slice(bullet?.replaceAll(' ', '').length ?? 0);
  return rest.length > 0 ? rest : tokens;
}

function textOf(tokens: readonly Token[]): string {
  return tokens.map((token) => (token.spaceBefore ? ` ${token.text}` : token.text)).join('');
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
