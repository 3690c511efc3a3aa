// A worker: it runs the Go program, and passes it the page's requests.
/* global Go */
import { printed, put } from "./files.js";
import "go-runtime";
import { instance } from "@viz-js/viz";

/** Go adds ask and stop. */
const host = {
  /** @type {(done: number, low: number, high: number) => void} */
  progress: (done, low, high) => postMessage({ progress: { done, low, high } }),
  /** @type {(request: string, answer: (encoded: string) => void) => void} */
  ask: () => {},
  stop: () => {},
};
Object.assign(globalThis, { gbtoolHost: host });

/** @param {unknown} cause */
function crash(cause) {
  postMessage({ crash: printed.text.split("\n")[0] || String(cause) });
}

/** @param {{module: WebAssembly.Module, lang: string}} start */
async function run({ module, lang }) {
  const go = new Go();
  go.argv = ["gbtool", lang];
  go.run(await WebAssembly.instantiate(module, go.importObject)).then(crash, crash);
}

async function loadGraphviz() {
  const graphviz = await instance();
  /** @param {string} dot */
  const layOutGraph = (dot) => {
    try {
      return graphviz.renderString(dot, { format: "json0", engine: "dot" });
    } catch (error) {
      return { message: String(error) };
    }
  };
  Object.assign(globalThis, { layOutGraph });
}

/** @param {any} message */
async function handle({ start, stop, files, request }) {
  if (start) return run(start);
  if (stop) return host.stop();
  if (request.output === "map" && !("layOutGraph" in globalThis)) await loadGraphviz();
  put(files);
  host.ask(JSON.stringify(request), (encoded) => postMessage({ encoded }));
}

let turn = Promise.resolve();
onmessage = ({ data }) => (turn = turn.then(() => handle(data)).catch(crash));
