import { numberOf, passageOf } from "../book.js";
import { optionsOf } from "../engine/game.js";
import { choiceOptions } from "../engine/paragraph.js";
import { resultOf } from "../engine/state.js";
import { words } from "../words/en.js";
import { h } from "./dom.js";
/** @import { App } from "../app.js" */
/** @import { Option } from "../engine/types.js" */

/** @type {(app: App, option: Option) => string} */
export function whyClosed({ game, now: { state } }, { kind, index = 0, closed = "" }) {
  const passage = passageOf(game, state.paragraph);
  const needs = kind === "flee" ? passage.fleeNeeds : passage.needs?.[index];
  if (closed === "condition" && needs) return words.onlyIf(needs);
  if (closed !== "outcome") return words.reasons[closed];
  const { on } = passage.choices[index];
  const result = resultOf(state, state.cut && (on?.step ?? -1) < state.cut ? state.cut - 1 : (on?.step ?? -1));
  if (result?.kind === "rolled") return words.youRolled(result.n);
  return words.outcomes[result?.kind ?? ""] ?? words.reasons.outcome;
}

/**
 * Brings the paragraph's links to life, and adds a button for each choice that has no printed link and is no secret.
 * @type {(app: App, text: HTMLElement) => void}
 */
export function wireChoices(app, text) {
  const { game, now } = app;
  const options = (now.state.end === "stuck" ? choiceOptions : optionsOf)(app.scene).filter(({ kind }) => kind === "choose");
  passageOf(game, now.state.paragraph).choices.forEach((choice, index) => {
    const option = options.find((other) => other.index === index);
    const selector = `[data-choice="${index}"]`;
    if (!choice.secret && !text.querySelector(selector) && option && !option.closed) {
      text.append(h("div", {}, h("button.way", { "data-choice": index }, h("span", {}, `${words.turnTo} `, h("b.number", {}, numberOf(game, choice.to))))));
    }
    for (const link of text.querySelectorAll(selector)) {
      if (option && !option.closed) link.addEventListener("click", () => app.act(option));
      else if (choice.restart && now.state.phase === "over" && game.paragraphs.has(choice.to)) link.addEventListener("click", () => app.newAdventure(choice.to));
      else closeLink(app, link, option ? whyClosed(app, option) : index < now.state.gone ? words.reasons.gone : "");
    }
  });
}

/**
 * With no reason, the choice waits on the dice, and says so only to a reader who tries it.
 * @type {(app: App, link: Element, reason: string) => void}
 */
function closeLink(app, link, reason) {
  const { phase } = app.now.state;
  const note = h("small.reason", {}, reason);
  link.setAttribute("aria-disabled", "true");
  link.append(" ", note);
  link.addEventListener("click", () => {
    note.textContent ||= phase === "over" ? words.reasons.over : words.reasons.waiting;
    app.frame.announce(note.textContent);
  });
}
