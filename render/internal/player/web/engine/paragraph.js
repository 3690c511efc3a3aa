import { rewindToAssault } from "./duel.js";
import { addOnce } from "./effect.js";
import { face } from "./fight.js";
import { barred } from "./guard.js";
import { healingMayOpen } from "./heal.js";
import { BODY, CHOSEN, LEAVING, finish, paragraphOf, stepOf, tell, topOf } from "./state.js";
import { canTest } from "./trial.js";
/** @import { Option, Scene, Turn } from "./types.js" */

/**
 * Looks at the next step.
 * @param {Turn} turn
 */
export function readStep(turn) {
  const { state } = turn;
  const step = stepOf(turn);
  if (!step && state.part === LEAVING) followLink(turn);
  else if (!step) offerChoices(turn);
  else if (barred(turn, step)) state.step++;
  else if (state.part === BODY && anyOpen(choiceOptions(turn, step.fork ?? 0))) state.phase = "fork";
  else beginStep(turn);
}

/**
 * Runs the step, whose guard holds.
 * @param {Turn} turn
 */
export function beginStep(turn) {
  const { game, state } = turn;
  const { fork = 0, end, fight, test, roll } = stepOf(turn);
  state.phase = "applying";
  if (state.part === LEAVING) return;
  state.gone = Math.max(state.gone, fork);
  if (end) finish(turn, end);
  else if (fight) face(turn);
  else if (test && !canTest(game, test)) state.phase = "judging";
  else if (test || roll) state.phase = "testing";
}

/** @param {Option[]} options */
const anyOpen = (options) => options.some(({ closed }) => !closed);

/**
 * An option for each choice that is not gone, up to index end.
 * @type {(scene: Scene, end?: number) => (Option & { must?: boolean })[]}
 */
export function choiceOptions(scene, end) {
  const options = paragraphOf(scene).choices.slice(0, end).flatMap((choice, index) => {
    if (index < scene.state.gone || choice.restart) return [];
    const closed = barred(scene, choice);
    return [{ kind: "choose", index, closed, if: closed === "condition" ? choice.if : undefined, must: !closed && choice.must }];
  });
  if (options.some(({ must }) => must)) {
    for (const option of options) option.closed ||= option.must ? "" : "must";
  }
  return options;
}

/**
 * Decides what follows the last step.
 * @param {Turn} turn
 */
export function offerChoices(turn) {
  turn.state.phase = "choosing";
  const options = choiceOptions(turn);
  if (anyOpen(options)) return;
  if (rewindToAssault(turn)) face(turn);
  else if (!healingMayOpen(turn, options)) finish(turn, paragraphOf(turn).todo ? "unwritten" : "stuck");
}

/** @type {(turn: Turn, choice: number) => void} */
export function takeChoice(turn, choice) {
  // A choice taken at a fork skips the leaving steps, by starting past them.
  const step = turn.state.phase === "fork" ? (paragraphOf(turn).leaving?.length ?? 0) : 0;
  Object.assign(turn.state, { phase: "applying", part: CHOSEN, step, choice, gone: 0, cut: 0 });
}

/** @param {Turn} turn */
function followLink(turn) {
  const { game, state } = turn;
  const { to } = paragraphOf(turn).choices[state.choice];
  if (!game.paragraphs.has(to)) return finish(turn, "broken");
  addOnce(state.visited, state.paragraph);
  enter(turn, to);
}

/** @type {(turn: Turn, paragraph: string) => void} */
export function enter(turn, paragraph) {
  Object.assign(turn.state, topOf(paragraph));
  turn.entry = structuredClone(turn.state);
  tell(turn, "entered");
}
