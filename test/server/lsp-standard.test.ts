import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import type { Command } from 'vscode-languageserver';
import type { Digest } from '../../server/protocol';
import { startLanguageServer } from './harness/language-server';
import { PROPOSAL } from './harness/texts';

const URI = 'file:///docs/proposal.md';
const LINES = PROPOSAL.split('\n');
const lineOf = (text: string): number => LINES.findIndex((line) => line.includes(text));
const linesRange = (from: number, to: number) => ({
  start: { line: from, character: 0 },
  end: { line: to, character: 0 },
});

describe('an editor that speaks only standard LSP', () => {
  it('gets a hover with score, rank and links to neighbours, on sentences only', async () => {
    const server = await startLanguageServer();
    await server.open(URI, PROPOSAL);
    const line = lineOf('The job queue lives');
    const hover = await server.hover(URI, line, 5);

    expect(hover?.contents.value).toMatch(/^\*\*Salience \d\.\d+\*\* · \d+(st|nd|rd|th) of 11\n/);
    expect(hover?.range).toEqual({
      start: { line, character: 0 },
      end: { line, character: LINES[line].length },
    });
    const links = [
      ...hover!.contents.value.matchAll(/^- \[(.*?)…?\]\(file:\/\/\/docs\/proposal\.md#L(\d+)\)$/gm),
    ];
    expect(links.length).toBeGreaterThan(0);
    for (const [, opening, target] of links) expect(LINES[Number(target) - 1]).toContain(opening);
    expect(await server.hover(URI, lineOf('## Design'), 4)).toBeNull();
  });

  it('counts columns in UTF-16, under any line ending', async () => {
    const server = await startLanguageServer();
    await server.open(URI, 'One.\r\n\r\n🚀 Go. Stop.\r\n', 'plaintext');

    expect((await server.hover(URI, 2, 8))?.range).toEqual({
      start: { line: 2, character: 7 },
      end: { line: 2, character: 12 },
    });
  });

  it('gets the summary from a code action, as a result and as a message, and then in hovers', async () => {
    const server = await startLanguageServer();
    const textDocument = await server.open(URI, PROPOSAL);
    const params = { textDocument, range: linesRange(0, 0), context: { diagnostics: [] } };
    const [action] = await server.connection.sendRequest<Command[]>('textDocument/codeAction', params);
    const digest = await server.connection.sendRequest<Digest>('workspace/executeCommand', action);

    expect(server.capabilities.executeCommandProvider?.commands).toEqual([action.command]);
    expect(digest).toMatchObject({ title: 'Move the job queue to Postgres', status: 'Rejected' });
    for (const { text, line } of digest.keySentences) expect(LINES[line - 1]).toBe(text);
    const message = expect.stringContaining(digest.summary[0].text);
    expect(server.notifications).toContainEqual({
      method: 'window/showMessage',
      params: { type: 3, message },
    });
    expect((await server.hover(URI, digest.summary[0].line - 1))?.contents.value).toMatch(/in the summary/i);
  });

  it('gets the summary of a selection', async () => {
    const server = await startLanguageServer();
    const textDocument = await server.open(URI, PROPOSAL);
    const params = {
      textDocument,
      range: linesRange(lineOf('## Rollout'), LINES.length),
      context: { diagnostics: [] },
    };
    const [action] = await server.connection.sendRequest<Command[]>('textDocument/codeAction', params);
    const { summary } = await server.connection.sendRequest<Digest>('workspace/executeCommand', action);

    expect(new Set(summary.map(({ heading }) => heading))).toEqual(new Set(['Rollout']));
  });

  it('can shut the server down', async () => {
    const server = await startLanguageServer();
    await server.hover((await server.open(URI, PROPOSAL)).uri, 0);
    await server.connection.sendRequest('shutdown');
    const exited = once(server.process, 'exit');
    await server.connection.sendNotification('exit');

    expect(await exited).toEqual([0, null]);
  });
});
