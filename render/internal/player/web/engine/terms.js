import { statOf, valueOf } from "./formula.js";
import { barred, speedRank } from "./guard.js";
import { carries, paragraphOf, robotOf, stepOf } from "./state.js";
/** @import { Enemy, Fight, FightRule, Scene, Terms } from "./types.js" */

/** @param {Scene} scene */
export const duelling = (scene) => Boolean(scene.game.fights.duel);

/** @param {Scene} scene */
export const fightOf = (scene) => /** @type {Fight} */ (stepOf(scene).fight);

/**
 * Enemies are numbered by their place in the fight, and allies after them by their place in the paragraph.
 * @type {(scene: Scene, who: number) => number}
 */
export const printedAs = (scene, who) => fightOf(scene).enemies[who] ?? who - fightOf(scene).enemies.length;

/** @type {(scene: Scene, who: number) => Enemy} */
export const enemyOf = (scene, who) => (paragraphOf(scene).enemies ?? [])[printedAs(scene, who)];

/** @param {Scene} scene */
export const alliesOf = (scene) => (paragraphOf(scene).enemies ?? []).flatMap(({ ally }, i) => (ally ? [fightOf(scene).enemies.length + i] : []));

/**
 * The first ally who still stands, or -1.
 * @param {Scene} scene
 */
export const allyOf = (scene) => alliesOf(scene).find((who) => pointsLeft(scene, who) > 0) ?? -1;

/**
 * The ally who fights in the hero's place, or -1.
 * @type {(scene: Scene) => number}
 */
export const championOf = (scene) => (allyOf(scene) >= 0 && rulesInForce(scene).some((number) => fightRules(scene)[number]?.kind === "ally-first") ? allyOf(scene) : -1);

/**
 * Whether a creature's points are the duel's Endurance.
 * @type {(scene: Scene, who: number) => boolean}
 */
export const duelsAlone = ({ game, state: { duel } }, who) => duel.foe !== "" && who === 0 && !game.bands.has(duel.foe);

/**
 * The name of the score that an enemy's wounds come off.
 * @param {Enemy} enemy
 */
export const pointsName = (enemy) => /** @type {const} */ ({ "on-foot": "stamina", robot: "defence", duel: "endurance", own: "stamina" })[enemy.kind];

/** @param {Enemy} enemy */
export const pointsOf = (enemy) => enemy[pointsName(enemy)] ?? 0;

/** @type {(scene: Scene, foe: number) => number} */
export function pointsLeft(scene, foe) {
  const { duel, fight } = scene.state;
  return duelsAlone(scene, foe) ? duel.endurance : pointsOf(enemyOf(scene, foe)) - (fight.wounds[foe] ?? 0);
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
const fightRules = (scene) => [scene.game.book.system.always, robotOf(scene)?.rules, fightOf(scene).rules].flatMap((rules = []) => rules.filter(({ kind }) => kind !== "house"));

/**
 * A fight that is played at all keeps its rules, even when an earlier one cut the paragraph short.
 * @type {(scene: Scene) => number[]}
 */
export const judgeRules = (scene) => fightRules(scene).flatMap((rule, number) => (barred(scene, rule, 0) ? [] : [number]));

/**
 * Judges the fight rules until the fight starts, and from then on keeps to that judgement.
 * @param {Scene} scene
 */
export const rulesInForce = (scene) => (["facing", "judging"].includes(scene.state.phase) ? judgeRules(scene) : scene.state.fight.rules);

/**
 * The figures of the fight against one enemy.
 * @type {(scene: Scene, foe: number) => Terms}
 */
export function termsOf(scene, foe) {
  const { game, state } = scene;
  const enemy = enemyOf(scene, foe);
  const speed = robotOf(scene)?.speed;
  const { wound = 0, flight = 0, parry = 0 } = game.fights;
  const terms = {
    strength: ownStrength(scene) + speedPoint(speed, enemy.speed),
    foeStrength: statOf(scene, foe, "skill") + speedPoint(enemy.speed, speed),
    deal: wound,
    suffer: wound,
    flight,
    guard: 0,
    blow: game.book.hero.blow,
  };
  const inForce = rulesInForce(scene);
  fightRules(scene).forEach((rule, number) => {
    if (inForce.includes(number) && (!rule.against || enemy.tags?.includes(rule.against))) Object.assign(terms, ruling(rule.by ? { ...rule, value: valueOf(scene, rule.by) } : rule, terms));
  });
  const champion = championOf(scene);
  if (champion >= 0) Object.assign(terms, { strength: statOf(scene, champion, "skill"), foeStrength: statOf(scene, foe, "skill") });
  if (state.fight.hampered || (["facing", "fighting"].includes(state.phase) && state.duel.parried)) {
    terms[game.book.options.parryHampersAttack ? "strength" : "guard"] -= parry;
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
    "flee-free": { flight: 0 },
    "no-force": { noForce: true },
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
