// The odds, which are worked out when the writer asks.
import { showOdds } from "../../serve/web/panels.js";
import { book, onChange } from "./book.js";
import { Engine } from "./engine.js";
import { t } from "./page.js";
import { byId, whenShown } from "./ui.js";
/** @import { Progress, Texts } from "./types.js" */

const solver = new Engine("solver");
const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
/** How long a solver that is asked to stop has to sum up, while its last bounds are already on show. After that it is ended. */
const grace = 4000;

/** @type {Texts | undefined} */
let solved;
/** @type {Progress | undefined} */
let latest;
let [running, stopping] = [false, 0];

function showAge() {
  const isOld = solved !== undefined && solved !== book.texts;
  byId("odds-old").hidden = running || !isOld;
  byId("solve").hidden = running;
  for (const id of ["odds", "headline"]) byId(id).classList.toggle("stale", running || isOld);
}

async function solve() {
  if (running) return;
  [running, latest] = [true, undefined];
  bar.removeAttribute("value");
  byId("so-far").textContent = "";
  showOdds(null);
  showAge();
  try {
    const { result, base } = await solver.ask("odds", { tablet: matchMedia("(pointer: coarse)").matches });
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

/** @param {Progress} progress @returns {[number, number]} */
function percentages({ low, high }) {
  return [Math.floor(low * 100), Math.min(100, Math.ceil(high * 100))];
}

/** @param {Progress} progress */
solver.onProgress = (progress) => {
  if (stopping) return;
  [latest, bar.value] = [progress, progress.done];
  byId("so-far").textContent = t("So far, the chance to win is between %s%% and %s%%.", ...percentages(progress));
};

/** The solver hears only between two of its steps, so the page does not wait for it. */
function stop() {
  solver.stop();
  stopping ||= setTimeout(() => solver.end(), latest ? grace : 0);
  byId("working").hidden = true;
  byId("so-far").textContent = latest ? t("Stopped. The chance to win is between %s%% and %s%%.", ...percentages(latest)) : t("Stopped before any figure was found.");
}

byId("solve").onclick = solve;
byId("stop").onclick = stop;
whenShown("odds-panel", () => solved === book.texts || solve());
onChange(showAge);
