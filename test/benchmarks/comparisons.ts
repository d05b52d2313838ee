/** Salience beside its peers and beside its own floor. Both sides take turns, document by document. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { DIST } from '../../scripts/paths';
import type { Source } from '../../server/worker/jobs';
import type { Answer, Contender } from './contender';
import { bundled, SCRATCH, startPeer, startSalience } from './contenders';
import type { Documents } from './documents';
import { compare, type Comparison, type Finding, type Times } from './report';

const WARM_UP_ARTICLES = 20;
const TWO_MEGABYTES = 2_000_000;

const SUMMARIZERS = {
  t5: { peer: 't5-small', target: { fasterBy: 15 } },
  bart: { peer: 'bart-large-cnn', target: { fasterBy: 100 } },
};

export async function besideSummarizer(
  name: keyof typeof SUMMARIZERS,
  documents: Documents,
  count: number,
): Promise<Finding[]> {
  const peer = startPeer(name);
  const articles = documents.articles(WARM_UP_ARTICLES + count);
  await peer.ask({
    ...articles[0],
    text: articles[0].text.slice(0, 500),
    summary: 'A few words to warm up.',
  });
  const salience = await warmSalience(documents);
  const times = await inTurns(
    articles.slice(WARM_UP_ARTICLES),
    (article) => salience.ask({ ...article, work: 'summarize' }),
    (article, { summary }) => peer.ask({ ...article, summary }),
  );
  await salience.finish();
  const work = 'Summarize 800 words, warm';
  return [compare({ work, ...SUMMARIZERS[name], ...times, peerPeakMegabytes: await peer.finish() })];
}

export async function besideLexRank(
  words: number,
  fasterBy: number,
  documents: Documents,
  count: number,
): Promise<Finding[]> {
  const peer = startPeer('lexrank');
  await peer.ask(documents.articles(1)[0]);
  const salience = await warmSalience(documents);
  const times = await inTurns(
    documents.plainTexts(words, count),
    (text) => salience.ask({ ...text, work: 'rank' }),
    (text) => peer.ask(text),
  );
  await salience.finish();
  const work = `Read and rank ${words.toLocaleString('en')} words`;
  const peerPeakMegabytes = await peer.finish();
  return [compare({ work, peer: 'LexRank', ...times, peerPeakMegabytes, target: { fasterBy } })];
}

export async function besideWordEncoder(documents: Documents, count: number): Promise<Finding[]> {
  const salience = await warmSalience(documents);
  const times = await inTurns(
    documents.plainTexts(20_000, count),
    (text) => salience.ask({ ...text, work: 'rank' }),
    (text) => salience.ask({ ...text, work: 'encode-words' }),
  );
  await salience.finish();
  const work = 'Read and rank 20,000 words';
  return [compare({ work, peer: 'the bare word encoder', ...times, target: { within: 2.5 } })];
}

/** The short time is the mean over the long text's tenths, which differ in how much of them is prose. */
export async function besideATenth(documents: Documents, count: number): Promise<Finding[]> {
  const salience = await warmSalience(documents);
  const rank = (source: Source): Promise<Answer> => salience.ask({ ...source, work: 'rank' });
  const meanTenth = async ({ text, languageId }: Source): Promise<Times> => {
    const [mean, size] = [{ wallMs: 0, cpuMs: 0 }, text.length / 10];
    for (let start = 0; start < text.length; start += size) {
      const { wallMs, cpuMs } = await rank({ text: text.slice(start, start + size), languageId });
      mean.wallMs += wallMs / 10;
      mean.cpuMs += cpuMs / 10;
    }
    return mean;
  };
  const book = documents.plainBook(TWO_MEGABYTES);
  const times = await inTurns(new Array<Source>(count).fill(book), rank, meanTenth);
  await salience.finish();
  return [compare({ work: 'Read and rank 2 MB', peer: '200 kB', ...times, target: { within: 12 } })];
}

export async function besideBareSessions(documents: Documents, count: number): Promise<Finding[]> {
  const [salience, bare] = [startSalience(), bundled('bare-sessions')];
  const [article, calls] = [path.join(SCRATCH, 'article.txt'), path.join(SCRATCH, 'calls.bin')];
  const times = await inTurns(
    documents.articles(count),
    async (source) => {
      writeFileSync(article, source.text);
      await salience.ask({ ...source, work: 'record', file: calls });
      return timeNode(path.join(DIST, 'cli.js'), 'summarize', '--device', 'cpu', article);
    },
    () => timeNode(bare, calls),
  );
  await salience.finish();
  const work = 'Cold command line, 800 words';
  return [compare({ work, peer: 'the bare sessions', ...times, target: { within: 1.5 } })];
}

async function warmSalience(documents: Documents): Promise<Contender> {
  const salience = startSalience();
  for (const article of documents.articles(WARM_UP_ARTICLES))
    await salience.ask({ ...article, work: 'summarize' });
  return salience;
}

async function inTurns<Ours extends Times>(
  sources: readonly Source[],
  timeOurs: (source: Source) => Promise<Ours>,
  timeTheirs: (source: Source, ours: Ours) => Times | Promise<Times>,
): Promise<Pick<Comparison, 'ours' | 'theirs'>> {
  const [ours, theirs]: [Ours[], Times[]] = [[], []];
  for (const [index, source] of sources.entries()) {
    ours.push(await timeOurs(source));
    theirs.push(await timeTheirs(source, ours[index]));
  }
  return { ours, theirs };
}

function timeNode(...args: string[]): Times {
  const start = performance.now();
  // Extra certificates slow every start of Node, and neither side needs them.
  execFileSync(process.execPath, args, { env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined } });
  return { wallMs: performance.now() - start };
}
