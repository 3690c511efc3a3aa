// How a paragraph is known again in a later edition, where its id, its number and its words may all have changed.
import { passageOf } from "./book.js";
/** @import { Book, Landmark, Landmarks, Passage } from "./types.js" */

/** Enough pairs of words to tell a corrected paragraph from another one. */
const CLUES = 16;
const NEIGHBOURS = 8;

/** @param {string} text */
function hash(text) {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 16777619);
  return (sum >>> 0).toString(36);
}

/** @param {string} print */
const short = (print) => print.slice(-4);

/** @type {(id: string, print: string) => string} */
const rollEntry = (id, print) => `${short(print)}:${short(hash(id))}`;

/**
 * @template From, To
 * @param {(from: From) => To} compute
 * @returns {(from: From) => To}
 */
function remembered(compute) {
  const known = new Map();
  return (from) => known.get(from) ?? known.set(from, compute(from)).get(from);
}

/** Each pair of words, hashed and sorted so that the first few are a fair sample. Numbers are left out. */
const phrasesOf = remembered((/** @type {Passage} */ { html }) => {
  const all = html.replace(/<[^>]*>/g, " ").match(/\p{L}+/gu) ?? [];
  return [...new Set(all.map((word, i) => hash(`${word} ${all[i + 1]}`).slice(-5)))].sort();
});

const surveyOf = remembered((/** @type {Book} */ { book, paragraphs }) => {
  const neighbours = new Map(book.paragraphs.map((passage) => [passage, /** @type {string[]} */ ([])]));
  for (const from of book.paragraphs) {
    for (const to of from.choices.flatMap((choice) => paragraphs.get(choice.to) ?? [])) {
      neighbours.get(from)?.push(`+${short(to.print)}`);
      neighbours.get(to)?.push(`-${short(from.print)}`);
    }
  }
  return { neighbours, roll: book.paragraphs.map(({ id, print }) => rollEntry(id, print)).join(" ") };
});

/**
 * A fingerprint of a paragraph's rules that no renumbering changes.
 * @type {(game: Book, passage: Passage) => string}
 */
export function shapeOf({ book }, { steps = [], leaving, choices, enemies }) {
  const shared = steps.some(({ fight }) => fight) ? [book.robots, book.system] : book.system.always;
  return hash(JSON.stringify([steps, leaving, choices, enemies, shared], (key, value) => (key === "to" || value?.op === "visited" ? 0 : value)));
}

const landmarkMaker = remembered((/** @type {Book} */ game) => remembered((/** @type {Passage} */ passage) => ({
  print: passage.print,
  shape: shapeOf(game, passage),
  phrases: phrasesOf(passage).slice(0, CLUES).join(" "),
  around: (surveyOf(game).neighbours.get(passage) ?? []).slice(0, NEIGHBOURS).join(" "),
})));

/** @type {(game: Book, ids: string[]) => Landmarks} */
export function landmarksOf(game, ids) {
  const places = ids.filter((id) => game.paragraphs.has(id)).map((id) => [id, landmarkMaker(game)(passageOf(game, id))]);
  return { build: game.book.build, roll: surveyOf(game).roll, places: Object.fromEntries(places) };
}

/**
 * What the formats before 3 knew: the words of the paragraphs visited.
 * @type {(prints: Record<string, string>, build?: string) => Landmarks}
 */
export function landmarksFromPrints(prints, build = "") {
  const all = Object.entries(prints).map(([id, print]) => [id, String(print)]);
  const places = all.map(([id, print]) => [id, { print, shape: "", phrases: "", around: "" }]);
  return { build, roll: all.map(([id, print]) => rollEntry(id, print)).join(" "), places: Object.fromEntries(places) };
}

/**
 * A sample of fewer than `least` parts never counts as whole.
 * @type {(sample: string[], all: string[] | undefined, least: number) => number}
 */
const shareOf = (sample, all, least) => sample.filter((part) => all?.includes(part)).length / Math.max(sample.length, least);

/** @param {string[]} list */
function tally(list) {
  const counts = new Map();
  for (const entry of list) counts.set(entry, (counts.get(entry) ?? 0) + 1);
  return counts;
}

const phraseCounts = remembered((/** @type {Book} */ { book }) => tally(book.paragraphs.flatMap(phrasesOf)));

/**
 * Whether the reader should be told that the paragraph found for theirs is only the likeliest.
 * @type {(id: string, mark: Landmark, passage: Passage) => boolean}
 */
export function isInDoubt(id, mark, passage) {
  return mark.print !== passage.print && (id !== passage.id || shareOf(mark.phrases.split(" "), phrasesOf(passage), 1) < 0.6);
}

/** What a clue weighs when it is whole. Each is enough alone, but half of one is not. */
const WEIGHTS = { words: 1, neighbours: 0.6, id: 0.6, enough: 0.55, lead: 0.2, hint: 0.01 };

/**
 * Gives the id that each paragraph has now, and "" for one that is gone or cannot be told from another.
 * @type {(game: Book, landmarks: Landmarks) => (id: string) => string}
 */
export function relocator(game, { build, roll, places }) {
  const { paragraphs, start } = game.book;
  if (build === game.book.build) return (id) => (game.paragraphs.has(id) ? id : "");
  const entries = new Set(roll.split(" "));
  const copies = tally(Array.from(entries, (entry) => entry.split(":")[0]));
  const unedited = paragraphs.filter(({ print }) => copies.has(short(print)));
  const edited = paragraphs.filter(({ print }) => !copies.has(short(print)));
  const numbersStand = unedited.length > 1 && unedited.every(({ id, print }) => entries.has(rollEntry(id, print)));
  return remembered((id) => {
    const mark = places[id];
    if (!mark?.print) return "";
    const same = paragraphs.filter(({ print }) => print === mark.print);
    // If every paragraph that had these words still has them, this is one of those.
    const amongSame = same.length === copies.get(short(mark.print));
    if (amongSame && same.length === 1) return same[0].id;
    // Words that several paragraphs share say nothing, and an id says next to nothing after a renumbering.
    const phrases = mark.phrases.split(" ").filter((phrase) => !(phraseCounts(game).get(phrase) > 1));
    const idWeight = numbersStand || id === start || /\D/.test(id) ? WEIGHTS.id : WEIGHTS.hint;
    const weighed = [...same, ...(amongSame ? [] : edited)].map((passage) => {
      const byWords = same.includes(passage) ? 0 : shareOf(phrases, phrasesOf(passage), 5);
      const byNeighbours = shareOf(mark.around.split(" "), surveyOf(game).neighbours.get(passage), 2);
      return { id: passage.id, weight: WEIGHTS.words * byWords + WEIGHTS.neighbours * byNeighbours + (passage.id === id ? idWeight : 0) };
    });
    const [best, next] = weighed.sort((a, b) => b.weight - a.weight);
    const lead = best?.weight - (next?.weight ?? 0);
    return (amongSame ? best.weight > WEIGHTS.hint && lead > 0 : best?.weight > WEIGHTS.enough && lead > WEIGHTS.lead) ? best.id : "";
  });
}
