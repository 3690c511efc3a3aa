import { endFight, exitsOf } from "./exit.js";
import { holds } from "./guard.js";
import { destroyRobot } from "./robot.js";
import { conclude, finish, noDuel, scoreOf, setScore, stepOf, uses, vitalScore } from "./state.js";
import { duelling, enemyOf, fightOf, pointsOf, termsOf } from "./terms.js";
/** @import { Action, Option, Scene, Turn } from "./types.js" */

/**
 * Whether the reader must play the fight, because the book says so or leaves out a figure that it needs.
 * @param {Scene} scene
 */
export function byHand(scene) {
  const { manual, enemies } = fightOf(scene);
  const duel = duelling(scene);
  if (manual || !enemies.length || !uses(scene.game, "stamina") || (duel && enemies.length > 1)) return true;
  return enemies.some((_, foe) => {
    const enemy = enemyOf(scene, foe);
    const terms = termsOf(scene, foe);
    if (terms.manual || pointsOf(enemy) <= 0 || duel !== (enemy.kind === "duel")) return true;
    return duel && (!(terms.blow || terms.throw) || !(terms.guarded || terms.noRiposte) || !enemy.id);
  });
}

/**
 * The ways in which a fight or a test played by hand can end.
 * @type {(scene: Scene) => Option[]}
 */
export function verdicts(scene) {
  const { test } = stepOf(scene);
  /** @type {(outcome: string, index?: number) => Option} */
  const verdict = (outcome, index = 0) => ({ kind: "declare", outcome, index });
  if (test) return test === "luck" ? [verdict("lucky"), verdict("unlucky")] : [verdict("pass"), verdict("fail")];
  const wreckable = scene.state.robot.id || !uses(scene.game, "defence");
  const exits = exitsOf(scene).filter((exit) => holds(scene, exit.if) && (exit.kind !== "destroyed" || wreckable));
  const all = [verdict("win"), ...exits.map(({ kind, n }) => verdict(kind, n)), ...(duelling(scene) ? [verdict("survived")] : []), verdict("died")];
  return all.filter((option, i) => i === all.findIndex(({ outcome, index }) => outcome === option.outcome && index === option.index));
}

/** @type {(turn: Turn, action: Action) => void} */
export function declare(turn, { outcome = "", index }) {
  const { state } = turn;
  if (stepOf(turn).test) return conclude(turn, outcome);
  if (outcome === "died") {
    if (uses(turn.game, "stamina")) state.scores.stamina = 0;
    finish(turn, "killed");
    return;
  }
  if (outcome === "win") state.duel = noDuel();
  else if (outcome === "destroyed" && state.robot.id) destroyRobot(turn);
  else if (outcome === "lose" && scoreOf(turn, vitalScore(state)) !== undefined) setScore(state, vitalScore(state), 1);
  endFight(turn, outcome, index);
}
