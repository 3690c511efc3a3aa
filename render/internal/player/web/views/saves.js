import { folded, numberOf } from "../book.js";
import { parsed } from "../format.js";
import { words } from "../words/en.js";
import { button, h, lineForm } from "./dom.js";
/** @import { App } from "../app.js" */

const LARGEST_SAVE = 20e6;

/** @param {App} app */
export function savesView(app) {
  const { reader } = app;
  const add = (/** @type {string} */ name) => {
    if (!reader.addBookmark(name || here(), reader.asText())) reader.notices = [{ text: words.cannotSave }];
    app.frame.draw();
    app.frame.announce(words.bookmarked);
  };
  const here = () => words.paragraph(numberOf(app.game, app.now.state.paragraph));
  const picker = /** @type {HTMLInputElement} */ (h("input", { type: "file", accept: ".json,application/json", hidden: true }));
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) app.load(file.size > LARGEST_SAVE ? "" : await file.text().catch(() => ""));
  };
  const marks = reader.bookmarks.keys().map((name) => {
    const text = reader.bookmarks.read(name) ?? "";
    return { name, text, date: String(parsed(text)?.date), number: parsed(text)?.number };
  });
  return [
    h("p.aside", {}, reader.warned ? words.cannotSave : words.autosaved),
    h("h2.part", {}, words.bookmarks),
    reader.now && lineForm(add, h("input", { "data-key": "mark-name", "aria-label": words.bookmarkName, placeholder: here(), maxlength: 60 }), h("button", { "data-key": "mark" }, words.addBookmark)),
    marks.length ? h("ul.rows", {}, marks.sort((a, b) => b.date.localeCompare(a.date)).map((mark) => bookmarkRow(app, mark))) : h("p.aside", {}, words.noBookmarks),
    h("h2.part", {}, words.file),
    h("div.tray", {},
      reader.now && button("export", words.exportSave, () => exportGame(app)),
      button("import", words.importSave, () => picker.click()),
      picker),
  ];
}

/** @type {(app: App, mark: { name: string, text: string, date: string, number?: number }) => HTMLElement} */
function bookmarkRow(app, { name, text, date, number }) {
  const when = Date.parse(date) && new Date(date).toLocaleString(app.game.book.lang, { dateStyle: "medium", timeStyle: "short" });
  /** @type {(key: string, label: string, action: () => void) => HTMLElement} */
  const tool = (key, label, action) => button(`${key}-${name}`, label, action, { class: "small", "aria-label": words.pair(label, name) });
  const remove = () => {
    app.reader.bookmarks.remove(name);
    app.removed(name, () => app.reader.addBookmark(name, text));
  };
  return h("li.bookmark", {},
    h("span.name", {}, name, h("small", {}, [number && words.paragraph(String(number)), when].filter(Boolean).join(" · "))),
    h("span.tray", {}, tool("load", words.load, () => app.load(text)), tool("export", words.exportShort, () => download(app, text)), tool("delete", words.remove, remove)));
}

/** @param {App} app */
export const exportGame = (app) => download(app, app.reader.asText([], { found: app.reader.found, playtest: app.reader.diary.all() }));

/** @type {(app: App, text: string) => void} */
function download(app, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: `${folded(app.game.book.title).replace(/[^\p{L}\d]+/gu, "-")}.save.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
