// The review's questions, answered by clicking.
import { addAnswer, startAnswers } from "./answers.js";
import { book, merge, onChange, replacing } from "./book.js";
import { helper } from "./engine.js";
import { goToParagraph, refreshOutline } from "./outline.js";
import { t } from "./page.js";
import { button, byId, coalesced, isShown, make, messageOf, whenShown, withCode } from "./ui.js";
/** @import { Card, Reply, Texts } from "./types.js" */

/** @type {Texts | undefined} the texts that the card is about */
let asked;
/** The card on show. While it stays the same it is not drawn again, which would lose what the writer has ticked or typed in it. */
let shownKey = "";

/**
 * @param {{reply?: Reply, again?: boolean}} [request]
 * @param {string} [label] names the reply in the list of answers
 */
async function ask(request = {}, label = "") {
  if (book.locked) return;
  const card = /** @type {HTMLFieldSetElement} */ (byId("card"));
  const hadFocus = card.contains(document.activeElement);
  if (request.reply) card.disabled = true;
  try {
    const { result, base } = await helper.ask("review", request);
    const isCurrent = base === book.texts;
    const after = result.texts ?? base;
    if (JSON.stringify(Object.entries(after).sort()) !== JSON.stringify(Object.entries(base).sort())) {
      merge(base, replacing(base, after));
      addAnswer({ label, before: base, after });
    }
    asked = isCurrent ? book.texts : undefined;
    const refusals = result.refusals ?? [];
    if (request.reply && !result.texts) refusals.push(t("The book had just changed, so that answer was not written."));
    if (request.reply || result.card.key !== shownKey) byId("refusals").replaceChildren(...refusals.map((why) => make("p", {}, ...withCode(why))));
    showCard(result.card);
  } catch (error) {
    byId("refusals").replaceChildren(make("p", {}, messageOf(error)));
  } finally {
    if (request.reply) card.disabled = false;
  }
  if (hadFocus && request.reply) card.querySelector("h2")?.focus();
}

/** @param {Card["sentences"][number]} sentence @param {boolean} isOneOfMany */
function sentenceRow({ paragraph, before, text, after, reading }, isOneOfMany) {
  return make("li", {},
    isOneOfMany ? make("input", { type: "checkbox", checked: true, ariaLabel: text || paragraph }) : "",
    paragraph ? button(`§ ${paragraph}`, () => refreshOutline().then(() => goToParagraph(paragraph, false)), "place") : "",
    make("p", {}, make("span", { className: "soft" }, before), isOneOfMany ? text : make("mark", {}, text), make("span", { className: "soft" }, after),
      reading ? make("span", { className: "reading" }, reading) : ""));
}

/** @param {Card} card @param {(reply: Reply, says: string) => void} send */
function ownAnswer({ fields, asksForVictory }, send) {
  const inputs = fields.map(({ text }) => make("input", { value: text }));
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = inputs.map(({ value }) => value);
    send({ do: "edit", typed }, typed.join(", "));
  };
  const form = make("form", { onsubmit }, ...fields.map(({ label }, i) => make("label", {}, label, inputs[i])), make("button", { className: "main" }, t("Write it")));
  if (asksForVictory) return form;
  const hint = t("A rule can be a simple sentence, such as “Lose 2 STAMINA points”.");
  return make("details", {}, make("summary", {}, t("Give my own answer")), make("p", { className: "soft" }, hint), form);
}

/** @param {Card} card */
function showCard(card) {
  const { status, question, sentences, readings, unsure, fields, mayBeProse, siblings, skipped } = card;
  byId("standing").textContent = status;
  if (card.key === shownKey && question) return;
  shownKey = card.key;
  const again = skipped > 0 ? button(t("Ask again what was left (%s)", skipped), () => ask({ again: true }), "quiet") : "";
  if (!question) {
    byId("card").replaceChildren(make("h2", { tabIndex: -1 }, t("There is nothing left to ask.")), again);
    return;
  }
  const isGroup = sentences.length > 1;
  const list = make("ul", { className: "sentences" }, ...sentences.map((sentence) => sentenceRow(sentence, isGroup)));
  /** @param {Reply} reply @param {string} says */
  const send = (reply, says) => {
    const without = [...list.querySelectorAll("input")].flatMap(({ checked }, i) => (checked ? [] : [i]));
    const places = sentences.filter(({ paragraph }, i) => paragraph && !without.includes(i)).map(({ paragraph }) => paragraph);
    const where = places.length > 0 ? `§ ${places.slice(0, 3).join(", ")}${places.length > 3 ? "…" : ""} — ` : "";
    if (!isGroup || without.length < sentences.length) ask({ reply: { ...reply, without, key: card.key } }, where + says);
  };
  const asShown = t("Yes, as shown beside each sentence");
  const [prose, leave] = [t("It is only prose"), t("Leave as it is")];
  byId("card").replaceChildren(
    make("h2", { tabIndex: -1 }, question),
    list,
    unsure ? make("p", { className: "unsure" }, t("gbtool is not sure of this: please check.")) : "",
    make("div", { className: "readings" }, ...readings.map((says, reading) =>
      button(says || asShown, () => send({ do: "accept", reading }, says || sentences[0].reading), reading === 0 && !unsure ? "main" : ""))),
    fields.length > 0 ? ownAnswer(card, send) : "",
    make("div", { className: "row" },
      mayBeProse ? button(prose, () => send({ do: "prose" }, prose)) : "",
      button(leave, () => send({ do: "skip" }, leave), "skip"),
      isGroup ? button(t("One by one"), () => send({ do: "apart" }, "")) : "",
      siblings > 0 ? button(t("The rest together"), () => send({ do: "together" }, "")) : ""),
  );
}

function refresh() {
  return isShown("review-panel") && asked !== book.texts ? ask() : undefined;
}

let started = false;
whenShown("review-panel", () => {
  if (!started) startAnswers(ask);
  started = true;
  refresh();
});
onChange(coalesced(refresh, 1200));
