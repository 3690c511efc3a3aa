import { byId, make, showPanel } from "./dom.js";
import { listen } from "./events.js";
import { mapFrame, playerFrame } from "./frames.js";
import { checkHero, followSheet, heroForJump, heroForReplay, outfit, releaseHero } from "./hero.js";
import { showFindings, showOdds, withCode } from "./panels.js";
import { allExist, findParagraphs, listParagraphs } from "./paragraphs.js";
/** @import { Player, Status } from "./types.js" */

const anyway = /** @type {HTMLInputElement} */ (byId("anyway"));
const target = /** @type {HTMLInputElement} */ (byId("target"));
const listedErrors = 4;

/** @type {Status} */
let status;

function followReader() {
  const player = playerFrame.window.gbtool;
  if (!player) return;
  byId("forced").hidden = byId("other").hidden = true;
  followSheet(player);
  mapFrame.window.gbtoolMap?.markReader(player.place().paragraph);
}

function showPlayer() {
  const scrolled = playerFrame.window.scrollY;
  playerFrame.show(anyway.checked ? status.draft : status.good || status.draft, () => {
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
    mapFrame.window.gbtoolMap?.offerReplay(replay);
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
  byId("anyway-choice").hidden = status.good === "" || status.good === status.draft;
}

/**
 * The map and the findings are those of the draft, so that is what must be played.
 * @param {string[]} paragraphs
 * @param {(player: Player) => void} action
 */
function playDraft(paragraphs, action) {
  if (!checkHero()) return;
  outfit.open = false;
  anyway.checked = status.draft !== status.good;
  draw();
  playerFrame.whenLoaded(() => {
    const player = playerFrame.window.gbtool;
    if (player && allExist(paragraphs)) action(player);
  });
}

/** @param {string} paragraph */
function jump(paragraph) {
  playDraft([paragraph], (player) => player.jump(paragraph, heroForJump()));
}

/** @param {string[]} route */
function replay(route) {
  playDraft(route, (player) => {
    const { forced } = player.replay(route, heroForReplay());
    byId("forced").hidden = forced.length === 0;
    byId("forced").lastElementChild?.replaceChildren(forced.join(", "));
  });
}

/** @param {SubmitEvent} event */
function jumpToTarget(event) {
  event.preventDefault();
  const [found, other] = findParagraphs(target.value);
  if (!found) {
    target.setCustomValidity(target.dataset.unknown ?? "");
    target.reportValidity();
    return;
  }
  playDraft([found.id], (player) => {
    player.jump(found.id, heroForJump());
    if (!other) return;
    const { text = "", button = "" } = byId("other").dataset;
    const fill = (/** @type {string} */ words) => words.replaceAll("{typed}", found.id).replaceAll("{other}", other.id);
    byId("other").replaceChildren(fill(text), " ", make("button", { onclick: () => jump(other.id) }, fill(button)));
    byId("other").hidden = false;
  });
}

/** @type {import("./panels.js").Actions} */
const actions = {
  play: ({ paragraph }) => jump(paragraph),
  replay: ({ route }) => replay(route ?? []),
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
target.oninput = () => target.setCustomValidity("");
byId("jump").onsubmit = jumpToTarget;
byId("release").onclick = () => releaseHero(playerFrame.window.gbtool);
byId("restart").onclick = () => {
  outfit.open = false;
  releaseHero();
  playerFrame.window.gbtool?.restart();
};

listen((news) => {
  byId("offline").hidden = news !== null;
  if (!news) return;
  // Nothing that this page holds is true of another book on the same port.
  if (status && news.book !== status.book) return location.reload();
  status = news;
  if (status.draft === status.good) anyway.checked = false;
  listParagraphs(status.paragraphs ?? []);
  draw();
});
