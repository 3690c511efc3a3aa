import { byId, make } from "./dom.js";
import { playerFrame } from "./frames.js";
/** @import { Named, Outfit, Player } from "./types.js" */

export const target = /** @type {HTMLInputElement} */ (byId("target"));
const outfit = /** @type {HTMLDetailsElement} */ (byId("outfit"));
const lists = /** @type {const} */ (["items", "codewords", "disciplines"]);

// Until the writer changes the form, it follows the reader's sheet. After that it keeps what they chose, for the next try.
let edited = false;

/**
 * @param {string} group
 * @param {Named[]} entries
 * @param {(id: string) => object} input
 */
function fill(group, entries, input) {
  const fieldset = byId(group);
  for (const label of fieldset.querySelectorAll("label")) label.remove();
  fieldset.append(...entries.map(({ id, name }) => make("label", {}, make("input", { name: id, ...input(id) }), ` ${name}`)));
  fieldset.hidden = entries.length === 0;
}

/** @param {string} group */
function inputs(group) {
  return [...byId(group).querySelectorAll("input")];
}

/** @returns {Outfit} */
function chosenOutfit() {
  /** @param {string} group */
  const figures = (group) => Object.fromEntries(inputs(group).map((input) => [input.name, input.valueAsNumber || 0]));
  /** @param {string} group */
  const ticked = (group) => inputs(group).filter((input) => input.checked).map((input) => input.value);
  const [items, codewords, disciplines] = lists.map(ticked);
  return { hero: figures("hero"), counters: figures("counters"), items, codewords, disciplines, robot: ticked("robots")[0] ?? "" };
}

/**
 * Lays the form out for the book that is being played.
 * @param {Player} player
 */
export function fillOutfit(player) {
  const book = player.catalogue();
  const sheet = edited ? chosenOutfit() : player.place();
  const scores = { none: [], duel: ["stamina"] }[book.rules] ?? ["skill", "stamina", "luck"];
  /** @type {(values: Record<string, number>) => (id: string) => object} */
  const figure = (values) => (id) => ({ type: "number", min: "0", value: String(Math.max(values[id] ?? 0, id === "stamina" ? 1 : 0)) });
  fill("hero", scores.map((id) => ({ id, name: byId("hero").dataset[id] ?? id })), figure(sheet.hero));
  fill("counters", book.counters, figure(sheet.counters));
  for (const list of lists) fill(list, book[list], (id) => ({ type: "checkbox", value: id, checked: sheet[list].includes(id) }));
  const robots = book.robots.length > 0 ? [{ id: "", name: byId("robots").dataset.walking ?? "" }, ...book.robots] : [];
  fill("robots", robots, (id) => ({ type: "radio", name: "robot", value: id, checked: sheet.robot === id }));
}

/** @param {Player} player */
export function listParagraphs(player) {
  byId("paragraphs").replaceChildren(...player.catalogue().paragraphs.map(({ id, title }) => make("option", { value: id }, title ?? "")));
}

outfit.oninput = () => (edited = true);
target.oninput = () => target.setCustomValidity("");

byId("jump").onsubmit = (event) => {
  event.preventDefault();
  const player = playerFrame.window.gbtool;
  const wanted = target.value.trim().replace(/^§? ?0*(?=\d)/, "");
  const found = player?.catalogue().paragraphs.find(({ id }) => id.localeCompare(wanted, "en", { sensitivity: "base" }) === 0);
  if (!found) {
    target.setCustomValidity(target.dataset.unknown ?? "");
    target.reportValidity();
    return;
  }
  outfit.open = false;
  player?.jump(found.id, edited ? chosenOutfit() : {});
};

byId("restart").onclick = () => {
  edited = outfit.open = false;
  playerFrame.window.gbtool?.restart();
};
