import { passageOf } from "../book.js";
import { fairDie, throwDice } from "../engine/dice.js";
import { isFinal } from "../engine/game.js";
import { test, testOf } from "../engine/trial.js";
import { thrown } from "../journal.js";
import { improvise, record, takeOver } from "../moment.js";
import { words } from "../words/en.js";
import { button, h, lineForm } from "./dom.js";
/** @import { App } from "../app.js" */

/**
 * Loose dice, and the way to the sheet, for whatever rule is left to the reader.
 * @param {App} app
 */
export function trayView(app) {
  const { game, now } = app;
  const { phase, paragraph } = now.state;
  const unread = passageOf(game, paragraph).unread && !isFinal(now.state);
  if (!unread && !app.diceOut && phase !== "judging") return undefined;
  const roll = (/** @type {string} */ dice) => app.play(record(now, [thrown(dice, throwDice(fairDie, dice))]));
  const testable = (/** @type {"luck" | "skill"} */ score) => testOf(game, { test: score }) && !isFinal(now.state);
  const editSheet = () => {
    app.adjust({ editing: true });
    if (app.frame.wide.matches) /** @type {HTMLElement | null} */ (document.querySelector("aside button"))?.focus();
    else app.toggle("sheet");
  };
  const field = h("input", { "data-key": "dice-kind", "aria-label": words.otherDice, placeholder: "1d10", pattern: "([1-9]|1\\d|20)?[dD]([1-9]\\d?|100)([+\\-]\\d{1,4})?", size: 5, required: true });
  return h("div.tray", {},
    unread && h("p.ask", {}, passageOf(game, paragraph).partly ? words.restIsYours : words.yourJob),
    button("one-die", words.oneDie, () => roll("1d6")),
    button("two-dice", words.twoDice, () => roll("2d6")),
    testable("luck") && button("free-luck", words.luckTest, () => app.play(improvise(game, now, (turn) => test(turn, { test: "luck" })))),
    testable("skill") && button("free-skill", words.skillTest, () => app.play(improvise(game, now, (turn) => test(turn, { test: "skill" })))),
    button("to-sheet", words.editSheet, editSheet),
    (unread || app.loose) && ["facing", "fighting"].includes(phase) && button("take-over", words.takeOver, () => app.play(takeOver(game, now))),
    (app.diceOut || game.book.rules === "none") && lineForm((dice) => roll(dice.toLowerCase().replace(/^d/, "1d")), field, h("button", {}, words.rollThese)));
}

/** @param {App} app */
export function toggleDice(app) {
  app.adjust({ diceOut: !app.diceOut });
  if (app.diceOut) /** @type {HTMLElement | null} */ (document.querySelector(".tray button"))?.focus();
}
