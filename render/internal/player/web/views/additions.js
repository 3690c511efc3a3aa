import { folded, passageOf } from "../book.js";
import { carries } from "../engine/state.js";
import { said } from "../journal.js";
import { words } from "../words/en.js";
import { button, h, lineForm } from "./dom.js";
/** @import { App } from "../app.js" */

/**
 * Everything that the book declares, with the effect that puts it on the sheet.
 * @param {App} app
 */
function obtainable({ game }) {
  const kinds = { take: game.items, note: game.codewords, learn: game.disciplines, pilot: game.robots, set: game.counters };
  return Object.entries(kinds).flatMap(([op, things]) => [...things.values()].map(({ id, name, aliases = [] }) => ({ op, id, name, aliases })));
}

/**
 * Writes something on the sheet. No list of the book's things is offered, as it would spoil them: a name is recognised when typed.
 * @param {App} app
 */
export function additionsView(app) {
  const { game, now } = app;
  const { state } = now;
  const things = obtainable(app);
  /** @type {(name: string, figure: string) => void} */
  const add = (name, figure) => {
    const value = Math.trunc(Number(figure));
    const known = things.find((thing) => [thing.id, thing.name, ...thing.aliases].map(folded).includes(folded(name)));
    if (known) {
      if (known.op !== "set" || figure) app.amend({ op: known.op, name: known.id, amount: String(value) });
    } else if (name) {
      const counted = figure !== "";
      const others = now.extras.filter((extra) => !(counted && folded(extra.name) === folded(name)));
      app.play({ moment: { ...now, extras: [...others, { name, counted, value, at: state.paragraph }] }, fresh: [said(words.effects.take(name))] });
    }
    /** @type {HTMLElement | null} */ (document.querySelector("[data-key=add-name]"))?.focus();
  };
  const { mentions = [] } = passageOf(game, state.paragraph);
  const lacking = things.filter(({ op, id }) => op !== "set" && mentions.includes(id) && !carries(state, id) && ![...state.codewords, ...state.disciplines].includes(id));
  return h("div.additions", {},
    h("h2.part", {}, words.writeIn),
    lacking.map(({ op, id, name }) => button(`add-${id}`, `+ ${name}`, () => app.amend({ op, name: id }), { class: "small" })),
    lineForm(add,
      h("input", { "data-key": "add-name", "aria-label": words.addName, placeholder: words.addName, required: true, maxlength: 80 }),
      h("input", { "data-key": "add-figure", "aria-label": words.addFigure, placeholder: "123", type: "number", min: -999999, max: 999999 }),
      h("button", {}, words.add)),
    h("small", {}, words.addHint));
}
