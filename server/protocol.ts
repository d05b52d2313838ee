/**
 * Every custom message: first those between an editor and the language server, which docs/protocol.md
 * describes, then those between the extension and its panel. It imports nothing, so any bundle can take it.
 */

/** Parameters and result of each request from editor to server. */
export interface Requests {
  'salience/rank': [RankParams, Ranking];
  'salience/summarize': [SummarizeParams, Summary];
  /** For a text that is not open in the editor. */
  'salience/digest': [DigestParams, Digest];
  /** What can be known of files before they are read. */
  'salience/inspectFiles': [{ readonly files: readonly FileStats[] }, readonly FileInspection[]];
  /** The pretrained writers that Salience suggests, and any others that were downloaded. */
  'salience/listWriters': [Record<string, never>, readonly WriterChoice[]];
  /** Asks the hub what a download would take. */
  'salience/offerDownload': [{ readonly name: string }, DownloadOffer];
  /** Send it only when the user has agreed: nothing else starts a download. */
  'salience/downloadWriter': [{ readonly name: string }, null];
  /** Tries every device. */
  'salience/diagnose': [Record<string, never>, { readonly report: string }];
}
export type ParamsOf<Method extends keyof Requests> = Requests[Method][0];
export type ResultOf<Method extends keyof Requests> = Requests[Method][1];

/** Parameters of each notification from server to editor. */
export interface Notifications {
  'salience/deviceChanged': Device;
  'salience/draft': Draft;
}

export interface Settings {
  readonly device?: 'auto' | 'cpu' | 'gpu';
  /** `bundled`, a folder, or the name of a model that was downloaded. */
  readonly writer?: string;
}

export interface InitializationOptions extends Settings {
  /** An editor command that takes a URI and a `Place`. Hovers link through it, and no code action is offered. */
  readonly revealCommand?: string;
}

export interface Device {
  readonly label: string;
  readonly warning?: string;
}

export interface WriterChoice {
  /** On the hub: `owner/model`. */
  readonly name: string;
  readonly isDownloaded: boolean;
  /** These two are known of a suggested writer. */
  readonly megabytes?: number;
  readonly description?: string;
}

export interface DownloadOffer {
  readonly megabytes: number;
  /** The hub's address. */
  readonly from: string;
  readonly folder: string;
}

/** What a pretrained writer has written so far, unchecked. Each draft replaces the one before. */
export interface Draft {
  /** Of the request that it answers. */
  readonly workDoneToken: string | number;
  readonly lines: readonly string[];
}

/** UTF-16 offsets; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A span in one version of a document. */
export interface Place extends Span {
  readonly version: number;
}

export type SummaryLength = 'short' | 'medium' | 'long';
export type HighlightDensity = 'low' | 'medium' | 'high';

/** An open document, and the interest to take in it. */
export interface DocumentParams {
  readonly textDocument: { readonly uri: string };
  /** A few words; PageRank restarts from the sentences that match them. */
  readonly focus?: string;
  /** A selection or a section. */
  readonly span?: Span;
  readonly workDoneToken?: string | number;
}

export interface RankParams extends DocumentParams {
  readonly density?: HighlightDensity;
}

export interface SummarizeParams extends DocumentParams {
  readonly length?: SummaryLength | 'line';
}

export interface Ranking {
  readonly version: number;
  readonly title?: string;
  readonly status?: string;
  /** This and the three lists below are in document order. */
  readonly highlights: readonly Highlight[];
  readonly keySentences: readonly KeySentence[];
  readonly sections: readonly Section[];
  /** Every sentence of a short document; the best of each stretch of a long one. */
  readonly graph: readonly GraphNode[];
  readonly sentenceCount: number;
  /** The words of each main topic. */
  readonly topics: readonly (readonly string[])[];
  readonly notices: readonly string[];
}

export const KEY_LEVEL = 3;

export interface Highlight extends Span {
  /** From 1, the faintest, to `KEY_LEVEL`, a key sentence. */
  readonly level: number;
}

export const HEADING_SEPARATOR = ' › ';

/** What a sentence must be shown with, lest it mislead. */
export interface Attribution {
  /** Its headings below the title, with its changelog version: "Design › Storage". May be empty. */
  readonly heading: string;
  readonly speaker?: string;
}

export interface KeySentence extends Span, Attribution {
  readonly text: string;
  /** PageRank divided by the document's highest. */
  readonly score: number;
}

export interface Section extends Span {
  /** Headings from the outermost to this one; empty for the first section, which is the whole text. */
  readonly path: readonly string[];
  /** Subsections included. */
  readonly sentenceCount: number;
}

export interface GraphNode extends KeySentence {
  /** As in `Highlight`, or 0. */
  readonly level: number;
  /** Indices into `Ranking.graph`, strongest first. */
  readonly neighbours: readonly number[];
}

export interface Summary {
  readonly version: number;
  readonly lines: readonly SummaryLine[];
  /** The name or folder of the writer, unless it is the bundled one. */
  readonly writer?: string;
  /** Why the bundled writer stood in for the chosen one. */
  readonly writerFailure?: string;
}

export interface Checked {
  /** Why the line's sources do not bear it out. A line that has this must be shown with it. */
  readonly unsupported?: string;
}

export interface SummaryLine extends Attribution, Checked {
  readonly text: string;
  /** It is a source sentence, word for word. */
  readonly quoted: boolean;
  /** The sentences that it came from, the main one first. */
  readonly sources: readonly Span[];
  readonly attention: readonly WeightedSpan[];
  readonly copied: readonly Span[];
}

export interface WeightedSpan extends Span {
  /** From 0 to 1. */
  readonly weight: number;
}

export interface DigestParams {
  readonly text: string;
  readonly languageId: string;
  readonly focus?: string;
  readonly length?: SummaryLength | 'line';
}

/** A result that can be read without the document at hand. */
export interface Digest {
  readonly title?: string;
  readonly status?: string;
  readonly summary: readonly DigestLine[];
  readonly keySentences: readonly DigestLine[];
  readonly notices: readonly string[];
}

export interface DigestLine extends Attribution, Checked {
  readonly text: string;
  /** Where it, or its main source, begins. The first line is 1. */
  readonly line: number;
}

export interface FileStats {
  readonly name: string;
  /** In bytes. */
  readonly size?: number;
}

export interface FileInspection {
  readonly languageId: string;
  /** Its name is a document's, not code's or data's. */
  readonly isProse: boolean;
  /** Why it cannot be summarized, and what to do instead. */
  readonly refusal?: string;
}

/** From the extension to a view of the panel. */
export type ToPanel =
  { readonly type: 'state'; readonly state: PanelState } | ({ readonly type: 'cursor' } & Cursor);

export type PanelState = OffState | DocumentState | FilesState;

export interface OffState {
  readonly kind: 'off';
  /** Of the active editor, if there is one. */
  readonly fileName?: string;
}

export interface DocumentState {
  readonly kind: 'document';
  readonly uri: string;
  readonly fileName: string;
  readonly activity: Activity;
  /** The summary is of an earlier text, focus or length. */
  readonly isStale: boolean;
  readonly length: SummaryLength;
  readonly focus: string;
  /** Names the selection or section that is summarized, if it is not the whole document. */
  readonly scope?: string;
  readonly ranking?: Omit<Ranking, 'highlights' | 'sections'>;
  readonly summary?: Summary;
  /** Shown in the summary's place while a pretrained writer is at work. */
  readonly draft?: readonly string[];
  /** Empty for a short document. */
  readonly outline: readonly OutlineEntry[];
}

export type Activity =
  | { readonly kind: 'idle' | 'cancelled' }
  | { readonly kind: 'working'; readonly step: string; readonly percentage?: number }
  | { readonly kind: 'failed'; readonly message: string };

export interface OutlineEntry extends Span {
  readonly heading: string;
  /** Its one-line summary, perhaps of an earlier text. */
  readonly line?: string;
  /** `line` is missing or old; the panel asks for it when the entry comes into view. */
  readonly isPending: boolean;
}

export interface FilesState {
  readonly kind: 'files';
  readonly files: readonly FileSummary[];
  /** How many files were asked for; more than `files` holds while working, or once cancelled. */
  readonly total: number;
  readonly isWorking: boolean;
}

export interface FileSummary extends Partial<Attribution> {
  readonly uri: string;
  readonly name: string;
  readonly status?: string;
  readonly text: string;
  /** `text` says why there is no summary. */
  readonly isProblem: boolean;
}

/** The last key sentence and graph node that begin at or before the editor's cursor, or -1. */
export interface Cursor {
  readonly keySentence: number;
  readonly graphNode: number;
}

/** Text to light up in the editor, in one version of the document. */
export interface Spotlight {
  readonly version: number;
  readonly sentences: readonly WeightedSpan[];
  readonly copied: readonly Span[];
}

/** From a view of the panel to the extension. */
export type FromPanel =
  | { readonly type: 'ready' | 'summarize' | 'summarizeClipboard' | 'openSample' | 'chooseWriter' }
  | { readonly type: 'refresh' | 'cancel' | 'clearScope' | 'showLog' }
  | { readonly type: 'reveal'; readonly place: Place }
  | { readonly type: 'spotlight'; readonly spotlight?: Spotlight }
  | { readonly type: 'setLength'; readonly length: SummaryLength }
  | { readonly type: 'setFocus'; readonly focus: string }
  | { readonly type: 'summarizeOutlineEntry'; readonly index: number }
  | { readonly type: 'openFile'; readonly uri: string };
