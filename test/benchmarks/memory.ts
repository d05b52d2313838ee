/** The memory of the language server and its workers together. Pages that they share count twice. */
import { startPeer } from './contenders';
import type { Documents } from './documents';
import { peakMegabytes, residentMegabytes, total } from '../server/harness/processes';
import { percentile, rounded, type Finding } from './report';
import { Server } from './server';

const URI = 'untitled:document';
const ROUNDS = 1_000;
const FLAT = 1.1;

export async function peakOnAnArticle(documents: Documents): Promise<Finding[]> {
  const [article] = documents.articles(1);
  const server = await Server.start();
  await server.open(URI, article);
  const { lines } = await server.summarize(URI);
  const [own, worker] = server.pids.map(peakMegabytes);
  server.abandon();

  const peer = startPeer('t5');
  await peer.ask({ ...article, summary: lines.map(({ text }) => text).join(' ') });
  const theirs = await peer.finish();
  const ratio = (own + worker) / theirs;
  return [
    {
      work: 'Peak memory, 800 words',
      ours: `${rounded(own + worker)} MB (server ${rounded(own)}, worker ${rounded(worker)})`,
      beside: `t5-small: ${rounded(theirs)} MB`,
      result: `${rounded(ratio)}×`,
      target: 'within 0.5×',
      isMet: ratio <= 0.5,
    },
  ];
}

export async function peakOnABook(documents: Documents): Promise<Finding[]> {
  const server = await Server.start();
  await server.open(URI, documents.plainBook(3_000_000));
  const { sentenceCount } = await server.rank(URI);
  await server.summarize(URI);
  const peak = total(server.pids, peakMegabytes);
  server.abandon();
  const work = `Peak memory, 3 MB (${rounded(sentenceCount)} sentences)`;
  return [{ work, ours: `${rounded(peak)} MB`, target: 'within 1 GB', isMet: peak <= 1024 }];
}

/** Compares medians over many rounds, as a heap rises and falls between collections. */
export async function overManyRounds(documents: Documents): Promise<Finding[]> {
  const articles = documents.articles(20);
  const server = await Server.start();
  const resident: number[] = [];
  let pids: number[] | undefined;
  for (let round = 0; round < ROUNDS; round++) {
    const uri = `${URI}-${round}`;
    await server.open(uri, articles[round % articles.length]);
    await server.typeAtStart(uri, `This is draft ${round}. `);
    await server.rank(uri);
    if (round % 10 === 0) await server.summarize(uri);
    await server.close(uri);
    resident.push(total((pids ??= server.pids), residentMegabytes));
  }
  server.abandon();
  const quarters = [0, 1, 2, 3].map((quarter) =>
    percentile(resident.slice((quarter * ROUNDS) / 4, ((quarter + 1) * ROUNDS) / 4), 50),
  );
  return [
    {
      work: `Memory in each quarter of ${rounded(ROUNDS)} open-edit-close rounds`,
      ours: `${quarters.map(rounded).join(', ')} MB`,
      target: `the last within ${FLAT}× the second`,
      isMet: quarters[3] <= FLAT * quarters[1],
    },
  ];
}
