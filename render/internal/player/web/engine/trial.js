import { parseDice, throwDice } from "./dice.js";
import { conclude, figureOf, setScore, stepOf, tell, uses } from "./state.js";
/** @import { Game, Score, Step, Test, Turn } from "./types.js" */

/**
 * Spells out a test that a step only names, if the system has it. The reader judges one against a score that was only inferred.
 * @type {(game: Game, step: Step) => Test | undefined}
 */
export function testOf(game, { test: score, dice, cost, reach }) {
  if (score && game.counters.get(score)?.inferred) return undefined;
  return score && dice?.includes("d") ? { score, dice, cost, reach } : game.book.system.tests?.find(({ id }) => id === score);
}

/** @type {(step: Step, passed: boolean) => string} */
export const verdictOf = ({ test: score, dice }, passed) => (score === "luck" && !dice?.includes("d") ? ["unlucky", "lucky"] : ["fail", "pass"])[Number(passed)];

/** @param {Turn} turn */
export function rollStep(turn) {
  const step = stepOf(turn);
  if (step.test) {
    conclude(turn, verdictOf(step, test(turn, step)));
    return;
  }
  const roll = throwDice(turn.die, step.roll);
  tell(turn, "rolled", { roll });
  conclude(turn, "rolled", roll.total);
}

/**
 * Reports whether a test is passed, and takes its cost.
 * @type {(turn: Turn, step: Step) => boolean}
 */
export function test(turn, step) {
  const { game, state } = turn;
  const { id, score, dice, cost = 0, reach } = /** @type {Test} */ (testOf(game, step));
  const figure = figureOf(turn, score);
  const roll = throwDice(turn.die, dice, (id ? parseDice(step.dice).bonus : 0) + (reach ? figure : 0));
  const passed = reach ? roll.total >= reach : roll.total <= figure;
  tell(turn, "tested", { score: step.test, roll, against: reach ?? figure, outcome: verdictOf(step, passed) });
  if (cost && uses(game, score)) setScore(state, /** @type {Score} */ (score), Math.max(figure - cost, 0));
  else if (cost) state.counters[score] = Math.max(figure - cost, 0);
  return passed;
}
