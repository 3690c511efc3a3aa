import { byId, make } from "./dom.js";
/** @import { Paragraph } from "./types.js" */

/** @type {Paragraph[]} */
let paragraphs = [];

/** @param {Paragraph[]} draft */
export function listParagraphs(draft) {
  if (JSON.stringify(draft) === JSON.stringify(paragraphs)) return;
  paragraphs = draft;
  const hint = (/** @type {Paragraph} */ { id, number, title }) => [String(number) === id ? "" : number, title].filter(Boolean).join(" — ");
  byId("paragraphs").replaceChildren(...draft.map((paragraph) => make("option", { value: paragraph.id }, hint(paragraph))));
}

/** @param {string[]} ids */
export const allExist = (ids) => ids.every((id) => paragraphs.some((paragraph) => paragraph.id === id));

/**
 * The paragraphs that a writer may mean: the one so called in the source, then the one that the player shows under that number.
 * @param {string} typed
 */
export function findParagraphs(typed) {
  const wanted = typed.trim().replace(/^[§#]?\s*0*(?=\d+$)/, "");
  const named = paragraphs.find(({ id }) => id === wanted) ?? paragraphs.find(({ id }) => id.localeCompare(wanted, "en", { sensitivity: "base" }) === 0);
  const shown = paragraphs.find(({ number }) => String(number) === wanted);
  return [...new Set([named, shown])].filter((paragraph) => paragraph !== undefined);
}
