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
/** How many heroes with different belongings follow a route together, when one alone has not got through. */
const WIDEST = 16;
const DECISIONS = ["offering", "asking", "picking", "dropping"];

/**
 * Plays the paragraph once, and gives the Moment if that reaches the next. A wild try makes any move now and then,
 * and a fickle one takes or leaves at random what is offered.
 * @type {(game: Book, moment: Moment, to: string, wild: boolean, fickle: boolean) => Moment | undefined}
 */
function tryStep(game, start, to, wild, fickle) {
  let moment = start;
  for (let moves = 0; moves < MOVES_PER_TRY && moment.entry === start.entry; moves++) {
    const scene = { game, state: moment.state };
    const open = optionsOf(scene).filter(({ kind, index = 0, closed }) => !closed && (kind !== "choose" || targetOf(scene, index) === to));
    if (!open.length) return undefined;
    const tame = inFight(moment.state) ? plainMove(scene) : open[0];
    const atRandom = (wild && fairDie(3) === 1) || (fickle && DECISIONS.includes(moment.state.phase));
    moment = act(game, moment, atRandom ? open[fairDie(open.length) - 1] : tame).moment;
  }
  return moment.entry === start.entry || moment.state.paragraph !== to ? undefined : moment;
}

/** @param {Moment} moment */
const health = ({ state }) => state.scores.stamina + state.robot.defence + state.scores.luck;

/** @param {Moment} moment */
const belongings = ({ state }) => [...state.items.map(({ id }) => id), ...state.disciplines, ...state.codewords, state.robot.id].sort();

/**
 * The ways in which a trail of Moments can go on to a paragraph.
 * @type {(game: Book, trail: Moment[], to: string, varied: boolean) => Moment[][]}
 */
function extend(game, trail, to, varied) {
  const arrivals = [];
  const kinds = new Set();
  // Each new set of belongings suggests that there are others to find.
  for (let tries = 0; tries < TRIES && arrivals.length < ENOUGH * (varied ? kinds.size + 1 : 1); tries++) {
    const arrival = tryStep(game, trail[trail.length - 1], to, tries >= TRIES / 4, varied && tries > 0);
    if (!arrival) continue;
    arrivals.push([...trail, arrival]);
    if (varied) kinds.add(String(belongings(arrival)));
  }
  return arrivals;
}

/**
 * The best trail for each set of belongings: the fullest first, then the healthiest.
 * @type {(trails: Moment[][], width: number) => Moment[][]}
 */
function bestOf(trails, width) {
  const ends = trails.map((trail) => ({ trail, has: belongings(trail[trail.length - 1]), health: health(trail[trail.length - 1]) }));
  const best = new Map();
  for (const { trail, has } of ends.sort((a, b) => b.has.length - a.has.length || b.health - a.health)) if (!best.has(String(has))) best.set(String(has), trail);
  return [...best.values()].slice(0, width);
}

/** @type {(game: Book, start: Moment, route: string[], width: number) => { moments: Moment[], forced: string[] }} */
function search(game, start, route, width) {
  let trails = [[start]];
  const forced = [];
  for (const to of route) {
    const onward = bestOf(trails.flatMap((trail) => extend(game, trail, to, width > 1)), width);
    if (onward.length) {
      trails = onward;
      continue;
    }
    forced.push(to);
    const from = trails[0][trails[0].length - 1];
    trails = [[...trails[0], leap(game, { ...from, state: revived(game, from.state) }, to).moment]];
  }
  return { moments: trails[0], forced };
}

/**
 * Follows paragraph ids by the rules, throwing the dice again until they allow each step, and keeping the kindest throws.
 * A step that no try allows is made by hand, and its target listed in `forced`.
 * @type {(game: Book, start: Moment, route: string[]) => { moments: Moment[], forced: string[] }}
 */
export function followRoute(game, start, route) {
  const plain = search(game, start, route, 1);
  if (!plain.forced.length) return plain;
  // The route may need a talent or a purchase that is not the first on offer.
  const wide = search(game, start, route, WIDEST);
  return wide.forced.length < plain.forced.length ? wide : plain;
}
