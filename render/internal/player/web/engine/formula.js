import { parseDice, throwDice } from "./dice.js";
import { LARGEST, figureOf, firstOf, frameOf, inFight, stepOf } from "./state.js";
import { allyOf, championOf, enemyOf, pointsLeft, termsOf } from "./terms.js";
/** @import { Dice, Enemy, Formula, Roll, Scene, Turn } from "./types.js" */

/** @typedef {(dice?: Dice) => number} Total */

/** @type {Total} */
export function meanOf(dice) {
  const { count, sides, bonus } = parseDice(dice);
  return Math.floor((count * (sides + 1)) / 2) + bonus;
}

/**
 * Works out a formula without throwing any dice.
 * @type {(scene: Scene, formula: Formula) => number}
 */
export const valueOf = (scene, formula) => work(scene, formula, meanOf);

/** @type {(turn: Turn, formula: Formula) => Roll} */
export function throwFormula(turn, formula) {
  /** @type {number[]} */
  const faces = [];
  const total = work(turn, formula, (dice) => {
    const roll = throwDice(turn.die, dice);
    faces.push(...roll.faces);
    return roll.total;
  });
  return { faces, total };
}

/** @type {(scene: Scene, formula: Formula, total: Total) => number} */
function work(scene, { op, dice, name = "", args = [] }, total) {
  if (op === "dice") return total(dice);
  if (op === "initial") return firstOf(scene, name);
  if (op === "foe" || op === "ally") return statOf(scene, subjectOf(scene, op), name, total);
  if (op === "fact") return factOf(scene, name, total);
  if (op === "figure") {
    // An ally who fights for the hero lends their figures to the round.
    const ally = frameOf(scene.state)?.when === "round" ? championOf(scene) : -1;
    const lent = ally >= 0 && (name === "stamina" || printed(enemyOf(scene, ally), name));
    return lent ? statOf(scene, ally, name === "stamina" ? "" : name, total) : figureOf(scene, name);
  }
  const [a, b] = args.map((arg) => work(scene, arg, total));
  const table = scene.game.book.system.tables?.find(({ id }) => id === name);
  const rangeOf = (/** @type {number[]} */ lowest, /** @type {number} */ n) => Math.max(lowest.findLastIndex((low) => low <= n), 0);
  const result = { "+": a + b, "-": a - b, "*": a * b, "/": b && Math.floor(a / b), min: Math.min(a, b), max: Math.max(a, b) }[op];
  return Math.min(Math.max(result ?? table?.cells[rangeOf(table.rows, a)][rangeOf(table.columns, b)] ?? 0, -LARGEST), LARGEST) || 0;
}

export const FIGHT_MOMENTS = ["start", "option", "round", "clash", "hit", "wound", "after"];

/**
 * The enemy that a rule is about.
 * @param {Scene} scene
 */
export const foeOf = ({ state }) => (FIGHT_MOMENTS.includes(frameOf(state)?.when) ? frameOf(state).foe : state.fight.target);

/** @param {Scene} scene */
const facing = (scene) => inFight(scene.state) || (scene.state.phase === "judging" && Boolean(stepOf(scene).fight));

/**
 * The place in the fight of the enemy or the ally, or -1.
 * @type {(scene: Scene, side: string) => number}
 */
export function subjectOf(scene, side) {
  if (!facing(scene)) return -1;
  return side === "ally" ? allyOf(scene) : foeOf(scene);
}

/** @type {(enemy: Enemy, id: string) => Dice | undefined} */
function printed(enemy, id) {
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

/** @type {(scene: Scene, name: string, total: Total) => number} */
function factOf(scene, name, total) {
  const { state } = scene;
  const { roll = 0, foeRoll = 0, passed = false } = frameOf(state) ?? {};
  const own = { roll, "foe-roll": foeRoll, passed: Number(passed) }[name];
  if (own !== undefined || !facing(scene)) return own ?? 0;
  if (name === "damage") return state.fight.damage;
  if (!["strength", "foe-strength", "bonus", "guard", "blow"].includes(name)) return state.facts[name + foeOf(scene)] ?? state.facts[name] ?? 0;
  const { strength, foeStrength, guard, blow } = termsOf(scene, foeOf(scene));
  return { strength, "foe-strength": foeStrength, bonus: championOf(scene) < 0 ? strength - state.scores.skill : 0, guard }[name] ?? total(blow);
}
