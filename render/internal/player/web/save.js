// The save format. A save names everything by id, so that it can be carried over to a later build of its book.
import { optionsOf } from "./engine/game.js";
import { planOf } from "./engine/run.js";
import { noDuel, noFight, noRobot, opening, stepOf, topOf } from "./engine/state.js";
import { said } from "./journal.js";
import { begin } from "./moment.js";
import { words } from "./words/en.js";
/** @import { Book, Found, Moment, Refusal, Restored, Save } from "./types.js" */
/** @import { State } from "./engine/types.js" */

const SAVE_FORMAT = "gbtool-save";
const SAVE_VERSION = 2;

/** @type {(game: Book, ids: string[]) => Record<string, string>} */
export const printsOf = (game, ids) => Object.fromEntries(ids.map((id) => [id, game.paragraphs.get(id)?.print ?? ""]));

/** @type {(game: Book, now: Moment, notes: string, more?: Partial<Save>) => string} */
export function writeSave(game, now, notes, more) {
  const { title, author = "", rules, build } = game.book;
  const { number = 0, stamp = "" } = game.paragraphs.get(now.state.paragraph) ?? {};
  const prints = printsOf(game, [now.state.paragraph, ...now.state.visited]);
  const date = new Date().toISOString();
  return JSON.stringify({ format: SAVE_FORMAT, version: SAVE_VERSION, book: { title, author, rules, build }, date, number, stamp, prints, notes, now, past: [], ...more });
}

/** @param {string | null} text */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/**
 * Whether a value has the types of a model, in which a list's first entry stands for all.
 * @type {(value: any, model: any) => boolean}
 */
function fits(value, model) {
  if (Array.isArray(model)) return Array.isArray(value) && value.every((entry) => fits(entry, model[0]));
  if (typeof value !== typeof model || value === null) return false;
  return typeof model !== "object" || Object.keys(model).every((key) => fits(value[key], model[key]));
}

/** @param {unknown} value */
export const isFound = (value) => fits(value, { links: [[""]], endings: [""], prints: {} });

/**
 * Brings a save of format 1, which knew no house rules, to format 2.
 * @type {(game: Book, save: any) => void}
 */
function upgrade(game, save) {
  save.version = 2;
  for (const moment of [save.now, ...(Array.isArray(save.past) ? save.past : [])]) {
    for (const part of ["state", "entry"]) {
      const state = moment?.[part];
      if (!state?.fight || !state.duel) continue;
      const lacking = { spent: [], picked: [], bookmarks: [], initials: {}, seized: [], scars: {}, facts: {}, frames: [] };
      moment[part] = { ...lacking, ...state, fight: { ...noFight(), ...state.fight }, duel: { ...noDuel(), ...state.duel } };
      if (state.phase !== "parrying") continue;
      // A parry waits on the riposte, which is the last line of a duel's round.
      const rule = planOf({ game, state: { ...moment[part], phase: "" } }).length - 1;
      moment[part].frames = [{ when: "round", rule, at: 1, foe: 0, roll: 0, foeRoll: 0, passed: false, fighting: true, then: "resolving" }];
    }
  }
}

/** @type {(game: Book, save: any) => save is Save} */
function isWhole(game, save) {
  const blank = opening(game, {}, "");
  const frame = { when: "", rule: 0, at: 0, foe: 0, roll: 0, foeRoll: 0, passed: false, fighting: false, then: "" };
  const state = {
    ...blank, results: [{ step: 0, kind: "", n: 0 }], parked: [noRobot()], items: [{ id: "", robot: "", at: "" }], counters: {},
    frames: [frame], picked: [0], seized: [""], initials: {}, spent: [0], bookmarks: [{ ...topOf(""), results: [{ step: 0, kind: "", n: 0 }], spent: [0], visited: false, stamp: "" }],
    codewords: [""], disciplines: [""], visited: [""], fight: { ...blank.fight, rules: [0], wounds: [0], incoming: [0] },
  };
  const log = [{ ...said(""), faces: [0] }];
  const now = { state, entry: state, carried: log, log, round: 0, first: blank.initial, extras: [{ name: "", counted: false, value: 0, at: "" }], tallies: [0] };
  const book = { title: "", author: "", rules: "", build: "" };
  return fits(save, { book, date: "", number: 0, stamp: "", prints: {}, notes: "", now, past: [now] }) && (!save.found || isFound(save.found));
}

/**
 * Finds where a paragraph is now: the only one with its words, else the one with its id. It gives "" for one that is gone.
 * @type {(game: Book, prints: Record<string, string>) => (id: string) => string}
 */
function relocator(game, prints) {
  return (id) => {
    const same = game.paragraphs.get(id);
    if (same && same.print === prints[id]) return id;
    const alike = game.book.paragraphs.filter(({ print }) => print === prints[id]);
    return alike.length === 1 ? alike[0].id : (same?.id ?? "");
  };
}

/**
 * The state in this build's terms. What the book no longer declares is added to `lost`.
 * @type {(game: Book, state: State, locate: (id: string) => string, lost: Set<string>) => State}
 */
function carryOver(game, state, locate, lost) {
  /** @type {(declared: Map<string, unknown>, id: string) => boolean} */
  const known = (declared, id) => declared.has(id) || !lost.add(id);
  /** @type {<T extends { at: string }>(thing: T) => T} */
  const placed = (thing) => ({ ...thing, at: locate(thing.at) });
  const counts = new Map(Object.entries(state.counters).filter(([id, count]) => game.counters.has(id) || (count && known(game.counters, id))));
  return {
    ...state,
    paragraph: locate(state.paragraph),
    visited: state.visited.map(locate).filter(Boolean),
    bookmarks: state.bookmarks.flatMap((mark) => {
      const paragraph = locate(mark.paragraph);
      const stamp = game.paragraphs.get(paragraph)?.stamp;
      // A paragraph whose rules have changed is read again from the top.
      return stamp ? [{ ...mark, ...(stamp === mark.stamp ? { paragraph } : topOf(paragraph)), stamp }] : [];
    }),
    robot: state.robot.id && known(game.robots, state.robot.id) ? placed(state.robot) : noRobot(),
    parked: state.parked.filter(({ id }) => known(game.robots, id)).map(placed),
    items: state.items.filter(({ id }) => known(game.items, id)).map(placed),
    counters: Object.fromEntries([...game.counters.values()].map(({ id, start }) => [id, Number(counts.get(id) ?? start) || 0])),
    initials: Object.fromEntries(Object.keys(opening(game, {}, "").initials).map((id) => [id, Number(state.initials[id] ?? counts.get(id)) || 0])),
    seized: state.seized.filter((id) => game.items.has(id)),
    codewords: state.codewords.filter((id) => known(game.codewords, id)),
    disciplines: state.disciplines.filter((id) => known(game.disciplines, id)),
  };
}

/** @type {(game: Book, state: State) => boolean} */
function isPlayable(game, state) {
  // A damaged state may point at a step or an enemy that does not exist.
  try {
    const scene = { game, state };
    const stepless = ["choosing", "over", "offering", "picking", "dropping", "asking"].includes(state.phase);
    const inStep = stepless || [state.fight.target, ...state.fight.incoming].every((foe) => foe < (stepOf(scene).fight?.enemies.length || 1));
    const inRule = state.frames.every(({ when, rule }) => when === "bag" || planOf(scene)[rule]);
    return game.paragraphs.has(state.paragraph) && inRule && inStep && (state.phase === "over" || optionsOf(scene).length > 0);
  } catch {
    return false;
  }
}

/**
 * Reads a save, or says exactly why it cannot be played.
 * @param {Book} game
 * @param {string} text
 * @param {{ anyTitle?: boolean, anyhow?: boolean }} [leave] `anyhow` goes back to the last paragraph that still exists, or on foot
 * @returns {Restored | Refusal}
 */
export function readSave(game, text, { anyTitle, anyhow } = {}) {
  const { refusals, changes: told } = words;
  const save = parsed(text);
  if (save?.format !== SAVE_FORMAT) return { refusal: refusals.notSave };
  if (save.version > SAVE_VERSION) return { refusal: refusals.newer(save.version, SAVE_VERSION) };
  if (save.version === 1) upgrade(game, save);
  if (save.version !== SAVE_VERSION || !isWhole(game, save)) return { refusal: refusals.damaged };
  const { title, author = "", rules, build } = game.book;
  if (!anyTitle && (save.book.title !== title || save.book.author !== author)) return { refusal: refusals.otherBook(save.book.title, save.book.author), foreign: true };
  if (save.book.rules !== rules) return { refusal: refusals.otherRules(save.book.rules, rules) };

  const locate = relocator(game, save.prints);
  const lost = new Set();
  const state = carryOver(game, save.now.state, locate, lost);
  const entry = carryOver(game, save.now.entry, locate, new Set());
  const extras = save.now.extras.map((extra) => ({ ...extra, at: locate(extra.at) }));
  if (!anyhow && !state.paragraph) return { refusal: refusals.paragraphGone(save.number) };
  if (!anyhow && save.now.state.robot.id && !state.robot.id) return { refusal: refusals.robotGone(save.now.state.robot.id) };

  const changes = lost.size ? [told.lost([...lost].join(", "))] : [];
  let now = { ...save.now, state, entry, extras };
  if (!state.paragraph) {
    now = begin(game, { ...state, fight: entry.fight, paragraph: state.visited.at(-1) ?? game.book.start }, now).moment;
    changes.push(refusals.paragraphGone(save.number));
  } else if (game.paragraphs.get(state.paragraph)?.stamp !== save.stamp || (state.end === "broken" && save.book.build !== build)) {
    now = begin(game, entry, now).moment;
    changes.push(told.replayed);
  }
  if (!isPlayable(game, now.state)) return { refusal: refusals.damaged };
  const past = save.book.build === build ? save.past.filter((moment) => isPlayable(game, moment.state)) : [];
  return { now, past, notes: save.notes, found: save.found, changes };
}

/**
 * What has been found in either, in this build's terms.
 * @type {(game: Book, ...all: Found[]) => Found}
 */
export function mergeFound(game, ...all) {
  const links = new Map();
  const endings = new Set();
  for (const found of all) {
    const locate = relocator(game, found.prints);
    for (const link of found.links.map(([from, to]) => [locate(from), locate(to)])) if (link[1]) links.set(link.join(" "), link);
    for (const id of found.endings.map(locate)) if (id) endings.add(id);
  }
  return { links: [...links.values()], endings: [...endings], prints: printsOf(game, [...links.values()].flat().filter(Boolean)) };
}
