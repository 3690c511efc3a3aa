import { isEnding, passageOf } from "./book.js";
import { foundIn, newGameId, parsed, writeSave } from "./format.js";
import { landmarksOf } from "./landmarks.js";
import { Diary } from "./playtest.js";
import { mergeFound, readSave } from "./save.js";
import { Shelf } from "./shelf.js";
import { words } from "./words/en.js";
/** @import { Book, Found, Moment, Notice, Refusal, Restored, Save } from "./types.js" */

const UNDO_DEPTH = 200;
const UNDO_SAVED = 15;

/** A draft's loose end is not among these, since a later edition may go on from it. */
const LAST_WORDS = ["victory", "death", "end", "killed", "wrecked"];

/** One reader's game in progress, bookmarks and discoveries, and the keeping of them. Every tab shares one autosave. */
export class Reader {
  /**
   * @param {Book} game
   * @param {boolean} preview a writer's game lives in its tab, under the `book` of the page's address, whatever its title
   */
  constructor(game, preview) {
    this.game = game;
    this.preview = preview;
    const prefix = `gbtool:${JSON.stringify([game.book.title, game.book.author ?? ""])}:`;
    this.shelf = preview ? new Shelf(`gbtool:preview:${new URLSearchParams(location.search).get("book")}:`, "sessionStorage") : new Shelf(prefix);
    this.bookmarks = new Shelf(`${prefix}bookmark:`);
    this.diary = new Diary(game, this.shelf);
    this.id = "";
    /** @type {Moment | undefined} */
    this.now = undefined;
    /** @type {Moment[]} */
    this.past = [];
    this.notes = "";
    /** @type {Notice[]} */
    this.notices = [];
    this.found = mergeFound(game, ...this.storedFound());
    /** @type {string | null} The autosave as this tab last saw it. */
    this.seen = null;
    /** Whether `seen` holds nothing that would be lost by writing over it. */
    this.spare = true;
    this.warned = false;
  }

  storedFound() {
    return foundIn(parsed(this.shelf.read("found")));
  }

  /**
   * Takes up the autosave, if it is new to this tab. It writes nothing over it, since another tab may be playing it.
   * @returns {Restored | Refusal | undefined}
   */
  catchUp() {
    const text = this.shelf.stored("auto");
    if (text === this.seen || text === null) return undefined;
    if (this.warned) this.setAside();
    const result = readSave(this.game, text, { anyTitle: true, anyhow: this.preview, draft: this.preview });
    this.seen = text;
    this.spare = !("refusal" in result || result.changes.length);
    this.found = mergeFound(this.game, this.found, ...this.storedFound());
    const { id, now, past, notes } = "refusal" in result ? { ...this, now: undefined, past: [] } : result;
    Object.assign(this, { id, now, past, notes });
    return result;
  }

  /** Keeps the autosave as a bookmark, unless this tab has all of it. Reports whether it may now be replaced. */
  secure() {
    const text = this.shelf.stored("auto");
    if (text === null || this.preview || (text === this.seen && this.spare)) return true;
    return this.addBookmark(parsed(text)?.book?.build === this.game.book.build ? words.previousGame : words.keptGame, text);
  }

  /** @param {Restored} restored from a bookmark or a file */
  restore({ id, now, past, notes, found, playtest }) {
    this.found = mergeFound(this.game, this.found, ...found);
    if (playtest) this.diary.add(playtest);
    this.start(now, past, notes, id);
  }

  /**
   * Replaces the game.
   * @param {Moment} now
   * @param {Moment[]} [past]
   * @param {string} [notes]
   * @param {string} [id] of a game that has begun already
   */
  start(now, past = [], notes = this.notes, id = undefined) {
    const finished = LAST_WORDS.includes(this.now?.state.end ?? "") && notes.includes(this.notes);
    if (!finished) this.setAside();
    Object.assign(this, { id: id ?? newGameId(), now, past, notes });
    this.diary.log(this.id, now, id ? { back: true } : { from: "" });
    this.discover("", now);
    this.autosave();
  }

  /** Keeps the game in hand as a bookmark, unless one holds it already. */
  setAside() {
    if (!this.now || this.preview) return;
    const substance = (/** @type {Partial<Save>} */ save) => JSON.stringify([save?.now, save?.notes]);
    const held = this.bookmarks.keys().some((name) => substance(parsed(this.bookmarks.stored(name))) === substance(this));
    if (!held && !this.addBookmark(words.previousGame, this.asText())) this.spare = false;
  }

  /** @param {Moment} next */
  advance(next) {
    const { now = next } = this;
    const from = now.state.paragraph;
    if (!this.game.book.options.noUndo) this.past = [...this.past.slice(1 - UNDO_DEPTH), now];
    if (next.entry !== now.entry) this.diary.log(this.id, next, { from });
    else if (next.state.end !== now.state.end) this.diary.log(this.id, next, {});
    this.discover(from, next);
    this.now = next;
    this.autosave();
  }

  canUndo() {
    return this.past.length > 0 && !this.game.book.options.noUndo;
  }

  undo() {
    this.now = this.past.pop();
    if (this.now) this.diary.log(this.id, this.now, { back: true });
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
    const news = { links: walked ? [] : [[from, paragraph]], endings: ended ? [paragraph] : [], landmarks: landmarksOf(this.game, []) };
    // Another tab may have found things too.
    this.found = mergeFound(this.game, this.found, ...this.storedFound(), news);
    this.shelf.write("found", JSON.stringify(this.found));
  }

  /**
   * @param {Moment[]} [past]
   * @param {Partial<Save>} [more]
   */
  asText(past = [], more = {}) {
    const { id, now, notes } = this;
    return now ? writeSave(this.game, { id, now, past, notes }, more) : "";
  }

  autosave() {
    // The preview is loaded again at each save of the book, and must lose no move by it.
    const pasts = [...(this.preview ? [this.past] : []), this.past.slice(-UNDO_SAVED), []];
    const kept = this.secure() && pasts.some((past) => this.shelf.write("auto", this.asText(past)));
    if (kept) Object.assign(this, { seen: this.shelf.stored("auto"), spare: true });
    else if (!this.warned) this.notices.push({ text: words.cannotSave });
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
