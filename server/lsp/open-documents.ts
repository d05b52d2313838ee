import * as lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { WorkerClient } from '../worker/client';
import { DocumentVersion } from './document-version';

/** The editor's open documents. An edit ends the work on the version before it. */
export class OpenDocuments {
  private readonly documents = new lsp.TextDocuments(TextDocument);
  private readonly versions = new Map<string, DocumentVersion>();

  constructor(
    connection: lsp.Connection,
    private readonly worker: WorkerClient,
  ) {
    this.documents.onDidChangeContent(({ document }) => this.retire(document.uri));
    this.documents.onDidClose(({ document }) => this.retire(document.uri));
    this.documents.listen(connection);
  }

  get(uri: string): DocumentVersion {
    const document = this.documents.get(uri);
    if (!document)
      throw new lsp.ResponseError(lsp.ErrorCodes.InvalidParams, `The document is not open: ${uri}`);
    const version = this.versions.get(uri) ?? new DocumentVersion(snapshotOf(document), this.worker);
    this.versions.set(uri, version);
    return version;
  }

  private retire(uri: string): void {
    this.versions
      .get(uri)
      ?.retire(new lsp.ResponseError(lsp.LSPErrorCodes.ContentModified, 'The document changed.'));
    this.versions.delete(uri);
  }
}

/** The library edits its documents in place. */
function snapshotOf(document: TextDocument): TextDocument {
  return TextDocument.create(document.uri, document.languageId, document.version, document.getText());
}
