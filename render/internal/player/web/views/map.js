// The endings found and the places visited. It shows nothing that the reader has not been shown in play.
import { isEnding, numberOf, passageOf } from "../book.js";
import { words } from "../words/en.js";
import { h } from "./dom.js";
/** @import { App } from "../app.js" */
/** @import { Passage } from "../types.js" */

const ROW = 52;
const LANE = 18;
const MARGIN = 30;

/** @param {App} app */
export function journeyView(app) {
  const { game, reader } = app;
  const endings = reader.found.endings.map((id) => passageOf(game, id));
  const total = game.book.paragraphs.filter(isEnding).length;
  const places = layOut(reader.found.links);
  const endingRow = (/** @type {Passage} */ passage) => h("li", {}, placeName(passage), h(`span.badge.${passage.ending ?? ""}`, {}, words.endings[passage.ending ?? "end"]));
  return [
    total > 0 && h("h2.part", {}, words.endingsFound(endings.length, total)),
    total > 0 && (endings.length ? h("ul.rows.endings", {}, endings.map(endingRow)) : h("p.aside", {}, words.noEndings)),
    h("h2.part", {}, words.placesVisited(places.size)),
    h("p.aside", {}, words.mapKey),
    h("div.chart", {}, chart(app, places), h("ol", {}, [...places.keys()].map((id) => placeRow(app, id)))),
  ];
}

/** @param {Passage} passage */
function placeName({ number, title, html }) {
  const { body } = new DOMParser().parseFromString(html.slice(0, 600).replace(/<img[^>]*>?/g, "").replace(/<\/t[dh]>/g, " $&"), "text/html");
  for (const conditional of body.querySelectorAll("[data-if]")) conditional.remove();
  return h("span.place", {}, h("b", {}, number), " ", title ?? body.textContent?.slice(0, 120));
}

/** @type {(app: App, id: string) => HTMLElement} */
function placeRow({ game, reader }, id) {
  const passage = passageOf(game, id);
  const taken = reader.found.links.filter(([from]) => from === id).map(([, to]) => to);
  const untried = passage.choices.filter(({ to, secret, restart, back, whenever }) => !back && !whenever && !secret && !restart && !taken.includes(to)).map(({ to }) => to);
  /** @type {(label: string, ids: string[]) => string | false} */
  const listed = (label, ids) => ids.length > 0 && words.pair(label, [...new Set(ids)].map((to) => numberOf(game, to)).join(", "));
  const here = reader.now?.state.paragraph === id;
  const ending = reader.found.endings.includes(id) && words.endings[passage.ending ?? "end"];
  const facts = [here && words.youAreHere, ending, listed(words.taken, taken), listed(words.untried, untried)];
  return h("li", { "aria-current": here && "location" }, placeName(passage), h("small", {}, facts.filter(Boolean).join(" · ")));
}

/** @typedef {{ row: number, lane: number, parent: string }} Spot */

/**
 * Gives each place a row, below the one that it was first reached from. The largest branch keeps its parent's lane
 * and comes last, so that few lanes are needed.
 * @type {(links: [string, string][]) => Map<string, Spot>}
 */
export function layOut(links) {
  /** @type {Map<string, { parent: string, children: string[], size: number }>} */
  const tree = new Map([["", { parent: "", children: [], size: 1 }]]);
  for (const [from, to] of links) {
    if (tree.has(to)) continue;
    const parent = tree.has(from) ? from : "";
    tree.get(parent)?.children.push(to);
    tree.set(to, { parent, children: [], size: 1 });
  }
  for (const { parent, size } of [...tree.values()].reverse()) {
    const above = tree.get(parent);
    if (above) above.size += size;
  }
  const spots = new Map();
  const pending = (tree.get("")?.children ?? []).map((id) => ({ id, lane: 0, parent: "" })).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { id, lane, parent } = next;
    spots.set(id, { row: spots.size, lane, parent });
    const children = (tree.get(id)?.children ?? []).sort((a, b) => (tree.get(b)?.size ?? 0) - (tree.get(a)?.size ?? 0));
    pending.push(...children.map((child, i) => ({ id: child, lane: lane + Math.min(i, 1), parent: id })));
  }
  return spots;
}

/** @type {(app: App, places: Map<string, Spot>) => HTMLElement} */
function chart({ reader }, places) {
  const state = reader.now?.state;
  const walked = new Set([...(state?.visited ?? []), state?.paragraph]);
  const point = (/** @type {Spot} */ { row, lane }) => [MARGIN + lane * LANE, row * ROW + 16];
  const paths = reader.found.links.flatMap(([from, to]) => {
    const [start, end] = [places.get(from), places.get(to)];
    if (!start || !end) return [];
    const [[x, y], [toX, toY]] = [point(start), point(end)];
    if (end.parent !== from) return h("path.cross", { d: `M${x} ${y}C0 ${y} 0 ${toY} ${toX} ${toY}` });
    return h(walked.has(from) && walked.has(to) ? "path.walked" : "path", { d: `M${x} ${y}V${toY - 30}C${x} ${toY - 8} ${toX} ${toY - 22} ${toX} ${toY}` });
  });
  const dots = [...places].map(([id, spot]) => {
    const [cx, cy] = point(spot);
    return h(walked.has(id) ? "circle.walked" : "circle", { cx, cy, r: id === state?.paragraph ? 8 : 5 });
  });
  const width = MARGIN + LANE * (1 + Math.max(0, ...Array.from(places.values(), ({ lane }) => lane)));
  return h("svg", { width, height: places.size * ROW, "aria-hidden": true }, paths, dots);
}
