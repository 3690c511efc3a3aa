import { throwDice } from "./dice.js";
import { conclude, stepOf, tell, uses } from "./state.js";
/** @import { Game, Score, Turn } from "./types.js" */

const LUCKY_TOTAL = 7;

/** @type {(game: Game, score: Score) => boolean} */
export const canTest = (game, score) => uses(game, score) || (score === "luck" && uses(game, "fate"));

/** @param {Turn} turn */
export function rollStep(turn) {
  const step = stepOf(turn);
  if (step.test) {
    conclude(turn, step.test === "luck" ? testLuck(turn) : testSkill(turn));
    return;
  }
  const roll = throwDice(turn.die, step.roll);
  tell(turn, "rolled", { roll });
  conclude(turn, "rolled", roll.total);
}

/** @param {Turn} turn */
export function testSkill(turn) {
  const roll = throwDice(turn.die, "2d6");
  const against = turn.state.scores.skill;
  const outcome = roll.total <= against ? "pass" : "fail";
  tell(turn, "tested", { score: "skill", roll, against, outcome });
  return outcome;
}

/** @param {Turn} turn */
export function testLuck(turn) {
  const { scores, fate } = turn.state;
  const fated = uses(turn.game, "fate");
  const roll = throwDice(turn.die, "2d6", fated ? fate : 0);
  const against = fated ? LUCKY_TOTAL : scores.luck;
  const outcome = (fated ? roll.total >= against : roll.total <= against) ? "lucky" : "unlucky";
  if (!fated) scores.luck = Math.max(against - 1, 0);
  tell(turn, "tested", { score: "luck", roll, against, outcome });
  return outcome;
}
