import { valueOf } from "./formula.js";
import { carries, countOf, resultOf, robotOf, scoreOf } from "./state.js";
/** @import { Condition, Formula, Guard, Outcome, Scene, Score, State } from "./types.js" */

/** @param {string} [speed] */
export const speedRank = (speed = "") => ["slow", "medium", "fast", "very-fast"].indexOf(speed) + 1;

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

/** @type {(state: State, on: Outcome) => boolean} */
function happened(state, on) {
  const result = resultOf(state, on.step);
  if (result?.kind !== on.kind) return false;
  return on.kind === "rolled" ? (on.faces ?? []).includes(result.n) : meets(on.kind, result.n, on.n);
}

/**
 * Whether a fight that ended with figure n satisfies an exit of that kind.
 * @type {(kind: string, n: number, asked?: number) => boolean}
 */
export function meets(kind, n, asked = 0) {
  return { flee: n >= asked, "foe-at-most": n <= asked, rounds: n === asked, when: n === asked }[kind] ?? true;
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

/** @type {(scene: Scene, condition: Condition) => boolean} */
function describesRobot(scene, { op, name = "", compare, speed }) {
  const robot = robotOf(scene);
  if (!robot) return false;
  if (op === "robot-tag") return (robot.tags ?? []).includes(name);
  if (op === "speed") return compares(speedRank(robot.speed), compare, speedRank(speed));
  return !name || name === robot.id;
}

/** @type {(left: number | undefined, sign: string | undefined, right: number) => boolean} */
function compares(left, sign, right) {
  if (left === undefined) return false;
  return { "<": left < right, "<=": left <= right, "=": left === right, "!=": left !== right, ">": left > right }[sign ?? ""] ?? left >= right;
}

/**
 * The parts of a condition that are not "not", "and" or "or".
 * @type {(condition?: Condition) => Condition[]}
 */
export function questionsOf(condition) {
  if (!condition) return [];
  return condition.args?.length ? condition.args.flatMap(questionsOf) : [condition, ...(condition.sides ?? []).flatMap(readBy)];
}

/**
 * The figures that a formula reads, as questions about a score and about a counter.
 * @type {(formula: Formula) => Condition[]}
 */
const readBy = ({ op, name, args = [] }) => (op === "figure" || op === "initial" ? [{ op: "score", name }, { op: "counter", name }] : args.flatMap(readBy));
