import * as vscode from 'vscode';
import type { Commands, Services } from './command';

export function maintenanceCommands({ server, log }: Services): Commands {
  return {
    'salience.restartServer': () => server.restart(),
    'salience.showLog': () => log.show(),

    async 'salience.showDiagnostics'() {
      const { report } = await vscode.window.withProgress(
        { location: vscode.ProgressLocation.Notification, title: 'Salience is trying each device' },
        () => server.request('salience/diagnose', {}),
      );
      log.info(`Diagnostics, in ${vscode.env.appName} ${vscode.version}\n${report}`);
      log.show();
    },
  };
}
