import { words } from "../words/en.js";
import { button, h } from "./dom.js";
import { exportGame } from "./saves.js";
/** @import { App } from "../app.js" */

/**
 * The reader's notes for the writer.
 * @param {App} app
 */
export function flagsView(app) {
  const { diary } = app.reader;
  const here = diary.flagAt(app.now.state.paragraph);
  const field = /** @type {HTMLTextAreaElement} */ (h("textarea", { "data-key": "flag-text", "aria-labelledby": "dialog-title flagged", rows: 4, maxlength: 5000, autofocus: true }, here.text));
  field.oninput = () => diary.setFlag({ ...here, text: field.value });
  const others = diary.all().notes.filter(({ at, print }) => at !== here.at || print !== here.print).map((flag) => {
    const name = words.paragraph(String(flag.number));
    const remove = () => {
      diary.setFlag({ ...flag, text: "" });
      app.removed(name, () => diary.setFlag(flag));
    };
    return h("li", {}, h("span.name", {}, h("small", {}, name), flag.text), button(`unflag-${flag.at}`, "×", remove, { class: "remove", "aria-label": words.pair(words.remove, name) }));
  });
  return [
    h("h2.part", { id: "flagged" }, words.paragraph(String(here.number))),
    field,
    others.length > 0 && h("ul.rows", {}, others),
    h("p.aside", {}, words.flagHint),
    button("export", words.exportSave, () => exportGame(app)),
  ];
}
