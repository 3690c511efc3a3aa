import { duelling, fightOf, keepWounds, pointsLeft, standing } from "./creatures.js";
import { holds } from "./evaluate.js";
import { meets } from "./guard.js";
import { conclude, endDuel, leaveFight, paragraphOf, stepsOf, tell } from "./state.js";
/** @import { Fight, Scene, Turn } from "./types.js" */

/**
 * How far the rounds of a fight must be counted.
 * @param {Fight} [fight]
 */
export function roundsAsked(fight) {
  return Math.max(0, ...(fight?.exits ?? []).map(({ kind, n = 0 }) => ({ flee: n, rounds: n + 1 })[kind] ?? 0));
}

/** @param {Scene} scene */
export const roundsFought = (scene) => (duelling(scene) ? scene.state.duel.assaults : scene.state.fight.rounds);

/** @param {Scene} scene */
export const exitsOf = (scene) => fightOf(scene).exits ?? [];

/** @type {(scene: Scene, kind: string) => boolean} */
export const hasExit = (scene, kind) => exitsOf(scene).some((exit) => exit.kind === kind);

/** @type {(scene: Scene, kind: string, n?: number) => boolean} */
export const exitOpen = (scene, kind, n = 0) => exitsOf(scene).some((exit) => exit.kind === kind && meets(kind, n, exit.n) && holds(scene, exit.if));

/**
 * Ends the fight by the first exit of one of these kinds whose moment has come, if there is one.
 * @type {(turn: Turn, ...kinds: string[]) => boolean}
 */
export function interrupt(turn, ...kinds) {
  const { target, wounded, foeWounded } = turn.state.fight;
  const left = pointsLeft(turn, target);
  for (const exit of exitsOf(turn).filter(({ kind }) => kinds.includes(kind))) {
    const n = { "foe-at-most": left, rounds: roundsFought(turn), when: exit.n }[exit.kind] ?? 0;
    const due = { "foe-at-most": left > 0 || !standing(turn).length, wounded, "foe-wounded": foeWounded }[exit.kind] ?? true;
    if (due && meets(exit.kind, n, exit.n) && holds(turn, exit.if)) {
      endFight(turn, exit.kind, n);
      return true;
    }
  }
  return false;
}

/**
 * Where nothing follows a win, an exit that the last blow satisfies serves instead.
 * @param {Turn} turn
 */
export function winFight(turn) {
  if (winLeadsOn(turn) || !interrupt(turn, "foe-at-most", "foe-wounded", "hit")) endFight(turn, "win");
  endDuel(turn.state);
}

/** @param {Scene} scene */
function winLeadsOn(scene) {
  if (hasExit(scene, "win") || duelling(scene)) return hasExit(scene, "win");
  const { gone, step } = scene.state;
  const choiceFollows = paragraphOf(scene).choices.slice(gone).some(({ on, restart, whenever }) => !on && !restart && !whenever);
  return choiceFollows || stepsOf(scene).slice(step + 1).some(({ on, effects }) => !on && !effects?.length);
}

/** @type {(turn: Turn, kind: string, n?: number) => void} */
export function endFight(turn, kind, n = 0) {
  const { state } = turn;
  const usual = kind === (duelling(turn) ? "survived" : "win") || (kind === "win" && state.phase === "judging" && !hasExit(turn, kind));
  if (!usual && !exitsOf(turn).some((exit) => exit.kind === kind && exit.readsOn && meets(kind, n, exit.n))) state.cut = state.step + 1;
  tell(turn, "fight-ended", { outcome: kind });
  if (state.phase !== "judging") keepWounds(turn);
  leaveFight(state);
  conclude(turn, kind, n);
}
