// The pages before the story: title, prologue and the rolling of the hero.
import { nameOf, numberOf, scoreName } from "../book.js";
import { startOf } from "../engine/game.js";
import { keyOf, scoreRule, scoresOf } from "../engine/state.js";
import { thrown } from "../journal.js";
import { words } from "../words/en.js";
import { bookText, button, h, lineView } from "./dom.js";
/** @import { App } from "../app.js" */

export const PRIMARY = { class: "primary", "data-move": "" };

/** @param {App} app */
export function titlePage(app) {
  const { title, subtitle, author, description, cover, images, front, rulebook } = app.game.book;
  const { now } = app.reader;
  return h("div.title-page", {},
    cover && h("img", { src: images[cover], alt: "" }),
    author && h("p.author", {}, author),
    h("h1", { tabindex: -1 }, title),
    subtitle && h("p.caption", {}, subtitle),
    h("div.ornament"),
    description && h("p.blurb", {}, description),
    h("div.actions", {},
      now && button("continue", words.continueAt(numberOf(app.game, now.state.paragraph)), () => app.show("story"), PRIMARY),
      button("new", words.newAdventure, () => (front ? app.show("prologue") : app.newAdventure()), now ? { "data-move": "" } : PRIMARY)),
    h("div.asides", {},
      rulebook && button("rules", words.dialogs.rules, () => app.toggle("rules")),
      button("saves", words.dialogs.saves, () => app.toggle("saves")),
      button("menu", words.settings, () => app.toggle("menu"))));
}

/** @param {App} app */
export function prologuePage(app) {
  const text = bookText(app.game, app.game.book.front);
  for (const link of text.querySelectorAll("[data-to]")) {
    const to = link.getAttribute("data-to") ?? "";
    // A prologue also cites paragraphs as examples: only the start, or its closing lines, may open the story.
    const closing = [...text.children].slice(-2).some((block) => block.contains(link));
    if (to === app.game.book.start || (closing && app.game.paragraphs.has(to))) link.addEventListener("click", () => app.newAdventure(to));
    else link.replaceWith(...link.childNodes);
  }
  const onward = button("onward", scoresOf(app.game).length ? words.toHero : words.begin, () => app.newAdventure(), PRIMARY);
  return h("article.prologue", {}, h("h1.unseen", { tabindex: -1 }, app.game.book.title), text, h("div.actions", {}, onward));
}

/** @param {App} app */
export function heroPage(app) {
  const { game, rolls } = app;
  const { hero, counters = [], options } = game.book;
  const scores = scoresOf(game).map(keyOf).filter((key) => startOf(game, key) !== "0");
  const rows = scores.map((score) => {
    const name = scoreName(game, score);
    const { times } = scoreRule(game, score) ?? {};
    if (rolls) return lineView(thrown(name, rolls[score], times ? `× ${times} = ${rolls[score].total * times}` : ""), true);
    return h("li.throw", {}, h("span.who", {}, name), h("span.sum", {}, startOf(game, score), times && ` × ${times}`));
  });
  const kit = [...(hero.items ?? []).map((id) => nameOf(game, id)), ...counters.filter(({ start, hidden }) => start > 0 && !hidden).map(({ name, start }) => `${name} (${start})`)];
  const mayRollAgain = !options.noUndo && scores.some((score) => rolls?.[score].faces.length);
  return h("article.hero", {},
    h("h1", { tabindex: -1 }, words.yourHero),
    h("div.ornament"),
    h("ul.log", {}, rows),
    kit.length > 0 && h("p.blurb", {}, words.pair(words.youCarry, kit.join(", "))),
    h("div.actions", {},
      rolls ? button("begin", words.begin, () => app.setOut(), PRIMARY) : button("roll-hero", words.actions.roll, () => app.roll(), PRIMARY),
      mayRollAgain && button("roll-again", words.rollAgain, () => app.roll(), { "data-move": "" })),
    h("div.asides", {}, button("rules", words.dialogs.rules, () => app.toggle("rules"))));
}
