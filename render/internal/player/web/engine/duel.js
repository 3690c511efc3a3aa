import { throwDice } from "./dice.js";
import { applyEffect } from "./effect.js";
import { interrupt, winFight } from "./exit.js";
import { noDuel, stepsOf, tell } from "./state.js";
import { enemyOf, fightOf, termsOf } from "./terms.js";
/** @import { Turn } from "./types.js" */

/**
 * Rolls the hero's attack in a duel, and its damage if it lands.
 * @type {(turn: Turn, force: boolean) => void}
 */
export function assault(turn, force) {
  const { game, state } = turn;
  const { id, endurance = 0, defence = 0 } = enemyOf(turn, 0);
  if (!state.duel.foe) state.duel = { ...noDuel(), foe: id, endurance };
  state.phase = "striking";
  state.fight.hampered = state.duel.parried;
  Object.assign(state.duel, { parried: false, assaults: Math.min(state.duel.assaults + 1, game.duelAssaults) });
  if (force) applyEffect(turn, { op: "loss", name: "inner-force", amount: "1" });
  const terms = termsOf(turn, 0);
  const roll = throwDice(turn.die, "2d6", terms.strength);
  const outcome = roll.total <= defence ? "miss" : "hit";
  tell(turn, "struck", { enemy: fightOf(turn).enemies[0], roll, against: defence, outcome });
  if (outcome === "miss" || terms.throw) return afterBlow(turn, outcome);
  const blow = throwDice(turn.die, terms.blow);
  tell(turn, "damaged", { roll: blow });
  state.fight.damage = Math.max(blow.total, 0) * (force ? 2 : 1);
}

/**
 * Takes the exits that come before any riposte.
 * @type {(turn: Turn, outcome: string) => void}
 */
export function afterBlow(turn, outcome) {
  if (turn.state.duel.endurance === 0) winFight(turn);
  else if (!interrupt(turn, "foe-at-most") && !interrupt(turn, outcome, "foe-wounded")) {
    turn.state.phase = termsOf(turn, 0).noRiposte ? "resolving" : "riposting";
  }
}

/** @param {Turn} turn */
export function riposte(turn) {
  const { guard, noParry } = termsOf(turn, 0);
  const foeRoll = throwDice(turn.die, "2d6");
  const missed = foeRoll.total <= guard;
  tell(turn, "riposted", { enemy: fightOf(turn).enemies[0], foeRoll, against: guard, outcome: missed ? "miss" : "hit" });
  if (!missed && noParry) rollDamage(turn);
  else turn.state.phase = missed ? "resolving" : "parrying";
}

/** @param {Turn} turn */
export function parry(turn) {
  const { guard } = termsOf(turn, 0);
  const roll = throwDice(turn.die, "2d6");
  const parried = roll.total < guard;
  tell(turn, "parried", { roll, against: guard, outcome: parried ? "pass" : "fail" });
  turn.state.phase = "resolving";
  turn.state.duel.parried = true;
  if (!parried) rollDamage(turn);
}

/** @param {Turn} turn */
export function rollDamage(turn) {
  const foeRoll = throwDice(turn.die, enemyOf(turn, 0).damage);
  tell(turn, "damaged", { foeRoll });
  turn.state.phase = "hurting";
  turn.state.fight.damage = Math.max(foeRoll.total, 0);
}

/**
 * Goes back to the paragraph's last assault, if its enemy still stands.
 * @param {Turn} turn
 */
export function rewindToAssault(turn) {
  const { state } = turn;
  const last = state.results.findLast(({ step }) => stepsOf(turn)[step].fight);
  if (!last || (last.kind !== "survived" && !state.duel.foe)) return false;
  state.step = last.step;
  state.results = state.results.filter(({ step }) => step < last.step);
  if (state.cut > last.step) state.cut = 0;
  return true;
}
