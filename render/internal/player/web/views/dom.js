/** @import { Book, Line } from "../types.js" */

/** @typedef {Node | string | number | false | null | undefined} Child */

/** The controls that carry the story on, in the order of the page. */
export const MOVES = "main :is([data-choice], [data-move]):not([aria-disabled])";

/**
 * Makes an element. Children are nodes or text, never markup; attributes that start with "on" are listeners.
 * @param {string} tag with its classes, as in "p.note.small"
 * @param {Record<string, unknown>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElement}
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const drawn = ["svg", "path", "circle"].includes(name);
  const element = /** @type {HTMLElement} */ (drawn ? document.createElementNS("http://www.w3.org/2000/svg", name) : document.createElement(name));
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), /** @type {EventListener} */ (value));
    else if (value !== undefined && value !== false) element.setAttribute(key, String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
export const present = (children) => children.flat().flatMap((child) => (typeof child === "number" ? String(child) : child || []));

/**
 * Its key lets the focus find it again after a redraw.
 * @type {(key: string, label: Child | Child[], onclick: () => void, attributes?: Record<string, unknown>) => HTMLElement}
 */
export function button(key, label, onclick, attributes) {
  return h("button", { type: "button", "data-key": key, onclick: () => attributes?.["aria-disabled"] || onclick(), ...attributes }, label);
}

/** @param {import("../engine/types.js").Action} action */
export const actionKey = ({ kind, index, outcome, force, foe }) => [kind, index, outcome, force && "force", foe && `at${foe}`].filter(Boolean).join("-");

/**
 * A form of one line, which hands over what its fields hold.
 * @type {(submit: (...values: string[]) => void, ...children: Child[]) => HTMLElement}
 */
export function lineForm(submit, ...children) {
  const form = h("form.line", {}, children);
  form.onsubmit = (event) => {
    event.preventDefault();
    submit(...Array.from(form.querySelectorAll("input"), (input) => input.value.trim()));
  };
  return form;
}

/** @type {(key: string, name: string, change: (by: number) => void) => HTMLElement} */
export function stepper(key, name, change) {
  const step = (/** @type {string} */ sign, /** @type {number} */ by) => button(key + by, sign, () => change(by), { "aria-label": `${name} ${sign}1` });
  return h("span.stepper", {}, step("−", -1), step("+", 1));
}

/** @type {(value: number, most: number) => HTMLElement} */
export function gauge(value, most) {
  const bar = h(value * 4 <= most ? "span.gauge.low" : "span.gauge");
  bar.style.setProperty("--full", `${Math.min(100, (100 * value) / (most || 1))}%`);
  return bar;
}

/**
 * The book's own text, which was escaped when the page was made.
 * @type {(game: Book, html: string) => HTMLElement}
 */
export function bookText(game, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const image of template.content.querySelectorAll("img")) image.src = game.book.images[image.getAttribute("src") ?? ""];
  for (const table of template.content.querySelectorAll("table, pre")) table.setAttribute("tabindex", "0");
  for (const cell of template.content.querySelectorAll("th:empty")) cell.replaceWith(h("td"));
  return h("div.text", {}, template.content);
}

/**
 * The book's text with its links as plain words, for reading without playing.
 * @type {(game: Book, html: string) => HTMLElement}
 */
export function stillText(game, html) {
  const text = bookText(game, html);
  for (const link of text.querySelectorAll("[data-to]")) link.replaceWith(...link.childNodes);
  return text;
}

/** @param {string} d */
export const icon = (d) => h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d }));

// Where the pips of each face lie, on a grid of three by three.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** @param {number} face */
function dieFace(face) {
  const pips = Array.from(PIPS[face] ?? "", Number).map((at) => h("circle", { cx: 6.5 + (at % 3) * 5.5, cy: 6.5 + Math.floor(at / 3) * 5.5, r: 2.1 }));
  return h("span.die", { role: "img", "aria-label": face }, pips.length ? h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, pips) : face);
}

/** @type {(line: Line, fresh?: boolean) => HTMLElement} */
export function lineView({ text, tone, who, faces, sum }, fresh) {
  if (text) return h(`li.${tone}`, {}, text);
  const [, sign, total, against] = /^(.*=)? ?(\S*) ?(.*)$/.exec(sum) ?? [];
  const figures = h("span.sum", {}, sign, " ", h("b", {}, total), " ", against && h("small", {}, against));
  return h(`li.throw.${fresh ? "fresh" : ""}`, {}, h("span.who", {}, who), h("span.dice", {}, faces.map(dieFace)), figures);
}
