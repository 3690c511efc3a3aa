// Keeps the book in step with the writer's own file or folder, in the browsers that allow it.
import { book, editable, fileStem, onChange, write } from "./book.js";
import { helper } from "./engine.js";
import { filesOf, isPicture, isText, removeFile, writeFile } from "./folders.js";
import { t } from "./page.js";
import { saveLink } from "./store.js";
import { base64Of, bytesOf, coalesced, dismiss, messageOf, notify } from "./ui.js";
import { keepVersion } from "./versions.js";
/** @import { Changes, Link } from "./types.js" */

const readWrite = { mode: "readwrite" };
const lookEvery = 2000;

/** @type {Link | undefined} */
let link;
/** saving is unset while the browser, a fault or a conflict keeps the files from being written. */
let saving = false;
let onStatus = () => {};

export function diskState() {
  return { possible: Boolean(window.showDirectoryPicker), name: link?.handle.name ?? "", saving };
}

/** @param {boolean} now */
function setSaving(now) {
  saving = now;
  onStatus();
}

/** @param {File | undefined} file */
function stampOf(file) {
  return file ? `${file.lastModified} ${file.size}` : "";
}

function keepLink() {
  // Storage that fails is told by keeping.js, and must not stop the files from being written.
  return saveLink(book.id, link).catch(() => {});
}

/**
 * Reads the texts that another program has changed.
 * @param {Link} link
 * @param {Record<string, File>} files
 */
async function readOutside({ known, stamps, ignored }, files) {
  /** @type {Changes} */
  const changes = {};
  for (const name of Object.keys({ ...known, ...files })) {
    const file = files[name];
    if (!isText.test(name) || stampOf(file) === stamps[name] || (ignored.includes(name) && !(name in book.texts))) continue;
    const text = file ? (await helper.ask("decode", { file: name, original: await base64Of(file) })).result : null;
    if (text === (known[name] ?? null)) stamps[name] = stampOf(file);
    else changes[name] = text;
  }
  return changes;
}

/** @param {Link} link @param {Record<string, File>} files @param {Changes} changes */
function markSeen({ known, stamps }, files, changes) {
  for (const [name, text] of Object.entries(changes)) {
    stamps[name] = stampOf(files[name]);
    if (text === null) delete known[name];
    else known[name] = text;
  }
}

/**
 * Takes what was changed outside. If the writer has changed the same file here, they choose, and the other text becomes a version.
 * @param {Link} link
 * @param {Record<string, File>} files
 * @param {Changes} theirs
 */
async function takeOutside(link, files, theirs) {
  const after = Object.fromEntries(Object.entries({ ...book.texts, ...theirs }).flatMap(([name, text]) => (text === null ? [] : [[name, text]])));
  if (editable(after).length === 0) throw new Error(t("it is no longer there"));
  const clashes = () => Object.keys(theirs).filter((name) => ![link.known[name] ?? null, theirs[name]].includes(book.texts[name] ?? null));
  await keepVersion("outside").catch(() => {});
  if (clashes().length === 0) {
    markSeen(link, files, theirs);
    write(theirs);
    const names = Object.keys(theirs).join(", ");
    notify("disk", t("%s was changed by another program. The page now shows that text.", names));
    return;
  }
  const names = clashes();
  /** @param {boolean} keepsMine */
  const choose = async (keepsMine) => {
    await (keepsMine ? keepVersion("theirs", after) : keepVersion("outside"));
    markSeen(link, files, theirs);
    write(Object.fromEntries(Object.entries(theirs).filter(([name]) => !keepsMine || !names.includes(name))));
    await resume();
  };
  setSaving(false);
  notify("disk", t("%s was changed both here and by another program. The text that you do not choose is kept among the earlier versions.", names.join(", ")),
  { grave: true, stays: true, actions: { [t("Keep this page’s text")]: () => choose(true), [t("Take the file’s text")]: () => choose(false) } });
}

/** @param {Link} link @param {Record<string, File>} files */
async function writeTexts(link, files) {
  const { handle, known } = link;
  const texts = book.texts;
  const names = (handle.kind === "file" ? [handle.name] : Object.keys({ ...texts, ...known })).filter((name) => texts[name] !== known[name]);
  for (const name of names) {
    const [text, old] = [texts[name], files[name]];
    if (text === undefined) {
      if (handle.kind === "directory") await removeFile(handle, name);
      markSeen(link, {}, { [name]: null });
      continue;
    }
    const content = old ? bytesOf((await helper.ask("encode", { file: name, text, original: await base64Of(old) })).result) : text;
    // The worker may have been busy for a while, and another program may have saved meanwhile.
    if (old && stampOf((await filesOf(handle))[name]) !== stampOf(old)) break;
    markSeen(link, { [name]: await writeFile(handle, name, content) }, { [name]: text });
  }
  return names.length > 0;
}

/** @param {Link} link @param {Record<string, File>} files */
async function syncPictures({ handle, stamps }, files) {
  if (handle.kind === "file") return;
  const texts = Object.values(book.texts);
  for (const [name, file] of Object.entries(files)) {
    if (!isPicture.test(name) || stamps[name] === stampOf(file) || !texts.some((text) => text.includes(name))) continue;
    stamps[name] = stampOf(file);
    write({}, { [name]: new Uint8Array(await file.arrayBuffer()) });
  }
  for (const [name, bytes] of Object.entries(book.pictures)) {
    if (!files[name] && !stamps[name]) stamps[name] = stampOf(await writeFile(handle, name, bytes));
  }
}

const sync = coalesced(async () => {
  const tied = link;
  if (!tied || !saving || book.locked) return;
  try {
    const files = await filesOf(tied.handle);
    const theirs = await readOutside(tied, files);
    const isChanged = Object.keys(theirs).length > 0;
    if (isChanged) await takeOutside(tied, files, theirs);
    if (!saving) return;
    await syncPictures(tied, files);
    if ((await writeTexts(tied, files)) || isChanged) await keepLink();
  } catch (error) {
    setSaving(false);
    notify("disk", t("Your changes are no longer saved to %s: %s", tied.handle.name, messageOf(error)),
      { grave: true, actions: { [t("Try again")]: connect, [t("Stop saving there")]: disconnect } });
  }
}, 300);

async function resume() {
  dismiss("disk");
  setSaving(true);
  await keepLink();
  sync();
}

/** A folder that holds anything gets a new one inside it, so that no file of the writer's is replaced or taken for a chapter. */
async function chooseFolder() {
  const chosen = await window.showDirectoryPicker?.(readWrite);
  if (!chosen) return undefined;
  const names = [];
  for await (const { name } of chosen.values()) names.push(name.toLowerCase());
  if (names.length === 0) return chosen;
  let name = fileStem();
  for (let n = 2; names.includes(name.toLowerCase()); n++) name = `${fileStem()} ${n}`;
  return chosen.getDirectoryHandle(name, { create: true });
}

/** The browser asks the writer's leave, and only after a click. */
export async function connect() {
  const handle = link?.handle ?? (await chooseFolder());
  if (!handle || (await handle.requestPermission(readWrite)) !== "granted") return;
  link = { known: {}, stamps: {}, ignored: [], ...link, handle, active: true };
  await resume();
}

export async function disconnect() {
  link = undefined;
  dismiss("disk");
  setSaving(false);
  await keepLink();
}

/** @param {Link | undefined} known @param {() => void} showStatus */
export async function startDisk(known, showStatus) {
  [link, onStatus] = [known, showStatus];
  onChange(sync);
  setInterval(() => document.hidden || sync(), lookEvery);
  if (!link) return;
  const { name } = link.handle;
  if (link.active && (await link.handle.queryPermission(readWrite)) === "granted") {
    await resume();
    return;
  }
  await keepLink();
  notify("disk", t("Your changes are kept only in this browser until you let the page save to %s.", name),
  { actions: { [t("Save to %s", name)]: connect } });
}
