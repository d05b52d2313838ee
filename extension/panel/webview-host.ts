import * as vscode from 'vscode';
import type { FromPanel, ToPanel } from '../../server/protocol';
import { DisposableOwner } from '../disposable';
import { messageOf, notify } from '../messages';

/** One view of the panel. Its page is thrown away when hidden, and says `ready` each time it is back. */
export abstract class WebviewHost extends DisposableOwner {
  private view: vscode.WebviewView | undefined;

  constructor(
    protected readonly viewId: string,
    private readonly extensionUri: vscode.Uri,
  ) {
    super();
    this.own(
      vscode.window.registerWebviewViewProvider(viewId, { resolveWebviewView: (view) => this.resolve(view) }),
    );
  }

  /** Opens the view, and leaves the keyboard where it is. */
  async show(): Promise<void> {
    await vscode.commands.executeCommand(`${this.viewId}.focus`, { preserveFocus: true });
  }

  protected abstract receive(message: FromPanel): unknown;

  protected hidden(): void {}

  protected post(message: ToPanel): void {
    if (this.view?.visible) void this.view.webview.postMessage(message);
  }

  private resolve(view: vscode.WebviewView): void {
    const dist = vscode.Uri.joinPath(this.extensionUri, 'dist');
    this.view = view;
    view.webview.options = { enableScripts: true, localResourceRoots: [dist] };
    view.webview.html = pageOf(view.webview, dist);
    const listeners = vscode.Disposable.from(
      view.webview.onDidReceiveMessage((message: FromPanel) => this.dispatch(message)),
      view.onDidChangeVisibility(() => (view.visible ? this.dispatch({ type: 'ready' }) : this.hidden())),
    );
    view.onDidDispose(() => {
      listeners.dispose();
      if (this.view === view) this.view = undefined;
    });
  }

  private async dispatch(message: FromPanel): Promise<void> {
    try {
      await this.receive(message);
    } catch (error) {
      notify('Error', messageOf(error));
    }
  }
}

function pageOf(webview: vscode.Webview, dist: vscode.Uri): string {
  const urlOf = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(dist, name)).toString();
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Salience</title>
    <link rel="stylesheet" href="${urlOf('webview.css')}">
  </head>
  <body>
    <main></main>
    <script nonce="${nonce}" src="${urlOf('webview.js')}"></script>
  </body>
</html>`;
}
