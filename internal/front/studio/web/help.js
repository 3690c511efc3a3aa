// The writers' manual, in the page's language.
import { unpack } from "./engine.js";
import { lang, t } from "./page.js";
import { byId, dialogById, folded, inputById, make } from "./ui.js";
/** @typedef {{pages: Record<string, string>, pictures: Record<string, string>}} Manual */
/** @typedef {{target: string, page: string, heading: string, text: string, words: string}} Topic what stands under one heading */

const folder = lang === "fr" ? "docs/fr/" : "docs/";
const mostResults = 40;

/** @type {Promise<Manual> | undefined} */
let loading;
/** @type {Topic[] | undefined} */
let topics;
/** @type {{target: string, scroll: number}[]} the pages read before this one */
const trail = [];
let shown = "";

/** @param {string} html */
function parse(html) {
  return make("template", { innerHTML: html }).content;
}

/** @param {Element} link @returns {string | null} a page's path and a heading's anchor */
function targetOf(link) {
  return new URLSearchParams(link.getAttribute("href") ?? "").get("help");
}

async function load() {
  const manual = /** @type {Manual} */ (await unpack("manual").json());
  const contents = parse(manual.pages[`${folder}README.md`]).querySelectorAll("h2, li > a:first-child");
  byId("help-contents").replaceChildren(...[...contents].map((entry) => (entry.matches("a") ? entry : make("h3", {}, entry.textContent ?? ""))));
  return manual;
}

/** @param {string} target @param {number} [scroll] */
async function show(target, scroll) {
  const { pages, pictures } = await (loading ??= load());
  const [page, anchor] = target.split("#");
  const [article, content] = [byId("help-page"), parse(pages[page] ?? pages[`${folder}README.md`])];
  for (const image of content.querySelectorAll("img")) image.src = pictures[image.dataset.picture ?? ""];
  for (const table of content.querySelectorAll("table")) table.replaceWith(make("div", { className: "table", tabIndex: 0 }, table.cloneNode(true)));
  for (const block of content.querySelectorAll("pre")) block.tabIndex = 0;
  if ([...content.querySelectorAll("pre")].some((block) => /^(\$ )?gbtool /.test(block.textContent ?? ""))) {
    content.querySelector("h1")?.after(make("p", { className: "unsure" }, t("The commands on this page are typed in a terminal. In the studio, the tabs do most of their work.")));
  }
  article.replaceChildren(content);
  shown = target;
  for (const link of byId("help-contents").querySelectorAll("a")) link.ariaCurrent = targetOf(link) === `${page}#` ? "page" : null;
  inputById("help-back").disabled = trail.length === 0;
  byId("help").classList.remove("listing");
  // A picture has no height until it is decoded.
  await Promise.all([...article.querySelectorAll("img")].map((image) => image.decode()));
  article.scrollTop = scroll ?? 0;
  if (scroll === undefined) [...article.querySelectorAll("[data-anchor]")].find((heading) => heading.getAttribute("data-anchor") === anchor)?.scrollIntoView();
  article.focus({ preventScroll: true });
}

/** @param {string} [target] such as "docs/lint.md#trap". With none, the help opens where it was left. */
export async function openHelp(target) {
  if (!dialogById("help").open) dialogById("help").showModal();
  if (!target && shown) return;
  if (shown) trail.push({ target: shown, scroll: byId("help-page").scrollTop });
  await show(target ?? `${folder}studio.md`);
}

/** @param {string} rule */
export function explainRule(rule) {
  return openHelp(`${folder}lint.md#${rule}`);
}

/** @param {Manual} manual */
function listTopics({ pages }) {
  /** @type {Topic[]} */
  const list = [];
  for (const link of byId("help-contents").querySelectorAll("a")) {
    const [path, page] = [targetOf(link)?.split("#")[0] ?? "", link.textContent ?? ""];
    for (const block of parse(pages[path]).children) {
      const [anchor, text, last] = [block.getAttribute("data-anchor"), block.textContent ?? "", list.at(-1)];
      if (anchor !== null) list.push({ target: `${path}#${anchor}`, page, heading: text, text: "", words: "" });
      else if (last) last.text += ` ${text.replace(/\s+/g, " ")}`;
    }
  }
  return list.map((topic) => ({ ...topic, words: folded(topic.text) }));
}

/** A word counts most in a heading, and words count more side by side. @param {Topic} topic @param {string[]} words */
function relevance(topic, words) {
  const [inHeading, together, mostTimes] = [10, 5, 5];
  const scores = words.map((word) => inHeading * Number(folded(topic.heading).includes(word)) + Math.min(topic.words.split(word).length - 1, mostTimes));
  return scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score, together * Number(topic.words.includes(words.join(" "))));
}

/** @param {Topic} topic @param {string} word */
function result({ target, page, heading, text, words }, word) {
  const [before, after] = [30, 70];
  const at = words.indexOf(word);
  const [start, end] = at < 0 ? [0, 0] : [at, at + word.length];
  const lead = start > before ? text.slice(start - before, start).replace(/^\S*\s/, "…") : text.slice(0, start);
  const excerpt = [lead, make("mark", {}, text.slice(start, end)), text.slice(end, end + after).replace(/\W*\s\S*$/, "")];
  return make("a", { href: `?${new URLSearchParams({ help: target })}` }, make("b", {}, heading), heading === page ? "" : make("small", {}, page), make("small", {}, ...excerpt, "…"));
}

async function search() {
  const all = (topics ??= listTopics(await (loading ??= load())));
  const words = folded(inputById("help-search").value).split(/\s+/).filter(Boolean);
  [byId("help-contents").hidden, byId("help-results").hidden] = [words.length > 0, words.length === 0];
  byId("help").classList.add("listing");
  if (words.length === 0) return;
  const found = all.map((topic) => ({ topic, score: relevance(topic, words) })).filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  const results = found.slice(0, mostResults).map(({ topic }) => result(topic, words[0]));
  byId("help-results").replaceChildren(...(results.length > 0 ? results : [make("p", { className: "soft" }, t("The manual has no page with these words."))]));
}

byId("help-search").oninput = search;
byId("help-search").onkeydown = ({ key }) => void (key === "Enter" && byId("help-results").querySelector("a")?.click());
byId("help-list").onclick = () => byId("help").classList.toggle("listing");
byId("help-back").onclick = () => {
  const last = trail.pop();
  if (last) show(last.target, last.scroll);
};
byId("help").onclick = (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  const target = link && targetOf(link);
  // With Ctrl, the browser opens the page in another tab, to be read beside the book.
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  openHelp(target);
};
for (const opener of document.querySelectorAll(".opens-help")) opener.addEventListener("click", () => openHelp());
addEventListener("keydown", (event) => {
  if (event.key !== "F1") return;
  event.preventDefault();
  openHelp();
});

const address = new URL(location.href);
const asked = address.searchParams.get("help");
if (asked) {
  address.searchParams.delete("help");
  history.replaceState(null, "", address);
  openHelp(asked);
}
