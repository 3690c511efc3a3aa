// The list of paragraphs.
import { EditorView } from "@codemirror/view";
import { listParagraphs } from "../../serve/web/paragraphs.js";
import { goTo, shown, view } from "./editor.js";
import { checker } from "./engine.js";
import { t } from "./page.js";
import { byId, folded, inputById, make } from "./ui.js";
/** @import { Entry } from "./types.js" */

/** @type {Record<string, string>} */
const endings = { victory: t("victory"), death: t("death"), end: t("end") };

/** @type {Entry[]} */
let entries = [];
/**
 * A row is drawn again only if what it shows has changed.
 * @type {Map<string, HTMLElement>}
 */
let rows = new Map();

/** @param {number} [line] in the file on show; by default, that of the cursor */
export function paragraphAt(line = view.state.doc.lineAt(view.state.selection.main.head).number) {
  return entries.findLast((entry) => entry.file === shown.file && entry.line <= line);
}

/** @param {string} id @param {boolean} [focus] */
export function goToParagraph(id, focus = true) {
  const entry = entries.find((entry) => entry.id === id);
  if (entry) goTo(entry.file, { line: entry.line - 1, character: Infinity }, focus);
}

function markCurrent() {
  const list = byId("outline");
  const entry = paragraphAt();
  const [old, now] = [list.querySelector("[aria-current]"), entry ? list.children[entries.indexOf(entry)] : list.firstElementChild];
  if (old === now) return;
  // Tab enters the list at one row, and the arrows do the rest.
  old?.removeAttribute("aria-current");
  old?.setAttribute("tabindex", "-1");
  now?.setAttribute("aria-current", String(Boolean(entry)));
  now?.setAttribute("tabindex", "0");
  now?.scrollIntoView({ block: "nearest" });
}

function filter() {
  const wanted = folded(inputById("filter").value.trim());
  for (const [i, row] of [...rows.values()].entries()) row.hidden = wanted !== "" && !folded(`${entries[i].id} ${entries[i].words}`).includes(wanted);
}

/** @param {Entry} entry @param {boolean} shuffled */
function row({ id, words, ending, printed }, shuffled) {
  const aside = [endings[ending ?? ""], shuffled && `→ ${printed}`].filter(Boolean).join(" ");
  return make("button", { tabIndex: -1, value: id }, make("b", {}, id), make("span", {}, words), make("small", { className: ending ?? "" }, aside));
}

export async function refreshOutline() {
  const asked = await checker.ask("outline").catch(() => undefined);
  if (!asked) return;
  const { paragraphs, shuffled } = asked.result;
  const [old, list] = [rows, byId("outline")];
  [entries, rows] = [paragraphs, new Map()];
  for (const entry of entries) {
    let key = [entry.id, entry.words, entry.ending, shuffled && entry.printed].join("\n");
    while (rows.has(key)) key += "\n";
    rows.set(key, old.get(key) ?? row(entry, shuffled));
  }
  for (const [key, element] of old) if (!rows.has(key)) element.remove();
  let next = list.firstElementChild;
  for (const element of rows.values()) {
    if (element === next) next = next.nextElementSibling;
    else list.insertBefore(element, next);
  }
  byId("is-shuffled").hidden = byId("unshuffle").hidden = !shuffled;
  listParagraphs(entries.map(({ id, printed }) => ({ id, number: printed })));
  filter();
  markCurrent();
}

/** @param {string} id */
function choose(id) {
  byId("studio").classList.remove("listing");
  goToParagraph(id);
}

function visibleRows() {
  return [...rows.values()].filter(({ hidden }) => !hidden);
}

byId("filter").oninput = filter;
byId("filter").onkeydown = (event) => {
  if (event.key === "ArrowDown") visibleRows()[0]?.focus();
  if (event.key !== "Enter") return;
  event.preventDefault();
  const typed = inputById("filter").value.trim();
  const id = entries.some(({ id }) => id === typed) ? typed : visibleRows()[0]?.getAttribute("value");
  inputById("filter").value = "";
  filter();
  choose(id ?? "");
};
byId("outline").onclick = ({ target }) => choose(/** @type {HTMLElement} */ (target).closest("button")?.value ?? "");
byId("outline").onkeydown = (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const visible = visibleRows();
  visible[visible.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
};

export const outlineFollower = EditorView.updateListener.of((update) => {
  if (update.selectionSet && !update.docChanged) markCurrent();
});
