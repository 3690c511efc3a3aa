import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { launch, watchFaults } from "../../../dev/testenv/browser.mjs";

test("the page is offline, accessible and no wider than the screen", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  for (const [width, colorScheme] of [[1280, "light"], [390, "dark"]]) {
    const page = await browser.newPage({ viewport: { width, height: 800 }, colorScheme });
    const faults = watchFaults(page);
    await page.goto(pathToFileURL(process.env.PAGE).href);
    assert.equal(await page.locator("h2").count(), 8);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate("axe.run()");
    assert.deepEqual(violations.map((v) => `${v.id}: ${v.nodes[0].html}`), []);
    assert.deepEqual(faults, []);
  }
});
