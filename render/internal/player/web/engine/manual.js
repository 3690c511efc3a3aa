import { duelling, enemyOf, fightOf, pointsOf } from "./creatures.js";
import { holds, termsOf } from "./evaluate.js";
import { endFight, exitsOf } from "./exit.js";
import { destroyRobot } from "./robot.js";
import { conclude, endDuel, finish, stepOf, uses } from "./state.js";
import { verdictOf } from "./trial.js";
/** @import { Action, Option, Scene, Turn } from "./types.js" */

/**
 * Whether the reader must play the fight, because the book says so or leaves out a figure that it needs.
 * @param {Scene} scene
 */
export function byHand(scene) {
  const { manual, enemies } = fightOf(scene);
  const duel = duelling(scene);
  const { round } = scene.game.fights;
  if (manual || !enemies.length || !uses(scene.game, "stamina") || !round) return true;
  const asks = (/** @type {string} */ name) => JSON.stringify([round, scene.game.book.system.always]).includes(JSON.stringify({ op: "fact", name }));
  return enemies.some((_, foe) => {
    const enemy = enemyOf(scene, foe);
    const terms = termsOf(scene, foe);
    if (terms.manual || pointsOf(enemy) <= 0 || (enemy.kind !== "own" && duel !== (enemy.kind === "duel"))) return true;
    return (!(terms.blow || terms.throw) && asks("blow")) || (!(terms.guarded || terms.noRiposte) && asks("guard")) || (duel && !enemy.id);
  });
}

/**
 * The ways in which a fight or a test played by hand can end.
 * @type {(scene: Scene) => Option[]}
 */
export function verdicts(scene) {
  const step = stepOf(scene);
  /** @type {(outcome: string, index?: number) => Option} */
  const verdict = (outcome, index = 0) => ({ kind: "declare", outcome, index });
  if (step.test) return [true, false].map((passed) => verdict(verdictOf(step, passed)));
  const wreckable = scene.state.robot.id || !uses(scene.game, "defence");
  const exits = exitsOf(scene).filter((exit) => (exit.kind === "when" || holds(scene, exit.if)) && (exit.kind !== "destroyed" || wreckable));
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
  if (outcome === "win") endDuel(state);
  else if (outcome === "destroyed" && state.robot.id) destroyRobot(turn);
  endFight(turn, outcome, index);
}
