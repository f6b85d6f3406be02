
// Search, over the nodes' names, fields, prompts and finding codes.

const search = byId("search");
const searchWords = () => search.value.toLowerCase().split(/\s+/).filter(Boolean);

const names = model.nodes.map((node) => [node.id.toLowerCase(), node.name.toLowerCase()]);
const passages = model.nodes.map((node, v) => [...(node.details ?? []).map((detail) => `${detail.name}: ${detail.value}`),
  node.caption ?? "", ...node.tags ?? [], ...findingsOf[v].map((finding) => finding.code)]);
const contents = model.nodes.map((_, v) => [...names[v], ...passages[v]].join("\n").toLowerCase());
let matches = [];
let matchAt = -1;

function wordPattern() {
  const words = searchWords().map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return words.length ? new RegExp(`(${words.join("|")})`, "i") : null;
}

// marked returns text in pieces, with the search words marked.
function marked(text) {
  const pattern = wordPattern();
  if (!pattern) return [text];
  const pieces = text.split(pattern, 2000);
  pieces.push(text.slice(pieces.join("").length));
  return pieces.map((piece, i) => (i % 2 && i < pieces.length - 1 ? make("mark", "", piece) : piece));
}

// excerpt returns the text around a node's first hit.
function excerpt(v) {
  const [before, after] = [30, 70];
  const pattern = wordPattern();
  for (const passage of passages[v]) {
    const at = passage.search(pattern);
    if (at >= 0) {
      const text = passage.slice(Math.max(at - before, 0), at + after).replace(/\s+/g, " ");
      return `${at > before ? "…" : ""}${text}${at + after < passage.length ? "…" : ""}`;
    }
  }
  return model.nodes[v].id;
}

// find lists the nodes that hold every word: an exact name first, then names that hold them.
function find() {
  const words = searchWords();
  const holds = (text) => words.every((word) => text.includes(word));
  const closeness = (v) => 2 * names[v].includes(words.join(" ")) + holds(names[v].join("\n"));
  matches = words.length ? [...model.nodes.keys()].filter((v) => holds(contents[v])) : [];
  matches.sort((a, b) => closeness(b) - closeness(a));
  matchAt = -1;
  graph.classList.toggle("searching", words.length > 0);
  only("match", matches.map((v) => nodeElements[v]));
  byId("matches").textContent = words.length ? `${matches.length} found` : "";
  if (!words.length) {
    showOverview();
  } else if (!matches.length) {
    show(make("h2", "", "No match"), make("p", "quiet", `No node has ${words.length > 1 ? "all of " : ""}“${words.join(" ")}” in its name, fields, prompt or finding codes.`));
  } else {
    show(...section("Matches", matches.map((v) => link(v, ...marked(model.nodes[v].name), make("small", "", ...marked(excerpt(v)))))));
    view.reveal(nodeElements[matches[0]]);
  }
}

function nextMatch(by) {
  if (!matches.length) return;
  matchAt = (Math.max(matchAt + by, -1) + matches.length) % matches.length;
  byId("matches").textContent = `${matchAt + 1} of ${matches.length}`;
  visit(matches[matchAt]);
}
