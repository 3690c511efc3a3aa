// The small parts that every panel uses.
import { byId, make } from "../../serve/web/dom.js";
import { withCode } from "../../serve/web/panels.js";
import { t } from "./page.js";

export { byId, make, withCode };

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {string} id */
export function dialogById(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/** @param {string} label @param {() => unknown} action @param {string} [className] */
export function button(label, action, className = "") {
  return make("button", { type: "button", className, onclick: action }, label);
}

/** A text without capitals or accents, to search in. Each letter keeps its place. @param {string} text */
export function folded(text) {
  return text.replace(/[^ -~]/g, (letter) => (letter === "’" ? "'" : letter.normalize("NFD")[0])).toLowerCase();
}

/** @param {string} topic */
export function dismiss(topic) {
  document.getElementById(`notice-${topic}`)?.remove();
}

/**
 * Says something until it is dismissed, in place of the last notice on that topic.
 * @param {string} topic
 * @param {string} text
 * @param {{actions?: Record<string, () => unknown>, grave?: boolean, stays?: boolean}} [options] one that stays has no way out but its actions
 */
export function notify(topic, text, { actions = {}, grave = false, stays = false } = {}) {
  dismiss(topic);
  const buttons = Object.entries(actions).map(([label, action]) => button(label, action));
  if (!stays) buttons.push(button(t("Close"), () => dismiss(topic), "quiet"));
  byId("notices").append(make("div", { id: `notice-${topic}`, className: grave ? "notice grave" : "notice", role: "alert" }, make("p", {}, ...withCode(text)), ...buttons));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function report(error) {
  // A writer who closes a file dialog knows it.
  if (!(error instanceof DOMException && error.name === "AbortError")) notify("error", messageOf(error), { grave: true });
}

/**
 * Makes a job run one at a time. The calls that come while it runs share one more run, which starts after a pause.
 * @param {() => Promise<unknown> | void} job
 * @param {number} [pause] in milliseconds since the last call
 */
export function coalesced(job, pause = 0) {
  let [running, due, timer] = [false, false, 0];
  async function run() {
    due = true;
    if (running) return;
    running = true;
    while (due) {
      due = false;
      await Promise.resolve().then(job).catch(report);
    }
    running = false;
  }
  return () => {
    clearTimeout(timer);
    if (pause === 0) run();
    else timer = setTimeout(run, pause);
  };
}

/** @param {string} panel */
export function isShown(panel) {
  return !byId(panel).inert;
}

/** @param {string} panel @param {() => void} action */
export function whenShown(panel, action) {
  let shown = isShown(panel);
  new MutationObserver(() => {
    if (isShown(panel) && !shown) action();
    shown = isShown(panel);
  }).observe(byId(panel), { attributeFilter: ["inert"] });
}

/** @param {string} base64 */
export function bytesOf(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {Blob} blob @returns {Promise<string>} */
export function base64Of(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
    reader.onerror = () => reject(reader.error);
  });
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {number} time */
export function dateOf(time) {
  return new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
}
