// The interpreter of house rules, and of the lines of a system's round.
import { afterWreck, exchange, wound, woundCreature } from "./blow.js";
import { applyEffect } from "./effect.js";
import { keepWounds } from "./fight.js";
import { FIGHT_MOMENTS, foeOf, statOf, subjectOf, throwFormula } from "./formula.js";
import { barred, holds } from "./guard.js";
import { turnTo } from "./paragraph.js";
import { weigh } from "./pick.js";
import { endDuel, finish, frameOf, inFight, leaveFight, scoresOf, tell, vitalScore } from "./state.js";
import { enemyOf, engaged, fightOf, judgeRules, pointsLeft, pointsOf, printedAs, rulesInForce, termsOf } from "./terms.js";
import { test } from "./trial.js";
/** @import { Action, Condition, Effect, FightRule, Formula, Frame, Instruction, Option, Scene, State, Turn } from "./types.js" */

/**
 * The house rules, numbered: the book's, every robot's, the fight's, then the round's lines.
 * @type {(scene: Scene) => FightRule[]}
 */
export function planOf(scene) {
  const { game, state } = scene;
  const abilities = (game.book.robots ?? []).flatMap(({ id, rules = [] }) => rules.map((rule) => ({ ...rule, robot: id })));
  const own = (inFight(state) && fightOf(scene).rules) || [];
  return [...(game.book.system.always ?? []), ...abilities, ...own, ...(game.fights.round ?? [])].filter(({ kind }) => kind === "house");
}

/** @type {(state: State, frame: Partial<Frame>) => void} */
export function pushFrame(state, frame) {
  const fighting = inFight(state) && state.phase !== "facing";
  // A rule that interrupts may open or close a choice, so they are listed afresh.
  const then = state.phase === "choosing" ? "reading" : state.phase;
  state.frames.push({ when: "", rule: 0, at: 0, foe: 0, roll: 0, foeRoll: 0, passed: false, fighting, then, ...frame });
  state.phase = "running";
}

/** @param {State} state */
export function popFrame(state) {
  state.phase = frameOf(state).then;
  state.frames.pop();
}

/**
 * Plays the rules of a moment, and goes on to a phase.
 * @type {(turn: Turn, when: string, foe: number, then: string) => void}
 */
export function call(turn, when, foe, then) {
  turn.state.phase = then;
  pushFrame(turn.state, { when, foe, rule: -1 });
  nextRule(turn);
}

/** @param {Turn} turn */
function nextRule(turn) {
  const { state } = turn;
  const frame = Object.assign(frameOf(state), { at: 0, roll: 0, foeRoll: 0, passed: false });
  const rules = ["option", "any-time", "whenever"].includes(frame.when) ? [] : planOf(turn);
  if (rules[frame.rule]?.eachFoe && findFoe(turn, rules[frame.rule], frame.foe + 1)) return;
  while (++frame.rule < rules.length) {
    const rule = rules[frame.rule];
    if (rule.when !== frame.when) continue;
    if (["start", "round", "clash", "after"].includes(frame.when)) frame.foe = state.fight.target;
    if (rule.eachFoe ? findFoe(turn, rule, 0) : applies(turn, rule, frame.foe)) return;
  }
  popFrame(state);
}

/** @type {(turn: Turn, rule: FightRule, from: number) => boolean} */
function findFoe(turn, rule, from) {
  const { target } = turn.state.fight;
  const all = rule.when === "start" || termsOf(turn, target).together;
  return fightOf(turn).enemies.some((_, foe) => {
    frameOf(turn.state).foe = foe;
    return foe >= from && (all || foe === target) && applies(turn, rule, foe);
  });
}

/**
 * No rule starts for an enemy who has fallen.
 * @type {(scene: Scene, rule: FightRule, foe: number) => boolean}
 */
function applies(scene, rule, foe) {
  const { robot, when = "", against } = rule;
  if (robot && robot !== scene.state.robot.id) return false;
  if (FIGHT_MOMENTS.includes(when) && (pointsLeft(scene, foe) <= 0 || (against && !enemyOf(scene, foe).tags?.includes(against)))) return false;
  return !barred(scene, rule, 0);
}

/**
 * The instruction that has just been played.
 * @param {Scene} scene
 */
export const lastInstruction = (scene) => /** @type {Instruction[]} */ (planOf(scene)[frameOf(scene.state).rule].do)[frameOf(scene.state).at - 1];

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

/** @type {(turn: Turn, formula: Formula) => number} */
export function throwAloud(turn, formula) {
  const roll = throwFormula(turn, formula);
  if (roll.faces.length) tell(turn, "rolled", { roll });
  return roll.total;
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

/**
 * The house rules of a moment that the reader may choose to play.
 * @type {(scene: Scene, when: string) => Option[]}
 */
export function playable(scene, when) {
  const { game, state } = scene;
  return planOf(scene).flatMap((rule, index) => {
    const foes = rule.when === when ? (when === "option" ? engaged(scene) : [0]) : [];
    return foes.filter((target) => applies({ game, state: { ...state, fight: { ...state.fight, target } } }, rule, target)).map((foe) => ({ kind: "play", index, foe }));
  });
}

/** @type {(turn: Turn, action: Action) => void} */
export function playRule(turn, { index: rule = 0, foe = 0 }) {
  const { state } = turn;
  const { when, label } = planOf(turn)[rule];
  tell(turn, "played", { name: label });
  if (when === "option") {
    Object.assign(state.fight, { rules: rulesInForce(turn), stage: "aside", target: foe });
    state.phase = "resolving";
  }
  pushFrame(state, { when, rule, foe });
}

/** So many in one turn send the reader round in a circle. */
const MOST_JUMPS = 100;

/**
 * Makes a change, and plays whatever that sets off. A rule that was itself set off sets off no other, unless that ends the game.
 * @type {(turn: Turn, change: (turn: Turn) => void) => void}
 */
export function watch(turn, change) {
  const { game, state } = turn;
  const watches = (game.book.system.always ?? []).filter(({ when }) => when === "whenever");
  const fatal = scoresOf(game).flatMap(({ id, slot, fatal }) => (fatal && !slot ? [{ op: "counter", name: id, compare: "<", value: 1 }] : []));
  /** @type {(Condition | undefined)[]} */
  const conditions = [...fatal, ...watches.map((rule) => rule.if), ...game.jumps.map(({ whenever }) => whenever)];
  const unmet = conditions.filter((condition) => !holds(turn, condition));
  const setOff = frameOf(state)?.when === "whenever";
  change(turn);
  if (state.phase === "over") return;
  const becomes = (/** @type {Condition | undefined} */ condition) => unmet.includes(condition) && holds(turn, condition);
  const end = fatal.some(becomes) ? "death" : watches.find((rule) => rule.do?.[0].end && becomes(rule.if))?.do?.[0].end;
  const jump = game.jumps.find(({ whenever }) => becomes(whenever));
  if (end || (jump && !game.paragraphs.has(jump.to))) return finish(turn, end || "broken");
  if (jump) {
    turn.jumps = (turn.jumps ?? 0) + 1;
    if (turn.jumps > MOST_JUMPS) return finish(turn, "stuck");
    if (inFight(state)) keepWounds(turn);
    endDuel(state);
    leaveFight(state);
    turnTo(turn, jump.to);
  } else if (!setOff) {
    for (const rule of watches.filter((other) => becomes(other.if)).reverse()) pushFrame(state, { when: "whenever", rule: planOf(turn).indexOf(rule) });
  }
  weigh(turn);
}
