// Drives `dipgen mcp` with the official TypeScript SDK: node client.mjs DIPGEN REPOSITORY
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const [command, cwd] = process.argv.slice(2);
const client = new Client({ name: "test", version: "1" });
await client.connect(new StdioClientTransport({ command, args: ["mcp"], cwd }));

async function call(name, args) {
  const result = await client.callTool({ name, arguments: args });
  const text = result.content[0].text;
  return result.isError ? "error: " + text : text + JSON.stringify(result.structuredContent);
}

try {
  assert.match(await call("codegraph_show", { symbol_id: "Log" }), /^error: no symbol matches/);
  writeFileSync(join(cwd, "store/log.go"), "package store\n\nfunc Log() {}\n");
  assert.match(await call("codegraph_show", { symbol_id: "Log" }), /func Log\(\)/);

  const calls = JSON.parse(readFileSync(new URL("../calls.json", import.meta.url)));
  const { tools } = await client.listTools();
  assert.deepEqual(new Set(tools.map((tool) => tool.name)), new Set(calls.map((c) => c.tool)));
  await Promise.all(calls.map(async ({ tool, arguments: args, want }) => {
    const got = await call(tool, args);
    for (const part of want) assert.ok(got.includes(part), `${tool} lacks ${part}:\n${got}`);
  }));
} finally {
  await client.close();
}
