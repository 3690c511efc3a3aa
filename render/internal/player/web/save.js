// Reads a save, and carries it over to this edition of its book.
import { numberOf, passageOf } from "./book.js";
import { planOf } from "./engine/frames.js";
import { optionsOf } from "./engine/game.js";
import { noRobot, opening, stepOf, topOf } from "./engine/state.js";
import { SAVE_FORMAT, SAVE_VERSION, foundIn, isWhole, parsed, upgrade } from "./format.js";
import { isInDoubt, landmarksOf, relocator, shapeOf } from "./landmarks.js";
import { begin } from "./moment.js";
import { words } from "./words/en.js";
/** @import { Book, Found, Leave, Moment, Refusal, Restored, Save } from "./types.js" */
/** @import { State } from "./engine/types.js" */

/**
 * Puts the moments of a save into this edition's terms. It adds to `lost` what the book no longer declares, which a draft keeps.
 * @param {Book} game
 * @param {Save} save
 * @param {boolean} [draft]
 */
function carrier(game, { landmarks }, draft) {
  const locate = relocator(game, landmarks);
  const lost = new Set();
  /** @type {(declared: Map<string, unknown>, id: string) => boolean} */
  const known = (declared, id) => declared.has(id) || (draft && declared !== game.robots) || !lost.add(id);
  /** @type {<T extends { at: string }>(thing: T) => T} */
  const placed = (thing) => ({ ...thing, at: locate(thing.at) });

  /** @type {(id: string, stamp?: string) => boolean} */
  function sameRules(id, stamp) {
    const passage = game.paragraphs.get(locate(id));
    return passage !== undefined && (landmarks.build === game.book.build || passage.stamp === stamp || shapeOf(game, passage) === landmarks.places[id].shape);
  }

  /** @type {(state: State) => State} */
  function carryState(state) {
    const counts = new Map(Object.entries(state.counters).filter(([id, count]) => game.counters.has(id) || (count && known(game.counters, id))));
    const counters = [...game.counters.values()].map(({ id, start }) => [id, Number(counts.get(id) ?? start) || 0]);
    return {
      ...state,
      paragraph: locate(state.paragraph),
      visited: [...new Set(state.visited.map(locate))].filter(Boolean),
      bookmarks: state.bookmarks.flatMap((mark) => {
        const paragraph = locate(mark.paragraph);
        const stamp = game.paragraphs.get(paragraph)?.stamp;
        // A paragraph whose rules have changed is read again from the top.
        return stamp ? [{ ...mark, ...(sameRules(mark.paragraph, mark.stamp) ? { paragraph } : topOf(paragraph)), stamp }] : [];
      }),
      robot: state.robot.id && known(game.robots, state.robot.id) ? placed(state.robot) : noRobot(),
      parked: state.parked.filter(({ id }) => known(game.robots, id)).map(placed),
      items: state.items.filter(({ id }) => known(game.items, id)).map(placed),
      counters: Object.fromEntries([...counts, ...counters]),
      initials: Object.fromEntries(Object.keys(opening(game, {}, "").initials).map((id) => [id, Number(state.initials[id] ?? counts.get(id)) || 0])),
      seized: state.seized.filter((id) => draft || game.items.has(id)),
      codewords: state.codewords.filter((id) => known(game.codewords, id)),
      disciplines: state.disciplines.filter((id) => known(game.disciplines, id)),
    };
  }

  /** @type {(moment: Moment) => Moment} */
  const carry = (moment) => ({ ...moment, state: carryState(moment.state), entry: carryState(moment.entry), extras: moment.extras.map(placed) });
  return { carry, sameRules, lost };
}

/** @type {(game: Book, moment: Moment) => boolean} */
function isPlayable(game, { state }) {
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
 * @type {(game: Book, text: string, leave?: Leave) => Restored | Refusal}
 */
export function readSave(game, text, leave = {}) {
  const refusals = words.refusals;
  const save = parsed(text);
  if (save?.format !== SAVE_FORMAT) return { refusal: refusals.notSave };
  if (save.version > SAVE_VERSION) return { refusal: refusals.newer(save.version, SAVE_VERSION) };
  upgrade(game, save);
  if (save.version !== SAVE_VERSION || !isWhole(game, save)) return { refusal: refusals.damaged };
  const { title, author = "", rules } = game.book;
  if (!leave.anyTitle && (save.book.title !== title || save.book.author !== author)) {
    return { refusal: refusals.otherBook(save.book.title, save.book.author), remedy: { label: words.loadAnyway, leave: { anyTitle: true } } };
  }
  if (save.book.rules !== rules) return { refusal: refusals.otherRules(save.book.rules, rules) };
  return carryOver(game, save, leave);
}

/** @type {(game: Book, save: Save, leave: Leave) => Restored | Refusal} */
function carryOver(game, save, { anyhow, draft }) {
  const refusals = words.refusals;
  const told = words.changes;
  const { carry, sameRules, lost } = carrier(game, save, draft);
  const was = save.now.state;
  let now = carry(save.now);
  const { state, entry } = now;
  const changes = lost.size ? [told.lost([...lost].join(", "))] : [];
  const fallback = state.paragraph || (state.visited.at(-1) ?? game.book.start);
  const gone = (!state.paragraph && refusals.paragraphGone(save.number)) || (was.robot.id && !state.robot.id && refusals.robotGone(was.robot.id));
  if (gone && !anyhow) return { refusal: gone, remedy: { label: words.continueAt(numberOf(game, fallback)), leave: { anyTitle: true, anyhow: true } } };

  if (!state.paragraph) {
    now = begin(game, { ...state, fight: entry.fight, frames: [], paragraph: fallback }, now).moment;
    changes.push(refusals.paragraphGone(save.number));
  } else if (save.book.build !== game.book.build) {
    if (isInDoubt(was.paragraph, save.landmarks.places[was.paragraph], passageOf(game, state.paragraph))) changes.push(told.rewritten);
    if (!sameRules(was.paragraph, save.stamp) || gone || ["broken", "unwritten"].includes(state.end)) {
      now = begin(game, entry, now).moment;
      changes.push(told.replayed);
    }
  }
  if (!isPlayable(game, now)) return { refusal: refusals.damaged };
  const past = save.past.flatMap((moment, i) => {
    if (sameRules(moment.state.paragraph)) return [carry(moment)];
    // A writer can still go back to the top of a paragraph whose rules they have changed.
    const isLastThere = JSON.stringify(moment.entry) !== JSON.stringify((save.past[i + 1] ?? save.now).entry);
    const carried = carry(moment);
    return draft && isLastThere && carried.entry.paragraph ? [begin(game, carried.entry, carried).moment] : [];
  }).filter((moment) => isPlayable(game, moment));
  return { id: save.id, now, past, notes: save.notes, found: foundIn(save.found), playtest: save.playtest, changes };
}

/**
 * What has been found in any of them, in this edition's terms.
 * @type {(game: Book, ...all: Found[]) => Found}
 */
export function mergeFound(game, ...all) {
  const links = new Map();
  const endings = new Set();
  for (const found of all) {
    const locate = relocator(game, found.landmarks);
    for (const link of found.links.map(([from, to]) => [locate(from), locate(to)])) if (link[1]) links.set(link.join(" "), link);
    for (const id of found.endings.map(locate)) if (id) endings.add(id);
  }
  return { links: [...links.values()], endings: [...endings], landmarks: landmarksOf(game, [...links.values(), ...endings].flat()) };
}
