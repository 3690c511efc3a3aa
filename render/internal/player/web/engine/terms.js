// What goes into the terms of a fight, which evaluate.js adds up.
import { fightOf } from "./creatures.js";
import { speedRank } from "./guard.js";
import { carries, robotOf } from "./state.js";
/** @import { FightRule, Scene, Terms } from "./types.js" */

/** @param {Scene} scene */
export const fightRules = (scene) => [scene.game.book.system.always, robotOf(scene)?.rules, fightOf(scene).rules].flatMap((rules = []) => rules.filter(({ kind }) => kind !== "house"));

/** @param {Scene} scene */
export function ownStrength(scene) {
  const { game, state } = scene;
  const robot = robotOf(scene);
  let strength = state.scores.skill + (robot ? state.pilotBonus + robot.bonus : state.footBonus);
  for (const { id, skill = 0, applies } of game.items.values()) {
    if (applies !== (robot ? "on-foot" : "piloting") && carries(state, id)) strength += skill;
  }
  return strength;
}

/** @type {(rule: FightRule, terms: Terms) => Partial<Terms> | undefined} */
export function ruling({ kind, value = 0, dice }, terms) {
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
