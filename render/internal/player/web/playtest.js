import { passageOf } from "./book.js";
import { isFlag, isPlay, parsed } from "./format.js";
import { Shelf } from "./shelf.js";
/** @import { Book, Flag, Moment, Play, Playtest, TrailStep } from "./types.js" */

/** What a reader can send to the writer: the trail of each game, which undo does not erase, and their notes on passages. */
export class Diary {
  /**
   * @param {Book} game
   * @param {Shelf} shelf each entry has its own key, so that no tab overwrites what another wrote
   */
  constructor(game, { prefix, area }) {
    this.game = game;
    this.plays = new Shelf(`${prefix}play:`, area);
    this.flags = new Shelf(`${prefix}flag:`, area);
  }

  /**
   * @param {string} id of the game
   * @param {Moment} moment
   * @param {Omit<TrailStep, "at">} how
   */
  log(id, { first, state }, how) {
    const { build } = this.game.book;
    const kept = parsed(this.plays.read(id + build));
    // A game that comes from another edition has no trail here, but it remembers where it has been.
    /** @type {Play} */
    const play = isPlay(kept) ? kept : { id, build, hero: first, trail: state.visited.map((at) => ({ at, back: true })) };
    play.trail.push({ at: state.paragraph, ...how, end: state.end || undefined });
    this.plays.write(id + build, JSON.stringify(play));
  }

  /**
   * The note on a paragraph, which is blank if there is none.
   * @param {string} at
   * @returns {Flag}
   */
  flagAt(at) {
    const { number, print } = passageOf(this.game, at);
    const kept = parsed(this.flags.read(print + at));
    return { at, number, print, build: this.game.book.build, text: isFlag(kept) ? kept.text : "" };
  }

  /** @param {Flag} flag with no text, to remove it */
  setFlag(flag) {
    const key = flag.print + flag.at;
    if (flag.text.trim()) this.flags.write(key, JSON.stringify(flag));
    else this.flags.remove(key);
  }

  /** @returns {Playtest} */
  all() {
    const entries = (/** @type {Shelf} */ shelf) => shelf.keys().sort().map((key) => parsed(shelf.read(key)));
    return { games: entries(this.plays).filter(isPlay), notes: entries(this.flags).filter(isFlag) };
  }

  /** @param {Playtest} playtest from a file. What this browser has already stays as it is. */
  add({ games, notes }) {
    for (const play of games) if (!this.plays.read(play.id + play.build)) this.plays.write(play.id + play.build, JSON.stringify(play));
    for (const flag of notes) if (!this.flags.read(flag.print + flag.at)) this.setFlag(flag);
  }
}
