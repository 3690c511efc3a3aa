import { parseDice, throwDice } from "./dice.js";
import { throwFormula } from "./evaluate.js";
import { changeRobot, destroyRobot } from "./robot.js";
import { LARGEST, carries, countOf, endDuel, finish, firstOf, initialOf, scoreOf, scoreRule, setScore, tell } from "./state.js";
/** @import { Effect, Score, Turn } from "./types.js" */

/**
 * An effect that cannot apply, such as one on an undeclared name, does nothing and tells nothing.
 * @type {(turn: Turn, effect: Effect) => void}
 */
export function applyEffect(turn, effect) {
  if (["gain", "loss", "set", "restore"].includes(effect.op)) {
    if (effect.score) changeScore(turn, effect, effect.score);
    else changeCounter(turn, effect);
    return;
  }
  const before = JSON.stringify(turn.state);
  changeSheet(turn, effect);
  if (JSON.stringify(turn.state) !== before) tell(turn, "applied", { effect });
}

/** @type {(turn: Turn, effect: Effect) => void} */
function changeSheet(turn, effect) {
  const { game, state } = turn;
  const { op, name = "", applies } = effect;
  switch (op) {
    case "bonus":
      if (applies !== "piloting") state.footBonus += parseDice(effect.amount).bonus;
      if (applies !== "on-foot") state.pilotBonus += parseDice(effect.amount).bonus;
      break;
    case "take":
    case "may-take":
    case "drop":
      moveItem(turn, name, op !== "drop");
      break;
    case "seize":
      if (!state.items.some(({ id, robot }) => id === name && !robot)) break;
      moveItem(turn, name, false);
      state.seized.push(name);
      break;
    case "regain":
      if (!state.seized.includes(name)) break;
      state.seized = state.seized.filter((id) => id !== name);
      state.items.push({ id: name, robot: "", at: state.paragraph });
      break;
    case "note":
      if (game.codewords.has(name)) addOnce(state.codewords, name);
      break;
    case "erase":
      state.codewords = state.codewords.filter((id) => id !== name);
      break;
    case "learn":
      if (game.disciplines.has(name)) addOnce(state.disciplines, name);
      break;
    case "duel-over":
      endDuel(state);
      break;
    default:
      changeRobot(turn, effect);
  }
}

/** @type {(list: string[], id: string) => void} */
export function addOnce(list, id) {
  if (!list.includes(id)) list.push(id);
}

/** @type {(turn: Turn, id: string, taken: boolean) => void} */
export function moveItem({ game, state }, id, taken) {
  const item = game.items.get(id);
  if (!item || taken === carries(state, id)) return;
  state.items = state.items.filter((held) => held.id !== id);
  state.seized = state.seized.filter((seized) => seized !== id);
  if (taken) state.items.push({ id, robot: item.fixed ? state.robot.id : "", at: state.paragraph });
}

/** @type {(turn: Turn, effect: Effect) => void} */
function changeCounter(turn, effect) {
  const { game, state } = turn;
  const { id, max = LARGEST, hidden } = game.counters.get(effect.name ?? "") ?? {};
  if (!id) return;
  const first = firstOf(turn, id);
  const capped = scoreRule(game, id)?.capped;
  if (effect.initial) {
    state.initials[id] = changeFigure(turn, effect, first, first, 0, max);
    state.counters[id] = Math.min(countOf(turn, id), capped ? state.initials[id] : max);
  } else {
    state.counters[id] = changeFigure(turn, effect, countOf(turn, id), first, 0, capped ? first : max);
  }
  if (hidden) turn.events.pop();
}

/** @type {(turn: Turn, effect: Effect, score: Score) => void} */
function changeScore(turn, effect, score) {
  const { state } = turn;
  let value = scoreOf(turn, score);
  const initial = initialOf(state, score);
  if (value === undefined) return;
  if (score === "fate" || initial === undefined) {
    value = changeFigure(turn, effect, value, 0, -LARGEST, LARGEST);
  } else if (effect.initial) {
    const changed = changeFigure(turn, effect, initial, initial, 0, LARGEST);
    if (score === "defence") state.robot.initial = changed;
    else state.initial[score] = changed;
    value = Math.min(value, changed);
  } else {
    value = changeFigure(turn, effect, value, initial, 0, initial);
  }
  setScore(state, score, value);
  if (value === 0 && score === "stamina") finish(turn, "killed");
  else if (value === 0 && score === "defence") destroyRobot(turn);
}

/**
 * Works out and tells what an effect makes of a figure, within its bounds.
 * @type {(turn: Turn, effect: Effect, before: number, restored: number, least: number, most: number) => number}
 */
function changeFigure(turn, effect, before, restored, least, most) {
  const roll = effect.by ? throwFormula(turn, effect.by) : throwDice(turn.die, effect.amount);
  const amount = (effect.by ? effect.op !== "set" : roll.faces.length) ? Math.max(roll.total, 0) : roll.total;
  const value = { gain: before + amount, loss: before - amount, set: amount }[effect.op] ?? restored;
  const after = Math.min(Math.max(value, least), most);
  tell(turn, "applied", { effect, roll, before, after });
  return after;
}
