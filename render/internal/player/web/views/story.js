import { endingOf, numberOf, passageOf } from "../book.js";
import { optionsOf } from "../engine/game.js";
import { targetOf } from "../engine/paragraph.js";
import { leap } from "../moment.js";
import { words } from "../words/en.js";
import { openChoices, whyClosed, wireChoices } from "./choices.js";
import { bookText, button, h, lineForm, lineView, stillText } from "./dom.js";
import { PRIMARY } from "./front.js";
import { panelView } from "./panel.js";
import { hideUnmet } from "./shown.js";
/** @import { App } from "../app.js" */
/** @import { Passage } from "../types.js" */

/** @param {App} app */
export function storyPage(app) {
  const { game, now } = app;
  if (!now.state.paragraph) return h("article", {}, h("h1", { tabindex: -1 }, game.book.title), endingView(app), numberBox(app));
  const passage = passageOf(game, now.state.paragraph);
  const text = bookText(game, passage.html);
  hideUnmet({ game, state: now.entry }, text);
  for (const link of text.querySelectorAll("[data-to]")) link.replaceWith(...link.childNodes);
  wireChoices(app, text);
  const panel = panelView(app);
  if (panel) text.insertBefore(panel, panelPlace(passage, text));
  const before = passage.before && stillText(game, passage.before);
  return h("article", { "data-paragraph": passage.number },
    now.carried.length > 0 && h("ul.log.carried", {}, now.carried.map((line) => lineView(line))),
    before && h("div.before", {}, before),
    h("h1", { tabindex: -1, "aria-label": `${words.paragraph(String(passage.number))} ${passage.title ?? ""}` }, h("span.folio", {}, passage.number), " ", passage.title && Object.assign(h("span.caption", {}, passage.title), passage.heading && { innerHTML: passage.heading })),
    text,
    now.state.phase === "over" && endingView(app),
    numberBox(app));
}

/** In characters. Shorter text below a stat block is taken for the fight's own rules. */
const LONG_STORY = 400;

/**
 * The dice are thrown below the story and its stat blocks, and above the choices that wait on them.
 * A fight is not kept from its stat block by the long story of what follows it.
 * @type {(passage: Passage, text: HTMLElement) => Element | null}
 */
function panelPlace({ steps = [] }, text) {
  const fork = Math.max(0, ...steps.map((step) => step.fork ?? 0));
  const blocks = [...text.children];
  const lastStats = blocks.findLastIndex((block) => block.matches(".stats"));
  const waits = (/** @type {Element} */ block) => [...block.querySelectorAll("[data-choice]")].some((link) => Number(link.getAttribute("data-choice")) >= fork);
  const below = blocks.slice(lastStats + 1);
  const place = below.find(waits) ?? null;
  const between = below.slice(0, place ? below.indexOf(place) : undefined);
  const story = between.slice(between.findLastIndex((block) => block.querySelector(".unread, [data-choice]")) + 1);
  const fightIsLast = lastStats >= 0 && steps.findLast((step) => !step.effects)?.fight;
  return fightIsLast && story.map((block) => block.textContent).join("").length > LONG_STORY ? story[0] : place;
}

/** @param {App} app */
function endingView(app) {
  const end = endingOf(app.game, app.now.state, app.reader.preview);
  const [title, detail] = words.ends[end];
  return h(`section.ending.${end}`, { "aria-label": title },
    h("div.ornament"),
    h("h2", {}, title),
    detail && h("p", {}, detail),
    h("div.actions", {},
      button("new", words.newAdventure, () => app.newAdventure(), end === "stuck" ? { "data-move": "" } : PRIMARY),
      app.reader.canUndo() && button("go-back", words.goBack, () => app.undo(), { "data-move": "" }),
      button("journey", words.dialogs.map, () => app.toggle("map"))));
}

/**
 * The box is on every page of a book that has secrets, so that it gives none away.
 * @param {App} app
 */
function numberBox(app) {
  const { end } = app.now.state;
  const free = app.loose || ["stuck", "broken", "unwritten", "wrecked"].includes(end);
  if (end === "killed" || end === "victory" || !(free || (app.hasSecrets && !end))) return undefined;
  const answer = h("p", { role: "status" });
  const field = h("input", { "data-key": "number", inputmode: "numeric", autocomplete: "off", size: 4, required: true });
  const submit = (/** @type {string} */ typed) => {
    answer.replaceChildren(...turnToNumber(app, typed, free));
    answer.scrollIntoView({ block: "nearest" });
  };
  return h("div.number-box", {}, lineForm(submit, h("label", {}, words.turnTo, field), h("button", {}, words.go)), answer);
}

/**
 * Takes the choice that leads to a published number, or gives what to tell the reader.
 * @type {(app: App, typed: string, free: boolean) => (string | Node)[]}
 */
function turnToNumber(app, typed, free) {
  const { game, now } = app;
  const target = game.book.paragraphs.find(({ number }) => number === Number(typed));
  if (!target) return [words.noSuchNumber(typed)];
  const open = [...openChoices(app)].filter(([index]) => targetOf(app.scene, index) === target.id);
  if (open.length > 1) {
    return [words.whichWay(numberOf(game, target.id)), ...open.map(([index, take]) => button(`way-${index}`, wordingOf(index), take, { class: "way", "data-move": "" }))];
  }
  if (open.length) {
    open[0][1]();
    return [];
  }
  const ways = optionsOf(app.scene).filter(({ kind, index = 0 }) => kind === "choose" && targetOf(app.scene, index) === target.id);
  const anyway = button("anyway", words.turnAnyway, () => app.play(leap(game, now, target.id)));
  return [ways.length ? whyClosed(app, ways[0]) : words.leadsNowhere(numberOf(game, target.id)), " ", free ? anyway : ""];
}

/**
 * The words that offer a choice. A link in running prose has those since the link before it.
 * @param {number} index
 */
function wordingOf(index) {
  const link = document.querySelector(`[data-choice="${index}"]`);
  let wording = link?.textContent ?? words.secretWay;
  for (let node = link?.previousSibling; node && node.nodeName !== "BUTTON"; node = node.previousSibling) wording = node.textContent + wording;
  return wording.replace(/^[\s),;]+/, "");
}
