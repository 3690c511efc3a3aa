// The writer's page. It opens on the story, and keeps its place and sheet in the tab through any change to the book.
// Its tools are on `window.gbtool`, where paragraphs and things go by their ids. A "gbtool:place" event on `window`
// follows every move, with place() as its detail.
import { App } from "./app.js";
import { highestDie, meanOf } from "./engine/dice.js";
import { heroOf, rollHero, startOf } from "./engine/game.js";
import { LARGEST, keyOf, opening, scoreRule, scoresOf } from "./engine/state.js";
import { begin } from "./moment.js";
import { outfitOf, outfitted, revived, scoreList } from "./outfit.js";
import { followRoute } from "./replay.js";
/** @import { Hero } from "./engine/types.js" */
/** @import { Outfit } from "./outfit.js" */

const desk = new App(true);
const { game, reader } = desk;

/** The middle hero has each throw at its mean, rounded down. */
const heroes = {
  weakest: heroOf(game, rollHero(game, () => 1)),
  middle: heroOf(game, Object.fromEntries(scoresOf(game).map(keyOf).map((key) => [key, { total: meanOf(startOf(game, key)) }]))),
  strongest: heroOf(game, rollHero(game, highestDie)),
};

/** @param {string[]} ids */
function checkParagraphs(ids) {
  const unknown = ids.find((id) => !game.paragraphs.has(id));
  if (unknown !== undefined) throw new RangeError(`no paragraph ${unknown}`);
}

/**
 * The first Moment of a new game.
 * @param {Hero} hero
 * @param {string} paragraph
 * @param {Outfit} outfit
 */
const setOut = (hero, paragraph, outfit) => begin(game, outfitted(game, opening(game, hero, paragraph), outfit)).moment;

const authorTools = {
  /** What the book declares, for building a form. Each entry has an id and a name. */
  catalogue() {
    const { items = [], counters = [], codewords = [], disciplines = [], robots } = game.book;
    const plain = counters.filter(({ id }) => !scoreRule(game, id)).map(({ id, name, max = LARGEST }) => ({ id, name, most: max }));
    return { scores: scoreList(game), heroes, items, counters: plain, codewords, disciplines, robots: robots ?? [] };
  },

  /** Where the reader is, with their sheet as an Outfit. */
  place() {
    const { state } = desk.now;
    const { paragraph, phase, end, visited } = state;
    return { paragraph, number: game.paragraphs.get(paragraph)?.number, phase, end, visited: [...visited], ...outfitOf(game, state) };
  },

  /** The sheet that a jump starts from. */
  sheet: () => outfitOf(game, revived(game, desk.now.state)),

  /**
   * Plays a paragraph from its top, with the present sheet changed by the outfit. It throws for an unknown paragraph.
   * @param {string} paragraph
   * @param {Outfit} [outfit]
   */
  jump(paragraph, outfit = {}) {
    checkParagraphs([paragraph]);
    const state = { ...outfitted(game, revived(game, desk.now.state), outfit), paragraph };
    reader.advance(begin(game, state, { first: { ...desk.now.first, ...outfit.initial }, extras: desk.now.extras }).moment);
    desk.show("story");
    return authorTools.place();
  },

  /**
   * Starts a new game at the route's first paragraph, and plays to its last. Undo walks back along it.
   * The hero is the present one as they set out, changed by the outfit. `forced` lists the paragraphs that the rules were not seen to lead to.
   * @param {string[]} route
   * @param {Outfit} [outfit]
   */
  replay([first = game.book.start, ...route], outfit = {}) {
    checkParagraphs([first, ...route]);
    const start = setOut({ ...heroes.middle, ...desk.now.first }, first, outfit);
    const { moments, forced } = followRoute(game, start, route);
    reader.start(moments[moments.length - 1], moments.slice(0, -1));
    desk.show("story");
    return { ...authorTools.place(), forced };
  },

  /**
   * Starts a new game, by default with the middle hero.
   * @param {Outfit} [outfit]
   */
  restart(outfit = {}) {
    reader.start(setOut(heroes.middle, game.book.start, outfit));
    desk.show("story");
    return authorTools.place();
  },
};

// The writer is typing in an editor, or in the page around this one: a reload must not take the focus.
desk.frame.takesFocus = () => document.hasFocus();
desk.open();
if (!reader.now && reader.seen === null) {
  authorTools.restart();
} else if (!reader.now) {
  // A half-typed draft may seem to have other rules. The stored game is left for the next draft, unless the writer plays on.
  reader.now = setOut(heroes.middle, game.book.start, {});
  desk.show("story");
}
desk.frame.onDraw = () => dispatchEvent(new CustomEvent("gbtool:place", { detail: authorTools.place() }));
Object.assign(window, { gbtool: authorTools });
desk.frame.onDraw();
