// The answers given to the review, each of which can be undone. The latest are kept with the book.
import { ChangeSet, Text } from "@codemirror/state";
import { book, changesBetween, merge, replacing } from "./book.js";
import { t } from "./page.js";
import { loadAnswers, saveAnswers } from "./store.js";
import { button, byId, coalesced, make } from "./ui.js";
/** @import { Difference, Texts } from "./types.js" */
/** @typedef {{label: string, before: Texts, after: Texts}} Answer */

const mostKept = 50;

/** @type {Answer[]} the latest first */
let answers = [];
let onUndone = () => {};

/**
 * Each answer holds two whole books, so all but the latest are stored as differences. These are worked out once.
 * @type {WeakMap<Texts, {from: Texts, difference: Difference}>}
 */
const differences = new WeakMap();

/** @param {Texts} from @param {Texts} to @returns {Difference} */
function differenceOf(from, to) {
  if (from === to) return {};
  const known = differences.get(to);
  if (known?.from === from) return known.difference;
  const changed = Object.entries(replacing(from, to)).filter(([name, text]) => text !== from[name]);
  const difference = Object.fromEntries(changed.map(([name, text]) => [name, text === null ? null : changesBetween(from[name] ?? "", text).toJSON()]));
  differences.set(to, { from, difference });
  return difference;
}

/** @param {Texts} from @param {Difference} difference */
function applied(from, difference) {
  const texts = { ...from };
  for (const [name, changes] of Object.entries(difference)) {
    if (changes === null) delete texts[name];
    else texts[name] = ChangeSet.fromJSON(changes).apply(Text.of((from[name] ?? "").split("\n"))).toString();
  }
  return texts;
}

const keep = coalesced(async () => {
  const latest = answers[0]?.after ?? {};
  const steps = answers.slice(0, mostKept).map(({ label, before, after }, i) =>
    ({ label, after: differenceOf(answers[i - 1]?.before ?? latest, after), before: differenceOf(after, before) }));
  // Storage that fails is told by keeping.js.
  await saveAnswers(book.id, { latest, steps }).catch(() => {});
});

/**
 * What is not prose in a book: its settings, and the list of skipped questions. Answers that both change it may build on each other.
 * @param {Texts} texts
 */
function settingsOf(texts) {
  return Object.keys(texts).sort().map((name) => (/\.md$/i.test(name) ? /^---\n[^]*?\n---/.exec(texts[name])?.[0] : texts[name])).join("");
}

/** @param {Answer} answer */
function undo(answer) {
  if (book.locked) return;
  const later = answers.slice(0, answers.indexOf(answer));
  const carried = settingsOf(answer.before) === settingsOf(answer.after) ? [] : later;
  if (carried.length > 0 && !confirm(t("The answers that you gave after this one may rely on it. Take them back too?"))) return;
  const undone = [...carried, answer];
  for (const { before, after } of undone) merge(after, replacing(after, before));
  answers = answers.filter((other) => !undone.includes(other));
  show();
  keep();
  onUndone();
}

function show() {
  byId("answered").hidden = answers.length === 0;
  byId("answers").replaceChildren(...answers.map((answer) => make("li", {}, make("span", {}, answer.label), button(t("Undo"), () => undo(answer), "quiet"))));
}

/** @param {Answer} answer */
export function addAnswer(answer) {
  answers.unshift(answer);
  show();
  keep();
}

/** Brings back the answers of earlier visits. @param {() => void} undone */
export async function startAnswers(undone) {
  onUndone = undone;
  const { latest = {}, steps = [] } = (await loadAnswers(book.id).catch(() => undefined)) ?? {};
  let newer = latest;
  for (const step of steps) {
    const after = applied(newer, step.after);
    newer = applied(after, step.before);
    answers.push({ label: step.label, before: newer, after });
  }
  show();
}
