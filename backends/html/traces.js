
// Traces: runs to light up, and to step through.

let stepAt = -1; // before the first step, the whole run is lit

// chooseTrace lights a whole run, or none.
function chooseTrace(number = model.traces.length) {
  byId("traces").selectedIndex = number;
  stepTo(-1);
}

function stepTo(at) {
  const { steps = [], premise, cycle = 0, again } = model.traces[byId("traces").selectedIndex] ?? {};
  stepAt = Math.max(Math.min(at, steps.length - 1), -1);
  const step = steps[stepAt];
  const taken = step ? steps.slice(0, stepAt + 1) : steps;
  const cycleStart = steps.length - cycle;
  const closing = taken.length === steps.length ? [edgeElements[again]] : [];
  graph.classList.toggle("tracing", steps.length > 0);
  only("taken", [...taken.flatMap(({ node, via }) => [nodeElements[node], edgeElements[via]]), ...closing]);
  only("cycle", [...steps.slice(cycleStart + 1).map(({ via }) => edgeElements[via]), edgeElements[again]]);
  only("current", [nodeElements[step?.node]]);
  byId("back").ariaDisabled = !step;
  byId("next").ariaDisabled = stepAt === steps.length - 1;
  if (step) {
    const story = [model.nodes[step.node].name, step.note || step.outcome].filter(Boolean).join(" · ");
    byId("step").textContent = `Step ${stepAt + 1} of ${steps.length}${stepAt >= cycleStart ? ", repeated for ever" : ""}: ${story}`;
    visit(step.node);
  } else {
    byId("step").textContent = steps.length ? `The whole run, to step ${steps.length}. ${premise ?? ""}`.trim() : "";
  }
}

byId("traces").append(...model.traces.map((trace, i) => make("option", "", trace.title || `Trace ${i + 1}`)), make("option", "", "No trace"));
