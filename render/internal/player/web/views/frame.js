import { scoreName } from "../book.js";
import { figureOf, keyOf, scoresOf } from "../engine/state.js";
import { words } from "../words/en.js";
import { MOVES, button, h, icon, present } from "./dom.js";
import { flagsView } from "./flags.js";
import { heroPage, prologuePage, titlePage } from "./front.js";
import { onKey } from "./keys.js";
import { journeyView } from "./map.js";
import { menuView, rulesView } from "./menu.js";
import { savesView } from "./saves.js";
import { sheetView } from "./sheet.js";
import { storyPage } from "./story.js";
import { guardGestures } from "./taps.js";
import { toggleDice } from "./tray.js";
/** @import { App } from "../app.js" */

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5.5 5 0 0 1 0 10h-3",
  dice: "M6 4h12l2 2v12l-2 2H6l-2-2V6zM8 8h1v1H8zM11.5 11.5h1v1h-1zM15 15h1v1h-1z",
  map: "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  saves: "M6 3h12v18l-6-5-6 5z",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "m6 6 12 12M18 6 6 18",
};

const FOCUSABLE = "button, input:not([hidden]), textarea, summary, a, [tabindex]";

/** The page around the story. It draws everything afresh from the App, and looks after the focus. */
export class Frame {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.page = h("div.page");
    this.modal = /** @type {HTMLDialogElement} */ (h("dialog", { "aria-labelledby": "dialog-title" }));
    this.voice = h("div.unseen", { role: "status" });
    this.wide = matchMedia("(min-width: 60rem)");
    this.dark = matchMedia("(prefers-color-scheme: dark)");
    this.opener = { key: "", index: -1 };
    this.takesFocus = () => true;
    /** @type {() => void} */
    this.onDraw = () => {};
    this.wide.onchange = this.dark.onchange = () => this.draw();
    this.modal.onclose = () => app.dialog && !this.modal.open && app.toggle(app.dialog);
    this.modal.onmousedown = (event) => event.target === this.modal && this.modal.close();
    document.addEventListener("keydown", (event) => onKey(app, event));
    guardGestures(app);
    document.body.append(this.page, this.modal, this.voice);
  }

  /** @param {"top" | "next"} [focus] on a new page's heading, or on the next move if the control in use is gone */
  draw(focus) {
    const { app } = this;
    const { theme, size, keys } = app.settings;
    Object.assign(document.documentElement.dataset, { theme: theme === "auto" ? (this.dark.matches ? "dark" : "light") : theme, size, keys });
    let held = this.held();
    // Escape has closed the dialog by now, but not emptied it.
    if (!this.modal.firstChild) this.opener = held;
    else if (!app.dialog) held = { ...this.opener, index: Math.max(this.opener.index, 0) };
    this.drawPage();
    this.drawDialog();
    app.fresh = [];
    if (focus === "top") scrollTo(0, 0);
    if (this.takesFocus()) this.placeFocus(held, focus);
    this.onDraw();
  }

  drawPage() {
    const { app } = this;
    const playing = app.screen === "story";
    const content = { title: titlePage, prologue: prologuePage, hero: heroPage, story: storyPage }[app.screen](app);
    const sheet = playing && this.wide.matches && h("aside.sheet", { "aria-label": words.sheet }, h("h2", {}, words.sheet), sheetView(app));
    const scrolled = this.page.querySelector("aside")?.scrollTop ?? 0;
    const main = h("main", {}, !app.dialog && noticesView(app), content);
    this.page.replaceChildren(...present([app.screen !== "title" && toolbar(app), h("div.spread", {}, main, sheet), playing && !sheet && scoreBar(app)]));
    if (sheet) sheet.scrollTop = scrolled;
    this.page.querySelectorAll(MOVES).forEach((move, i) => i < 9 && move.setAttribute("data-digit", String(i + 1)));
  }

  drawDialog() {
    const { app, modal } = this;
    const view = { sheet: sheetView, map: journeyView, saves: savesView, flag: flagsView, menu: menuView, rules: rulesView }[app.dialog];
    if (!view) {
      modal.close();
      modal.replaceChildren();
      // A modal dialog silences everything outside it, so the voice moves in and out with it.
      if (this.voice.parentNode !== document.body) document.body.append(this.voice);
      return;
    }
    const scrolled = modal.className === app.dialog ? (modal.querySelector(".leaf")?.scrollTop ?? 0) : 0;
    const close = button("close", icon(ICONS.close), () => app.toggle(app.dialog), { class: "tool", "aria-label": words.close });
    const title = h("h1", { id: "dialog-title" }, app.dialog === "sheet" ? words.sheet : words.dialogs[app.dialog]);
    const leaf = h("div.leaf", { tabindex: 0, role: "group", "aria-labelledby": "dialog-title" }, noticesView(app), view(app));
    modal.className = app.dialog;
    for (const old of modal.querySelectorAll(":scope > div")) old.remove();
    modal.prepend(h("div.head", {}, title, close), leaf);
    if (!modal.open) {
      modal.append(this.voice);
      modal.showModal();
      leaf.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
    } else {
      leaf.scrollTop = scrolled;
    }
  }

  /** @param {string} selector */
  all(selector) {
    return /** @type {HTMLElement[]} */ ([...(this.modal.open ? this.modal : this.page).querySelectorAll(selector)]);
  }

  /** Where the focus is, in terms that outlive a redraw. The index is -1 if it is nowhere. */
  held() {
    const active = /** @type {HTMLElement} */ (document.activeElement);
    return { key: active?.dataset.key ?? "", index: this.all(FOCUSABLE).indexOf(active) };
  }

  /**
   * @param {ReturnType<Frame["held"]>} held
   * @param {"top" | "next"} [focus]
   */
  placeFocus({ key, index }, focus) {
    const find = (/** @type {string} */ selector) => this.all(selector).at(0);
    const same = find(`[data-key="${CSS.escape(key)}"]:not([data-move][aria-disabled])`);
    const still = { preventScroll: true };
    if (this.modal.open) (same ?? find("[autofocus]") ?? find("button"))?.focus(still);
    else if (focus === "top") find("main h1")?.focus(still);
    else if (same && !same.matches("[data-move]")) same.focus(still);
    else if (focus || key) {
      const next = same ?? find("main .primary") ?? find(MOVES) ?? find("main h1");
      next?.focus(still);
      next?.scrollIntoView({ block: "nearest" });
    } else if (index >= 0) (this.all(FOCUSABLE)[index] ?? find("main h1"))?.focus(still);
  }

  /** @param {string[]} texts */
  announce(...texts) {
    this.voice.replaceChildren(...texts.map((text) => h("p", {}, `${text} `)));
  }
}

/** @param {App} app */
function toolbar(app) {
  const playing = app.screen === "story";
  /** @type {(name: keyof typeof ICONS, action: () => void, attributes?: object) => HTMLElement} */
  const tool = (name, action, attributes) => button(name, [icon(ICONS[name]), h("span", {}, words.tools[name])], action, { class: "tool", ...attributes });
  const opener = (/** @type {keyof typeof ICONS} */ name) => tool(name, () => app.toggle(name), { "aria-haspopup": "dialog" });
  const tools = [
    playing && !app.game.book.options.noUndo && tool("undo", () => app.undo(), { "aria-disabled": !app.reader.canUndo() }),
    playing && tool("dice", () => toggleDice(app), { "aria-pressed": String(app.diceOut) }),
    playing && app.now.state.paragraph && opener("flag"),
    .../** @type {const} */ (["map", "saves", "menu"]).map(opener),
  ];
  return h("header", {}, button("home", app.game.book.title, () => app.show("title"), { class: "running-head" }), h("nav", {}, tools));
}

/** @param {App} app */
function scoreBar(app) {
  const keys = [...scoresOf(app.game).map(keyOf), ...(app.now.state.robot.id ? ["defence"] : [])];
  const scores = keys.map((score) => h("span", { "data-score": score }, h("small", {}, scoreName(app.game, score)), " ", h("b", {}, figureOf(app.scene, score)), " "));
  return h("footer", {}, button("sheet", [...scores, h("span.open", {}, scores.length ? words.sheetShort : words.sheet)], () => app.toggle("sheet"), { "aria-haspopup": "dialog" }));
}

/** @param {App} app */
function noticesView(app) {
  return app.reader.notices.map((notice) => {
    const dismiss = () => {
      app.reader.notices = app.reader.notices.filter((other) => other !== notice);
      app.frame.draw("next");
    };
    const role = !notice.told && "alert";
    notice.told = true;
    return h("div.notice", {}, h("p", { role }, notice.text), notice.action && button("notice", notice.label, notice.action), button("dismiss", words.dismiss, dismiss));
  });
}
