// The open book. Its texts here are the truth: the editor, the workers, the browser's storage and the writer's files follow them.
import { diff } from "@codemirror/merge";
import { ChangeSet, Text } from "@codemirror/state";
/** @import { Bytes, Changes, Texts } from "./types.js" */

export const book = {
  id: "",
  title: "",
  /**
   * Both are replaced, never modified, so whoever keeps one has the book as it was.
   * @type {Texts}
   */
  texts: {},
  /** @type {Record<string, Bytes>} */
  pictures: {},
  /** locked is set once another tab has taken the book. */
  locked: false,
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** @param {Changes} changes @param {Record<string, Bytes>} [pictures] to add */
export function write(changes, pictures) {
  const changed = Object.entries(changes).filter(([name, text]) => (book.texts[name] ?? null) !== text);
  if (book.locked || (changed.length === 0 && !pictures)) return;
  book.texts = { ...book.texts };
  for (const [name, text] of changed) {
    if (text === null) delete book.texts[name];
    else book.texts[name] = text;
  }
  if (pictures) book.pictures = { ...book.pictures, ...pictures };
  for (const listener of listeners) listener();
}

/** @param {string} before @param {string} after */
export function changesBetween(before, after) {
  const pieces = diff(before, after, { timeout: 1000 });
  return ChangeSet.of(pieces.map(({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, insert: after.slice(fromB, toB) })), before.length);
}

/**
 * Writes changes that were worked out from earlier texts, and keeps what has been typed since.
 * @param {Texts} base
 * @param {Changes} changes
 */
export function merge(base, changes) {
  /** @type {Changes} */
  const merged = {};
  for (const [name, text] of Object.entries(changes)) {
    const [before, now] = [base[name] ?? "", book.texts[name] ?? ""];
    if (text === before) continue;
    const moved = now === before ? text : changesBetween(before, text ?? "").map(changesBetween(before, now)).apply(Text.of(now.split("\n"))).toString();
    merged[name] = moved || null;
  }
  write(merged);
}

/**
 * The changes that turn one set of texts into another.
 * @param {Texts} before
 * @param {Texts} after
 * @returns {Changes}
 */
export function replacing(before, after) {
  return { ...Object.fromEntries(Object.keys(before).map((name) => [name, null])), ...after };
}

/** @param {Texts} texts */
export function editable(texts) {
  const names = Object.keys(texts).filter((name) => /\.(md|ya?ml)$/i.test(name));
  /** @param {string} name */
  const rank = (name) => (/^book\.md$/i.test(name) ? 0 : /\.md$/i.test(name) ? 1 : 2);
  return names.sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, "en", { numeric: true }));
}

/** The book's title, as a file may be named on any system. */
export function fileStem() {
  return book.title.replace(/[\\/:*?"<>|\s]+/g, " ").replace(/^[. ]+|[. ]+$/g, "").slice(0, 80) || "book";
}
