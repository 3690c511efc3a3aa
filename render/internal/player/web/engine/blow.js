import { duelling, duelsAlone, enemyOf, fightOf, foeOf, pointsLeft, printedAs, setWounds, standing } from "./creatures.js";
import { throwDice } from "./dice.js";
import { openDuel } from "./duel.js";
import { championOf, engaged, termsOf, throwAloud, throwFormula, valueOf } from "./evaluate.js";
import { endFight, exitOpen, hasExit, interrupt, winFight } from "./exit.js";
import { call, lastInstruction } from "./frames.js";
import { destroyRobot } from "./robot.js";
import { finish, frameOf, scoreOf, setScore, tell, vitalScore } from "./state.js";
import { dealtWithLuck, sufferedWithLuck } from "./terms.js";
import { test, testOf } from "./trial.js";
/** @import { Instruction, Scene, Turn } from "./types.js" */

/**
 * Plays one of the instructions by which blows are traded.
 * @type {(turn: Turn, instruction: Instruction) => void}
 */
export function exchange(turn, instruction) {
  const play = { clash, strike: attempt, riposte }[instruction.op];
  if (play) return play(turn, instruction);
  const foe = foeOf(turn);
  const damage = throwAloud(turn, (instruction.args ?? [])[0]);
  if (damage > 0 && instruction.op === "take") suffer(turn, foe, damage);
  else if (damage > 0 && foe === turn.state.fight.target && pointsLeft(turn, foe) > 0) land(turn, damage);
}

/** @param {Scene} scene */
const championName = (scene) => (championOf(scene) < 0 ? "" : enemyOf(scene, championOf(scene)).name);

/** @param {{ faces: number[] }} roll */
const double = ({ faces }) => Number(faces.length === 2 && faces[0] === faces[1]);

/**
 * Rolls the hero's dice once, then those of each enemy engaged.
 * @type {(turn: Turn, instruction: Instruction) => void}
 */
function clash(turn, { dice, foeDice, args = [] }) {
  const { fight, facts } = turn.state;
  const own = throwDice(turn.die, dice);
  facts.double = double(own);
  for (const foe of engaged(turn)) {
    frameOf(turn.state).foe = foe;
    const roll = { ...own, total: own.total + valueOf(turn, args[0]) };
    const foeRoll = throwDice(turn.die, foeDice, valueOf(turn, args[1]));
    const lead = roll.total - foeRoll.total;
    const lands = lead > 0 && foe === fight.target;
    if (lead < 0) fight.incoming.push(foe);
    fight.landed ||= lands;
    const clashFacts = { margin: Math.abs(lead), "attack-strength": roll.total, "foe-attack-strength": foeRoll.total, "foe-double": double(foeRoll) };
    for (const [name, value] of Object.entries(clashFacts)) facts[name + foe] = value;
    tell(turn, "clashed", { enemy: printedAs(turn, foe), ally: championName(turn), roll, foeRoll, outcome: lead < 0 ? "wounded" : lands ? "foe-wounded" : "" });
  }
  frameOf(turn.state).foe = fight.target;
  call(turn, "clash", fight.target, "resolving");
}

/**
 * Rolls the hero's attack against a figure, and its damage if it lands.
 * @type {(turn: Turn, instruction: Instruction) => void}
 */
function attempt(turn, { dice, args = [] }) {
  const { fight } = turn.state;
  const { forced, target } = fight;
  const against = valueOf(turn, args[1]);
  const roll = throwDice(turn.die, dice, valueOf(turn, args[0]));
  const outcome = roll.total <= against ? "miss" : "hit";
  tell(turn, "struck", { enemy: printedAs(turn, target), ally: championName(turn), roll, against, outcome });
  fight.forced = false;
  if (outcome === "miss" || termsOf(turn, target).throw) return afterBlow(turn, outcome);
  const blow = throwFormula(turn, args[2]);
  tell(turn, "damaged", { roll: blow });
  land(turn, Math.max(blow.total, 0) * (forced ? 2 : 1));
}

/**
 * Takes the exits of a duel that come before any riposte.
 * @type {(turn: Turn, outcome: string) => void}
 */
function afterBlow(turn, outcome) {
  turn.state.phase = "resolving";
  if (!duelling(turn)) return;
  if (!standing(turn).length) winFight(turn);
  else if (!interrupt(turn, "foe-at-most")) interrupt(turn, outcome, "foe-wounded");
}

/** @type {(turn: Turn, instruction: Instruction) => void} */
function riposte(turn, { dice, args = [] }) {
  const foe = foeOf(turn);
  const { noRiposte, noParry } = termsOf(turn, foe);
  if (noRiposte) return;
  const against = valueOf(turn, args[1]);
  const foeRoll = throwDice(turn.die, dice, valueOf(turn, args[0]));
  const missed = foeRoll.total <= against;
  tell(turn, "riposted", { enemy: printedAs(turn, foe), foeRoll, against, outcome: missed ? "miss" : "hit" });
  if (missed) return;
  if (noParry || !turn.game.fights.parry || championOf(turn) >= 0) rollDamage(turn);
  else turn.state.phase = "parrying";
}

/** @param {Turn} turn */
export function parry(turn) {
  const { dice, args = [] } = lastInstruction(turn);
  const against = valueOf(turn, args[1]);
  const roll = throwDice(turn.die, dice);
  const parried = roll.total < against;
  tell(turn, "parried", { roll, against, outcome: parried ? "pass" : "fail" });
  turn.state.phase = "resolving";
  turn.state.duel.parried = true;
  if (!parried) rollDamage(turn);
}

/**
 * For the riposte that has just been played.
 * @param {Turn} turn
 */
function rollDamage(turn) {
  const foeRoll = throwFormula(turn, (lastInstruction(turn).args ?? [])[2]);
  tell(turn, "damaged", { foeRoll });
  suffer(turn, foeOf(turn), Math.max(foeRoll.total, 0));
}

/** @param {Scene} scene */
export const mayTestLuck = (scene) => Boolean(scene.game.fights.luck && testOf(scene.game, { test: "luck" })) && championOf(scene) < 0;

/** @type {(turn: Turn, damage: number) => void} */
export function land(turn, damage) {
  turn.state.fight.damage = damage;
  call(turn, "hit", turn.state.fight.target, mayTestLuck(turn) ? "dealing" : "striking");
}

/** @type {(turn: Turn, foe: number, damage: number) => void} */
export function suffer(turn, foe, damage) {
  turn.state.fight.damage = damage;
  call(turn, "wound", foe, mayTestLuck(turn) ? "suffering" : "hurting");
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
  if (withLuck) state.fight.damage = (dealing ? dealtWithLuck : sufferedWithLuck)(state.fight.damage, test(turn, { test: "luck" }));
}

/** @param {Turn} turn */
export function strike(turn) {
  const { fight, facts } = turn.state;
  const wounded = woundCreature(turn, fight.target, fight.damage) > 0;
  fight.damage = 0;
  fight.foeWounded ||= wounded && hasExit(turn, "foe-wounded");
  facts["foe-wounded"] ||= Number(wounded);
  afterBlow(turn, "hit");
}

/**
 * Takes points off an enemy or an ally, and says how many it had to lose.
 * @type {(turn: Turn, who: number, points: number) => number}
 */
export function woundCreature(turn, who, points) {
  const { state } = turn;
  const before = pointsLeft(turn, who);
  const damage = Math.min(points, before);
  tell(turn, who < fightOf(turn).enemies.length ? "foe-hurt" : "ally-hurt", { enemy: printedAs(turn, who), before, after: before - damage });
  openDuel(turn);
  if (duelsAlone(turn, who)) state.duel.endurance -= damage;
  else setWounds(turn, who, (state.fight.wounds[who] ?? 0) + damage);
  return damage;
}

/** @param {Turn} turn */
export function hurt(turn) {
  const { state } = turn;
  const { fight, facts } = state;
  const { damage } = fight;
  state.phase = "resolving";
  fight.damage = 0;
  if (championOf(turn) >= 0 && !fight.fleeing) {
    woundCreature(turn, championOf(turn), damage);
    return;
  }
  fight.wounded ||= damage > 0 && hasExit(turn, "wounded");
  facts.wounded ||= Number(damage > 0);
  wound(turn, damage);
}

/** @type {(turn: Turn, damage: number) => void} */
export function wound(turn, damage) {
  const { state } = turn;
  const { robot } = state;
  const score = vitalScore(state);
  const before = scoreOf(turn, score) ?? 0;
  const left = Math.max(before - damage, 0);
  setScore(state, score, left);
  const beaten = left === 0 && exitOpen(turn, "lose") && !(robot.id && exitOpen(turn, "destroyed"));
  if (beaten) setScore(state, score, 1);
  tell(turn, "hurt", { score, before, after: beaten ? 1 : left });
  if (beaten) {
    endFight(turn, "lose");
  } else if (left === 0 && !robot.id) {
    finish(turn, "killed");
  } else if (left === 0) {
    destroyRobot(turn);
    afterWreck(turn);
  }
}

/** @param {Turn} turn */
export function afterWreck(turn) {
  if (exitOpen(turn, "destroyed")) endFight(turn, "destroyed");
  else finish(turn, "wrecked");
}
