import { Tokenizer } from 'htmlparser2';
import { type Block, displayAt } from '../block';
import type { Masker } from '../inline';
import { CODE_CLOSE, CODE_OPEN, HIDDEN, substitute, visibleText } from '../mask';
import {
  type Context,
  contextWithin,
  isCode,
  isInline,
  isVoid,
  PAGE,
  isSkippingAttribute,
} from './html-elements';
import { endsSentence } from './layout';

/** Deeper elements are read as if they were their parent, which bounds the search for a closing tag's partner. */
const MAX_DEPTH = 200;

/** `maskText` is for HTML inside another markup, whose inline syntax still applies. */
export function readHtml(text: string, maskText: Masker = (masked) => masked): Block[] {
  const page = new PageReader(text, maskText);
  const ignore = (): void => undefined;
  let tag = { name: '', start: 0, isSkipped: false };
  let attribute = { name: '', value: '' };
  const nameAt = (from: number, to: number): string => text.slice(from, to).toLowerCase();

  // The tokenizer gives exact offsets for text and entities, which the parser above it does not.
  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (from, to) => page.write(from, text.slice(from, to)),
      ontextentity: (codePoint, end) => page.writeEntity(String.fromCodePoint(codePoint), end),
      onopentagname: (from, to) => (tag = { name: nameAt(from, to), start: from - 1, isSkipped: false }),
      onattribname: (from, to) => (attribute = { name: nameAt(from, to), value: '' }),
      onattribdata: (from, to) => (attribute.value += text.slice(from, to)),
      onattribend: () => (tag.isSkipped ||= isSkippingAttribute(tag.name, attribute.name, attribute.value)),
      onopentagend: () => page.open(tag.name, tag.start, tag.isSkipped),
      onselfclosingtag: () => page.separate(tag.name, tag.start),
      onclosetag: (from, to) => page.close(nameAt(from, to), from - 2),
      onattribentity: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: () => page.endBlock(),
    },
  );
  tokenizer.write(text);
  tokenizer.end();
  return page.blocks;
}

/** Gathers the text between block-level tags into blocks. */
class PageReader {
  readonly blocks: Block[] = [];
  private readonly elements: { readonly name: string; readonly context: Context }[] = [];
  /** A table with a heading in it holds the page's text, and not only data. */
  private isLaidOutByTables = false;
  private block = { start: 0, masked: '', hasUnlinkedText: false };

  constructor(
    private readonly source: string,
    private readonly maskText: Masker,
  ) {}

  open(name: string, at: number, isSkipped: boolean): void {
    this.separate(name, at);
    if (isVoid(name)) return;
    // These need no closing tag before the next of their kind.
    if (/^(?:p|li|d[dt])$/.test(name) && this.elements.at(-1)?.name === name) this.elements.pop();
    if (this.elements.length >= MAX_DEPTH) return;
    this.isLaidOutByTables ||= /^h[1-3]$/.test(name) && this.context.isInTable;
    const outer = this.context;
    if (!outer.isSkipped && /^(?:pre|table|figure)$/.test(name)) this.blocks.push(displayAt(at));
    if (isCode(name) && !outer.isCode && !isSkipped) this.append(at, CODE_OPEN);
    this.elements.push({ name, context: contextWithin(outer, name, isSkipped) });
  }

  close(name: string, at: number): void {
    const index = this.elements.findLastIndex((element) => element.name === name);

    const closesCode = index >= 0 && this.context.isCode && !this.elements[index - 1]?.context.isCode;
    if (closesCode) this.append(at, CODE_CLOSE);
    this.separate(name, at);
    if (index >= 0) this.elements.length = index;
  }

  separate(name: string, at: number): void {
    if (name === 'br') this.append(at, '\n');
    else if (!isInline(name)) this.endBlock();
  }

  write(at: number, text: string): void {
    this.append(at, text);
    if (!this.context.isLink && !this.context.isSkipped) this.block.hasUnlinkedText ||= /\p{L}/u.test(text);
  }

  writeEntity(character: string, end: number): void {
    const start = this.source.lastIndexOf('&', end - 1);
    this.append(start, substitute(this.source.slice(start, end), character));
  }

  endBlock(): void {
    const { start, masked, hasUnlinkedText } = this.block;
    const { kind, level, isInTable } = this.context;
    this.block = { start: 0, masked: '', hasUnlinkedText: false };
    const text = visibleText(masked);
    const isCell = isInTable && !(this.isLaidOutByTables && endsSentence(text));
    if (text === '' || (kind !== 'heading' && (isCell || !hasUnlinkedText))) return;
    this.blocks.push({ kind, level, start, masked: this.maskText(masked) });
  }

  private get context(): Context {
    return this.elements.at(-1)?.context ?? PAGE;
  }

  private append(at: number, masked: string): void {
    const { block } = this;
    if (block.masked === '') block.start = at;
    const gap = at - block.start - block.masked.length;
    if (!this.context.isSkipped && gap >= 0) block.masked += HIDDEN.repeat(gap) + masked;
  }
}
