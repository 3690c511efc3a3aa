// Puts the engine's events into words.
import { nameOf, passageOf, pointsLabel, robotName, scoreName, signed } from "./book.js";
import { parseDice } from "./engine/dice.js";
import { words } from "./words/en.js";
/** @import { Book, Line } from "./types.js" */
/** @import { Effect, GameEvent, Roll } from "./engine/types.js" */

/** @type {(text: string, tone?: Line["tone"]) => Line} */
export const said = (text, tone = "") => ({ text, tone, who: "", faces: [], sum: "", fight: false });

/** @type {(who: string, roll?: Roll, against?: string) => Line} */
export function thrown(who, { faces, total } = { faces: [], total: 0 }, against = "") {
  const bonus = faces.reduce((rest, face) => rest - face, total);
  const sum = faces.length ? `${bonus ? signed(bonus).replace(/\d/, " $&") : ""} = ${total}` : total;
  return { ...said(""), who, faces, sum: `${sum} ${against}`.trim() };
}

/** @param {boolean} good */
const toneOf = (good) => (good ? "good" : "bad");

/** @type {(name: string, event: GameEvent) => string} */
const shifted = (name, { before = 0, after = 0 }) => (before === after ? words.unchanged(name, after) : `${name} ${signed(after - before)} (${before} → ${after})`);

/**
 * Whether a test added its figure to the dice.
 * @type {(game: Book, event: GameEvent) => boolean}
 */
const reaches = (game, { score, against }) => (game.book.system.tests ?? []).some((test) => [test.id, test.score].includes(score) && test.reach === against);

/** @type {(game: Book, event: GameEvent) => Line[]} */
export function linesOf(game, event) {
  const { roll, foeRoll, outcome = "", against = 0, before = 0, after = 0 } = event;
  const enemy = passageOf(game, event.paragraph).enemies?.[event.enemy ?? 0];
  const foe = enemy?.name || words.enemy;
  const success = ["lucky", "pass", "hit"].includes(outcome);
  const scores = words.scores;
  const blows = words.blows;
  const you = event.ally || words.you;
  switch (event.kind) {
    case "applied":
      return event.effect ? effectLines(game, event.effect, event) : [];
    case "used":
      return [said(words.pair(nameOf(game, event.name), shifted(scoreName(game, "stamina"), event)), "good")];
    case "tested": {
      const figure = reaches(game, event) ? words.needed(against) : words.against(scoreName(game, event.score), against);
      return [thrown({ luck: words.luckTest, skill: words.skillTest }[String(event.score)] ?? you, roll, figure), said(words.outcomes[outcome], toneOf(success))];
    }
    case "rolled":
      return [thrown(you, roll)];
    case "foe-rolled":
      return [thrown(foe, foeRoll)];
    case "played":
      return [said(event.name ?? "", "round")];
    case "changed":
      return [said(words.pair(foe, shifted(scoreName(game, event.name), event)))];
    case "clashed": {
      if (event.ally) return [thrown(you, roll), thrown(foe, foeRoll)];
      const verdict = { wounded: said(blows.taken, "bad"), "foe-wounded": said(blows.dealt, "good") }[outcome];
      return [thrown(you, roll), thrown(foe, foeRoll), verdict ?? said(roll?.total === foeRoll?.total ? blows.tie : blows.fended)];
    }
    case "struck":
      return [thrown(you, roll, words.against(scores.defence, against)), success ? said(blows.dealt, "good") : said(blows.missed)];
    case "riposted":
      return [thrown(foe, foeRoll, words.against(scores.defence, against)), success ? said(blows.taken, "bad") : said(blows.dodged)];
    case "parried":
      return [thrown(words.parry, roll, words.against(scores.defence, against)), said(success ? blows.parried : blows.unparried, toneOf(success))];
    case "damaged":
      return [thrown(words.damage, roll ?? foeRoll)];
    case "foe-hurt":
    case "ally-hurt":
      return [said(words.pair(foe, shifted(enemy ? pointsLabel(game, enemy) : scores.stamina, event)), after < before ? toneOf(!enemy?.ally) : "")];
    case "hurt":
      return [said(shifted(scoreName(game, event.score), event), after < before ? "bad" : "")];
    case "destroyed":
      return [said(words.destroyed(robotName(game, event.name)), "bad")];
    case "fight-ended":
      return ["win", "flee", "lose", "rounds", "when", "foe-at-most"].includes(outcome) ? [said(words.outcomes[outcome], outcome === "win" ? "good" : "")] : [];
    default:
      return [];
  }
}

/** @type {(game: Book, effect: Effect, event: GameEvent) => Line[]} */
function effectLines(game, { op, score, name, initial, amount, applies = "always" }, event) {
  if (op === "bonus") {
    const { bonus } = parseDice(amount);
    return [said(`${words.bonuses[applies]} ${signed(bonus)}`, toneOf(bonus > 0))];
  }
  const phrase = words.effects[op];
  if (phrase) return [said(phrase(op === "pilot" || op === "become" ? robotName(game, name) : nameOf(game, name)))];
  const { roll, before = 0, after = 0 } = event;
  const figure = score ? scoreName(game, score) : nameOf(game, name);
  const change = said(shifted(initial ? words.initial(figure) : figure, event), before === after ? "" : toneOf(after > before));
  return roll?.faces.length ? [thrown(figure, roll), change] : [change];
}

/**
 * A line as a screen reader says it.
 * @param {Line} line
 */
function spoken({ who, faces, sum, text }) {
  const line = text.replace(/ \((\d+) → (\d+)\)/, (_, __, after) => words.nowAt(after)) || words.pair(who, `${faces.join(" + ")} ${sum}`);
  return line.replace(/[^.!?]$/, "$&.");
}

/**
 * What a screen reader is given: one text for each round.
 * @param {Line[]} lines
 */
export const narration = (lines) => lines.map((line) => `${line.tone === "round" ? "\n" : " "}${spoken(line)}`).join("").trim().split("\n");
