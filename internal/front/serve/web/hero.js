// The hero form. It follows the reader's sheet until the writer changes it, and then holds what they chose for each try.
// That is kept here and not in the fields, which a half-typed draft may empty.
import { byId, make } from "./dom.js";
/** @import { Catalogue, Figures, Named, Outfit, Player, Score } from "./types.js" */

export const outfit = /** @type {HTMLDetailsElement} */ (byId("outfit"));
const words = outfit.dataset;
const lists = /** @type {const} */ (["items", "codewords", "disciplines"]);

/** @type {Catalogue} */
let book;
/** @type {Outfit} the sheet as it was when the writer first changed the form */
let base;
/** @type {(Partial<Outfit> & Record<Figures, Record<string, number>>) | undefined} what they have changed; NaN is a blank */
let changes;

const change = () => (changes ??= { hero: {}, initial: {}, counters: {} });

/** @returns {Outfit} the base with the changes, where a score left alone makes way for its other half */
function chosen() {
  const own = changes ?? { hero: {}, initial: {}, counters: {} };
  const sheet = { ...base, ...own, hero: { ...base.hero }, initial: { ...base.initial }, counters: { ...base.counters, ...own.counters } };
  const robot = book.robots.find(({ id }) => id === sheet.robot);
  if (robot && robot.id !== base.robot) sheet.hero.defence = sheet.initial.defence = Math.max(robot.defence, 1);
  for (const { id, capped } of book.scores) {
    const [current, initial] = [own.hero[id], own.initial[id]];
    const full = sheet.hero[id] === sheet.initial[id];
    if (current === undefined && initial >= 0 && (full || (capped && sheet.hero[id] > initial))) sheet.hero[id] = initial;
    if (initial === undefined && capped && current > sheet.initial[id]) sheet.initial[id] = current;
  }
  Object.assign(sheet.hero, own.hero);
  Object.assign(sheet.initial, own.initial);
  return sheet;
}

/** @param {Figures} group @param {string} id */
const field = (group, id) => /** @type {HTMLInputElement | null} */ (document.getElementById(`${group}-${id}`));

/** @param {Figures} group @param {Named} score */
const fieldName = (group, { name }) => (group === "initial" ? (words.initialOf ?? "").replace("{}", () => name) : name);

/** @param {Figures} group @param {Named} score */
function figure(group, score) {
  const input = make("input", { type: "number", id: `${group}-${score.id}`, min: "0", ariaLabel: fieldName(group, score) });
  input.oninput = () => {
    change()[group][score.id] = input.valueAsNumber;
    showValues(input);
  };
  return input;
}

/** @param {Score} score */
function scoreRow(score) {
  const cells = [figure("hero", score), score.hasInitial ? figure("initial", score) : ""];
  return make("tr", { id: `score-${score.id}` }, make("th", { scope: "row" }, score.name), ...cells.map((cell) => make("td", {}, cell)));
}

/** @param {typeof lists[number]} list @param {string} id */
function tick(list, id) {
  const input = make("input", { type: "checkbox", value: id });
  input.oninput = () => {
    const others = chosen()[list].filter((other) => other !== id);
    change()[list] = input.checked ? [...others, id] : others;
    showValues();
  };
  return input;
}

/** @param {string} id */
function robotChoice(id) {
  const input = make("input", { type: "radio", name: "robot", value: id });
  input.oninput = () => {
    change().robot = id;
    delete change().hero.defence;
    delete change().initial.defence;
    showValues();
  };
  return input;
}

/**
 * @param {string} group
 * @param {Named[]} entries
 * @param {(entry: Named) => HTMLInputElement} input
 */
function fill(group, entries, input) {
  const fieldset = byId(group);
  for (const label of fieldset.querySelectorAll("label")) label.remove();
  fieldset.append(...entries.map((entry) => make("label", {}, input(entry), ` ${entry.name}`)));
  fieldset.hidden = entries.length === 0;
}

function layOut() {
  byId("scores").replaceChildren(...book.scores.map(scoreRow));
  byId("hero").hidden = book.scores.length === 0;
  byId("presets").hidden = JSON.stringify(book.heroes.weakest) === JSON.stringify(book.heroes.strongest);
  fill("counters", book.counters, (counter) => figure("counters", counter));
  for (const list of lists) fill(list, book[list], ({ id }) => tick(list, id));
  fill("robots", book.robots.length > 0 ? [{ id: "", name: words.walking ?? "" }, ...book.robots] : [], ({ id }) => robotChoice(id));
}

/** @returns {[Figures, Named & Partial<Score>][]} every figure that the form asks for */
function figures() {
  const scores = book.scores.filter(({ id }) => id !== "defence" || chosen().robot);
  const groups = /** @type {const} */ ([["hero", scores], ["initial", scores.filter(({ hasInitial }) => hasInitial)], ["counters", book.counters]]);
  return groups.flatMap(([group, entries]) => entries.map((entry) => /** @type {[Figures, Named]} */ ([group, entry])));
}

/** @param {HTMLInputElement} [typing] is left as it is */
function showValues(typing) {
  const sheet = chosen();
  for (const [group, { id }] of figures()) {
    const input = field(group, id);
    if (input && input !== typing) input.value = Number.isNaN(sheet[group][id]) ? "" : String(sheet[group][id] ?? 0);
    input?.removeAttribute("aria-invalid");
  }
  for (const list of lists) for (const input of byId(list).querySelectorAll("input")) input.checked = sheet[list].includes(input.value);
  for (const input of byId("robots").querySelectorAll("input")) input.checked = input.value === sheet.robot;
  document.getElementById("score-defence")?.toggleAttribute("hidden", !sheet.robot);
  byId("held").hidden = !changes;
  byId("refusal").textContent = "";
}

/** @param {Player} player */
export function followSheet(player) {
  const catalogue = player.catalogue();
  const sheet = player.sheet();
  const isNew = JSON.stringify(catalogue) !== JSON.stringify(book);
  book = catalogue;
  // A later draft may have scores that the held sheet lacks.
  if (changes) for (const group of /** @type {const} */ (["hero", "initial", "counters"])) base[group] = { ...sheet[group], ...base[group] };
  else base = sheet;
  if (isNew) layOut();
  if (isNew || !changes) showValues();
}

/** @param {Figures} group @param {Named & Partial<Score>} entry @returns {string | undefined} */
function faultOf(group, { id, least = 0, most = Infinity, capped }) {
  const value = changes?.[group][id];
  if (value === undefined) return undefined;
  if (!Number.isInteger(value) || value < least) return words.tooLow?.replace("{n}", String(least));
  if (value > most) return words.tooHigh?.replace("{n}", String(most));
  return group === "hero" && capped && value > chosen().initial[id] ? words.aboveInitial : undefined;
}

/** Reports whether the form can be played. If not, it says why and goes to the field at fault. */
export function checkHero() {
  // A figure that was typed comes before one that only followed it.
  for (const [group, entry] of changes ? figures().sort(([a], [b]) => Number(b === "initial") - Number(a === "initial")) : []) {
    const fault = faultOf(group, entry);
    if (!fault) continue;
    outfit.open = true;
    byId("refusal").textContent = fault.replace("{}", () => fieldName(group, entry));
    field(group, entry.id)?.setAttribute("aria-invalid", "true");
    field(group, entry.id)?.focus();
    return false;
  }
  return true;
}

/** @returns {Partial<Outfit>} the whole form, so that each try starts alike */
export const heroForJump = () => (changes ? chosen() : {});

/** @returns {Partial<Outfit>} only what the writer chose, since a route starts a new game */
export const heroForReplay = () => changes ?? {};

/** @param {Player} [player] */
export function releaseHero(player) {
  changes = undefined;
  if (player) followSheet(player);
}

for (const button of byId("presets").querySelectorAll("button")) {
  button.onclick = () => {
    for (const group of /** @type {const} */ (["hero", "initial"])) Object.assign(change()[group], book.heroes[button.value]);
    showValues();
  };
}
