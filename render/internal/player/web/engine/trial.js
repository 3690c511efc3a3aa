import { parseDice, throwDice } from "./dice.js";
import { conclude, figureOf, stepOf, tell, uses } from "./state.js";
/** @import { Game, Score, Turn } from "./types.js" */

const LUCKY_TOTAL = 7;

/** @type {(game: Game, score: Score) => boolean} */
export const canTest = (game, score) => uses(game, score) || (score === "luck" && uses(game, "fate"));

/** @param {Turn} turn */
export function rollStep(turn) {
  const step = stepOf(turn);
  if (step.test) {
    const { count, bonus } = parseDice(step.dice);
    conclude(turn, step.test === "luck" && !count ? testLuck(turn, bonus) : testFigure(turn, step.test, step.dice));
    return;
  }
  const roll = throwDice(turn.die, step.roll);
  tell(turn, "rolled", { roll });
  conclude(turn, "rolled", roll.total);
}

/** @type {(turn: Turn, score: Score, dice?: string) => string} */
export function testFigure(turn, score, dice = "2d6") {
  const roll = throwDice(turn.die, dice);
  const against = figureOf(turn, score);
  const outcome = roll.total <= against ? "pass" : "fail";
  tell(turn, "tested", { score, roll, against, outcome });
  return outcome;
}

/** @type {(turn: Turn, bonus?: number) => string} */
export function testLuck(turn, bonus = 0) {
  const { scores, fate } = turn.state;
  const fated = uses(turn.game, "fate");
  const roll = throwDice(turn.die, "2d6", bonus + (fated ? fate : 0));
  const against = fated ? LUCKY_TOTAL : scores.luck;
  const outcome = (fated ? roll.total >= against : roll.total <= against) ? "lucky" : "unlucky";
  if (!fated) scores.luck = Math.max(against - 1, 0);
  tell(turn, "tested", { score: "luck", roll, against, outcome });
  return outcome;
}
