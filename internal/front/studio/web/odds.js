// The odds, which are worked out when the writer asks.
import { showOdds } from "../../serve/web/panels.js";
import { book, onChange } from "./book.js";
import { Engine } from "./engine.js";
import { t } from "./page.js";
import { byId, whenShown } from "./ui.js";
/** @import { Progress, Texts } from "./types.js" */

const solver = new Engine("solver");
const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
/** How long a solver that is asked to stop has to sum up. After that it is ended, and its last progress stays in sight. */
const grace = 4000;

/** @type {Texts | undefined} */
let solved;
let [running, stopping] = [false, 0];

function showAge() {
  const isOld = solved !== undefined && solved !== book.texts;
  byId("odds-old").hidden = running || !isOld;
  byId("solve").hidden = running;
  for (const id of ["odds", "headline"]) byId(id).classList.toggle("stale", running || isOld);
}

async function solve() {
  if (running) return;
  running = true;
  bar.removeAttribute("value");
  byId("so-far").textContent = "";
  showOdds(null);
  showAge();
  try {
    const { result, base } = await solver.ask("odds");
    solved = base;
    byId("so-far").textContent = "";
    showOdds(result);
  } finally {
    clearTimeout(stopping);
    solver.end();
    [running, stopping, byId("working").hidden] = [false, 0, true];
    showAge();
  }
}

/** @param {Progress} progress */
solver.onProgress = ({ done, low, high }) => {
  const [least, most] = [Math.floor(low * 100), Math.min(100, Math.ceil(high * 100))];
  bar.value = done;
  byId("so-far").textContent = t(`So far, the chance to win is between ${least}% and ${most}%.`, `Pour l’instant, les chances de gagner sont entre ${least} % et ${most} %.`);
};
byId("solve").onclick = solve;
byId("stop").onclick = () => {
  solver.stop();
  stopping ||= setTimeout(() => solver.end(), grace);
};
whenShown("odds-panel", () => solved === book.texts || solve());
onChange(showAge);
