/** UTF-16 offsets into the untouched source text; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A text's prose and structure, whatever its markup was. */
export interface Document {
  readonly title: string | undefined;
  /** What the document says of its own standing: "Rejected", "Draft", "Deprecated". */
  readonly status: string | undefined;
  /** In source order. The first is the untitled one before any heading, so there is always one. */
  readonly sections: readonly Section[];
  /** In source order and disjoint. */
  readonly sentences: readonly Sentence[];
  readonly isEnglish: boolean;
  /** The share of the text's non-blank characters that lie in sentences or headings, from 0 to 1. */
  readonly proseShare: number;
}

/** A heading with all that stands under it, subsections included. */
export interface Section extends Span {
  /** Headings from the outermost to this one. */
  readonly path: readonly string[];
  /** Inherited by subsections. */
  readonly role: SectionRole;
  /** The release that a changelog section describes. Inherited by subsections. */
  readonly version: string | undefined;
}

/**
 * - `summary`: the author's own abstract, summary or TL;DR.
 * - `urgent`: a changelog's breaking or security entries.
 * - `rejected`: non-goals and rejected alternatives, which say what the document does not propose.
 * - `boilerplate`: references, licences, acknowledgements, tables of contents.
 */
export type SectionRole = 'body' | 'summary' | 'urgent' | 'rejected' | 'boilerplate';

export interface Sentence extends Span {
  /** Prose without markup: the tokens' texts, with one space where `spaceBefore` is set. */
  readonly text: string;
  /** Never empty. */
  readonly tokens: readonly Token[];
  /** The innermost section, as an index into `Document.sections`. */
  readonly section: number;
  readonly block: BlockKind;
  readonly opensBlock: boolean;
  /** It only leads into code, a list or a table ("For example:") and says nothing alone. */
  readonly isLeadIn: boolean;
  readonly speaker: string | undefined;
}

export type BlockKind = 'paragraph' | 'item' | 'quote' | 'note';

export interface Token extends Span {
  /** As it is shown: the source's own case, with escapes and entities resolved. */
  readonly text: string;
  /** As it is compared: lower case, composed accents, straight quotes. */
  readonly key: string;
  readonly kind: TokenKind;
  readonly spaceBefore: boolean;
}

/** `code` is opaque and copied whole: inline code, maths or a URL. */
export type TokenKind = 'word' | 'number' | 'punctuation' | 'code';
