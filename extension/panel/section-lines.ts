import type { OutlineEntry, Ranking, Section } from '../../server/protocol';
import type { Server } from '../connection/server';
import { messageOf } from '../messages';
import type { TrackedDocument } from '../tracking/tracked-document';
import { outlineOf } from './outline';

/** The one-line summaries of a document's sections, written one at a time as they are asked for. */
export class SectionLines {
  private ranking: Ranking | undefined;
  private sections: readonly Section[] = [];
  private readonly asked = new Set<Section>();
  private lines = new Map<Section, string>();
  /** By heading; they stand in after an edit until the new ones come. */
  private readonly earlierLines = new Map<string, string>();
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly tracked: TrackedDocument,
    private readonly server: Server,
    private readonly onChange: () => void,
  ) {}

  entries(): OutlineEntry[] {
    this.followRanking();
    return this.sections.map((section) => ({
      start: section.start,
      end: section.end,
      heading: headingOf(section),
      line: this.lines.get(section) ?? this.earlierLines.get(headingOf(section)),
      isPending: !this.lines.has(section),
    }));
  }

  request(index: number): void {
    const section = this.sections[index];
    if (!section || this.asked.has(section)) return;
    this.asked.add(section);
    this.queue = this.queue.then(() => this.write(section));
  }

  private followRanking(): void {
    const { ranking, choices } = this.tracked;
    if (ranking === this.ranking) return;
    this.earlierLines.clear();
    for (const [section, line] of this.lines) this.earlierLines.set(headingOf(section), line);
    this.ranking = ranking;
    this.sections = ranking && !choices.scope ? outlineOf(ranking.sections, ranking.sentenceCount) : [];
    this.asked.clear();
    this.lines = new Map();
  }

  private async write(section: Section): Promise<void> {
    const { document } = this.tracked;
    const isCurrent = (): boolean => this.asked.has(section) && this.ranking?.version === document.version;
    if (!isCurrent() || document.isClosed) return;
    const params = {
      textDocument: { uri: document.uri.toString() },
      span: { start: section.start, end: section.end },
    };
    const line = await this.server
      .request('salience/summarize', { ...params, length: 'line' }, { document })
      .then(
        ({ lines: [line] }) => (line ? [line.speaker, line.text].filter(Boolean).join(': ') : ''),
        messageOf,
      );
    if (!isCurrent()) return;
    this.lines.set(section, line);
    this.onChange();
  }
}

function headingOf({ path }: Section): string {
  return path[path.length - 1];
}
