// The rules, as internal/game/engine plays them. A test replays the same dice and actions through both.
import { afterWreck, hurt, parry, strike, takeBlow } from "./blow.js";
import { throwDice } from "./dice.js";
import { applyEffect } from "./effect.js";
import { roundsAsked } from "./exit.js";
import { attack, attacks, escapes, flee, resolveRound } from "./fight.js";
import { playRule, playable } from "./frames.js";
import { heal, remedies } from "./heal.js";
import { declare, verdicts } from "./manual.js";
import { applyNext, beginStep, choiceOptions, enter, offerChoices, readStep, takeChoice } from "./paragraph.js";
import { answerOffer, endPick, load, pickOptions, takeOffer } from "./pick.js";
import { answerRule, runNext } from "./run.js";
import { atRest, finish, inFight, keyOf, scoreRule, scoresOf, stepOf, uses } from "./state.js";
import { rollStep } from "./trial.js";
import { watch } from "./watch.js";
/** @import { Action, Die, Effect, Game, Graph, Option, Scene, State, Turn } from "./types.js" */

/** @type {<T extends { id: string }>(list?: T[]) => Map<string, T>} */
export function byId(list) {
  const index = new Map();
  for (const entry of list ?? []) if (!index.has(entry.id)) index.set(entry.id, entry);
  return index;
}

/** @type {(book: Graph) => Game} */
export function newGame(book) {
  const steps = book.paragraphs.flatMap((paragraph) => paragraph.steps ?? []);
  return {
    book,
    paragraphs: byId(book.paragraphs),
    items: byId(book.items),
    counters: byId(book.counters),
    codewords: byId(book.codewords),
    disciplines: byId(book.disciplines),
    robots: byId(book.robots),
    duelAssaults: steps.reduce((most, step) => Math.max(most, roundsAsked(step.fight)), 0),
    fights: book.system.fight ?? {},
    jumps: book.paragraphs.flatMap(({ choices }) => choices.filter(({ whenever }) => whenever)),
    ...lastingEnemies(book),
  };
}

/**
 * Finds the enemies whose wounds outlast a fight, and makes one duel of those who fight together in any.
 * @param {Graph} book
 */
function lastingEnemies(book) {
  const scarred = new Set();
  const bands = new Map();
  for (const { steps = [], enemies = [] } of book.paragraphs) {
    for (const { fight } of steps) {
      const ids = fight?.enemies.map((i) => enemies[i].id) ?? [];
      const banded = book.system.fight?.duel && ids.length > 1 && !fight?.manual;
      for (const id of banded || fight?.again ? ids : []) scarred.add(id);
      for (const id of banded ? ids : []) {
        const band = bands.get(ids[0]) ?? ids[0];
        const former = bands.get(id);
        for (const [member, other] of bands) if (other === former) bands.set(member, band);
        bands.set(id, band);
      }
    }
  }
  return { scarred, bands };
}

/**
 * The dice that a score starts at.
 * @type {(game: Game, key: string) => string}
 */
export const startOf = (game, key) => (uses(game, key) ? /** @type {Record<string, any>} */ (game.book.hero)[key] : scoreRule(game, key)?.start) ?? "0";

/** @type {(game: Game, die: Die) => Record<string, import("./types.js").Roll>} */
export const rollHero = (game, die) => Object.fromEntries(scoresOf(game).map(keyOf).map((key) => [key, throwDice(die, startOf(game, key))]));

/** @type {(game: Game, rolls: Record<string, { total: number }>) => import("./types.js").Hero} */
export const heroOf = (game, rolls) => Object.fromEntries(Object.entries(rolls).map(([key, { total }]) => [key, Math.max(total, 0) * (scoreRule(game, key)?.times ?? 1)]));

/**
 * Changes a copy of the state, then runs on to the next wait.
 * @type {(scene: Scene, die: Die, change: (turn: Turn) => void) => Turn}
 */
export function playTurn({ game, state }, die, change) {
  /** @type {Record<string, (turn: Turn) => void>} */
  const ticks = { reading: readStep, applying: applyNext, striking: strike, hurting: hurt, resolving: resolveRound, running: runNext };
  const turn = { game, state: structuredClone(state), die, events: [] };
  watch(turn, change);
  while (ticks[turn.state.phase]) watch(turn, ticks[turn.state.phase]);
  return turn;
}

/**
 * Plays from the top of the state's paragraph.
 * @type {(scene: Scene, die: Die) => Turn}
 */
export function startAt(scene, die) {
  return playTurn(scene, die, (turn) => {
    const { game, state } = turn;
    if (!game.paragraphs.has(state.paragraph)) {
      state.paragraph = "";
      finish(turn, "broken");
      return;
    }
    enter(turn, state.paragraph);
    if (uses(game, "stamina") && state.scores.stamina <= 0) finish(turn, "killed");
  });
}

/**
 * What the reader may do, with what they may not and why. It is empty once the game is over.
 * @type {(scene: Scene) => Option[]}
 */
export const optionsOf = (scene) => [...moves(scene), ...(atRest(scene.state) ? playable(scene, "any-time") : []), ...remedies(scene)];

/** @type {(scene: Scene) => Option[]} */
function moves(scene) {
  switch (scene.state.phase) {
    case "fork": {
      const options = choiceOptions(scene, stepOf(scene).fork);
      return [...options, { kind: "read-on", closed: options.some(({ must }) => must) ? "must" : "" }];
    }
    case "choosing":
      return choiceOptions(scene);
    case "offering":
    case "asking":
      return [{ kind: "take" }, { kind: "leave" }];
    case "picking":
      return pickOptions(scene);
    case "dropping":
      return load(scene);
    case "testing":
      return [{ kind: "roll" }];
    case "facing":
    case "fighting":
      return [...attacks(scene), ...playable(scene, "option"), ...escapes(scene)];
    case "dealing":
    case "suffering":
      return [{ kind: "accept" }, { kind: "luck" }];
    case "parrying":
      return [{ kind: "accept" }, { kind: "parry" }];
    case "judging":
      return verdicts(scene);
    default:
      return [];
  }
}

/**
 * Does an open action.
 * @type {(scene: Scene, action: Action, die: Die) => Turn}
 */
export function applyAction(scene, action, die) {
  return playTurn(scene, die, (turn) => {
    switch (action.kind) {
      case "choose":
        return takeChoice(turn, action.index ?? 0);
      case "read-on":
        return beginStep(turn);
      case "take":
      case "leave":
        return ({ asking: answerRule, picking: endPick }[turn.state.phase] ?? answerOffer)(turn, action.kind === "take");
      case "pick":
        return takeOffer(turn, action.index ?? 0);
      case "drop":
        return applyEffect(turn, { op: "drop", name: turn.game.book.items?.[action.index ?? 0].id });
      case "play":
        return playRule(turn, action);
      case "roll":
        return rollStep(turn);
      case "attack":
        return attack(turn, action);
      case "flee":
        return flee(turn);
      case "accept":
      case "luck":
        return takeBlow(turn, action.kind === "luck");
      case "parry":
        return parry(turn);
      case "declare":
        return declare(turn, action);
      default:
        heal(turn, action);
        if (turn.state.phase === "choosing") offerChoices(turn);
    }
  });
}

/** @param {State} state */
export const inMidFight = (state) => inFight(state) && (state.phase !== "facing" || state.duel.foe !== "");

/** @param {State} state */
export const isFinal = ({ phase, end }) => phase === "over" && end !== "stuck";

/**
 * Changes the sheet by hand, for a rule that is left to the reader. It may rescue a reader who is stuck.
 * @type {(scene: Scene, effect: Effect, die: Die) => Turn}
 */
export function applyEdit(scene, effect, die) {
  const fighting = inMidFight(scene.state);
  const changesSides = ["pilot", "dismount", "remount", "abandon", "become", "duel-over"].includes(effect.op);
  return playTurn(scene, die, (turn) => {
    const { state } = turn;
    if (isFinal(state) || (fighting && changesSides)) return;
    applyEffect(turn, effect);
    if (isFinal(state)) return;
    if (fighting && scene.state.robot.id && !state.robot.id) {
      afterWreck(turn);
    } else if (state.phase === "choosing" || state.phase === "over") {
      state.end = "";
      offerChoices(turn);
    }
  });
}
