import { fairDie } from "./engine/dice.js";
import { optionsOf } from "./engine/game.js";
import { targetOf } from "./engine/paragraph.js";
import { inFight } from "./engine/state.js";
import { act, leap, plainMove } from "./moment.js";
import { revived } from "./outfit.js";
/** @import { Book, Moment } from "./types.js" */

const TRIES = 300;
const ENOUGH = 8;
const MOVES_PER_TRY = 300;

/**
 * Plays the paragraph once, more or less at random, and gives the Moment if that reaches the next.
 * @type {(game: Book, moment: Moment, to: string, wild: boolean) => Moment | undefined}
 */
function tryStep(game, start, to, wild) {
  let moment = start;
  for (let moves = 0; moves < MOVES_PER_TRY && moment.entry === start.entry; moves++) {
    const scene = { game, state: moment.state };
    const open = optionsOf(scene).filter(({ kind, index = 0, closed }) => !closed && (kind !== "choose" || targetOf(scene, index) === to));
    if (!open.length) return undefined;
    const tame = inFight(moment.state) ? plainMove(scene) : open[0];
    moment = act(game, moment, wild && fairDie(3) === 1 ? open[fairDie(open.length) - 1] : tame).moment;
  }
  return moment.entry === start.entry || moment.state.paragraph !== to ? undefined : moment;
}

/** @param {Moment} moment */
const health = ({ state }) => state.scores.stamina + state.robot.defence + state.scores.luck;

/**
 * Follows paragraph ids by the rules, throwing the dice again until they allow each step, and keeping the kindest throws.
 * A step that no try allows is made by hand, and its target listed in `forced`.
 * @type {(game: Book, start: Moment, route: string[]) => { moments: Moment[], forced: string[] }}
 */
export function followRoute(game, start, route) {
  const moments = [start];
  const forced = [];
  for (const to of route) {
    const from = moments[moments.length - 1];
    const arrivals = [];
    for (let tries = 0; tries < TRIES && arrivals.length < ENOUGH; tries++) {
      const arrival = tryStep(game, from, to, tries >= TRIES / 4);
      if (arrival) arrivals.push(arrival);
    }
    if (!arrivals.length) forced.push(to);
    moments.push(arrivals.sort((a, b) => health(b) - health(a))[0] ?? leap(game, { ...from, state: revived(game, from.state) }, to).moment);
  }
  return { moments, forced };
}
