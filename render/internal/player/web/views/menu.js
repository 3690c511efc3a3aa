import { words } from "../words/en.js";
import { button, h, stillText } from "./dom.js";
/** @import { App } from "../app.js" */

/** @param {App} app */
export const rulesView = (app) => stillText(app.game, app.game.book.rulebook);

/** @param {App} app */
export function menuView(app) {
  const { game } = app;
  const { front, back, rulebook } = game.book;
  /** @type {(title: string, html: string) => HTMLElement | ""} */
  const folder = (title, html) => html && h("details", {}, h("summary", {}, title), stillText(game, html));
  return [
    h("div.tray", {},
      rulebook && button("rules", words.dialogs.rules, () => app.toggle("rules")),
      button("title", words.titlePage, () => app.show("title")),
      button("new", words.newAdventure, () => app.newAdventure())),
    folder(words.prologue, front),
    folder(words.backMatter, back),
    h("h2.part", {}, words.settings),
    .../** @type {const} */ (["theme", "size", "keys"]).map((name) => settingView(app, name)),
    h("h2.part", {}, words.keyboard),
    h("dl.keys", {}, words.keys.flatMap(([key, meaning]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, meaning)])),
  ];
}

/** @type {(app: App, name: keyof App["settings"]) => HTMLElement} */
function settingView(app, name) {
  const { label, ...values } = words.options[name];
  const choices = Object.entries(values).map(([value, caption]) =>
    button(`${name}-${value}`, caption, () => app.adjust({ settings: { ...app.settings, [name]: value } }), { class: "small", "aria-pressed": String(app.settings[name] === value) }));
  return h("div.setting", { role: "group", "aria-label": label }, h("span", {}, label), h("span.tray", {}, choices));
}
