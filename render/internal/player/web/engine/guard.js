// What goes into judging a guard, which evaluate.js does.
import { resultOf, robotOf } from "./state.js";
/** @import { Condition, Formula, Outcome, Scene, State } from "./types.js" */

/** @param {string} [speed] */
export const speedRank = (speed = "") => ["slow", "medium", "fast", "very-fast"].indexOf(speed) + 1;

/** @type {(state: State, on: Outcome) => boolean} */
export function happened(state, on) {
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

/** @type {(scene: Scene, condition: Condition) => boolean} */
export function describesRobot(scene, { op, name = "", compare, speed }) {
  const robot = robotOf(scene);
  if (!robot) return false;
  if (op === "robot-tag") return (robot.tags ?? []).includes(name);
  if (op === "speed") return compares(speedRank(robot.speed), compare, speedRank(speed));
  return !name || name === robot.id;
}

/** @type {(left: number | undefined, sign: string | undefined, right: number) => boolean} */
export function compares(left, sign, right) {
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
