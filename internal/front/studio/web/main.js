// The studio's page. The address names the open book, so that reloading finds it again.
import { lang, setting, t } from "./page.js";
import { showPanel } from "../../serve/web/dom.js";
import { commands } from "../../serve/web/panels.js";
import { annotate, annotations } from "./annotations.js";
import { book, onChange } from "./book.js";
import { startEditor, view } from "./editor.js";
import { checker, helper, unpack } from "./engine.js";
import { check, findingKeys } from "./findings.js";
import { showHome } from "./home.js";
import { startKeeping } from "./keeping.js";
import { language } from "./language.js";
import { outlineFollower, refreshOutline } from "./outline.js";
import { forgetGame, playHere } from "./preview.js";
import { listOtherFiles, otherFiles } from "./search.js";
import { loadBook } from "./store.js";
import { styling } from "./styling.js";
import { button, byId, coalesced, dialogById, dismiss, inputById, notify, report } from "./ui.js";
import "./odds.js";
import "./publish.js";
import "./review.js";
/** @import { Opened } from "./home.js" */

/** @param {string} id @param {Opened} opened @param {boolean} isKept */
function openBook(id, { title, texts, pictures = {}, link, imported }, isKept) {
  if (book.id) return;
  Object.assign(book, { id, title, texts, pictures });
  history.replaceState(null, "", `#${id}`);
  dismiss("error");
  [byId("home").hidden, byId("studio").hidden, byId("title").textContent] = [true, false, title];
  byId("studio").insertBefore(byId("notices"), byId("desk"));
  startKeeping(isKept, link);
  startEditor([language, annotations, styling, findingKeys, outlineFollower, otherFiles], () => {
    check();
    listOtherFiles();
  });
  onChange(check);
  onChange(coalesced(refreshOutline, 300));
  refreshOutline();
  if (imported) showPanel("review-panel");
  if (!isKept) forgetGame();
  if (texts["book.md"]?.endsWith("## 1\n\n")) view.dispatch({ selection: { anchor: view.state.doc.length } });
  view.focus();
}

async function start() {
  const id = location.hash.slice(1);
  const kept = id ? await loadBook(id).catch(report) : undefined;
  if (kept) return openBook(id, kept, true);
  if (kept === undefined && id && !document.getElementById("notice-error")) {
    notify("error", t("That book is not in this browser. Open its file, or a copy that you downloaded."));
  }
  await showHome((opened) => openBook(Date.now().toString(36) + Math.random().toString(36).slice(2, 6), opened, false));
  await Promise.all([checker.start(), helper.start()]);
}

/** @param {string} id @param {boolean} initial @param {() => void} apply */
function toggle(id, initial, apply) {
  inputById(id).checked = (setting(id) ?? String(initial)) === "true";
  byId(id).onchange = () => {
    setting(id, String(inputById(id).checked));
    apply();
  };
}

toggle("readings", true, annotate);
toggle("fold", false, () => view.dispatch({}));
inputById("theme").value = document.documentElement.dataset.theme ?? "";
byId("theme").onchange = () => (document.documentElement.dataset.theme = setting("theme", inputById("theme").value) ?? "");
inputById("lang").value = lang;
byId("lang").onchange = () => {
  setting("lang", inputById("lang").value);
  location.search = `lang=${inputById("lang").value}`;
};
byId("licences").ontoggle = async () => (byId("licence-texts").textContent ||= await unpack("licences").text());
for (const opener of document.querySelectorAll(".opens-options")) opener.addEventListener("click", () => dialogById("options").showModal());
for (const closer of document.querySelectorAll("dialog .close")) closer.addEventListener("click", () => closer.closest("dialog")?.close());
// A writer who chose to stay, when warned of unsaved work, is already at that address.
byId("leave").onclick = () => void (location.hash || location.reload());
byId("list").onclick = () => byId("studio").classList.toggle("listing") && byId("filter").focus();
byId("widen").onclick = () => (byId("widen").ariaPressed = String(byId("studio").classList.toggle("wide")));

// Messages name the commands of the terminal. Here a tab does each one's work.
for (const [command, panel, label] of [
  ["lint", "findings", t("Findings")], ["review", "review", "Questions"], ["odds", "odds", t("Odds")], ["route", "map", t("Find a route")],
]) {
  commands.set(`gbtool ${command}`, () => button(label, () => {
    showPanel(`${panel}-panel`);
    if (command === "route") byId("route").setAttribute("open", "");
  }, "command"));
}

/** @type {Record<string, () => unknown>} */
const withControl = {
  s: () => byId("status").click(),
  k: () => {
    byId("studio").classList.add("listing");
    byId("filter").focus();
  },
  e: playHere,
};

addEventListener("keydown", (event) => {
  const action = event.ctrlKey || event.metaKey ? withControl[event.key] : undefined;
  if (event.key === "Escape") byId("studio").classList.remove("listing");
  if (!action || !book.id || event.altKey || event.defaultPrevented) return;
  event.preventDefault();
  action();
});
// A file that is dropped beside its target must not take the page's place.
for (const kind of ["dragover", "drop"]) addEventListener(kind, (event) => /** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("hashchange", () => (book.id ? location.reload() : start()));
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});
start();
