import type { Span } from '../../server/protocol';

/** As in `vscode.TextDocumentContentChangeEvent`. */
export interface Change {
  readonly rangeOffset: number;
  readonly rangeLength: number;
  readonly text: string;
}

interface Edit {
  /** The version that it made. */
  readonly version: number;
  readonly start: number;
  readonly end: number;
  readonly insertedLength: number;
}

/** Carries spans of an earlier version of a text to where their text is now. */
export class EditHistory {
  private edits: Edit[] = [];

  constructor(private oldestVersion: number) {}

  /** `changes` apply one after another, as VS Code orders them. */
  record(version: number, changes: readonly Change[]): void {
    for (const { rangeOffset, rangeLength, text } of changes) {
      this.edits.push({
        version,
        start: rangeOffset,
        end: rangeOffset + rangeLength,
        insertedLength: text.length,
      });
    }
  }

  /** Gives nothing if all of the span's text is gone, or its version is forgotten. */
  follow<T extends Span>(span: T, version: number): T | undefined {
    if (version < this.oldestVersion) return undefined;
    let { start, end } = span;
    for (const edit of this.edits) {
      if (edit.version <= version || edit.start >= end) continue;
      if (edit.start <= start && edit.end >= end) return undefined;
      const growth = edit.insertedLength - (edit.end - edit.start);
      // Text that is typed at either edge stays outside.
      if (edit.start <= start) start = Math.max(start, edit.end) + growth;
      end = edit.end < end ? end + growth : edit.start;
    }
    return { ...span, start, end };
  }

  followAll<T extends Span>(spans: readonly T[], version: number): T[] {
    return spans.flatMap((span) => this.follow(span, version) ?? []);
  }

  forgetBefore(version: number): void {
    this.oldestVersion = version;
    this.edits = this.edits.filter((edit) => edit.version > version);
  }
}
