import { HEADING_SEPARATOR, type Attribution } from '../protocol';
import type { RankResult } from '../worker/jobs';

export function attributionOf({ title, sections, sentences }: RankResult, sentence: number): Attribution {
  const { section, speaker } = sentences[sentence];
  const { path, version } = sections[section];
  const headings = path[0] === title ? path.slice(1) : path;
  const lacksVersion = version !== undefined && !headings.some((heading) => heading.includes(version));
  return { heading: [...(lacksVersion ? [version] : []), ...headings].join(HEADING_SEPARATOR), speaker };
}
