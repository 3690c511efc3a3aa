// Ties the player, the map and the findings together, in the preview and in the studio.
import { byId, make, showPanel } from "./dom.js";
import { mapFrame, playerFrame } from "./frames.js";
import { checkHero, followSheet, heroForJump, heroForReplay, outfit, releaseHero } from "./hero.js";
import { allExist, findParagraphs } from "./paragraphs.js";
/** @import { Player } from "./types.js" */

const target = /** @type {HTMLInputElement} */ (byId("target"));

/**
 * What the page around the frames does: bring the latest player or map into its frame, and follow a click on the map.
 * @type {{showDraft(): unknown, showMap(): unknown, pick(paragraph: string): void}}
 */
export const page = { showDraft() {}, showMap() {}, pick() {} };

function followReader() {
  const player = playerFrame.window.gbtool;
  if (!player) return;
  byId("forced").hidden = byId("other").hidden = true;
  followSheet(player);
  mapFrame.window.gbtoolMap?.markReader(player.place().paragraph);
}

/** Notes how far the player is scrolled, and returns what to do once its next build has loaded. */
export function resumePlayer() {
  const scrolled = playerFrame.window.scrollY;
  return () => {
    playerFrame.window.addEventListener("gbtool:place", followReader);
    playerFrame.window.scrollTo(0, scrolled);
    followReader();
  };
}

function pickFromMap() {
  const chosen = mapFrame.window.gbtoolMap?.state().chosen;
  if (!chosen) return;
  target.value = chosen;
  target.setCustomValidity("");
  page.pick(chosen);
}

/** The same for the map. */
export function resumeMap() {
  const looking = mapFrame.window.gbtoolMap?.state();
  return () => {
    followReader();
    mapFrame.window.gbtoolMap?.offerReplay(replay);
    if (looking) mapFrame.window.gbtoolMap?.restore(looking);
    mapFrame.window.addEventListener("hashchange", pickFromMap);
  };
}

/**
 * @param {string[]} paragraphs
 * @param {(player: Player) => void} action
 */
async function playDraft(paragraphs, action) {
  if (!checkHero()) return;
  outfit.open = false;
  await page.showDraft();
  playerFrame.whenLoaded(() => {
    const player = playerFrame.window.gbtool;
    if (player && allExist(paragraphs)) action(player);
  });
}

/** @param {string} paragraph */
export function jump(paragraph) {
  playDraft([paragraph], (player) => player.jump(paragraph, heroForJump()));
}

/** @param {string[]} route */
export function replay(route) {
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
export const actions = {
  play: ({ paragraph }) => jump(paragraph),
  replay: ({ route }) => replay(route ?? []),
  locate: async ({ paragraph }) => {
    showPanel("map-panel");
    await page.showMap();
    mapFrame.whenLoaded(() => mapFrame.window.gbtoolMap?.go(paragraph));
  },
};

target.oninput = () => target.setCustomValidity("");
byId("jump").onsubmit = jumpToTarget;
byId("release").onclick = () => releaseHero(playerFrame.window.gbtool);
byId("restart").onclick = () => {
  outfit.open = false;
  releaseHero();
  playerFrame.window.gbtool?.restart();
};
