// What the extension and its webview say to each other.

interface Click {
  kind: "nodes" | "edges";
  index: number;
}

type ToExtension = Click | { ready: true };
type ToWebview = { svg: string } | { problem: string };
