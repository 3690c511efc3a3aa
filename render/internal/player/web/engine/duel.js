import { duelling, duelsAlone, enemyOf, pointsLeft, setWounds } from "./creatures.js";
import { stepsOf } from "./state.js";
/** @import { Enemy, Game, Turn } from "./types.js" */

/**
 * Names the duel that an enemy fights in.
 * @type {(game: Game, enemy: Enemy) => string}
 */
export const duelWith = (game, { id }) => game.bands.get(id) ?? id;

/**
 * Starts the duel, in a system that has them, unless it is under way.
 * @param {Turn} turn
 */
export function openDuel(turn) {
  const { duel } = turn.state;
  if (!duelling(turn) || duel.foe) return;
  const points = pointsLeft(turn, 0);
  duel.foe = duelWith(turn.game, enemyOf(turn, 0));
  if (!duelsAlone(turn, 0)) return;
  duel.endurance = points;
  setWounds(turn, 0, 0);
}

/**
 * Goes back to the paragraph's last assault, if its enemy still stands.
 * @param {Turn} turn
 */
export function rewindToAssault(turn) {
  const { state } = turn;
  const last = state.results.findLast(({ step }) => stepsOf(turn)[step].fight);
  if (!last || (last.kind !== "survived" && !state.duel.foe)) return false;
  state.step = last.step;
  state.results = state.results.filter(({ step }) => step < last.step);
  if (state.cut > last.step) state.cut = 0;
  return true;
}
