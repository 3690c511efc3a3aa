import assert from "node:assert/strict";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, watchFaults } from "../../../dev/testenv/browser.mjs";

const { BOOK, ADDRESS, AXE } = process.env;
const browser = await launch();
after(() => browser.close());
const page = await browser.newPage({ viewport: { width: 1500, height: 900 } });
const faults = watchFaults(page, ADDRESS);
await page.goto(ADDRESS);

const [player, map] = [page.frameLocator("#player"), page.frameLocator("#map")];
const reads = (words) => player.getByText(words).first().waitFor();

async function place() {
  const { paragraph, hero, items } = await (await page.waitForFunction(() => document.getElementById("player").contentWindow.gbtool?.place())).jsonValue();
  return [paragraph, hero.stamina, ...items];
}

// As Vim and many others save.
function edit(before, after) {
  writeFileSync(`${BOOK}~`, readFileSync(BOOK, "utf8").replace(before, after));
  renameSync(`${BOOK}~`, BOOK);
}

test("the page follows a save, and keeps the reader's place and sheet", async () => {
  await player.locator("main").getByText("2", { exact: true }).first().click();
  await reads("The mud is cold");
  edit("The mud is cold", "The mud is icy");
  await reads("The mud is icy");
  assert.deepEqual(await place(), ["2", 17, "coin"]);
  await map.locator('.reader[data-id="2"]', { hasText: "icy" }).waitFor();
  await page.locator("#headline", { hasText: "100" }).waitFor();
});

test("a broken draft shows its errors over the last good build", async () => {
  edit("icy. {", "warm. Turn to 77. {");
  await page.locator("#errors", { hasText: /book\.md:\d+:\d+.*77/ }).waitFor();
  await map.locator('.missing[data-id="77"]').waitFor();
  await reads("The mud is icy");
  await page.check("#anyway");
  await reads("The mud is warm");
  await page.uncheck("#anyway");
  edit("warm. Turn to 77. {", "soft. {");
  await reads("The mud is soft");
  assert.ok(await page.isHidden("#broken"));
  assert.deepEqual(await place(), ["2", 17, "coin"]);
});

test("the author jumps to a paragraph with a chosen hero and inventory", async () => {
  await page.fill("#target", "§03");
  await page.click("#outfit summary");
  await page.fill("#hero-stamina", "5");
  await page.getByLabel("silver coin").uncheck();
  await page.click("text=Play from there");
  await reads("The ferryman waits");
  assert.deepEqual(await place(), ["3", 5]);
});

test("the author replays a finding's route", async () => {
  await page.click("#restart");
  edit(" To swim, turn to 5.", "");
  await page.getByRole("tab", { name: "Findings" }).click();
  await page.locator(".finding", { hasText: "[stuck]" }).getByText("Replay the route").click();
  await page.waitForFunction(() => document.getElementById("player").contentWindow.gbtool?.place().paragraph === "3");
  assert.deepEqual(await place(), ["3", 20]);
  assert.equal(await player.getByText("To swim").count(), 0);
});

test("the desk has no fault", async () => {
  await page.addScriptTag({ path: `${AXE}/axe.min.js` });
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  assert.deepEqual(faults, []);
});
