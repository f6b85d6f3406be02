// Starts the language server, and offers the extension's commands.

import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

import { languages, Picture } from "./picture";

let client: LanguageClient | undefined;
let picture: Picture | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  context.subscriptions.push(
    vscode.commands.registerCommand("dipgen.restart", restart),
    vscode.commands.registerCommand("dipgen.showPicture", () => showPicture(context.extensionUri)),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("dipgen.path") && restart()),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}

async function restart(): Promise<void> {
  await deactivate();
  const command = vscode.workspace.getConfiguration("dipgen").get("path", "dipgen");
  const documentSelector = languages.flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme })));
  client = new LanguageClient("dipgen", { command, args: ["lsp"] }, { documentSelector });
  try {
    await client.start();
    picture?.redraw();
  } catch {
    void offerSetting(command);
  }
}

async function offerSetting(command: string): Promise<void> {
  const message = `dipgen could not be started as "${command}". Put it on your PATH, or set dipgen.path.`;
  if (await vscode.window.showErrorMessage(message, "Open the Setting")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "dipgen.path");
  }
}

function showPicture(extension: vscode.Uri): void {
  picture ??= new Picture(extension, () => client, () => (picture = undefined));
  picture.follow(vscode.window.activeTextEditor);
  picture.reveal();
}
