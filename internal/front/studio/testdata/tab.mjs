// Opens the studio in Chromium, on the book that stored-1.json holds. That file is frozen: it is what the first studio stored.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, watchFaults } from "../../../dev/testenv/browser.mjs";

const stored = JSON.parse(readFileSync(new URL("stored-1.json", import.meta.url), "utf8"));
export const well = stored["kept/texts"]["book.md"];

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

function store(records) {
  const opening = indexedDB.open("gbtool-studio");
  opening.onupgradeneeded = () => opening.result.createObjectStore("books");
  return new Promise((resolve) => {
    opening.onsuccess = () => {
      const writing = opening.result.transaction("books", "readwrite");
      for (const [key, value] of Object.entries(records)) writing.objectStore("books").put(value, key);
      writing.oncomplete = resolve;
    };
  });
}

/** The first screen. The test fails if the page throws, logs an error or asks for anything. */
export async function openHome(t, { address = pathToFileURL(process.env.STUDIO).href, script = () => {}, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, locale: "en-GB", ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 120_000));
  await context.addInitScript(script);
  const page = await context.newPage();
  const faults = watchFaults(page, address);
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  await page.waitForSelector("#drop");
  return page;
}

export async function openWell(t, options) {
  const page = await openHome(t, options);
  await page.evaluate(store, stored);
  await page.evaluate(() => (location.hash = "kept"));
  await page.waitForSelector("#outline button");
  return page;
}

export function shows(page, selector, hasText) {
  return page.locator(selector, { hasText }).first().waitFor();
}

export async function typeAtEnd(page, text) {
  await page.focus(".cm-content");
  await page.keyboard.press("Control+End");
  await page.keyboard.type(text);
}

export async function downloaded(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return readFileSync(await download.path(), "utf8");
}
