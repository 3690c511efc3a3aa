// A Word manuscript, from its first opening to its downloads, in every browser. It keeps to the calls that webdriver.mjs has.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { launch } from "../../../dev/testenv/browser.mjs";
import * as webdriver from "../../../dev/testenv/webdriver.mjs";

const { STUDIO, WORK, GBTOOL, WEBDRIVER } = process.env;
const env = { ...process.env, GBTOOL_LANG: "en" };

let page;
const click = (selector) => page.locator(selector).first().click();
const showTab = (name) => click(`[aria-controls=${name}-panel]`);
const textOf = (selector) => page.evaluate((all) => [...document.querySelectorAll(all)].map((element) => element.textContent).join("\n"), selector);

async function until(what, holds) {
  for (const deadline = Date.now() + Number(process.env.PATIENCE ?? 120_000); Date.now() < deadline; await sleep(100)) {
    const found = await holds();
    if (found) return found;
  }
  assert.fail(`${what} never came. Notices: ${await textOf("#notices")}. Text: ${await textOf(".cm-line")}`);
}

const shows = (selector, pattern) => until(`${pattern} in ${selector}`, async () => pattern.test(await textOf(selector)));

async function type(text) {
  for (const key of text) await page.keyboard.press(key);
}

/** WebDriver cannot say where a download went, so the page hands it over. */
async function download(selector) {
  await page.evaluate(() => {
    window.saved = null;
    URL.createObjectURL = (blob) => (window.blob = blob) && "about:blank";
    HTMLAnchorElement.prototype.click = function () {
      const reader = new FileReader();
      reader.onload = () => (window.saved = [this.download, reader.result.split(",")[1]]);
      reader.readAsDataURL(window.blob);
    };
  });
  await click(selector);
  const [name, content] = await until(`the download of ${selector}`, () => page.evaluate(() => window.saved));
  return { name, content: Buffer.from(content, "base64") };
}

test("a Word manuscript is opened, written, reviewed, played and published, and is all there after a reload", async (t) => {
  const browser = await (WEBDRIVER ? webdriver.launch(WEBDRIVER) : launch());
  t.after(() => browser.close());
  page = await (await browser.newContext({ viewport: { width: 1366, height: 900 } })).newPage();
  const faults = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  await page.goto(`${pathToFileURL(STUDIO)}?lang=en`);

  await shows("#home:not([hidden])", /Drop it here/);
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))], "The Tower.docx"));
    document.getElementById("drop").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, readFileSync(join(WORK, "The Tower.docx"), "base64"));
  await shows("#summary", /^5 paragraphs, [1-9]/);
  await shows("#findings", /There is no paragraph 6/);
  await shows("#editor .reading", /STAMINA −2/);
  assert.equal(await textOf("#status"), "Only in this browser");

  await click("#outline [value='3']");
  await click("button.write");
  await shows("#outline [aria-current=true] b", /^6$/);
  await type("A ladder goes up. Turn to 4.");
  await shows("#outline [value='6']", /A ladder goes up/);
  await until("the end of the broken link", async () => !/no paragraph/.test(await textOf("#findings")));
  await click(".link[data-to='4']");
  await shows("#outline [aria-current=true] b", /^4$/);

  await shows("#card:enabled", /Does the reader win here/);
  await click("#card .readings button");
  await shows(".cm-content", /\{end victory\}/);
  await click("#answers button");
  await until("the undoing", async () => !/end victory/.test(await textOf(".cm-content")));
  for (const [answered, [question, answer]] of [[/win here/, ".readings button"], [/adventure end/, ".readings button"], [/sentence do/, ".skip"]].entries()) {
    await shows("#card:enabled", question);
    await click(`#card ${answer}`);
    await until("the answer", async () => (await page.locator("#answers li").count()) > answered);
  }
  await shows("#card:enabled", /nothing left to ask/);

  await click("#outline [value='2']");
  await click("#play-here");
  await until("paragraph 2 in the player", () => page.evaluate(() => document.getElementById("player").contentWindow.gbtool?.place().paragraph === "2"));
  await showTab("map");
  await until("the map", () => page.evaluate(() => Boolean(document.getElementById("map").contentWindow.gbtoolMap)));
  await page.evaluate(() => void document.getElementById("map").contentWindow.gbtoolMap.go("5"));
  await shows("#outline [aria-current=true] b", /^5$/);
  await click("#route summary");
  await click("#route-form button");
  await click("#walkthrough button");
  await until("the route's end", () => page.evaluate(() => document.getElementById("player").contentWindow.gbtool?.place().paragraph === "4"));
  await showTab("odds");
  await shows("#odds", /Middle hero/);
  const odds = await textOf("#odds h2, #odds td, #odds p");

  await showTab("publish");
  await click("#shuffle");
  await shows("#outline", /→/);
  for (const [file, name, start] of [
    ["index.html", "The Tower.html", "<!doctype html>"], ["book.pdf", "The Tower.pdf", "%PDF"], ["book.epub", "The Tower.epub", "PK"],
    ["book.docx", "The Tower.docx", "PK"], ["sheet.pdf", "The Tower - sheet.pdf", "%PDF"],
  ]) {
    const saved = await download(`[data-file="${file}"]`);
    assert.deepEqual([saved.name, saved.content.subarray(0, start.length).toString()], [name, start]);
  }
  const source = unzipSync((await download("#source")).content);
  const book = mkdtempSync(join(WORK, "book"));
  for (const [path, content] of Object.entries(source)) if (dirname(path) !== ".") writeFileSync(join(book, path.split("/").pop()), content);
  assert.match(readFileSync(join(book, "book.md"), "utf8"), /A ladder goes up\. Turn to 4\./);
  assert.equal(JSON.parse(readFileSync(join(book, "book.lock"), "utf8")).shuffled, true);

  const squeezed = (text) => text.replace(/[\s`]+/g, " ").trim();
  assert.equal(squeezed(odds), squeezed(execFileSync(GBTOOL, ["odds", book], { env, encoding: "utf8" }).replace("`gbtool review`", "Questions")));
  const linted = spawnSync(GBTOOL, ["lint", "--all"], { env, cwd: book, encoding: "utf8" }).stdout;
  const findings = [...linted.matchAll(/(book\.md:\d+:\d+): .*(\[[\w-]+\])$/gm)].map(([, place, rule]) => `${place} ${rule}`);
  assert.ok(findings.length > 0, linted);
  const cards = await page.evaluate(() => [...document.querySelectorAll(".finding .soft span")].map(({ title, textContent }) => `${title} ${textContent.split(" ").pop()}`));
  assert.deepEqual(cards.sort(), findings.sort());

  await page.reload();
  await shows("#summary", /^6 paragraphs, 0 errors/);
  await showTab("publish");
  assert.deepEqual(unzipSync((await download("#source")).content), source);
  assert.equal(await textOf("#notices"), "");
  assert.deepEqual(faults, []);
});
