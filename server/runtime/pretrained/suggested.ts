export interface SuggestedWriter {
  readonly name: string;
  /** Roughly. The user is told the hub's own figure before a download. */
  readonly megabytes: number;
  /** What it gains and loses beside the bundled writer. docs/writers.md has the measurements. */
  readonly description: string;
}

export const SUGGESTED_WRITERS: readonly SuggestedWriter[] = [
  {
    name: 'Xenova/bart-large-cnn',
    megabytes: 500,
    description:
      'Rewords, in seconds and 1.2 GB of memory. It matches the bundled writer on news, trails it on technical text, and can be wrong.',
  },
];
