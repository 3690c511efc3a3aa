// The player and the map, as in `gbtool serve`. Each is built only while its panel is in sight.
import { showPanel } from "../../serve/web/dom.js";
import { mapFrame, playerFrame } from "../../serve/web/frames.js";
import { jump, page, replay, resumeMap, resumePlayer } from "../../serve/web/playing.js";
import { book, onChange } from "./book.js";
import { Engine, helper } from "./engine.js";
import { goToParagraph, paragraphAt, refreshOutline } from "./outline.js";
import { t } from "./page.js";
import { button, byId, bytesOf, coalesced, inputById, isShown, make, messageOf, whenShown, withCode } from "./ui.js";
/** @import { Texts } from "./types.js" */

/**
 * @param {"play" | "map"} name
 * @param {Engine} engine
 * @param {string} output
 * @param {string} file
 * @param {(html: string) => void} show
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

const buildPlayer = follow("play", helper, "preview", "index.html", (html) => playerFrame.hold(html, resumePlayer()));
const mapper = new Engine("map");

page.showDraft = () => {
  showPanel("play-panel");
  return buildPlayer();
};
page.showMap = follow("map", mapper, "map", "map.html", (html) => mapFrame.hold(html, resumeMap()));
page.pick = (paragraph) => goToParagraph(paragraph, false);

export async function playHere() {
  await refreshOutline();
  const here = paragraphAt();
  if (here) inputById("target").value = here.id;
  await (here ? jump(here.id) : page.showDraft());
}

/** @param {SubmitEvent} event */
async function findRoute(event) {
  event.preventDefault();
  const told = byId("walkthrough");
  told.textContent = t("Looking for a route…");
  try {
    const { text, steps } = (await mapper.ask("route", { paragraph: inputById("route-to").value.trim() })).result;
    told.replaceChildren(steps?.length ? button(t("Play this route"), () => replay(steps)) : "", make("pre", {}, ...withCode(text)));
  } catch (error) {
    told.replaceChildren(...withCode(messageOf(error)));
  }
}

/** The player files its game in the tab, where it would meet the next book. */
export function forgetGame() {
  try {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith("gbtool:preview:")) sessionStorage.removeItem(key);
  } catch {
    // Storage that is refused holds no game.
  }
}

// The panel is narrower than the preview's header.
byId("outfit").querySelector("summary")?.replaceChildren(t("Hero"));
byId("play-here").onclick = playHere;
byId("route-form").onsubmit = findRoute;
