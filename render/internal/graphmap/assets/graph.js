import { byId } from "./data.js";
import { canvas, setAttributes } from "./view.js";

/** @param {string} selector */
function allOf(selector) {
  return /** @type {SVGGElement[]} */ ([...canvas.querySelectorAll(selector)]);
}

export const nodes = new Map(allOf(".node").map((node) => [node.dataset.id ?? "", node]));
export const edges = allOf(".edge");

/**
 * The centre of a paragraph's node.
 * @param {string} id
 */
export function placeOf(id) {
  const matrix = nodes.get(id)?.transform.baseVal[0].matrix;
  return matrix && { x: matrix.e, y: matrix.f };
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS(canvas.namespaceURI, tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * Gives a class to some elements, and takes it from the rest.
 * @param {string} name
 * @param {(Element | undefined)[]} elements
 */
export function markOnly(name, elements) {
  for (const element of allOf(`.${name}`)) element.classList.remove(name);
  for (const element of elements) element?.classList.add(name);
}

/** @param {string[]} ids @param {string} name */
function specks(ids, name) {
  const dots = ids.map(placeOf).map((at) => (at ? `M${at.x} ${at.y}h0` : ""));
  return svg("path", { class: name, d: dots.join("") });
}

/** @param {SVGGElement} edge */
function thread(edge) {
  const [from, to] = [edge.dataset.from, edge.dataset.to].map((id) => placeOf(id ?? ""));
  return from && to && !edge.querySelector(".signpost") ? `M${from.x} ${from.y}L${to.x} ${to.y}` : "";
}

const sketch = [svg("path", { class: "threads", d: edges.map(thread).join("") }), specks([...nodes.keys()], "")];

/**
 * Fades all but some paragraphs and links, or nothing when ids is undefined.
 * @param {string[]} [ids]
 * @param {Element[]} [links]
 */
export function light(ids, links = []) {
  canvas.classList.toggle("sifted", ids !== undefined);
  markOnly("lit", [...(ids ?? []).map((id) => nodes.get(id)), ...links]);
  byId("specks").replaceChildren(...sketch, specks(ids ?? [], "lit"));
}

/**
 * Outlines a paragraph and its links.
 * @param {string} id
 */
export function choose(id) {
  const links = edges.filter((edge) => edge.dataset.from === id || edge.dataset.to === id);
  markOnly("chosen", [nodes.get(id)]);
  markOnly("near", links.flatMap((edge) => [edge, nodes.get(edge.dataset.from ?? ""), nodes.get(edge.dataset.to ?? "")]));
}
