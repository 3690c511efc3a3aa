// What the parser says of the lines on the screen: their links, and what their sentences were read as.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { book, merge } from "./book.js";
import { shown, spanOf, view } from "./editor.js";
import { checker } from "./engine.js";
import { goToParagraph, paragraphAt, refreshOutline } from "./outline.js";
import { t } from "./page.js";
import { button, coalesced, inputById, make } from "./ui.js";
/** @import { StateEffectType } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */

class Aside extends WidgetType {
  /** @param {string} key @param {() => HTMLElement} draw */
  constructor(key, draw) {
    super();
    this.key = key;
    this.draw = draw;
  }

  /** @param {Aside} other */
  eq(other) {
    return other.key === this.key;
  }

  toDOM() {
    return this.draw();
  }
}

/** @type {StateEffectType<DecorationSet>} */
const setAnnotations = StateEffect.define();

const field = StateField.define({
  create: () => Decoration.none,
  update: (old, transaction) => transaction.effects.find((effect) => effect.is(setAnnotations))?.value ?? old.map(transaction.changes),
  provide: (own) => EditorView.decorations.from(own),
});

/** @param {string} id @param {number} line where the link stands, counted from 1 */
async function writeParagraph(id, line) {
  const { result, base } = await checker.ask("write", { id, paragraph: paragraphAt(line)?.id ?? "" });
  merge(base, result);
  await refreshOutline();
  goToParagraph(id);
  // Typing then takes the place of the mark that says that the paragraph is unwritten.
  const { head } = view.state.selection.main;
  const todo = /^(\s*)\{[^}]*\}/.exec(view.state.sliceDoc(head, head + 40));
  if (todo) view.dispatch({ selection: { anchor: head + todo[1].length, head: head + todo[0].length } });
}

/** @param {string} says @param {boolean} unread */
function reading(says, unread) {
  // What is left to the reader shows by its colour and a question mark, and a link in doubt says so itself.
  const text = says || t("not understood: left to the reader");
  const title = unread ? t("Not understood in full: the reader applies this by hand.") : "";
  return new Aside(text + title, () => make("span", { className: unread ? "reading unread" : "reading", lang: document.documentElement.lang, title }, unread ? `? ${text}` : text));
}

export const annotate = coalesced(async () => {
  const { state: { doc }, viewport } = view;
  const asked = await checker.ask("annotate", { file: shown.file, from: doc.lineAt(viewport.from).number, to: doc.lineAt(viewport.to).number }).catch(() => undefined);
  // A book that cannot be read says so in its findings, and a text that has changed is annotated after its own check.
  if (!asked || view.state.doc !== doc || asked.base !== book.texts) return;
  const { headings, links, readings } = asked.result;
  const ranges = headings.map((line) => Decoration.line({ class: "heading paragraph" }).range(doc.line(line).from));
  /** @param {number} offset the asides of a sentence go after its stop and its marks, and never inside one */
  const after = (offset) => offset + (/^([^{}]*\})?[\]*).!]*( *\{[^{}\n]*\})*/.exec(doc.sliceString(offset, doc.lineAt(offset).to))?.[0].length ?? 0);
  for (const { range, id, exists } of links) {
    const { from, to } = spanOf(doc, range);
    if (exists) ranges.push(Decoration.mark({ class: "link", attributes: { "data-to": id } }).range(from, to));
    else ranges.push(Decoration.widget({ side: 1, widget: new Aside(`${id} ${range.start.line}`, () => button(t("Write paragraph %s", id), () => writeParagraph(id, range.start.line + 1), "write")) }).range(after(to)));
  }
  for (const { range, says, unread } of inputById("readings").checked ? readings : []) {
    ranges.push(Decoration.widget({ side: 2, widget: reading(says, unread) }).range(after(spanOf(doc, range).to)));
  }
  view.dispatch({ effects: setAnnotations.of(Decoration.set(ranges, true)) });
});

export const annotations = [
  field,
  EditorView.updateListener.of((update) => {
    if (update.viewportChanged && !update.docChanged && update.transactions.every(({ effects }) => !effects.some((effect) => effect.is(setAnnotations)))) annotate();
  }),
  EditorView.domEventHandlers({
    click(event) {
      const id = /** @type {HTMLElement} */ (event.target).closest(".link")?.getAttribute("data-to");
      // Alt, or a selection, leaves the cursor in the number, to change it.
      if (id && !event.altKey && view.state.selection.main.empty) goToParagraph(id);
    },
  }),
];
