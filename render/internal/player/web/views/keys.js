import { MOVES } from "./dom.js";
import { toggleDice } from "./tray.js";
/** @import { App } from "../app.js" */

/** @type {(app: App, event: KeyboardEvent) => void} */
export function onKey(app, event) {
  if (event.target instanceof Element && event.target.matches("input, textarea, select")) return;
  // A key held through a fight must not go on to take a choice.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || app.settings.keys !== "on" || app.dialog) return;
  const action = shortcut(app, event);
  if (!action) return;
  event.preventDefault();
  action();
}

/** @type {(app: App, event: KeyboardEvent) => (() => void) | undefined} */
function shortcut(app, { key, code }) {
  // A French keyboard needs Shift for its digits, so the key's place counts too.
  const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
  /** @type {(selector: string) => HTMLElement | undefined} */
  const find = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)])[digit ? Number(digit) - 1 : 0];
  if (digit) return () => find(MOVES)?.click();
  const anywhere = { m: () => app.toggle("map"), b: () => app.toggle("saves"), "?": () => app.toggle("menu") };
  const inStory = {
    u: () => app.undo(),
    f: () => app.now.state.paragraph && app.toggle("flag"),
    d: () => toggleDice(app),
    s: () => (app.frame.wide.matches ? find("aside :is(button, textarea)")?.focus() : app.toggle("sheet")),
    n: () => find("[data-key=number]")?.focus(),
  };
  return { ...anywhere, ...(app.screen === "story" && inStory) }[key.toLowerCase()];
}
