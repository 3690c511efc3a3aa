import { throwDice } from "./dice.js";
import { afterBlow, assault, rollDamage } from "./duel.js";
import { afterWreck, endFight, exitOpen, exitsOf, hasExit, interrupt, roundsAsked, roundsFought, winFight } from "./exit.js";
import { speedRank } from "./guard.js";
import { byHand } from "./manual.js";
import { destroyRobot } from "./robot.js";
import { countOf, finish, noDuel, robotOf, scoreOf, setScore, tell, vitalScore } from "./state.js";
import { WOUND, dealtWithLuck, duelling, enemyOf, engaged, fightOf, pointsLeft, rulesInForce, standing, sufferedWithLuck, termsOf } from "./terms.js";
import { testLuck } from "./trial.js";
/** @import { Action, Option, Scene, Turn } from "./types.js" */

/**
 * Brings the hero before the enemies of a fight step.
 * @param {Turn} turn
 */
export function face(turn) {
  const { state } = turn;
  state.phase = "facing";
  if (fightOf(turn).enemies.length !== 1 || enemyOf(turn, 0).id !== state.duel.foe) state.duel = noDuel();
  if (byHand(turn)) state.phase = "judging";
}

/** @type {(scene: Scene) => Option[]} */
export function attacks(scene) {
  const options = engaged(scene).map((index) => ({ kind: "attack", index }));
  const forceful = duelling(scene) && !termsOf(scene, 0).throw && countOf(scene, "inner-force") > 0;
  return forceful ? [...options, { kind: "attack", force: true }] : options;
}

/**
 * Rolls a round: the hero's two dice, then two for each enemy engaged.
 * @type {(turn: Turn, action: Action) => void}
 */
export function attack(turn, { index: target = 0, force = false }) {
  const { state } = turn;
  const { fight } = state;
  fight.rules = rulesInForce(turn);
  if (duelling(turn)) return assault(turn, force);
  state.phase = "resolving";
  Object.assign(fight, { target, rounds: Math.min(fight.rounds + 1, roundsAsked(fightOf(turn))) });
  const own = throwDice(turn.die, "2d6");
  for (const foe of engaged(turn)) {
    const terms = termsOf(turn, foe);
    const roll = { ...own, total: own.total + terms.strength };
    const foeRoll = throwDice(turn.die, "2d6", terms.foeStrength);
    let outcome = "";
    if (roll.total < foeRoll.total) {
      outcome = "wounded";
      fight.incoming.push(foe);
    } else if (roll.total > foeRoll.total && foe === target) {
      outcome = "foe-wounded";
      state.phase = "dealing";
      fight.damage = terms.deal;
    }
    tell(turn, "clashed", { enemy: fightOf(turn).enemies[foe], roll, foeRoll, outcome });
  }
}

/**
 * Settles the damage of a blow that has landed.
 * @type {(turn: Turn, withLuck: boolean) => void}
 */
export function takeBlow(turn, withLuck) {
  const { state } = turn;
  if (state.phase === "parrying") return rollDamage(turn);
  const dealing = state.phase === "dealing";
  state.phase = dealing ? "striking" : "hurting";
  if (withLuck) state.fight.damage = (dealing ? dealtWithLuck : sufferedWithLuck)(state.fight.damage, testLuck(turn) === "lucky");
}

/** @param {Turn} turn */
export function strike(turn) {
  const { state } = turn;
  const { fight } = state;
  const before = pointsLeft(turn, fight.target);
  const damage = Math.min(fight.damage, before);
  tell(turn, "foe-hurt", { enemy: fightOf(turn).enemies[fight.target], before, after: before - damage });
  Object.assign(fight, { damage: 0, foeWounded: damage > 0 && hasExit(turn, "foe-wounded") });
  if (duelling(turn)) {
    state.duel.endurance -= damage;
    afterBlow(turn, "hit");
    return;
  }
  state.phase = "resolving";
  fight.wounds = fightOf(turn).enemies.map((_, foe) => (fight.wounds[foe] ?? 0) + (foe === fight.target ? damage : 0));
}

/** @param {Turn} turn */
export function hurt(turn) {
  const { state } = turn;
  const { fight, robot } = state;
  const score = vitalScore(state);
  const before = scoreOf(turn, score) ?? 0;
  const left = Math.max(before - fight.damage, 0);
  setScore(state, score, left);
  const beaten = left === 0 && exitOpen(turn, "lose") && !(robot.id && exitOpen(turn, "destroyed"));
  if (beaten) setScore(state, score, 1);
  tell(turn, "hurt", { score, before, after: beaten ? 1 : left });
  state.phase = "resolving";
  fight.wounded ||= fight.damage > 0 && hasExit(turn, "wounded");
  fight.damage = 0;
  if (beaten) {
    endFight(turn, "lose");
  } else if (left === 0 && !robot.id) {
    finish(turn, "killed");
  } else if (left === 0) {
    destroyRobot(turn);
    afterWreck(turn);
  }
}

/**
 * Brings on the next blow of the round, or ends the round.
 * @param {Turn} turn
 */
export function resolveRound(turn) {
  const { state } = turn;
  const { fight } = state;
  const foe = fight.incoming.shift();
  if (foe !== undefined) {
    state.phase = "suffering";
    fight.damage = termsOf(turn, foe).suffer;
  } else if (fight.fleeing) {
    endFight(turn, "flee", roundsFought(turn));
  } else if (!standing(turn).length) {
    winFight(turn);
  } else if (!interrupt(turn, "foe-at-most", "foe-wounded", "wounded", "rounds")) {
    if (duelling(turn)) return endFight(turn, "survived");
    state.phase = "fighting";
    Object.assign(fight, { target: 0, wounded: false, foeWounded: false });
  }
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
  if (duelling(turn)) return endFight(turn, "flee", roundsFought(turn));
  Object.assign(state.fight, { rules: rulesInForce(turn), damage: WOUND, fleeing: true });
  state.phase = "suffering";
}
