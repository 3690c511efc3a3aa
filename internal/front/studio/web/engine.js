// The page's side of the workers. Each has one thread, so a slow job gets a worker of its own.
import { book } from "./book.js";
import { lang, t } from "./page.js";
import { byId, bytesOf, notify } from "./ui.js";
/** @import { Answers, Bytes, Progress, Texts } from "./types.js" */

/**
 * What pack/main.go has put in the page.
 * @param {string} name
 * @param {string} [type]
 */
export function unpack(name, type = "text/javascript") {
  // A Blob would first be copied to the browser's main process.
  const packed = new Response(bytesOf(byId(`packed-${name}`).textContent ?? "")).body;
  return new Response(packed?.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });
}

/** The program comes last in the file, so that the page shows first. It is compiled once for all workers. */
const program = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)).then(async () => {
  const [module, script] = await Promise.all([WebAssembly.compileStreaming(unpack("wasm", "application/wasm")), unpack("worker").blob()]);
  return { module, address: URL.createObjectURL(script) };
});

class Crash extends Error {}

export class Engine {
  /** @type {Worker | undefined} */
  worker;
  /**
   * The files that the worker has.
   * @type {Record<string, string | Bytes>}
   */
  sent = {};
  /** @type {Promise<unknown>} */
  turn = Promise.resolve();
  /** @type {{resolve: (encoded: string) => void, reject: (error: Error) => void} | undefined} */
  waiting;
  /** @type {(progress: Progress) => void} */
  onProgress = () => {};

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  async start() {
    const { module, address } = await program;
    if (this.worker) return this.worker;
    const worker = new Worker(address, { name: this.name });
    worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Crash(event.message));
    };
    worker.onmessage = ({ data }) => {
      if (data.crash) this.end(new Crash(data.crash));
      else if (data.progress) this.onProgress(data.progress);
      else this.waiting?.resolve(data.encoded);
    };
    worker.postMessage({ start: { module, lang } });
    [this.worker, this.sent] = [worker, {}];
    return worker;
  }

  /**
   * Ends the worker, and frees its memory. The next request starts another.
   * @param {Error} why
   */
  end(why = new DOMException("stopped", "AbortError")) {
    this.worker?.terminate();
    this.worker = undefined;
    this.waiting?.reject(why);
  }

  /** Asks the request under way to give what it has. */
  stop() {
    this.worker?.postMessage({ stop: true });
  }

  /**
   * Asks about the book as it is when the request's turn comes. base holds the texts that the answer is for.
   * @template {keyof Answers} Method
   * @param {Method} method
   * @param {object} [params]
   * @param {Record<string, Bytes>} [incoming] files to open
   * @returns {Promise<{result: Answers[Method], base: Texts}>}
   */
  ask(method, params = {}, incoming = {}) {
    const attempt = () => this.send({ method, ...params }, incoming);
    const answer = this.turn.then(attempt).catch((error) => (error instanceof Crash ? attempt() : Promise.reject(error)));
    this.turn = answer.catch(() => {});
    return answer.catch((error) => {
      if (!(error instanceof Crash)) throw error;
      throw new Error(t("gbtool stopped while working on this (%s). Your text is safe; please report this.", error.message));
    });
  }

  /** @param {object} request @param {Record<string, Bytes>} incoming */
  async send(request, incoming) {
    const worker = await this.start();
    const [base, pictures] = [book.texts, book.pictures];
    const now = { ...base, ...pictures };
    const changed = Object.keys({ ...this.sent, ...now }).filter((name) => this.sent[name] !== now[name]);
    const files = Object.fromEntries([
      ...changed.map((name) => [`/book/${name}`, now[name] ?? null]),
      ...Object.entries(incoming).map(([name, bytes]) => [`/incoming/${name}`, bytes]),
    ]);
    this.sent = now;
    const encoded = await new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
      worker.postMessage({ files, request: { ...request, title: book.title, changed: changed.length > 0 } });
    });
    const { result, warnings, error } = JSON.parse(encoded);
    if (error) throw new Error(error);
    // An answer of the review is written in the worker first.
    if (result?.card && result.texts) this.sent = { ...result.texts, ...pictures };
    for (const warning of warnings) notify("warning", warning);
    return { result, base };
  }
}

/** checker follows each keystroke, and helper does what the writer waits for. */
export const checker = new Engine("checker");
export const helper = new Engine("helper");
