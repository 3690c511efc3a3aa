// The interpreter of house rules, and of the lines of a system's round.
import { afterWreck, exchange, wound, woundCreature } from "./blow.js";
import { enemyOf, foeOf, pointsOf, printedAs, statOf, subjectOf } from "./creatures.js";
import { applyEffect } from "./effect.js";
import { holds, judgeRules, throwAloud, throwFormula } from "./evaluate.js";
import { lastInstruction, nextRule } from "./frames.js";
import { finish, frameOf, tell, vitalScore } from "./state.js";
import { test } from "./trial.js";
/** @import { Effect, Formula, Turn } from "./types.js" */

/** @param {Turn} turn */
export function runNext(turn) {
  const { state } = turn;
  const frame = frameOf(state);
  frame.at++;
  const instruction = lastInstruction(turn);
  if (!instruction) return nextRule(turn);
  const { op, skip = 0, args = [], effect, end = "" } = instruction;
  if (op === "skip") {
    if (!instruction.if || !holds(turn, instruction.if)) frame.at += skip;
  } else if (op === "ask") {
    state.phase = "asking";
  } else if (op === "roll") {
    const roll = throwFormula(turn, args[0]);
    frame.roll = roll.total;
    tell(turn, "rolled", { roll });
  } else if (op === "foe-roll") {
    const foeRoll = throwFormula(turn, args[0]);
    frame.foeRoll = foeRoll.total;
    tell(turn, "foe-rolled", { enemy: printedAs(turn, foeOf(turn)), foeRoll });
  } else if (instruction.test) {
    frame.passed = test(turn, instruction.test);
  } else if (effect) {
    applyInRule(turn, effect);
  } else if (end) {
    finish(turn, end);
  } else if (op === "change") {
    changeStat(turn, args[0], Math.max(throwAloud(turn, args[1]), 0));
  } else {
    exchange(turn, instruction);
  }
}

/** @type {(turn: Turn, wanted: boolean) => void} */
export function answerRule(turn, wanted) {
  if (!wanted) frameOf(turn.state).at += lastInstruction(turn).skip ?? 0;
  turn.state.phase = "running";
}

/**
 * A loss in a fight ends it as a blow would.
 * @type {(turn: Turn, effect: Effect) => void}
 */
function applyInRule(turn, effect) {
  const { state } = turn;
  const { op, initial, score, by = { op: "dice", dice: effect.amount } } = effect;
  const { fighting } = frameOf(state);
  const riding = state.robot.id;
  if (fighting && op === "loss" && !initial && score === vitalScore(state)) return wound(turn, Math.max(throwAloud(turn, by), 0));
  applyEffect(turn, effect);
  if (!fighting || state.phase === "over") return;
  if (riding && !state.robot.id) afterWreck(turn);
  else if (op === "become") state.fight.rules = judgeRules(turn);
}

/** @type {(turn: Turn, target: Formula, value: number) => void} */
function changeStat(turn, { op, name = "" }, value) {
  const { fight } = turn.state;
  const who = subjectOf(turn, op);
  const before = op === "fact" ? 0 : statOf(turn, who, name);
  if (op === "fact") {
    fight.damage = value;
  } else if (who >= 0 && !name) {
    woundCreature(turn, who, before - Math.min(value, pointsOf(enemyOf(turn, who))));
  } else if (who >= 0) {
    fight.changes[`${who} ${name}`] = (fight.changes[`${who} ${name}`] ?? 0) + value - before;
    tell(turn, "changed", { enemy: printedAs(turn, who), name, before, after: value });
  }
}
