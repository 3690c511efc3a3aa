import { barred, speedRank } from "./guard.js";
import { carries, paragraphOf, robotOf, stepOf } from "./state.js";
/** @import { Enemy, Fight, FightRule, Scene, Terms } from "./types.js" */

export const WOUND = 2;
const PARRY_PENALTY = 2;

/** @param {Scene} scene */
export const duelling = (scene) => scene.game.book.rules === "duel";

/** @param {Scene} scene */
export const fightOf = (scene) => /** @type {Fight} */ (stepOf(scene).fight);

/**
 * Enemies are numbered by their place in the fight.
 * @type {(scene: Scene, foe: number) => Enemy}
 */
export const enemyOf = (scene, foe) => (paragraphOf(scene).enemies ?? [])[fightOf(scene).enemies[foe]];

/**
 * The name of the score that an enemy's wounds come off.
 * @param {Enemy} enemy
 */
export const pointsName = (enemy) => /** @type {const} */ ({ "on-foot": "stamina", robot: "defence", duel: "endurance" })[enemy.kind];

/** @param {Enemy} enemy */
export const pointsOf = (enemy) => enemy[pointsName(enemy)] ?? 0;

/** @type {(scene: Scene, foe: number) => number} */
export function pointsLeft(scene, foe) {
  const { duel, fight } = scene.state;
  return duel.foe ? duel.endurance : pointsOf(enemyOf(scene, foe)) - (fight.wounds[foe] ?? 0);
}

/** @param {Scene} scene */
export const standing = (scene) => [...fightOf(scene).enemies.keys()].filter((foe) => pointsLeft(scene, foe) > 0);

/**
 * The enemies that fight in this round.
 * @param {Scene} scene
 */
export function engaged(scene) {
  const [first = 0, ...others] = standing(scene);
  return termsOf(scene, first).together ? [first, ...others] : [first];
}

/** @param {Scene} scene */
const fightRules = (scene) => [...(robotOf(scene)?.rules ?? []), ...(fightOf(scene).rules ?? [])];

/**
 * Judges the fight rules until the fight starts, and from then on keeps to that judgement.
 * @param {Scene} scene
 */
export function rulesInForce(scene) {
  if (!["facing", "judging"].includes(scene.state.phase)) return scene.state.fight.rules;
  // A fight that is played at all keeps its rules, even when an earlier one cut the paragraph short.
  return fightRules(scene).flatMap((rule, number) => (barred(scene, rule, 0) ? [] : [number]));
}

/**
 * The figures of the fight against one enemy.
 * @type {(scene: Scene, foe: number) => Terms}
 */
export function termsOf(scene, foe) {
  const { game, state } = scene;
  const enemy = enemyOf(scene, foe);
  const speed = robotOf(scene)?.speed;
  const terms = {
    strength: ownStrength(scene) + speedPoint(speed, enemy.speed),
    foeStrength: (enemy.skill ?? 0) + speedPoint(enemy.speed, speed),
    deal: WOUND,
    suffer: WOUND,
    guard: 0,
    blow: game.book.hero.blow,
  };
  const inForce = rulesInForce(scene);
  fightRules(scene).forEach((rule, number) => {
    if (inForce.includes(number) && (!rule.against || enemy.tags?.includes(rule.against))) Object.assign(terms, ruling(rule, terms));
  });
  if (state.fight.hampered || (state.phase === "facing" && state.duel.parried)) {
    terms[game.book.options.parryHampersAttack ? "strength" : "guard"] -= PARRY_PENALTY;
  }
  return terms;
}

/** @param {Scene} scene */
function ownStrength(scene) {
  const { game, state } = scene;
  const robot = robotOf(scene);
  let strength = state.scores.skill + (robot ? state.pilotBonus + robot.bonus : state.footBonus);
  for (const { id, skill = 0, applies } of game.items.values()) {
    if (applies !== (robot ? "on-foot" : "piloting") && carries(state, id)) strength += skill;
  }
  return strength;
}

/** @type {(rule: FightRule, terms: Terms) => Partial<Terms> | undefined} */
function ruling({ kind, value = 0, dice }, terms) {
  return {
    attack: { strength: terms.strength + value },
    deal: { deal: Math.max(value, 0) },
    take: { suffer: Math.max(value, 0) },
    together: { together: true },
    "flee-always": { fleeAlways: true },
    manual: { manual: true },
    guard: { guard: value, guarded: true },
    blow: { blow: dice, throw: false },
    throw: { blow: dice, throw: true },
    "no-parry": { noParry: true },
    "no-riposte": { noRiposte: true },
  }[kind];
}

/** @type {(own?: string, other?: string) => number} */
export const speedPoint = (own, other) => Number(speedRank(other) > 0 && speedRank(own) > speedRank(other));

/** @type {(damage: number, lucky: boolean) => number} */
export const dealtWithLuck = (damage, lucky) => Math.max(damage + (lucky ? 2 : -1), 0);

/** @type {(damage: number, lucky: boolean) => number} */
export const sufferedWithLuck = (damage, lucky) => Math.max(damage + (lucky ? -1 : 1), 0);
