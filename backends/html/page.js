
// Themes.

const systemIsDark = "(prefers-color-scheme: dark)";

// setTheme takes "light" or "dark", or else follows the system. The dark sheet overrides the light one.
function setTheme(theme) {
  byId("dark").media = { light: "not all", dark: "all" }[theme] ?? systemIsDark;
}

const switchTheme = () => setTheme(matchMedia(byId("dark").media).matches ? "light" : "dark");

// Input.

function reset() {
  search.value = "";
  search.blur();
  find();
}

// leave returns from a node's details to the node, and from elsewhere to the overview.
function leave(from) {
  const node = graph.querySelector(".node.selected");
  if (node && panel.contains(from)) node.focus();
  else reset();
}

const actions = {
  "home": reset,
  "zoom-in": () => view.zoom(1.25),
  "zoom-out": () => view.zoom(0.8),
  "fit": () => view.fit(),
  "theme": switchTheme,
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
  if (key === "Escape") return leave(target);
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
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      select(v);
      panel.focus({ preventScroll: true });
    }
  });
});

for (const element of graph.querySelectorAll("[data-edge]")) {
  const reach = element.querySelector(".line").cloneNode(); // a line alone is too thin to hit
  reach.setAttribute("class", "reach");
  element.querySelector(".line").before(reach);
  element.addEventListener("click", ({ target }) => {
    if (view.dragged) return;
    if (target.closest(".sign")) visit(model.edges[edgesOf(element)[0]].to);
    else selectArrow(element);
  });
}

setTheme(document.documentElement.dataset.theme);
showOverview();
stepTo(-1);
