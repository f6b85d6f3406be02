// The picture beside the editor. It follows the active workflow and its edits.

import * as vscode from "vscode";
import type { LanguageClient, Location } from "vscode-languageclient/node";

export const languages = ["dip", "rag", "dot"];

/** The server's answer to `dipgen/picture`. The places go by the SVG's data-node and data-edge. */
interface Drawing {
  svg: string;
  nodes: (Location | null)[];
  edges: (Location | null)[];
}

/** How long typing must pause, in milliseconds, before the picture is drawn again. */
const pause = 250;

export class Picture {
  private readonly panel: vscode.WebviewPanel;
  private document?: vscode.TextDocument;
  private column?: vscode.ViewColumn;
  private drawing?: Drawing;
  private timer?: NodeJS.Timeout;
  private request = new vscode.CancellationTokenSource();

  constructor(extension: vscode.Uri, private readonly client: () => LanguageClient | undefined, closed: () => void) {
    this.panel = vscode.window.createWebviewPanel("dipgen.picture", "Picture", { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, localResourceRoots: [extension] });
    this.panel.webview.html = page(this.panel.webview, extension);
    const listeners = [
      this.panel.webview.onDidReceiveMessage((message: ToExtension) => ("ready" in message ? this.redraw() : this.jump(message))),
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      vscode.window.onDidChangeActiveColorTheme(() => this.redraw()),
      vscode.workspace.onDidChangeTextDocument(({ document }) => document === this.document && this.redraw()),
      vscode.languages.onDidChangeDiagnostics(({ uris }) => uris.some((uri) => `${uri}` === `${this.document?.uri}`) && this.redraw()),
    ];
    this.panel.onDidDispose(() => {
      this.stopDrawing();
      vscode.Disposable.from(...listeners).dispose();
      closed();
    });
  }

  reveal(): void {
    this.panel.reveal(undefined, true);
  }

  follow(editor: vscode.TextEditor | undefined): void {
    if (editor && languages.includes(editor.document.languageId)) {
      [this.document, this.column] = [editor.document, editor.viewColumn];
      this.panel.title = `Picture of ${editor.document.uri.path.split("/").pop()}`;
      this.redraw();
    }
  }

  redraw(): void {
    this.stopDrawing();
    this.request = new vscode.CancellationTokenSource();
    this.timer = setTimeout(() => this.draw(this.request.token), pause);
  }

  private stopDrawing(): void {
    clearTimeout(this.timer);
    this.request.cancel();
  }

  private async draw(token: vscode.CancellationToken): Promise<void> {
    const client = this.client();
    if (!this.document || this.document.isClosed) return;
    if (!client?.isRunning()) return this.post({ problem: "The language server is not running." });
    const { Dark, HighContrast } = vscode.ColorThemeKind;
    const theme = [Dark, HighContrast].includes(vscode.window.activeColorTheme.kind) ? "dark" : "light";
    try {
      const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(this.document);
      const drawing = await client.sendRequest<Drawing>("dipgen/picture", { textDocument, theme }, token);
      if (token.isCancellationRequested) return;
      this.drawing = drawing;
      this.post({ svg: drawing.svg });
    } catch (error) {
      if (!token.isCancellationRequested) this.post({ problem: (error as Error).message });
    }
  }

  private post(message: ToWebview): void {
    void this.panel.webview.postMessage(message);
  }

  private async jump({ kind, index }: Click): Promise<void> {
    const [place, client] = [this.drawing?.[kind][index], this.client()];
    if (place && client) {
      const { uri, range } = client.protocol2CodeConverter.asLocation(place);
      await vscode.window.showTextDocument(uri, { viewColumn: this.column, selection: new vscode.Range(range.start, range.start) });
    }
  }
}

function page(webview: vscode.Webview, extension: vscode.Uri): string {
  const address = (path: string): vscode.Uri => webview.asWebviewUri(vscode.Uri.joinPath(extension, path));
  return `<!DOCTYPE html>
<html lang="en">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource} 'unsafe-inline'; script-src ${webview.cspSource}">
<link rel="stylesheet" href="${address("media/picture.css")}">
<header><span id="problem" role="status"></span><label><input id="fit" type="checkbox" checked> Fit</label></header>
<main id="picture"></main>
<script src="${address("out/webview.js")}"></script>
</html>`;
}
