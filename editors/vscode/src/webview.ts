// Runs in the picture's webview: shows each drawing, and reports what is clicked.

declare function acquireVsCodeApi(): { postMessage(message: ToExtension): void };

const host = acquireVsCodeApi();
const stage = document.getElementById("picture")!;

// A problem leaves the last drawing in place, since a file is often broken while it is typed.
addEventListener("message", ({ data }: MessageEvent<ToWebview>) => {
  document.getElementById("problem")!.textContent = "problem" in data ? data.problem : "";
  if ("svg" in data) {
    stage.replaceChildren(new DOMParser().parseFromString(data.svg, "image/svg+xml").documentElement);
    for (const node of stage.querySelectorAll<SVGElement>("[data-node]")) [node.tabIndex, node.role] = [0, "link"];
  }
});

function reportClick({ target }: Event): void {
  const { node, edge } = (target as Element).closest<SVGElement>("[data-node], [data-edge]")?.dataset ?? {};
  if (node ?? edge) host.postMessage({ kind: node ? "nodes" : "edges", index: parseInt(node ?? edge!) });
}

stage.addEventListener("click", reportClick);
stage.addEventListener("keydown", (event) => event.key === "Enter" && reportClick(event));
host.postMessage({ ready: true });
