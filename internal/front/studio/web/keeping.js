// Keeps the book in the browser as it is typed, and says where the writer's work is.
import { book, onChange } from "./book.js";
import { connect, disconnect, diskState, startDisk } from "./disk.js";
import { lockEditor } from "./editor.js";
import { t } from "./page.js";
import { downloadSource } from "./source.js";
import { saveBook } from "./store.js";
import { byId, coalesced, dialogById, dismiss, notify } from "./ui.js";
import { showVersions, startVersions } from "./versions.js";
/** @import { Link } from "./types.js" */

/** @type {Partial<typeof book>} */
let kept = {};
let failed = false;

function showStatus() {
  const disk = diskState();
  const [state, label] =
    book.locked ? ["grave", t("Open in another tab")]
    : disk.saving ? ["safe", t("Saved to %s", disk.name)]
    : failed ? ["grave", t("Not saved")]
    : ["browser", t("Only in this browser")];
  if (byId("status").textContent !== label) Object.assign(byId("status"), { className: state, textContent: label });
  byId("in-browser").hidden = disk.saving;
  byId("on-disk").hidden = byId("disconnect").hidden = !disk.saving;
  byId("no-disk").hidden = disk.possible;
  byId("connect").hidden = !disk.possible || disk.saving || book.locked;
  byId("connect").textContent = disk.name ? t("Save to %s", disk.name) : t("Save to a folder…");
}

/** @param {unknown} error */
function warnUnsaved(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const text = isFull
    ? t("This browser’s storage is full, so your latest changes are not kept in it. Download a copy now, then make room on the disk or remove a book.")
    : t("This browser refuses to keep your work, which will be lost when the page closes. Download a copy before you leave.");
  notify("storage", text, { grave: true, stays: true, actions: { [t("Download a copy")]: () => downloadSource() } });
}

/** Nothing waits for a pause in the typing: a write starts as soon as the last has ended. */
export const keep = coalesced(async () => {
  const now = { ...book };
  if (now.locked || (now.texts === kept.texts && now.title === kept.title)) return;
  try {
    await saveBook(now.id, now.title, now.pictures === kept.pictures ? { texts: now.texts } : { texts: now.texts, pictures: now.pictures });
    [kept, failed] = [now, false];
    dismiss("storage");
  } catch (error) {
    if (!failed) warnUnsaved(error);
    failed = true;
  }
  showStatus();
});

/** The tab that opened a book last is the one that writes it. */
function watchOtherTabs() {
  const channel = new BroadcastChannel(`gbtool-studio/${book.id}`);
  channel.postMessage("opened");
  channel.onmessage = ({ data }) => {
    if (book.locked) return;
    if (data === "left") {
      notify("tab", t("This book was also open in another tab, which has stopped editing it."));
      return;
    }
    book.locked = true;
    lockEditor();
    showStatus();
    channel.postMessage("left");
    notify("tab", t("This book is now open in another tab, so it can only be read here."),
      { grave: true, stays: true, actions: { [t("Write here instead")]: () => location.reload() } });
  };
}

/** @param {boolean} isKept whether the book has just been read from storage @param {Link} [link] */
export function startKeeping(isKept, link) {
  kept = isKept ? { ...book } : {};
  onChange(keep);
  keep();
  if (!isKept) navigator.storage?.persist().catch(() => {});
  startVersions();
  startDisk(link, showStatus);
  watchOtherTabs();
  showStatus();
  addEventListener("beforeunload", (event) => {
    if (book.texts !== kept.texts) event.preventDefault();
  });
  byId("status").onclick = () => {
    dialogById("work").showModal();
    showVersions();
  };
  byId("copy").onclick = () => downloadSource();
  byId("connect").onclick = connect;
  byId("disconnect").onclick = disconnect;
}
