// Installs the packed extension in code-server, which is VS Code, and uses it through Chromium.
// VSIX and DIPGEN name the package and the executable.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

const workflow = `workflow Ship
  start: Plan
  exit: Push

  agent Plan
    prompt: Plan the change.

  tool Push
    command:
      git push "$REMOTE" # at last

  edges
    Plan -> Push
`;

async function startEditor(t, home) {
  const flags = ["--config", join(home, "config.yaml"), "--user-data-dir", home, "--extensions-dir", join(home, "extensions")];
  for (const folder of ["User", "Machine"]) mkdirSync(join(home, folder));
  writeFileSync(join(home, "Machine/settings.json"), JSON.stringify({ "dipgen.path": process.env.DIPGEN }));
  writeFileSync(join(home, "User/settings.json"), JSON.stringify({
    "workbench.startupEditor": "none", "files.autoSave": "off", "chat.disableAIFeatures": true,
    "extensions.autoCheckUpdates": false, "editor.quickSuggestions": false, "workbench.secondarySideBar.defaultVisibility": "hidden",
  }));
  const env = { ...process.env, EXTENSIONS_GALLERY: "{}" }; // so that it asks no marketplace
  execFileSync("code-server", [...flags, "--install-extension", process.env.VSIX], { env });
  const server = spawn("code-server", [...flags, "--auth", "none", "--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check",
    "--disable-workspace-trust"], { env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  t.after(async () => {
    process.kill(-server.pid, "SIGKILL");
    await once(server, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/listening on (http\S+)/)?.[1];
    if (address) return address;
  }
  assert.fail("code-server did not start");
}

async function eventually(what, look) {
  for (let tries = 0; tries < 480; tries++, await sleep(250)) {
    const seen = await look().catch(() => undefined); // a frame may be replaced meanwhile
    if (seen) return seen;
  }
  assert.fail(`never saw ${what}`);
}

// The editor may redraw an element between the look and the click, so both are tried again.
const clicked = (look) => async () => {
  await (await look()).click();
  return true;
};

test("findings, colours and a live picture that leads to the source", async (t) => {
  const home = mkdtempSync(join(tmpdir(), "dipgen-editor-"));
  mkdirSync(join(home, "project"));
  writeFileSync(join(home, "project/ship.dip"), workflow);
  const address = await startEditor(t, home);
  const browser = await puppeteer.launch({
    executablePath: "/usr/bin/chromium", pipe: true, defaultViewport: { width: 1400, height: 800 },
    args: ["--no-sandbox", "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const payload = JSON.stringify([["openFile", `vscode-remote://${new URL(address).host}${home}/project/ship.dip`]]);
  await page.goto(`${address}?${new URLSearchParams({ folder: join(home, "project"), payload })}`, { timeout: 0 });
  const inPicture = (selector) => async () => (await Promise.all(page.frames().map((frame) => frame.$(selector)))).find(Boolean);

  try {
    await eventually("the warning that Push has no timeout", () => page.$(".squiggly-warning"));
    await eventually("the script's comment in a colour of its own", () => page.$$eval(".view-line span span", (pieces) => {
      const colourOf = (text) => pieces.find((piece) => piece.textContent.includes(text))?.className;
      return new Set(["workflow", "push", "last"].map(colourOf)).size === 3;
    }));

    await eventually("the button for the picture", clicked(() => page.$('[aria-label^="Show the Picture"]')));
    await eventually("Push in the picture, with its finding", clicked(inPicture('.has-warning[data-node="1"]')));
    await eventually("the cursor at Push", () => page.$eval('[id="status.editor.selection"]', (status) => status.textContent.includes("Ln 8,")));

    await page.keyboard.type("parallel Split -> Push\n");
    await eventually("the new node in the picture", inPicture('[data-node="2"]'));
  } finally {
    if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
  }
});
