/** How the language server behaves while it is busy, when it is idle, and after the editor has gone. */
import { setTimeout as sleep } from 'node:timers/promises';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import type { Documents } from './documents';
import { cpuMilliseconds, isRunning, total } from '../server/harness/processes';
import { rounded, spread, type Finding } from './report';
import { Server } from './server';

const [ARTICLE, BOOK] = ['untitled:article', 'untitled:book'];
const IDLE_SECONDS = 4;

export async function responsiveness(documents: Documents): Promise<Finding[]> {
  const server = await Server.start();
  await server.open(ARTICLE, documents.articles(1)[0]);
  await server.summarize(ARTICLE);
  await server.open(BOOK, documents.markdownBook(5_000_000));
  if (!(await server.hover(ARTICLE))) throw new Error('The article has no hover to time.');
  return [
    await cancelling(server),
    ...(await whileRanking(server)),
    await idling(server),
    await afterTheEditor(server),
  ];
}

/** Once while the book is being read, and once while it is being ranked. */
async function cancelling(server: Server): Promise<Finding> {
  const delays = [];
  let leftoverMs = 0;
  for (const reports of [1, 5]) {
    const cancellation = new CancellationTokenSource();
    const awaited = server.reportTimes.length + reports;
    const ranking = server.rank(BOOK, cancellation.token).then(
      () => Promise.reject(new Error('The book was ranked before it could be cancelled.')),
      () => undefined,
    );
    while (server.reportTimes.length < awaited) await sleep(10);
    delays.push(await timed(() => (cancellation.cancel(), ranking)));
    await sleep(100);
    leftoverMs = Math.max(leftoverMs, await cpuOver(500, server));
  }
  return {
    work: 'Cancel 5 MB while reading, and while ranking',
    ours: `${delays.map(rounded).join(' and ')} ms; then at most ${leftoverMs} ms of CPU in 0.5 s`,
    target: 'within 100 ms',
    isMet: Math.max(...delays, leftoverMs) <= 100,
  };
}

async function whileRanking(server: Server): Promise<Finding[]> {
  const [start, reportsBefore] = [performance.now(), server.reportTimes.length];
  let isRanked = false;
  const ranking = server.rank(BOOK).finally(() => (isRanked = true));
  const hovers = [];
  while (!isRanked) {
    hovers.push(await timed(() => server.hover(ARTICLE)));
    await sleep(20);
  }
  await ranking;
  const reports = server.reportTimes.slice(reportsBefore);
  const moments = [start, ...reports, performance.now()];
  const silence = Math.max(...moments.slice(1).map((moment, index) => moment - moments[index]));
  const worst = Math.max(...hovers);
  return [
    {
      work: `Hover in another file while 5 MB is ranked (n = ${hovers.length})`,
      ours: `${spread(hovers)}, at worst ${rounded(worst)} ms`,
      target: 'within 50 ms',
      isMet: worst <= 50,
    },
    {
      work: 'Progress meanwhile',
      ours: `${reports.length} reports in ${rounded((performance.now() - start) / 1000)} s, at most ${rounded(silence / 1000)} s apart`,
      target: 'shown',
      isMet: reports.length > 2,
    },
  ];
}

async function idling(server: Server): Promise<Finding> {
  await sleep(1_000);
  const used = await cpuOver(IDLE_SECONDS * 1_000, server);
  const work = 'CPU use from a second after the last request';
  return { work, ours: `${used} ms in ${IDLE_SECONDS} s`, target: 'none', isMet: used === 0 };
}

async function afterTheEditor(server: Server): Promise<Finding> {
  const { pids } = server;
  server.abandon();
  await sleep(1_000);
  const left = pids.filter(isRunning).length;
  const work = 'Processes a second after the editor has gone';
  return { work, ours: `${left} of ${pids.length}`, target: 'none', isMet: left === 0 };
}

async function cpuOver(milliseconds: number, server: Server): Promise<number> {
  const before = new Map(server.pids.map((pid) => [pid, cpuMilliseconds(pid)]));
  await sleep(milliseconds);
  return total(server.pids, (pid) => cpuMilliseconds(pid) - (before.get(pid) ?? 0));
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
