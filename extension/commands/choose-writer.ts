import * as vscode from 'vscode';
import type { WriterChoice } from '../../server/protocol';
import type { Server } from '../connection/server';
import { isModelName, serverSettings, writeSetting } from '../settings';
import type { Commands, Services } from './command';
import { downloadIfAgreed } from './download-writer';

interface Item extends vscode.QuickPickItem {
  /** Gives the setting's new value, or nothing if the user backs out. */
  readonly choose: () => Promise<string | undefined>;
}

export function writerCommands({ server }: Services): Commands {
  return {
    async 'salience.chooseWriter'() {
      const item = await vscode.window.showQuickPick(itemsOf(server), {
        title: 'Choose Writer',
        placeHolder: 'The model that words the summary. Each runs on this machine.',
      });
      const writer = await item?.choose();
      if (!writer) return;
      // The setting may already name a writer that was missing until now.
      if (writer !== serverSettings().writer) await writeSetting('writer', writer);
      else if (writer !== 'bundled') await server.restart();
    },
  };
}

async function itemsOf(server: Server): Promise<Item[]> {
  const { writer: current = 'bundled' } = serverSettings();
  const known = await server.request('salience/listWriters', {});
  const isKnown = known.some(({ name }) => name === current);
  const choices =
    isModelName(current) && !isKnown ? [...known, { name: current, isDownloaded: false }] : known;
  const obtain = async (name: string | undefined): Promise<string | undefined> => {
    const isThere = known.some((choice) => choice.name === name && choice.isDownloaded);
    return name && (isThere || (await downloadIfAgreed(name, server))) ? name : undefined;
  };
  const described = (state: string, name: string): string =>
    name === current ? `${state} · current` : state;
  return [
    {
      label: 'Bundled',
      description: described('included', 'bundled'),
      detail: "Instant. It shortens the document's own sentences, and never rewords them.",
      choose: () => Promise.resolve('bundled'),
    },
    ...choices.map((choice: WriterChoice) => ({
      label: choice.name,
      description: described(stateOf(choice), choice.name),
      detail: choice.description,
      choose: () => obtain(choice.name),
    })),
    { label: 'Another Model from Hugging Face...', choose: async () => obtain(await askForName()) },
    { label: 'A Model in a Folder...', choose: askForFolder },
  ];
}

function stateOf({ isDownloaded, megabytes }: WriterChoice): string {
  if (isDownloaded) return 'downloaded';
  return megabytes ? `about ${megabytes} MB to download` : 'not downloaded';
}

async function askForName(): Promise<string | undefined> {
  const name = await vscode.window.showInputBox({
    title: 'Choose Writer',
    prompt: 'A T5, BART or small chat model that has ONNX files for transformers.js.',
    placeHolder: 'owner/model',
    validateInput: (text) => (isModelName(text.trim()) ? undefined : 'A name has the form owner/model.'),
  });
  return name?.trim();
}

async function askForFolder(): Promise<string | undefined> {
  const chosen = await vscode.window.showOpenDialog({
    title: 'Choose Writer',
    canSelectFiles: false,
    canSelectFolders: true,
  });
  return chosen?.[0].fsPath;
}
