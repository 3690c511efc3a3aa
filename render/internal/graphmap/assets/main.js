import { byId, data } from "./data.js";
import { choose, markOnly, nodes, placeOf } from "./graph.js";
import { clearLayers, layer, offerReplay, query, showSearch, startLayers } from "./layers.js";
import { legend, showParagraph } from "./panel.js";
import { moveTo, reveal, startView, view } from "./view.js";

// The address holds the chosen paragraph, so that Back retraces a walk and a link can point at one.
function chosenId() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

function follow() {
  const id = chosenId();
  choose(id);
  showParagraph(id);
  const place = placeOf(id);
  if (place) reveal(place);
}

/** @param {string} id */
function go(id) {
  if (id === chosenId()) follow();
  else location.hash = encodeURIComponent(id);
}

document.body.classList.toggle("embedded", window.parent !== window);
startView(placeOf(data.home), (target) => {
  go(target.closest(".node")?.getAttribute("data-id") ?? target.closest(".signpost")?.getAttribute("data-go") ?? "");
});
startLayers();
follow();

addEventListener("hashchange", follow);
byId("close").onclick = () => go("");
byId("search").onsubmit = (event) => {
  event.preventDefault();
  go(showSearch() ?? "");
};
addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    if (chosenId() === "") clearLayers();
    go("");
  } else if (event.key === "/" && event.target !== query) {
    event.preventDefault();
    query.select();
  }
});

// The live preview carries what the writer was looking at over to the next draft of the map.
function state() {
  const kind = legend.find((key) => key.ariaPressed === "true")?.dataset.class;
  return { view: { ...view }, chosen: chosenId(), query: query.value, layer: layer.value, kind, scrolled: byId("side").scrollTop };
}

/** @param {ReturnType<typeof state>} saved */
function restore(saved) {
  history.replaceState(null, "", `#${encodeURIComponent(saved.chosen)}`);
  follow();
  [query.value, layer.value] = [saved.query, saved.layer];
  if (layer.value) layer.dispatchEvent(new Event("change"));
  else showSearch();
  legend.find((key) => key.dataset.class === saved.kind)?.click();
  byId("side").scrollTop = saved.scrolled;
  moveTo(saved.view);
}

/** @param {string} id the paragraph that is being played beside the map */
function markReader(id) {
  const place = placeOf(id);
  markOnly("reader", [nodes.get(id)]);
  if (place) reveal(place);
}

Object.assign(window, { gbtoolMap: { state, restore, go, markReader, offerReplay } });
