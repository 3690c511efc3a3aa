import { duelFoe, nameOf, numberOf, scoreName, signed } from "../book.js";
import { isFinal } from "../engine/game.js";
import { remedies, remedyOf } from "../engine/heal.js";
import { load } from "../engine/pick.js";
import { carries, countOf, figureOf, firstOf, keyOf, scoreRule, scoresOf, uses } from "../engine/state.js";
import { words } from "../words/en.js";
import { additionsView } from "./additions.js";
import { actionKey, button, gauge, h, present, stepper } from "./dom.js";
/** @import { App } from "../app.js" */
/** @import { Child } from "./dom.js" */
/** @import { Effect, RobotSheet, Score } from "../engine/types.js" */

/** @param {App} app */
const editable = (app) => app.editing && !isFinal(app.now.state);

/** @param {App} app */
export function sheetView(app) {
  const { game, now, reader } = app;
  const { robot, parked, codewords, disciplines, duel } = now.state;
  const notes = /** @type {HTMLTextAreaElement} */ (h("textarea", { "data-key": "notes", "aria-label": words.notes, rows: 3 }, reader.notes));
  notes.oninput = () => {
    reader.notes = notes.value;
    reader.autosave();
  };
  const toggle = button("edit", app.editing ? words.doneEditing : words.editSheet, () => app.adjust({ editing: !app.editing }), { class: "quiet" });
  const foe = duelFoe(game, duel.foe);
  return present([
    h("div.scores", {}, scoresOf(game).map((score) => scoreView(app, keyOf(score)))),
    sheetPart("", [...bonusRows(app), ...counterRows(app)]),
    foe && sheetPart(words.duel, [row(foe.name, h("b", {}, duel.endurance))]),
    robot.id && [h("h2.part", {}, words.robot), robotView(app, robot)],
    sheetPart(words.parked, parked.map((sheet) => parkedRow(app, sheet))),
    sheetPart(words.equipment + (game.book.system.bag ? ` (${load(app.scene).length} / ${game.book.system.bag})` : ""), equipmentRows(app)),
    sheetPart(words.disciplines, disciplines.map((id) => row(nameOf(game, id)))),
    sheetPart(words.codewords, codewords.map((id) => row(nameOf(game, id), remover(app, `erase-${id}`, nameOf(game, id), () => app.amend({ op: "erase", name: id }))))),
    editable(app) && additionsView(app),
    h("h2.part", {}, words.notes),
    notes,
    game.book.rules !== "none" && !isFinal(now.state) && toggle,
  ]);
}

/** @type {(title: string, rows: HTMLElement[]) => Child[]} */
const sheetPart = (title, rows) => (rows.length ? [title && h("h2.part", {}, title), h("ul.rows", {}, rows)] : []);

/** @type {(name: Child | Child[], ...rest: Child[]) => HTMLElement} */
const row = (name, ...rest) => h("li", {}, h("span.name", {}, name), rest);

/** @type {(app: App, key: string, name: string, remove: () => void) => Child} */
const remover = (app, key, name, remove) => editable(app) && button(key, "×", remove, { class: "remove", "aria-label": words.pair(words.remove, name) });

/** @type {(app: App, name: string, figure: Partial<Effect>) => Child} */
function adjuster(app, name, figure) {
  return editable(app) && stepper(Object.values(figure).join("-"), name, (by) => app.amend({ ...figure, op: by > 0 ? "gain" : "loss", amount: "1" }));
}

/** @type {(app: App, id: string) => string} */
const foundAt = (app, id) => id && words.foundAt(numberOf(app.game, id));

/** @type {(...facts: (string | false | 0 | undefined)[]) => HTMLElement} */
const smallPrint = (...facts) => h("small", {}, facts.filter(Boolean).join(" · "));

/** @type {(app: App, score: string) => HTMLElement} */
function scoreView(app, score) {
  const { state, first } = app.now;
  const name = scoreName(app.game, score);
  const value = figureOf(app.scene, score);
  const rule = scoreRule(app.game, score);
  const initial = !rule || rule.capped ? firstOf(app.scene, score) : undefined;
  const was = rule ? (first[score] ?? initial) : app.game.robots.get(state.robot.id)?.defence;
  const figure = uses(app.game, score) ? { score: /** @type {Score} */ (score) } : { name: score };
  return h("div.score", { "data-score": score },
    h("span.label", {}, name),
    h("b", {}, value),
    adjuster(app, name, figure),
    initial !== undefined && [
      gauge(value, initial),
      h("small", {}, `${words.initialShort} `, was !== initial && [h("s", {}, was), " "], initial),
      adjuster(app, words.initial(name), { ...figure, initial: true }),
    ]);
}

/** @param {App} app */
function bonusRows(app) {
  const { footBonus, pilotBonus } = app.now.state;
  const { robots } = app.game.book.system;
  const kinds = Object.entries({ "on-foot": footBonus, piloting: pilotBonus }).slice(0, Number(uses(app.game, "skill")) + Number(Boolean(robots)));
  return kinds.flatMap(([applies, bonus]) => {
    const name = words.bonuses[robots ? applies : "always"];
    const steps = editable(app) && stepper(applies, name, (by) => app.amend({ op: "bonus", applies, amount: String(by) }));
    return bonus || steps ? row(name, h("b", {}, signed(bonus)), steps) : [];
  });
}

/** @type {(app: App, id: string) => Child} */
function useButton(app, id) {
  const remedy = remedies(app.scene).find((option) => remedyOf(app.scene, option).id === id);
  const label = words.pair(words.use, nameOf(app.game, id));
  return remedy && !remedy.closed && button(actionKey(remedy), words.use, () => app.act(remedy), { class: "small", "aria-label": label });
}

/** @type {(app: App, heals?: number) => string} */
const healNote = (app, heals) => (heals ? `${scoreName(app.game, "stamina")} +${heals}` : "");

/** @param {App} app */
function counterRows(app) {
  const declared = [...app.game.counters.values()].filter(({ id, hidden }) => !hidden && !scoreRule(app.game, id)).map(({ id, name, heals, inferred }) =>
    row([name, smallPrint(healNote(app, heals), inferred && words.startByHand)], useButton(app, id), h("b", {}, countOf(app.scene, id)), adjuster(app, name, { name: id })));
  return [...declared, ...extraRows(app, true)];
}

/** @param {App} app */
function equipmentRows(app) {
  const { game, now } = app;
  const declared = now.state.items.map(({ id, robot, at }) => {
    const { name = id, skill, applies = "always", heals, serial } = game.items.get(id) ?? {};
    const facts = smallPrint(skill && `${words.bonuses[applies]} ${signed(skill)}`, healNote(app, heals), serial, robot && words.fixedTo(game.robots.get(robot)?.name ?? robot), foundAt(app, at));
    return row([name, facts], useButton(app, id), carries(now.state, id) && remover(app, `drop-${id}`, name, () => app.amend({ op: "drop", name: id })));
  });
  return [...declared, ...extraRows(app, false)];
}

/**
 * The scores, or the items, that the reader wrote in.
 * @type {(app: App, counted: boolean) => HTMLElement[]}
 */
function extraRows(app, counted) {
  const { now } = app;
  return now.extras.flatMap((extra, i) => {
    if (extra.counted !== counted) return [];
    const { name, value, at } = extra;
    /** @type {(...put: (typeof extra)[]) => void} */
    const replace = (...put) => app.play({ moment: { ...now, extras: [...now.extras.slice(0, i), ...put, ...now.extras.slice(i + 1)] }, fresh: [] });
    const count = (/** @type {number} */ by) => {
      replace({ ...extra, value: value + by });
      app.frame.announce(words.pair(name, String(value + by)));
    };
    const remove = remover(app, `extra-${i}`, name, replace);
    return counted ? row(name, h("b", {}, value), !isFinal(now.state) && stepper(`extra-${i}:`, name, count), remove) : row([name, smallPrint(foundAt(app, at))], remove);
  });
}

/** @type {(app: App, sheet: RobotSheet) => HTMLElement} */
function robotView(app, { id, at }) {
  const { name = id, speed = "", bonus = 0, abilities } = app.game.robots.get(id) ?? {};
  const leave = (/** @type {string} */ op) => button(op, words.actions[op], () => app.amend({ op }), { class: "small" });
  const facts = [h("strong", {}, name), h("small", {}, words.pair(words.speed, words.speeds[speed] ?? "?")), h("small", {}, words.pair(words.combatBonus, signed(bonus)))];
  return h("div.robot", {}, scoreView(app, "defence"), h("div", {}, facts, smallPrint(abilities && words.pair(words.abilities, abilities)), smallPrint(foundAt(app, at)), editable(app) && [leave("dismount"), leave("abandon")]));
}

/** @type {(app: App, sheet: RobotSheet) => HTMLElement} */
function parkedRow(app, { id, defence, initial, at }) {
  const remount = editable(app) && button(`remount-${id}`, words.actions.remount, () => app.amend({ op: "remount", name: id }), { class: "small" });
  return row([app.game.robots.get(id)?.name, smallPrint(`${words.scores.defence} ${defence} / ${initial}`, foundAt(app, at))], remount);
}
