// Works out formulas, conditions and the terms of a fight. They share a module because each may ask for the others.
import { allyOf, enemyOf, facing, foeOf, printed, standing, statOf, subjectOf } from "./creatures.js";
import { meanOf, throwDice } from "./dice.js";
import { compares, describesRobot, happened } from "./guard.js";
import { LARGEST, carries, countOf, figureOf, firstOf, frameOf, resultOf, robotOf, scoreOf, tell } from "./state.js";
import { fightRules, ownStrength, ruling, speedPoint } from "./terms.js";
/** @import { Condition, Formula, Guard, Roll, Scene, Score, Terms, Total, Turn } from "./types.js" */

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

/** @type {(turn: Turn, formula: Formula) => number} */
export function throwAloud(turn, formula) {
  const roll = throwFormula(turn, formula);
  if (roll.faces.length) tell(turn, "rolled", { roll });
  return roll.total;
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

/**
 * Says why a guard does not hold, and nothing if it does.
 * @type {(scene: Scene, guard: Guard, cut?: number) => string}
 */
export function barred(scene, guard, cut = scene.state.cut) {
  const { on, unless = [] } = guard;
  const cutOff = cut > 0 && (!on || on.step < cut - 1);
  if (cutOff || (on && !happened(scene.state, on)) || unless.some((step) => resultOf(scene.state, step))) return "outcome";
  return holds(scene, guard.if) ? "" : "condition";
}

/** @type {(scene: Scene, condition?: Condition) => boolean} */
export function holds(scene, condition) {
  if (!condition) return true;
  const { state } = scene;
  const { name = "", args = [], sides = [], compare, value = 0 } = condition;
  switch (condition.op) {
    case "not":
      return args.length > 0 && !holds(scene, args[0]);
    case "and":
      return args.every((arg) => holds(scene, arg));
    case "or":
      return args.some((arg) => holds(scene, arg));
    case "item":
      return carries(state, name);
    case "codeword":
      return state.codewords.includes(name);
    case "discipline":
      return state.disciplines.includes(name);
    case "visited":
      return state.visited.includes(name);
    case "counter":
      return compares(countOf(scene, name), compare, value);
    case "compare":
      return compares(valueOf(scene, sides[0]), compare, valueOf(scene, sides[1]));
    case "score":
      return compares(scoreOf(scene, /** @type {Score} */ (name)), compare, value);
    default:
      return describesRobot(scene, condition);
  }
}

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
 * The ally who fights in the hero's place, or -1.
 * @type {(scene: Scene) => number}
 */
export const championOf = (scene) => (allyOf(scene) >= 0 && rulesInForce(scene).some((number) => fightRules(scene)[number]?.kind === "ally-first") ? allyOf(scene) : -1);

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

/**
 * The enemies that fight in this round.
 * @param {Scene} scene
 */
export function engaged(scene) {
  const [first = 0, ...others] = standing(scene);
  return termsOf(scene, first).together ? [first, ...others] : [first];
}
