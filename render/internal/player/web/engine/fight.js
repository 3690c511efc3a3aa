import { land, mayTestLuck, suffer } from "./blow.js";
import { duelling, enemyOf, fightOf, pointsLeft, pointsOf, setWounds, standing } from "./creatures.js";
import { duelWith, openDuel } from "./duel.js";
import { applyEffect } from "./effect.js";
import { engaged, rulesInForce, termsOf } from "./evaluate.js";
import { endFight, exitOpen, exitsOf, hasExit, interrupt, roundsAsked, roundsFought, winFight } from "./exit.js";
import { call, planOf } from "./frames.js";
import { speedRank } from "./guard.js";
import { byHand } from "./manual.js";
import { countOf, endDuel, lastingFacts, noFight, robotOf } from "./state.js";
/** @import { Action, Option, Scene, Turn } from "./types.js" */

/**
 * Brings the hero before the enemies of a fight step.
 * @param {Turn} turn
 */
export function face(turn) {
  const { game, state } = turn;
  const { enemies, again } = fightOf(turn);
  state.phase = "facing";
  if (!enemies.length || duelWith(game, enemyOf(turn, 0)) !== state.duel.foe || (enemies.length > 1 && state.duel.endurance)) endDuel(state);
  const wounds = state.duel.foe ? state.duel.wounds : again ? state.scars : {};
  enemies.forEach((_, foe) => {
    const enemy = enemyOf(turn, foe);
    if (Object.hasOwn(wounds, enemy.id)) setWounds(turn, foe, Math.min(wounds[enemy.id], pointsOf(enemy)));
  });
  if (byHand(turn)) {
    Object.assign(state, { phase: "judging", fight: noFight() });
  } else if ((!state.duel.foe && planOf(turn).some(({ when }) => when === "start")) || !standing(turn).length) {
    Object.assign(state.fight, { stage: "opening", target: standing(turn)[0] ?? 0 });
    call(turn, "start", state.fight.target, "resolving");
  }
}

/** @type {(scene: Scene) => Option[]} */
export const attacks = (scene) =>
  engaged(scene).flatMap((index) => {
    const terms = termsOf(scene, index);
    const forceful = !terms.throw && !terms.noForce && countOf(scene, scene.game.fights.force) > 0;
    return [{ kind: "attack", index }, ...(forceful ? [{ kind: "attack", index, force: true }] : [])];
  });

/**
 * Starts a round.
 * @type {(turn: Turn, action: Action) => void}
 */
export function attack(turn, { index: target = 0, force = false }) {
  const { game, state } = turn;
  const { fight } = state;
  Object.assign(fight, { rules: rulesInForce(turn), target, forced: force, hampered: state.duel.parried });
  state.phase = "resolving";
  state.duel.parried = false;
  openDuel(turn);
  if (duelling(turn)) state.duel.assaults = Math.min(state.duel.assaults + 1, game.duelAssaults);
  else fight.rounds = Math.min(fight.rounds + 1, roundsAsked(fightOf(turn)));
  state.facts.round = (state.facts.round ?? 0) + 1;
  if (force) applyEffect(turn, { op: "loss", name: game.fights.force, amount: "1" });
  call(turn, "round", target, "resolving");
}

/**
 * Brings on the next blow or the next rule of the round, or ends it.
 * @param {Turn} turn
 */
export function resolveRound(turn) {
  const { state } = turn;
  const { fight } = state;
  const { landed, target, stage } = fight;
  const foe = landed ? target : fight.incoming.shift();
  fight.landed = false;
  if (foe !== undefined) {
    if (pointsLeft(turn, foe) <= 0) return;
    if (landed) land(turn, termsOf(turn, foe).deal);
    else suffer(turn, foe, termsOf(turn, foe).suffer);
  } else if (state.frames.length) {
    state.phase = "running";
  } else if (fight.fleeing) {
    endFight(turn, "flee", roundsFought(turn));
  } else if (!standing(turn).length) {
    winFight(turn);
  } else if (!stage) {
    closeRound(turn);
  } else if (stage === "opening") {
    state.phase = "facing";
    Object.assign(fight, { stage: "", target: 0 });
  } else if (!interrupt(turn, "foe-at-most", "when", ...(stage === "closing" ? ["foe-wounded", "wounded", "rounds"] : []))) {
    if (stage === "closing" && duelling(turn)) return endFight(turn, "survived");
    Object.assign(state, { phase: "fighting", facts: lastingFacts(state) });
    Object.assign(fight, { stage: "", target: 0, wounded: false, foeWounded: false, hampered: false, forced: false });
  }
}

/** @param {Turn} turn */
function closeRound(turn) {
  const { fight, facts } = turn.state;
  for (const [run, event] of [["hits-in-a-row", "foe-wounded"], ["wounds-in-a-row", "wounded"]]) facts[run] = facts[event] ? (facts[run] ?? 0) + 1 : 0;
  fight.stage = "closing";
  call(turn, "after", fight.target, "resolving");
}

/**
 * The option to flee, where the paragraph offers it.
 * @type {(scene: Scene) => Option[]}
 */
export function escapes(scene) {
  if (!hasExit(scene, "flee")) return [];
  if (!engaged(scene).every((foe) => outruns(scene, foe))) return [{ kind: "flee", closed: "too-slow" }];
  const rounds = roundsFought(scene);
  if (exitOpen(scene, "flee", rounds)) return [{ kind: "flee" }];
  const due = exitsOf(scene).findLast(({ kind, n = 0 }) => kind === "flee" && n <= rounds);
  return [{ kind: "flee", closed: due ? "condition" : "too-soon", if: due?.if }];
}

/** @type {(scene: Scene, foe: number) => boolean} */
function outruns(scene, foe) {
  const own = speedRank(robotOf(scene)?.speed);
  const other = speedRank(enemyOf(scene, foe).speed);
  return Boolean(!other || own > other || (scene.game.book.options.fleeAtEqualSpeed && own === other) || termsOf(scene, foe).fleeAlways);
}

/** @param {Turn} turn */
export function flee(turn) {
  const { state } = turn;
  state.fight.rules = rulesInForce(turn);
  const damage = termsOf(turn, engaged(turn)[0]).flight;
  if (!damage) return endFight(turn, "flee", roundsFought(turn));
  state.phase = mayTestLuck(turn) ? "suffering" : "hurting";
  Object.assign(state.fight, { damage, fleeing: true });
}
