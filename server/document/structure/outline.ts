import type { Section, SectionRole } from '../document';
import { isUrgent, namesContents, roleOf, versionOf } from './headings';

type OpenSection = Section & { end: number };

/** Builds a document's sections as its headings go by. */
export class Outline {
  readonly sections: OpenSection[];
  private readonly open: { readonly index: number; readonly level: number }[] = [];

  constructor(private readonly textLength: number) {
    this.sections = [{ start: 0, end: textLength, path: [], role: 'body', version: undefined }];
  }

  /** The index of the innermost open section. */
  get current(): number {
    return this.open.at(-1)?.index ?? 0;
  }

  close(level: number, at: number): void {
    while (this.open.length > 0 && this.open[this.open.length - 1].level >= level) {
      this.sections[this.current].end = at;
      this.open.pop();
    }
  }

  begin(heading: string, level: number, start: number): void {
    this.close(level, start);
    // A table of contents has no subsections, although pages often give it a higher level than what follows.
    const innermost = this.open.at(-1);
    if (innermost && namesContents(this.sections[innermost.index].path.at(-1) ?? ''))
      this.close(innermost.level, start);
    const parent = this.sections[this.current];
    const version = versionOf(heading, parent.path) ?? parent.version;
    this.sections.push({
      start,
      end: this.textLength,
      path: [...parent.path, heading],
      role: roleWithin(parent, heading, version),
      version,
    });
    this.open.push({ index: this.sections.length - 1, level });
  }
}

function roleWithin(parent: Section, heading: string, version: string | undefined): SectionRole {
  if (parent.role === 'rejected' || parent.role === 'boilerplate') return parent.role;
  const role = roleOf(heading);
  // Deep in a document, "Summary" sums up one part and not the whole.
  if (role !== undefined && (role !== 'summary' || parent.path.length < 2)) return role;
  return (version !== undefined && isUrgent(heading)) || /^\W*breaking(?: changes?)?$/i.test(heading)
    ? 'urgent'
    : parent.role;
}
