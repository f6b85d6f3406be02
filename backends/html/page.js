
const byId = (id) => document.getElementById(id);
const model = JSON.parse(byId("model").textContent);
const graph = document.querySelector("#stage .graph");
const panel = byId("panel");
const search = byId("search");

const nodeElements = [...graph.querySelectorAll("[data-node]")];
const edgeElements = []; // edges that look alike share an element
for (const element of graph.querySelectorAll("[data-edge]")) {
  for (const e of element.dataset.edge.split(" ")) edgeElements[e] = element;
}

byId("tracer").hidden = model.traces.length === 0;
const view = new View(byId("stage"));

// make builds an element. Strings become text nodes, so no text is ever read as markup.
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

// only gives a class to these elements of the picture, and to no others.
function only(className, elements) {
  for (const element of graph.querySelectorAll(`.${className}`)) element.classList.remove(className);
  for (const element of elements) element?.classList.add(className);
}

// The panel.

function section(title, children) {
  return children.length ? [make("h3", "", title), ...children] : [];
}

function link(v, className, ...children) {
  const button = make("button", `row ${className}`, ...children);
  button.addEventListener("click", () => {
    visit(v);
    panel.focus();
  });
  return button;
}

// marked returns text in pieces, with the search words marked.
function marked(text) {
  const words = searchWords().map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  if (!words.length) return [text];
  const pieces = text.split(new RegExp(`(${words.join("|")})`, "i"), 2000);
  pieces.push(text.slice(pieces.join("").length));
  return pieces.map((piece, i) => (i % 2 && i < pieces.length - 1 ? make("mark", "", piece) : piece));
}

// findingRow links to node v, if there is one.
function findingRow(finding, v) {
  const place = [model.nodes[v]?.id, finding.line && `line ${finding.line}`].filter(Boolean).join(", ");
  const parts = [make("b", "", `${finding.severity} ${finding.code}`), make("span", "quiet", ` ${place}`),
    make("div", "", finding.message), finding.help && make("small", "", finding.help)];
  const className = `finding ${finding.severity}`;
  return v === undefined ? make("div", `row ${className}`, ...parts) : link(v, className, ...parts);
}

// A node answers for the findings on the edges that leave it.
const findingsOf = model.nodes.map((node) => [...node.findings ?? []]);
for (const edge of model.edges) findingsOf[edge.from].push(...edge.findings ?? []);

function fields(details = []) {
  const rows = details.filter((detail) => !detail.block)
    .flatMap((detail) => [make("dt", "", detail.name), make("dd", "", ...marked(detail.value))]);
  return section("Fields", rows.length ? [make("dl", "", ...rows)] : []);
}

function blocks(details = []) {
  return details.filter((detail) => detail.block)
    .flatMap((detail) => section(detail.name, [make("pre", "", ...marked(detail.value))]));
}

function routes(v, near, far) {
  return model.edges.filter((edge) => edge[near] === v).map((edge) =>
    link(edge[far], "", model.nodes[edge[far]].name, edge.label && make("span", "quiet", ` · ${edge.label}`),
      edge.guard && make("small", "", edge.guard)));
}

function show(...children) {
  panel.replaceChildren(...children.filter(Boolean));
  panel.scrollTop = 0;
}

function showOverview() {
  only("selected", []);
  only("adjacent", []);
  const findings = [...(model.findings ?? []).map((finding) => findingRow(finding)),
    ...findingsOf.flatMap((list, v) => list.map((finding) => findingRow(finding, v)))];
  show(make("h2", "", model.name), model.caption && make("p", "", model.caption),
    make("p", "quiet", `Nodes: ${model.nodes.length} · Routes: ${model.edges.length}`),
    ...section("Findings", findings), ...fields(model.details?.filter((detail) => detail.value !== model.caption)),
    ...blocks(model.details), byId("help").content.cloneNode(true));
}

function select(v) {
  const node = model.nodes[v];
  only("selected", [nodeElements[v]]);
  only("adjacent", edgeElements.filter((_, e) => model.edges[e].from === v || model.edges[e].to === v));
  show(make("h2", "", node.name), node.id !== node.name && make("p", "id quiet", node.id),
    make("p", "", ...(node.tags ?? []).map((tag) => make("span", "chip", tag)), node.caption && make("span", "quiet", ` ${node.caption}`)),
    ...section("Findings", findingsOf[v].map((finding) => findingRow(finding))), ...fields(node.details),
    ...section("Leads to", routes(v, "from", "to")), ...blocks(node.details), ...section("Reached from", routes(v, "to", "from")));
}

function visit(v) {
  select(v);
  view.reveal(nodeElements[v]);
}

// Search.

const searchWords = () => search.value.toLowerCase().split(/\s+/).filter(Boolean);
const names = model.nodes.map((node) => `${node.id}\n${node.name}`.toLowerCase());
const contents = model.nodes.map((node, v) => [names[v], node.caption, node.tags,
  node.details?.map((detail) => `${detail.name} ${detail.value}`), findingsOf[v].map((finding) => finding.code)].flat().join("\n").toLowerCase());
let matches = [];
let matchAt = -1;

// find lists the nodes that hold every word, those that do so in their names first.
function find() {
  const words = searchWords();
  const holds = (text) => words.every((word) => text.includes(word));
  matches = words.length ? [...model.nodes.keys()].filter((v) => holds(contents[v])) : [];
  matches.sort((a, b) => holds(names[b]) - holds(names[a]));
  matchAt = -1;
  graph.classList.toggle("searching", words.length > 0);
  only("match", matches.map((v) => nodeElements[v]));
  byId("matches").textContent = words.length ? `${matches.length} found` : "";
  if (words.length) {
    show(...section("Matches", matches.map((v) => link(v, "", model.nodes[v].name, make("small", "", model.nodes[v].id)))));
  } else {
    showOverview();
  }
}

function nextMatch(by) {
  if (!matches.length) return;
  matchAt = (Math.max(matchAt + by, -1) + matches.length) % matches.length;
  byId("matches").textContent = `${matchAt + 1} of ${matches.length}`;
  visit(matches[matchAt]);
}

// Traces.

let stepAt = -1; // before the first step, the whole run is lit

function stepTo(at) {
  const steps = model.traces[byId("traces").selectedIndex]?.steps ?? [];
  stepAt = Math.max(Math.min(at, steps.length - 1), -1);
  const step = steps[stepAt];
  const taken = step ? steps.slice(0, stepAt + 1) : steps;
  graph.classList.toggle("tracing", steps.length > 0);
  only("taken", taken.flatMap(({ node, via }) => [nodeElements[node], edgeElements[via]]));
  only("current", [nodeElements[step?.node]]);
  byId("back").ariaDisabled = !step;
  byId("next").ariaDisabled = stepAt === steps.length - 1;
  if (step) {
    const story = [model.nodes[step.node].id, step.outcome, step.note].filter(Boolean).join(" · ");
    byId("step").textContent = `Step ${stepAt + 1} of ${steps.length}: ${story}`;
    visit(step.node);
  } else {
    byId("step").textContent = steps.length ? `The whole run, to step ${steps.length}` : "";
  }
}

byId("traces").append(...model.traces.map((trace, i) => make("option", "", trace.title || `Trace ${i + 1}`)), make("option", "", "No trace"));

// Themes.

let dark;

function setDark(on) {
  dark = on;
  byId("light").media = dark ? "not all" : "all";
  byId("dark").media = dark ? "all" : "not all";
}

// Input.

function reset() {
  search.value = "";
  search.blur();
  find();
}

const actions = {
  "home": reset,
  "zoom-in": () => view.zoom(1.25),
  "zoom-out": () => view.zoom(0.8),
  "fit": () => view.fit(),
  "theme": () => setDark(!dark),
  "next": () => stepTo(stepAt + 1),
  "back": () => stepTo(stepAt - 1),
};
const keys = {
  "/": () => { search.focus(); search.select(); },
  "+": actions["zoom-in"], "=": actions["zoom-in"], "-": actions["zoom-out"], "0": actions.fit,
  "t": actions.theme, "n": actions.next, "p": actions.back,
  "ArrowLeft": () => view.pan(-80, 0), "ArrowRight": () => view.pan(80, 0),
  "ArrowUp": () => view.pan(0, -80), "ArrowDown": () => view.pan(0, 80),
};

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
byId("traces").addEventListener("change", () => stepTo(-1));
search.addEventListener("input", find);

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (key === "Escape") return reset();
  if (target === search) return key === "Enter" && nextMatch(event.shiftKey ? -1 : 1);
  const usesArrows = panel.contains(target) || target === byId("traces");
  if (Object.hasOwn(keys, key) && !(usesArrows && key.startsWith("Arrow"))) {
    event.preventDefault();
    keys[key]();
  }
});

nodeElements.forEach((element, v) => {
  element.tabIndex = 0;
  element.role = "button";
  element.ariaLabel = model.nodes[v].name;
  element.addEventListener("click", () => view.dragged || select(v));
  element.addEventListener("focus", () => view.pointers.size || !element.matches(":focus-visible") || view.reveal(element));
  element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") select(v);
  });
});

setDark(document.documentElement.dataset.theme === "dark");
showOverview();
stepTo(-1);
