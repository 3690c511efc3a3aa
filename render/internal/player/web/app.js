import { endingOf, isLoose, numberOf, scoreName } from "./book.js";
import { fairDie } from "./engine/dice.js";
import { heroOf, newGame, rollHero } from "./engine/game.js";
import { opening, scoresOf } from "./engine/state.js";
import { parsed } from "./format.js";
import { narration, thrown } from "./journal.js";
import { act, begin, edit } from "./moment.js";
import { Reader } from "./reader.js";
import { readSave } from "./save.js";
import { Shelf } from "./shelf.js";
import { Frame } from "./views/frame.js";
import { words } from "./words/en.js";
/** @import { Book, HeroRolls, Leave, Line, Moment, Move, Refusal, Restored, Settings } from "./types.js" */
/** @import { Action, Effect } from "./engine/types.js" */

/** What is on show, and what the reader's gestures do to the game. */
export class App {
  /** @param {boolean} preview */
  constructor(preview) {
    this.game = /** @type {Book} */ (newGame(JSON.parse(document.getElementById("book")?.textContent ?? "")));
    this.loose = isLoose(this.game);
    this.hasSecrets = this.game.book.paragraphs.some(({ choices }) => choices.some(({ secret }) => secret));
    this.reader = new Reader(this.game, preview);
    this.common = new Shelf("gbtool:");
    /** @type {Settings} */
    this.settings = { theme: "auto", size: "medium", keys: "on", ...parsed(this.common.read("settings")) };
    /** @type {"title" | "prologue" | "hero" | "story"} */
    this.screen = "title";
    /** The paragraph that the next game starts at. */
    this.from = this.game.book.start;
    /** @type {HeroRolls | undefined} */
    this.rolls = undefined;
    this.dialog = "";
    this.editing = this.game.book.rules === "none";
    this.diceOut = false;
    /** @type {Line[]} */
    this.fresh = [];
    this.frame = new Frame(this);
  }

  /** Only the story's views ask for it. */
  get now() {
    return /** @type {Moment} */ (this.reader.now);
  }

  get scene() {
    return { game: this.game, state: this.now.state };
  }

  open() {
    const { reader } = this;
    const result = reader.catchUp();
    if (result) this.report(result, reader.seen ?? "", words.cannotResume, reader.secure() && !reader.preview ? words.isKept : "");
    else if (!reader.preview) this.offerRenamedSave();
    // A writer who saves while reading the opening pages stays there.
    if (reader.now) this.screen = /** @type {App["screen"]} */ (reader.shelf.read("screen") ?? "story");
    this.frame.draw();
  }

  /** Goes on from where another tab has left the game. Reports whether that changes the story on show. */
  follow() {
    const { reader } = this;
    const before = JSON.stringify(reader.now);
    const result = reader.catchUp();
    if (!result) return false;
    const moved = this.screen === "story" && JSON.stringify(reader.now) !== before;
    if (moved) reader.notices = [{ text: reader.now ? words.otherTab : words.otherTabEdition }];
    if (!reader.now && moved) this.show("title");
    else this.frame.draw();
    return moved;
  }

  /** Saves are filed under the book's title, so a new title would hide the game last played at this address. */
  offerRenamedSave() {
    const address = `at:${location.pathname}`;
    const text = new Shelf(this.common.read(address) ?? this.reader.shelf.prefix).read("auto");
    if (text !== null) this.load(text, {}, words.foundHere);
  }

  /** @param {App["screen"]} screen */
  show(screen) {
    Object.assign(this, { screen, dialog: "" });
    if (this.reader.preview) this.reader.shelf.write("screen", screen);
    else if (screen === "story") this.common.write(`at:${location.pathname}`, this.reader.shelf.prefix);
    this.frame.draw("top");
  }

  /** @param {string} dialog */
  toggle(dialog) {
    this.dialog = this.dialog === dialog ? "" : dialog;
    this.frame.draw();
  }

  /** @param {Partial<Pick<App, "editing" | "diceOut" | "settings">>} change */
  adjust(change) {
    Object.assign(this, change);
    if (change.settings) this.common.write("settings", JSON.stringify(this.settings));
    this.frame.draw();
  }

  /** @param {string} [from] */
  newAdventure(from = this.game.book.start) {
    Object.assign(this, { from, rolls: undefined });
    const rolls = rollHero(this.game, () => 1);
    if (Object.values(rolls).every(({ faces }) => !faces.length)) this.rolls = rolls;
    if (scoresOf(this.game).length) this.show("hero");
    else this.setOut();
  }

  roll() {
    const rolls = rollHero(this.game, fairDie);
    this.rolls = rolls;
    this.frame.draw("next");
    const rolled = Object.entries(rolls).filter(([, roll]) => roll.faces.length);
    this.frame.announce(...narration(rolled.map(([score, roll]) => thrown(scoreName(this.game, score), roll))));
  }

  setOut() {
    const hero = heroOf(this.game, this.rolls ?? rollHero(this.game, fairDie));
    this.reader.notices = [];
    const { moment, fresh } = begin(this.game, opening(this.game, hero, this.from));
    this.reader.start(moment);
    this.show("story");
    this.frame.announce(...narration(fresh));
  }

  /** @param {Action} action */
  act(action) {
    this.play(act(this.game, this.now, action));
  }

  /** @param {Effect} effect a change that the reader makes to the sheet */
  amend(effect) {
    this.play(edit(this.game, this.now, effect));
  }

  /** @param {Move} move */
  play({ moment, fresh }) {
    const turned = moment.entry !== this.now.entry;
    this.reader.advance(moment);
    this.fresh = fresh;
    if (turned) this.diceOut = false;
    if (turned || moment.state.end === "killed") this.dialog = "";
    this.frame.draw(turned ? "top" : "next");
    this.frame.announce(...narration(fresh), ...(words.ends[endingOf(this.game, moment.state, this.reader.preview)] ?? []));
  }

  undo() {
    if (this.screen !== "story" || !this.reader.canUndo()) return;
    const { paragraph } = this.now.state;
    this.reader.undo();
    this.frame.draw(paragraph === this.now.state.paragraph ? "next" : "top");
    this.frame.announce(words.undone(numberOf(this.game, this.now.state.paragraph)));
  }

  /**
   * Plays a bookmark or a file, or says why not.
   * @param {string} text
   * @param {Leave} [leave]
   * @param {string} [preamble] opens the refusal
   */
  load(text, leave = {}, preamble = words.cannotResume) {
    const result = readSave(this.game, text, leave);
    this.report(result, text, preamble, "");
    if ("refusal" in result) return this.frame.draw();
    this.reader.restore(result);
    this.show("story");
  }

  /**
   * Tells the reader what became of a save, and offers what can be done about a refusal.
   * @param {Restored | Refusal} result
   * @param {string} text
   * @param {string} preamble
   * @param {string} comfort closes the refusal
   */
  report(result, text, preamble, comfort) {
    const { reader } = this;
    if ("refusal" in result) {
      const { refusal, remedy } = result;
      reader.notices = [{ text: `${preamble} ${refusal} ${comfort}`, label: remedy?.label, action: remedy && (() => this.load(text, remedy.leave)) }];
    } else {
      reader.notices = result.changes.length && !reader.preview ? [{ text: [words.changes.book, ...result.changes].join(" ") }] : [];
    }
  }

  /**
   * Says that something of the reader's is removed, and offers it back.
   * @param {string} name
   * @param {() => void} putBack
   */
  removed(name, putBack) {
    const action = () => {
      putBack();
      this.reader.notices = [];
      this.frame.draw();
    };
    this.reader.notices = [{ text: words.removed(name), label: words.tools.undo, action }];
    this.frame.draw();
  }
}
