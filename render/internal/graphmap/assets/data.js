/**
 * @typedef {{id: string, when?: string}} Way
 * @typedef {{severity: string, rule: string, message: string, help?: string}} Finding
 * @typedef {{id: string, title?: string, place?: string, html?: string, facts?: string[], findings?: Finding[], in?: Way[], out?: Way[]}} Paragraph
 * @typedef {{to: string, steps: string[] | null, note: string}} Route
 * @typedef {{name: string, help: string, grave: boolean, spots: (Way & {weight: number})[], links?: [string, string][] | null}} Overlay
 */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @type {{paragraphs: Paragraph[], home: string, width: number, height: number, words: Record<string, string>,
 *   routes: Route[] | null, deaths: Record<string, number> | null, readers: number, overlays?: Overlay[]}}
 */
export const data = JSON.parse(byId("data").textContent ?? "");

export const paragraphs = new Map(data.paragraphs.map((paragraph) => [paragraph.id, paragraph]));

export const deaths = new Map(Object.entries(data.deaths ?? {}));

/**
 * A phrase in the writer's language.
 * @param {string} name
 * @param {string | number} [value] what stands for its "{}"
 */
export function say(name, value = "") {
  return data.words[name].replace("{}", () => value.toLocaleString(document.documentElement.lang));
}

/** @param {number} share */
export function percent(share) {
  return share.toLocaleString(document.documentElement.lang, { style: "percent", maximumSignificantDigits: share < 0.01 ? 1 : 2 });
}

/** @param {string} text */
function fold(text) {
  return text.normalize("NFD").replace(/\p{Mn}/gu, "").toLowerCase().replace(/œ/g, "oe").replace(/æ/g, "ae").replace(/’/g, "'").replace(/\s+/g, " ").trim();
}

/** @param {Paragraph} paragraph */
export function plainText(paragraph) {
  const holder = document.createElement("template");
  holder.innerHTML = (paragraph.html ?? "").replace(/<(br|td|th)\b/g, " $&");
  return holder.content.textContent ?? "";
}

/** @type {string[] | undefined} */
let searchable;

/**
 * The paragraph with that number or name, or else those that hold every word. Case and accents do not count.
 * @param {string} query
 */
export function search(query) {
  const wanted = fold(query).replace(/^§? ?0*(?=\d+$)/, "");
  const named = data.paragraphs.filter((p) => fold(p.id) === wanted);
  if (named.length > 0 && /^\d+$/.test(wanted)) return named.map((p) => p.id);
  const texts = (searchable ??= data.paragraphs.map((p) =>
    fold([p.id, p.title, plainText(p), p.facts, p.out?.map((way) => way.when), p.findings?.map((finding) => finding.rule)].join(" ")),
  ));
  const holding = data.paragraphs.filter((_, i) => wanted.split(" ").every((word) => texts[i].includes(word)));
  return [...new Set([...named, ...holding])].map((p) => p.id);
}
