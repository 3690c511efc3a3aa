// Each function gives the Moment that follows something that the reader does, and leaves the one before as it was.
import { passageOf } from "./book.js";
import { enemyOf, foeOf, keepWounds, pointsLeft, pointsOf } from "./engine/creatures.js";
import { fairDie, parseDice } from "./engine/dice.js";
import { holds } from "./engine/evaluate.js";
import { applyAction, applyEdit, optionsOf, playTurn, startAt } from "./engine/game.js";
import { takeChoice, turnTo } from "./engine/paragraph.js";
import { endDuel, inFight, leaveFight, scoreOf, stepOf, vitalScore } from "./engine/state.js";
import { sufferedWithLuck } from "./engine/terms.js";
import { linesOf, said } from "./journal.js";
import { words } from "./words/en.js";
/** @import { Book, Line, Moment, Move } from "./types.js" */
/** @import { Action, Effect, Scene, State, Turn } from "./engine/types.js" */

/** @type {(game: Book, moment: Moment, turn: Turn, action?: Action) => Move} */
function follow(game, before, turn, action) {
  const moment = { ...before, state: turn.state, entry: turn.entry ?? before.entry };
  /** @type {Line[]} */
  const fresh = [];
  let fight = Boolean(action && inFight(before.state) && !action.kind.startsWith("use"));
  /** @param {Line[]} lines */
  const write = (lines) => {
    const marked = lines.map((line) => ({ ...line, fight }));
    fresh.push(...marked);
    moment.log = [...moment.log, ...marked];
  };
  if (action?.kind === "attack") write([said(words.round(++moment.round), "round")]);
  if (action?.kind === "flee") write([said(words.actions.flee, "round")]);
  for (const [i, event] of turn.events.entries()) {
    // Against several enemies the hero throws once.
    const sameThrow = event.kind === "clashed" && turn.events[i - 1]?.roll?.total === event.roll?.total;
    write(linesOf(game, event).slice(Number(sameThrow)));
    if (event.kind === "entered") Object.assign(moment, { carried: [...fresh], log: [], tallies: [] });
    if (event.kind === "fight-ended") fight = false;
  }
  if (!turn.state.duel.foe && turn.events.some(({ kind }) => kind === "fight-ended" || kind === "entered")) moment.round = 0;
  return { moment, fresh };
}

/**
 * Plays from the top of the state's paragraph.
 * @type {(game: Book, state: State, kept?: Pick<Moment, "first" | "extras">) => Move}
 */
export function begin(game, state, { first, extras } = { first: { ...state.initial, ...state.initials }, extras: [] }) {
  return follow(game, { state, entry: state, carried: [], log: [], round: 0, first, extras, tallies: [] }, startAt({ game, state }, fairDie));
}

/** @type {(game: Book, moment: Moment, action: Action) => Move} */
export const act = (game, moment, action) => follow(game, moment, applyAction({ game, state: moment.state }, action, fairDie), action);

/**
 * An edit is announced, but leaves no line in the log: the sheet shows it.
 * @type {(game: Book, moment: Moment, effect: Effect) => Move}
 */
export function edit(game, moment, effect) {
  const defeat = defeatByHand({ game, state: moment.state }, effect);
  if (defeat) return act(game, moment, defeat);
  const move = follow(game, moment, applyEdit({ game, state: moment.state }, effect, fairDie));
  return { ...move, moment: { ...move.moment, log: moment.log } };
}

/**
 * In a fight played by hand, taking off the last point ends it by the exit that the book gives for that.
 * @type {(scene: Scene, effect: Effect) => Action | undefined}
 */
function defeatByHand(scene, { op, score, initial, amount }) {
  const { state } = scene;
  if (state.phase !== "judging" || op !== "loss" || initial || score !== vitalScore(state) || Number(amount) < (scoreOf(scene, score) ?? 0)) return undefined;
  const verdict = (/** @type {string} */ kind) => optionsOf(scene).find(({ outcome }) => outcome === kind);
  return (score === "defence" ? verdict("destroyed") : undefined) ?? verdict("lose");
}

/**
 * Makes a change that the book's rules do not call for, such as a test of Luck in a sentence left to the reader.
 * @type {(game: Book, moment: Moment, change: (turn: Turn) => void) => Move}
 */
export const improvise = (game, moment, change) => follow(game, moment, playTurn({ game, state: moment.state }, fairDie, change));

/** @type {(moment: Moment, fresh: Line[]) => Move} */
export const record = (moment, fresh) => ({ moment: { ...moment, log: [...moment.log, ...fresh] }, fresh });

/**
 * Turns to a paragraph whether or not the book leads there.
 * @type {(game: Book, moment: Moment, paragraph: string) => Move}
 */
export function leap(game, moment, paragraph) {
  return improvise(game, moment, (turn) => {
    leaveFight(turn.state);
    turnTo(turn, paragraph);
  });
}

/**
 * The unread ways out that can be taken now, between two rounds. A duel has none: it offers its choices after each assault.
 * @type {(game: Book, state: State) => number[]}
 */
export function waysOut(game, state) {
  const scene = { game, state };
  const { unreadExits = [], choices } = passageOf(game, state.paragraph);
  const betweenRounds = ["facing", "fighting", "judging"].includes(state.phase) && stepOf(scene).fight && !game.fights.duel;
  return betweenRounds ? unreadExits.filter((index) => index >= state.gone && (choices[index].trusted || holds(scene, choices[index].if))) : [];
}

/** @type {(game: Book, moment: Moment, choice: number) => Move} */
export function breakOff(game, moment, choice) {
  return improvise(game, moment, (turn) => {
    if (turn.state.phase !== "judging") keepWounds(turn);
    leaveFight(turn.state);
    turn.state.phase = "fork";
    takeChoice(turn, choice);
  });
}

/**
 * Hands the fight under way to the reader, with the wounds dealt so far.
 * @type {(game: Book, moment: Moment) => Move}
 */
export function takeOver(game, moment) {
  const scene = { game, state: moment.state };
  const tallies = (passageOf(game, moment.state.paragraph).enemies ?? []).map(() => 0);
  stepOf(scene).fight?.enemies.forEach((enemy, foe) => (tallies[enemy] = pointsOf(enemyOf(scene, foe)) - pointsLeft(scene, foe)));
  return improvise(game, { ...moment, tallies }, ({ state }) => {
    state.phase = "judging";
    endDuel(state);
    leaveFight(state);
  });
}

/**
 * What a plain fighter does: attack, and call on Luck or a parry only against a blow that could be the last.
 * @type {(scene: Scene) => Action}
 */
export function plainMove(scene) {
  const { state } = scene;
  const left = scoreOf(scene, vitalScore(state)) ?? 0;
  if (state.phase === "suffering" && state.fight.damage >= left && sufferedWithLuck(state.fight.damage, true) < left) return { kind: "luck" };
  if (state.phase === "parrying") {
    const { count, sides, bonus } = parseDice(enemyOf(scene, foeOf(scene)).damage);
    if (count * sides + bonus >= left) return { kind: "parry" };
  }
  return optionsOf(scene)[0];
}

/** A fight in which neither side can be hurt must still hand control back. */
const MOST_MOVES = 600;

/** @type {(game: Book, moment: Moment) => Move} */
export function fightOn(game, moment) {
  const { entry, state: { step } } = moment;
  /** @type {Line[]} */
  const lines = [];
  for (let moves = 0; moves < MOST_MOVES && inFight(moment.state) && moment.state.step === step && moment.entry === entry; moves++) {
    const move = act(game, moment, plainMove({ game, state: moment.state }));
    lines.push(...move.fresh);
    moment = move.moment;
  }
  return { moment, fresh: lines };
}
