import type { BlockKind } from './document';

/**
 * All that a markup language has to supply: its blocks, in source order and disjoint.
 * The text it gets has `\n` as its only line break, and no control character but tabs.
 */
export type Reader = (text: string) => Block[];

export interface Block {
  /**
   * Beside the kinds of prose:
   * - `title`: a heading that the markup itself calls the document's title.
   * - `heading`: opens a section. One without text only closes the sections of its level and below.
   * - `fields`: metadata, as `Name: value` lines.
   * - `display`: code, a table or a figure, which a sentence may lead into.
   */
  readonly kind: BlockKind | 'title' | 'heading' | 'fields' | 'display';
  readonly start: number;
  /** The source from `start` on, with its markup masked at equal length: see `mask.ts`. */
  readonly masked: string;
  /** Of a heading: the smaller, the further out. */
  readonly level?: number;
  /** Of a heading whose text is not in `masked`, such as the one that an abstract implies. */
  readonly name?: string;
  readonly speaker?: string;
}

export type ProseBlock = Block & { readonly kind: BlockKind };

/** The level of a heading that stands below all others, such as a line in bold. */
export const MINOR_LEVEL = 20;

export function isProse(block: Block): block is ProseBlock {
  return (
    block.kind === 'paragraph' || block.kind === 'item' || block.kind === 'quote' || block.kind === 'note'
  );
}

export function displayAt(start: number): Block {
  return { kind: 'display', start, masked: '' };
}

/** Ends a section that the markup closes itself, such as an abstract. */
export function sectionEndAt(start: number, level: number): Block {
  return { kind: 'heading', start, masked: '', level };
}
