import { byId, make } from "./dom.js";
/** @import { Finding, Odds } from "./types.js" */

/** @typedef {Record<"play" | "replay" | "locate", Action> & {edit?: Action, explain?: Action, mend?: (finding: Finding) => Promise<Node[]>}} Actions
 * only the studio has a text to edit, and the manual */
/** @typedef {(finding: Finding) => void} Action */

const words = byId("findings").dataset;

/**
 * What stands for a command in a page that has no terminal, by a name such as "gbtool review".
 * @type {Map<string, () => Node>}
 */
export const commands = new Map();

/**
 * A message, with what it has between backticks set as code.
 * @param {string} text
 */
export function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? (commands.get(part.split(" ", 2).join(" "))?.() ?? make("code", {}, part)) : part));
}

/** @param {Finding} finding @param {Actions} actions */
function card(finding, actions) {
  const { severity, rule, place, paragraph, message, help, excerpt, route } = finding;
  /** @param {keyof Actions} action */
  const button = (action) => make("button", { onclick: () => actions[action]?.(finding) }, words[action] ?? "");
  const fixes = make("div", { className: "fixes" });
  const mender = make("button", { onclick: async () => fixes.replaceChildren(...((await actions.mend?.(finding)) ?? [])) }, words.mend ?? "");
  // The studio shows no line numbers, and goes to the place by a button.
  const where = actions.edit && paragraph ? `§ ${paragraph}` : place;
  const isHeading = /^#+\s*$/.test(excerpt[0]) && excerpt[2] === "";
  return make(
    "div",
    { className: `finding ${severity}` },
    make("p", {}, make("b", {}, words[severity] ?? ""), " ", ...withCode(message)),
    make("p", { className: "soft" }, make("span", { title: place }, `${where} [${rule}]`), actions.explain ? button("explain") : ""),
    excerpt.join("").trim() && !isHeading ? make("pre", {}, excerpt[0], make("mark", {}, excerpt[1]), excerpt[2]) : "",
    make("p", {}, ...withCode(help)),
    actions.edit ? button("edit") : "",
    actions.mend ? mender : "",
    route?.length ? button("replay") : "",
    ...(paragraph ? [button("play"), button("locate")] : []),
    fixes,
  );
}

let shown = "";

/**
 * Notes are folded by rule, since a manuscript can have hundreds.
 * @param {Finding[]} findings
 * @param {Actions} actions
 */
export function showFindings(findings, actions) {
  if (shown === (shown = JSON.stringify(findings))) return;
  const open = [...byId("findings").querySelectorAll("details[open]")].map((details) => details.id);
  const grave = findings.filter(({ severity }) => severity !== "note");
  const notes = findings.filter(({ severity }) => severity === "note");
  const folded = [...new Set(notes.map(({ rule }) => rule))].map((rule) => {
    const cards = notes.filter((note) => note.rule === rule).map((note) => card(note, actions));
    const id = `notes-${rule}`;
    return make("details", { id, open: open.includes(id) }, make("summary", {}, `${words.note} [${rule}] × ${cards.length}`), ...cards);
  });
  byId("findings").replaceChildren(...grave.map((finding) => card(finding, actions)), ...folded);
  byId("clean").hidden = findings.length > 0;
  Object.assign(byId("count"), { textContent: grave.length || "", className: grave[0]?.severity ?? "" });
}

/** @param {Odds | null} odds null keeps the last figures in sight, faded */
export function showOdds(odds) {
  byId("working").hidden = odds !== null;
  for (const id of ["odds", "headline"]) byId(id).classList.toggle("stale", odds === null);
  if (!odds) return;
  const { low, high } = odds.win;
  const lang = document.documentElement.lang;
  const figures = odds.exact && low < 0.995 && low >= 0.005 ? [Math.round(low * 100)] : [Math.floor(low * 100 + 1e-6), Math.ceil(high * 100 - 1e-6)];
  const chance = [...new Set(figures)].map((figure) => (figure / 100).toLocaleString(lang, { style: "percent" })).join("–");
  byId("headline").textContent = odds.noVictory ? "?" : `${chance} ${odds.aside}`.trim();
  const [title, heroes, ...notes] = odds.text.trim().replaceAll(" %", "\u00a0%").split("\n\n");
  const rows = heroes.split("\n").map((line) => make("tr", {}, ...line.trim().split(/ {2,}/).map((cell) => make("td", {}, cell))));
  byId("odds").replaceChildren(make("h2", {}, title), make("table", {}, ...rows), ...notes.map((note) => make("p", {}, ...withCode(note))));
}
