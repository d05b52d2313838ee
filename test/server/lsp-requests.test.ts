import { describe, expect, it } from 'vitest';
import { CancellationTokenSource, ErrorCodes, LSPErrorCodes, WorkDoneProgress } from 'vscode-languageserver';
import type { Span } from '../../server/protocol';
import { startLanguageServer } from './harness/language-server';
import { book, PROPOSAL } from './harness/texts';

const URI = 'untitled:Untitled-1';
const textAt = ({ start, end }: Span): string => PROPOSAL.slice(start, end);

describe('results', () => {
  it('ranks a document, with every span on its text', async () => {
    const server = await startLanguageServer();
    const ranking = await server.request('salience/rank', { textDocument: await server.open(URI, PROPOSAL) });

    expect(ranking).toMatchObject({ version: 1, status: 'Rejected', sentenceCount: 11 });
    expect(ranking.graph.map(textAt)).toEqual(ranking.graph.map(({ text }) => text));
    expect(ranking.highlights.filter(({ level }) => level === 3).map(textAt)).toEqual(
      ranking.keySentences.map(({ text }) => text),
    );
    expect(ranking.sections.map(({ path, sentenceCount }) => [path.join('/'), sentenceCount])).toEqual([
      ['', 11],
      ['Problem', 3],
      ['Design', 5],
      ['Design/Storage', 2],
      ['Rollout', 3],
    ]);
    expect(server.notifications).toContainEqual({
      method: 'salience/deviceChanged',
      params: { label: 'CPU' },
    });
  });

  it('ties each summary line to sentences, and its copied words to their text', async () => {
    const server = await startLanguageServer();
    const { lines } = await server.request('salience/summarize', {
      textDocument: await server.open(URI, PROPOSAL),
    });

    expect(lines.length).toBeGreaterThan(0);
    for (const { text, heading, sources, attention, copied } of lines) {
      expect(heading).toMatch(/^(Problem|Design|Design › Storage|Rollout)$/);
      for (const span of [...sources, ...attention]) expect(PROPOSAL.split('\n')).toContain(textAt(span));
      for (const span of copied) expect(text.toLowerCase()).toContain(textAt(span).toLowerCase());
    }
  });

  it("gives a changelog's lines their version, and a transcript's their speaker", async () => {
    const server = await startLanguageServer();
    const changelog =
      '# Changelog\n\n## 2.0.0\n\n### Fixed\n\n- Stop losing jobs on restart\n\n## 1.0.0\n\n### Added\n\n- Keep jobs in a queue\n';
    const transcript = 'Ana: We ship the queue on Friday.\nBo: The tests of the queue still fail.\n'.repeat(
      4,
    );
    const changes = await server.request('salience/digest', { text: changelog, languageId: 'markdown' });
    const meeting = await server.request('salience/digest', { text: transcript, languageId: 'plaintext' });

    expect(changes.keySentences[0].heading).toBe('2.0.0 › Fixed');
    for (const { speaker } of [meeting.summary[0], ...meeting.keySentences])
      expect(['Ana', 'Bo']).toContain(speaker);
  });

  it('leaves no long section of a book bare, and keeps its graph small', async () => {
    const server = await startLanguageServer();
    const textDocument = await server.open(URI, book(300_000));
    const { highlights, sections, graph, sentenceCount } = await server.request('salience/rank', {
      textDocument,
      density: 'low',
    });

    const isBare = ({ start, end }: Span): boolean =>
      !highlights.some((highlight) => start <= highlight.start && highlight.end <= end);
    expect(sections.filter((section) => section.sentenceCount >= 50).filter(isBare)).toEqual([]);
    expect(highlights.length).toBeLessThan(0.15 * sentenceCount);
    expect(graph.length).toBeLessThanOrEqual(900);
  });

  it('tells documents from other files by name, and refuses what it cannot read', async () => {
    const server = await startLanguageServer();
    const names = ['NOTES.MD', 'README', 'a.txt', 'a.png', 'a.py', 'a.pdf'];
    const files = [...names.map((name) => ({ name })), { name: 'big.md', size: 2 ** 24 }];
    const inspections = await server.request('salience/inspectFiles', { files });

    expect(inspections.map(({ isProse }) => isProse)).toEqual([true, true, true, false, false, false, true]);
    expect(inspections.flatMap(({ refusal }) => refusal ?? [])).toEqual([
      expect.stringContaining('PDF'),
      expect.stringContaining('10 MB'),
    ]);
  });
});

describe('work under way', () => {
  it('answers 50 quick keystrokes with one result, for the last version', async () => {
    const server = await startLanguageServer();
    const textDocument = await server.open(URI, book(200_000));
    const start = { line: 0, character: 0 };
    const outcomes = [];
    for (let version = 2; version <= 51; version++) {
      const contentChanges = [{ range: { start, end: start }, text: 'a' }];
      void server.connection.sendNotification('textDocument/didChange', {
        textDocument: { uri: URI, version },
        contentChanges,
      });
      outcomes.push(
        server.request('salience/rank', { textDocument }).then(
          (ranking) => ranking.version,
          (error) => error.code,
        ),
      );
    }

    expect(await Promise.all(outcomes)).toEqual([...Array(49).fill(LSPErrorCodes.ContentModified), 51]);
  });

  it('reports progress, answers about other documents meanwhile, and can be cancelled', async () => {
    const server = await startLanguageServer();
    const textDocument = await server.open('untitled:book', book(4_000_000));
    const cancellation = new CancellationTokenSource();
    const reported = new Promise((resolve) =>
      server.connection.onProgress(WorkDoneProgress.type, 'book', (progress) => {
        if (progress.kind === 'report') resolve(progress);
      }),
    );
    const outcome = server
      .request('salience/rank', { textDocument, workDoneToken: 'book' }, cancellation.token)
      .catch((error) => error);
    expect(await reported).toMatchObject({ message: 'Reading' });

    await server.open(URI, 'The door is locked.');
    expect((await server.hover(URI, 0))?.contents.value).toContain('1st of 1');
    cancellation.cancel();
    expect(await outcome).toMatchObject({ code: LSPErrorCodes.RequestCancelled });
  });
});

describe('failures', () => {
  it('refuses binary text, and a document that is not open', async () => {
    const server = await startLanguageServer();
    const textDocument = await server.open(URI, '\0\0\x01');

    await expect(server.request('salience/rank', { textDocument })).rejects.toMatchObject({
      code: LSPErrorCodes.RequestFailed,
      message: expect.stringContaining('binary'),
      data: { kind: 'unreadable' },
    });
    await expect(
      server.request('salience/rank', { textDocument: { uri: 'untitled:other' } }),
    ).rejects.toMatchObject({ code: ErrorCodes.InvalidParams });
  });

  it('names a parameter that is not valid', async () => {
    const server = await startLanguageServer();
    const textDocument = await server.open(URI, 'The door is locked.');
    const position = { line: 0, character: 0 };

    for (const [method, params, field] of [
      ['salience/rank', { textDocument, density: 'dense' }, 'density'],
      ['salience/summarize', { textDocument, span: { start: position, end: position } }, 'span.start'],
      ['salience/digest', { languageId: 'markdown' }, 'text'],
    ] as const) {
      await expect(server.request(method, params as never)).rejects.toMatchObject({
        code: ErrorCodes.InvalidParams,
        message: expect.stringContaining(`params.${field} `),
      });
    }
  });

  it('names a missing writer, and takes up new settings', async () => {
    const server = await startLanguageServer({ writer: '/no/such/writer' });
    const textDocument = await server.open(URI, PROPOSAL);
    const { lines, writerFailure } = await server.request('salience/summarize', { textDocument });
    expect(writerFailure).toContain('/no/such/writer');
    expect(lines).not.toEqual([]);

    const settings = { salience: { device: 'cpu', writer: 'bundled' } };
    await server.connection.sendNotification('workspace/didChangeConfiguration', { settings });
    expect(await server.request('salience/summarize', { textDocument })).toEqual({ version: 1, lines });
  });
});
