// The player and the map, as in `gbtool serve`. Each is built only while its panel is in sight.
import { showPanel } from "../../serve/web/dom.js";
import { mapFrame, playerFrame } from "../../serve/web/frames.js";
import { fillOutfit, listParagraphs, target } from "../../serve/web/jump.js";
import { book, onChange } from "./book.js";
import { Engine, helper } from "./engine.js";
import { goToParagraph, paragraphAt } from "./outline.js";
import { byId, bytesOf, coalesced, isShown, messageOf, whenShown } from "./ui.js";
/** @import { Player } from "../../serve/web/types.js" */
/** @import { Texts } from "./types.js" */

/**
 * @param {"play" | "map"} name
 * @param {Engine} engine
 * @param {string} output
 * @param {string} file
 * @param {(page: string) => void} show
 * @returns {() => Promise<void>} brings the panel up to date
 */
function follow(name, engine, output, file, show) {
  /** @type {Texts | undefined} */
  let built;
  let content = "";
  const state = byId(`${name}-state`);
  async function build() {
    if (built === book.texts) return;
    [state.hidden, state.textContent] = [false, state.dataset.working ?? ""];
    try {
      const { result, base } = await engine.ask("render", { output });
      [built, state.hidden] = [base, true];
      if (content === result.files[file]) return;
      content = result.files[file];
      show(new TextDecoder().decode(bytesOf(content)));
    } catch (error) {
      state.textContent = messageOf(error);
    }
  }
  const refresh = () => (isShown(`${name}-panel`) ? build() : undefined);
  onChange(coalesced(refresh, 800));
  whenShown(`${name}-panel`, build);
  return build;
}

function followReader() {
  const player = playerFrame.window.gbtool;
  if (!player) return;
  byId("forced").hidden = true;
  fillOutfit(player);
  mapFrame.window.gbtoolMap?.markReader(player.place().paragraph);
}

const buildPlayer = follow("play", helper, "preview", "index.html", (page) => {
  const scrolled = playerFrame.window.scrollY;
  playerFrame.hold(page, () => {
    if (playerFrame.window.gbtool) listParagraphs(playerFrame.window.gbtool);
    playerFrame.window.addEventListener("gbtool:place", followReader);
    playerFrame.window.scrollTo(0, scrolled);
    followReader();
  });
});

function pickFromMap() {
  const chosen = mapFrame.window.gbtoolMap?.state().chosen;
  if (!chosen) return;
  target.value = chosen;
  goToParagraph(chosen, false);
}

const buildMap = follow("map", new Engine("map"), "map", "map.html", (page) => {
  const looking = mapFrame.window.gbtoolMap?.state();
  mapFrame.hold(page, () => {
    followReader();
    if (looking) mapFrame.window.gbtoolMap?.restore(looking);
    mapFrame.window.addEventListener("hashchange", pickFromMap);
  });
});

/** @param {(player: Player) => void} action */
async function withPlayer(action) {
  showPanel("play-panel");
  await buildPlayer();
  playerFrame.whenLoaded(() => playerFrame.window.gbtool && action(playerFrame.window.gbtool));
}

/** @param {string | undefined} paragraph with none, the game goes on where it was */
export function play(paragraph = paragraphAt()?.id) {
  return withPlayer(() => {
    if (!paragraph) return;
    target.value = paragraph;
    target.setCustomValidity("");
    target.form?.requestSubmit();
  });
}

/** @param {string[]} route */
export function replay(route) {
  return withPlayer((player) => {
    const { forced } = player.replay(route);
    byId("forced").hidden = forced.length === 0;
    byId("forced").lastElementChild?.replaceChildren(forced.join(", "));
  });
}

/** @param {string} paragraph */
export async function locate(paragraph) {
  showPanel("map-panel");
  await buildMap();
  mapFrame.whenLoaded(() => mapFrame.window.gbtoolMap?.go(paragraph));
}

/** The player files its game in the tab, where it would meet the next book. */
export function forgetGame() {
  try {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith("gbtool:preview:")) sessionStorage.removeItem(key);
  } catch {
    // Storage that is refused holds no game.
  }
}

byId("play-here").onclick = () => play();
