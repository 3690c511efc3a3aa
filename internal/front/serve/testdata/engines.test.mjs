// The preview in Firefox or WebKit, which are driven through scripts in the page.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../../../dev/testenv/webdriver.mjs";

const { BOOK, ADDRESS, WEBDRIVER } = process.env;

async function until(page, check, argument) {
  for (const deadline = Date.now() + 60000; !(await page.evaluate(check, argument)); await sleep(100)) assert.ok(Date.now() < deadline, `never: ${check} ${argument}`);
}

const reads = (page, words) => until(page, (wanted) => document.getElementById("player").contentDocument.querySelector("main")?.innerText.includes(wanted), words);
const place = (page) => page.evaluate(() => document.getElementById("player").contentWindow.gbtool.place());

test("two tabs follow a save, each with its own game, and a route is replayed", async (t) => {
  const browser = await launch(WEBDRIVER);
  t.after(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 1300, height: 900 } });
  const [first, second] = [await context.newPage(), await context.newPage()];
  for (const page of [first, second]) {
    page.on("pageerror", ({ message }) => assert.fail(message));
    await page.send("POST", "/url", { url: ADDRESS });
    // The driver collects what is thrown in window.errors, which on this page would be the element with that id.
    await page.send("POST", "/execute/sync", { script: "window.errors = []; addEventListener('error', ({ message }) => window.errors.push(message))", args: [] });
    await reads(page, "You reach the river");
  }
  await second.locator("#outfit summary").click();
  await second.locator("#hero-stamina").fill("12");
  await second.locator("#target").fill("2");
  await second.locator("#jump .main").click();
  await reads(second, "The mud is cold");

  writeFileSync(BOOK, readFileSync(BOOK, "utf8").replace("is cold", "is icy").replace("the river", "the lake"));
  await reads(second, "The mud is icy");
  await reads(first, "You reach the lake");
  const { hero, initial } = await place(second);
  assert.deepEqual([hero.stamina, initial.stamina], [9, 20]);

  await until(first, () => {
    const map = document.getElementById("map").contentDocument;
    const layer = map.getElementById("layer");
    if (!layer || layer.length < 2) return false;
    layer.value = "route 4";
    layer.dispatchEvent(new Event("change"));
    map.querySelector("#results button")?.click();
    return document.getElementById("player").contentWindow.gbtool.place().end === "victory";
  });
});
