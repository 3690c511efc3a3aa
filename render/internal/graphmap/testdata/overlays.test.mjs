import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, watchFaults } from "../../../../internal/dev/testenv/browser.mjs";

test("the map opens on its first overlay, and a reader's words stay text", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = watchFaults(page);
  await page.goto(pathToFileURL(process.env.PAGE).href);
  assert.match(await page.innerText("#results"), /Went\s+2\s+3 of 3\s+1\s+2 of 3\s*$/);
  assert.deepEqual(await page.locator(".heat text").allTextContents(), ["3", "2"]);
  assert.equal(await page.locator("#canvas .lit[data-from]").count(), 1);
  await page.selectOption("#layer", { label: "Notes" });
  await page.click("#results a");
  await page.locator("#passage", { hasText: "</script><b>Dull</b>" }).waitFor();
  assert.deepEqual(faults, []);
});
