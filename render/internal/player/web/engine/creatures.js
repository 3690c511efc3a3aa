// The enemies and allies of a fight, and their wounds.
import { meanOf } from "./dice.js";
import { frameOf, inFight, paragraphOf, stepOf } from "./state.js";
/** @import { Dice, Enemy, Fight, Scene, Total } from "./types.js" */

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

export const FIGHT_MOMENTS = ["start", "option", "round", "clash", "hit", "wound", "after"];

/**
 * The enemy that a rule is about.
 * @param {Scene} scene
 */
export const foeOf = ({ state }) => (FIGHT_MOMENTS.includes(frameOf(state)?.when) ? frameOf(state).foe : state.fight.target);

/** @param {Scene} scene */
export const facing = (scene) => inFight(scene.state) || (scene.state.phase === "judging" && Boolean(stepOf(scene).fight));

/**
 * The place in the fight of the enemy or the ally, or -1.
 * @type {(scene: Scene, side: string) => number}
 */
export function subjectOf(scene, side) {
  if (!facing(scene)) return -1;
  return side === "ally" ? allyOf(scene) : foeOf(scene);
}

/** @type {(enemy: Enemy, id: string) => Dice | undefined} */
export function printed(enemy, id) {
  const usual = { skill: enemy.skill, defence: enemy.defence, damage: enemy.damage }[id];
  return enemy.figures?.find((stat) => stat.id === id)?.value ?? (usual ? String(usual) : undefined);
}

/**
 * A figure of a creature, as house rules have left it.
 * @type {(scene: Scene, who: number, id: string, total?: Total) => number}
 */
export function statOf(scene, who, id, total = meanOf) {
  if (who < 0) return 0;
  return id ? total(printed(enemyOf(scene, who), id)) + (scene.state.fight.changes[`${who} ${id}`] ?? 0) : pointsLeft(scene, who);
}

/** @type {(scene: Scene, who: number, wounds: number) => void} */
export function setWounds({ state: { fight } }, who, wounds) {
  fight.wounds[who] = wounds;
  fight.wounds = Array.from(fight.wounds, (n) => n ?? 0);
}

/** @param {Scene} scene */
export function keepWounds(scene) {
  const { game, state } = scene;
  fightOf(scene).enemies.forEach((_, foe) => {
    const enemy = enemyOf(scene, foe);
    if (game.scarred.has(enemy.id)) (state.duel.foe && !duelsAlone(scene, foe) ? state.duel.wounds : state.scars)[enemy.id] = pointsOf(enemy) - pointsLeft(scene, foe);
  });
}
