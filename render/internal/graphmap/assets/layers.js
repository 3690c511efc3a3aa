import { byId, data, deaths, percent, say, search } from "./data.js";
import { edges, light, markOnly, nodes, placeOf, svg } from "./graph.js";
import { legend, showList, showSteps } from "./panel.js";
import { reveal } from "./view.js";

export const query = /** @type {HTMLInputElement} */ (byId("query"));
export const layer = /** @type {HTMLSelectElement} */ (byId("layer"));

const overlay = byId("graph").appendChild(svg("g", {}));
const drawnRoute = [...byId("graph").querySelectorAll(".on-route")];

/**
 * A search, a line of the legend and a layer each take the place of the others.
 * @param {Element} [kept] the control that is taking over
 */
export function clearLayers(kept) {
  if (kept !== query) query.value = "";
  if (kept !== layer) layer.value = "";
  for (const key of legend) key.setAttribute("aria-pressed", String(key === kept));
  overlay.replaceChildren();
  markOnly("on-route", drawnRoute);
  light();
  showList();
}

/** @returns {string | undefined} the best match */
export function showSearch() {
  clearLayers(query);
  if (query.value.trim() === "") return undefined;
  const ids = search(query.value);
  light(ids);
  showList(say("found", ids.length), "", ids.map((id) => ({ id })));
  return ids[0];
}

/** @param {HTMLButtonElement} key */
function showKind(key) {
  if (key.getAttribute("aria-pressed") === "true") return clearLayers();
  clearLayers(key);
  const name = key.dataset.class ?? "";
  const links = edges.filter((edge) => edge.classList.contains(name));
  const ends = links.flatMap((edge) => [edge.dataset.from ?? "", edge.dataset.to ?? ""]);
  const ids = [...nodes].filter(([, node]) => node.classList.contains(name)).map(([id]) => id);
  light([...ids, ...ends], links);
  const ways = ids.length > 0 ? ids.map((id) => ({ id })) : links.map(({ dataset }) => ({ id: dataset.from ?? "", when: `→ ${dataset.to}` }));
  showList(key.querySelector(".name")?.textContent ?? "", "", ways);
}

/** @type {((steps: string[]) => void) | undefined} */
let replay;

/** @param {(steps: string[]) => void} play what the live preview does with a route */
export function offerReplay(play) {
  replay = play;
}

/** @param {string} to */
const routeName = (to) => (to ? say("route", to) : say("noRoute"));

/** @param {import("./data.js").Route} route */
function showRoute({ to, steps, note }) {
  if (!steps?.length) return showList(routeName(to), note);
  const taken = new Set(steps.map((id, i) => `${steps[i - 1]} ${id}`));
  const links = edges.filter(({ dataset }) => taken.has(`${dataset.from} ${dataset.to}`));
  markOnly("on-route", [...steps.map((id) => nodes.get(id)), ...links]);
  light(steps, links);
  showSteps(routeName(to), note, steps, replay && (() => replay?.(steps)));
}

/**
 * @param {import("./data.js").Overlay} counts
 * @param {(weight: number) => string} label
 */
function showDiscs({ name, help, grave, spots, links }, label) {
  const shown = spots.filter(({ id }) => nodes.has(id)).sort((a, b) => b.weight - a.weight);
  for (const { id, weight } of shown) {
    const { x, y } = placeOf(id) ?? { x: 0, y: 0 };
    // Discs along a trail lie side by side, so they stay small.
    const r = 16 + (links ? 14 : 40) * Math.sqrt(weight / shown[0].weight);
    overlay.append(svg("g", { class: grave ? "heat" : "heat mild" }, svg("circle", { cx: x, cy: y, r }), svg("text", { x: x + r * 0.7, y: y - r * 0.7 - 3 }, label(weight))));
  }
  const taken = links && new Set(links.map((link) => link.join(" ")));
  light(shown.map(({ id }) => id), edges.filter(({ dataset }) => !taken || taken.has(`${dataset.from} ${dataset.to}`)));
  const heaviest = placeOf(shown[0]?.id);
  if (heaviest) reveal(heaviest);
  showList(name, help, shown);
}

function showDeaths() {
  const spots = [...deaths].map(([id, weight]) => ({ id, weight, when: percent(weight) }));
  showDiscs({ name: say("deaths"), help: say("deathsHelp", data.readers), grave: true, spots }, percent);
}

export function startLayers() {
  const layers = (data.routes ?? []).map((route) => ({ name: routeName(route.to), value: `route ${route.to}`, show: () => showRoute(route) }));
  if (deaths.size > 0) layers.push({ name: say("deaths"), value: "deaths", show: showDeaths });
  layers.unshift(...(data.overlays ?? []).map((counts, i) => ({ name: counts.name, value: `overlay ${i}`, show: () => showDiscs(counts, String) })));
  layer.append(...layers.map(({ name, value }) => new Option(name, value)));
  layer.hidden = layers.length === 0;
  layer.onchange = () => {
    clearLayers(layer);
    layers.find(({ value }) => value === layer.value)?.show();
  };
  query.oninput = showSearch;
  for (const key of legend) key.onclick = () => showKind(key);
  layer.value = data.overlays ? "overlay 0" : "";
  layer.dispatchEvent(new Event("change"));
}
