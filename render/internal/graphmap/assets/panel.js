import { byId, deaths, paragraphs, percent, plainText, say } from "./data.js";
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

/** @param {import("./data.js").Way[]} ways */
function wayList(ways) {
  if (ways.length === 0) return make("p", "hint", say("none"));
  const items = ways.slice(0, listed).map(({ id, when }) => {
    const drawn = paragraphs.get(id);
    const name = drawn ? Object.assign(make("a", "", id), { href: `#${encodeURIComponent(id)}` }) : make("span", "", id);
    return make("li", "", name, make("span", "", when ?? (drawn ? opening(drawn) : say("offMap"))));
  });
  if (ways.length > listed) items.push(make("li", "", say("more", ways.length - listed)));
  return make("ul", "ways", ...items);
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
  byId("passage").replaceChildren(
    make("h2", "", paragraph.title ? `${id} — ${paragraph.title}` : id),
    make("p", "hint", paragraph.place ?? say("missing")),
    chips(paragraph),
    ...(paragraph.findings ?? []).map(findingBox),
    Object.assign(make("div", "text"), { innerHTML: paragraph.html ?? "" }),
    toll ? make("p", "hint", say("dieHere", percent(toll))) : "",
    make("h3", "", say("out")),
    wayList(paragraph.out ?? []),
    make("h3", "", say("in")),
    wayList(paragraph.in ?? []),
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
  const parts = title ? [make("h2", "", title), make("p", "hint", ...withCode(hint)), ways.length > 0 ? wayList(ways) : ""] : [];
  byId("results").replaceChildren(...parts);
}
