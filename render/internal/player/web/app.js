import { isLoose, numberOf, scoreName } from "./book.js";
import { fairDie } from "./engine/dice.js";
import { heroOf, newGame, rollHero } from "./engine/game.js";
import { opening, scoresOf } from "./engine/state.js";
import { spoken, thrown } from "./journal.js";
import { act, begin, edit } from "./moment.js";
import { Reader } from "./reader.js";
import { parsed, readSave } from "./save.js";
import { Shelf } from "./shelf.js";
import { Frame } from "./views/frame.js";
import { words } from "./words/en.js";
/** @import { Book, HeroRolls, Line, Moment, Move, Settings } from "./types.js" */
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
    this.reader.resume();
    if (this.reader.now) this.screen = "story";
    else if (!this.reader.preview) this.offerRenamedSave();
    this.frame.draw();
  }

  /** Saves are filed under the book's title, so a new title would hide the game last played at this address. */
  offerRenamedSave() {
    const address = `at:${location.pathname}`;
    const text = new Shelf(this.common.read(address) ?? this.reader.shelf.prefix).read("auto");
    if (text !== null && !this.reader.notices.length) this.load(text, words.foundHere);
  }

  /** @param {App["screen"]} screen */
  show(screen) {
    Object.assign(this, { screen, dialog: "" });
    if (screen === "story") this.common.write(`at:${location.pathname}`, this.reader.shelf.prefix);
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
    this.frame.announce(rolled.map(([score, roll]) => spoken(thrown(scoreName(this.game, score), roll))).join(" "));
  }

  setOut() {
    const hero = heroOf(this.game, this.rolls ?? rollHero(this.game, fairDie));
    this.reader.notices = [];
    this.reader.start(begin(this.game, opening(this.game, hero, this.from)).moment);
    this.show("story");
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
    this.frame.announce([...fresh.map(spoken), words.ends[moment.state.end]?.[0]].join(" "));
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
   * @param {string} [preamble] opens the refusal
   * @param {boolean} [anyTitle]
   */
  load(text, preamble = words.cannotResume, anyTitle = false) {
    const result = readSave(this.game, text, { anyTitle });
    this.reader.notices = [];
    if ("refusal" in result) {
      const offer = result.foreign ? { label: words.loadAnyway, action: () => this.load(text, words.cannotResume, true) } : {};
      this.reader.notices.push({ text: `${preamble} ${result.refusal}`, ...offer });
      this.frame.draw();
    } else {
      this.reader.restore(result);
      this.show("story");
    }
  }
}
