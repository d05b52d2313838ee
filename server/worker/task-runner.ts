import { readDocument } from '../document/read';
import { focusRanking, restrictRanking } from '../summary/ranking/focus';
import { rankDocument } from '../summary/ranking/rank';
import { briefOf, type Brief } from '../summary/rewording/brief';
import type { Plan } from '../summary/rewording/plans';
import { reword } from '../summary/rewording/reword';
import type { Ranking } from '../summary/summary';
import { mainTopics } from '../summary/topics/topics';
import { writeSummary } from '../summary/writing/write';
import type { RankRequest, RankResult, Source, Subject, WriteRequest, WriteResult } from './jobs';
import type { Result, Results, Setup, Task } from './messages';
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
        return this.write(task.request, task.writer, job);
      case 'brief':
        return this.rankingOf(task.request, job).then((ranking) => ({ brief: briefOf(ranking) }));
      case 'reword':
        return this.reword(task.brief, task.plan, job);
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

  private async write(
    request: WriteRequest,
    which: 'chosen' | 'bundled',
    job: RunningJob,
  ): Promise<WriteResult> {
    const ranking = await this.rankingOf(request, job);
    const checkpoint = checkpointFor([job], 'writing');
    await checkpoint(0);
    const writer = await (which === 'chosen' ? this.models.writer() : this.models.bundledWriter());
    const lines = await writeSummary(ranking, writer, request.length, checkpoint);
    return { lines, device: which === 'chosen' ? this.setup.placement.writer : 'cpu' };
  }

  private async reword(brief: Brief, plan: Plan, job: RunningJob): Promise<Results['reword']> {
    const checkpoint = checkpointFor([job], 'writing');
    await checkpoint(0);
    const writer = await this.models.pretrainedWriter();
    // Loading takes seconds, in which the job may have gone stale.
    await checkpoint(0);
    const lines = await reword(brief, writer, plan, (draft, fraction) => {
      job.report({ phase: 'writing', fraction, draft });
      return !job.isCancelled;
    });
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
