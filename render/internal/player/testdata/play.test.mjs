// Clicks through the plays that browser_test.go found with the Go engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, openTab } from "./tab.mjs";

async function setOut(tab, { faces }) {
  await tab.dice(...faces);
  await tab.press("new");
  for (const key of ["onward", "roll-hero", "begin"]) {
    if (await tab.control(key).count()) await tab.press(key);
  }
}

async function perform(tab, { kind, index = 0, outcome, force, foe, secret, faces }) {
  const key = [kind, index, outcome, force && "force", foe && `at${foe}`].filter(Boolean).join("-");
  if (faces.length) await tab.dice(...faces);
  if (secret) await tab.type("number", secret);
  else if (kind === "choose") await tab.press(index);
  else if (!kind.startsWith("use") || (await tab.page.locator("aside").count())) await tab.press(key);
  else await tab.press("sheet", key, "close");
}

async function reloadAndCompare(tab) {
  const before = await tab.text(".spread");
  await tab.page.reload();
  assert.equal(await tab.text(".spread"), before);
}

for (const [name, ends] of Object.entries(JSON.parse(readFileSync(join(process.env.PAGES, "scripts.json"), "utf8")))) {
  for (const [end, [first, ...clicks]] of Object.entries(ends)) {
    test(`${name} is played to a ${end}`, async (t) => {
      const tab = await openTab(t, name, { viewport: end === "victory" ? DESKTOP : PHONE });
      await setOut(tab, first);
      const pause = clicks.find(({ midFight }) => midFight);
      for (const click of clicks) {
        await perform(tab, click);
        const shown = await tab.page.evaluate(() => [".folio", "[data-score=stamina] b"].map((selector) => Number(document.querySelector(selector)?.textContent ?? 0)));
        assert.deepEqual(shown, [click.number, click.stamina]);
        if (click !== pause) continue;
        await reloadAndCompare(tab);
        if (end === "death") await tab.audit("a fight");
      }
      assert.equal(await tab.page.locator(end === "victory" ? ".ending.victory" : ".ending:is(.death, .killed)").count(), 1);
      if (end === "victory" && !name.startsWith("recipe")) await tab.audit("the ending");
    });
  }
}
