// Colours text with the engine that VS Code itself uses.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

await oniguruma.loadWASM(readFileSync("node_modules/vscode-oniguruma/release/onig.wasm"));
const registry = new textmate.Registry({
  onigLib: Promise.resolve({ createOnigScanner: oniguruma.createOnigScanner, createOnigString: oniguruma.createOnigString }),
  loadGrammar: async (scope) => (scope === "source.shell" ? null : JSON.parse(readFileSync(`syntaxes/${scope.split(".")[1]}.tmLanguage.json`))),
});

// Each line of a sample is its text, and the innermost scope of some of its pieces.
async function check(language, sample) {
  const grammar = await registry.loadGrammar(`source.${language}`);
  let state = textmate.INITIAL;
  for (const [line, wanted = {}] of sample) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    for (const [piece, scope] of Object.entries(wanted)) {
      const at = line.lastIndexOf(piece);
      const found = tokens.find((token) => token.startIndex <= at && at + piece.length <= token.endIndex);
      assert.equal(found?.scopes.at(-1).split(".")[0], scope, `"${piece}" in "${line}"`);
    }
  }
}

test(".dip", () => check("dip", [
  ["# a note", { "# a note": "comment" }],
  ["dip 2", { dip: "keyword", 2: "constant" }],
  ["workflow Ship # why", { workflow: "keyword", Ship: "entity", "# why": "comment" }],
  ['  goal: "Ship ${inputs.version} #1"', { goal: "support", Ship: "string", "${inputs.version}": "variable", "#1": "string" }],
  ["  agent Plan", { agent: "keyword", Plan: "entity" }],
  ["    max_turns: 30", { max_turns: "support", 30: "constant" }],
  ["    max_trns: don't", { max_trns: "variable", "don't": "string" }],
  ["    prompt:", { prompt: "support" }],
  ["      agent Smith # said", { "agent Smith # said": "string" }],
  [""],
  ["      use ${ctx.last_response}", { use: "string", "${ctx.last_response}": "variable" }],
  ["    auto_status: true", { auto_status: "support", true: "constant" }],
  ["  tool Test"],
  ["    command:"],
  ["      go test", { "go test": "meta" }],
  ["  fan_in Join <- A, B", { fan_in: "keyword", "<-": "keyword", B: "entity" }],
  ["    params:"],
  ["      fan_in_policy: all", { fan_in_policy: "variable", all: "string" }],
  ["  edges", { edges: "keyword" }],
  ["    tool -> agent on fail loop", { tool: "entity", agent: "entity", on: "keyword", fail: "string", loop: "keyword" }],
  ['    A -> B when not ctx.x contains "y" label: Go', { when: "keyword", not: "keyword", "ctx.x": "variable", contains: "keyword", label: "support", Go: "string" }],
  ["    else -> B", { else: "keyword" }],
]));

test(".rag", () => check("rag", [
  ["graph claims { // why", { graph: "keyword", claims: "entity", "// why": "comment" }],
  ["  node model {", { node: "keyword", model: "entity" }],
  ["    kind agent", { kind: "keyword", agent: "constant" }],
  ['    prompt """', { prompt: "keyword" }],
  ["      node // no comment", { "node // no comment": "string" }],
  ['    """'],
  ["    timeout 1m30s", { timeout: "keyword", "1m30s": "constant" }],
  ['    tools ["a\\"b"] routes { retry -> start }', { b: "string", routes: "keyword", retry: "entity", start: "entity" }],
]));
