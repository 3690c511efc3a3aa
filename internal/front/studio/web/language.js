// The language server's help in the editor: completion, hover, following a link, renaming and fixes.
import { autocompletion } from "@codemirror/autocomplete";
import { ChangeSet, Text } from "@codemirror/state";
import { hoverTooltip, keymap } from "@codemirror/view";
import { book, merge } from "./book.js";
import { goTo, positionOf, shown, spanOf, view } from "./editor.js";
import { checker, helper } from "./engine.js";
import { t } from "./page.js";
import { button, byId, dialogById, inputById, make, messageOf, notify } from "./ui.js";
import { keepVersion } from "./versions.js";
/** @import { CompletionContext } from "@codemirror/autocomplete" */
/** @import { Changes, Finding, Range, TextEdit, Texts, WorkspaceEdit } from "./types.js" */

/** @param {string} ask @param {number} offset @param {object} [params] */
function askAt(ask, offset, params = {}) {
  return checker.ask("ask", { ask, file: shown.file, params: { position: positionOf(offset), ...params } });
}

/** @param {string} uri */
function fileOf(uri) {
  return decodeURIComponent(new URL(uri).pathname).replace("/book/", "");
}

/** @param {Texts} base @param {WorkspaceEdit} edit */
function applyEdit(base, { documentChanges }) {
  /** @type {Changes} */
  const texts = { ...base };
  for (const step of documentChanges) {
    if (step.kind === "rename") Object.assign(texts, { [fileOf(step.newUri)]: texts[fileOf(step.oldUri)], [fileOf(step.oldUri)]: null });
    else if (step.kind) texts[fileOf(step.uri)] = step.kind === "create" ? "" : null;
    else {
      const file = fileOf(step.textDocument.uri);
      const doc = Text.of((texts[file] ?? "").split("\n"));
      texts[file] = ChangeSet.of(step.edits.map(({ range, newText }) => ({ ...spanOf(doc, range), insert: newText })), doc.length).apply(doc).toString();
    }
  }
  merge(base, texts);
}

/** @param {CompletionContext} context */
async function complete(context) {
  // In prose the list opens only when asked: Enter after “turn to 12” must not make it 120.
  if (!context.explicit && !context.matchBefore(/(\{[^{}]*|(\[\[|\(#)[^\s\])]*)$/)) return null;
  /** @type {{label: string, detail?: string, textEdit: TextEdit}[] | null} */
  const items = (await askAt("completion", context.pos).catch(() => undefined))?.result;
  if (!items?.length) return null;
  const options = items.map(({ label, detail, textEdit }, i) => ({ label, detail, apply: textEdit.newText, sortText: String(i).padStart(6, "0") }));
  return { from: spanOf(context.state.doc, items[0].textEdit.range).from, options, validFor: /^[\p{L}\d_-]*$/u };
}

const hover = hoverTooltip(async (_, offset) => {
  /** @type {{contents: {value: string}, range?: Range} | null} */
  const found = (await askAt("hover", offset).catch(() => undefined))?.result;
  if (!found?.range) return null;
  const { from, to } = spanOf(view.state.doc, found.range);
  // A whole sentence has its reading beside it already.
  const longestName = 40;
  if (to - from > longestName) return null;
  return { pos: from, end: to, above: true, create: () => ({ dom: make("div", { className: "about" }, found.contents.value) }) };
}, { hoverTime: 500 });

async function follow() {
  const { result } = await askAt("definition", view.state.selection.main.head);
  if (result) goTo(fileOf(result.uri), result.range.start);
}

/**
 * Buttons for the ways to mend a finding. They may take a trial of the review's answers, which must not hold up the next check.
 * @param {Finding} finding
 */
export async function fixesFor({ file, range, rule }) {
  const { result, base } = await helper.ask("ask", { ask: "codeAction", file, params: { range, context: { diagnostics: [{}] } } });
  /** @type {{title: string, edit: WorkspaceEdit, diagnostics?: {code: string}[]}[]} */
  const actions = result ?? [];
  // The server answers for the whole line, which in prose may hold other findings.
  const own = actions.filter(({ diagnostics }) => diagnostics?.some(({ code }) => code === rule) ?? true);
  return own.map(({ title, edit }) => button(title.replaceAll("`", ""), () => applyEdit(base, edit)));
}

async function rename() {
  const { head } = view.state.selection.main;
  const { result } = await askAt("prepareRename", head);
  if (!result) {
    notify("rename", t("To rename, first put the cursor on a paragraph’s number, or on the name of an item or a codeword."));
    return;
  }
  const [dialog, input] = [dialogById("renaming"), inputById("new-name")];
  byId("old-name").textContent = input.value = result.placeholder;
  byId("rename-fault").textContent = "";
  dialog.showModal();
  input.select();
  byId("rename-form").onsubmit = async (event) => {
    event.preventDefault();
    try {
      const renamed = await askAt("rename", head, { newName: input.value.trim() });
      keepVersion("change");
      applyEdit(renamed.base, renamed.result);
      dialog.close();
      view.focus();
    } catch (error) {
      byId("rename-fault").textContent = messageOf(error);
    }
  };
}

/** @param {string} key @param {() => unknown} action */
function binding(key, action) {
  return { key, run: () => book.locked || Boolean(action()) };
}

byId("rename").onclick = rename;

export const language = [autocompletion({ override: [complete], icons: false }), hover, keymap.of([binding("F2", rename), binding("Mod-Enter", follow)])];
