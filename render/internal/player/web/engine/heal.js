import { moveItem } from "./effect.js";
import { playable } from "./frames.js";
import { questionsOf } from "./guard.js";
import { atRest, carries, countOf, tell, uses } from "./state.js";
/** @import { Action, Counter, Item, Option, Scene, Turn } from "./types.js" */

/**
 * An option for each healing counter and item that the hero has, while the game waits outside any fight.
 * @type {(scene: Scene) => Option[]}
 */
export function remedies(scene) {
  const { game, state } = scene;
  if (!atRest(state) || !uses(game, "stamina")) return [];
  const closed = state.scores.stamina >= state.initial.stamina ? "unhurt" : "";
  const { counters = [], items = [] } = game.book;
  return [
    ...counters.flatMap(({ id, heals = 0 }, index) => (heals > 0 && countOf(scene, id) > 0 ? [{ kind: "use-counter", index, closed }] : [])),
    ...items.flatMap(({ id, heals = 0 }, index) => (heals > 0 && carries(state, id) ? [{ kind: "use-item", index, closed }] : [])),
  ];
}

/** @type {(scene: Scene, action: Action) => Item | Counter} */
export const remedyOf = ({ game }, { kind, index = 0 }) => (game.book[kind === "use-item" ? "items" : "counters"] ?? [])[index];

/** @type {(turn: Turn, action: Action) => void} */
export function heal(turn, action) {
  const { scores, initial, counters } = turn.state;
  const { id, heals = 0 } = remedyOf(turn, action);
  if (action.kind === "use-item") moveItem(turn, id, false);
  else counters[id]--;
  const before = scores.stamina;
  scores.stamina = Math.min(before + heals, initial.stamina);
  tell(turn, "used", { name: id, before, after: scores.stamina });
}

/**
 * Whether the reader can still do something that bears on one of these closed choices: heal, or play a house rule.
 * @type {(scene: Scene, choices: Option[]) => boolean}
 */
export function mayOpen(scene, choices) {
  const { items, counters } = scene.game;
  const asked = choices.flatMap((option) => questionsOf(option.if));
  if (asked.length && !scene.state.duel.foe && playable(scene, "any-time").length) return true;
  return (
    remedies(scene).some(({ closed }) => !closed) &&
    asked.some(({ op, name = "" }) => ({ score: name === "stamina", item: items.get(name)?.heals, counter: counters.get(name)?.heals })[op])
  );
}
