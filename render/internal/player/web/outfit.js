// The Adventure Sheet as the preview's hero form reads and sets it.
import { scoreName } from "./book.js";
import { highestDie } from "./engine/dice.js";
import { applyEffect } from "./engine/effect.js";
import { LARGEST, keyOf, noDuel, noFight, scoreOf, scoreRule, scoresOf, setScore, uses } from "./engine/state.js";
/** @import { Book } from "./types.js" */
/** @import { Hero, Score, State } from "./engine/types.js" */

/**
 * What the hero has. Each part that is given replaces that part of the sheet.
 * @typedef {object} Outfit
 * @property {Hero} [hero] the current scores by their keys, with Fate and a robot's Defence
 * @property {Hero} [initial] one that is not given rises to its current score if need be
 * @property {string[]} [items]
 * @property {Record<string, number>} [counters]
 * @property {string[]} [codewords]
 * @property {string[]} [disciplines]
 * @property {string} [robot] "" for on foot
 * @property {Pick<State, "footBonus" | "pilotBonus" | "visited" | "scars" | "seized" | "parked">} [past] what else play leaves behind
 */

/**
 * The scores of the book's system. A `capped` one never passes its Initial value, and one below `least` would end the game.
 * @param {Book} game
 */
export function scoreList(game) {
  const keys = new Set([...scoresOf(game).map(keyOf), ...(uses(game, "defence") ? ["defence"] : [])]);
  return [...keys].map((id) => ({
    id,
    name: scoreName(game, id),
    hasInitial: id !== "fate",
    capped: uses(game, id) ? id !== "fate" : Boolean(scoreRule(game, id)?.capped),
    least: Number(id === "stamina" || id === "defence" || Boolean(scoreRule(game, id)?.fatal)),
    most: game.counters.get(id)?.max ?? LARGEST,
  }));
}

/** @type {(game: Book, state: State) => Required<Outfit>} */
export function outfitOf(game, state) {
  const { items, counters, codewords, disciplines, robot, footBonus, pilotBonus, visited, scars, seized, parked } = state;
  const keys = scoreList(game).map(({ id }) => id).filter((id) => id !== "defence" || robot.id);
  /** @type {Hero} */
  const initials = { ...state.initial, ...state.initials, defence: robot.initial };
  return structuredClone({
    hero: Object.fromEntries(keys.map((id) => [id, scoreOf({ game, state }, /** @type {Score} */ (id)) ?? counters[id]])),
    initial: Object.fromEntries(keys.filter((id) => id in initials).map((id) => [id, initials[id]])),
    counters: Object.fromEntries(Object.entries(counters).filter(([id]) => !keys.includes(id))),
    items: items.map(({ id }) => id), codewords, disciplines, robot: robot.id,
    past: { footBonus, pilotBonus, visited, scars, seized, parked },
  });
}

/**
 * The state with that outfit, and no fight under way.
 * @type {(game: Book, state: State, outfit: Outfit) => State}
 */
export function outfitted(game, from, { hero = {}, initial = {}, items, counters = {}, codewords, disciplines, robot, past }) {
  const state = structuredClone({ ...from, ...past, fight: noFight(), duel: noDuel(), frames: [], facts: {} });
  const turn = { game, state, die: highestDie, events: [] };
  state.visited = state.visited.filter((id) => game.paragraphs.has(id));
  state.parked = state.parked.filter(({ id }) => game.robots.has(id));
  if (robot !== undefined && robot !== state.robot.id) applyEffect(turn, { op: robot ? "pilot" : "abandon", name: robot });
  // What stays is left alone: it may be fixed to a parked robot, or be missing from a draft for the moment.
  state.items = state.items.filter(({ id }) => items?.includes(id) ?? true);
  for (const name of items ?? []) if (!state.items.some(({ id }) => id === name)) applyEffect(turn, { op: "take", name });
  state.codewords = [...(codewords ?? state.codewords)];
  state.disciplines = [...(disciplines ?? state.disciplines)];
  for (const [name, count] of Object.entries(counters)) applyEffect(turn, { op: "set", name, amount: String(count) });
  const before = outfitOf(game, state);
  for (const { id, capped } of scoreList(game).filter((score) => score.id in before.hero)) {
    const current = hero[id] ?? initial[id] ?? before.hero[id];
    setFigures(game, state, id, current, initial[id] ?? Math.max(before.initial[id] ?? 0, capped ? current : 0));
  }
  return state;
}

/** @type {(game: Book, state: State, id: string, current: number, initial: number) => void} */
function setFigures(game, state, id, current, initial) {
  if (!uses(game, id)) {
    state.counters[id] = current;
    state.initials[id] = initial;
    return;
  }
  setScore(state, /** @type {Score} */ (id), current);
  if (id === "defence") state.robot.initial = initial;
  else if (id !== "fate") state.initial[id] = initial;
}

/**
 * The same state, with any score that has killed the hero back at its Initial value.
 * @type {(game: Book, state: State) => State}
 */
export function revived(game, state) {
  const { hero, initial } = outfitOf(game, state);
  const spent = scoreList(game).filter(({ id, least }) => least > 0 && hero[id] < least);
  return spent.length ? outfitted(game, state, { hero: Object.fromEntries(spent.map(({ id }) => [id, Math.max(initial[id], 1)])) }) : state;
}
