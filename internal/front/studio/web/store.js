// The browser's storage. Each book has a few records, whose keys start with its id. docs/contributors/formats.md gives the format.
import { createStore, delMany, get, getMany, keys, set, setMany } from "idb-keyval";
import { t } from "./page.js";
/** @import { Bytes, KeptAnswers, Link, Texts, Version } from "./types.js" */
/** @typedef {{format: number, id: string, title: string, time: number}} Label */

const format = 1;
const shelf = createStore("gbtool-studio", "books");

/** @returns {Promise<Label[]>} the latest first */
export async function listBooks() {
  const labels = (await keys(shelf)).filter((key) => String(key).endsWith("/label"));
  return (await getMany(labels, shelf)).sort((a, b) => b.time - a.time);
}

/**
 * @param {string} id
 * @returns {Promise<{title: string, texts: Texts, pictures: Record<string, Bytes>, link?: Link} | undefined>}
 */
export async function loadBook(id) {
  const [label, texts, pictures = {}, link] = await getMany(["label", "texts", "pictures", "link"].map((part) => `${id}/${part}`), shelf);
  if (label?.format > format) throw new Error(t("This book was kept by a newer studio. Open it with that one."));
  return label && { title: label.title, texts, pictures, link };
}

/**
 * Writes all the parts or none.
 * @param {string} id
 * @param {string} title
 * @param {{texts?: Texts, pictures?: Record<string, Bytes>}} parts
 */
export async function saveBook(id, title, parts) {
  const label = { format, id, title, time: Date.now() };
  await setMany(Object.entries({ ...parts, label }).map(([part, value]) => [`${id}/${part}`, value]), shelf);
}

/** @param {string} id @param {Link | undefined} link */
export async function saveLink(id, link) {
  await set(`${id}/link`, link, shelf);
}

/** @param {string} id @param {KeptAnswers} answers */
export async function saveAnswers(id, answers) {
  await set(`${id}/answers`, answers, shelf);
}

/** @param {string} id @returns {Promise<KeptAnswers | undefined>} */
export function loadAnswers(id) {
  return get(`${id}/answers`, shelf);
}

/** @param {string} id */
export async function deleteBook(id) {
  await delMany((await keys(shelf)).filter((key) => String(key).startsWith(`${id}/`)), shelf);
}

/** @param {string} id @returns {Promise<Version[]>} the latest first */
export async function listVersions(id) {
  return (await get(`${id}/versions`, shelf)) ?? [];
}

/** @param {string} id @param {Version} version @returns {Promise<Texts>} */
export async function loadVersion(id, version) {
  return (await get(`${id}/version/${version.time}`, shelf)) ?? {};
}

/**
 * Keeps the latest versions, and the first one of each day before those.
 * @param {string} id
 * @param {Version} version
 * @param {Texts} texts
 */
export async function addVersion(id, version, texts) {
  const latest = 30;
  const all = [version, ...(await listVersions(id))];
  const days = all.map(({ time }) => new Date(time).toDateString());
  const kept = all.filter((_, i) => i < latest || days[i] !== days[i + 1]);
  await setMany([[`${id}/version/${version.time}`, texts], [`${id}/versions`, kept]], shelf);
  await delMany(all.filter((old) => !kept.includes(old)).map(({ time }) => `${id}/version/${time}`), shelf);
}
