import { byId, make } from "./dom.js";
import { listen } from "./events.js";
import { mapFrame, playerFrame } from "./frames.js";
import { showFindings, showOdds, withCode } from "./panels.js";
import { listParagraphs } from "./paragraphs.js";
import { actions, page, resumeMap, resumePlayer } from "./playing.js";
/** @import { Status } from "./types.js" */

const anyway = /** @type {HTMLInputElement} */ (byId("anyway"));
const listedErrors = 4;

/** @type {Status} */
let status;

function showErrors() {
  const errors = (status.findings ?? []).filter(({ severity }) => severity === "error");
  const lines = status.problem ? [status.problem] : errors.map(({ place, message }) => `${place} — ${message}`);
  if (lines.length > listedErrors) lines.splice(listedErrors, Infinity, `+ ${lines.length - listedErrors}`);
  byId("errors").replaceChildren(...lines.map((line) => make("li", {}, ...withCode(line))));
  byId("broken").hidden = lines.length === 0;
  byId("showing-good").hidden = status.good === "" || anyway.checked;
  byId("anyway-choice").hidden = status.good === "" || status.good === status.draft;
}

function draw() {
  if (status.summary) {
    document.title = byId("title").textContent = status.title;
    byId("summary").textContent = status.summary;
  }
  showErrors();
  playerFrame.show(anyway.checked ? status.draft : status.good || status.draft, resumePlayer());
  mapFrame.show(status.map, resumeMap());
  showFindings(status.findings ?? [], actions);
  showOdds(status.odds);
}

anyway.onchange = draw;
// The map and the findings are those of the draft, so that is what must be played.
page.showDraft = () => {
  anyway.checked = status.draft !== status.good;
  draw();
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
