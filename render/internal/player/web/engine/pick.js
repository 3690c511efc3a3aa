import { applyEffect } from "./effect.js";
import { holds } from "./evaluate.js";
import { popFrame, pushFrame } from "./frames.js";
import { effectOf, frameOf } from "./state.js";
/** @import { Option, Scene, Turn } from "./types.js" */

/** @param {Scene} scene */
export const offersOf = (scene) => effectOf(scene)?.offers ?? [];

/** @type {(scene: Scene) => Option[]} */
export function pickOptions(scene) {
  const options = offersOf(scene).flatMap((offer, index) =>
    scene.state.picked.includes(index) ? [] : [{ kind: "pick", index, closed: holds(scene, offer.if) ? "" : "condition" }]);
  return effectOf(scene)?.count && options.some(({ closed }) => !closed) ? options : [...options, { kind: "leave" }];
}

/**
 * Waits for the reader, unless they have taken all that they can.
 * @param {Turn} turn
 */
export function offerPick(turn) {
  const open = pickOptions(turn).some(({ kind, closed }) => kind === "pick" && !closed);
  if (open && turn.state.picked.length < (effectOf(turn)?.count ?? Infinity)) turn.state.phase = "picking";
  else endPick(turn);
}

/** @param {Turn} turn */
export function endPick({ state }) {
  Object.assign(state, { phase: "applying", effect: state.effect + 1, picked: [] });
}

/** @type {(turn: Turn, index: number) => void} */
export function takeOffer(turn, index) {
  const { state } = turn;
  const { effects, repeats } = offersOf(turn)[index];
  state.phase = "applying";
  if (!repeats) state.picked.push(index);
  for (const effect of effects) if (!state.end) applyEffect(turn, effect);
}

/**
 * An option to drop each item that takes room in the bag.
 * @type {(scene: Scene) => Option[]}
 */
export const load = ({ game, state }) =>
  (game.book.items ?? []).flatMap(({ id, weightless }, index) => (!weightless && state.items.some((item) => item.id === id && !item.robot) ? [{ kind: "drop", index }] : []));

/**
 * Makes the reader drop things for as long as the bag holds too many.
 * @param {Turn} turn
 */
export function weigh(turn) {
  const { game, state } = turn;
  const heavy = load(turn).length > (game.book.system.bag ?? Infinity);
  if (heavy && frameOf(state)?.when !== "bag") {
    pushFrame(state, { when: "bag" });
    state.phase = "dropping";
  } else if (!heavy && state.phase === "dropping") {
    popFrame(state);
  }
}

/** @type {(turn: Turn, taken: boolean) => void} */
export function answerOffer(turn, taken) {
  const effect = effectOf(turn);
  if (taken && effect) applyEffect(turn, effect);
  turn.state.phase = "applying";
  turn.state.effect++;
}
