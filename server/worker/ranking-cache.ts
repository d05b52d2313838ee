import type { Ranking } from '../summary/summary';
import type { Source } from './jobs';
import type { RunningJob } from './running-job';

const MAX_ENTRIES = 16;
/** A ranking takes some tens of bytes for each character of its text. */
const MAX_CHARACTERS = 4_000_000;

interface Entry extends Source {
  readonly ranking: Promise<Ranking>;
  /** The jobs that wait for it. Empty once it is finished. */
  readonly jobs: RunningJob[];
  isFinished: boolean;
}

/** The latest rankings, finished or under way, so that all jobs on one text share one. */
export class RankingCache {
  /** The most recently used comes first. */
  private entries: Entry[] = [];

  constructor(private readonly rank: (source: Source, jobs: readonly RunningJob[]) => Promise<Ranking>) {}

  get({ text, languageId }: Source, job: RunningJob): Promise<Ranking> {
    const known = this.entries.find((entry) => entry.text === text && entry.languageId === languageId);
    if (known && !known.isFinished) known.jobs.push(job);
    const entry = known ?? this.start({ text, languageId }, job);
    this.putFirst(entry);
    return entry.ranking;
  }

  private start(source: Source, job: RunningJob): Entry {
    const jobs = [job];
    const entry: Entry = { ...source, jobs, ranking: this.rank(source, jobs), isFinished: false };
    entry.ranking.then(
      () => {
        entry.isFinished = true;
        jobs.length = 0;
      },
      () => (this.entries = this.entries.filter((other) => other !== entry)),
    );
    return entry;
  }

  private putFirst(entry: Entry): void {
    let characters = entry.text.length;
    const others = this.entries
      .filter((other) => other !== entry)
      .filter((other) => (characters += other.text.length) <= MAX_CHARACTERS);
    this.entries = [entry, ...others].slice(0, MAX_ENTRIES);
  }
}
