// What a change sets off: a fatal score, a `whenever`, a bag that is too full.
import { keepWounds } from "./creatures.js";
import { holds } from "./evaluate.js";
import { planOf, pushFrame } from "./frames.js";
import { turnTo } from "./paragraph.js";
import { weigh } from "./pick.js";
import { endDuel, finish, frameOf, inFight, leaveFight, scoresOf } from "./state.js";
/** @import { Condition, Turn } from "./types.js" */

/** So many in one turn send the reader round in a circle. */
const MOST_JUMPS = 100;

/**
 * Makes a change, and plays whatever that sets off. A rule that was itself set off sets off no other, unless that ends the game.
 * @type {(turn: Turn, change: (turn: Turn) => void) => void}
 */
export function watch(turn, change) {
  const { game, state } = turn;
  const watches = (game.book.system.always ?? []).filter(({ when }) => when === "whenever");
  const fatal = scoresOf(game).flatMap(({ id, slot, fatal }) => (fatal && !slot ? [{ op: "counter", name: id, compare: "<", value: 1 }] : []));
  /** @type {(Condition | undefined)[]} */
  const conditions = [...fatal, ...watches.map((rule) => rule.if), ...game.jumps.map(({ whenever }) => whenever)];
  const unmet = conditions.filter((condition) => !holds(turn, condition));
  const setOff = frameOf(state)?.when === "whenever";
  change(turn);
  if (state.phase === "over") return;
  const becomes = (/** @type {Condition | undefined} */ condition) => unmet.includes(condition) && holds(turn, condition);
  const end = fatal.some(becomes) ? "death" : watches.find((rule) => rule.do?.[0].end && becomes(rule.if))?.do?.[0].end;
  const jump = game.jumps.find(({ whenever }) => becomes(whenever));
  if (end || (jump && !game.paragraphs.has(jump.to))) return finish(turn, end || "broken");
  if (jump) {
    turn.jumps = (turn.jumps ?? 0) + 1;
    if (turn.jumps > MOST_JUMPS) return finish(turn, "stuck");
    if (inFight(state)) keepWounds(turn);
    endDuel(state);
    leaveFight(state);
    turnTo(turn, jump.to);
  } else if (!setOff) {
    for (const rule of watches.filter((other) => becomes(other.if)).reverse()) pushFrame(state, { when: "whenever", rule: planOf(turn).indexOf(rule) });
  }
  weigh(turn);
}
