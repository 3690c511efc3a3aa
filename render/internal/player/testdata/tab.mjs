import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, watchFaults } from "../../../../internal/dev/testenv/browser.mjs";
import * as webdriver from "../../../../internal/dev/testenv/webdriver.mjs";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
export const PHONE = { width: 390, height: 800 };
export const DESKTOP = { width: 1280, height: 800 };

let browser;
before(async () => (browser = await (process.env.WEBDRIVER ? webdriver.launch(process.env.WEBDRIVER) : launch())));
after(() => browser.close());

/** The dice fall as `loadedDice` says, and show 3 when it is empty. */
function loadDice() {
  window.loadedDice = [];
  Math.random = () => {
    const [face, sides] = window.loadedDice.shift() ?? [3, 6];
    return (face - 0.5) / sides;
  };
}

/** A second passes between any two looks at the clock, so that no two presses make a double tap unless a test stops it. */
function hurryClock() {
  let time = Date.now();
  Date.now = () => (window.clockStopped ? time : (time += 1000));
}

/** A reader's tab, which must end the test without a console error or a request. */
export async function openTab(t, name, { viewport = DESKTOP, prepare, touch = false } = {}) {
  const context = await browser.newContext({ viewport, reducedMotion: "reduce", hasTouch: touch });
  const faults = [];
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults.flat(), []);
  });
  const open = async () => {
    const page = await context.newPage();
    page.setDefaultTimeout(60000);
    faults.push(watchFaults(page));
    for (const script of [loadDice, hurryClock, prepare].filter(Boolean)) await page.addInitScript(script);
    return new Tab(page, open);
  };
  const tab = await open();
  await tab.publish(name);
  return tab;
}

const ADDRESS = join(process.env.PAGES, `index-${process.pid}.html`);

class Tab {
  constructor(page, open) {
    this.page = page;
    this.open = open;
  }

  /** A second tab at the same address. */
  async another() {
    const tab = await this.open();
    await tab.page.goto(pathToFileURL(ADDRESS).href);
    return tab;
  }

  /** Lets a second pass, then stops the clock. */
  stopClock() {
    return this.page.evaluate(() => {
      window.clockStopped = false;
      Date.now();
      window.clockStopped = true;
    });
  }

  /** Taps the place where a control is now, whatever comes under the finger. */
  async tap(control, times) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    for (let i = 0; i < times; i++) await this.page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  /** Puts another build at the same address, and reloads. */
  async publish(name) {
    copyFileSync(join(process.env.PAGES, `${name}.html`), ADDRESS);
    await (this.loaded ? this.page.reload() : this.page.goto(pathToFileURL(ADDRESS).href));
    this.loaded = true;
  }

  dice(...faces) {
    return this.page.evaluate((all) => (window.loadedDice = all), faces.map((face) => (face.length ? face : [face, 6])));
  }

  /** The control with that key, in the dialog if one is open. */
  control(key) {
    return this.page.locator(`[data-key="${key}"]`).last();
  }

  async press(...keys) {
    for (const key of keys) await (typeof key === "number" ? this.page.locator(`[data-choice="${key}"]`).first() : this.control(key)).click();
  }

  async type(key, text) {
    await this.control(key).fill(String(text));
    await this.page.keyboard.press("Enter");
  }

  text(selector) {
    return this.page.locator(selector).first().innerText();
  }

  async number() {
    return Number(await this.text(".folio"));
  }

  async score(name) {
    return Number(await this.text(`[data-score=${name}] b`));
  }

  /** Starts The Tower with a hero of 9, 18 and 9. */
  startTower() {
    return this.press("new", "onward", "roll-hero", "begin");
  }

  /** Goes on from there, with the key, to the end of a first round that wounds the first guard. */
  async enterFight() {
    await this.press("take", 0, "attack", "accept");
  }

  /** Runs axe-core in light and in dark, and checks that nothing sticks out sideways. */
  async audit(place) {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(AXE);
    for (const colorScheme of ["dark", "light"]) {
      await this.page.emulateMedia({ colorScheme });
      await this.page.locator(`html[data-theme=${colorScheme}]`).waitFor();
      const violations = await this.page.evaluate(async () => (await window.axe.run({ resultTypes: ["violations"], preload: false })).violations);
      assert.deepEqual(violations.map(({ id, nodes }) => `${place}, ${colorScheme}: ${id}: ${nodes[0].html}`), []);
    }
    assert.ok(await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${place} is too wide`);
  }
}
