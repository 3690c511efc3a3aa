// The save format: writing it, checking it, and bringing older versions up to date.
import { planOf } from "./engine/frames.js";
import { noDuel, noFight, noRobot, opening, topOf } from "./engine/state.js";
import { said } from "./journal.js";
import { landmarksFromPrints, landmarksOf } from "./landmarks.js";
/** @import { Book, Found, Moment, Save, Sitting } from "./types.js" */

export const SAVE_FORMAT = "gbtool-save";
export const SAVE_VERSION = 3;

export const newGameId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {(game: Book, sitting: Sitting, more?: Partial<Save>) => string} */
export function writeSave(game, { id, now, past, notes }, more) {
  const { title, author = "", rules, build } = game.book;
  const { number = 0, stamp = "" } = game.paragraphs.get(now.state.paragraph) ?? {};
  const named = [now, ...past].flatMap(({ state }) => [state.paragraph, ...state.visited]);
  const landmarks = landmarksOf(game, [...new Set(named)]);
  const date = new Date().toISOString();
  return JSON.stringify({ format: SAVE_FORMAT, version: SAVE_VERSION, book: { title, author, rules, build }, id, date, number, stamp, notes, now, past, landmarks, ...more });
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

const PLAY = { id: "", build: "", hero: {}, trail: [{ at: "" }] };
const FLAG = { at: "", number: 0, print: "", build: "", text: "" };

/** @param {unknown} value */
export const isPlay = (value) => fits(value, PLAY);

/** @param {unknown} value */
export const isFlag = (value) => fits(value, FLAG);

/** @param {any} value */
const areLandmarks = (value) => fits(value, { build: "", roll: "", places: {} }) && fits(Object.values(value.places), [{ print: "", shape: "", phrases: "", around: "" }]);

/**
 * A list of the one Found that a value holds, in any version, and an empty list if it is damaged.
 * @type {(value: any) => Found[]}
 */
export function foundIn(value) {
  const found = fits(value, { prints: {} }) ? { ...value, landmarks: landmarksFromPrints(value.prints) } : value;
  return fits(found, { links: [[""]], endings: [""] }) && areLandmarks(found.landmarks) ? [found] : [];
}

/** @type {(game: Book, save: any) => void} */
export function upgrade(game, save) {
  if (save.version === 1) addHouseRules(game, save);
  if (save.version !== 2 || !fits(save, { prints: {}, book: { build: "" } })) return;
  Object.assign(save, { version: 3, id: newGameId(), landmarks: landmarksFromPrints(save.prints, save.book.build) });
}

/**
 * Format 1 knew no house rules.
 * @type {(game: Book, save: any) => void}
 */
function addHouseRules(game, save) {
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
export function isWhole(game, save) {
  const blank = opening(game, {}, "");
  const frame = { when: "", rule: 0, at: 0, foe: 0, roll: 0, foeRoll: 0, passed: false, fighting: false, then: "" };
  const results = [{ step: 0, kind: "", n: 0 }];
  const state = {
    ...blank, results, parked: [noRobot()], items: [{ id: "", robot: "", at: "" }], counters: {},
    frames: [frame], picked: [0], seized: [""], initials: {}, spent: [0], bookmarks: [{ ...topOf(""), results, spent: [0], visited: false, stamp: "" }],
    codewords: [""], disciplines: [""], visited: [""], fight: { ...blank.fight, rules: [0], wounds: [0], incoming: [0] },
  };
  const log = [{ ...said(""), faces: [0] }];
  /** @type {Moment} */
  const now = { state, entry: state, carried: log, log, round: 0, first: blank.initial, extras: [{ name: "", counted: false, value: 0, at: "" }], tallies: [0] };
  const book = { title: "", author: "", rules: "", build: "" };
  const playtestFits = !save.playtest || fits(save.playtest, { games: [PLAY], notes: [FLAG] });
  return fits(save, { book, id: "", date: "", number: 0, stamp: "", notes: "", now, past: [now] }) && areLandmarks(save.landmarks) && playtestFits;
}
