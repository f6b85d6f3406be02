
// The picture and the panel, which shows the whole, a node or an edge.

const byId = (id) => document.getElementById(id);
const model = JSON.parse(byId("model").textContent);
const graph = document.querySelector("#stage .graph");
const panel = byId("panel");

const nodeElements = [...graph.querySelectorAll("[data-node]")];
const edgeElements = []; // edges that look alike share an element
const edgesOf = (element) => element.dataset.edge.split(" ").map(Number);
for (const element of graph.querySelectorAll("[data-edge]")) {
  for (const e of edgesOf(element)) edgeElements[e] = element;
}

// A node answers for the findings on the edges that leave it.
const findingsOf = model.nodes.map((node) => [...node.findings ?? []]);
for (const edge of model.edges) findingsOf[edge.from].push(...edge.findings ?? []);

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

function section(title, children) {
  return children.length ? [make("h3", "", title), ...children] : [];
}

// row is a button that replaces the panel, which therefore takes the focus.
function row(action, className, ...children) {
  const button = make("button", `row ${className}`, ...children);
  button.addEventListener("click", () => {
    action();
    panel.focus({ preventScroll: true });
  });
  return button;
}

const link = (v, ...children) => row(() => visit(v), "", ...children);

// findingRow leads to the finding's run, and to node v if there is one.
function findingRow(finding, v) {
  const place = [model.nodes[v]?.name, finding.line && `line ${finding.line}`].filter(Boolean).join(", ");
  const parts = [make("b", "", `${finding.severity} ${finding.code}`), make("span", "quiet", ` ${place}`),
    make("div", "", finding.message), finding.help && make("small", "", finding.help)];
  const className = `finding ${finding.severity}`;
  if (v === undefined && finding.trace === undefined) return make("div", `row ${className}`, ...parts);
  return row(() => {
    chooseTrace(finding.trace);
    if (v !== undefined) visit(v);
  }, className, ...parts);
}

function fields(details = []) {
  const rows = details.filter((detail) => !detail.block)
    .flatMap((detail) => [make("dt", "", ...marked(detail.name)), make("dd", "", ...marked(detail.value))]);
  return section("Fields", rows.length ? [make("dl", "", ...rows)] : []);
}

function blocks(details = []) {
  return details.filter((detail) => detail.block)
    .flatMap((detail) => section(detail.name, [make("pre", "", ...marked(detail.value))]));
}

function routes(v, near, far) {
  return model.edges.filter((edge) => edge[near] === v).map((edge) =>
    link(edge[far], model.nodes[edge[far]].name, edge.label && make("span", "quiet", ` · ${edge.label}`),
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
  panel.querySelector("mark")?.scrollIntoView({ block: "center" });
}

function visit(v) {
  select(v);
  view.reveal(nodeElements[v]);
}

// selectArrow shows the edges that share an arrow.
function selectArrow(element) {
  const edges = edgesOf(element).map((e) => model.edges[e]);
  const [from, to] = [edges[0].from, edges[0].to];
  const conditions = edges.filter((edge) => edge.label || edge.guard)
    .map((edge) => make("div", "row", edge.label, edge.guard && make("small", "", edge.guard)));
  only("selected", [element]);
  only("adjacent", []);
  show(make("h2", "", `${model.nodes[from].name} → ${model.nodes[to].name}`),
    ...section("Taken", conditions.length ? conditions : [make("p", "quiet", "It has no guard.")]),
    ...section("Findings", edges.flatMap((edge) => edge.findings ?? []).map((finding) => findingRow(finding))),
    ...section("From", [link(from, model.nodes[from].name)]), ...section("To", [link(to, model.nodes[to].name)]));
}
