/** Every vocabulary opens with these markers, in this order; its words follow, commonest first. */
export const MARKERS = ['<pad>', '<unknown>', '<start>', '<line>', '<end>'] as const;
export const [PAD, UNKNOWN, START, END_OF_LINE, END] = [0, 1, 2, 3, 4] as const;

export class Vocabulary {
  private readonly ids = new Map<string, number>();

  constructor(readonly words: readonly string[]) {
    // Markers get no entry, so inline code that spells one is an unknown word like any other.
    for (let id = MARKERS.length; id < words.length; id++) this.ids.set(words[id], id);
  }

  idOf(key: string): number {
    return this.ids.get(key) ?? UNKNOWN;
  }
}
