// The editor, which shows one file of the book at a time.
import { defaultKeymap, history, historyKeymap, isolateHistory, redo, undo } from "@codemirror/commands";
import { openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { book, changesBetween, editable, onChange, write } from "./book.js";
import { isPicture } from "./folders.js";
import { lang, setting, t } from "./page.js";
import { byId, inputById, make } from "./ui.js";
/** @import { Extension, Text } from "@codemirror/state" */
/** @import { Position, Range } from "./types.js" */

/** What the editor itself says. */
const phrases = {
  Find: t("Find"), Replace: t("Replace with"), next: t("Next"), previous: t("Previous"),
  "match case": t("match case"), "by word": t("whole word"), replace: t("Replace"), "replace all": t("Replace all"),
  close: t("Close"), "current match": t("current match"), "on line": t("on line"), "Go to line": t("Go to line"), go: t("Go"),
  "replaced $ matches": t("replaced $ matches"), "replaced match on line $": t("replaced match on line $"),
  Completions: t("Completions"), Diagnostics: t("Findings"), "No diagnostics": t("No findings"),
  "Selection deleted": t("Selection deleted"), "Control character": t("Control character"),
};

/** Marks a change that the book already has. */
const fromBook = Annotation.define();
const access = new Compartment();

export const view = new EditorView({ parent: byId("editor") });
/** The file on show, its text as the editor has it, and the language to check its spelling in. */
export const shown = { file: "", text: "", lang };

/**
 * The other files keep their cursor and their history.
 * @type {Map<string, EditorState>}
 */
const states = new Map();
/** @type {Extension} */
let extensions = [];
/** @type {() => void} */
let onFileShown = () => {};
/** @type {{file: string, offset: number}[]} */
const trail = [];

/** @param {Text} doc @param {Position} position */
export function offsetOf(doc, { line, character }) {
  const { from, to } = doc.line(Math.min(line + 1, doc.lines));
  return Math.min(from + character, to);
}

/** @param {Text} doc @param {Range} range */
export function spanOf(doc, { start, end }) {
  return { from: offsetOf(doc, start), to: offsetOf(doc, end) };
}

/** @param {number} offset @returns {Position} */
export function positionOf(offset) {
  const line = view.state.doc.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}

function followBook() {
  const names = editable(book.texts);
  const chooser = inputById("file");
  if (chooser.dataset.names !== names.join("\n")) {
    chooser.dataset.names = names.join("\n");
    chooser.replaceChildren(...names.map((name) => make("option", { value: name, selected: name === shown.file }, name)));
    chooser.hidden = names.length < 2;
  }
  const text = book.texts[shown.file];
  if (text === undefined && names.length > 0) showFile(names[0]);
  if (text === undefined || text === shown.text) return;
  const changes = changesBetween(shown.text, text);
  shown.text = text;
  view.dispatch({ changes, annotations: [fromBook.of(true), isolateHistory.of("full")] });
}

/** @param {string} file */
function showFile(file) {
  if (file === shown.file || !(file in book.texts)) return;
  states.set(shown.file, view.state);
  const doc = book.texts[file];
  view.setState(states.get(file) ?? EditorState.create({ doc, extensions }));
  Object.assign(shown, { file, text: view.state.doc.toString() });
  inputById("file").value = file;
  if (book.locked) lockEditor();
  followBook();
  onFileShown();
}

/** @param {string} file @param {number} offset @param {boolean} focus */
function moveTo(file, offset, focus) {
  showFile(file);
  const anchor = Math.min(offset, view.state.doc.length);
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "start", yMargin: 90 }) });
  inputById("back").disabled = trail.length === 0;
  if (focus) view.focus();
}

/** @param {string} file @param {Position} position @param {boolean} [focus] */
export function goTo(file, position, focus = true) {
  if (focus) trail.push({ file: shown.file, offset: view.state.selection.main.head });
  showFile(file);
  moveTo(file, offsetOf(view.state.doc, position), focus);
}

function goBack() {
  const place = trail.pop();
  if (place) moveTo(place.file, place.offset, true);
  return true;
}

export function lockEditor() {
  view.dispatch({ effects: access.reconfigure(EditorState.readOnly.of(true)) });
}

/** @param {string} language */
export function spellIn(language) {
  if (language === shown.lang) return;
  shown.lang = language;
  view.dispatch({});
}

/**
 * A picture that is dropped or pasted joins the book.
 * @param {Event} event
 * @param {FileList | undefined} list
 * @param {number} at
 */
function addPictures(event, list, at) {
  const files = [...(list ?? [])].filter(({ name }) => isPicture.test(name));
  if (files.length === 0 || book.locked) return false;
  event.preventDefault();
  const taken = new Set(Object.keys(book.pictures));
  for (const file of files) {
    const plain = file.name.replace(/[^\p{L}\d.]+/gu, "-");
    let name = plain;
    for (let n = 2; taken.has(name); n++) name = `${n}-${plain}`;
    taken.add(name);
    view.dispatch({ changes: { from: view.state.doc.lineAt(at).to, insert: `\n\n![](${name})` } });
    file.arrayBuffer().then((bytes) => write({}, { [name]: new Uint8Array(bytes) }));
  }
  return true;
}

/** @param {Extension} more @param {() => void} fileShown */
export function startEditor(more, fileShown) {
  onFileShown = fileShown;
  extensions = [
    more,
    history(),
    search({ top: true }),
    access.of([]),
    EditorView.lineWrapping,
    EditorState.phrases.of(phrases),
    EditorView.contentAttributes.of(() => ({ tabindex: "0", spellcheck: "true", autocapitalize: "sentences", lang: shown.lang, "aria-label": t("Manuscript") })),
    keymap.of([{ key: "Alt-ArrowLeft", mac: "Ctrl--", run: goBack }, ...searchKeymap, ...historyKeymap, ...defaultKeymap]),
    EditorView.domEventHandlers({
      drop: (event) => addPictures(event, event.dataTransfer?.files, view.posAtCoords(event, false)),
      paste: (event) => !event.clipboardData?.getData("text/plain") && addPictures(event, event.clipboardData?.files, view.state.selection.main.head),
    }),
    EditorView.updateListener.of((update) => {
      if (!update.docChanged || update.transactions.some((transaction) => transaction.annotation(fromBook))) return;
      shown.text = update.state.doc.toString();
      write({ [shown.file]: shown.text });
    }),
  ];
  followBook();
  const place = JSON.parse(setting(`place:${book.id}`) ?? "null");
  if (place) moveTo(place.file, place.offset, false);
  addEventListener("pagehide", () => setting(`place:${book.id}`, JSON.stringify({ file: shown.file, offset: view.state.selection.main.head })));
  onChange(followBook);
  byId("file").onchange = () => showFile(inputById("file").value);
  byId("back").onclick = goBack;
  byId("undo").onclick = () => undo(view);
  byId("redo").onclick = () => redo(view);
  byId("search").onclick = () => openSearchPanel(view);
}
