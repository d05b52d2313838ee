/** A model that writes a summary in its own words. Sizes are in its own tokens. */
export interface PretrainedWriter {
  /** The longest passage that it can read. */
  readonly window: number;
  readonly countTokens: (text: string) => number;
  /** `goOn` is told of the text so far after each token, and ends the writing by returning false. */
  readonly write: (passage: string, order: Order, goOn: (sofar: Written) => boolean) => Promise<Written>;
}

export interface Order {
  readonly sentences: number;
  readonly minTokens: number;
  readonly maxTokens: number;
}

export interface Written {
  readonly text: string;
  readonly tokens: number;
}
