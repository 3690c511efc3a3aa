import { pointsName } from "./engine/creatures.js";
import { scoreRule } from "./engine/state.js";
import { words } from "./words/en.js";
/** @import { Book, Passage } from "./types.js" */

/** @type {(game: Book, id: string) => Passage} */
export const passageOf = (game, id) => /** @type {Passage} */ (game.paragraphs.get(id));

/** @type {(game: Book, id: string) => string} */
export const numberOf = (game, id) => String(game.paragraphs.get(id)?.number ?? id);

/** @type {(game: Book, id?: string) => string} */
export function nameOf({ items, counters, codewords, disciplines }, id = "") {
  return (items.get(id) ?? counters.get(id) ?? codewords.get(id) ?? disciplines.get(id))?.name ?? id;
}

/** @type {(game: Book, id?: string) => string} */
export const robotName = (game, id = "") => game.robots.get(id)?.name ?? id;

/** @type {(game: Book, score?: string) => string} */
export function scoreName(game, score = "") {
  const figure = scoreRule(game, score) ?? game.book.system.figures?.find(({ id }) => id === score);
  return figure?.[game.book.lang === "fr" ? "french" : "name"] ?? game.counters.get(score)?.name ?? words.scores[score] ?? score;
}

/**
 * The enemy of a duel, which may go on in paragraphs that do not print it.
 * @type {(game: Book, id: string) => import("./engine/types.js").Enemy | undefined}
 */
export const duelFoe = (game, id) => (id && !game.bands.has(id) ? game.book.paragraphs.flatMap(({ enemies = [] }) => enemies).find((enemy) => enemy.id === id) : undefined);

/**
 * The name of the figure that an enemy's wounds come off.
 * @type {(game: Book, enemy: import("./engine/types.js").Enemy) => string}
 */
export const pointsLabel = (game, enemy) => (enemy.kind === "own" ? scoreName(game, "stamina") : words.scores[pointsName(enemy)]);

/** @param {number} n */
export const signed = (n) => (n < 0 ? `−${-n}` : `+${n}`);

/** @param {string} text */
export const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase().trim();

/**
 * A paragraph that ends the story, or that simply stops.
 * @param {Passage} passage
 */
export const isEnding = ({ ending, todo, choices, steps }) => Boolean(ending) || (!todo && !choices.length && !steps?.some((step) => step.fight));

/**
 * The key of `words.ends` for a game that is over. A paragraph that simply stops is an ending, except in a draft.
 * @type {(game: Book, state: import("./engine/types.js").State, preview: boolean) => string}
 */
export function endingOf(game, { paragraph, end }, preview) {
  const passage = passageOf(game, paragraph);
  if (end !== "stuck" || !isEnding(passage)) return end;
  if (preview || game.book.paragraphs.some(({ todo }) => todo)) return "stops";
  return passage.unread ? "perhaps" : "end";
}

/**
 * Whether the book may ask for moves that its graph lacks, so that the reader must be free to turn to any paragraph.
 * @param {Book} game
 */
export function isLoose({ book }) {
  const linked = new Set(book.paragraphs.flatMap(({ choices }) => choices.map(({ to }) => to))).add(book.start);
  return book.rules === "none" || book.paragraphs.some(({ id, unread }) => unread || !linked.has(id));
}
