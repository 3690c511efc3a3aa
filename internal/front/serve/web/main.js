import { byId, make, showPanel } from "./dom.js";
import { mapFrame, playerFrame } from "./frames.js";
import { fillOutfit, listParagraphs, target } from "./jump.js";
import { showFindings, showOdds, withCode } from "./panels.js";
/** @import { Player, Status } from "./types.js" */

const anyway = /** @type {HTMLInputElement} */ (byId("anyway"));
const listedErrors = 4;

/** @type {Status} */
let status;

function followReader() {
  const player = playerFrame.window.gbtool;
  if (!player) return;
  byId("forced").hidden = true;
  fillOutfit(player);
  mapFrame.window.gbtoolMap?.markReader(player.place().paragraph);
}

function showPlayer() {
  const scrolled = playerFrame.window.scrollY;
  playerFrame.show(anyway.checked ? status.draft : status.good || status.draft, () => {
    if (playerFrame.window.gbtool) listParagraphs(playerFrame.window.gbtool);
    playerFrame.window.addEventListener("gbtool:place", followReader);
    playerFrame.window.scrollTo(0, scrolled);
    followReader();
  });
}

function pickFromMap() {
  target.value = mapFrame.window.gbtoolMap?.state().chosen || target.value;
  target.setCustomValidity("");
}

function showMap() {
  const looking = mapFrame.window.gbtoolMap?.state();
  mapFrame.show(status.map, () => {
    followReader();
    if (looking) mapFrame.window.gbtoolMap?.restore(looking);
    mapFrame.window.addEventListener("hashchange", pickFromMap);
  });
}

function showErrors() {
  const errors = (status.findings ?? []).filter(({ severity }) => severity === "error");
  const lines = status.problem ? [status.problem] : errors.map(({ place, message }) => `${place} — ${message}`);
  if (lines.length > listedErrors) lines.splice(listedErrors, Infinity, `+ ${lines.length - listedErrors}`);
  byId("errors").replaceChildren(...lines.map((line) => make("li", {}, ...withCode(line))));
  byId("broken").hidden = lines.length === 0;
  byId("showing-good").hidden = status.good === "" || anyway.checked;
  byId("anyway-choice").hidden = status.good === "" || (status.good === status.draft && !anyway.checked);
}

/**
 * A finding is about the draft, so that is what must be played.
 * @param {string[]} paragraphs
 * @param {(player: Player) => void} action
 */
function playDraft(paragraphs, action) {
  anyway.checked ||= status.draft !== status.good;
  draw();
  playerFrame.whenLoaded(() => {
    const player = playerFrame.window.gbtool;
    const known = new Set(player?.catalogue().paragraphs.map(({ id }) => id));
    if (player && paragraphs.every((id) => known.has(id))) action(player);
  });
}

/** @type {import("./panels.js").Actions} */
const actions = {
  play: ({ paragraph }) => playDraft([paragraph], (player) => player.jump(paragraph)),
  replay: ({ route }) =>
    playDraft(route ?? [], (player) => {
      const { forced } = player.replay(route ?? []);
      byId("forced").hidden = forced.length === 0;
      byId("forced").lastElementChild?.replaceChildren(forced.join(", "));
    }),
  locate: ({ paragraph }) => {
    showPanel("map-panel");
    mapFrame.whenLoaded(() => mapFrame.window.gbtoolMap?.go(paragraph));
  },
};

function draw() {
  if (status.summary) {
    document.title = byId("title").textContent = status.title;
    byId("summary").textContent = status.summary;
  }
  showErrors();
  showPlayer();
  showMap();
  showFindings(status.findings ?? [], actions);
  showOdds(status.odds);
}

anyway.onchange = draw;

const events = new EventSource("/events");
events.onerror = () => (byId("offline").hidden = false);
events.onmessage = (/** @type {MessageEvent<string>} */ event) => {
  byId("offline").hidden = true;
  status = JSON.parse(event.data);
  draw();
};
