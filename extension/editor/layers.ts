import { KEY_LEVEL, type Highlight, type Span, type WeightedSpan } from '../../server/protocol';

/** Everything that is painted on a text; each layer has one decoration type. */
export type Layers = Record<
  'notable' | 'strong' | 'key' | 'dimmed' | 'faintSource' | 'source' | 'mainSource' | 'copied',
  readonly Span[]
>;

export interface Scene {
  readonly textLength: number;
  readonly highlights: readonly Highlight[];
  readonly isFocusMode: boolean;
  readonly litSentences: readonly WeightedSpan[];
  readonly copied: readonly Span[];
}

export function layersOf({ textLength, highlights, isFocusMode, litSentences, copied }: Scene): Layers {
  const litFrom = (weight: number): Span[] => litSentences.filter((sentence) => sentence.weight >= weight);
  const lit = litFrom(0.08);
  // Two translucent colours on one sentence would make a third.
  const unlit = highlights.filter((highlight) => !lit.some((span) => overlap(span, highlight)));
  const atLevel = (level: number): Span[] => unlit.filter((highlight) => highlight.level === level);
  const key = atLevel(KEY_LEVEL);
  const isDimming = isFocusMode && highlights.length > 0;
  return {
    notable: isDimming ? [] : atLevel(1),
    strong: isDimming ? [] : atLevel(2),
    key,
    dimmed: isDimming ? gapsBetween([...key, ...lit], textLength) : [],
    // These three share one translucent colour and lie on top of each other.
    faintSource: lit,
    source: litFrom(0.3),
    mainSource: litFrom(0.7),
    copied,
  };
}

function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

function gapsBetween(spans: readonly Span[], textLength: number): Span[] {
  const gaps: Span[] = [];
  let start = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    if (span.start > start) gaps.push({ start, end: span.start });
    start = Math.max(start, span.end);
  }
  return start < textLength ? [...gaps, { start, end: textLength }] : gaps;
}
