import { rewindToAssault } from "./duel.js";
import { addOnce, applyEffect } from "./effect.js";
import { barred } from "./evaluate.js";
import { face } from "./fight.js";
import { call } from "./frames.js";
import { mayOpen } from "./heal.js";
import { offerPick } from "./pick.js";
import { BODY, CHOSEN, LEAVING, carries, conclude, effectOf, finish, paragraphOf, stepOf, tell, topOf } from "./state.js";
import { testOf } from "./trial.js";
/** @import { Option, Place, Scene, Turn } from "./types.js" */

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
  else if (test && !testOf(game, stepOf(turn))) state.phase = "judging";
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
    if (index < scene.state.gone || choice.restart || choice.whenever) return [];
    let closed = barred(scene, choice);
    if (closed === "condition" && choice.trusted) closed = "";
    if (closed !== "outcome" && (scene.state.spent.includes(index) || (choice.back && !scene.state.bookmarks.length))) closed = "spent";
    return [{ kind: "choose", index, closed, if: closed === "condition" ? choice.if : undefined, must: !closed && choice.must && !choice.trusted }];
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
  else if (!mayOpen(turn, options)) finish(turn, paragraphOf(turn).todo ? "unwritten" : "stuck");
}

/** @type {(turn: Turn, choice: number) => void} */
export function takeChoice(turn, choice) {
  const returns = paragraphOf(turn).choices[choice].return;
  if (returns) noteThePlace(turn, choice);
  // A choice taken at a fork, or for a visit, skips the leaving steps by starting past them.
  const step = turn.state.phase === "fork" || returns ? (paragraphOf(turn).leaving?.length ?? 0) : 0;
  Object.assign(turn.state, { phase: "applying", part: CHOSEN, step, choice, gone: 0, cut: 0 });
}

/** @type {(turn: Turn, choice: number) => void} */
function noteThePlace(turn, choice) {
  const { paragraph, step, gone, cut, results, spent, visited, bookmarks } = turn.state;
  const earlier = bookmarks.findIndex((mark) => mark.paragraph === paragraph);
  if (earlier >= 0) bookmarks.length = earlier;
  const place = { ...topOf(paragraph), step, gone, cut, results: [...results], spent: [...spent, choice].sort((a, b) => a - b) };
  bookmarks.push({ ...place, visited: visited.includes(paragraph), stamp: paragraphOf(turn).stamp ?? "" });
}

/**
 * The id of the paragraph that a choice leads to.
 * @type {(scene: Scene, choice: number) => string}
 */
export function targetOf(scene, choice) {
  const { to, back } = paragraphOf(scene).choices[choice];
  return (back && scene.state.bookmarks.at(-1)?.paragraph) || to;
}

/** @param {Turn} turn */
function followLink(turn) {
  const { game, state } = turn;
  const to = targetOf(turn, state.choice);
  if (!game.paragraphs.has(to)) return finish(turn, "broken");
  const mark = paragraphOf(turn).choices[state.choice].back && state.bookmarks.pop();
  if (!mark) return turnTo(turn, to);
  addOnce(state.visited, state.paragraph);
  if (!mark.visited) state.visited = state.visited.filter((id) => id !== to);
  const { step, gone, cut, results, spent } = mark;
  enter(turn, to, { step, gone, cut, results, spent });
}

/** @type {(turn: Turn, paragraph: string) => void} */
export function turnTo(turn, paragraph) {
  if (turn.state.paragraph) addOnce(turn.state.visited, turn.state.paragraph);
  enter(turn, paragraph);
}

/** @type {(turn: Turn, paragraph: string, place?: Partial<Place>) => void} */
export function enter(turn, paragraph, place) {
  Object.assign(turn.state, topOf(paragraph), place);
  turn.entry = structuredClone(turn.state);
  tell(turn, "entered");
  if (!place) call(turn, "paragraph", 0, "reading");
}

/** @param {Turn} turn */
export function applyNext(turn) {
  const { game, state } = turn;
  const effect = effectOf(turn);
  if (!effect) {
    if (state.part === CHOSEN) Object.assign(state, { phase: "reading", part: LEAVING, effect: 0 });
    else conclude(turn, "ran");
  } else if (effect.op === "pick") {
    offerPick(turn);
  } else if (effect.op !== "may-take") {
    state.effect++;
    applyEffect(turn, effect);
  } else if (game.items.has(effect.name ?? "") && !carries(state, effect.name)) {
    state.phase = "offering";
  } else {
    state.effect++;
  }
}
