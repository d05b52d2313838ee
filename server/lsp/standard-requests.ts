import * as lsp from 'vscode-languageserver/node';
import type { Digest, Span } from '../protocol';
import { digestOf, formatDigest } from './digest';
import { hoverMarkdown } from './hover';
import type { OpenDocuments } from './open-documents';
import { runJob } from './run-job';

/** Its arguments are a document's URI and, for a part of it, a range. It returns a `Digest`. */
export const SUMMARIZE_COMMAND = 'salience.summarize';

/** Hover, code action and command: all that an editor gets which knows nothing of Salience. */
export function answerStandardRequests(
  connection: lsp.Connection,
  documents: OpenDocuments,
  revealCommand?: string,
): void {
  connection.onHover(({ textDocument: { uri }, position }, token) =>
    runJob(connection, {}, token, async (job): Promise<lsp.Hover | null> => {
      const text = documents.get(uri);
      const { document } = text;
      const ranked = await text.lastRanking(job);
      const offset = document.offsetAt(position);
      const index = ranked.sentences.findIndex(({ start, end }) => start <= offset && offset < end);
      if (!ranked.inScope.has(index)) return null;
      const linkTo = ({ start, end }: Span): string =>
        revealCommand
          ? commandLink(revealCommand, [uri, { version: document.version, start, end }])
          : `${uri}#L${document.positionAt(start).line + 1}`;
      const { start, end } = ranked.sentences[index];
      return {
        contents: {
          kind: lsp.MarkupKind.Markdown,
          value: hoverMarkdown(ranked, index, text.summaryLines, linkTo),
        },
        range: { start: document.positionAt(start), end: document.positionAt(end) },
      };
    }),
  );

  connection.onCodeAction(({ textDocument: { uri }, range, context }): lsp.Command[] => {
    // Whoever asks for one kind of action, as on saving, wants an edit.
    if (context.only) return [];
    const document = lsp.Command.create('Summarize document', SUMMARIZE_COMMAND, uri);
    const isEmpty = range.start.line === range.end.line && range.start.character === range.end.character;
    return isEmpty
      ? [document]
      : [lsp.Command.create('Summarize selection', SUMMARIZE_COMMAND, uri, range), document];
  });

  connection.onExecuteCommand(({ command, arguments: parameters = [] }, token) =>
    runJob(connection, {}, token, async (job): Promise<Digest> => {
      if (command !== SUMMARIZE_COMMAND)
        throw new lsp.ResponseError(lsp.ErrorCodes.InvalidParams, `Unknown command: ${command}`);
      const [uri, range] = parameters as [string, lsp.Range?];
      const text = documents.get(uri);
      const span = range && {
        start: text.document.offsetAt(range.start),
        end: text.document.offsetAt(range.end),
      };
      const digest = await digestOf(text, { span }, job);
      // Editors drop the result of a code action's command.
      await connection.sendNotification(lsp.ShowMessageNotification.type, {
        type: lsp.MessageType.Info,
        message: formatDigest(digest),
      });
      return digest;
    }),
  );
}

/** VS Code decodes a command link's query twice, which would undo the escapes in a document's URI. */
function commandLink(command: string, parameters: unknown[]): string {
  return `command:${command}?${encodeURIComponent(JSON.stringify(parameters).replaceAll('%', '\\u0025'))}`;
}
