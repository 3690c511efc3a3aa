// Which house rule is being played, and which comes next. run.js plays their instructions.
import { FIGHT_MOMENTS, enemyOf, fightOf, pointsLeft } from "./creatures.js";
import { barred, engaged, rulesInForce, termsOf } from "./evaluate.js";
import { frameOf, inFight, tell } from "./state.js";
/** @import { Action, FightRule, Frame, Instruction, Option, Scene, State, Turn } from "./types.js" */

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
export function nextRule(turn) {
  const { state } = turn;
  const frame = Object.assign(frameOf(state), { at: 0, roll: 0, foeRoll: 0, passed: false });
  const rules = ["option", "any-time", "whenever"].includes(frame.when) ? [] : planOf(turn);
  if (rules[frame.rule]?.eachFoe && findFoe(turn, rules[frame.rule], frame.foe + 1)) return;
  while (++frame.rule < rules.length) {
    const rule = rules[frame.rule];
    if (rule.when !== frame.when) continue;
    if (["start", "round", "clash", "after"].includes(frame.when)) frame.foe = state.fight.target;
    if (rule.eachFoe ? findFoe(turn, rule, 0) : applies(turn, rule, frame.foe)) return;
    // A rule for one kind of enemy is played whomever the hero aims at.
    if (rule.against && ["start", "round", "after"].includes(frame.when) && findFoe(turn, rule, 0)) return;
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
