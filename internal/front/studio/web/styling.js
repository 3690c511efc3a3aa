// How the source looks: settings, titles, emphasis, comments and marks. It goes by the signs alone, so that it never waits for a worker.
import { Decoration, ViewPlugin, WidgetType } from "@codemirror/view";
import { shown } from "./editor.js";
import { inputById, make } from "./ui.js";
/** @import { Range, Text } from "@codemirror/state" */
/** @import { EditorView, ViewUpdate } from "@codemirror/view" */

const signs = /(?<comment><!--[^]*?-->|%%[^]*?%%)|^(?<hashes>#{1,6} )|(?<mark>(?<!\\)\{[^{}\n]*\})|(?<strong>\*\*[^*\n]+\*\*)|(?<em>\*[^*\s][^*\n]*\*)/gm;
const unspelt = { spellcheck: "false" };
const faint = Decoration.mark({ class: "stars" });

class FoldedMark extends WidgetType {
  /** @param {string} text */
  constructor(text) {
    super();
    this.text = text;
  }

  /** @param {FoldedMark} other */
  eq(other) {
    return other.text === this.text;
  }

  toDOM() {
    return make("span", { className: "folded", title: this.text }, "◆");
  }

  ignoreEvent() {
    return false;
  }
}

/** @param {Text} doc */
function settingsEnd(doc) {
  if (/\.ya?ml$/i.test(shown.file)) return doc.length;
  if (doc.line(1).text !== "---") return -1;
  for (let n = 2; n <= doc.lines; n++) if (doc.line(n).text === "---") return doc.line(n).to;
  return -1;
}

/** @param {EditorView} view */
function decorate({ state: { doc, selection }, viewport }) {
  /** @type {Range<Decoration>[]} */
  const ranges = [];
  const end = settingsEnd(doc);
  for (let at = viewport.from; at <= viewport.to; at = doc.lineAt(at).to + 1) {
    if (at <= end) ranges.push(Decoration.line({ class: "settings", attributes: unspelt }).range(at));
    else if (doc.lineAt(at).length === 0) ranges.push(Decoration.line({ class: "blank" }).range(at));
  }
  const start = Math.max(viewport.from, end);
  for (const { index, 0: text, groups = {} } of doc.sliceString(start, Math.max(start, viewport.to)).matchAll(signs)) {
    const [from, to] = [start + index, start + index + text.length];
    const kind = Object.keys(groups).find((name) => groups[name]) ?? "";
    const isFolded = kind === "mark" && inputById("fold").checked && (selection.main.head < from || selection.main.head > to);
    const look = isFolded ? Decoration.replace({ widget: new FoldedMark(text) }) : Decoration.mark({ class: kind, attributes: kind === "mark" ? unspelt : {} });
    ranges.push(look.range(from, to));
    const stars = { strong: 2, em: 1 }[kind];
    if (stars) ranges.push(faint.range(from, from + stars), faint.range(to - stars, to));
    if (kind === "hashes") ranges.push(Decoration.line({ class: "heading" }).range(from));
  }
  return Decoration.set(ranges, true);
}

export const styling = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    /** @param {ViewUpdate} update */
    update(update) {
      if (update.viewportChanged || update.transactions.length > 0) this.decorations = decorate(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);
