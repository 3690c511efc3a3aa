// The rules, as internal/game/engine plays them. A test replays the same dice and actions through both.
import { throwDice } from "./dice.js";
import { parry, riposte } from "./duel.js";
import { answerOffer, applyEffect, applyNext } from "./effect.js";
import { afterWreck, roundsAsked } from "./exit.js";
import { attack, attacks, escapes, flee, hurt, resolveRound, strike, takeBlow } from "./fight.js";
import { heal, remedies } from "./heal.js";
import { declare, verdicts } from "./manual.js";
import { beginStep, choiceOptions, enter, offerChoices, readStep, takeChoice } from "./paragraph.js";
import { finish, stepOf, uses } from "./state.js";
import { rollStep } from "./trial.js";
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
  };
}

/** @type {(game: Game, die: Die) => Record<"skill" | "stamina" | "luck", import("./types.js").Roll>} */
export function rollHero({ book: { hero } }, die) {
  return { skill: throwDice(die, hero.skill), stamina: throwDice(die, hero.stamina), luck: throwDice(die, hero.luck) };
}

/** @param {ReturnType<typeof rollHero>} rolls */
export function heroOf({ skill, stamina, luck }) {
  return { skill: Math.max(skill.total, 0), stamina: Math.max(stamina.total, 0), luck: Math.max(luck.total, 0) };
}

/**
 * Changes a copy of the state, then runs on to the next wait.
 * @type {(scene: Scene, die: Die, change: (turn: Turn) => void) => Turn}
 */
export function playTurn({ game, state }, die, change) {
  /** @type {Record<string, (turn: Turn) => void>} */
  const ticks = { reading: readStep, applying: applyNext, striking: strike, hurting: hurt, resolving: resolveRound, riposting: riposte };
  const turn = { game, state: structuredClone(state), die, events: [] };
  change(turn);
  while (ticks[turn.state.phase]) ticks[turn.state.phase](turn);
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
export const optionsOf = (scene) => [...moves(scene), ...remedies(scene)];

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
      return [{ kind: "take" }, { kind: "leave" }];
    case "testing":
      return [{ kind: "roll" }];
    case "facing":
    case "fighting":
      return [...attacks(scene), ...escapes(scene)];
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
        return answerOffer(turn, action.kind === "take");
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
export const inMidFight = ({ phase, duel }) => ["fighting", "dealing", "suffering", "parrying"].includes(phase) || (phase === "facing" && duel.foe !== "");

/** @param {State} state */
export const isFinal = ({ phase, end }) => phase === "over" && end !== "stuck";

/**
 * Changes the sheet by hand, for a rule that is left to the reader. It may rescue a reader who is stuck.
 * @type {(scene: Scene, effect: Effect, die: Die) => Turn}
 */
export function applyEdit(scene, effect, die) {
  const fighting = inMidFight(scene.state);
  const changesSides = ["pilot", "dismount", "remount", "abandon", "duel-over"].includes(effect.op);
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
