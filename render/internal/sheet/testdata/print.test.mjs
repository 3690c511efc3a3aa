import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, watchFaults } from "../../../../internal/dev/testenv/browser.mjs";

const browser = await launch();
after(() => browser.close());

function textsOutsideTheirBox(texts) {
  const outside = texts.filter((text) => {
    const range = text.ownerDocument.createRange();
    range.selectNodeContents(text);
    const ink = range.getBoundingClientRect();
    return [text.parentElement, text.closest(".leaf")].some((holder) => {
      const box = holder.getBoundingClientRect();
      return ink.right > box.right + 1 || (ink.top + ink.bottom) / 2 > box.bottom;
    });
  });
  return outside.map((text) => text.textContent);
}

for (const name of readdirSync(process.env.SHEETS)) {
  test(name, async () => {
    const page = await browser.newPage();
    const faults = watchFaults(page);
    await page.goto(pathToFileURL(join(process.env.SHEETS, name)).href);
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1, format);
    }
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await page.$$eval(".fit", textsOutsideTheirBox), []);
    assert.deepEqual(faults, []);
  });
}
