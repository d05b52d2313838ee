/** What passes between the client and one worker process. */
import type { Brief } from '../summary/rewording/brief';
import type { Plan } from '../summary/rewording/plans';
import type { SummaryLine } from '../summary/summary';
import type { ModelName, Placement } from './devices';
import type {
  FailureKind,
  Progress,
  RankRequest,
  RankResult,
  Subject,
  WriteRequest,
  WriteResult,
} from './jobs';

/** Fixed for the life of a process, which gets it as JSON in its first argument. */
export interface Setup {
  readonly folders: ModelFolders;
  readonly placement: Placement;
}

export type ModelFolders = Readonly<Record<ModelName | 'bundledWriter', string>>;

export type Task =
  | { readonly kind: 'rank'; readonly request: RankRequest }
  /** With a writer in Salience's own format. */
  | { readonly kind: 'write'; readonly request: WriteRequest; readonly writer: 'chosen' | 'bundled' }
  /** These two are the halves of a pretrained writer's job, and run in different processes. */
  | { readonly kind: 'brief'; readonly request: Subject }
  | { readonly kind: 'reword'; readonly brief: Brief; readonly plan: Plan }
  | { readonly kind: 'time'; readonly model: ModelName };

export interface Results {
  readonly rank: RankResult;
  readonly write: WriteResult;
  readonly brief: { readonly brief: Brief };
  /** There are no lines where the brief is too short to be summarized. */
  readonly reword: { readonly lines?: readonly SummaryLine[]; readonly device: WriteResult['device'] };
  /** Milliseconds for one warm-up. */
  readonly time: number;
}

export type Result = Results[Task['kind']];

/** The next items of one of a result's lists. */
export interface ResultPart {
  readonly field: string;
  readonly items: readonly unknown[];
}

export type ToWorker =
  | { readonly type: 'start'; readonly id: number; readonly task: Task }
  | { readonly type: 'cancel'; readonly id: number };

export type FromWorker =
  | { readonly type: 'progress'; readonly id: number; readonly progress: Progress }
  | { readonly type: 'part'; readonly id: number; readonly part: ResultPart }
  | { readonly type: 'done'; readonly id: number; readonly result: Result }
  | { readonly type: 'failed'; readonly id: number; readonly kind: FailureKind; readonly message: string };
