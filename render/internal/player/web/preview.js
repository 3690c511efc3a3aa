// The writer's page. It opens on the story, and keeps its place and sheet in the tab through any change to the book.
// Its tools are on `window.gbtool`, where paragraphs and things go by their ids. A "gbtool:place" event on `window`
// follows every move, with place() as its detail.
import { App } from "./app.js";
import { highestDie } from "./engine/dice.js";
import { applyEffect } from "./engine/effect.js";
import { meanOf } from "./engine/formula.js";
import { heroOf, rollHero, startOf } from "./engine/game.js";
import { keyOf, noDuel, noFight, opening, scoresOf } from "./engine/state.js";
import { begin } from "./moment.js";
import { followRoute, revived } from "./replay.js";
/** @import { Hero, State } from "./engine/types.js" */

/**
 * What the hero has. Each part that is given replaces that part of the sheet.
 * @typedef {object} Outfit
 * @property {Partial<Hero>} [hero] both the current and the Initial scores
 * @property {string[]} [items]
 * @property {Record<string, number>} [counters]
 * @property {string[]} [codewords]
 * @property {string[]} [disciplines]
 * @property {string} [robot] "" for on foot
 */

const desk = new App(true);

/** @type {(state: State, outfit: Outfit) => State} */
function outfitted(from, { hero, items, counters = {}, codewords, disciplines, robot }) {
  const state = { ...structuredClone(from), fight: noFight(), frames: [] };
  const turn = { game: desk.game, state, die: highestDie, events: [] };
  Object.assign(state.scores, hero);
  Object.assign(state.initial, hero);
  if (robot !== undefined && robot !== state.robot.id) applyEffect(turn, { op: robot ? "pilot" : "abandon", name: robot });
  for (const [list, op, names] of /** @type {const} */ ([["items", "take", items], ["codewords", "note", codewords], ["disciplines", "learn", disciplines]])) {
    if (names) state[list] = [];
    for (const name of names ?? []) applyEffect(turn, { op, name });
  }
  for (const [name, count] of Object.entries(counters)) applyEffect(turn, { op: "set", name, amount: String(count) });
  return state;
}

/** Dice at their mean, rounded down. */
function middleHero() {
  const { game } = desk;
  return heroOf(game, Object.fromEntries(scoresOf(game).map(keyOf).map((key) => [key, { total: meanOf(startOf(game, key)) }])));
}

/** @param {string[]} ids */
function checkParagraphs(ids) {
  const unknown = ids.find((id) => !desk.game.paragraphs.has(id));
  if (unknown !== undefined) throw new RangeError(`no paragraph ${unknown}`);
}

const authorTools = {
  /** What the book declares, for building a form. Each entry has an id and a name, or a number and maybe a title. */
  catalogue() {
    const { rules, start, items = [], counters = [], codewords = [], disciplines = [], robots, paragraphs } = desk.game.book;
    return { rules, start, items, counters, codewords, disciplines, robots: robots ?? [], paragraphs: paragraphs.map(({ id, number, title }) => ({ id, number, title })) };
  },

  /** Where the reader is, with their sheet as an Outfit. */
  place() {
    const { paragraph, phase, end, scores, items, counters, codewords, disciplines, robot, visited } = structuredClone(desk.now.state);
    const number = desk.game.paragraphs.get(paragraph)?.number;
    return { paragraph, number, phase, end, visited, hero: scores, items: items.map(({ id }) => id), counters, codewords, disciplines, robot: robot.id };
  },

  /**
   * Plays a paragraph from its top, with the present sheet changed by the outfit. It throws for an unknown paragraph.
   * @param {string} paragraph
   * @param {Outfit} [outfit]
   */
  jump(paragraph, outfit = {}) {
    checkParagraphs([paragraph]);
    const state = { ...outfitted(revived(desk.now).state, outfit), paragraph, duel: noDuel() };
    desk.reader.advance(begin(desk.game, state, { first: state.initial, extras: desk.now.extras }).moment);
    desk.show("story");
    return authorTools.place();
  },

  /**
   * Starts a new game at the route's first paragraph, by default with the best hero, and plays to its last. Undo walks back along it.
   * `forced` lists the paragraphs that the rules were not seen to lead to.
   * @param {string[]} route
   * @param {Outfit} [outfit]
   */
  replay([first = desk.game.book.start, ...route], outfit = {}) {
    const { game, reader } = desk;
    checkParagraphs([first, ...route]);
    const start = begin(game, outfitted(opening(game, heroOf(game, rollHero(game, highestDie)), first), outfit)).moment;
    const { moments, forced } = followRoute(game, start, route);
    reader.start(start);
    for (const moment of moments.slice(1)) reader.advance(moment);
    desk.show("story");
    return { ...authorTools.place(), forced };
  },

  /**
   * Starts a new game, by default with the middle hero.
   * @param {Outfit} [outfit]
   */
  restart(outfit = {}) {
    const { game, reader } = desk;
    reader.start(begin(game, outfitted(opening(game, middleHero(), game.book.start), outfit)).moment);
    desk.show("story");
    return authorTools.place();
  },
};

// The writer is typing in an editor, or in the page around this one: a reload must not take the focus.
desk.frame.takesFocus = () => document.hasFocus();
desk.open();
if (!desk.reader.now) authorTools.restart();
desk.frame.onDraw = () => dispatchEvent(new CustomEvent("gbtool:place", { detail: authorTools.place() }));
Object.assign(window, { gbtool: authorTools });
desk.frame.onDraw();
