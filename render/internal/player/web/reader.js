import { isEnding, passageOf } from "./book.js";
import { isFound, mergeFound, parsed, printsOf, readSave, writeSave } from "./save.js";
import { Shelf } from "./shelf.js";
import { words } from "./words/en.js";
/** @import { Book, Found, Moment, Notice, Restored } from "./types.js" */

const UNDO_DEPTH = 200;
const UNDO_SAVED = 15;

/** One reader's game in progress, bookmarks and discoveries, and the keeping of them. */
export class Reader {
  /**
   * @param {Book} game
   * @param {boolean} preview a writer's game lives in its tab, whatever the book is called
   */
  constructor(game, preview) {
    this.game = game;
    this.preview = preview;
    const prefix = `gbtool:${JSON.stringify([game.book.title, game.book.author ?? ""])}:`;
    this.shelf = preview ? new Shelf("gbtool:preview:", "sessionStorage") : new Shelf(prefix);
    this.bookmarks = new Shelf(`${prefix}bookmark:`);
    /** @type {Moment | undefined} */
    this.now = undefined;
    /** @type {Moment[]} */
    this.past = [];
    this.notes = "";
    /** @type {Notice[]} */
    this.notices = [];
    this.found = mergeFound(game, ...this.storedFound());
    /** Set while the autosave is the only copy of a game that could not be resumed. */
    this.holding = false;
    this.warned = false;
  }

  /** @returns {Found[]} */
  storedFound() {
    return [parsed(this.shelf.read("found"))].filter(isFound);
  }

  /** Picks up the autosave. One that cannot be played just as it was is also kept as a bookmark. */
  resume() {
    const text = this.shelf.read("auto");
    if (text === null) return;
    const result = readSave(this.game, text, { anyTitle: true, anyhow: this.preview });
    if (!this.preview && ("refusal" in result || result.changes.length)) {
      this.holding = !this.addBookmark(words.keptGame, text);
      if (!this.holding) this.shelf.remove("auto");
    }
    if ("refusal" in result) this.notices.push({ text: `${words.cannotResume} ${result.refusal} ${this.preview ? "" : words.isKept}` });
    else this.restore(result);
  }

  /** @param {Restored} restored */
  restore({ now, past, notes, found, changes }) {
    if (found) this.found = mergeFound(this.game, this.found, found);
    if (changes.length && !this.preview) this.notices.push({ text: [words.changes.book, ...changes].join(" ") });
    this.start(now, past, notes);
  }

  /**
   * Replaces the game. One left unfinished is kept, until the next is.
   * @param {Moment} now
   * @param {Moment[]} [past]
   * @param {string} [notes]
   */
  start(now, past = [], notes = this.notes) {
    if (this.now?.state.visited.length && this.now.state.phase !== "over" && !this.preview) this.bookmarks.write(words.previousGame, this.asText());
    Object.assign(this, { now, past, notes });
    this.discover("", now);
    this.autosave();
  }

  /** @param {Moment} next */
  advance(next) {
    if (this.now && !this.game.book.options.noUndo) this.past = [...this.past.slice(1 - UNDO_DEPTH), this.now];
    this.discover(this.now?.state.paragraph ?? "", next);
    this.now = next;
    this.autosave();
  }

  canUndo() {
    return this.past.length > 0 && !this.game.book.options.noUndo;
  }

  undo() {
    this.now = this.past.pop();
    this.autosave();
  }

  /**
   * @param {string} from
   * @param {Moment} moment
   */
  discover(from, { state: { paragraph, end } }) {
    if (!paragraph) return;
    const { links, endings } = this.found;
    const walked = from === paragraph || links.some((link) => link[1] === paragraph && (link[0] === from || !from));
    const ended = ["victory", "death", "end", "stuck"].includes(end) && isEnding(passageOf(this.game, paragraph));
    if (walked && (!ended || endings.includes(paragraph))) return;
    /** @type {Found} */
    const news = { links: walked ? [] : [[from, paragraph]], endings: ended ? [paragraph] : [], prints: printsOf(this.game, [from, paragraph]) };
    // Another tab may have found things too.
    this.found = mergeFound(this.game, this.found, ...this.storedFound(), news);
    this.shelf.write("found", JSON.stringify(this.found));
  }

  /** @param {Parameters<typeof writeSave>[3]} [more] */
  asText(more) {
    return this.now ? writeSave(this.game, this.now, this.notes, more) : "";
  }

  autosave() {
    const kept = !this.holding && (this.shelf.write("auto", this.asText({ past: this.past.slice(-UNDO_SAVED) })) || this.shelf.write("auto", this.asText()));
    if (!kept && !this.warned) this.notices.push({ text: words.cannotSave });
    this.warned = !kept;
  }

  /**
   * Never replaces another bookmark. Reports whether this one will outlive the page.
   * @param {string} name
   * @param {string} text
   */
  addBookmark(name, text) {
    let free = name;
    for (let n = 2; ![null, text].includes(this.bookmarks.read(free)); n++) free = `${name} (${n})`;
    return this.bookmarks.write(free, text);
  }
}
