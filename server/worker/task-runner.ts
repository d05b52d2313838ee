import { readDocument } from '../document/read';
import { focusRanking, restrictRanking } from '../summary/ranking/focus';
import { rankDocument } from '../summary/ranking/rank';
import type { Ranking } from '../summary/summary';
import { mainTopics } from '../summary/topics/topics';
import { writeSummary } from '../summary/writing/write';
import type { RankRequest, RankResult, Source, Subject, WriteRequest, WriteResult } from './jobs';
import type { Result, Setup, Task } from './messages';
import { lazyModels, type Models } from './models';
import { describeRanking } from './rank-result';
import { RankingCache } from './ranking-cache';
import { checkpointFor, type RunningJob } from './running-job';
import { timeWarmUp } from './time-warm-up';

/** Joins the readers, the models and the summarizer. It knows nothing of processes. */
export class TaskRunner {
  private readonly models: Models;
  private readonly rankings = new RankingCache((source, jobs) => this.readAndRank(source, jobs));

  constructor(private readonly setup: Setup) {
    this.models = lazyModels(setup);
  }

  run(task: Task, job: RunningJob): Promise<Result> {
    switch (task.kind) {
      case 'rank':
        return this.rank(task.request, job);
      case 'write':
        return this.write(task.request, job);
      case 'time':
        return timeWarmUp(this.models, task.model);
    }
  }

  private async rank(request: RankRequest, job: RunningJob): Promise<RankResult> {
    const ranking = await this.rankingOf(request, job);
    const topicModel = request.withTopics ? await this.models.topics() : undefined;
    return {
      ...describeRanking(ranking, request),
      topics: topicModel ? mainTopics(ranking.document, topicModel) : [],
      device: this.setup.placement.ranker,
    };
  }

  private async write(request: WriteRequest, job: RunningJob): Promise<WriteResult> {
    const ranking = await this.rankingOf(request, job);
    const checkpoint = checkpointFor([job], 'writing');
    await checkpoint(0);
    const lines = await writeSummary(ranking, await this.models.writer(), request.length, checkpoint);
    return { lines, device: this.setup.placement.writer };
  }

  private async rankingOf(subject: Subject, job: RunningJob): Promise<Ranking> {
    const whole = await this.rankings.get(subject, job);
    const focused = subject.focus?.trim() ? focusRanking(whole, subject.focus) : whole;
    return subject.span ? restrictRanking(focused, subject.span) : focused;
  }

  private async readAndRank({ text, languageId }: Source, jobs: readonly RunningJob[]): Promise<Ranking> {
    const ranker = await this.models.ranker();
    // The client takes the time between these two reports as time in which we cannot hear it.
    await checkpointFor(jobs, 'reading')(0);
    const document = readDocument(text, languageId);
    for (const job of jobs) job.report({ phase: 'ranking', fraction: 0 });
    return rankDocument(document, ranker, checkpointFor(jobs, 'ranking'));
  }
}
