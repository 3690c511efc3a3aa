/** @import { Dice, Die, Roll, Total } from "./types.js" */

/** @param {Dice} [dice] */
export function parseDice(dice = "0") {
  const [, count = 0, sides = 0, bonus] = /^(?:(\d+)d(\d+))?(.*)$/.exec(dice) ?? [];
  return { count: Number(count), sides: Number(sides), bonus: Number(bonus) };
}

/**
 * @param {Die} die
 * @param {Dice} [dice]
 * @param {number} [extra] added to the dice's own bonus
 * @returns {Roll}
 */
export function throwDice(die, dice, extra = 0) {
  const { count, sides, bonus } = parseDice(dice);
  const faces = Array.from({ length: count }, () => die(sides));
  return { faces, total: faces.reduce((sum, face) => sum + face, bonus + extra) };
}

/** @type {Die} */
export const fairDie = (sides) => 1 + Math.floor(Math.random() * sides);

/** @type {Die} */
export const highestDie = (sides) => sides;

/** @type {Total} */
export function meanOf(dice) {
  const { count, sides, bonus } = parseDice(dice);
  return Math.floor((count * (sides + 1)) / 2) + bonus;
}
