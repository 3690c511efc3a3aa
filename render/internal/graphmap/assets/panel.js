import { byId, data, deaths, paragraphs, percent, plainText, say } from "./data.js";
import { nodes } from "./graph.js";

const listed = 150;

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @param {import("./data.js").Way} way */
function wayItem({ id, when }) {
  const drawn = paragraphs.get(id);
  const name = drawn ? Object.assign(make("a", "", id), { href: `#${encodeURIComponent(id)}` }) : make("span", "", id);
  return make("li", "", name, make("span", "", when ?? (drawn ? opening(drawn) : say("offMap"))));
}

/**
 * A long list waits to be opened, since a search makes one at each key.
 * @param {import("./data.js").Way[]} ways
 * @param {number} [shown]
 */
function wayList(ways, shown = listed) {
  if (ways.length === 0) return make("p", "hint", say("none"));
  const list = make("ul", "ways");
  for (const way of ways.slice(0, shown)) list.append(wayItem(way));
  if (ways.length <= shown) return list;
  const more = make("button", "", say("more", ways.length - shown));
  list.append(make("li", "", more));
  more.onclick = () => {
    more.parentElement?.remove();
    for (const way of ways.slice(shown)) list.append(wayItem(way));
    list.children[shown].querySelector("a")?.focus();
  };
  return list;
}

/**
 * A part of the side that scrolls by itself, and so must take the keyboard.
 * @param {string} className
 * @param {string} ariaLabel
 * @param {...(Node | string)} children
 */
function pane(className, ariaLabel, ...children) {
  return Object.assign(make("div", `pane ${className}`, ...children), { tabIndex: 0, role: "group", ariaLabel });
}

/** @param {import("./data.js").Paragraph} paragraph */
function opening(paragraph) {
  return paragraph.title ?? plainText(paragraph).trim().replace(/^(.{20,38})\s.+/s, "$1…").slice(0, 60);
}

/** @param {string} message with code between backticks */
function withCode(message) {
  return message.split(/`([^`]+)`/).map((part, i) => (i % 2 ? make("code", "", part) : part));
}

/** @param {import("./data.js").Finding} finding */
function findingBox({ severity, rule, message, help }) {
  return make("div", `finding ${severity}`, make("b", "", say(severity)), " ", ...withCode(message), " ", make("code", "", `[${rule}]`), make("p", "hint", ...withCode(help ?? "")));
}

export const legend = [...byId("legend").querySelectorAll("button")];

/** @param {import("./data.js").Paragraph} paragraph */
function chips({ id, facts = [] }) {
  const traits = legend.filter((key) => key.querySelector(".node") && nodes.get(id)?.classList.contains(key.dataset.class ?? ""));
  const names = traits.map((key) => key.querySelector(".name")?.textContent ?? "");
  return make("ul", "chips", ...[...names, ...facts].map((name) => make("li", "", name)));
}

/**
 * Fills the side with a paragraph, or puts it away when there is none with that id.
 * @param {string} id
 */
export function showParagraph(id) {
  const paragraph = paragraphs.get(id);
  const detail = byId("detail");
  const hadFocus = detail.contains(document.activeElement);
  detail.hidden = !paragraph;
  if (!paragraph) return;
  const toll = deaths.get(id);
  const doors = /** @type {const} */ (["out", "in"]).map((side) => pane("", say(side), make("h3", "", say(side)), wayList(paragraph[side] ?? [])));
  byId("passage").replaceChildren(
    make("h2", "", paragraph.title ? `${id} — ${paragraph.title}` : id),
    pane(
      "reading",
      say("text"),
      make("p", "hint", paragraph.place ?? say("missing")),
      chips(paragraph),
      ...(paragraph.findings ?? []).map(findingBox),
      Object.assign(make("div", "text"), { innerHTML: paragraph.html ?? "" }),
      toll ? make("p", "hint", say("dieHere", percent(toll))) : "",
      ...(data.overlays ?? []).flatMap(({ name, spots }) => spots.filter((spot) => spot.id === id).map(({ when = "" }) => make("p", "", make("b", "", name), make("br", ""), when))),
    ),
    make("div", "doors", ...doors),
  );
  // Following a link removes it, and the keyboard would be sent back to the top of the page.
  if (hadFocus) detail.focus();
  byId("side").scrollTop = 0;
}

/**
 * @param {string} [title] none puts the list away
 * @param {string} [hint]
 * @param {import("./data.js").Way[]} [ways]
 */
export function showList(title, hint = "", ways = []) {
  if (title) showResults(title, hint, ways.length > 0 ? wayList(ways) : "");
  else byId("results").replaceChildren();
}

/**
 * @param {string} title
 * @param {string} hint
 * @param {...(Node | string)} parts
 */
function showResults(title, hint, ...parts) {
  byId("results").replaceChildren(make("h2", "", title), make("p", "hint", ...withCode(hint)), ...parts);
  // An open paragraph may fill the side.
  byId("side").scrollTop = byId("results").offsetTop - byId("side").offsetTop;
}

/**
 * Lists every step of a route, since its end is what matters.
 * @param {string} title
 * @param {string} hint
 * @param {string[]} steps
 * @param {() => void} [replay]
 */
export function showSteps(title, hint, steps, replay) {
  const button = replay ? Object.assign(make("button", "main", say("replay")), { onclick: replay }) : "";
  showResults(title, hint, button, wayList(steps.map((id) => ({ id })), Infinity));
}
