// Earlier versions of the book, to go back to.
import { book, editable, onChange, replacing, write } from "./book.js";
import { t } from "./page.js";
import { addVersion, listVersions, loadVersion } from "./store.js";
import { button, byId, dateOf, dialogById, make } from "./ui.js";
import { downloadSource } from "./source.js";
/** @import { Texts, Version } from "./types.js" */

const interval = 5 * 60_000;
const reasons = {
  opened: t("When it was opened"),
  writing: t("While writing"),
  change: t("Before a change by gbtool"),
  restore: t("Before going back"),
  outside: t("Before a change made outside"),
  theirs: t("Your file, as another program saved it"),
};

let lastTime = 0;
/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/**
 * Rejects if the version could not be kept.
 * @param {Version["reason"]} reason
 * @param {Texts} [texts]
 */
export function keepVersion(reason, texts = book.texts) {
  lastTime = Math.max(Date.now(), lastTime + 1);
  const time = lastTime;
  const kept = turn.then(async () => {
    const [last] = await listVersions(book.id);
    if (last && JSON.stringify(await loadVersion(book.id, last)) === JSON.stringify(texts)) return;
    const words = editable(texts).reduce((sum, name) => sum + (texts[name].match(/\S+/g)?.length ?? 0), 0);
    await addVersion(book.id, { time, reason, words }, texts);
  });
  // Storage that fails is told by keeping.js.
  turn = kept.catch(() => {});
  return kept;
}

/** @param {Version} version */
async function restore(version) {
  const texts = await loadVersion(book.id, version);
  await keepVersion("restore");
  write(replacing(book.texts, texts));
  dialogById("work").close();
}

export async function showVersions() {
  await turn;
  const versions = await listVersions(book.id).catch(() => []);
  byId("versions").replaceChildren(...versions.map((version) => make("li", {},
    make("span", {}, make("b", {}, dateOf(version.time)), make("small", {}, `${reasons[version.reason]} · ${version.words.toLocaleString(document.documentElement.lang)} ${t("words")}`)),
    button(t("Download"), async () => downloadSource(await loadVersion(book.id, version)), "quiet"),
    button(t("Go back to it"), () => restore(version)))));
}

export function startVersions() {
  /** @param {Texts} texts */
  const size = (texts) => Object.values(texts).reduce((sum, text) => sum + text.length, 0);
  const largeCut = 500;
  let before = book.texts;
  keepVersion("opened");
  onChange(() => {
    if (Date.now() - lastTime > interval || size(before) - size(book.texts) > largeCut) keepVersion("writing", before);
    before = book.texts;
  });
}
