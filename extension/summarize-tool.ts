import path from 'node:path';
import * as vscode from 'vscode';
import type { Digest, DigestLine, SummaryLength } from '../server/protocol';
import type { Server } from './connection/server';
import { digestFile } from './files/digest-file';
import { fileNameOf, withoutLinks } from './messages';

/** As `inputSchema` in package.json describes it. */
interface Input {
  readonly filePath: string;
  readonly focus?: string;
  readonly length?: SummaryLength;
}

/** Lets a chat agent learn what a long file says without reading all of it. */
export function registerSummarizeTool(server: Server): vscode.Disposable {
  return vscode.lm.registerTool<Input>('salience_summarizeFile', {
    prepareInvocation({ input }) {
      const uri = uriOf(input.filePath);
      // The result leaves for the agent's model, which has no business outside the workspace unless allowed.
      const confirmationMessages = {
        title: 'Summarize a file outside the workspace?',
        message: new vscode.MarkdownString('The agent will see sentences from ').appendText(uri.fsPath),
      };
      return {
        invocationMessage: withoutLinks(`Summarizing ${fileNameOf(uri)}`),
        ...(!vscode.workspace.getWorkspaceFolder(uri) && { confirmationMessages }),
      };
    },

    async invoke({ input: { filePath, focus, length } }, token) {
      const digest = await digestFile(uriOf(filePath), { focus, length }, server, token);
      return new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart(formatForAgent(digest))]);
    },
  });
}

/** `joinPath` also resolves `..`, so that a path cannot seem to lie in the workspace and lead out of it. */
function uriOf(filePath: string): vscode.Uri {
  if (path.isAbsolute(filePath)) return vscode.Uri.joinPath(vscode.Uri.file(filePath), '.');
  if (/^[a-z][\w+.-]+:\//i.test(filePath)) return vscode.Uri.joinPath(vscode.Uri.parse(filePath), '.');
  const folder = vscode.workspace.workspaceFolders?.[0];
  if (!folder) throw new Error('No folder is open, so the path must be absolute.');
  return vscode.Uri.joinPath(folder.uri, filePath);
}

function formatForAgent({ title, status, summary, keySentences, notices }: Digest): string {
  const formatLine = ({ line, heading, speaker, text, unsupported }: DigestLine): string =>
    `- line ${line}${heading && ` (${heading})`}: ${speaker ? `${speaker}: ` : ''}${text}` +
    (unsupported ? ` [Unsupported, do not rely on it: ${unsupported}]` : '');
  const list = (name: string, lines: readonly DigestLine[]): string[] =>
    lines.length > 0 ? [`${name}:`, ...lines.map(formatLine)] : [];
  return [
    title && `Title: ${title}`,
    status && `Status: ${status}`,
    ...list('Summary', summary),
    ...list('Key sentences', keySentences),
    ...notices.map((notice) => `Notice: ${notice}`),
  ]
    .filter(Boolean)
    .join('\n');
}
