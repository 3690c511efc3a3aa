import { numberOf, passageOf } from "../book.js";
import { holds } from "../engine/evaluate.js";
import { optionsOf } from "../engine/game.js";
import { choiceOptions, targetOf } from "../engine/paragraph.js";
import { offersOf } from "../engine/pick.js";
import { resultOf, stepOf } from "../engine/state.js";
import { breakOff, waysOut } from "../moment.js";
import { words } from "../words/en.js";
import { h } from "./dom.js";
/** @import { App } from "../app.js" */
/** @import { Choice, Option } from "../engine/types.js" */

/** @type {(app: App, option: Option) => string} */
export function whyClosed({ game, scene }, { kind, index = 0, closed = "" }) {
  const { state } = scene;
  const passage = passageOf(game, state.paragraph);
  const needs = kind === "pick" ? passage.offerNeeds?.[JSON.stringify(offersOf(scene)[index].if)] : kind === "flee" ? passage.fleeNeeds : passage.needs?.[index];
  if (closed === "condition" && needs) return words.onlyIf(needs);
  if (closed === "too-slow") return words.tooSlow(Boolean(game.book.options.fleeAtEqualSpeed));
  if (closed !== "outcome") return words.reasons[closed];
  const { on } = passage.choices[index];
  const result = resultOf(state, state.cut && (on?.step ?? -1) < state.cut ? state.cut - 1 : (on?.step ?? -1));
  if (result?.kind === "rolled") return words.youRolled(result.n);
  return words.outcomes[result?.kind ?? ""] ?? words.reasons.outcome;
}

/**
 * What taking each open choice does, by its index.
 * @type {(app: App) => Map<number, () => void>}
 */
export function openChoices(app) {
  const { game, now } = app;
  const open = new Map();
  for (const option of optionsOf(app.scene)) if (option.kind === "choose" && !option.closed) open.set(option.index, () => app.act(option));
  for (const index of waysOut(game, now.state)) open.set(index, () => app.play(breakOff(game, now, index)));
  return open;
}

/**
 * Brings the paragraph's links to life, and adds a button for each choice that has no printed link and is no secret.
 * @type {(app: App, text: HTMLElement) => void}
 */
export function wireChoices(app, text) {
  const { game, now } = app;
  const options = (now.state.end === "stuck" ? choiceOptions : optionsOf)(app.scene).filter(({ kind }) => kind === "choose");
  const open = openChoices(app);
  passageOf(game, now.state.paragraph).choices.forEach((choice, index) => {
    const option = options.find((other) => other.index === index);
    const take = open.get(index);
    const selector = `[data-choice="${index}"]`;
    if (!choice.secret && !text.querySelector(selector) && take) {
      text.append(h("div", {}, h("button.way", { "data-choice": index }, h("span", {}, `${choice.back ? words.backTo : words.turnTo} `, h("b.number", {}, numberOf(game, targetOf(app.scene, index)))))));
    }
    for (const link of text.querySelectorAll(selector)) {
      if (take && choice.trusted && !holds(app.scene, choice.if)) link.append(" ", h("small.reason", {}, words.notOnSheet));
      if (take) link.addEventListener("click", take);
      else if (choice.restart && now.state.phase === "over" && game.paragraphs.has(choice.to)) link.addEventListener("click", () => app.newAdventure(choice.to));
      else if (choice.whenever) link.replaceWith(...link.childNodes);
      else closeLink(link, option ? whyClosed(app, option) : whyNotYet(app, choice, index));
    }
  });
}

/**
 * Why a choice that the engine does not list cannot be taken.
 * @type {(app: App, choice: Choice, index: number) => string}
 */
function whyNotYet(app, { on, if: condition }, index) {
  const { state } = app.now;
  const reasons = words.reasons;
  const past = (state.phase === "over" && reasons.over) || (index < state.gone && reasons.gone);
  if (past) return holds(app.scene, condition) ? past : whyClosed(app, { kind: "choose", index, closed: "condition" });
  const escape = on?.kind === "flee" && optionsOf(app.scene).find(({ kind }) => kind === "flee");
  if (escape) return escape.closed ? whyClosed(app, escape) : reasons.flee;
  const waitsOnBlow = ["dealing", "suffering"].includes(state.phase) && passageOf(app.game, state.paragraph).unreadExits?.includes(index);
  if (waitsOnBlow || ["fork", "offering", "asking", "picking", "dropping"].includes(state.phase)) return reasons.decide;
  return stepOf(app.scene)?.fight ? reasons.fight : reasons.dice;
}

/** @type {(link: Element, reason: string) => void} */
function closeLink(link, reason) {
  link.setAttribute("aria-disabled", "true");
  link.append(" ", h("small.reason", {}, reason));
}
